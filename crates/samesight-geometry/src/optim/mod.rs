//! Nonlinear least squares. There is one Levenberg-Marquardt loop, [`minimize`], and three ways to state a problem for it:
//!
//! - [`bundle_adjust`] takes cameras, poses and points as plain arrays.
//! - [`Problem`] adds priors, rigs, single constant parameters and covariances.
//! - [`BlockProblem`] is for one small block, such as a pose or a point.
//!
//! Every sum runs in an order that follows from the problem alone, so the bits depend on neither the threads, nor the
//! vector width, nor on whether an [`Accelerator`](crate::Accelerator) takes part.

mod block_matrix;
mod bundle;
mod levenberg_marquardt;
mod linear_solver;
mod loss;
#[doc(hidden)]
pub mod positioning;
mod problem;
mod schur;
mod single_block;
#[cfg(test)]
mod tests;

pub use bundle::{Bundle, BundleOptions, BundleSummary, bundle_adjust};
pub use levenberg_marquardt::{LeastSquares, SolverOptions, Summary, Termination, minimize};
pub use linear_solver::LinearSolver;
pub use loss::{CostSum, Loss};
pub use problem::{CameraBlock, Covariance, Mounted, PointBlock, Prior, Problem, Reprojection, ViewBlock};
pub use single_block::{BlockProblem, LinearResidual, NormalEquations, gradient_error, minimize_block};
