//! Cameras and two-view geometry.
//!
//! [`verify`] decides whether two views show the same scene, and [`estimate_homography`],
//! [`estimate_fundamental`] and [`estimate_essential`] each fit one model. The same input and seed give the
//! same bits on every machine.

mod camera;
mod correspondence;
mod estimate;
pub mod graph;
#[doc(hidden)]
pub mod linear;
mod no_model;
pub mod optim;
mod options;
mod polynomial;
mod pose;
mod ransac;
mod scene;
mod solvers;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod triangulation;
mod two_view;
mod verify;
mod watermark;

#[doc(hidden)]
pub use camera::lens;
pub use camera::{Camera, CameraModel, MAX_PARAMETERS, Projection};
pub use correspondence::Correspondence;
pub use estimate::{Estimate, estimate_essential, estimate_fundamental, estimate_homography};
pub use no_model::NoModel;
pub use options::RansacOptions;
pub use pose::Pose;
pub use scene::{
    CameraId, Frame, FrameId, ImuMeasurement, Observation, Point3, PointId, Reconstruction, Rig, RigId,
    Sensor, View, ViewId,
};
pub use triangulation::{PosedPixel, Triangulation, TriangulationOptions, triangulate};
pub use two_view::{PairKind, TwoViewGeometry};
pub use verify::verify;

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;

/// A 3x3 matrix, row by row.
pub type Matrix3 = [[f64; 3]; 3];
