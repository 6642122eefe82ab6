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
use crate::features::{ROW_BYTES, Row};

/// A row's terms and words.
pub(super) type Encoded = [i32; 1 + ROW_BYTES / 2];

/// Made only by `best`, so the processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Product {
    /// Pairs of 16-bit values, on any processor.
    Pairs,
    /// Twice as fast on AVX2, with bytes cut to 127 and four sums of 16 bits. Both the cut and a sum that wraps
    /// make a row seem nearer, never farther, so the result stays exact. SIFT seldom meets either.
    Narrow,
    Vnni256,
    Vnni512,
    NeonDot,
}

#[inline(always)]
fn half_square(bytes: impl Iterator<Item = u8>) -> i32 {
    (bytes.fold(0i32, |sum, byte| sum.wrapping_add(i32::from(byte) * i32::from(byte))) + 1) / 2
}

impl Product {
    pub fn best(instructions: InstructionSet, sets: [&[Row]; 2]) -> Self {
        // A sample tells whether rows are as short as SIFT's, which only the speed depends on.
        let short = |rows: &&[Row]| {
            let sample = rows.iter().step_by(rows.len() / 16 + 1);
            sample.filter(|row| half_square(row.iter().copied()) > 150_000).count() <= 1
        };
        match instructions {
            InstructionSet::Avx512 => Self::Vnni512,
            InstructionSet::AvxVnni => Self::Vnni256,
            InstructionSet::NeonDot => Self::NeonDot,
            InstructionSet::Avx2 if sets.iter().all(short) => Self::Narrow,
            _ => Self::Pairs,
        }
    }

    pub fn words(self) -> usize {
        match self {
            Self::Pairs => 1 + ROW_BYTES / 2,
            Self::Narrow => 2 + ROW_BYTES / 4,
            Self::Vnni256 | Self::Vnni512 | Self::NeonDot => 1 + ROW_BYTES / 4,
        }
    }

    pub fn panel_rows(self, level: Level) -> usize {
        fn lanes<S: Simd>(_: S) -> usize {
            S::i32s::LEN
        }
        let vectors = if matches!(self, Self::Vnni512 | Self::NeonDot) { 4 } else { 2 };
        vectors * dispatch!(level, simd => lanes(simd))
    }

    /// A row nearer than `squared_distance` has a sum above this.
    #[inline(always)]
    pub fn bar(self, squared_distance: u32) -> i32 {
        // Each sum's two terms are rounded, by one in all.
        let (sums, zero) = if self == Self::Narrow { (4, i32::from(i16::MAX)) } else { (1, 0) };
        sums * (zero - 1) - squared_distance.div_ceil(2) as i32
    }

    #[inline(always)]
    pub fn encode(self, row: &Row, is_query: bool) -> Encoded {
        let mut encoded = [0; _];
        let mut words = |start: usize, bytes: &[u8]| {
            bytemuck::cast_slice_mut(&mut encoded[start..][..bytes.len() / 4]).copy_from_slice(bytes);
        };
        let term = -half_square(row.iter().copied());
        match self {
            Self::Pairs => {
                words(1, bytemuck::cast_slice(&row.map(u16::from)));
                encoded[0] = term;
            }
            Self::Narrow => {
                let row = row.map(|byte| byte.min(127));
                words(1, &row[..64]);
                words(18, &row[64..]);
                for (start, half) in [0, 17].into_iter().zip(row.as_chunks::<64>().0) {
                    let lane = |first: usize| {
                        let bytes =
                            half.as_chunks::<4>().0.iter().flat_map(|word| [word[first], word[first + 1]]);
                        if is_query { i32::from(i16::MAX) - half_square(bytes) } else { -half_square(bytes) }
                    };
                    encoded[start] = lane(0) & 0xffff | lane(2) << 16;
                }
            }
            Self::NeonDot => {
                words(1, row);
                encoded[0] = term;
            }
            // The instruction takes the train row as signed, so 128 is taken off and the query's term restores it.
            Self::Vnni256 | Self::Vnni512 if is_query => {
                words(1, row);
                encoded[0] = term + 128 * row.iter().fold(0i32, |sum, &byte| sum.wrapping_add(byte.into()));
            }
            Self::Vnni256 | Self::Vnni512 => {
                words(1, &row.map(|byte| byte ^ 0x80));
                encoded[0] = term;
            }
        }
        encoded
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
    scan::<S, 5, 2, 1, 64>(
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
            scan::<_, 5, 2, 2, 16>(avx2, Product::Narrow, job, |sums, query, train| {
                _mm256_add_epi16(sums.into(), _mm256_maddubs_epi16(query.into(), train.into()))
                    .simd_into(avx2)
            });
        }
    );

    #[target_feature(enable = "avxvnni,avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
    pub fn vnni_256(avx2: Avx2, job: Job) {
        scan::<_, 6, 2, 1, 32>(avx2, Product::Vnni256, job, |sums, query, train| {
            _mm256_dpbusd_avx_epi32(sums.into(), query.into(), train.into()).simd_into(avx2)
        });
    }

    kernel!(
        pub fn vnni_512(avx512: Avx512, job: Job<'_>) {
            scan::<_, 6, 4, 1, 32>(avx512, Product::Vnni512, job, |sums, query, train| {
                _mm512_dpbusd_epi32(sums.into(), query.into(), train.into()).simd_into(avx512)
            });
        }
    );
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon,dotprod")]
fn neon_dot(neon: fearless_simd::aarch64::Neon, job: Job) {
    use std::arch::aarch64::int32x4_t;
    scan::<_, 5, 4, 1, 32>(neon, Product::NeonDot, job, |sums, query, train| {
        let (mut sums, query, train): (int32x4_t, int32x4_t, int32x4_t) =
            (sums.into(), query.into(), train.into());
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
