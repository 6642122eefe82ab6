//! The estimator of every model that is a 3x3 matrix.

use super::family::MatrixFamily;
use super::points::{Pair, Points};
use super::refine::refine;
use super::{Estimator, Refinement, Score};
use crate::Matrix3;

const MAX_SAMPLE_SIZE: usize = 7;
/// Local optimisation reads this many blocks; only the winner is refined on all.
const LOCAL_BLOCKS: usize = 128;
/// Multiples of the threshold with their steps. Starting wide takes in what a noisy sample just misses.
const LOCAL_STAGES: [(f64, usize); 2] = [(2.5, 4), (1.0, 4)];
const FINAL_STEPS: usize = 8;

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
        let false_matches = self.points.gather(mismatches);
        let errors = false_matches.errors::<F::Residual>(model);
        self.points.scorer(width * self.points.threshold).score(&errors, false_matches.blocks.len()).inliers
    }

    fn positions(&self, rank: usize) -> Option<[[f64; 3]; 2]> {
        let scale = 1.0 / self.points.threshold;
        Some(self.points.pair(rank).map(|[x, y, _]| [x * scale, y * scale, 0.0]))
    }
}
