use samesight_base::Result;
use samesight_base::require;

use crate::NoModel;

const DEFAULT_MIN_INLIERS: usize = 15;

/// How a model is searched for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RansacOptions {
    /// An inlier's largest error in pixels: the Sampson distance for fundamental and essential matrices, the
    /// distance in the second view for a homography, and the reprojection error for a pose. For a similarity it is
    /// a distance in the target's units.
    pub max_error: f64,
    /// The search ends once it has drawn a sample of inliers with this probability.
    pub confidence: f64,
    /// The fewest samples drawn per model.
    pub min_trials: usize,
    /// The most samples drawn per model.
    pub max_trials: usize,
    /// The search is sized for models with at least this fraction of inliers. A weaker one is still returned if
    /// it turns up and stands well clear of chance.
    pub min_inlier_ratio: f64,
    /// The fewest inliers of a model. Whatever it is, they must be more than chance explains.
    ///
    /// Poses and similarities often come from a handful of control points. For them, the default of 15 gives way to
    /// more than half of the points if that is fewer. Any other value is taken as it is.
    pub min_inliers: usize,
    /// The same input and seed give the same bits.
    pub seed: u64,
}

impl Default for RansacOptions {
    fn default() -> Self {
        Self {
            max_error: 4.0,
            confidence: 0.999,
            min_trials: 30,
            max_trials: 10_000,
            min_inlier_ratio: 0.25,
            min_inliers: DEFAULT_MIN_INLIERS,
            seed: 0,
        }
    }
}

impl RansacOptions {
    /// Names the first option that is out of range.
    pub fn check(&self) -> Result<()> {
        let Self { max_error, confidence, min_trials, max_trials, min_inlier_ratio, .. } = *self;
        require(max_error > 0.0 && max_error.is_finite(), "max_error", max_error, "positive and finite")?;
        require((0.0..=1.0).contains(&confidence), "confidence", confidence, "from 0 to 1")?;
        require(max_trials >= 1, "max_trials", max_trials, "at least 1")?;
        require(min_trials <= max_trials, "min_trials", min_trials, "at most max_trials")?;
        require((0.0..=1.0).contains(&min_inlier_ratio), "min_inlier_ratio", min_inlier_ratio, "from 0 to 1")
    }

    /// [`check`](Self::check), as an estimator reports it.
    pub(crate) fn validate(&self) -> std::result::Result<(), NoModel> {
        self.check().map_err(|error| NoModel::InvalidOptions(error.to_string()))
    }

    /// The options for a pose or a similarity from `count` points; see [`min_inliers`](Self::min_inliers).
    pub(crate) fn for_point_count(&self, count: usize) -> Self {
        let mut options = self.clone();
        if self.min_inliers == DEFAULT_MIN_INLIERS {
            options.min_inliers = DEFAULT_MIN_INLIERS.min(count / 2 + 1);
        }
        options
    }
}
