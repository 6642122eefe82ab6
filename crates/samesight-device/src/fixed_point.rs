//! Exact division for vectors of integers. `fixed_point.slang` does the same on a GPU.

use fearless_simd::prelude::*;

/// [`quotient`], for a `scale` that is near 1 / `below`.
#[inline(always)]
pub fn scaled_quotient<S: Simd>(above: S::i32s, factor: i32, below: S::i32s, scale: S::f32s) -> S::i32s {
    let guess = (above.to_float::<S::f32s>() * factor as f32 * scale + 12_582_912.0).bitcast::<S::i32s>()
        - 0x4b40_0000;
    guess + ((above * factor - guess * below) >> 31)
}

/// `above` `factor` / `below`, rounded down. It is within 2^19, so the float's nearest integer is that or the next.
#[inline(always)]
pub fn quotient<S: Simd>(above: S::i32s, factor: i32, below: S::i32s) -> S::i32s {
    scaled_quotient::<S>(above, factor, below, below.to_float::<S::f32s>().recip())
}
