//! Keypoints and descriptors.

mod keypoint;

pub use keypoint::Keypoint;
