//! Structure from motion: from matched keypoints to cameras, poses and points.
//!
//! [`rgbd`] registers views that have depth. [`map`] is the whole mapper. Its result depends on the names, keypoints
//! and matches alone, not on ids, order, threads or the processor.
//!
//! The modules, in the order in which a group of views meets them:
//!
//! | Module | Does |
//! |---|---|
//! | `input`, `known`, `group` | Check the view graph and the start, put them in one order, and part what no pair connects |
//! | `calibration` | Finds focal lengths and distortion from the pairs, and tells a panorama |
//! | `global` | Relative poses, rotation averaging and global positioning |
//! | `tracks`, `triangulation`, `bundle` | Make points from the poses, and adjust both |
//! | `audit` | Takes out the views that the data do not support |
//! | `repair` | Registers waiting views against the points |
//! | `intrinsics` | Splits cameras, picks their models, and frees what the data determine |
//! | `world` | Fits the model to GPS and control points, or stands it upright |
//! | `rigs` | Makes rigs rigid |
//! | `mapper` | Runs these in `attempt.rs`, and tries other starts when views are left over |

mod audit;
mod bundle;
mod calibration;
mod constraints;
mod draft;
#[rustfmt::skip]
mod generated;
mod global;
mod group;
mod input;
mod intrinsics;
mod known;
mod links;
mod mapper;
mod options;
mod outcome;
mod plane;
mod points;
mod repair;
pub mod rgbd;
mod rigs;
mod tracks;
mod triangulation;
#[doc(hidden)]
pub mod video;
mod world;

pub use mapper::{MapProgress, MapStage, map, map_from};
pub use options::{MapOptions, Start};
pub use outcome::{
    ControlError, ControlRole, Failure, HeldIntrinsic, Intrinsic, LeftOut, MapWarning, Mapping, Model,
    Reason, World,
};
pub use samesight_geometry::{ViewGraph, ViewPair};

/// The most views that [`map`] takes.
pub const MAX_VIEWS: usize = 50_000;

/// Raised whenever the bits of a model change.
pub const REVISION: u32 = 2;
