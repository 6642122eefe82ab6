//! The damping schedule and the stopping rule, for problems of every size.

/// Relative to the diagonal of the normal equations. The least is just above their rounding, since bending a long chain
/// of views takes hardly more.
const MIN_DAMPING: f64 = 1e-13;
const MAX_DAMPING: f64 = 1e8;
const DAMPING_FACTOR: f64 = 10.0;
const REJECTED_TOLERANCE: f64 = 1e-6;

/// A problem as [`minimize`] drives it.
pub trait LeastSquares {
    /// The cost at the current parameters.
    fn cost(&mut self) -> f64;

    /// Solves the normal equations with their diagonal scaled by `1 + damping`, and gives the cost after that step.
    /// The current parameters stay. There is no cost if the equations are singular.
    fn try_step(&mut self, damping: f64) -> Option<f64>;

    /// Makes the step that was last tried current.
    fn accept_step(&mut self);

    /// Whether the caller has asked to stop.
    fn is_stopped(&self) -> bool {
        false
    }
}

samesight_base::options! {
    /// When the solver stops.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct SolverOptions {
        /// The maximum number of steps tried.
        max_iterations: usize = 50;
        /// A step that changes the cost by less than this fraction is the last.
        tolerance: f64 = 1e-6;
        /// The first step's damping, as a fraction of the diagonal.
        initial_damping: f64 = 1e-4;
    }
}

impl SolverOptions {
    /// With the default damping.
    pub fn new(max_iterations: usize, tolerance: f64) -> Self {
        Self { max_iterations, tolerance, ..Self::default() }
    }
}

/// Why the solver stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// A step changed the cost by less than the tolerance, or no step lowers it.
    Converged,
    /// It tried `max_iterations` steps.
    MaxIterations,
    /// The cost at the start is not finite, so nothing was changed.
    NonFinite,
    /// The caller asked it to stop.
    Stopped,
}

/// What the solver did. A cost is half the sum of the losses.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The cost before the first step.
    pub initial_cost: f64,
    /// The cost after the last, which is never higher.
    pub final_cost: f64,
    /// The steps tried, rejected ones included.
    pub iterations: usize,
    /// Why it stopped.
    pub termination: Termination,
}

/// Lowers the cost of `problem` by Levenberg-Marquardt steps.
pub fn minimize(problem: &mut impl LeastSquares, options: &SolverOptions) -> Summary {
    let initial_cost = problem.cost();
    let mut cost = initial_cost;
    let mut damping = options.initial_damping;
    let mut raise = DAMPING_FACTOR;
    let mut iterations = 0;
    let termination = loop {
        if !cost.is_finite() {
            break Termination::NonFinite;
        } else if cost == 0.0 || damping > MAX_DAMPING {
            break Termination::Converged;
        } else if iterations == options.max_iterations {
            break Termination::MaxIterations;
        } else if problem.is_stopped() {
            break Termination::Stopped;
        }
        iterations += 1;
        let trial = problem.try_step(damping).unwrap_or(f64::INFINITY);
        // A step across a deep minimum can land as high as it started, so a rejected one must be much closer.
        let tolerance =
            if trial < cost { options.tolerance } else { options.tolerance.min(REJECTED_TOLERANCE) };
        let is_negligible = (cost - trial).abs() <= tolerance * cost;
        if trial < cost {
            problem.accept_step();
            cost = trial;
            raise = DAMPING_FACTOR;
            damping = (damping / DAMPING_FACTOR).max(MIN_DAMPING);
        } else {
            // Each further rejection raises it faster, since a tiny damping barely changes the step.
            damping *= raise;
            raise *= DAMPING_FACTOR;
        }
        if is_negligible {
            break Termination::Converged;
        }
    };
    Summary { initial_cost, final_cost: cost, iterations, termination }
}
