//! Dense depth and dense tracking from one moving camera, after DTAM (Newcombe, Lovegrove and Davison, 2011).
//!
//! With known poses, a [`Planner`] picks a view's neighbours and depth range, a [`CostVolume`] gathers their evidence, and
//! [`fuse`] joins the maps; [`estimate()`] does the first two for one view. A [`Tracker`] finds a frame's pose against a map.
//! [`Dtam`] does all of it on a video.
//!
//! ```
//! use samesight::dense::{CostVolume, DepthRange, Frame, Tracker, VolumeOptions};
//! use samesight::geometry::{Camera, CameraModel, Pose};
//! use samesight::image::Image;
//! use samesight::{Device, DeviceChoice};
//!
//! # let scene = samesight_synthetic::Scene::room(0, false);
//! # let path = samesight_synthetic::Scene::stroll(60, 160, 120);
//! # let camera = Camera::centred(CameraModel::Pinhole, 160, 120, Some(path[0].focal));
//! # let image = |n: usize| Image::new(160, 120, scene.render(&path[n]).rgb).unwrap();
//! # let pose = |n: usize| Pose::from_rows(path[n].camera_from_world).unwrap();
//! let device = Device::open(DeviceChoice::Auto)?;
//! let options = VolumeOptions::new(DepthRange::new(1.0, 8.0)?);
//! let mut volume = CostVolume::new(&device, image(20).view(), &camera, pose(20), &options)?;
//! for n in [0, 10, 30, 40] {
//!     volume.add(&Frame::new(&device, image(n).view(), &camera)?, pose(n))?;
//! }
//! let map = volume.regularise(&Default::default())?;
//!
//! let mut tracker = Tracker::new(&device, image(20).view(), &map)?;
//! let tracked = tracker.track(&Frame::new(&device, image(24).view(), &camera)?, pose(20))?.expect("it is near");
//! assert!((tracked.camera_from_world * pose(24).inverse()).distance() < 0.01);
//! # Ok::<(), samesight::Error>(())
//! ```

mod dtam;
mod estimate;
mod frame;
mod fusion;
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
