//! The estimator of every model that is a 3x3 matrix. Matrices here act on normalised coordinates.

use std::marker::PhantomData;

use fearless_simd::{Simd, f32x8};

use super::points::{Block, Pair, Points, Stretch};
use super::refine::refine;
use super::residual::{Residual, splat};
use super::score::{BlockErrors, Scorer};
use super::{Estimator, Refinement, Score};
use crate::Matrix3;

const MAX_SAMPLE_SIZE: usize = 7;
/// Local optimisation reads this many blocks; only the winner is refined on all.
const LOCAL_BLOCKS: usize = 128;
/// Multiples of the threshold with their steps. Starting wide takes in what a noisy sample just misses.
const LOCAL_STAGES: [(f64, usize); 2] = [(2.5, 4), (1.0, 4)];
const FINAL_STEPS: usize = 8;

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
}

/// A correspondence's index here is its rank in `points`.
pub struct MatrixEstimator<'a, F> {
    pub family: F,
    pub points: &'a Points,
}

impl<F: MatrixFamily> Estimator for MatrixEstimator<'_, F> {
    type Model = Matrix3;
    const SAMPLE_SIZE: usize = F::SAMPLE;

    fn count(&self) -> usize {
        self.points.len()
    }

    #[inline]
    fn solve(&self, sample: &[usize], models: &mut Vec<Matrix3>) {
        let mut pairs = [Pair::default(); MAX_SAMPLE_SIZE];
        for (pair, &rank) in pairs.iter_mut().zip(&sample[..F::SAMPLE]) {
            *pair = self.points.pair(rank);
        }
        self.family.propose(&pairs[..F::SAMPLE], models);
    }

    #[inline]
    fn score(&self, model: &Matrix3, to_beat: Score) -> Option<Score> {
        let errors = self.points.errors::<F::Residual>(model);
        self.points.scorer(self.points.threshold).score_above(&errors, to_beat)
    }

    fn refine(&self, model: &Matrix3, refinement: Refinement) -> Matrix3 {
        let Self { family, points } = self;
        let blocks = points.blocks.len();
        match refinement {
            Refinement::Local => LOCAL_STAGES.into_iter().fold(*model, |matrix, (width, steps)| {
                refine(family, points, matrix, width * points.threshold, blocks.min(LOCAL_BLOCKS), steps)
            }),
            Refinement::Final => refine(family, points, *model, points.threshold, blocks, FINAL_STEPS),
        }
    }

    fn inliers(&self, model: &Matrix3, width: f64) -> Vec<u32> {
        self.points.ranks(&self.points.inlier_mask::<F::Residual>(model, width * self.points.threshold))
    }

    fn count_false_inliers(&self, model: &Matrix3, mismatches: &[[usize; 2]], width: f64) -> usize {
        let false_matches = self.points.mismatched(mismatches);
        let errors = false_matches.errors::<F::Residual>(model);
        self.points.scorer(width * self.points.threshold).score(&errors, false_matches.blocks.len()).inliers
    }

    fn positions(&self, rank: usize) -> Option<[[f64; 3]; 2]> {
        let scale = 1.0 / self.points.threshold;
        Some(self.points.pair(rank).map(|[x, y, _]| [x * scale, y * scale, 0.0]))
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
