//! Every camera model as three steps: an ideal projection, a polynomial distortion, then pixels.

use std::f64::consts::{PI, TAU};

use super::distortion::Distortion;
use super::ideal::{IdealProjection, MIN_DEPTH};
pub use super::jacobian::Jacobian;
use super::jacobian::{UNCHANGED, chain};
use super::radial::{RadialLens, RadialPoint};
use super::{Camera, CameraModel, MAX_PARAMETERS, Projection};
use crate::Matrix3;
use crate::linear::{all_finite, norm, squared_distance};

/// A [`Camera`] prepared for many points. Methods that both have give the same bits.
#[derive(Clone, Debug)]
pub struct Lens {
    model: CameraModel,
    pub(crate) focal: [f64; 2],
    pub(crate) principal_point: [f64; 2],
    /// `k1` and `k2` of the four models that need nothing else. They take a short path.
    pub(crate) radial: Option<[f64; 2]>,
    ideal: IdealProjection,
    distortion: Option<Distortion>,
    /// Whether a coefficient is not zero.
    has_coefficients: bool,
}

impl Lens {
    /// Leaves pixels as they are.
    pub const IDENTITY: Self = Self {
        model: CameraModel::Pinhole,
        focal: [1.0; 2],
        principal_point: [0.0; 2],
        radial: Some([0.0; 2]),
        ideal: IdealProjection::Perspective,
        distortion: None,
        has_coefficients: false,
    };

    pub fn new(camera: &Camera) -> Self {
        use CameraModel::*;
        let model = camera.model();
        let [fx, fy, cx, cy] = camera.intrinsics();
        let coefficients = &camera.parameters()[model.distortion_indices()];
        let is_radial = matches!(model, SimplePinhole | Pinhole | SimpleRadial | Radial);
        Self {
            model,
            focal: [fx, fy],
            principal_point: [cx, cy],
            radial: is_radial.then(|| [0, 1].map(|index| coefficients.get(index).copied().unwrap_or(0.0))),
            ideal: IdealProjection::new(model, coefficients),
            distortion: Distortion::new(model, coefficients),
            has_coefficients: coefficients.iter().any(|&coefficient| coefficient != 0.0),
        }
    }

    /// The same lens with its focal lengths times `factor`.
    pub(crate) fn zoomed(&self, factor: f64) -> Self {
        Self { focal: self.focal.map(|focal| focal * factor), ..self.clone() }
    }

    #[inline(always)]
    pub(crate) fn as_radial(&self) -> Option<RadialLens> {
        Some(RadialLens {
            focal: self.focal,
            principal_point: self.principal_point,
            coefficients: self.radial?,
        })
    }

    pub fn is_pinhole(&self) -> bool {
        self.ideal.is_perspective() && self.active_distortion().is_none()
    }

    /// Takes undistorted pixels to rays with a z of one.
    pub fn ray_from_pixel(&self) -> Matrix3 {
        let [fx, fy] = self.focal;
        let [cx, cy] = self.principal_point;
        [[1.0 / fx, 0.0, -cx / fx], [0.0, 1.0 / fy, -cy / fy], [0.0, 0.0, 1.0]]
    }

    /// See [`Camera::project`].
    pub fn project(&self, normalised: [f64; 2]) -> [f64; 2] {
        self.pixel(self.distort(self.ideal.project_normalised(normalised)))
    }

    /// See [`Camera::project_point`].
    #[inline(always)]
    pub fn project_point(&self, point: [f64; 3]) -> Option<[f64; 2]> {
        match self.as_radial() {
            Some(lens) => Some(lens.project(point)?.pixel),
            None => self.project_general(point),
        }
    }

    /// The squared distance from a point's projection to `pixel`, which is infinite if the lens cannot see the point.
    #[inline(always)]
    pub fn squared_error(&self, point: [f64; 3], pixel: [f64; 2]) -> f64 {
        self.project_point(point).map_or(f64::INFINITY, |projected| squared_distance(projected, pixel))
    }

    /// See [`Camera::project_with_jacobians`].
    #[inline(always)]
    pub fn project_with_jacobians(&self, point: [f64; 3]) -> Option<Projection> {
        let Some(lens) = self.as_radial() else { return self.project_general_with_jacobians(point) };
        let projected = lens.project(point)?;
        let RadialPoint { normalised: [x, y], r2, distorted, pixel, .. } = projected;
        let [fx, _] = self.focal;
        let mut by_parameters = [[0.0; MAX_PARAMETERS]; 2];
        let [row_x, row_y] = &mut by_parameters;
        if self.model == CameraModel::Pinhole {
            row_x[..4].copy_from_slice(&[distorted[0], 0.0, 1.0, 0.0]);
            row_y[..4].copy_from_slice(&[0.0, distorted[1], 0.0, 1.0]);
        } else {
            let by_k1 = if self.model == CameraModel::SimplePinhole { 0.0 } else { fx * r2 };
            let by_k2 = if self.model == CameraModel::Radial { by_k1 * r2 } else { 0.0 };
            row_x[..5].copy_from_slice(&[distorted[0], 1.0, 0.0, by_k1 * x, by_k2 * x]);
            row_y[..5].copy_from_slice(&[distorted[1], 0.0, 1.0, by_k1 * y, by_k2 * y]);
        }
        Some(Projection { pixel, by_point: lens.by_point(&projected), by_parameters })
    }

    #[inline(never)]
    fn project_general(&self, point: [f64; 3]) -> Option<[f64; 2]> {
        Some(self.pixel(self.distort(self.ideal.project(point)?)))
    }

    #[inline(never)]
    fn project_general_with_jacobians(&self, point: [f64; 3]) -> Option<Projection> {
        let ideal = self.ideal.project(point)?;
        let derivatives = self.ideal.derivatives(point);
        if !all_finite(derivatives.by_point.as_flattened()) {
            return None;
        }
        let (distorted, slope) =
            self.active_distortion().map_or((ideal, UNCHANGED), |distortion| distortion.apply(ideal));
        let mut by_coefficients = [[0.0; 2]; MAX_PARAMETERS];
        match &self.distortion {
            Some(distortion) => distortion.by_coefficients(ideal, &mut by_coefficients),
            None => {
                let [[a, b], [c, d]] = derivatives.by_shape;
                by_coefficients[..2].copy_from_slice(&[[a, c], [b, d]]);
            }
        }

        let mut by_point = chain(slope, derivatives.by_point);
        let mut by_parameters = [[0.0; MAX_PARAMETERS]; 2];
        for (axis, row) in by_parameters.iter_mut().enumerate() {
            let focal = self.focal[axis];
            by_point[axis] = by_point[axis].map(|value| value * focal);
            if self.model == CameraModel::Equirectangular {
                // The focal length and the centre both follow from the side.
                row[axis] = distorted[axis] / [TAU, PI][axis] + 0.5;
                continue;
            }
            let focal_count = self.model.focal_count();
            row[axis.min(focal_count - 1)] = distorted[axis];
            row[focal_count + axis] = 1.0;
            for (value, column) in row[self.model.distortion_indices()].iter_mut().zip(&by_coefficients) {
                *value = focal * column[axis];
            }
        }
        Some(Projection { pixel: self.pixel(distorted), by_point, by_parameters })
    }

    /// See [`Camera::ray`].
    pub fn ray(&self, pixel: [f64; 2]) -> Option<[f64; 3]> {
        let direction = self.ideal.direction(self.ideal_point(pixel)?.0)?;
        let length = norm(direction);
        length.is_finite().then(|| direction.map(|part| part / length))
    }

    /// See [`Camera::unproject`].
    pub fn unproject(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        let [x, y, z] = self.ideal.direction(self.ideal_point(pixel)?.0)?;
        let point = [x / z, y / z];
        (z >= MIN_DEPTH && all_finite(&point)).then_some(point)
    }

    /// Where a pinhole of the same focal length would show `pixel`, and how that point moves with `pixel`.
    pub fn undistort(&self, pixel: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        if self.is_pinhole() {
            return Some((pixel, UNCHANGED));
        }
        let (ideal, inner) = self.ideal_point(pixel)?;
        let (point, outer) = self.ideal.invert(ideal)?;
        let [[a, b], [c, d]] = chain(outer, inner);
        let aspect = self.focal[0] / self.focal[1];
        all_finite(&point).then(|| (self.pixel(point), [[a, b * aspect], [c / aspect, d]]))
    }

    /// A pixel's position in the ideal image, and its derivative by the distorted point in focal lengths.
    #[inline(always)]
    fn ideal_point(&self, pixel: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let distorted = [0, 1].map(|axis| (pixel[axis] - self.principal_point[axis]) / self.focal[axis]);
        match self.active_distortion() {
            Some(distortion) => distortion.invert(distorted),
            None => Some((distorted, UNCHANGED)),
        }
    }

    fn active_distortion(&self) -> Option<&Distortion> {
        self.distortion.as_ref().filter(|_| self.has_coefficients)
    }

    fn distort(&self, ideal: [f64; 2]) -> [f64; 2] {
        self.active_distortion().map_or(ideal, |distortion| distortion.apply(ideal).0)
    }

    #[inline(always)]
    fn pixel(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x * self.focal[0] + self.principal_point[0], y * self.focal[1] + self.principal_point[1]]
    }
}
