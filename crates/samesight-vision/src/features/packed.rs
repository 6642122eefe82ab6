//! Keypoints as integers, the same on the host and in the kernels.

use bytemuck::{Pod, Zeroable};

use super::Keypoint;

/// A keypoint in four words, whose bits each algorithm lays out in its own `packed.rs`.
///
/// A *point* is one that a detector has just found. Its head is its inverted score, so that points sort strongest
/// first, and no two are equal. A *feature* is a point that has its angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct PackedKeypoint {
    pub head: u32,
    pub y: u32,
    pub x: u32,
    pub tag: u32,
}

/// Converts between an algorithm's features and [`Keypoint`]s.
pub trait Packing: std::fmt::Debug + Send + Sync {
    /// The features nearest to keypoints that [`check_keypoint`](super::input::check_keypoint) has passed.
    fn pack(&self, keypoints: &[Keypoint]) -> Vec<PackedKeypoint>;

    fn unpack(&self, features: &[PackedKeypoint]) -> Vec<Keypoint>;

    fn laplacian_signs(&self, _features: &[PackedKeypoint]) -> Option<Vec<i8>> {
        None
    }
}

/// Leaves the `limit` strongest points, in order. `gpu/sort.slang` is the twin.
pub(super) fn keep_strongest(points: &mut Vec<PackedKeypoint>, limit: usize) {
    if points.len() > limit {
        points.select_nth_unstable(limit);
        points.truncate(limit);
    }
    points.sort_unstable();
}
