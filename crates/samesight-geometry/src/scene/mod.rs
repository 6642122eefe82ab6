//! A sparse model of a scene: cameras, views and points, and any rigs and frames.

mod reconstruction;
mod rigs;
mod view_graph;

use std::sync::Arc;

pub use reconstruction::Reconstruction;
pub use rigs::{Frame, FrameId, ImuMeasurement, Rig, RigId, Sensor};
pub use view_graph::{ControlPoint, Coordinates, FrameViews, Mark, ViewGraph, ViewPair};

use crate::Pose;

/// A camera's number in a model or a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CameraId(pub u32);

/// A view's number in a model, which is that of its image in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ViewId(pub u32);

/// A point's number in a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PointId(pub u64);

/// One image of the scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// Its path under the folder of images.
    pub name: String,
    /// The camera that took it.
    pub camera: CameraId,
    /// When it was taken, in seconds.
    pub time: Option<f64>,
    /// In pixels, with the first pixel's centre at (0, 0). Models made from one database share them.
    pub keypoints: Arc<[[f64; 2]]>,
    /// Its pose, once it is registered.
    pub camera_from_world: Option<Pose>,
}

impl View {
    /// A view that is not registered yet.
    pub fn new(name: impl Into<String>, camera: CameraId, keypoints: impl Into<Arc<[[f64; 2]]>>) -> Self {
        Self { name: name.into(), camera, time: None, keypoints: keypoints.into(), camera_from_world: None }
    }

    /// The same view, registered.
    #[must_use]
    pub fn with_pose(self, camera_from_world: Pose) -> Self {
        Self { camera_from_world: Some(camera_from_world), ..self }
    }
}

/// A keypoint that shows a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Observation {
    /// The view that has the keypoint.
    pub view: ViewId,
    /// An index into that view's keypoints.
    pub keypoint: u32,
}

/// A point of the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Point3 {
    /// In the world.
    pub position: [f64; 3],
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The keypoints that show it.
    pub track: Vec<Observation>,
}
