//! Minimal solvers, the families of matrices that RANSAC searches, and their decompositions.

mod decompose;
mod essential;
mod five_point;
mod four_points;
mod fundamental;
mod homography;
mod null_space;
mod p3p;
mod parallax;

pub use decompose::{PlanePose, poses_from_essential, poses_from_homography};
pub use essential::Essential;
pub use four_points::homography_from_four_points;
pub use fundamental::Fundamental;
pub use homography::{Homography, with_last_entry_one};
pub use p3p::{p3p, solve_p3p};
pub use parallax::Parallax;

use super::Matrix3;
use super::linear::{IDENTITY, outer, reject};

/// Nine matrices that span all that is orthogonal to `normals`, themselves orthonormal.
fn orthogonal_to(normals: &[Matrix3]) -> [Matrix3; 9] {
    let axis = |i: usize| outer(IDENTITY[i / 3], IDENTITY[i % 3]);
    std::array::from_fn(|i| normals.iter().fold(axis(i), |rest, normal| reject(&rest, normal)))
}
