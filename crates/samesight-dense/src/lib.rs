//! Dense depth and dense tracking from one moving camera, after DTAM (Newcombe, Lovegrove and Davison, 2011).
//!
//! With known poses, a [`Planner`] picks a view's neighbours and depth range, a [`CostVolume`] gathers their evidence, and
//! [`fuse`] joins the maps; [`estimate()`] does the first two for one view. A [`Tracker`] finds a frame's pose against a map.
//! [`Dtam`] does all of it on a video.

mod dtam;
mod estimate;
mod frame;
mod fusion;
#[rustfmt::skip]
mod generated;
mod map;
mod neighbours;
mod planner;
mod regulariser;
mod sampling;
mod sparse;
#[cfg(test)]
mod tests;
mod tracker;
mod volume;

pub use dtam::{Dtam, DtamOptions, Keyframe, Reconstruction};
pub use estimate::{PosedImage, estimate};
pub use frame::Frame;
pub use fusion::{FusionOptions, fuse};
pub use map::DepthMap;
pub use planner::{NoPlan, Plan, PlanOptions, Planner};
pub use regulariser::RegulariserOptions;
pub use tracker::{Lost, Tracked, Tracker};
pub use volume::{Cost, CostVolume, DepthRange, VolumeOptions};

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;

/// The longest side of an image.
pub const MAX_SIDE: usize = 1 << 14;
