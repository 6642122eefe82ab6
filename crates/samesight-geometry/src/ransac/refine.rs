//! Levenberg-Marquardt on the truncated squared error, for any 3x3 model.

use std::array::from_fn;

use fearless_simd::{Select, Simd, SimdBase, dispatch, f32x8};

use super::MatrixFamily;
use super::points::Points;
use super::residual::{Residual, splat};
use super::score::FULL_GAIN;
use crate::Matrix3;
use crate::linear::{ZERO, add_scaled, inner, solve_positive};

/// Relative to the mean curvature. The least is just above the rounding of the `f32` sums.
const DAMPINGS: [f64; 4] = [1e-7, 1e-5, 1e-3, 1e-1];
/// A step that removes less than one part in this many of the inliers' loss is the last.
const CONVERGED: u64 = 200;

/// The Gauss-Newton terms in the model's nine entries.
struct NormalEquations {
    curvature: [Matrix3; 9],
    gradient: Matrix3,
}

/// Takes up to `steps` steps on the first `blocks` blocks. Each step picks its inliers anew.
pub fn refine<P: MatrixFamily>(
    family: &P,
    points: &Points,
    mut matrix: Matrix3,
    threshold: f64,
    blocks: usize,
    steps: usize,
) -> Matrix3 {
    let rate =
        |matrix: &Matrix3| points.scorer(threshold).score(&points.errors::<P::Residual>(matrix), blocks);
    let mut current = rate(&matrix);
    for _ in 0..steps {
        let equations = dispatch!(points.level, simd => accumulate::<_, P::Residual>(simd, points, &matrix, threshold, blocks));
        let tangents = family.tangents(&matrix);
        let (curvature, descent) = equations.along(&tangents);
        let mean = (0..9).fold(0.0, |sum, i| sum + curvature[i][i]) / 9.0;
        let improved = DAMPINGS.iter().find_map(|damping| {
            let mut damped = curvature;
            (0..9).for_each(|i| damped[i][i] += damping * mean);
            let step = solve_positive(damped, descent)?;
            let moved =
                family.constrain(&(0..9).fold(matrix, |sum, i| add_scaled(&sum, step[i], &tangents[i])));
            Some((moved, rate(&moved))).filter(|(_, score)| score.gain >= current.gain)
        });
        let Some((moved, score)) = improved else { break };
        let loss = score.inliers as u64 * FULL_GAIN - score.gain;
        let converged = score.gain - current.gain <= loss / CONVERGED;
        matrix = moved;
        current = score;
        if converged {
            break;
        }
    }
    matrix
}

impl NormalEquations {
    /// The curvature and the direction of descent, in coordinates along `tangents`.
    fn along(&self, tangents: &[Matrix3; 9]) -> ([[f64; 9]; 9], [f64; 9]) {
        let bent = tangents.map(|tangent| {
            (0..9).fold(ZERO, |sum, i| add_scaled(&sum, tangent.as_flattened()[i], &self.curvature[i]))
        });
        (
            from_fn(|i| from_fn(|j| inner(&bent[i], &tangents[j]))),
            from_fn(|i| -inner(&self.gradient, &tangents[i])),
        )
    }
}

/// The index pairs of a symmetric 3x3 matrix's distinct entries, and each entry's place among them.
const DISTINCT: [(usize, usize); 6] = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2)];
const PLACE: [[usize; 3]; 3] = [[0, 1, 2], [1, 3, 4], [2, 4, 5]];

#[inline(always)]
fn accumulate<S: Simd, R: Residual>(
    simd: S,
    points: &Points,
    matrix: &Matrix3,
    threshold: f64,
    blocks: usize,
) -> NormalEquations {
    let model = splat(simd, matrix);
    let limit = (threshold * threshold) as f32;
    let zero = f32x8::splat(simd, 0.0);
    // Derivatives are outer products, so the curvature has only 6 x 6 distinct entries.
    let mut curvature = [[zero; 6]; 6];
    let mut gradient = [[zero; 3]; 3];
    for (index, block) in points.blocks[..blocks].iter().enumerate() {
        let components = R::components(simd, &model, block, points.stretches.get(index));
        let components = components.as_ref();
        let mut squared = zero;
        for component in components {
            squared += component.value * component.value;
        }
        let inside = squared.simd_lt(limit);
        let mut lefts = [zero; 6];
        let mut pulls = [zero; 3];
        let mut right = components[0].right;
        for component in components {
            for (sum, (i, j)) in lefts.iter_mut().zip(DISTINCT) {
                *sum += component.left[i] * component.left[j];
            }
            for (sum, left) in pulls.iter_mut().zip(component.left) {
                *sum += component.value * left;
            }
        }
        for value in &mut right {
            *value = inside.select(*value, zero);
        }
        for (sums, left) in curvature.iter_mut().zip(lefts) {
            for (sum, (i, j)) in sums.iter_mut().zip(DISTINCT) {
                *sum += inside.select(left, zero) * (right[i] * right[j]);
            }
        }
        for (sums, pull) in gradient.iter_mut().zip(pulls) {
            for (sum, right) in sums.iter_mut().zip(right) {
                *sum += inside.select(pull, zero) * right;
            }
        }
    }
    let total = |lanes: f32x8<S>| lanes.as_slice().iter().fold(0.0, |sum, &lane| sum + f64::from(lane));
    let curvature = curvature.map(|row| row.map(total));
    NormalEquations {
        curvature: from_fn(|entry| {
            from_fn(|i| from_fn(|j| curvature[PLACE[entry / 3][i]][PLACE[entry % 3][j]]))
        }),
        gradient: gradient.map(|row| row.map(total)),
    }
}
