//! A lens's second step: the polynomial distortion of its ideal image.

use super::CameraModel;
use super::jacobian::{Jacobian, chain};

const NEWTON_STEPS: usize = 50;
/// In focal lengths. One more step follows, which squares it.
const NEWTON_TOLERANCE: f64 = 1e-7;

#[derive(Clone, Debug)]
pub(super) enum Distortion {
    Rational(Rational),
    TwoStep(TwoStep),
}

/// A rational radial factor, with tangential and thin-prism terms of the undistorted point.
#[derive(Clone, Debug)]
pub(super) struct Rational {
    /// What each of the model's coefficients is.
    terms: &'static [Term],
    /// The radial factor's coefficients of r^2, r^4 and so on.
    numerator: [f64; 4],
    denominator: [f64; 4],
    tangential: [f64; 2],
    prism: [f64; 2],
}

/// An index into one of [`Rational`]'s arrays.
#[derive(Clone, Copy, Debug)]
enum Term {
    Numerator(usize),
    Denominator(usize),
    Tangential(usize),
    Prism(usize),
}

/// A radial factor, and then tangential and thin-prism terms of its result.
#[derive(Clone, Debug)]
pub(super) struct TwoStep {
    /// Of r^2 to r^12.
    radial: [f64; 6],
    /// For x and y.
    tangential: [f64; 2],
    /// For x and y, the coefficients of r^2 and r^4.
    prism: [[f64; 2]; 2],
}

impl Distortion {
    /// There is none for a model whose coefficients, if it has any, shape its ideal projection.
    pub fn new(model: CameraModel, coefficients: &[f64]) -> Option<Self> {
        use CameraModel::*;
        use Term::*;
        let terms: &[Term] = match model {
            SimplePinhole | Pinhole | SimpleFisheye | Fisheye | Fov | SimpleDivision | Division | Eucm
            | Equirectangular => return None,
            SimpleRadial | SimpleRadialFisheye => &[Numerator(0)],
            Radial | RadialFisheye => &[Numerator(0), Numerator(1)],
            OpenCvFisheye => &[Numerator(0), Numerator(1), Numerator(2), Numerator(3)],
            OpenCv => &[Numerator(0), Numerator(1), Tangential(0), Tangential(1)],
            FullOpenCv => &[
                Numerator(0),
                Numerator(1),
                Tangential(0),
                Tangential(1),
                Numerator(2),
                Denominator(0),
                Denominator(1),
                Denominator(2),
            ],
            ThinPrismFisheye => &[
                Numerator(0),
                Numerator(1),
                Tangential(0),
                Tangential(1),
                Numerator(2),
                Numerator(3),
                Prism(0),
                Prism(1),
            ],
            RadTanThinPrismFisheye => {
                let [radial @ .., p0, p1, s0, s1, s2, s3]: [f64; 12] = coefficients.try_into().ok()?;
                return Some(Self::TwoStep(TwoStep {
                    radial,
                    tangential: [p0, p1],
                    prism: [[s0, s1], [s2, s3]],
                }));
            }
        };
        Some(Self::Rational(Rational::new(terms, coefficients)))
    }

    /// The distorted point and its derivative.
    #[inline]
    pub fn apply(&self, ideal: [f64; 2]) -> ([f64; 2], Jacobian) {
        match self {
            Self::Rational(distortion) => distortion.apply(ideal),
            Self::TwoStep(distortion) => distortion.apply(ideal),
        }
    }

    /// Writes the distorted point's derivative by each of the model's coefficients.
    pub fn by_coefficients(&self, ideal: [f64; 2], columns: &mut [[f64; 2]]) {
        match self {
            Self::Rational(distortion) => distortion.by_coefficients(ideal, columns),
            Self::TwoStep(distortion) => distortion.by_coefficients(ideal, columns),
        }
    }

    /// Newton's method, which backs off whenever it has crossed a fold or made the residual larger.
    pub fn invert(&self, target: [f64; 2]) -> Option<([f64; 2], Jacobian)> {
        let mut best = [0.0; 2];
        let mut best_residual = f64::INFINITY;
        let mut point = target;
        for _ in 0..NEWTON_STEPS {
            let (image, slope) = self.apply(point);
            let dx = target[0] - image[0];
            let dy = target[1] - image[1];
            let residual = dx.abs() + dy.abs();
            match inverse(slope).filter(|_| residual < best_residual && slope[0][0] > 0.0) {
                Some(inverse) => {
                    best = point;
                    best_residual = residual;
                    point = [0, 1].map(|axis| best[axis] + inverse[axis][0] * dx + inverse[axis][1] * dy);
                    if residual < NEWTON_TOLERANCE {
                        return Some((point, inverse));
                    }
                }
                None => point = [0, 1].map(|axis| (best[axis] + point[axis]) / 2.0),
            }
        }
        None
    }
}

impl Rational {
    fn new(terms: &'static [Term], coefficients: &[f64]) -> Self {
        let mut distortion =
            Self { terms, numerator: [0.0; 4], denominator: [0.0; 4], tangential: [0.0; 2], prism: [0.0; 2] };
        for (&term, &value) in terms.iter().zip(coefficients) {
            match term {
                Term::Numerator(index) => distortion.numerator[index] = value,
                Term::Denominator(index) => distortion.denominator[index] = value,
                Term::Tangential(index) => distortion.tangential[index] = value,
                Term::Prism(index) => distortion.prism[index] = value,
            }
        }
        distortion
    }

    #[inline]
    fn apply(&self, [x, y]: [f64; 2]) -> ([f64; 2], Jacobian) {
        let r2 = x * x + y * y;
        let (above, above_slope) = series(self.numerator, r2);
        let (below, below_slope) = series(self.denominator, r2);
        let radial = above / below;
        let radial_slope = (above_slope - radial * below_slope) / below;
        // The tangential terms split into one along the radius and one that acts like the prism.
        let [p1, p2] = self.tangential;
        let factor = radial + 2.0 * (p2 * x + p1 * y);
        let factor_x = 2.0 * (radial_slope * x + p2);
        let factor_y = 2.0 * (radial_slope * y + p1);
        let shift_x = p2 + self.prism[0];
        let shift_y = p1 + self.prism[1];
        let slope = [
            [factor + x * factor_x + 2.0 * shift_x * x, x * factor_y + 2.0 * shift_x * y],
            [y * factor_x + 2.0 * shift_y * x, factor + y * factor_y + 2.0 * shift_y * y],
        ];
        ([x * factor + shift_x * r2, y * factor + shift_y * r2], slope)
    }

    fn by_coefficients(&self, [x, y]: [f64; 2], columns: &mut [[f64; 2]]) {
        let r2 = x * x + y * y;
        let powers = [r2, r2 * r2, r2 * r2 * r2, r2 * r2 * r2 * r2];
        let inverse_below = 1.0 / series(self.denominator, r2).0;
        let radial = series(self.numerator, r2).0 * inverse_below;
        let along_radius = |factor: f64| [x * factor, y * factor];
        for (column, &term) in columns.iter_mut().zip(self.terms) {
            *column = match term {
                Term::Numerator(index) => along_radius(powers[index] * inverse_below),
                Term::Denominator(index) => along_radius(-radial * powers[index] * inverse_below),
                Term::Tangential(0) => [2.0 * x * y, r2 + 2.0 * y * y],
                Term::Tangential(_) => [r2 + 2.0 * x * x, 2.0 * x * y],
                Term::Prism(0) => [r2, 0.0],
                Term::Prism(_) => [0.0, r2],
            };
        }
    }
}

impl TwoStep {
    fn apply(&self, ideal: [f64; 2]) -> ([f64; 2], Jacobian) {
        let (scaled, inner) = self.radial_step(ideal);
        let (distorted, outer) = self.tangential_step(scaled);
        (distorted, chain(outer, inner))
    }

    fn radial_step(&self, [x, y]: [f64; 2]) -> ([f64; 2], Jacobian) {
        let r2 = x * x + y * y;
        let mut factor = 1.0;
        let mut slope = 0.0;
        let mut power = 1.0;
        for (index, coefficient) in self.radial.into_iter().enumerate() {
            slope += 2.0 * (index + 1) as f64 * coefficient * power;
            power *= r2;
            factor += coefficient * power;
        }
        (
            [x * factor, y * factor],
            [[factor + slope * x * x, slope * x * y], [slope * x * y, factor + slope * y * y]],
        )
    }

    fn tangential_step(&self, point: [f64; 2]) -> ([f64; 2], Jacobian) {
        let r2 = point[0] * point[0] + point[1] * point[1];
        let factor = 1.0 + 2.0 * (self.tangential[0] * point[0] + self.tangential[1] * point[1]);
        let mut distorted = [0.0; 2];
        let mut slope = [[factor, 0.0], [0.0, factor]];
        for axis in 0..2 {
            let quadratic = self.tangential[axis] + self.prism[axis][0];
            let quartic = self.prism[axis][1];
            distorted[axis] = point[axis] * factor + r2 * (quadratic + r2 * quartic);
            let by_r2 = quadratic + 2.0 * r2 * quartic;
            for by in 0..2 {
                slope[axis][by] += 2.0 * (point[axis] * self.tangential[by] + by_r2 * point[by]);
            }
        }
        (distorted, slope)
    }

    fn by_coefficients(&self, ideal: [f64; 2], columns: &mut [[f64; 2]]) {
        let (scaled, _) = self.radial_step(ideal);
        let (_, outer) = self.tangential_step(scaled);
        let ideal_r2 = ideal[0] * ideal[0] + ideal[1] * ideal[1];
        let mut along_radius = outer.map(|[a, b]| a * ideal[0] + b * ideal[1]);
        for column in &mut columns[..6] {
            along_radius = along_radius.map(|part| part * ideal_r2);
            *column = along_radius;
        }
        let [x, y] = scaled;
        let r2 = x * x + y * y;
        columns[6..8].copy_from_slice(&[[r2 + 2.0 * x * x, 2.0 * x * y], [2.0 * x * y, r2 + 2.0 * y * y]]);
        columns[8..12].copy_from_slice(&[[r2, 0.0], [r2 * r2, 0.0], [0.0, r2], [0.0, r2 * r2]]);
    }
}

/// `1 + a r2 + b r2^2 + c r2^3 + d r2^4`, and its derivative by `r2`.
#[inline]
fn series([a, b, c, d]: [f64; 4], r2: f64) -> (f64, f64) {
    (1.0 + r2 * (a + r2 * (b + r2 * (c + r2 * d))), a + r2 * (2.0 * b + r2 * (3.0 * c + r2 * 4.0 * d)))
}

/// The inverse of a derivative that does not mirror.
fn inverse([[a, b], [c, d]]: Jacobian) -> Option<Jacobian> {
    let scale = 1.0 / (a * d - b * c);
    (scale > 0.0 && scale.is_finite()).then_some([[d * scale, -b * scale], [-c * scale, a * scale]])
}
