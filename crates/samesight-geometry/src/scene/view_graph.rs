//! What the mapper starts from.

use std::collections::BTreeMap;

use crate::{Reconstruction, ViewId};

/// Views, and the matches between them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ViewGraph {
    /// The cameras, and the views with their keypoints. Any poses and points are ignored.
    pub scene: Reconstruction,
    /// The pairs that passed verification, each once, in any order. Watermarks are not among them.
    pub pairs: Vec<ViewPair>,
    /// Where views were taken, in metres along any three perpendicular, right-handed axes. The audit holds the poses
    /// against them.
    pub positions: BTreeMap<ViewId, [f64; 3]>,
}

impl ViewGraph {
    /// With no positions.
    pub fn new(scene: Reconstruction, pairs: Vec<ViewPair>) -> Self {
        Self { scene, pairs, positions: BTreeMap::new() }
    }
}

/// The matches of two views. A match holds a keypoint's index in each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ViewPair {
    /// In either order.
    pub views: [ViewId; 2],
    /// The matches that verification kept.
    pub inliers: Vec<[u32; 2]>,
    /// The others. Verification knew neither the distortion nor the poses, so some turn out to be right.
    pub outliers: Vec<[u32; 2]>,
}
