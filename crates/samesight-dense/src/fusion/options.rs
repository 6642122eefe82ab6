//! The options of fusion.

use samesight_base::{Result, require};

/// Which points are kept.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FusionOptions {
    /// Two maps agree on a point if their depths differ by less than this share. Default 0.01.
    pub tolerance: f64,
    /// The fewest maps that agree on a point, its own included. If there are fewer, all must. Default 3.
    pub min_views: usize,
    /// Pixels with less confidence are ignored. Default 16.
    pub min_confidence: u8,
}

impl Default for FusionOptions {
    fn default() -> Self {
        Self { tolerance: 0.01, min_views: 3, min_confidence: 16 }
    }
}

impl FusionOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            self.tolerance > 0.0 && self.tolerance <= 1.0,
            "tolerance",
            self.tolerance,
            "above 0, and at most 1",
        )?;
        require(self.min_views >= 1, "min_views", self.min_views, "at least 1")
    }
}
