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
pub use homography::Homography;
pub use p3p::{p3p, solve_p3p};
pub use parallax::Parallax;
