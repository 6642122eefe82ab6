use samesight::dense::{DtamOptions, FusionOptions};
use samesight::options;

use crate::dataset::LensOptions;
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
        /// The camera, if it is no pinhole with OpenCV's distortion, or is to be found.
        lens: LensOptions = LensOptions::default(), with heading("Input");
        /// The loop.
        dtam: DtamOptions = DtamOptions::default(), with heading("Tracking and depth");
        /// Fills in the depths that the images do not support, which are otherwise 0.
        fill: bool = false, with heading("Output");
        /// The keyframes' files.
        maps: MapOptions = MapOptions::default(), with heading("Output");
        /// The cloud. Keyframes overlap less than frames, so here `min_views` is 2 by default.
        fusion: FusionOptions = default_fusion(), with heading("Output");
    }
    check(Self::check_camera);
}

impl TrackOptions {
    fn check_camera(&self) -> samesight::Result<()> {
        self.lens.check_with(&self.input)
    }

    /// Two of its parts have this option, and a Rust program may have set either.
    pub(super) fn max_size(&self) -> Option<usize> {
        self.input.max_size.into_iter().chain(self.dtam.max_size).min()
    }
}

fn default_fusion() -> FusionOptions {
    let mut fusion = FusionOptions::default();
    fusion.min_views = 2;
    fusion
}

impl SingleTable for TrackOptions {}
