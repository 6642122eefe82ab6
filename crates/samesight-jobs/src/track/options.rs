use samesight::dense::{DtamOptions, FusionOptions};

use crate::Result;
use crate::dataset::options::InputOptions;
use crate::depth_files::MapOptions;

/// How a video is tracked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackOptions {
    /// What the folder does not tell. Here `max_size` is 1,280 by default.
    pub input: InputOptions,
    /// The loop.
    pub dtam: DtamOptions,
    /// The keyframes' files.
    pub maps: MapOptions,
    /// The cloud. Keyframes overlap less than frames, so here `min_views` is 2 by default.
    pub fusion: FusionOptions,
}

impl Default for TrackOptions {
    fn default() -> Self {
        let mut fusion = FusionOptions::default();
        fusion.min_views = 2;
        Self {
            input: InputOptions { max_size: Some(1280), ..Default::default() },
            dtam: Default::default(),
            maps: Default::default(),
            fusion,
        }
    }
}

impl TrackOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        self.input.check()?;
        self.maps.check()?;
        Ok(self.dtam.check().and(self.fusion.check())?)
    }
}
