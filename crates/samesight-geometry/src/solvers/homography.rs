use std::array::from_fn;

use super::orthogonal_to;
use crate::Matrix3;
use crate::linear::{ZERO, add_scaled, apply, cofactors, dot, outer, unit};
use crate::ransac::{Pair, Problem, Transfer};

/// Twice a triangle's area in conditioned units, below which its corners count as collinear.
const MIN_AREA: f64 = 1e-6;

pub struct Homography;

impl Problem for Homography {
    const SAMPLE: usize = 4;
    type Residual = Transfer;

    /// Writes the fourth point in the basis of the other three, in both views, and maps basis to basis.
    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>) {
        let bases: [Matrix3; 2] = from_fn(|view| from_fn(|i| sample[i][view]));
        let duals = [cofactors(&bases[0]), cofactors(&bases[1])];
        let [from, to]: [[f64; 4]; 2] = from_fn(|view| {
            let [a, b, c] = apply(&duals[view], sample[3][view]);
            [a, b, c, dot(duals[view][0], bases[view][0])]
        });
        // These are the sample's four triangles. A plane in front of both cameras flips all of them or none.
        let flips = (0..4).filter(|&i| from[i] * to[i] < 0.0).count();
        if flips % 4 == 0 && from.iter().chain(&to).all(|area| area.abs() > MIN_AREA) {
            let term = |sum, i: usize| add_scaled(&sum, to[i] / from[i], &outer(bases[1][i], duals[0][i]));
            models.push(unit(&(0..3).fold(ZERO, term)));
        }
    }

    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9] {
        orthogonal_to(&[unit(model)])
    }

    fn constrain(&self, matrix: &Matrix3) -> Matrix3 {
        unit(matrix)
    }
}
