//! What the solver needs to know of the views.

use crate::linear::Vector3;
use crate::optim::Loss;
use crate::optim::block_matrix::{BlockSystem, Pattern, Row};

/// The most blocks that one observation depends on: a pose, and the 16 parameters of the largest camera.
pub const MAX_BLOCKS: usize = 4;

/// An observation's residual of `R` components and its derivatives, all scaled by the root of its weight.
#[derive(Clone, Copy)]
pub struct Term<const R: usize> {
    pub residual: [f64; R],
    pub by_point: [Vector3; R],
    /// In the order of the view's blocks. Lanes past a block's size are zero.
    pub by_blocks: [[Row; R]; MAX_BLOCKS],
}

/// Every parameter but the points, and how a view measures a point.
pub trait Views<const R: usize>: Sized + Sync {
    /// The loss of every observation.
    fn loss(&self) -> Loss;

    /// An observation's squared residual, unless the view cannot see the point.
    fn squared_residual(&self, view: usize, point: Vector3, measured: [f64; R]) -> Option<f64>;

    /// Fills `term`, and says whether the view can see the point. Without a `weight`, it is that of the residual here.
    fn linearize(
        &self,
        view: usize,
        point: Vector3,
        measured: [f64; R],
        weight: Option<f64>,
        term: &mut Term<R>,
    ) -> bool;

    /// The parameters after a step, if they are valid.
    fn moved(&self, step: &[Row]) -> Option<Self>;

    /// The cost of the residuals that involve no point.
    fn prior_cost(&self) -> f64 {
        0.0
    }

    /// Adds those residuals.
    fn add_priors(&self, _pattern: &Pattern, _system: &mut BlockSystem) {}
}
