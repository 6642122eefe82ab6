//! A view's depth, with the camera that it belongs to.

mod fill;
mod normals;

use bytemuck::cast_slice;
use samesight_base::{Error, Result};
use samesight_geometry::linear::times;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{Image, ImageView};

use crate::pinhole::{check_camera, check_size, contains, image_size, ray_of};
pub(crate) use normals::pack_normal;

/// Neighbours whose depths differ by more than this fraction are on two surfaces.
pub(crate) const DEPTH_EDGE: f32 = 0.05;
const MIN_SUPPORTED_PERCENT: f64 = 2.0;

/// The z-depth of each pixel of a posed pinhole camera.
#[derive(Clone, Debug, PartialEq)]
pub struct DepthMap {
    pub(crate) camera: Camera,
    pub(crate) camera_from_world: Pose,
    pub(crate) depth: Image<f32>,
    pub(crate) confidence: Image<u8>,
    /// For each pixel, in 127ths. There are none if the depth did not come with them.
    pub(crate) normals: Vec<[i8; 3]>,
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
        let mut confidence =
            confidence.unwrap_or_else(|| Image::from_fn(camera.width(), camera.height(), |_, _| u8::MAX));
        check_size("depth", depth.view(), camera)?;
        check_size("confidence", confidence.view(), camera)?;
        for (depth, confidence) in depth.pixels_mut().iter_mut().zip(confidence.pixels_mut()) {
            if !(depth.is_normal() && *depth > 0.0) {
                *depth = 0.0;
                *confidence = 0;
            }
        }
        Ok(Self {
            camera: camera.clone(),
            camera_from_world,
            depth,
            confidence,
            normals: Vec::new(),
            at_limits: [0.0; 2],
        })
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

    /// From 0 to 255. At 0 the depth is not supported: it is 0, or filled in from around. PatchMatch's grows with the views that
    /// confirm the pixel, and a cost volume's is the fraction by which its cost is below that of any clearly different depth.
    pub fn confidence(&self) -> ImageView<'_, u8> {
        self.confidence.view()
    }

    /// The fractions of the pixels that lie within a layer of the near and of the far limit. A large one means that the scene
    /// goes on beyond that limit.
    pub fn at_limits(&self) -> [f64; 2] {
        self.at_limits
    }

    /// The depth at a position between pixels. It is interpolated within a surface, and the nearest pixel's at an edge.
    pub fn depth_at(&self, [x, y]: [f64; 2]) -> Option<f64> {
        if !contains(&self.camera, [x, y]) {
            return None;
        }
        let [width, height] = image_size(&self.camera);
        let left = x as usize;
        let top = y as usize;
        let part_x = (x - left as f64).max(0.0);
        let part_y = (y - top as f64).max(0.0);
        let corners = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| {
            self.depth.pixels()[(top + dy).min(height - 1) * width + (left + dx).min(width - 1)]
        });
        let nearest = corners[usize::from(part_x >= 0.5) + 2 * usize::from(part_y >= 0.5)];
        if corners.iter().any(|depth| (depth - nearest).abs() >= DEPTH_EDGE * nearest) {
            return (nearest > 0.0).then_some(f64::from(nearest));
        }
        let [a, b, c, d] = corners.map(|depth| 1.0 / f64::from(depth));
        let upper = a + (b - a) * part_x;
        let lower = c + (d - c) * part_x;
        Some(1.0 / (upper + (lower - upper) * part_y))
    }

    /// Says so in words if hardly any pixel's depth is supported.
    pub fn doubt(&self) -> Option<String> {
        let supported = self.confidence.pixels().iter().filter(|&&confidence| confidence > 0).count();
        let percent = 100.0 * supported as f64 / self.confidence.pixels().len() as f64;
        (percent < MIN_SUPPORTED_PERCENT)
            .then(|| format!("its neighbours support the depth of only {percent:.1}% of its pixels"))
    }

    /// Sets the depth to 0 where the confidence is.
    pub fn supported(mut self) -> Self {
        for (depth, &confidence) in self.depth.pixels_mut().iter_mut().zip(self.confidence.pixels()) {
            *depth = if confidence == 0 { 0.0 } else { *depth };
        }
        self
    }

    /// Clears the pixels where the `mask` is 0.
    pub fn masked(mut self, mask: ImageView<u8>) -> Result<Self> {
        check_size("mask", mask, &self.camera)?;
        let pixels = self.depth.pixels_mut().iter_mut().zip(self.confidence.pixels_mut());
        for ((depth, confidence), _) in pixels.zip(mask.rows().flatten()).filter(|(_, shown)| **shown == 0) {
            *depth = 0.0;
            *confidence = 0;
        }
        Ok(self)
    }

    /// For a work file: the depths, the confidences and any normals. Only the same [`REVISION`](crate::REVISION) reads it.
    pub fn to_bytes(&self) -> Vec<u8> {
        [cast_slice(self.depth.pixels()), self.confidence.pixels(), cast_slice(&self.normals)].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave for a view with this camera and pose.
    pub fn from_bytes(camera: &Camera, camera_from_world: Pose, bytes: &[u8]) -> Result<Self> {
        let [width, height] = image_size(camera);
        let count = width * height;
        if bytes.len() != 5 * count && bytes.len() != 8 * count {
            return Err(Error::InvalidInput(format!("the bytes are not a depth map of {width}x{height}")));
        }
        let depth = Image::new(width, height, bytemuck::pod_collect_to_vec(&bytes[..4 * count]))?;
        let confidence = Image::new(width, height, bytes[4 * count..5 * count].to_vec())?;
        let normals = cast_slice(&bytes[5 * count..]).to_vec();
        Ok(Self { normals, ..Self::new(camera, camera_from_world, depth, Some(confidence))? })
    }

    /// The point of the camera's frame that lies at `depth` behind a pixel.
    pub(crate) fn point(&self, pixel: [f64; 2], depth: f64) -> [f64; 3] {
        times(ray_of(&self.camera, pixel), depth)
    }
}
