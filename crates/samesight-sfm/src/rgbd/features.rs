//! A view's features as points in space.

use samesight_base::Result;
use samesight_geometry::linear::{IDENTITY, Vector3, add_scaled, dot, outer, times};
use samesight_geometry::optim::{Loss, NormalEquations};
use samesight_geometry::{Camera, Matrix3, Pose};
use samesight_vision::features::{Descriptors, Features, Keypoint, SiftKind};
use samesight_vision::image::Image;

use super::dense::Pyramid;
use super::frame::Frame;

/// A feature's depth comes from a plane through the pixels within this many of it, of which over half must have depth.
const RADIUS: usize = 2;
const MIN_PIXELS: f64 = 13.0;

/// A feature in its camera's frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub pixel: [f32; 2],
    pub position: Vector3,
    /// At right angles to the ray, in square metres.
    lateral_variance: f64,
}

impl Point {
    /// The error of a sensor that triangulates lies along the ray, and grows with the square of the depth.
    pub fn covariance(&self) -> Matrix3 {
        let z = self.position[2];
        let ray = times(self.position, (0.003 + 0.002 * z * z) / z);
        add_scaled(&outer(ray, ray), self.lateral_variance, &IDENTITY)
    }
}

/// A frame with its features, in host memory and fit for any device. Of 640x480 pixels, it takes about 1.8 MB.
#[derive(Debug)]
pub struct RgbdFeatures {
    camera: Camera,
    pub(super) points: Vec<Point>,
    pub(super) descriptors: Descriptors<SiftKind>,
    pub(super) pyramid: Pyramid,
}

/// A view whose pose is known.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    /// The view.
    pub view: &'a RgbdFeatures,
    /// Its pose.
    pub world_from_camera: Pose,
}

impl RgbdFeatures {
    /// Keeps those of the frame's `features` that have depth.
    pub fn new(frame: Frame, features: &Features<SiftKind>) -> Result<Self> {
        let Frame { camera, inverse_depth, pyramid, .. } = frame;
        let mut points = Vec::new();
        let mut rows = Vec::new();
        for (keypoint, row) in features.keypoints().iter().zip(features.descriptors().iter()) {
            if let Some(point) = unproject(keypoint, &inverse_depth, camera.intrinsics()) {
                points.push(point);
                rows.extend_from_slice(row);
            }
        }
        rows.shrink_to_fit();
        Ok(Self {
            camera,
            points,
            descriptors: Descriptors::new(features.descriptors().kind(), rows)?,
            pyramid,
        })
    }

    /// Its pinhole camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The number of its features that have depth.
    pub fn feature_count(&self) -> usize {
        self.points.len()
    }

    /// Its coloured points in the camera's frame, at the resolution of the dense refinement, without those on
    /// depth edges.
    pub fn cloud(&self) -> impl Iterator<Item = ([f64; 3], [u8; 3])> {
        self.pyramid.cloud()
    }

    /// The unit normal of each point of [`cloud`](Self::cloud), facing the camera.
    pub fn normals(&self) -> impl Iterator<Item = [f64; 3]> {
        self.pyramid.normals()
    }
}

/// A plane is linear in inverse depth. Where none fits, the feature lies on a depth edge and has no one position.
pub(super) fn unproject(
    keypoint: &Keypoint,
    inverse_depth: &Image<f32>,
    [fx, fy, cx, cy]: [f64; 4],
) -> Option<Point> {
    let x = f64::from(keypoint.x);
    let y = f64::from(keypoint.y);
    let around = |at: f64, side: usize| {
        let nearest = (at + 0.5) as usize;
        nearest.saturating_sub(RADIUS)..side.min(nearest.saturating_add(RADIUS + 1))
    };
    let samples = around(y, inverse_depth.height()).flat_map(|row| {
        let values = inverse_depth.view().row(row);
        let known = around(x, values.len()).filter(|&column| values[column] > 0.0);
        known.map(move |column| ([1.0, column as f64 - x, row as f64 - y], f64::from(values[column])))
    });
    let mut equations = NormalEquations::empty(Loss::Squared);
    for (terms, value) in samples.clone() {
        equations.add([-value], [terms]);
    }
    let plane @ [centre, slope_x, slope_y] =
        equations.step(0.0).filter(|_| equations.hessian()[0][0] >= MIN_PIXELS)?;
    let fits =
        samples.into_iter().all(|(terms, value)| (dot(plane, terms) - value).abs() < 0.005 + 0.01 * centre);
    // A small step looks like a surface that is seen almost edge on.
    let faces = (slope_x * fx).abs().max((slope_y * fy).abs()) < 6.0 * centre;
    let z = 1.0 / centre;
    let deviation = (0.6 + 0.04 * f64::from(keypoint.size)) * z / fx;
    let position = [(x - cx) / fx * z, (y - cy) / fy * z, z];
    (fits && faces).then_some(Point {
        pixel: [keypoint.x, keypoint.y],
        position,
        lateral_variance: deviation * deviation,
    })
}
