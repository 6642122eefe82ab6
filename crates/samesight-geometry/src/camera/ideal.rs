//! A lens's first step: from a direction to the ideal image, which is in focal lengths and has no distortion yet.

use std::f64::consts::FRAC_PI_2;

use super::CameraModel;
use super::jacobian::{Jacobian, UNCHANGED};

/// A point nearer to the camera's plane than this is not in front of it. The limit is COLMAP's.
pub(super) const MIN_DEPTH: f64 = f64::EPSILON;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum IdealProjection {
    Perspective,
    /// The radius is `atan(gain * r) / omega` (Devernay and Faugeras, 2001). With both at one, it is the angle from
    /// the axis, as in an equidistant fisheye.
    Angular {
        omega: f64,
        gain: f64,
    },
    /// The image point `p` looks along `(p, 1 + k |p|^2)` (Fitzgibbon, 2001).
    Division {
        k: f64,
    },
    /// Onto an ellipsoid, and from there onto a plane (Khomutenko, Garcia and Martinet, 2016).
    Unified {
        alpha: f64,
        beta: f64,
    },
    /// Longitude, and latitude counted downwards.
    Spherical,
}

/// The derivatives of an ideal image point.
pub(super) struct IdealDerivatives {
    pub by_point: [[f64; 3]; 2],
    /// By `omega`, by `k`, or by `alpha` and `beta`.
    pub by_shape: [[f64; 2]; 2],
}

impl IdealProjection {
    pub fn new(model: CameraModel, coefficients: &[f64]) -> Self {
        use CameraModel::*;
        match model {
            Fov if coefficients[0].abs() > 1e-9 => {
                Self::Angular { omega: coefficients[0], gain: 2.0 * libm::tan(coefficients[0] / 2.0) }
            }
            SimplePinhole | Pinhole | SimpleRadial | Radial | OpenCv | FullOpenCv | Fov => Self::Perspective,
            SimpleFisheye
            | Fisheye
            | SimpleRadialFisheye
            | RadialFisheye
            | OpenCvFisheye
            | ThinPrismFisheye
            | RadTanThinPrismFisheye => Self::Angular { omega: 1.0, gain: 1.0 },
            SimpleDivision | Division => Self::Division { k: coefficients[0] },
            Eucm => Self::Unified { alpha: coefficients[0], beta: coefficients[1] },
            Equirectangular => Self::Spherical,
        }
    }

    pub fn is_perspective(self) -> bool {
        matches!(self, Self::Perspective | Self::Division { k: 0.0 } | Self::Unified { alpha: 0.0, .. })
    }

    /// The image of a point of the camera's frame, if the lens can see it.
    #[inline]
    pub fn project(self, [x, y, z]: [f64; 3]) -> Option<[f64; 2]> {
        let divide = |divisor: f64| (divisor >= MIN_DEPTH).then(|| [x / divisor, y / divisor]);
        match self {
            Self::Perspective | Self::Angular { .. } => Some(self.project_normalised(divide(z)?)),
            Self::Division { k } => divide((z + (z * z - 4.0 * k * (x * x + y * y)).sqrt()) / 2.0),
            Self::Unified { alpha, beta } => {
                let distance = (beta * (x * x + y * y) + z * z).sqrt();
                divide(alpha * distance + (1.0 - alpha) * z).filter(|_| z >= MIN_DEPTH)
            }
            Self::Spherical => {
                let horizontal = (x * x + z * z).sqrt();
                (horizontal + y.abs() >= MIN_DEPTH).then(|| [libm::atan2(x, z), libm::atan2(y, horizontal)])
            }
        }
    }

    /// The image of `(x, y, 1)`, or NaN.
    pub fn project_normalised(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Perspective => [x, y],
            Self::Angular { omega, gain } => {
                let radius = (x * x + y * y).sqrt();
                let factor = if radius > 0.0 { libm::atan(gain * radius) / (omega * radius) } else { 1.0 };
                [x * factor, y * factor]
            }
            _ => self.project([x, y, 1.0]).unwrap_or([f64::NAN; 2]),
        }
    }

    /// The derivatives at a point that the lens sees.
    pub fn derivatives(self, point: [f64; 3]) -> IdealDerivatives {
        let [x, y, z] = point;
        let r2 = x * x + y * y;
        match self {
            Self::Perspective => quotient_derivatives(point, z, [0.0, 0.0, 1.0], [0.0; 2]),
            Self::Angular { omega, gain } => angular_derivatives(point, omega, gain),
            Self::Division { k } => {
                let root = (z * z - 4.0 * k * r2).sqrt();
                let divisor = (z + root) / 2.0;
                let gradient = [-2.0 * k * x / root, -2.0 * k * y / root, divisor / root];
                quotient_derivatives(point, divisor, gradient, [-r2 / root, 0.0])
            }
            Self::Unified { alpha, beta } => {
                let distance = (beta * r2 + z * z).sqrt();
                let weight = alpha / distance;
                let divisor = alpha * distance + (1.0 - alpha) * z;
                let gradient = [weight * beta * x, weight * beta * y, weight * z + 1.0 - alpha];
                quotient_derivatives(point, divisor, gradient, [distance - z, weight * r2 / 2.0])
            }
            Self::Spherical => {
                let horizontal2 = x * x + z * z;
                let scale = 1.0 / (horizontal2.sqrt() * (horizontal2 + y * y));
                let longitude = [z / horizontal2, 0.0, -x / horizontal2];
                let latitude = [-x * y * scale, horizontal2 * scale, -z * y * scale];
                IdealDerivatives { by_point: [longitude, latitude], by_shape: [[0.0; 2]; 2] }
            }
        }
    }

    /// The direction, of any length, whose image is `(x, y)`.
    pub fn direction(self, [x, y]: [f64; 2]) -> Option<[f64; 3]> {
        let r2 = x * x + y * y;
        match self {
            Self::Perspective | Self::Angular { .. } => self.invert([x, y]).map(|([x, y], _)| [x, y, 1.0]),
            // Beyond this radius the image folds back.
            Self::Division { k } => (k * r2 < 1.0).then_some([x, y, 1.0 + k * r2]),
            Self::Unified { alpha, beta } => {
                let divisor = alpha * (1.0 - (2.0 * alpha - 1.0) * beta * r2).sqrt() + 1.0 - alpha;
                let z = (1.0 - alpha * alpha * beta * r2) / divisor;
                (divisor > 0.0 && z >= MIN_DEPTH).then_some([x, y, z])
            }
            Self::Spherical => {
                let (sin_longitude, cos_longitude) = libm::sincos(x);
                let (sin_latitude, cos_latitude) = libm::sincos(y);
                Some([cos_latitude * sin_longitude, sin_latitude, cos_latitude * cos_longitude])
            }
        }
    }

    /// `(x / z, y / z)` of the direction with this image, and its derivative. That direction may point backwards.
    #[inline]
    pub fn invert(self, [x, y]: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        match self {
            Self::Perspective => Some(([x, y], UNCHANGED)),
            Self::Angular { omega, gain } => {
                let radius = (x * x + y * y).sqrt().max(1e-100);
                let tangent = libm::tan(omega * radius);
                let tangential = tangent / (gain * radius);
                let radial = (1.0 + tangent * tangent) * omega / gain;
                let slope = magnification([x, y], radius, radial, tangential);
                ((omega * radius).abs() < FRAC_PI_2).then_some(([x * tangential, y * tangential], slope))
            }
            _ => self.invert_by_direction([x, y]),
        }
    }

    fn invert_by_direction(self, ideal: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let [x, y, z] = self.direction(ideal)?;
        let [[a, b, _], [c, d, _]] = self.derivatives([x, y, z]).by_point;
        let scale = 1.0 / (z * (a * d - b * c));
        scale.is_finite().then_some(([x / z, y / z], [[d * scale, -b * scale], [-c * scale, a * scale]]))
    }
}

/// The derivative of a map that magnifies by `radial` along the radius of `(x, y)` and by `tangential` across it.
#[inline]
fn magnification([x, y]: [f64; 2], radius: f64, radial: f64, tangential: f64) -> Jacobian {
    let extra = (radial - tangential) / (radius * radius);
    [[tangential + extra * x * x, extra * x * y], [extra * x * y, tangential + extra * y * y]]
}

/// The derivatives of `(x, y) / divisor`, from those of the divisor.
fn quotient_derivatives(
    point: [f64; 3],
    divisor: f64,
    divisor_by_point: [f64; 3],
    divisor_by_shape: [f64; 2],
) -> IdealDerivatives {
    let inverse = 1.0 / divisor;
    let by_divisor = [0, 1].map(|axis| -point[axis] * inverse * inverse);
    let mut by_point = by_divisor.map(|slope| divisor_by_point.map(|part| slope * part));
    by_point[0][0] += inverse;
    by_point[1][1] += inverse;
    IdealDerivatives { by_point, by_shape: by_divisor.map(|slope| divisor_by_shape.map(|part| slope * part)) }
}

fn angular_derivatives([x, y, z]: [f64; 3], omega: f64, gain: f64) -> IdealDerivatives {
    let u = x / z;
    let v = y / z;
    let radius = (u * u + v * v).sqrt().max(1e-100);
    let atan_slope = 1.0 / (1.0 + gain * gain * radius * radius);
    let tangential = libm::atan(gain * radius) / (omega * radius);
    let slope = magnification([u, v], radius, gain * atan_slope / omega, tangential);
    // The gain is 2 tan(omega / 2).
    let by_omega = ((1.0 + gain * gain / 4.0) * atan_slope - tangential) / omega;
    IdealDerivatives {
        by_point: slope.map(|[a, b]| [a / z, b / z, -(a * u + b * v) / z]),
        by_shape: [[u * by_omega, 0.0], [v * by_omega, 0.0]],
    }
}
