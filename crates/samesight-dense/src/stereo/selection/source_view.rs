//! How much another view tells about the depth of a reference view's points.

use samesight_geometry::linear::{Vector3, add, apply, cross, dot, norm, quantile, times};
use samesight_geometry::{Camera, Pose};

use crate::pinhole::pixel_of;
use crate::stereo::options::Method;

/// In degrees: the angle between two rays is best from the first to the second. A wider one changes a window's look.
const MIN_GOOD_ANGLE: f64 = 5.0;
const MAX_GOOD_ANGLE: f64 = 12.0;

/// In degrees: beyond a good angle, a score falls off over this. A slanted window keeps more of its look.
fn angle_tolerance(method: Method) -> f64 {
    match method {
        Method::PatchMatch => 24.0,
        Method::Dtam => 14.0,
    }
}

/// A point of the reference view, which may be infinitely far.
#[derive(Clone, Copy)]
pub struct RayPoint {
    /// At a depth of one.
    pub ray: Vector3,
    pub inverse_depth: f64,
}

impl RayPoint {
    pub fn new([x, y, z]: Vector3) -> Self {
        Self { ray: [x / z, y / z, 1.0], inverse_depth: 1.0 / z }
    }
}

/// Another camera, and the way to it from the reference.
#[derive(Clone, Copy)]
pub struct SourceView<'a> {
    pub camera: &'a Camera,
    pub from_reference: Pose,
}

impl SourceView<'_> {
    /// The point in this view's frame, divided by its depth in the reference.
    fn direction(&self, point: &RayPoint) -> Vector3 {
        let Pose { rotation, translation } = &self.from_reference;
        add(apply(rotation, point.ray), times(*translation, point.inverse_depth))
    }

    /// From 0 to 1: the fraction of the points that it sees, each weighed by the angle and the change of scale.
    pub fn score(&self, reference: &Camera, points: &[RayPoint], method: Method) -> f64 {
        let score = |point: &RayPoint| {
            let direction = self.direction(point);
            pixel_of(self.camera, direction)?;
            let rotated = apply(&self.from_reference.rotation, point.ray);
            let angle = libm::atan2(norm(cross(direction, rotated)), dot(direction, rotated)).to_degrees();
            let excess = (angle - MAX_GOOD_ANGLE).max(0.0) / angle_tolerance(method);
            let zoom = self.camera.intrinsics()[0] / (reference.intrinsics()[0] * direction[2]);
            Some((angle / MIN_GOOD_ANGLE).min(1.0) * libm::exp(-excess * excess) * zoom.min(1.0 / zoom))
        };
        points.iter().filter_map(score).sum::<f64>() / points.len().max(1) as f64
    }

    /// The parallax of a typical point per unit of inverse depth, in pixels.
    pub fn parallax_rate(&self, points: &[RayPoint]) -> Option<f64> {
        let rate = |point: &RayPoint| {
            let direction @ [x, y, z] = self.direction(point);
            pixel_of(self.camera, direction)?;
            let [tx, ty, tz] = self.from_reference.translation;
            Some(self.camera.intrinsics()[0] * libm::hypot(tx - x / z * tz, ty - y / z * tz) / z)
        };
        quantile(points.iter().filter_map(rate), 0.5)
    }
}
