//! The options of the whole loop.

use samesight_base::{Result, require};

use crate::stereo::options::{Cost, RegulariserOptions, VolumeOptions};

/// How a video is mapped.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DtamOptions {
    /// A frame becomes a keyframe when none covers this share of it, from 0.3 to 0.95. Default 0.75.
    pub min_coverage: f64,
    /// Default [`Cost::Windowed`].
    pub cost: Cost,
    /// As in [`PlanOptions`](crate::PlanOptions).
    pub layers: Option<usize>,
    /// Frames with a longer side are reduced to it for the work, and so are the keyframes. At least 32. By default, none is.
    pub max_size: Option<usize>,
    /// For every keyframe.
    pub regulariser: RegulariserOptions,
}

impl Default for DtamOptions {
    fn default() -> Self {
        Self {
            min_coverage: 0.75,
            cost: Cost::default(),
            layers: None,
            max_size: None,
            regulariser: RegulariserOptions::default(),
        }
    }
}

impl DtamOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            (0.3..=0.95).contains(&self.min_coverage),
            "min_coverage",
            self.min_coverage,
            "from 0.3 to 0.95",
        )?;
        let max_size = self.max_size.unwrap_or(usize::MAX);
        require(max_size >= 32, "max_size", max_size, "at least 32")?;
        self.layers.map_or(Ok(()), VolumeOptions::check_layers)?;
        self.regulariser.check()
    }
}
