use samesight_geometry::{Camera, CameraModel};

use crate::vector::{UP, Vector3, cross, dot, norm, normalize, sub};

/// A pinhole camera and its pose: x right, y down, z forward, in metres.
///
/// Pixel centres are at integers, and the principal point is the middle of the image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Pixels per row.
    pub width: usize,
    /// Number of rows.
    pub height: usize,
    /// Focal length in pixels.
    pub focal: f64,
    /// The rows of `[R | t]`, where R is a rotation.
    pub camera_from_world: [[f64; 4]; 3],
}

impl Viewpoint {
    /// A camera at `eye` that faces another point, `target`, with a level horizon.
    pub fn look_at(width: usize, height: usize, focal: f64, eye: [f64; 3], target: [f64; 3]) -> Self {
        let forward = normalize(sub(target, eye));
        let level = cross(forward, UP);
        let right = if norm(level) > 1e-9 { normalize(level) } else { [1.0, 0.0, 0.0] };
        let camera_from_world =
            [right, cross(forward, right), forward].map(|axis| [axis[0], axis[1], axis[2], -dot(axis, eye)]);
        Self { width, height, focal, camera_from_world }
    }

    /// Its pinhole.
    pub fn camera(&self) -> Camera {
        Camera::centred(CameraModel::Pinhole, self.width, self.height, Some(self.focal))
    }

    /// `((width - 1) / 2, (height - 1) / 2)`
    pub fn principal_point(&self) -> [f64; 2] {
        [self.width, self.height].map(|side| (side as f64 - 1.0) / 2.0)
    }

    /// The camera's position in the world.
    pub fn centre(&self) -> [f64; 3] {
        self.unproject([0.0, 0.0], 0.0)
    }

    /// The pixel and z-depth of a point in front of the camera. The pixel may lie outside the image.
    pub fn project(&self, world: [f64; 3]) -> Option<([f64; 2], f64)> {
        let [x, y, z] = self.camera_from_world.map(|[a, b, c, shift]| dot([a, b, c], world) + shift);
        let [cx, cy] = self.principal_point();
        (z > 0.0).then(|| ([cx + self.focal * x / z, cy + self.focal * y / z], z))
    }

    /// The world point that lies at z-depth `depth` behind `pixel`.
    pub fn unproject(&self, pixel: [f64; 2], depth: f64) -> [f64; 3] {
        let [cx, cy] = self.principal_point();
        let local = [(pixel[0] - cx) * depth / self.focal, (pixel[1] - cy) * depth / self.focal, depth];
        let shift = self.camera_from_world.map(|row| row[3]);
        std::array::from_fn(|axis| dot(self.camera_from_world.map(|row| row[axis]), sub(local, shift)))
    }

    /// The coefficients of `(x, y, 1)` that give the dot product of `direction` with that pixel's ray, taken
    /// to a z-depth of 1.
    pub(crate) fn along_rays(&self, direction: Vector3) -> Vector3 {
        let [x, y, z] = self.camera_from_world.map(|[a, b, c, _]| dot([a, b, c], direction));
        let [cx, cy] = self.principal_point();
        [x / self.focal, y / self.focal, z - (x * cx + y * cy) / self.focal]
    }
}
