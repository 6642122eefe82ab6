//! The ways to multiply rows, one for each family of instructions.
//!
//! A sum starts from both rows' terms, minus half their squared lengths, and so ends at minus half their
//! squared distance, or a little less.
#![cfg_attr(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    expect(unsafe_code, reason = "SIMD intrinsics")
)]

use fearless_simd::{Level, dispatch, prelude::*};
use samesight_device::InstructionSet;

use super::scan::{Job, scan};

/// Made only by `best`, so the processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Product {
    /// Pairs of 16-bit values, on any processor.
    Pairs,
    /// Twice as fast on AVX2, with 16-bit sums. It needs the narrow range of a sketch's bytes. A sum that wraps
    /// makes a row seem nearer, never farther, so the result stays exact.
    Narrow,
    Vnni256,
    Vnni512,
    NeonDot,
}

/// The lower half of `value` in both halves.
#[inline(always)]
fn twice(value: i32) -> i32 {
    value & 0xffff | value << 16
}

impl Product {
    pub fn best(instructions: InstructionSet, sketches: bool) -> Self {
        match instructions {
            InstructionSet::Avx512 => Self::Vnni512,
            InstructionSet::AvxVnni => Self::Vnni256,
            InstructionSet::NeonDot => Self::NeonDot,
            InstructionSet::Avx2 if sketches => Self::Narrow,
            _ => Self::Pairs,
        }
    }

    /// The term and the words of a code of `length` bytes.
    #[inline(always)]
    pub fn words(self, length: usize) -> usize {
        1 + length / if matches!(self, Self::Pairs | Self::Narrow) { 2 } else { 4 }
    }

    #[inline(always)]
    pub fn rows_per_lane(self) -> usize {
        if self == Self::Narrow { 2 } else { 1 }
    }

    pub fn panel_lanes(self, level: Level) -> usize {
        fn lanes<S: Simd>(_: S) -> usize {
            S::i32s::LEN
        }
        let vectors = if matches!(self, Self::Vnni512 | Self::NeonDot) { 4 } else { 2 };
        vectors * dispatch!(level, simd => lanes(simd))
    }

    /// Codes that are less than `squared_distance` apart have a sum of at least this.
    #[inline(always)]
    pub fn bar(self, squared_distance: u32) -> i32 {
        // The two terms are rounded, by one in all.
        let bar = -(squared_distance.div_ceil(2) as i32);
        if self == Self::Narrow { twice((bar + i32::from(i16::MAX)).max(i16::MIN.into())) } else { bar }
    }

    /// Gives `put` a code's term and then its words, each with its place.
    #[inline(always)]
    pub fn encode(self, code: &[u8], is_query: bool, mut put: impl FnMut(usize, i32)) {
        let mut square = 0i32;
        let mut sum = 0i32;
        for byte in code.iter().map(|&byte| i32::from(byte)) {
            square = square.wrapping_add(byte * byte);
            sum = sum.wrapping_add(byte);
        }
        // x86 takes the train bytes as signed, so 128 is taken off them and the query's term restores it.
        let signed = matches!(self, Self::Narrow | Self::Vnni256 | Self::Vnni512);
        let term = if signed && is_query { 128 * sum } else { 0 } - (square + 1) / 2;
        let flip = if signed && !is_query { 0x80 } else { 0 };
        let pairs = (1..).zip(code.as_chunks::<2>().0);
        match self {
            Self::Pairs => {
                put(0, term);
                pairs.for_each(|(place, &[a, b])| put(place, i32::from(a) | i32::from(b) << 16));
            }
            Self::Narrow => {
                put(0, twice(term + if is_query { i16::MAX.into() } else { 0 }));
                pairs.for_each(|(place, pair)| {
                    put(place, twice(u16::from_le_bytes(pair.map(|byte| byte ^ flip)).into()))
                });
            }
            Self::Vnni256 | Self::Vnni512 | Self::NeonDot => {
                put(0, term);
                for (place, word) in (1..).zip(code.as_chunks::<4>().0) {
                    put(place, i32::from_le_bytes(word.map(|byte| byte ^ flip)));
                }
            }
        }
    }

    pub fn scan(self, level: Level, job: Job) {
        #[cfg(target_arch = "x86_64")]
        match (self, level.as_avx2(), level.as_avx512()) {
            (Self::Narrow, Some(avx2), _) => return x86::narrow(avx2, job),
            // SAFETY: `best` chose this product because the processor has AVX-VNNI.
            (Self::Vnni256, Some(avx2), _) => return unsafe { x86::vnni_256(avx2, job) },
            (Self::Vnni512, _, Some(avx512)) => return x86::vnni_512(avx512, job),
            _ => {}
        }
        #[cfg(target_arch = "aarch64")]
        if let (Self::NeonDot, Some(neon)) = (self, level.as_neon()) {
            // SAFETY: `best` chose this product because the processor has the dot product instructions.
            return unsafe { neon_dot(neon, job) };
        }
        dispatch!(level, simd => pairs(simd, job));
    }
}

#[inline(always)]
fn pairs<S: Simd>(simd: S, job: Job) {
    scan::<S, 5, 2>(
        simd,
        Product::Pairs,
        job,
        #[inline(always)]
        |sums, query, train| {
            sums + query.bitcast::<S::i16s>().pairwise_dot_product(train.bitcast::<S::i16s>())
        },
    );
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::x86::Avx2;
    use fearless_simd::{kernel, prelude::*};

    use super::{Job, Product, scan};

    kernel!(
        pub fn narrow(avx2: Avx2, job: Job<'_>) {
            scan::<_, 5, 2>(avx2, Product::Narrow, job, |sums, query, train| {
                _mm256_add_epi16(sums.into(), _mm256_maddubs_epi16(query.into(), train.into()))
                    .simd_into(avx2)
            });
        }
    );

    #[target_feature(enable = "avxvnni,avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
    pub fn vnni_256(avx2: Avx2, job: Job) {
        scan::<_, 6, 2>(avx2, Product::Vnni256, job, |sums, query, train| {
            _mm256_dpbusd_avx_epi32(sums.into(), query.into(), train.into()).simd_into(avx2)
        });
    }

    kernel!(
        pub fn vnni_512(avx512: Avx512, job: Job<'_>) {
            scan::<_, 6, 4>(avx512, Product::Vnni512, job, |sums, query, train| {
                _mm512_dpbusd_epi32(sums.into(), query.into(), train.into()).simd_into(avx512)
            });
        }
    );
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon,dotprod")]
fn neon_dot(neon: fearless_simd::aarch64::Neon, job: Job) {
    use std::arch::aarch64::int32x4_t;
    scan::<_, 5, 4>(neon, Product::NeonDot, job, |sums, query, train| {
        let mut sums: int32x4_t = sums.into();
        let query: int32x4_t = query.into();
        let train: int32x4_t = train.into();
        // SAFETY: the instruction touches these registers alone. Its intrinsic is not yet stable.
        unsafe {
            std::arch::asm!(
                "udot {0:v}.4s, {1:v}.16b, {2:v}.16b",
                inout(vreg) sums, in(vreg) query, in(vreg) train,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        sums.simd_into(neon)
    });
}
