//! Least squares on the truncated squared error, for any 3x3 model.

use std::array::from_fn;

use fearless_simd::{Select, Simd, SimdBase, dispatch, f32x8};

use super::family::MatrixFamily;
use super::points::{LANES, Points};
use super::residual::{Residual, splat};
use super::score::{FULL_GAIN, Score};
use crate::Matrix3;
use crate::linear::{ZERO, add_scaled, inner, solve_positive};
use crate::optim::{LeastSquares, SolverOptions, minimize};

/// Just above the rounding of the `f32` sums.
const MIN_DAMPING: f64 = 1e-7;
/// A step that removes less than this fraction of the inliers' loss is the last.
const TOLERANCE: f64 = 0.005;

/// A matrix on the first `blocks` blocks. A score costs a fraction of the equations, so a trial step gets only that.
struct MatrixProblem<'a, F> {
    family: &'a F,
    points: &'a Points,
    threshold: f64,
    blocks: usize,
    matrix: Matrix3,
    cost: f64,
    /// At `matrix`, once a step has needed it.
    linearization: Option<Linearization>,
    trial: Matrix3,
}

struct Linearization {
    tangents: [Matrix3; 9],
    /// These two are in coordinates along the tangents.
    curvature: [[f64; 9]; 9],
    descent: [f64; 9],
}

/// Tries up to `steps` steps on the first `blocks` blocks. Each step picks its inliers anew.
pub fn refine<F: MatrixFamily>(
    family: &F,
    points: &Points,
    matrix: Matrix3,
    threshold: f64,
    blocks: usize,
    steps: usize,
) -> Matrix3 {
    let mut problem = MatrixProblem {
        family,
        points,
        threshold,
        blocks,
        matrix,
        cost: 0.0,
        linearization: None,
        trial: matrix,
    };
    let score = problem.score(&matrix);
    // Scores are rounded, and cannot see a gain on exact data. So a step wins a tie with the start.
    problem.cost = problem.loss(score) + 1.0;
    let inlier_loss = score.inliers as u64 * FULL_GAIN - score.gain;
    let tolerance = TOLERANCE * inlier_loss as f64 / problem.cost;
    minimize(&mut problem, &SolverOptions { max_iterations: steps, tolerance, initial_damping: MIN_DAMPING });
    problem.matrix
}

impl<F: MatrixFamily> MatrixProblem<'_, F> {
    fn score(&self, matrix: &Matrix3) -> Score {
        self.points.scorer(self.threshold).score(&self.points.errors::<F::Residual>(matrix), self.blocks)
    }

    fn loss(&self, score: Score) -> f64 {
        ((self.blocks * LANES) as u64 * FULL_GAIN - score.gain) as f64
    }
}

impl<F: MatrixFamily> LeastSquares for MatrixProblem<'_, F> {
    fn cost(&mut self) -> f64 {
        self.cost
    }

    fn try_step(&mut self, damping: f64) -> Option<f64> {
        let Self { family, points, threshold, blocks, matrix, .. } = *self;
        let Linearization { tangents, curvature, descent } = self.linearization.get_or_insert_with(|| {
            let sums = dispatch!(points.level, simd => accumulate::<_, F::Residual>(simd, points, &matrix, threshold, blocks));
            sums.along(family.tangents(&matrix))
        });
        // There are more tangents than degrees of freedom, and one may vanish. So all get the same damping.
        let mean = (0..9).fold(0.0, |sum, i| sum + curvature[i][i]) / 9.0;
        let mut damped = *curvature;
        for (i, row) in damped.iter_mut().enumerate() {
            row[i] += damping.max(MIN_DAMPING) * mean;
        }
        let step = solve_positive(damped, *descent)?;
        self.trial = family.constrain(&(0..9).fold(matrix, |sum, i| add_scaled(&sum, step[i], &tangents[i])));
        Some(self.loss(self.score(&self.trial)))
    }

    fn accept_step(&mut self) {
        self.matrix = self.trial;
        self.linearization = None;
    }
}

/// The normal equations in the model's nine entries.
struct EntrySums {
    curvature: [Matrix3; 9],
    gradient: Matrix3,
}

impl EntrySums {
    fn along(&self, tangents: [Matrix3; 9]) -> Linearization {
        let bent = tangents.map(|tangent| {
            (0..9).fold(ZERO, |sum, i| add_scaled(&sum, tangent.as_flattened()[i], &self.curvature[i]))
        });
        let curvature = from_fn(|i| from_fn(|j| inner(&bent[i], &tangents[j])));
        Linearization { tangents, curvature, descent: from_fn(|i| -inner(&self.gradient, &tangents[i])) }
    }
}

/// The index pairs of a symmetric 3x3 matrix's distinct entries, and each entry's index among them.
const DISTINCT: [(usize, usize); 6] = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2)];
const INDEX: [[usize; 3]; 3] = [[0, 1, 2], [1, 3, 4], [2, 4, 5]];

#[inline(always)]
fn accumulate<S: Simd, R: Residual>(
    simd: S,
    points: &Points,
    matrix: &Matrix3,
    threshold: f64,
    blocks: usize,
) -> EntrySums {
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
    EntrySums {
        curvature: from_fn(|entry| {
            from_fn(|i| from_fn(|j| curvature[INDEX[entry / 3][i]][INDEX[entry % 3][j]]))
        }),
        gradient: gradient.map(|row| row.map(total)),
    }
}
