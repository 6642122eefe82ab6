//! The options of fusion.

use samesight_base::options;
use samesight_base::options::above;

options! {
    /// Which points are kept.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct FusionOptions {
        /// Two maps agree on a point if their depths differ by less than this fraction.
        tolerance: f64 = 0.01, in above(0.0, 1.0);
        /// The minimum number of maps that agree on a point, its own included. If there are fewer, all must.
        min_views: usize = 3, in 1..;
        /// Pixels with less confidence are ignored, and so are those with none.
        min_confidence: u8 = 16, in 0..=255, with scope("Cloud");
    }
}

impl FusionOptions {
    /// A depth that was only filled in never counts.
    pub(super) fn least_confidence(&self) -> u8 {
        self.min_confidence.max(1)
    }
}
