//! Every camera model as three steps: an ideal projection, a polynomial distortion, then pixels.

use std::f64::consts::FRAC_PI_2;

use super::{Camera, CameraModel, Matrix3};

/// A 2x2 derivative, row by row.
pub type Jacobian = [[f64; 2]; 2];

const NEWTON_STEPS: usize = 50;
/// In focal lengths. One more step follows, which squares it.
const NEWTON_TOLERANCE: f64 = 1e-7;
const UNCHANGED: Jacobian = [[1.0, 0.0], [0.0, 1.0]];

#[derive(Clone, Copy, PartialEq)]
enum Projection {
    Perspective,
    /// The radius is the angle from the axis.
    Equidistant,
    /// The radius is `atan(gain * r) / omega` (Devernay and Faugeras, 2001).
    FieldOfView {
        omega: f64,
        gain: f64,
    },
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Distortion {
    /// The radial factor's coefficients of r^2, r^4 and so on.
    numerator: [f64; 4],
    denominator: [f64; 4],
    tangential: [f64; 2],
    prism: [f64; 2],
}

pub struct Lens {
    focal: [f64; 2],
    centre: [f64; 2],
    projection: Projection,
    distortion: Option<Distortion>,
}

impl Lens {
    /// Leaves pixels as they are.
    pub const IDENTITY: Self =
        Self { focal: [1.0; 2], centre: [0.0; 2], projection: Projection::Perspective, distortion: None };

    pub fn of(camera: &Camera) -> Self {
        use CameraModel::*;
        let [fx, fy, cx, cy] = camera.intrinsics();
        let coefficients = &camera.parameters()[camera.model().focal_count() + 2..];
        let k: [f64; 8] = std::array::from_fn(|i| coefficients.get(i).copied().unwrap_or(0.0));
        let none = Distortion::default();
        let distortion = match camera.model() {
            SimplePinhole | Pinhole | Fov => none,
            SimpleRadial | Radial | SimpleRadialFisheye | RadialFisheye | OpenCvFisheye => {
                Distortion { numerator: [k[0], k[1], k[2], k[3]], ..none }
            }
            OpenCv | FullOpenCv => Distortion {
                numerator: [k[0], k[1], k[4], 0.0],
                denominator: [k[5], k[6], k[7], 0.0],
                tangential: [k[2], k[3]],
                ..none
            },
            ThinPrismFisheye => Distortion {
                numerator: [k[0], k[1], k[4], k[5]],
                tangential: [k[2], k[3]],
                prism: [k[6], k[7]],
                ..none
            },
        };
        let projection = match camera.model() {
            SimpleRadialFisheye | RadialFisheye | OpenCvFisheye | ThinPrismFisheye => Projection::Equidistant,
            Fov if k[0].abs() > 1e-9 => {
                Projection::FieldOfView { omega: k[0], gain: 2.0 * libm::tan(k[0] / 2.0) }
            }
            _ => Projection::Perspective,
        };
        Self {
            focal: [fx, fy],
            centre: [cx, cy],
            projection,
            distortion: (distortion != none).then_some(distortion),
        }
    }

    pub fn is_pinhole(&self) -> bool {
        self.projection == Projection::Perspective && self.distortion.is_none()
    }

    /// Takes undistorted pixels to normalised coordinates.
    pub fn normalised_from_pixel(&self) -> Matrix3 {
        let ([fx, fy], [cx, cy]) = (self.focal, self.centre);
        [[1.0 / fx, 0.0, -cx / fx], [0.0, 1.0 / fy, -cy / fy], [0.0, 0.0, 1.0]]
    }

    pub fn project(&self, normalised: [f64; 2]) -> [f64; 2] {
        let ideal = self.projection.apply(normalised);
        self.pixel(self.distortion.as_ref().map_or(ideal, |distortion| distortion.apply(ideal).0))
    }

    pub fn unproject(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Some(self.unproject_with_slope(pixel)?.0)
    }

    /// Where a pinhole of the same focal length would show `pixel`, and how that point moves with `pixel`.
    pub fn undistort(&self, pixel: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        if self.is_pinhole() {
            return Some((pixel, UNCHANGED));
        }
        let (point, [[a, b], [c, d]]) = self.unproject_with_slope(pixel)?;
        let aspect = self.focal[0] / self.focal[1];
        Some((self.pixel(point), [[a, b * aspect], [c / aspect, d]]))
    }

    /// The derivative is by the distorted point in focal lengths.
    #[inline(always)]
    fn unproject_with_slope(&self, [x, y]: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let distorted = [(x - self.centre[0]) / self.focal[0], (y - self.centre[1]) / self.focal[1]];
        let (ideal, inner) = match &self.distortion {
            Some(distortion) => distortion.invert(distorted)?,
            None => (distorted, UNCHANGED),
        };
        let (point, outer) = self.projection.invert(ideal)?;
        let chain = |[a, b]: [f64; 2]| [a * inner[0][0] + b * inner[1][0], a * inner[0][1] + b * inner[1][1]];
        (point[0].is_finite() && point[1].is_finite()).then_some((point, [chain(outer[0]), chain(outer[1])]))
    }

    fn pixel(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| point[axis] * self.focal[axis] + self.centre[axis])
    }
}

impl Projection {
    /// `omega` and `gain`, since the equidistant projection is the case where both are one.
    fn bend(self) -> Option<(f64, f64)> {
        match self {
            Self::Perspective => None,
            Self::Equidistant => Some((1.0, 1.0)),
            Self::FieldOfView { omega, gain } => Some((omega, gain)),
        }
    }

    fn apply(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let Some((omega, gain)) = self.bend() else { return [x, y] };
        let radius = (x * x + y * y).sqrt();
        let factor = if radius > 0.0 { libm::atan(gain * radius) / (omega * radius) } else { 1.0 };
        [x * factor, y * factor]
    }

    /// The normalised point and its derivative.
    #[inline]
    fn invert(self, [x, y]: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let Some((omega, gain)) = self.bend() else { return Some(([x, y], UNCHANGED)) };
        let radius = (x * x + y * y).sqrt().max(1e-100);
        let tangent = libm::tan(omega * radius);
        // The magnifications across the radius and along it.
        let (across, along) = (tangent / (gain * radius), (1.0 + tangent * tangent) * omega / gain);
        let extra = (along - across) / (radius * radius);
        let slope = [[across + extra * x * x, extra * x * y], [extra * x * y, across + extra * y * y]];
        ((omega * radius).abs() < FRAC_PI_2).then_some(([x * across, y * across], slope))
    }
}

impl Distortion {
    /// The distorted point and its derivative.
    #[inline]
    fn apply(&self, [x, y]: [f64; 2]) -> ([f64; 2], Jacobian) {
        let r2 = x * x + y * y;
        let series = |[a, b, c, d]: [f64; 4]| {
            (
                1.0 + r2 * (a + r2 * (b + r2 * (c + r2 * d))),
                a + r2 * (2.0 * b + r2 * (3.0 * c + r2 * 4.0 * d)),
            )
        };
        let ((above, above_slope), (below, below_slope)) = (series(self.numerator), series(self.denominator));
        let radial = above / below;
        let radial_slope = (above_slope - radial * below_slope) / below;
        // The tangential terms split into one along the radius and one that acts like the prism.
        let [p1, p2] = self.tangential;
        let factor = radial + 2.0 * (p2 * x + p1 * y);
        let [factor_x, factor_y] = [2.0 * (radial_slope * x + p2), 2.0 * (radial_slope * y + p1)];
        let [shift_x, shift_y] = [p2 + self.prism[0], p1 + self.prism[1]];
        let slope = [
            [factor + x * factor_x + 2.0 * shift_x * x, x * factor_y + 2.0 * shift_x * y],
            [y * factor_x + 2.0 * shift_y * x, factor + y * factor_y + 2.0 * shift_y * y],
        ];
        ([x * factor + shift_x * r2, y * factor + shift_y * r2], slope)
    }

    /// Newton's method, which backs off whenever it has crossed a fold or made the miss larger.
    fn invert(&self, target: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let (mut from, mut from_miss) = ([0.0; 2], f64::INFINITY);
        let mut point = target;
        for _ in 0..NEWTON_STEPS {
            let (image, slope) = self.apply(point);
            let [dx, dy] = [target[0] - image[0], target[1] - image[1]];
            let miss = dx.abs() + dy.abs();
            match invert(slope).filter(|_| miss < from_miss && slope[0][0] > 0.0) {
                Some(inverse) => {
                    (from, from_miss) = (point, miss);
                    point = [0, 1].map(|axis| from[axis] + inverse[axis][0] * dx + inverse[axis][1] * dy);
                    if miss < NEWTON_TOLERANCE {
                        return Some((point, inverse));
                    }
                }
                None => point = [0, 1].map(|axis| (from[axis] + point[axis]) / 2.0),
            }
        }
        None
    }
}

/// The inverse of a derivative that does not mirror.
fn invert([[a, b], [c, d]]: Jacobian) -> Option<Jacobian> {
    let scale = 1.0 / (a * d - b * c);
    (scale > 0.0 && scale.is_finite()).then_some([[d * scale, -b * scale], [-c * scale, a * scale]])
}
