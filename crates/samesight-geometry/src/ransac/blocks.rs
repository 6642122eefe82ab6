//! Correspondences in SIMD blocks of `f64`, for models of 3D points, whose coordinates `f32` is too coarse for.

use fearless_simd::{Simd, SimdBase, f32x8, f64x8};

use super::points::{LANES, shuffled};
use super::score::Scorer;

/// One value of each correspondence in a block.
pub type Lanes<S> = f64x8<S>;

/// `N` values for each correspondence. Unused lanes are NaN.
pub struct Blocks<const N: usize> {
    blocks: Vec<[[f64; LANES]; N]>,
    /// For errors in units of the threshold.
    pub scorer: Scorer,
}

impl<const N: usize> Blocks<N> {
    /// The blocks are shuffled, so that every prefix is a fair sample.
    pub fn new(rows: impl ExactSizeIterator<Item = [f64; N]>, seed: u64) -> Self {
        let count = rows.len();
        let mut blocks = vec![[[f64::NAN; LANES]; N]; count.div_ceil(LANES)];
        for (entry, row) in shuffled((0..count).map(|index| index as u32), seed).into_iter().zip(rows) {
            let (block, lane) = entry.block_and_lane();
            for (lanes, value) in blocks[block].iter_mut().zip(row) {
                lanes[lane] = value;
            }
        }
        Self { blocks, scorer: Scorer { level: crate::simd::level(), count, threshold: 1.0 } }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, block: usize) -> [Lanes<S>; N] {
        let mut loaded = [Lanes::splat(simd, 0.0); N];
        for (lanes, values) in loaded.iter_mut().zip(&self.blocks[block]) {
            *lanes = Lanes::load_array_ref(simd, values);
        }
        loaded
    }
}

/// The rows of a 3x4 matrix times the homogeneous point `(x, y, z, 1)`.
#[inline(always)]
pub fn affine_lanes<S: Simd>(rows: &[[f64; 4]; 3], [x, y, z]: [Lanes<S>; 3]) -> [Lanes<S>; 3] {
    let mut moved = [x; 3];
    for (lanes, row) in moved.iter_mut().zip(rows) {
        *lanes = x * row[0] + y * row[1] + z * row[2] + row[3];
    }
    moved
}

/// Rounds to `f32`.
#[inline(always)]
pub fn narrow<S: Simd>(simd: S, lanes: Lanes<S>) -> f32x8<S> {
    let (low, high) = simd.split_f64x8(lanes);
    simd.narrow_f64x4(low, high)
}
