//! One locally optimised RANSAC for every kind of model.
//!
//! Implement [`Estimator`] for a set of correspondences, and call [`ransac`]. Correspondences may come in any order,
//! but best first is fastest.
//!
//! ```
//! use samesight_geometry::RansacOptions;
//! use samesight_geometry::ransac::{Estimator, Refinement, Score, ransac};
//!
//! /// The value that most measurements are within one of.
//! struct Mode(Vec<f64>);
//!
//! impl Estimator for Mode {
//!     type Model = f64;
//!     const SAMPLE_SIZE: usize = 1;
//!
//!     fn count(&self) -> usize {
//!         self.0.len()
//!     }
//!     fn solve(&self, sample: &[usize], models: &mut Vec<f64>) {
//!         models.push(self.0[sample[0]]);
//!     }
//!     fn score(&self, mode: &f64, to_beat: Score) -> Option<Score> {
//!         let score = Score::from_errors(self.0.iter().map(|value| value - mode), 1.0);
//!         (score.gain > to_beat.gain).then_some(score)
//!     }
//!     fn refine(&self, mode: &f64, _: Refinement) -> f64 {
//!         let inliers = self.inliers(mode, 1.0);
//!         inliers.iter().map(|&index| self.0[index as usize]).sum::<f64>() / inliers.len() as f64
//!     }
//!     fn inliers(&self, mode: &f64, width: f64) -> Vec<u32> {
//!         (0..self.0.len() as u32).filter(|&index| (self.0[index as usize] - mode).abs() < width).collect()
//!     }
//! }
//!
//! let mut options = RansacOptions::default();
//! options.min_inliers = 3;
//! let fit = ransac(&Mode(vec![40.0, 4.75, 5.0, -3.0, 5.25]), &options)?;
//! assert_eq!((fit.model, fit.inliers), (5.0, vec![1, 2, 4]));
//! # Ok::<(), samesight_geometry::NoModel>(())
//! ```

mod blocks;
mod evidence;
mod layout;
mod matrix;
mod points;
mod refine;
mod residual;
mod sampler;
mod score;
mod search;

pub(crate) use blocks::{Blocks, Lanes, affine_lanes, narrow};
pub(crate) use matrix::{MatrixEstimator, MatrixFamily};
pub(crate) use points::{Pair, Points};
pub(crate) use residual::{Sampson, Transfer};
pub(crate) use score::BlockErrors;
pub use score::Score;
pub(crate) use search::Search;

use crate::{NoModel, RansacOptions};

/// A set of correspondences, and a kind of model that may explain them. It holds the inlier threshold.
pub trait Estimator {
    /// What is fitted.
    type Model;

    /// The size of a minimal sample.
    const SAMPLE_SIZE: usize;

    /// The fewest distinct inliers that are accepted. It exceeds the sample's size where a sample is ambiguous.
    const MIN_INLIERS: usize = Self::SAMPLE_SIZE;

    /// The number of correspondences.
    fn count(&self) -> usize;

    /// Adds the models that fit the correspondences at the indices in `sample`. None is an ordinary answer.
    fn solve(&self, sample: &[usize], models: &mut Vec<Self::Model>);

    /// The score on all correspondences, if it gains more than `to_beat`. It may give up once that is improbable.
    fn score(&self, model: &Self::Model, to_beat: Score) -> Option<Score>;

    /// The model, fitted anew to its inliers.
    fn refine(&self, model: &Self::Model, refinement: Refinement) -> Self::Model;

    /// The indices of the correspondences within `width` times the threshold, ascending.
    fn inliers(&self, model: &Self::Model, width: f64) -> Vec<u32>;

    /// How many false correspondences are within `width` times the threshold. Each joins the first half of one
    /// correspondence to the second half of another, by their indices. This measures how many inliers chance explains.
    fn count_false_inliers(&self, _model: &Self::Model, _mismatches: &[[usize; 2]], _width: f64) -> usize {
        0
    }

    /// Where the two halves of a correspondence lie, in units of the threshold. With them, inliers that crowd together
    /// or lie along a line count for no more than they determine.
    fn positions(&self, _index: usize) -> Option<[[f64; 3]; 2]> {
        None
    }
}

/// How thorough a refinement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refinement {
    /// Of a sample that set a record. It should be quick, and take in what a noisy sample just misses.
    Local,
    /// Of the winner, on all its inliers.
    Final,
}

/// A model that the correspondences support.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit<M> {
    /// The best model, refined.
    pub model: M,
    /// The indices of its inliers, ascending.
    pub inliers: Vec<u32>,
    /// How many minimal samples were drawn.
    pub trials: usize,
}

/// Finds the model with the best score, if it has more inliers than `options` and chance require.
pub fn ransac<E: Estimator>(estimator: &E, options: &RansacOptions) -> Result<Fit<E::Model>, NoModel> {
    options.validate()?;
    let needed = options.min_inliers.max(E::MIN_INLIERS);
    if estimator.count() < needed {
        return Err(NoModel::TooFew { usable: estimator.count(), needed });
    }
    let mut search = Search::new(estimator);
    search.sample(0, options);
    // Scores are rounded, and cannot see what refinement gains when the errors are far below the threshold.
    search.best = search.best.map(|best| estimator.refine(&best, Refinement::Final));
    search.accept(options)
}
