//! The scan, compiled once for each [`Product`] with the instruction that it stands for.
#![cfg_attr(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    expect(unsafe_code, reason = "SIMD intrinsics")
)]

use fearless_simd::{Level, dispatch, prelude::*};

use super::product::Product;
use super::scan::{Job, scan};

pub(super) fn run(product: Product, level: Level, job: Job) {
    #[cfg(target_arch = "x86_64")]
    match (product, level.as_avx2(), level.as_avx512()) {
        (Product::Narrow, Some(avx2), _) => return x86::narrow(avx2, job),
        // SAFETY: `Product::best` chose this product because the processor has AVX-VNNI.
        (Product::Vnni256, Some(avx2), _) => return unsafe { x86::vnni_256(avx2, job) },
        (Product::Vnni512, _, Some(avx512)) => return x86::vnni_512(avx512, job),
        _ => {}
    }
    #[cfg(target_arch = "aarch64")]
    if let (Product::NeonDot, Some(neon)) = (product, level.as_neon()) {
        // SAFETY: `Product::best` chose this product because the processor has the dot product instructions.
        return unsafe { neon_dot(neon, job) };
    }
    dispatch!(level, simd => pairs(simd, job));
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
