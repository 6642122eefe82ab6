//! Models that are 3x3 matrices, and their errors. Matrices here act on normalised coordinates.

use std::marker::PhantomData;

use fearless_simd::{Simd, f32x8};

use super::points::{Block, Pair, Points, Stretch};
use super::residual::{Residual, splat};
use super::score::{BlockErrors, Scorer};
use crate::Matrix3;
use crate::linear::{pull_back, unit};

/// A family of 3x3 matrices to search.
pub trait MatrixFamily {
    /// The size of a minimal sample.
    const SAMPLE: usize;
    type Residual: Residual;

    /// Adds the models that fit `sample` exactly; none is an ordinary answer.
    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>);

    /// Matrices that span the directions in which `model` can move. Zero and dependent ones do no harm.
    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9];

    /// A member of the family near `matrix`.
    fn constrain(&self, matrix: &Matrix3) -> Matrix3;

    /// The model as the caller gets it. By default it is an epipolar constraint on pixels.
    fn denormalise(&self, model: &Matrix3, points: &Points) -> Matrix3 {
        unit(&pull_back(model, &points.normalised_from_pixel()))
    }
}

struct MatrixErrors<'a, R> {
    blocks: &'a [Block],
    stretches: &'a [Stretch],
    matrix: Matrix3,
    residual: PhantomData<R>,
}

impl<R: Residual> BlockErrors for MatrixErrors<'_, R> {
    #[inline(always)]
    fn squared<S: Simd>(&self, simd: S, block: usize) -> f32x8<S> {
        R::squared(simd, &splat(simd, &self.matrix), &self.blocks[block], self.stretches.get(block))
    }
}

impl Points {
    pub(super) fn errors<R: Residual>(&self, matrix: &Matrix3) -> impl BlockErrors {
        MatrixErrors::<R> {
            blocks: &self.blocks,
            stretches: &self.stretches,
            matrix: *matrix,
            residual: PhantomData,
        }
    }

    pub(super) fn scorer(&self, threshold: f64) -> Scorer {
        Scorer { level: self.level, count: self.len(), threshold }
    }

    /// A byte per block, with a bit set for each inlier.
    pub fn inlier_mask<R: Residual>(&self, matrix: &Matrix3, threshold: f64) -> Vec<u8> {
        self.scorer(threshold).inlier_mask(&self.errors::<R>(matrix))
    }
}
