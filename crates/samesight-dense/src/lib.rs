//! Dense depth by PatchMatch, and dense tracking from one moving camera after DTAM (Newcombe, Lovegrove and Davison, 2011).
//!
//! With known poses, a [`Planner`] picks a view's neighbours and depth range, [`PatchMatch`] or a [`CostVolume`] finds its
//! depth, and [`fuse`] joins the maps; [`estimate()`] does the first two for one view. A [`Tracker`] finds a frame's pose
//! against a map. [`Dtam`] does all of it on a video.
//!
//! | Module | Does |
//! |---|---|
//! | `frame` | An image on a device, as colours and a grey pyramid |
//! | `stereo` | View selection, the cost volume, its regulariser, and PatchMatch |
//! | `tracker` | Aligns a frame with a keyframe |
//! | `fusion` | Joins depth maps into points |
//! | `dtam` | The loop over a video's frames, its keyframes and its checkpoints |

mod colour;
mod depth_map;
mod dtam;
mod frame;
mod fusion;
#[rustfmt::skip]
mod generated;
mod pinhole;
mod sampling;
mod stereo;
#[cfg(test)]
mod tests;
mod tracker;

pub use depth_map::DepthMap;
pub use dtam::{Dtam, DtamOptions, DtamResult, FinishProgress, Keyframe};
pub use frame::Frame;
pub use fusion::{Cloud, CloudPoint, CoarseMap, Fusion, FusionOptions, FusionView, fuse, fuse_all};
pub use pinhole::{MAX_SIDE, pinhole_view, reduced_camera, working_camera};
pub use samesight_sfm::video::TrackWarning;
pub use stereo::estimate::estimate;
pub use stereo::options::{Cost, DepthRange, Method, PlanOptions, RegulariserOptions, VolumeOptions};
pub use stereo::patch_match::{PatchMatch, PlaneMap};
pub use stereo::posed_image::PosedImage;
pub use stereo::selection::{NoPlan, Plan, Planner};
pub use stereo::volume::CostVolume;
pub use tracker::{Lost, Tracked, Tracker};

/// Raised whenever the bits of a result change, a video's poses too.
pub const REVISION: u32 = 4;
