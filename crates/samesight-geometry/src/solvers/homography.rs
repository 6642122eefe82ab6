use std::array::from_fn;

use crate::Matrix3;
use crate::linear::{
    Vector3, ZERO, add_scaled, apply, cofactors, dot, inner, orthogonal_to, outer, product, unit,
};
use crate::ransac::{MatrixFamily, Pair, Points, Transfer};

/// Twice a triangle's area in normalised units, below which its corners count as collinear.
const MIN_AREA: f64 = 1e-6;

pub struct Homography;

impl MatrixFamily for Homography {
    const SAMPLE: usize = 4;
    type Residual = Transfer;

    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>) {
        let from = Quadrilateral::new(from_fn(|corner| sample[corner][0]));
        let to = Quadrilateral::new(from_fn(|corner| sample[corner][1]));
        // A plane in front of both cameras flips all four triangles or none.
        let flips = (0..4).filter(|&i| from.areas[i] * to.areas[i] < 0.0).count();
        if flips % 4 == 0 && from.areas.iter().chain(&to.areas).all(|area| area.abs() > MIN_AREA) {
            models.push(unit(&from.homography_to(&to)));
        }
    }

    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9] {
        orthogonal_to(&[unit(model)])
    }

    fn constrain(&self, matrix: &Matrix3) -> Matrix3 {
        unit(matrix)
    }

    fn denormalise(&self, model: &Matrix3, points: &Points) -> Matrix3 {
        let matrix = product(model, &points.normalised_from_pixel()[0]);
        with_last_entry_one(&unit(&product(&points.pixel_from_normalised()[1], &matrix)))
    }
}

/// Four homogeneous points, with the fourth written in the basis of the other three.
pub struct Quadrilateral {
    basis: Matrix3,
    dual: Matrix3,
    /// Twice the signed area of each triangle that leaves out a corner.
    pub areas: [f64; 4],
}

impl Quadrilateral {
    #[inline(always)]
    pub fn new([first, second, third, fourth]: [Vector3; 4]) -> Self {
        let basis = [first, second, third];
        let dual = cofactors(&basis);
        let [a, b, c] = apply(&dual, fourth);
        Self { basis, dual, areas: [a, b, c, dot(dual[0], first)] }
    }

    /// Maps basis to basis, at the scales that also map the fourth corner.
    #[inline(always)]
    pub fn homography_to(&self, to: &Self) -> Matrix3 {
        let term =
            |sum, i: usize| add_scaled(&sum, to.areas[i] / self.areas[i], &outer(to.basis[i], self.dual[i]));
        (0..3).fold(ZERO, term)
    }
}

/// Scaled as OpenCV scales a homography, or to a norm of one if its last entry vanishes.
pub fn with_last_entry_one(homography: &Matrix3) -> Matrix3 {
    let last = homography[2][2];
    if last.abs() > 1e-12 * inner(homography, homography).sqrt() {
        homography.map(|row| row.map(|value| value / last))
    } else {
        unit(homography)
    }
}
