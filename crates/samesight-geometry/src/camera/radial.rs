//! The four models with at most two radial coefficients. Most cameras have one of them, so they take a short path, and
//! they are the ones that a device has.

use super::ideal::MIN_DEPTH;
use crate::generated::triangulation::NEWTON_STEPS;

/// In focal lengths. One more step follows, which squares it.
const NEWTON_TOLERANCE: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RadialLens {
    pub focal: [f64; 2],
    pub principal_point: [f64; 2],
    /// `k1` and `k2`.
    pub coefficients: [f64; 2],
}

/// What a projection computes on the way to a pixel.
pub(crate) struct RadialPoint {
    inverse_depth: f64,
    pub normalised: [f64; 2],
    pub r2: f64,
    factor: f64,
    pub distorted: [f64; 2],
    pub pixel: [f64; 2],
}

impl RadialLens {
    #[inline(always)]
    pub fn project(&self, point: [f64; 3]) -> Option<RadialPoint> {
        let [k1, k2] = self.coefficients;
        let inverse_depth = 1.0 / point[2];
        let x = point[0] * inverse_depth;
        let y = point[1] * inverse_depth;
        let r2 = x * x + y * y;
        let factor = 1.0 + r2 * (k1 + r2 * k2);
        let distorted = [x * factor, y * factor];
        let [cx, cy] = self.principal_point;
        let pixel = [distorted[0] * self.focal[0] + cx, distorted[1] * self.focal[1] + cy];
        (point[2] >= MIN_DEPTH).then_some(RadialPoint {
            inverse_depth,
            normalised: [x, y],
            r2,
            factor,
            distorted,
            pixel,
        })
    }

    /// The pixel's derivatives by the point in the camera's frame.
    #[inline(always)]
    pub fn by_point(&self, point: &RadialPoint) -> [[f64; 3]; 2] {
        let &RadialPoint { inverse_depth, normalised: [x, y], r2, factor, .. } = point;
        let [k1, k2] = self.coefficients;
        let slope = 2.0 * (k1 + 2.0 * k2 * r2);
        let radial = factor + slope * r2;
        let scale_x = self.focal[0] * inverse_depth;
        let scale_y = self.focal[1] * inverse_depth;
        [
            [scale_x * (factor + slope * x * x), scale_x * slope * x * y, -scale_x * radial * x],
            [scale_y * slope * x * y, scale_y * (factor + slope * y * y), -scale_y * radial * y],
        ]
    }

    /// The unit ray of a pixel, by Newton's method on the factor that undoes the distortion. There is none beyond a fold.
    #[inline]
    pub fn ray(&self, pixel: [f64; 2]) -> Option<[f64; 3]> {
        let [k1, k2] = self.coefficients;
        let x = (pixel[0] - self.principal_point[0]) / self.focal[0];
        let y = (pixel[1] - self.principal_point[1]) / self.focal[1];
        let distorted_r2 = x * x + y * y;
        let mut best = 0.0;
        let mut best_miss = f64::INFINITY;
        let mut scale = 1.0;
        for _ in 0..NEWTON_STEPS {
            let r2 = scale * scale * distorted_r2;
            let miss = 1.0 - scale * (1.0 + r2 * (k1 + r2 * k2));
            let slope = 1.0 + r2 * (3.0 * k1 + r2 * (5.0 * k2));
            if !(slope > 0.0 && scale > 0.0 && miss.abs() < best_miss) {
                scale = 0.5 * (best + scale);
                continue;
            }
            best = scale;
            best_miss = miss.abs();
            scale += miss / slope;
            if best_miss < NEWTON_TOLERANCE {
                let inverse_length = 1.0 / (scale * scale * distorted_r2 + 1.0).sqrt();
                return Some([x * scale * inverse_length, y * scale * inverse_length, inverse_length]);
            }
        }
        None
    }

    /// With a pose, as `posed_lens.slang` reads it.
    pub fn device_values(&self, camera_from_world: &crate::Pose) -> impl Iterator<Item = f64> + use<> {
        let pose = camera_from_world.rotation.into_iter().chain([camera_from_world.translation]).flatten();
        pose.chain([self.focal, self.principal_point, self.coefficients].into_iter().flatten())
    }
}
