//! What the mapper starts from.

use std::collections::BTreeMap;

use crate::{FrameId, Reconstruction, Rig, RigId, ViewId};

/// Views, the matches between them, and what else is known of them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ViewGraph {
    /// The cameras, and the views with their keypoints. Any poses and points are ignored.
    pub scene: Reconstruction,
    /// The pairs that passed verification, each once, in any order. Watermarks are not among them.
    pub pairs: Vec<ViewPair>,
    /// Where views were taken, as from GPS.
    pub positions: BTreeMap<ViewId, Coordinates>,
    /// Surveyed points, in the same world as the positions.
    pub control_points: Vec<ControlPoint>,
    /// For photos that are stored on their side or upside down, the direction in the image that is up. That of the
    /// others is `[0, -1]`.
    pub up_directions: BTreeMap<ViewId, [f64; 2]>,
    /// The rigs of several cameras.
    pub rigs: BTreeMap<RigId, Rig>,
    /// What those rigs took at each moment.
    pub frames: BTreeMap<FrameId, FrameViews>,
}

impl ViewGraph {
    /// With nothing else known.
    pub fn new(scene: Reconstruction, pairs: Vec<ViewPair>) -> Self {
        Self { scene, pairs, ..Self::default() }
    }
}

/// A place or an offset, in metres along right-handed axes whose third is up: east, north and up for GPS.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    /// Along the first two axes.
    pub horizontal: [f64; 2],
    /// Along the third, if it is known.
    pub height: Option<f64>,
}

impl From<[f64; 3]> for Coordinates {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { horizontal: [x, y], height: Some(z) }
    }
}

/// A surveyed point that is marked in photos.
#[derive(Clone, Debug, PartialEq)]
pub struct ControlPoint {
    /// How messages name it.
    pub name: String,
    /// As surveyed.
    pub position: Coordinates,
    /// Whether it only checks the model, and takes no part in the fit.
    pub is_check_point: bool,
    /// At most one in each view.
    pub marks: Vec<Mark>,
}

/// Where a view shows a control point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The view.
    pub view: ViewId,
    /// With the first pixel's centre at (0, 0).
    pub pixel: [f64; 2],
}

/// A [`Frame`](crate::Frame) whose pose is not known yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameViews {
    /// The rig.
    pub rig: RigId,
    /// What its cameras took, one view each at most.
    pub views: Vec<ViewId>,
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
