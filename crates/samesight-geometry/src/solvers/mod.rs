//! The families of matrices that RANSAC searches: minimal solvers and tangent spaces.

mod essential;
mod five_point;
mod fundamental;
mod homography;
mod null_space;
mod parallax;

pub use essential::Essential;
pub use fundamental::Fundamental;
pub use homography::Homography;
pub use parallax::Parallax;

use super::Matrix3;
use super::linear::{IDENTITY, outer, reject};

/// Nine matrices that span all that is orthogonal to `normals`, themselves orthonormal.
fn orthogonal_to(normals: &[Matrix3]) -> [Matrix3; 9] {
    let axis = |i: usize| outer(IDENTITY[i / 3], IDENTITY[i % 3]);
    std::array::from_fn(|i| normals.iter().fold(axis(i), |rest, normal| reject(&rest, normal)))
}
