//! Nonlinear least squares. There is one Levenberg-Marquardt loop, [`minimize`].

mod levenberg_marquardt;
mod loss;
mod single_block;

pub use levenberg_marquardt::{LeastSquares, SolverOptions, Summary, Termination, minimize};
pub use loss::{CostSum, Loss};
pub use single_block::{BlockProblem, NormalEquations, minimize_block};
