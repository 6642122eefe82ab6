use samesight::dense::{DtamOptions, FusionOptions};
use samesight::options;

use crate::dataset::options::InputOptions;
use crate::depth_files::MapOptions;
use crate::options::SingleTable;

options! {
    /// How a video is tracked.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct TrackOptions {
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// What the folder does not tell.
        input: InputOptions = InputOptions { max_size: Some(1280), ..Default::default() }, with heading("Input");
        /// The loop.
        dtam: DtamOptions = DtamOptions::default(), with heading("Depth");
        /// The keyframes' files.
        maps: MapOptions = MapOptions::default(), with heading("Output");
        /// The cloud. Keyframes overlap less than frames, so here `min_views` is 2 by default.
        fusion: FusionOptions = default_fusion(), with heading("Output");
    }
}

fn default_fusion() -> FusionOptions {
    let mut fusion = FusionOptions::default();
    fusion.min_views = 2;
    fusion
}

impl SingleTable for TrackOptions {}
