//! A camera at a pose.

use super::intrinsics::Camera;
use super::lens::Lens;
use crate::Pose;
use crate::linear::{Vector3, apply, transpose};

/// A posed view, prepared for many projections.
#[derive(Clone)]
pub struct PosedLens {
    pub lens: Lens,
    pub camera_from_world: Pose,
    pub centre: Vector3,
}

impl PosedLens {
    pub fn new(camera: &Camera, camera_from_world: Pose) -> Self {
        Self { lens: Lens::new(camera), camera_from_world, centre: camera_from_world.centre() }
    }

    #[inline]
    pub fn ray(&self, pixel: [f64; 2]) -> Option<Ray<'_>> {
        let local = self.lens.as_radial().map_or_else(|| self.lens.ray(pixel), |lens| lens.ray(pixel))?;
        let direction = apply(&transpose(&self.camera_from_world.rotation), local);
        Some(Ray { view: self, direction, pixel })
    }

    #[inline]
    pub fn project(&self, position: Vector3) -> Option<[f64; 2]> {
        self.lens.project_point(self.camera_from_world.apply(position))
    }

    /// The squared reprojection error, which is infinite for a point that the view cannot see.
    #[inline]
    pub fn squared_error(&self, position: Vector3, pixel: [f64; 2]) -> f64 {
        self.lens.squared_error(self.camera_from_world.apply(position), pixel)
    }
}

/// An observation as a line in the world.
#[derive(Clone, Copy)]
pub struct Ray<'a> {
    pub view: &'a PosedLens,
    /// A unit vector.
    pub direction: Vector3,
    pub pixel: [f64; 2],
}
