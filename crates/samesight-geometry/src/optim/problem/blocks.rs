//! The parameters of a problem, and its observations.

use crate::{Camera, MAX_PARAMETERS, Pose};

/// A camera, which any number of views may share.
#[derive(Clone, Debug, PartialEq)]
pub struct CameraBlock {
    /// Its present parameters.
    pub camera: Camera,
    /// For each parameter, whether the solver may change it.
    pub is_free: [bool; MAX_PARAMETERS],
}

impl CameraBlock {
    /// With only the parameters at these indices free.
    pub fn new(camera: Camera, free: impl IntoIterator<Item = usize>) -> Self {
        let mut is_free = [false; MAX_PARAMETERS];
        for index in free.into_iter().filter(|&index| index < MAX_PARAMETERS) {
            is_free[index] = true;
        }
        Self { camera, is_free }
    }
}

/// A view's pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewBlock {
    /// An index into the problem's cameras. It matters only if the view has observations.
    pub camera: usize,
    /// Its present pose.
    pub camera_from_world: Pose,
    /// For each value of a step of [`Pose::perturbed`], whether the solver may take it.
    pub is_free: [bool; 6],
}

impl ViewBlock {
    /// Free to turn and to move.
    pub fn new(camera: usize, camera_from_world: Pose) -> Self {
        Self { camera, camera_from_world, is_free: [true; 6] }
    }
}

/// A view on a rig, whose pose is that of `mount` after that of `frame`. All three are indices into the views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mounted {
    /// Its own pose and `is_free` are ignored.
    pub view: usize,
    /// Its pose is the `rig_from_world` at that moment. It may have observations of its own.
    pub frame: usize,
    /// Its pose is the `camera_from_rig`, which many views share. It comes after `frame`, and has no observations.
    pub mount: usize,
}

/// A point of the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointBlock {
    /// Its present position.
    pub position: [f64; 3],
    /// Whether the solver may move it.
    pub is_free: bool,
}

/// The pixel at which a view shows a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reprojection {
    /// An index into the views.
    pub view: u32,
    /// An index into the points.
    pub point: u32,
    /// As the camera shows it, distortion included.
    pub pixel: [f64; 2],
}
