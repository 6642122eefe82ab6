//! The mesh's inverse depth as a view sees it.

use super::pinhole::{Pinhole, bounds, signed_area};

/// The photo's size is divided by a whole number to be within this.
const MAX_SIDE: usize = 1024;
/// A pixel is at an outline if the surface breaks within this many pixels of the buffer.
const OUTLINE_RADIUS: usize = 2;
/// A break is a second difference of more than this fraction of the inverse depth. On a plane it is 0.
const OUTLINE_STEP: f32 = 0.03;
/// In barycentric coordinates. Rounding must leave no crack between triangles.
const OVERLAP: f32 = 1e-4;

pub(super) struct Surroundings {
    /// Of the nearest surface, or 0.
    pub inverse_depth: f32,
    pub is_at_outline: bool,
    /// The outline is that of something nearer.
    pub is_beside_occluder: bool,
}

pub(super) struct DepthBuffer {
    /// 0 where there is no surface.
    inverse_depths: Vec<f32>,
    width: usize,
    height: usize,
    /// Its pixels along one of the photo's.
    pub scale: f32,
}

impl DepthBuffer {
    pub fn new(camera: &Pinhole) -> Self {
        let reduction = camera.width.max(camera.height).div_ceil(MAX_SIDE);
        let width = camera.width.div_ceil(reduction);
        let height = camera.height.div_ceil(reduction);
        Self { inverse_depths: vec![0.0; width * height], width, height, scale: 1.0 / reduction as f32 }
    }

    /// Draws a triangle of homogeneous pixels of the photo, from either side. Triangles are small, so one that reaches behind
    /// the camera is left out.
    pub fn draw(&mut self, corners: [[f32; 3]; 3]) {
        if !corners.iter().all(|corner| corner[2] > 0.0) {
            return;
        }
        let inverse = corners.map(|corner| 1.0 / corner[2]);
        let [a, b, c] =
            [0, 1, 2].map(|i| [0, 1].map(|axis| (corners[i][axis] * inverse[i] + 0.5) * self.scale - 0.5));
        let [least, greatest] = bounds([a, b, c]);
        // Casts round down, and stop at 0.
        let [left, top] = least.map(|start| (start + (1.0 - OVERLAP)) as usize);
        let right = ((greatest[0] + 1.0) as usize).min(self.width);
        let bottom = ((greatest[1] + 1.0) as usize).min(self.height);
        if left >= right {
            return;
        }
        let per_area = 1.0 / signed_area([a, b, c]);
        for y in top..bottom {
            for (x, nearest) in (left as i32..).zip(&mut self.inverse_depths[y * self.width..][left..right]) {
                let pixel = [x as f32, y as f32];
                let second = signed_area([a, pixel, c]) * per_area;
                let third = signed_area([a, b, pixel]) * per_area;
                let first = 1.0 - second - third;
                let here = first * inverse[0] + second * inverse[1] + third * inverse[2];
                let is_inside = (first >= -OVERLAP) & (second >= -OVERLAP) & (third >= -OVERLAP);
                *nearest = if is_inside & (here > *nearest) { here } else { *nearest };
            }
        }
    }

    /// What lies at and around a pixel of the photo.
    #[inline]
    pub fn at(&self, pixel: [f32; 2]) -> Surroundings {
        let [x, y] = pixel.map(|part| ((part + 0.5) * self.scale) as u32 as usize);
        let x = x.min(self.width - 1);
        let y = y.min(self.height - 1);
        let index = y * self.width + x;
        let here = self.inverse_depths[index];
        let steps = [
            OUTLINE_RADIUS.min(x).min(self.width - 1 - x),
            OUTLINE_RADIUS.min(y).min(self.height - 1 - y) * self.width,
        ];
        let [across, down] = steps
            .map(|step| self.inverse_depths[index - step] + self.inverse_depths[index + step] - 2.0 * here);
        let limit = OUTLINE_STEP * here;
        Surroundings {
            inverse_depth: here,
            is_at_outline: (across.abs() >= limit) | (down.abs() >= limit),
            is_beside_occluder: (here > 0.0) & ((across > limit) | (down > limit)),
        }
    }
}
