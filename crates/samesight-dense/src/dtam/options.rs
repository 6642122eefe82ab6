//! The options of the whole loop.

use samesight_base::options;

use crate::stereo::options::{Cost, LAYERS, RegulariserOptions};

options! {
    /// How a video is mapped.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct DtamOptions {
        /// Makes no depth maps. The poses are the same.
        poses_only: bool = false;
        /// A keyframe gets a depth map unless one that has a map covers this fraction of it.
        min_coverage: f64 = 0.75, in 0.3..=0.95;
        /// How images are compared: by 7x7 windows, or by single pixels for frames of fixed exposure.
        cost: Cost = Cost::Windowed;
        /// The layers of a cost volume.
        layers: Option<usize> = None, in LAYERS, with unset("about a pixel apart, from 64 to 512");
        /// Frames with a longer side are reduced to it for the work, and so are the keyframes.
        max_size: Option<usize> = None, in 32.., with limit().placeholder("PX");
        /// For every keyframe.
        regulariser: RegulariserOptions = RegulariserOptions::default();
    }
}
