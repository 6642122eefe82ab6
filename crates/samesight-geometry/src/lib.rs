//! Cameras, poses and multi-view geometry. The same input and seed give the same bits on every machine.
//!
//! - [`verify`] decides whether two views show the same scene. [`estimate_homography`], [`estimate_fundamental`] and
//!   [`estimate_essential`] each fit one model, and [`pose_from_essential`] and [`pose_from_homography`] give its motion.
//! - [`estimate_pose`] places a camera among known points, and [`triangulate`] a point among known cameras.
//! - [`fit_similarity`] and [`estimate_similarity`] align two sets of points.
//! - [`optim`] has bundle adjustment, and [`ransac`] the search for a model of your own.
//!
//! Input that determines no model gets a [`NoModel`] with the reason.

mod absolute_pose;
mod accelerator;
mod camera;
mod correspondence;
mod estimate;
#[rustfmt::skip]
mod generated;
pub mod graph;
#[doc(hidden)]
pub mod linear;
mod no_model;
pub mod optim;
mod options;
mod polynomial;
mod pose;
pub mod ransac;
mod relative_pose;
mod scene;
mod simd;
mod similarity;
mod solvers;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod tracks;
#[doc(hidden)]
pub mod triangulation;
mod two_view;
mod verify;
mod watermark;

pub use absolute_pose::{PoseEstimate, estimate_pose, estimate_pose_and_focal_length};
pub use accelerator::{Accelerator, Offload};
#[doc(hidden)]
pub use camera::lens;
pub use camera::{Camera, CameraModel, MAX_PARAMETERS, Projection};
pub use correspondence::Correspondence;
pub use estimate::{Estimate, estimate_essential, estimate_fundamental, estimate_homography};
pub use linear::Matrix3;
pub use no_model::NoModel;
pub use options::RansacOptions;
pub use pose::Pose;
pub use relative_pose::{
    HomographyPose, PlaneMotion, RelativePose, pose_from_essential, pose_from_homography,
};
pub use scene::{
    CameraId, ControlPoint, Coordinates, Frame, FrameId, FrameViews, ImuMeasurement, Mark, Observation,
    Point3, PointId, Reconstruction, Rig, RigId, Sensor, View, ViewGraph, ViewId, ViewPair,
};
pub use similarity::{Similarity, SimilarityEstimate, estimate_similarity, fit_similarity};
pub use solvers::{PlanePose, homography_from_four_points, p3p, poses_from_essential, poses_from_homography};
pub use triangulation::{PosedPixel, Triangulation, TriangulationOptions, triangulate};
pub use two_view::{PairKind, TwoViewGeometry, fundamental_from_essential};
pub use verify::verify;

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 2;
