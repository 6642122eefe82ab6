//! Problems with one small block of parameters, such as a pose or a point. Nothing is allocated.

use super::{CostSum, LeastSquares, Loss, SolverOptions, Summary, minimize};
use crate::linear::{basis_vector, cholesky, invert_positive, solve_positive};

/// A problem whose model has `N` degrees of freedom.
pub trait BlockProblem<const N: usize> {
    /// What is fitted.
    type Model: Clone;

    /// The loss of every residual.
    fn loss(&self) -> Loss;

    /// Adds each residual of `model`, with its derivatives by a step from there.
    fn linearize(&self, model: &Self::Model, equations: &mut NormalEquations<N>);

    /// The model after a step.
    fn moved(&self, model: &Self::Model, step: [f64; N]) -> Self::Model;
}

/// The weighted sums `J'J` and `J'r` of some residuals, and their cost.
#[derive(Clone, Debug)]
pub struct NormalEquations<const N: usize> {
    loss: Loss,
    cost: CostSum,
    hessian: [[f64; N]; N],
    gradient: [f64; N],
}

/// A residual that is `residual + jacobian * step` after a step.
#[derive(Clone, Debug, PartialEq)]
pub struct LinearResidual<const N: usize> {
    /// Before the step.
    pub residual: [f64; N],
    /// A row for each component.
    pub jacobian: [[f64; N]; N],
}

impl<const N: usize> NormalEquations<N> {
    /// Those of `problem` at `model`.
    pub fn new<P: BlockProblem<N>>(problem: &P, model: &P::Model) -> Self {
        let mut equations = Self::empty(problem.loss());
        problem.linearize(model, &mut equations);
        equations
    }

    /// From sums that were formed elsewhere, as on a GPU. Their cost is not known, and counts as zero.
    pub fn from_sums(hessian: [[f64; N]; N], gradient: [f64; N]) -> Self {
        Self { hessian, gradient, ..Self::empty(Loss::Squared) }
    }

    /// With no residual yet.
    pub fn empty(loss: Loss) -> Self {
        Self { loss, cost: CostSum::new(loss), hessian: [[0.0; N]; N], gradient: [0.0; N] }
    }

    /// `J'J`
    pub fn hessian(&self) -> &[[f64; N]; N] {
        &self.hessian
    }

    /// One residual of `N` components that gives the same equations.
    pub fn square_root(&self) -> LinearResidual<N> {
        let jacobian = cholesky(&self.hessian);
        let mut residual = [0.0; N];
        for row in (0..N).filter(|&row| jacobian[row][row] > 0.0) {
            let known = (0..row).fold(0.0, |sum, above| sum + jacobian[above][row] * residual[above]);
            residual[row] = (self.gradient[row] - known) / jacobian[row][row];
        }
        LinearResidual { residual, jacobian }
    }

    /// Adds a residual of `R` components, with a row of derivatives for each.
    #[inline(always)]
    pub fn add<const R: usize>(&mut self, residual: [f64; R], jacobian: [[f64; N]; R]) {
        let squared = residual.iter().fold(0.0, |sum, component| sum + component * component);
        self.cost.add(squared);
        let weight = self.loss.weight(squared);
        for (component, derivatives) in residual.iter().zip(&jacobian) {
            for row in 0..N {
                let weighted = weight * derivatives[row];
                self.gradient[row] += weighted * component;
                for (sum, derivative) in self.hessian[row].iter_mut().zip(derivatives) {
                    *sum += weighted * derivative;
                }
            }
        }
    }

    /// Counts a residual that has no value, such as that of a point behind the camera, as one of this squared length.
    /// Without it, a step could lower the cost by losing residuals.
    pub fn add_constant(&mut self, squared: f64) {
        self.cost.add(squared);
    }

    /// Half the sum of the losses.
    pub fn cost(&self) -> f64 {
        self.cost.cost()
    }

    /// The step with the diagonal scaled by `1 + damping`. A parameter that no residual depends on stays.
    pub fn step(&self, damping: f64) -> Option<[f64; N]> {
        let mut damped = self.hessian;
        for (index, row) in damped.iter_mut().enumerate() {
            row[index] = if row[index] == 0.0 { 1.0 } else { row[index] * (1.0 + damping) };
        }
        solve_positive(damped, self.gradient.map(|slope| -slope))
    }

    /// The covariance of the parameters for residuals of unit variance, if the residuals determine them all.
    pub fn covariance(&self) -> Option<[[f64; N]; N]> {
        invert_positive(self.hessian)
    }
}

struct Search<'a, P: BlockProblem<N>, const N: usize> {
    problem: &'a P,
    model: &'a mut P::Model,
    equations: NormalEquations<N>,
    trial: Option<(P::Model, NormalEquations<N>)>,
}

impl<P: BlockProblem<N>, const N: usize> LeastSquares for Search<'_, P, N> {
    fn cost(&mut self) -> f64 {
        self.equations.cost()
    }

    fn try_step(&mut self, damping: f64) -> Option<f64> {
        let model = self.problem.moved(self.model, self.equations.step(damping)?);
        // Nearly every step is accepted, so the pass that finds its cost also prepares the next.
        let equations = NormalEquations::new(self.problem, &model);
        Some(self.trial.insert((model, equations)).1.cost())
    }

    fn accept_step(&mut self) {
        if let Some((model, equations)) = self.trial.take() {
            *self.model = model;
            self.equations = equations;
        }
    }
}

/// Improves `model` in place.
pub fn minimize_block<P: BlockProblem<N>, const N: usize>(
    problem: &P,
    model: &mut P::Model,
    options: &SolverOptions,
) -> Summary {
    let equations = NormalEquations::new(problem, model);
    minimize(&mut Search { problem, model, equations, trial: None }, options)
}

/// For tests: the largest relative difference between the gradient and finite differences of the cost.
#[doc(hidden)]
pub fn gradient_error<P: BlockProblem<N>, const N: usize>(problem: &P, model: &P::Model) -> f64 {
    const STEP: f64 = 1e-6;
    let gradient = NormalEquations::new(problem, model).gradient;
    let error = |index: usize| {
        let cost = |length: f64| {
            let step = basis_vector(index).map(|part| part * length);
            NormalEquations::new(problem, &problem.moved(model, step)).cost()
        };
        let numeric = (cost(STEP) - cost(-STEP)) / (2.0 * STEP);
        (numeric - gradient[index]).abs() / numeric.abs().max(gradient[index].abs())
    };
    (0..N).map(error).max_by(f64::total_cmp).unwrap_or(0.0)
}
