//! Multi-view stereo for one view: `selection` picks its source views and depth range, `volume` gathers their costs, and
//! `regulariser` turns those into a depth map. `estimate` runs all three.

pub mod estimate;
pub mod options;
mod regulariser;
pub mod selection;
pub mod volume;
