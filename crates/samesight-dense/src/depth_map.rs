//! A view's depth, with the camera that it belongs to.

use crate::frame::check_camera;
use crate::sampling::size_of_camera;
use samesight_base::{Error, Result};
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{Image, ImageView};

/// Neighbours whose depths differ by more than this share are on two surfaces.
pub(crate) const DEPTH_EDGE: f32 = 0.05;

/// The z-depth of each pixel of a posed pinhole camera.
#[derive(Clone, Debug, PartialEq)]
pub struct DepthMap {
    pub(crate) camera: Camera,
    pub(crate) camera_from_world: Pose,
    pub(crate) depth: Image<f32>,
    pub(crate) confidence: Image<u8>,
    pub(crate) at_limits: [f64; 2],
}

impl DepthMap {
    /// A map from elsewhere, such as a depth sensor. A depth that is not positive and finite is unknown. Without a
    /// `confidence`, it is full.
    pub fn new(
        camera: &Camera,
        camera_from_world: Pose,
        mut depth: Image<f32>,
        confidence: Option<Image<u8>>,
    ) -> Result<Self> {
        check_camera(camera)?;
        let [width, height] = size_of_camera(camera);
        let mut confidence = confidence.unwrap_or_else(|| Image::from_fn(width, height, |_, _| u8::MAX));
        for (what, [across, down]) in [
            ("depth", [depth.width(), depth.height()]),
            ("confidence", [confidence.width(), confidence.height()]),
        ] {
            if [across, down] != [width, height] {
                return Err(Error::InvalidInput(format!(
                    "the {what} is {across}x{down}, but its camera is {width}x{height}"
                )));
            }
        }
        for (depth, confidence) in depth.pixels_mut().iter_mut().zip(confidence.pixels_mut()) {
            if !(depth.is_normal() && *depth > 0.0) {
                *depth = 0.0;
                *confidence = 0;
            }
        }
        Ok(Self { camera: camera.clone(), camera_from_world, depth, confidence, at_limits: [0.0; 2] })
    }

    /// Its camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its pose.
    pub fn camera_from_world(&self) -> Pose {
        self.camera_from_world
    }

    /// In the units of the poses, or 0 where it is unknown or infinite.
    pub fn depth(&self) -> ImageView<'_, f32> {
        self.depth.view()
    }

    /// From 0 to 255: the share by which the pixel's cost is below that of any clearly different depth. At 0, the depth is
    /// filled in from the neighbours.
    pub fn confidence(&self) -> ImageView<'_, u8> {
        self.confidence.view()
    }

    /// The shares of the pixels that lie within a layer of the near and of the far limit. A large one means that the scene
    /// goes on beyond that limit.
    pub fn at_limits(&self) -> [f64; 2] {
        self.at_limits
    }

    /// The depth at a place between pixels. It is interpolated within a surface, and the nearest pixel's at an edge.
    pub fn depth_at(&self, [x, y]: [f64; 2]) -> Option<f64> {
        let width = self.depth.width();
        let height = self.depth.height();
        if !(x >= -0.5 && y >= -0.5 && x < width as f64 - 0.5 && y < height as f64 - 0.5) {
            return None;
        }
        let left = x as usize;
        let top = y as usize;
        let across = (x - left as f64).max(0.0);
        let down = (y - top as f64).max(0.0);
        let corners = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| {
            self.depth.pixels()[(top + dy).min(height - 1) * width + (left + dx).min(width - 1)]
        });
        let nearest = corners[usize::from(across >= 0.5) + 2 * usize::from(down >= 0.5)];
        if corners.iter().any(|depth| (depth - nearest).abs() >= DEPTH_EDGE * nearest) {
            return (nearest > 0.0).then_some(f64::from(nearest));
        }
        let [a, b, c, d] = corners.map(|depth| 1.0 / f64::from(depth));
        let upper = a + (b - a) * across;
        let lower = c + (d - c) * across;
        Some(1.0 / (upper + (lower - upper) * down))
    }

    /// The point of the camera's frame that lies at `depth` behind a pixel.
    pub(crate) fn point(&self, [x, y]: [f64; 2], depth: f64) -> [f64; 3] {
        let [fx, fy, cx, cy] = self.camera.intrinsics();
        [(x - cx) / fx * depth, (y - cy) / fy * depth, depth]
    }

    /// The confident points in the world, on a grid of about `columns` across the longer side.
    pub(crate) fn grid(&self, columns: usize) -> Vec<[f64; 3]> {
        let [width, height] = size_of_camera(&self.camera);
        let world_from_camera = self.camera_from_world.inverse();
        let step = width.max(height).div_ceil(columns);
        let pixels = (step / 2..height)
            .step_by(step)
            .flat_map(|y| (step / 2..width).step_by(step).map(move |x| (x, y)));
        let point = |(x, y): (usize, usize)| {
            let depth = f64::from(self.depth.pixels()[y * width + x]);
            let is_known = depth > 0.0 && self.confidence.pixels()[y * width + x] > 0;
            is_known.then(|| world_from_camera.apply(self.point([x as f64, y as f64], depth)))
        };
        pixels.filter_map(point).collect()
    }
}

/// The pixel of a pinhole camera that shows a point of its frame, if one does.
pub(crate) fn pixel_of(camera: &Camera, [x, y, z]: [f64; 3]) -> Option<[f64; 2]> {
    let [fx, fy, cx, cy] = camera.intrinsics();
    let pixel = [fx * x / z + cx, fy * y / z + cy];
    let is_within = |at: f64, side: usize| at >= -0.5 && at < side as f64 - 0.5;
    (z > 0.0 && is_within(pixel[0], camera.width()) && is_within(pixel[1], camera.height())).then_some(pixel)
}

/// The value below which `share` of them lie.
pub(crate) fn quantile(values: &mut [f64], share: f64) -> Option<f64> {
    let rank = (share * values.len().checked_sub(1)? as f64 + 0.5) as usize;
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}
