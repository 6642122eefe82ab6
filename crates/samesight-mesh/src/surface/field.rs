//! The truncated signed distance field (Curless and Levoy, 1996): each voxel sums what the views say about it.
//!
//! A view's vote is found in unfused floats and rounded to integers, so the sums are the same in any order.

use std::array::from_fn;

use fearless_simd::prelude::*;
use samesight_geometry::linear::{add, apply, times};

use super::grid::{Block, SIDE, VOXELS, voxel_coordinates, voxel_side};
use super::planes::Planes;

/// A view measures a voxel's distance up to this many voxels from its surface. It sees through those farther in front.
pub const BAND: f32 = 4.0;
/// The weight falls to zero over this many voxels at the back of the band, where the object may already have ended.
pub const FADE: f32 = 2.5;
/// A view has its full weight where a voxel is this many pixels wide. Below that, the weight falls with the voxel's area.
pub const SHARP_PIXELS: f64 = 4.0;
/// The steps of a voxel's side in a vote.
pub const STEPS: f32 = 64.0;
pub const MAX_WEIGHT: f32 = 255.0;
/// A weight has 8 bits, and a distance 8 and a sign. That leaves 15 bits of a sum for the views.
pub const MAX_VIEWS: usize = (1 << 15) - 1;
/// The low bits of [`Sums::support`].
pub const COUNT_BITS: u32 = 8;
pub const MAX_COUNT: i32 = (1 << COUNT_BITS) - 1;

/// The signed distance of each voxel of a block, negative inside, in [`UNIT`]s of its side.
pub type Distances = [i16; VOXELS];
pub const UNIT: i16 = 1024;
pub const UNKNOWN: i16 = i16::MIN;

/// The x, the y and the z of each voxel in its block.
static COORDINATES: [[f32; VOXELS]; 3] = {
    let mut table = [[0.0; VOXELS]; 3];
    let mut index = 0;
    while index < 3 * VOXELS {
        table[index % 3][index / 3] = voxel_coordinates(index / 3)[index % 3] as f32;
        index += 1;
    }
    table
};

/// The votes on the voxels of a block.
#[derive(Clone, Debug, PartialEq)]
pub struct Sums {
    /// The weighted distances from the views that measure the voxel.
    pub distance: [i32; VOXELS],
    /// Their weights, above a count of them that stops at [`MAX_COUNT`].
    pub support: [i32; VOXELS],
    /// The weights of the views that see through it.
    pub free: [i32; VOXELS],
}

/// A block in a camera's frame.
pub struct Placement {
    /// The centre of its first voxel.
    pub first: [f32; 3],
    /// From a voxel to the next along each of the block's axes.
    pub steps: [[f32; 3]; 3],
    /// The side of a voxel.
    pub side: f32,
    /// The depth up to which the view has its full weight.
    pub sharp_depth: f32,
}

impl Placement {
    pub fn new(block: Block, view: &Planes) -> Self {
        let side = voxel_side(block.level());
        Self {
            first: add(apply(&view.rotation, block.centre_of(0)), view.translation).map(|part| part as f32),
            steps: from_fn(|axis| view.rotation.map(|row| (row[axis] * side) as f32)),
            side: side as f32,
            sharp_depth: (side * view.focal_length / SHARP_PIXELS) as f32,
        }
    }
}

/// Whether a sphere around the block reaches into the view's frustum, which ends at the greatest depth at which it can vote.
pub fn is_in_view(block: Block, view: &Planes) -> bool {
    let middle = times(add(block.centre_of(0), block.centre_of(VOXELS - 1)), 0.5);
    let centre = add(apply(&view.rotation, middle), view.translation);
    let radius = 0.87 * SIDE as f64 * voxel_side(block.level());
    let is_between_sides = |axis: usize| {
        let focal = view.intrinsics[axis];
        let before = view.intrinsics[2 + axis];
        let after = view.size[axis] as f64 - before;
        focal * centre[axis] + before * centre[2] > -radius * (focal + before.abs())
            && after * centre[2] - focal * centre[axis] > -radius * (focal + after.abs())
    };
    let band = f64::from(BAND) * voxel_side(block.level());
    // The margin is for rounding.
    let far = 1.01 * (f64::from(view.reach.depth) + band * f64::from(view.reach.slant));
    centre[2] > -radius && centre[2] < far + radius && is_between_sides(0) && is_between_sides(1)
}

#[inline(always)]
fn load<S: Simd, V: SimdBase<S>>(simd: S, values: &[V::Element], at: usize) -> V {
    V::from_slice(simd, &values[at..at + V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, values: &mut [V::Element], at: usize) {
    vector.store_slice(&mut values[at..at + V::LEN]);
}

/// One coordinate, in the camera's frame, of the voxels from `at`.
#[inline(always)]
fn coordinate<S: Simd>(simd: S, placement: &Placement, axis: usize, at: usize) -> S::f32s {
    let Placement { first, steps, .. } = placement;
    load::<S, S::f32s>(simd, &COORDINATES[0], at) * steps[0][axis]
        + load::<S, S::f32s>(simd, &COORDINATES[1], at) * steps[1][axis]
        + load::<S, S::f32s>(simd, &COORDINATES[2], at) * steps[2][axis]
        + first[axis]
}

impl Sums {
    pub const ZERO: Self = Self { distance: [0; VOXELS], support: [0; VOXELS], free: [0; VOXELS] };

    /// Adds a view's votes. The tests state them plainly.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, placement: &Placement, view: &Planes) {
        let lanes = S::f32s::LEN;
        let [fx, fy, cx, cy] = view.intrinsics.map(|value| value as f32);
        let [width, height] = view.size;
        let outside = S::i32s::splat(simd, (width * height) as i32);
        let nothing = S::i32s::splat(simd, 0);
        let one = S::f32s::splat(simd, 1.0);

        let mut indices = [0; VOXELS];
        for at in (0..VOXELS).step_by(lanes) {
            let z = coordinate(simd, placement, 2, at);
            let u = coordinate(simd, placement, 0, at) / z * fx + cx;
            let v = coordinate(simd, placement, 1, at) / z * fy + cy;
            let is_across = u.simd_ge(0.0) & u.simd_lt(width as f32);
            let is_down = v.simd_ge(0.0) & v.simd_lt(height as f32);
            let index = v.to_int::<S::i32s>() * width as i32 + u.to_int::<S::i32s>();
            store::<S, S::i32s>(
                (z.simd_gt(0.0) & is_across & is_down).select(index, outside),
                &mut indices,
                at,
            );
        }

        let mut cells = [[0.0; 4]; VOXELS];
        for (cell, &index) in cells.iter_mut().zip(&indices) {
            *cell = view.cells[index as usize];
        }
        let cells = cells.as_flattened();

        for at in (0..VOXELS).step_by(lanes) {
            let first_half = load::<S, S::f32s>(simd, cells, 4 * at);
            let first_half = first_half.deinterleave(load::<S, S::f32s>(simd, cells, 4 * at + lanes));
            let second_half = load::<S, S::f32s>(simd, cells, 4 * at + 2 * lanes);
            let second_half = second_half.deinterleave(load::<S, S::f32s>(simd, cells, 4 * at + 3 * lanes));
            let (nx, nz) = first_half.0.deinterleave(second_half.0);
            let (ny, weight) = first_half.1.deinterleave(second_half.1);

            let x = coordinate(simd, placement, 0, at);
            let y = coordinate(simd, placement, 1, at);
            let z = coordinate(simd, placement, 2, at);
            let length = (nx * nx + ny * ny + nz * nz).sqrt();
            let distance = (one - (nx * x + ny * y + nz * z)) / (length * placement.side);
            let is_seen = weight.simd_gt(0.0) & distance.simd_gt(-BAND);
            let is_near = is_seen & distance.simd_lt(BAND);

            let sharpness = (S::f32s::splat(simd, placement.sharp_depth) / z).min(1.0);
            let fade = ((distance + BAND) * (1.0 / FADE)).min(1.0);
            let weight = (weight * sharpness * sharpness * fade * (MAX_WEIGHT - 1.0)).to_int::<S::i32s>() + 1;
            let steps = ((distance + BAND) * STEPS + 0.5).to_int::<S::i32s>() - (BAND * STEPS) as i32;
            let near_weight = is_near.select(weight, nothing);
            let free_weight = is_seen.select(weight, nothing) - near_weight;

            let sum = load::<S, S::i32s>(simd, &self.distance, at) + near_weight * steps;
            let support = load::<S, S::i32s>(simd, &self.support, at);
            // A true lane is -1.
            let counted = (is_near & (support & MAX_COUNT).simd_lt(MAX_COUNT)).to_vector();
            let free = load::<S, S::i32s>(simd, &self.free, at) + free_weight;
            store::<S, S::i32s>(sum, &mut self.distance, at);
            store::<S, S::i32s>(support + (near_weight << COUNT_BITS) - counted, &mut self.support, at);
            store::<S, S::i32s>(free, &mut self.free, at);
        }
    }

    /// The mean distance of each voxel that `min_maps` measure.
    ///
    /// Views that see through a voxel have no part in the mean, which they would bias wherever they look past an edge. But if
    /// they outweigh the others, the voxel is not inside. That removes floaters.
    #[inline(always)]
    pub fn distances(&self, min_maps: usize) -> Distances {
        let mut distances = [UNKNOWN; VOXELS];
        for (voxel, distance) in distances.iter_mut().enumerate() {
            let weight = self.support[voxel] >> COUNT_BITS;
            let mean = (self.distance[voxel] as f32 * (f32::from(UNIT) / STEPS) / weight as f32) as i16;
            let is_refuted = mean < 0 && self.free[voxel] >= weight;
            // Just under the surface, that trims the object. Deeper down, it would give it a false back.
            if self.support[voxel] & MAX_COUNT >= min_maps as i32 && !(is_refuted && mean < -UNIT) {
                *distance = if is_refuted { UNIT / 4 } else { mean };
            }
        }
        distances
    }
}
