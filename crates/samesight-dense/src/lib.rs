//! Dense depth and dense tracking from one moving camera, after DTAM (Newcombe, Lovegrove and Davison, 2011).
//!
//! With known poses, a [`Planner`] picks a view's neighbours and depth range, a [`CostVolume`] gathers their evidence, and
//! [`fuse`] joins the maps; [`estimate()`] does the first two for one view. A [`Tracker`] finds a frame's pose against a map.
//! [`Dtam`] does all of it on a video.

mod depth_map;
mod dtam;
mod frame;
mod fusion;
#[rustfmt::skip]
mod generated;
mod sampling;
mod sparse;
mod stereo;
#[cfg(test)]
mod tests;
mod tracker;

pub use depth_map::DepthMap;
pub use dtam::{Dtam, DtamOptions, Keyframe, Reconstruction};
pub use frame::Frame;
pub use fusion::{FusionOptions, fuse};
pub use stereo::estimate::{PosedImage, estimate};
pub use stereo::options::{Cost, DepthRange, PlanOptions, RegulariserOptions, VolumeOptions};
pub use stereo::selection::{NoPlan, Plan, Planner};
pub use stereo::volume::CostVolume;
pub use tracker::{Lost, Tracked, Tracker};

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;

/// The longest side of an image.
pub const MAX_SIDE: usize = 1 << 14;
