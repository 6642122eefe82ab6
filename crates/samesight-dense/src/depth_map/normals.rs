//! The direction of a map's surface at each pixel.

use samesight_geometry::linear::{Vector3, norm};

use super::DepthMap;

/// Without planes, a normal comes from the pixels this far to each side.
const RADIUS: usize = 3;
/// In inverse depth for each pixel, as a fraction. Two sides whose slopes differ by more are not one surface.
const MAX_BEND: f64 = 0.005;

/// A direction of any length, in 127ths of a unit.
pub fn pack_normal(direction: Vector3) -> [i8; 3] {
    let scale = 127.0 / norm(direction);
    // The cast rounds towards zero, so the sum is kept positive.
    direction.map(|part| ((part * scale + 128.5) as i32 - 128).clamp(-127, 127) as i8)
}

impl DepthMap {
    /// The unit normal of a pixel that has a depth, in the camera's frame and facing the camera.
    pub fn normal(&self, [x, y]: [usize; 2]) -> Option<[f32; 3]> {
        let depth = self.known_depth([x, y])?;
        let direction = match self.normals.get(y * self.camera.width() + x) {
            Some(packed) if *packed != [0; 3] => packed.map(f64::from),
            _ => self.direction_from_depths([x, y], depth),
        };
        let scale = 1.0 / norm(direction);
        Some(direction.map(|part| (part * scale) as f32))
    }

    fn known_depth(&self, [x, y]: [usize; 2]) -> Option<f64> {
        let width = self.camera.width();
        let depth =
            if x < width && y < self.camera.height() { self.depth.pixels()[y * width + x] } else { 0.0 };
        (depth > 0.0).then_some(f64::from(depth))
    }

    /// On each axis it takes the side where the depth changes less, unless both agree.
    fn direction_from_depths(&self, [x, y]: [usize; 2], depth: f64) -> Vector3 {
        let slope = |before: [usize; 2], after: [usize; 2]| {
            let rise = |pixel| self.known_depth(pixel).map(|other| (depth / other - 1.0) / RADIUS as f64);
            match [rise(before).map(|rise| -rise), rise(after)] {
                [Some(a), Some(b)] if (a - b).abs() < MAX_BEND => (a + b) / 2.0,
                sides => {
                    sides.into_iter().flatten().min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
                }
            }
        };
        let across = slope([x.wrapping_sub(RADIUS), y], [x + RADIUS, y]);
        let down = slope([x, y.wrapping_sub(RADIUS)], [x, y + RADIUS]);
        // A plane's inverse depth is linear in the ray, and the factors are its normal.
        let [fx, fy, cx, cy] = self.camera.intrinsics();
        [-across * fx, -down * fy, across * (x as f64 - cx) + down * (y as f64 - cy) - 1.0]
    }
}
