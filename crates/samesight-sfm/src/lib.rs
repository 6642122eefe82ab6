//! Structure from motion: from matched keypoints to cameras, poses and points.
//!
//! [`rgbd`] registers views that have depth. [`map`] is the whole mapper. Its result depends on the names, keypoints
//! and matches alone, not on ids, order, threads or the processor.
//!
//! The modules, in the order in which a group of views meets them:
//!
//! | Module | Does |
//! |---|---|
//! | `input` | Checks the view graph, and puts it in one order |
//! | `calibration` | Finds focal lengths and distortion from the pairs, and tells a panorama |
//! | `global` | Relative poses, rotation averaging and global positioning |
//! | `tracks`, `triangulation`, `bundle` | Make points from the poses, and adjust both |
//! | `audit` | Takes out the views that the data do not support |
//! | `repair` | Registers waiting views against the points |
//! | `intrinsics` | Splits cameras, picks their models, and frees what the data determine |
//! | `mapper` | Runs these in `attempt.rs`, and tries other starts when views are left over |

mod audit;
mod bundle;
mod calibration;
mod draft;
#[rustfmt::skip]
mod generated;
mod global;
mod input;
mod intrinsics;
mod links;
mod mapper;
mod options;
mod outcome;
mod plane;
mod repair;
pub mod rgbd;
mod tracks;
mod triangulation;
#[doc(hidden)]
pub mod video;

pub use mapper::{MapProgress, MapStage, map};
pub use options::MapOptions;
pub use outcome::{Failure, HeldIntrinsic, Intrinsic, LeftOut, MapWarning, Mapping, Model, Reason};
pub use samesight_geometry::{ViewGraph, ViewPair};

/// Raised whenever the bits of a model change.
pub const REVISION: u32 = 1;
