//! Computer vision for 3D reconstruction that runs on any GPU or none, with the same bits everywhere.
//!
//! ```
//! use samesight::features::{Sift, SiftOptions};
//! use samesight::image::Image;
//! use samesight::matching::{MatchOptions, Matcher};
//! use samesight::{Device, DeviceChoice};
//!
//! # let scene = samesight_synthetic::Scene::courtyard(0);
//! # let views = scene.orbit(8, 320, 240);
//! # let photo = |n: usize| Image::new(320, 240, scene.render(&views[n]).grey());
//! let (left, right): (Image, Image) = (photo(0)?, photo(1)?);
//!
//! let device = Device::open(DeviceChoice::Auto)?;
//! let mut sift = Sift::new(&device, SiftOptions::default())?;
//! let (a, b) = (sift.extract(left.view(), None)?, sift.extract(right.view(), None)?);
//!
//! let mut matcher = Matcher::new(&device, MatchOptions::default())?;
//! let matches = matcher.find(a.descriptors(), b.descriptors())?;
//! assert!(matches.len() > 100);
//! # Ok::<(), samesight::Error>(())
//! ```
//!
//! Pixel centres are at integers, with x to the right and y down. The library works on memory alone: files are
//! in `samesight-io`, and whole folders in `samesight-jobs`.

mod ceilings;
pub mod cuda;
pub mod dense;
pub mod device;
pub mod features;
#[rustfmt::skip]
#[cfg_attr(not(feature = "surf"), expect(dead_code, reason = "SURF's kernels are left out"))]
mod generated;
pub mod image;
pub mod matching;
pub mod registration;
#[cfg(test)]
mod testing;
pub mod warp;

pub use device::{Device, DeviceChoice};
pub use samesight_base::{Error, Result};
#[doc(inline)]
pub use samesight_geometry as geometry;
#[doc(inline)]
pub use samesight_sfm as sfm;
