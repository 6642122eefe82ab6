//! A similarity between point sets with outliers.

use fearless_simd::{Simd, f32x8};

use super::{MIN_POINTS, Moments, Similarity, check_point_sets};
use crate::correspondence::check_extent;
use crate::linear::{Vector3, squared_distance, times};
use crate::ransac::{BlockErrors, Blocks, Estimator, Refinement, Score, affine_lanes, narrow, ransac};
use crate::{NoModel, RansacOptions};

/// A similarity that the points support.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimilarityEstimate {
    /// Takes `from` to `to`.
    pub similarity: Similarity,
    /// The indices of the points that it takes within `max_error` of their partners, ascending.
    pub inliers: Vec<u32>,
    /// How many minimal samples were drawn.
    pub trials: usize,
}

/// The similarity that takes most of `from` to `to`, refined on the inliers.
///
/// `max_error` is a distance in the units of `to`. Three points are enough; see [`RansacOptions::min_inliers`].
pub fn estimate_similarity(
    from: &[[f64; 3]],
    to: &[[f64; 3]],
    options: &RansacOptions,
) -> Result<SimilarityEstimate, NoModel> {
    options.check()?;
    let options = options.for_point_count(from.len());
    check_point_sets(from, to, options.min_inliers.max(MIN_POINTS))?;
    check_extent(to.iter().copied(), options.max_error)?;
    let rows = from.iter().zip(to).map(|(&[x, y, z], &[u, v, w])| [x, y, z, u, v, w]);
    let blocks = Blocks::new(rows, options.seed);
    let fit = ransac(&SimilarityEstimator { from, to, max_error: options.max_error, blocks }, &options)?;
    Ok(SimilarityEstimate { similarity: fit.model, inliers: fit.inliers, trials: fit.trials })
}

struct SimilarityEstimator<'a> {
    from: &'a [Vector3],
    to: &'a [Vector3],
    max_error: f64,
    blocks: Blocks<6>,
}

impl SimilarityEstimator<'_> {
    fn fit(&self, indices: &[usize]) -> Option<Similarity> {
        Moments::new(indices.iter().map(|&index| (self.from[index], self.to[index]))).similarity()
    }

    fn agrees(&self, similarity: &Similarity, [from, to]: [usize; 2], width: f64) -> bool {
        let limit = width * self.max_error;
        squared_distance(similarity.apply(self.from[from]), self.to[to]) < limit * limit
    }

    fn indices_within(&self, similarity: &Similarity, width: f64) -> Vec<usize> {
        (0..self.count()).filter(|&index| self.agrees(similarity, [index; 2], width)).collect()
    }
}

impl Estimator for SimilarityEstimator<'_> {
    type Model = Similarity;
    const SAMPLE_SIZE: usize = MIN_POINTS;

    fn count(&self) -> usize {
        self.from.len()
    }

    fn solve(&self, sample: &[usize], models: &mut Vec<Similarity>) {
        models.extend(self.fit(sample));
    }

    fn score(&self, similarity: &Similarity, to_beat: Score) -> Option<Score> {
        self.blocks.scorer.score_above(&Distances { estimator: self, rows: similarity.rows() }, to_beat)
    }

    fn refine(&self, similarity: &Similarity, refinement: Refinement) -> Similarity {
        let widths = match refinement {
            Refinement::Local => [2.5, 1.0],
            Refinement::Final => [1.0, 1.0],
        };
        let mut similarity = *similarity;
        for width in widths {
            let inliers = self.indices_within(&similarity, width);
            if inliers.len() >= MIN_POINTS {
                similarity = self.fit(&inliers).unwrap_or(similarity);
            }
        }
        similarity
    }

    fn inliers(&self, similarity: &Similarity, width: f64) -> Vec<u32> {
        self.indices_within(similarity, width).into_iter().map(|index| index as u32).collect()
    }

    fn count_false_inliers(&self, similarity: &Similarity, mismatches: &[[usize; 2]], width: f64) -> usize {
        mismatches.iter().filter(|&&mismatch| self.agrees(similarity, mismatch, width)).count()
    }

    /// Only `to` has a threshold, and the inliers of `from` have the same shape.
    fn positions(&self, index: usize) -> Option<[[f64; 3]; 2]> {
        Some([times(self.to[index], 1.0 / self.max_error); 2])
    }
}

struct Distances<'a> {
    estimator: &'a SimilarityEstimator<'a>,
    rows: [[f64; 4]; 3],
}

impl BlockErrors for Distances<'_> {
    #[inline(always)]
    fn squared<S: Simd>(&self, simd: S, block: usize) -> f32x8<S> {
        let SimilarityEstimator { blocks, max_error, .. } = self.estimator;
        let [x, y, z, u, v, w] = blocks.load(simd, block);
        let [x, y, z] = affine_lanes(&self.rows, [x, y, z]);
        let squared = (x - u) * (x - u) + (y - v) * (y - v) + (z - w) * (z - w);
        narrow(simd, squared * (1.0 / (max_error * max_error)))
    }
}
