//! Structure from motion: from matched keypoints to cameras, poses and points.
//!
//! [`map`] is the whole mapper. Its result depends on the names, keypoints and matches alone, not on ids, order,
//! threads or the processor.

mod mapper;
mod outcome;
mod view_graph;

pub use mapper::{MapOptions, MapProgress, MapStage, map};
pub use outcome::{Failure, HeldIntrinsic, Intrinsic, LeftOut, MapError, MapWarning, Mapping, Model, Reason};
pub use view_graph::{ViewGraph, ViewPair};

/// Raised whenever the bits of a model change.
pub const REVISION: u32 = 1;
