//! Multi-view stereo for one view: `selection` picks its source views and depth range, `volume` gathers their costs, and
//! `regulariser` turns those into a smooth depth map, which is DTAM's method. `patch_match` starts from such a map, and finds
//! slanted planes and which of them to trust. `estimate` runs it all.

pub mod estimate;
pub mod options;
pub mod patch_match;
pub mod posed_image;
mod regulariser;
pub mod selection;
pub mod volume;
