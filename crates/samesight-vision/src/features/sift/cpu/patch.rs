//! Bilinear samples on a rotated grid around a feature. `gpu/patch.slang` is the twin.

use fearless_simd::prelude::*;

use super::plane::{PAD, Plane};
use crate::features::PackedKeypoint;
use crate::features::sift::packed::POSITION_BITS;
use crate::image::Rect;

/// The samples of a `side` x `side` grid in half steps from its centre, x then y, padded with the centre.
pub(super) const fn grid<const N: usize>(side: usize) -> [[i16; 2]; N] {
    let mut grid = [[0; 2]; N];
    let mut index = 0;
    while index < side * side {
        grid[index] =
            [(2 * (index % side)) as i16 + 1 - side as i16, (2 * (index / side)) as i16 + 1 - side as i16];
        index += 1;
    }
    grid
}

#[inline(always)]
fn pair<S: Simd>(simd: S, first: i32, second: i32) -> S::i16s {
    S::i32s::splat(simd, first & 0xffff | second << 16).bitcast()
}

/// Fills `patch` with 8.6 samples, less an offset. `half_step` has 14 fraction bits and fits 16.
#[inline(always)]
pub(super) fn sample<S: Simd, const N: usize>(
    simd: S,
    plane: &Plane,
    region: Rect,
    feature: PackedKeypoint,
    [cosine, sine]: [i32; 2],
    grid: &[[i16; 2]; N],
    patch: &mut [i32],
) {
    let lanes = S::i32s::LEN;
    let centre_x = feature.x as i32 - ((region.left as i32) << POSITION_BITS) + 1;
    let centre_y = feature.y as i32 - ((region.top as i32) << POSITION_BITS) + 1;
    let last_x = (plane.width as i32 - 1) << 7;
    let last_y = (plane.height as i32 - 1) << 7;
    let to_x = pair(simd, cosine, -sine);
    let to_y = pair(simd, sine, cosine);

    let mut indices = [0; N];
    let mut weights_x = [0; N];
    let mut weights_y = [0; N];
    for start in (0..N).step_by(lanes) {
        let range = start..start + lanes;
        let steps = S::i16s::from_slice(simd, grid[range.clone()].as_flattened());
        // Positions with 7 fraction bits, so that an interpolated pixel fits 30 bits.
        let x = (((steps.pairwise_dot_product(to_x) >> 6) + centre_x) >> 1).max(0).min(last_x);
        let y = (((steps.pairwise_dot_product(to_y) >> 6) + centre_y) >> 1).max(0).min(last_y);
        ((y >> 7) * plane.stride as i32 + (x >> 7)).store_slice(&mut indices[range.clone()]);
        (((x & 127) << 16) + 128 - (x & 127)).store_slice(&mut weights_x[range.clone()]);
        (y & 127).store_slice(&mut weights_y[range]);
    }

    let upper_rows = &plane.pixels()[PAD..];
    let lower_rows = &upper_rows[plane.stride..];
    let mut upper = [[0i16; 2]; N];
    let mut lower = [[0i16; 2]; N];
    for ((&index, upper), lower) in indices.iter().zip(&mut upper).zip(&mut lower) {
        #[expect(unsafe_code, reason = "a gather")]
        // SAFETY: the position is clamped to the plane, which has a spare row below and padding to the right.
        unsafe {
            *upper = upper_rows.as_ptr().add(index as usize).cast::<[i16; 2]>().read();
            *lower = lower_rows.as_ptr().add(index as usize).cast::<[i16; 2]>().read();
        }
    }

    for (start, patch) in (0..N).step_by(lanes).zip(patch[..N].chunks_exact_mut(lanes)) {
        let range = start..start + lanes;
        let weights: S::i16s = S::i32s::from_slice(simd, &weights_x[range.clone()]).bitcast();
        let upper =
            S::i16s::from_slice(simd, upper[range.clone()].as_flattened()).pairwise_dot_product(weights);
        let lower =
            S::i16s::from_slice(simd, lower[range.clone()].as_flattened()).pairwise_dot_product(weights);
        (((upper << 7) + (lower - upper) * S::i32s::from_slice(simd, &weights_y[range])) >> 16)
            .store_slice(patch);
    }
}
