//! Normal equations in the twists of poses: a translation, then a rotation vector.

use std::collections::{BTreeMap, BTreeSet};

use nalgebra::{Matrix3, Matrix6, Vector3, Vector6};

use samesight_geometry::Pose;

pub(super) fn matrix(rows: samesight_geometry::Matrix3) -> Matrix3<f64> {
    Matrix3::from(rows).transpose()
}

pub(super) fn motion(twist: &Vector6<f64>) -> Pose {
    Pose::from_rotation_vector([twist[3], twist[4], twist[5]], [twist[0], twist[1], twist[2]])
}

/// Takes a twist in the frame `b` to the frame `a`.
pub(super) fn adjoint(a_from_b: &Pose) -> Matrix6<f64> {
    let rotation = matrix(a_from_b.rotation);
    let mut adjoint = Matrix6::zeros();
    adjoint.fixed_view_mut::<3, 3>(0, 0).copy_from(&rotation);
    adjoint.fixed_view_mut::<3, 3>(3, 3).copy_from(&rotation);
    adjoint
        .fixed_view_mut::<3, 3>(0, 3)
        .copy_from(&(Vector3::from(a_from_b.translation).cross_matrix() * rotation));
    adjoint
}

/// A cost, to second order in a twist that follows `second_from_first`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Quadratic {
    pub hessian: Matrix6<f64>,
    pub gradient: Vector6<f64>,
}

impl Quadratic {
    /// The twist to its minimum, if it has one.
    pub fn step(&self) -> Option<Vector6<f64>> {
        let damped = self.hessian + Matrix6::identity() * (1e-9 * self.hessian.trace());
        Some(-damped.cholesky()?.solve(&self.gradient))
            .filter(|step| step.iter().all(|part| part.is_finite()))
    }
}

/// A symmetric system of 6x6 blocks, of which each unknown has few.
///
/// The sparse solvers on offer pick their kernels by processor, or bring nalgebra's, and so round differently.
pub(super) struct System {
    diagonal: Vec<Quadratic>,
    /// Both triangles.
    rows: Vec<BTreeMap<usize, Matrix6<f64>>>,
}

impl System {
    pub fn new(unknowns: usize) -> Self {
        // The held unknown, and those that nothing touches, stay where they are.
        let still = Quadratic { hessian: Matrix6::identity() * 1e-6, gradient: Vector6::zeros() };
        Self { diagonal: vec![still; unknowns], rows: vec![BTreeMap::new(); unknowns] }
    }

    /// Adds a cost whose twist is the sum of these matrices times their unknowns.
    pub fn add(&mut self, cost: &Quadratic, parts: &[(usize, Matrix6<f64>)]) {
        for (row, left) in parts {
            let weighted = left.transpose() * cost.hessian;
            self.diagonal[*row].gradient += left.transpose() * cost.gradient;
            for (column, right) in parts {
                let block = if row == column {
                    &mut self.diagonal[*row].hessian
                } else {
                    self.rows[*row].entry(*column).or_default()
                };
                *block += weighted * right;
            }
        }
    }

    pub fn information(&self, unknown: usize) -> Matrix6<f64> {
        self.diagonal[unknown].hessian
    }

    /// Eliminates the unknown with the fewest neighbours first, which keeps the rows sparse.
    pub fn solve(mut self) -> Option<Vec<Vector6<f64>>> {
        let mut waiting: BTreeSet<_> = self.rows.iter().map(BTreeMap::len).zip(0..).collect();
        let mut eliminated = Vec::new();
        while let Some((_, pivot)) = waiting.pop_first() {
            let row = std::mem::take(&mut self.rows[pivot]);
            let Quadratic { hessian, gradient } = self.diagonal[pivot];
            let factor = hessian.cholesky()?;
            let step = factor.solve(&gradient);
            let solved = row.iter().map(|(&other, block)| (other, factor.solve(block))).collect::<Vec<_>>();
            for (&other, block) in &row {
                let left = block.transpose();
                let neighbours = &mut self.rows[other];
                waiting.remove(&(neighbours.len(), other));
                neighbours.remove(&pivot);
                self.diagonal[other].gradient -= left * step;
                for (column, right) in &solved {
                    let block = if *column == other {
                        &mut self.diagonal[other].hessian
                    } else {
                        neighbours.entry(*column).or_default()
                    };
                    *block -= left * right;
                }
                waiting.insert((neighbours.len(), other));
            }
            eliminated.push((pivot, step, solved));
        }
        let mut steps = vec![Vector6::zeros(); self.diagonal.len()];
        for (pivot, step, solved) in eliminated.into_iter().rev() {
            steps[pivot] = solved.iter().fold(-step, |sum, (other, block)| sum - block * steps[*other]);
        }
        steps.iter().all(|step| step.iter().all(|part| part.is_finite())).then_some(steps)
    }
}
