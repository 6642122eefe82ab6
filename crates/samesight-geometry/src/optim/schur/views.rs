//! What the solver needs to know of the views.

use crate::linear::Vector3;
use crate::optim::Loss;
use crate::optim::block_matrix::{BlockSystem, Pattern, Row, ZERO_ROW};

/// The most blocks that one observation depends on: a rig's pose, its camera's place in it, and the 16 parameters of the
/// largest camera.
pub const MAX_BLOCKS: usize = 5;

/// An observation's residual of `R` components and its derivatives, all scaled by the root of its weight.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Term<const R: usize> {
    /// In the order of the view's blocks. Lanes past a block's size are zero.
    pub by_blocks: [[Row; R]; MAX_BLOCKS],
    pub by_point: [Vector3; R],
    pub residual: [f64; R],
}

impl<const R: usize> Term<R> {
    pub const ZERO: Self =
        Self { by_blocks: [[ZERO_ROW; R]; MAX_BLOCKS], by_point: [[0.0; 3]; R], residual: [0.0; R] };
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

    /// By what fraction `step` takes `point` farther from the view. It is zero where that does not matter.
    fn depth_change(&self, _view: usize, _point: Vector3, _step: Vector3) -> f64 {
        0.0
    }

    /// The parameters after a step, if they are valid.
    fn moved(&self, step: &[Row]) -> Option<Self>;

    /// The views as `gpu/views.slang` reads them, if it has their kind.
    fn device_table(&self) -> Option<Vec<f64>>;

    /// The cost of the residuals that involve no point.
    fn prior_cost(&self) -> f64 {
        0.0
    }

    /// Adds those residuals.
    fn add_priors(&self, _pattern: &Pattern, _system: &mut BlockSystem) {}
}

/// The parameters of a problem.
pub struct State<V> {
    pub views: V,
    /// Of the points, in the layout's order.
    pub positions: Vec<Vector3>,
    /// Once it is known.
    pub cost: Option<f64>,
}

/// Where a step starts.
pub struct Linearization<'a, V> {
    pub state: &'a State<V>,
    /// The parameters whose residuals decide the weights, if not those of `state`.
    pub weights_from: Option<&'a State<V>>,
    /// Of the points.
    pub damping: f64,
}
