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
mod estimator;
mod evidence;
mod family;
mod layout;
mod matrix;
mod points;
mod refine;
mod residual;
mod sampler;
mod score;
mod search;

pub(crate) use blocks::{Blocks, Lanes, affine_lanes, narrow};
pub use estimator::{Estimator, Fit, Refinement};
pub(crate) use family::MatrixFamily;
pub(crate) use matrix::MatrixEstimator;
pub(crate) use points::{Pair, Points};
pub(crate) use residual::{Sampson, Transfer};
pub(crate) use score::BlockErrors;
pub use score::Score;
pub(crate) use search::Search;

use crate::correspondence::check_count;
use crate::{NoModel, RansacOptions};

/// Finds the model with the best score, if it has more inliers than `options` and chance require.
pub fn ransac<E: Estimator>(estimator: &E, options: &RansacOptions) -> Result<Fit<E::Model>, NoModel> {
    options.check()?;
    check_count(estimator.count(), options.min_inliers.max(E::MIN_INLIERS))?;
    let mut search = Search::new(estimator);
    search.sample(0, options);
    // Scores are rounded, and cannot see what refinement gains when the errors are far below the threshold.
    search.best = search.best.map(|best| estimator.refine(&best, Refinement::Final));
    search.accept(options)
}
