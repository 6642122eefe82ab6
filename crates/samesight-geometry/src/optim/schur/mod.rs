//! Least squares over views and points, with the points eliminated by the Schur complement.
//!
//! The points are cut into chunks that see few views. A chunk's part of the reduced system is summed in cache, by one
//! thread, and the parts are added in their order. No Jacobian is stored, so memory is that of the observations
//! and the reduced system. `host` and `gpu` both do this, with the same bits.

mod chunk;
mod elimination;
mod gpu;
mod host;
mod layout;
mod views;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::Level;
use rayon::prelude::*;
use samesight_base::Result;

pub use super::block_matrix::{BLOCK_SIZE, Block, BlockSystem, Pattern, Row, ZERO_ROW};
use super::block_matrix::{BLOCKS_PER_TASK, zero_blocks};
use super::linear_solver::{Hardware, Plan};
use super::{LeastSquares, LinearSolver, PointBlock};
use crate::Accelerator;
use crate::generated::schur::GRADIENT_LANE;
use crate::linear::Vector3;
use crate::tracks::Tracks;
pub use chunk::Structure;
use gpu::OnDevice;
use host::Host;
use layout::Layout;
use views::{Linearization, State};
pub use views::{Term, Views};

/// It keeps a step out of the directions that the data barely determine.
const CORRECTING_DAMPING: f64 = 1e-5;
const MAX_CORRECTIONS: usize = 3;
/// A step that raises the cost by less than this fraction has merely overshot the minimum.
const SLIGHT_RISE: f64 = 1e-4;
/// Of the diagonal, added before inverting. A direction that nothing determines then gets a huge variance, not none.
const RIDGE: f64 = 1e-13;

/// A problem over `V` and points, for [`minimize`](super::minimize).
pub struct SchurSolver<'a, V, const R: usize> {
    stepper: Stepper<R>,
    current: State<V>,
    trial: Option<State<V>>,
    /// Once it is set, no further step is taken.
    pub stop: Option<&'a AtomicBool>,
}

/// All of a solver but the parameters.
struct Stepper<const R: usize> {
    layout: Layout<R>,
    plan: Plan,
    system: BlockSystem,
    host: Host,
    device: OnDevice,
    /// The positions of a state that is no longer needed, since fresh memory is slow.
    spare_positions: Vec<Vector3>,
}

impl<V: Views<R>, const R: usize> SchurSolver<'_, V, R> {
    pub fn new(
        views: V,
        structure: Structure,
        points: &[PointBlock],
        tracks: &impl Tracks<R>,
        solver: LinearSolver,
        accelerator: &Accelerator,
    ) -> Result<Self> {
        let layout = Layout::new(structure, &views, points, tracks)?;
        let pattern = &layout.pattern;
        let plan = Plan::new(pattern, solver)?;
        let system = BlockSystem {
            hessian: zero_blocks(pattern.entry_count()),
            gradient: vec![ZERO_ROW; pattern.sizes.len()],
        };
        let mut positions = vec![[0.0; 3]; layout.point_ranges.last().map_or(0, |range| range.end)];
        let parts = crate::tracks::split_by_lengths(
            &mut positions,
            layout.point_ranges.iter().map(|range| range.len()),
        );
        parts.into_par_iter().zip(&layout.chunks).for_each(|(positions, chunk)| {
            for (position, point) in positions.iter_mut().zip(&chunk.points) {
                *position = points[point.index as usize].position;
            }
        });
        let device = OnDevice::new(accelerator);
        let stepper =
            Stepper { layout, plan, system, host: Host::new(), device, spare_positions: Vec::new() };
        Ok(Self { stepper, current: State { views, positions, cost: None }, trial: None, stop: None })
    }

    /// Chooses the host's instructions. All give the same bits.
    pub fn set_level(&mut self, level: Level) {
        self.stepper.host.level = level;
    }

    pub fn views(&self) -> &V {
        &self.current.views
    }

    pub fn views_mut(&mut self) -> &mut V {
        self.current.cost = None;
        &mut self.current.views
    }

    pub fn pattern(&self) -> &Pattern {
        &self.stepper.layout.pattern
    }

    /// Gives `points`, which are those that it started with, their present positions.
    pub fn update_points(&self, points: &mut [PointBlock]) {
        let own = self.stepper.layout.chunks.iter().flat_map(|chunk| &chunk.points);
        for (point, &position) in own.zip(&self.current.positions) {
            points[point.index as usize].position = position;
        }
    }

    /// Whether [`covariance`](Self::covariance) is the whole inverse's. Else it is each block's with all others held.
    pub fn has_exact_covariance(&self) -> bool {
        matches!(self.stepper.plan, Plan::Cholesky(_))
    }

    /// The blocks of the covariance that the pattern has, for residuals of unit variance, with the points marginalised.
    pub fn covariance(&mut self) -> Option<Vec<Block>> {
        let stepper = &mut self.stepper;
        // Rounding can outweigh the least ridge where the problem has many null directions.
        [RIDGE, 1e2 * RIDGE, 1e5 * RIDGE].into_iter().find_map(|ridge| {
            stepper.reduce(&Linearization { state: &self.current, weights_from: None, damping: ridge });
            let pattern = &stepper.layout.pattern;
            stepper.system.damp(pattern, ridge, RIDGE * RIDGE);
            stepper.plan.invert(stepper.hardware(), pattern, &stepper.system.hessian)
        })
    }
}

impl<const R: usize> Stepper<R> {
    fn hardware(&self) -> Hardware<'_> {
        Hardware { level: self.host.level, accelerator: &self.device.accelerator }
    }

    /// Sets `system` to the normal equations of the views, once the points are damped and eliminated.
    fn reduce<V: Views<R>>(&mut self, at: &Linearization<V>) {
        let Self { layout, system, .. } = self;
        if self.device.reduce(layout, at, &mut system.hessian).is_none() {
            self.host.reduce(layout, at, &mut system.hessian);
        }
        for (block, gradient) in system.gradient.iter_mut().enumerate() {
            let diagonal = &system.hessian[layout.pattern.diagonal(block)];
            *gradient = std::array::from_fn(|lane| diagonal.get(lane).map_or(0.0, |row| row[GRADIENT_LANE]));
        }
        system.hessian.par_iter_mut().with_min_len(8 * BLOCKS_PER_TASK).for_each(|block| {
            for row in block.iter_mut() {
                row[GRADIENT_LANE] = 0.0;
            }
        });
        at.state.views.add_priors(&layout.pattern, system);
    }

    /// The parameters after one step, with their cost.
    fn step<V: Views<R>>(&mut self, at: &Linearization<V>) -> Option<State<V>> {
        self.reduce(at);
        let layout = &self.layout;
        self.system.damp(&layout.pattern, at.damping, 1.0);
        let step = self.plan.solve(self.hardware(), &layout.pattern, &self.system)?;
        let views = at.state.views.moved(&step)?;
        let mut positions = std::mem::take(&mut self.spare_positions);
        if positions.is_empty() {
            positions = vec![[0.0; 3]; at.state.positions.len()];
        }
        let on_device = self.device.move_points(layout, at, &step, &views, &mut positions);
        let costs =
            on_device.unwrap_or_else(|| self.host.move_points(layout, at, &step, &views, &mut positions));
        let cost = Some(costs.iter().sum::<f64>() + views.prior_cost());
        Some(State { views, positions, cost })
    }

    fn recycle<V>(&mut self, state: Option<State<V>>) {
        if let Some(state) = state {
            self.spare_positions = state.positions;
        }
    }
}

impl<V: Views<R>, const R: usize> LeastSquares for SchurSolver<'_, V, R> {
    fn cost(&mut self) -> f64 {
        let costs = self.stepper.host.costs(&self.stepper.layout, &self.current);
        *self.current.cost.insert(costs.iter().sum::<f64>() + self.current.views.prior_cost())
    }

    fn try_step(&mut self, damping: f64) -> Option<f64> {
        self.stepper.recycle(self.trial.take());
        let mut trial =
            self.stepper.step(&Linearization { state: &self.current, weights_from: None, damping })?;
        // A long step along a curved valley, as between a focal length and all depths, ends up the valley's side. Damped
        // steps come straight down again, which saves the many short ones that would stay on its floor. They keep the
        // weights of the start, since up there every residual looks like an outlier.
        for _ in 0..MAX_CORRECTIONS {
            let (Some(start), Some(cost)) = (self.current.cost, trial.cost) else { break };
            if cost < (1.0 + SLIGHT_RISE) * start || damping >= CORRECTING_DAMPING {
                break;
            }
            let weights_from = Some(&self.current);
            trial = self.stepper.step(&Linearization {
                state: &trial,
                weights_from,
                damping: CORRECTING_DAMPING,
            })?;
            if trial.cost > Some(0.5 * (start + cost)) {
                break;
            }
        }
        self.trial.insert(trial).cost
    }

    fn accept_step(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.stepper.recycle(Some(std::mem::replace(&mut self.current, trial)));
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
    }
}
