//! Cameras and two-view geometry.

mod camera;
mod two_view;

pub use camera::{Camera, CameraModel};
pub use two_view::{PairKind, TwoViewGeometry};

/// A 3x3 matrix, row by row.
pub type Matrix3 = [[f64; 3]; 3];
