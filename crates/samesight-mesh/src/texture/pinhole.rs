//! A posed pinhole camera as one matrix.

use samesight_geometry::linear::dot;
use samesight_geometry::{Camera, Pose};

#[derive(Clone, Copy, Debug)]
pub(super) struct Pinhole {
    /// Takes a point of the world to its pixel's x and y, each times its depth, and to that depth.
    pub rows: [[f64; 4]; 3],
    pub centre: [f64; 3],
    pub focal: f64,
    pub width: usize,
    pub height: usize,
}

impl Pinhole {
    pub fn new(camera: &Camera, camera_from_world: Pose) -> Self {
        let [fx, fy, cx, cy] = camera.intrinsics();
        let [x, y, z] = camera_from_world.rows();
        Self {
            rows: [
                std::array::from_fn(|i| fx * x[i] + cx * z[i]),
                std::array::from_fn(|i| fy * y[i] + cy * z[i]),
                z,
            ],
            centre: camera_from_world.centre(),
            focal: camera.focal_length(),
            width: camera.width(),
            height: camera.height(),
        }
    }

    /// A point's homogeneous pixel, whose last part is its depth.
    #[inline]
    pub fn project(&self, point: [f64; 3]) -> [f32; 3] {
        self.rows.map(|[a, b, c, shift]| (dot([a, b, c], point) + shift) as f32)
    }

    /// The pixel of a point in front of the camera.
    #[inline]
    pub fn pixel(&self, point: [f64; 3]) -> [f32; 2] {
        let [x, y, depth] = self.project(point);
        [x / depth, y / depth]
    }
}

/// The least and the greatest x and y.
#[inline]
pub(super) fn bounds(points: impl IntoIterator<Item = [f32; 2]>) -> [[f32; 2]; 2] {
    let mut least = [f32::INFINITY; 2];
    let mut greatest = [f32::NEG_INFINITY; 2];
    for point in points {
        for axis in 0..2 {
            least[axis] = if point[axis] < least[axis] { point[axis] } else { least[axis] };
            greatest[axis] = if point[axis] > greatest[axis] { point[axis] } else { greatest[axis] };
        }
    }
    [least, greatest]
}

/// Twice the area of a triangle of pixels. It is negative for a face that is seen from outside, since y runs down.
#[inline]
pub(super) fn signed_area([a, b, c]: [[f32; 2]; 3]) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// The sum of a triangle's three `values`, each times its weight.
#[inline]
pub(super) fn blend(values: &[[f32; 3]; 3], [a, b, c]: [f32; 3]) -> [f32; 3] {
    std::array::from_fn(|part| a * values[0][part] + b * values[1][part] + c * values[2][part])
}
