//! Exact positions and samples in a frame, for a vector of pixels.
//!
//! A position has the homogeneous coordinates `uvw`: its x is u / w of the frame's width, and its y is v / w of its height.

use fearless_simd::prelude::*;
use samesight_device::fixed_point::scaled_quotient;
use samesight_geometry::Matrix3;

use crate::generated::common::STEPS;

/// A 3x4 matrix in fixed point, whose rows give u, v and w.
pub type Projection = [[i32; 4]; 3];

/// Takes a ray to `uvw`. Half a step is added, so that rounding down finds the nearest position.
pub fn uvw_from_ray([fx, fy, cx, cy]: [f64; 4], size: [usize; 2]) -> Matrix3 {
    let [width, height] = size.map(|side| side as f64);
    let half = 0.5 / f64::from(STEPS);
    [[fx / width, 0.0, (cx + half) / width], [0.0, fy / height, (cy + half) / height], [0.0, 0.0, 1.0]]
}

/// Takes a pixel's offset from `origin` to its ray.
pub fn ray_from_offset([fx, fy, cx, cy]: [f64; 4], [x, y]: [usize; 2]) -> Matrix3 {
    [[1.0 / fx, 0.0, (x as f64 - cx) / fx], [0.0, 1.0 / fy, (y as f64 - cy) / fy], [0.0, 0.0, 1.0]]
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &[i32], at: usize) -> S::i32s {
    S::i32s::from_slice(simd, &values[at..at + S::i32s::LEN])
}

#[inline(always)]
pub fn store<S: Simd>(vector: S::i32s, values: &mut [i32], at: usize) {
    vector.store_slice(&mut values[at..at + S::i32s::LEN]);
}

#[inline(always)]
pub fn gather<S: Simd>(simd: S, words: &[i32], indices: S::i32s) -> S::i32s {
    // The clamp is cheaper than a check of each index, and changes none.
    let last = words.len() - 1;
    S::i32s::from_fn(simd, |lane| words[(indices[lane] as usize).min(last)])
}

/// The square root of a value below 2^30, rounded down.
#[inline(always)]
pub fn root<S: Simd>(value: S::i32s) -> S::i32s {
    let guess = (value.to_float::<S::f32s>().sqrt() + 12_582_912.0).bitcast::<S::i32s>() - 0x4b40_0000;
    guess + ((value - guess * guess) >> 31)
}

#[inline(always)]
pub fn is_inside<S: Simd>([u, v, w]: [S::i32s; 3]) -> S::mask32s {
    (u | v).simd_ge(0) & u.max(v).simd_lt(w)
}

/// In steps, and moved to the nearest edge of the image.
#[inline(always)]
pub fn position<S: Simd>([u, v, w]: [S::i32s; 3], [width, height]: [usize; 2]) -> [S::i32s; 2] {
    let w = w.max(1);
    let scale = w.to_float::<S::f32s>().recip();
    [
        scaled_quotient::<S>(u.max(0).min(w - 1), STEPS * width as i32, w, scale),
        scaled_quotient::<S>(v.max(0).min(w - 1), STEPS * height as i32, w, scale),
    ]
}

/// Replaces each index with its word. In a loop of its own, this is faster than within a vector's lanes.
#[inline(always)]
pub fn gather_all(words: &[i32], indices: &mut [i32]) {
    indices.iter_mut().for_each(|index| *index = words[*index as usize]);
}

/// The index of a position's quad.
#[inline(always)]
pub fn index_of<S: Simd>([x, y]: [S::i32s; 2], width: usize) -> S::i32s {
    (y >> 5) * width as i32 + (x >> 5)
}

/// The grey at a position within its quad, in 1/1024 of a level.
#[inline(always)]
pub fn blend<S: Simd>(quad: S::i32s, [x, y]: [S::i32s; 2]) -> S::i32s {
    let left = quad & 0xff_00ff;
    let right = (quad >> 8) & 0xff_00ff;
    let rows = (left << 5) + (right - left) * (x & 31);
    let upper = rows & 0xffff;
    let lower = rows >> 16;
    (upper << 5) + (lower - upper) * (y & 31)
}
