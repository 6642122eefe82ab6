use samesight_base::options::POSITIVE;
use samesight_base::{Result, options, require};

const DEFAULT_MIN_INLIERS: usize = 15;

options! {
    /// How a model is searched for.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RansacOptions {
        /// An inlier's maximum error, in pixels.
        ///
        /// It is the Sampson distance for fundamental and essential matrices, the distance in the second view for a
        /// homography, and the reprojection error for a pose. For a similarity it is a distance in the target's units.
        max_error: f64 = 4.0, in POSITIVE, with placeholder("PX");
        /// RANSAC ends once it has drawn a sample of inliers with this probability.
        confidence: f64 = 0.999, in 0.0..=1.0;
        /// The minimum number of samples drawn for a model.
        min_trials: usize = 30;
        /// The maximum number of samples drawn for a model.
        max_trials: usize = 10_000, in 1..;
        /// RANSAC is sized for models with at least this fraction of inliers.
        ///
        /// A weaker one is still returned if it turns up and stands well clear of chance.
        min_inlier_ratio: f64 = 0.25, in 0.0..=1.0;
        /// The minimum number of a model's inliers. Whatever it is, they must be more than chance explains.
        ///
        /// Poses and similarities often come from a handful of control points. For them, the default of 15 gives way
        /// to more than half of the points if that is fewer. Any other value is taken as it is.
        min_inliers: usize = DEFAULT_MIN_INLIERS;
        /// The seed of the samples. The same input and seed give the same bits.
        seed: u64 = 0;
    }
    check(Self::check_trials);
}

impl RansacOptions {
    fn check_trials(&self) -> Result<()> {
        require(self.min_trials <= self.max_trials, "min_trials", self.min_trials, "at most max_trials")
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
