//! Least squares over views and points, with the points eliminated by the Schur complement.
//!
//! The points are cut into chunks that see few views. A chunk's part of the reduced system is summed in cache, by one
//! thread, and the parts are added in their order. No Jacobian is stored, so memory is that of the observations
//! and the reduced system.

mod elimination;
mod layout;
mod views;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use samesight_base::Result;

use super::block_matrix::add_scaled_row;
pub use super::block_matrix::{BLOCK_SIZE, Block, BlockSystem, Pattern, Row, ZERO_ROW};
use super::linear_solver::Plan;
use super::{CostSum, LeastSquares, LinearSolver};
use crate::linear::Vector3;
use elimination::ChunkAt;
use layout::{Chunk, Layout};
pub use layout::{Structure, Tracks};
pub use views::{MAX_BLOCKS, Term, Views};

/// What an observation costs once its point has left the view, as a squared residual.
const LOST_RESIDUAL: f64 = 1e8;
/// It keeps a step out of the directions that the data barely determine.
const CORRECTING_DAMPING: f64 = 1e-5;
const MAX_CORRECTIONS: usize = 3;
/// A step that raises the cost by less than this fraction has merely overshot the minimum.
const SLIGHT_RISE: f64 = 1e-4;
/// The parts of chunks are held until they have this many blocks, which take 100 MB.
const ENTRIES_PER_BATCH: usize = 1 << 18;
/// Of the diagonal, added before inverting. A direction that nothing determines then gets a huge variance, not none.
const RIDGE: f64 = 1e-13;

/// The parameters of a problem.
struct State<V> {
    views: V,
    /// By chunk, in the layout's order.
    points: Vec<Vec<Vector3>>,
    /// Once it is known.
    cost: Option<f64>,
}

/// A problem over `V` and points, for [`minimize`](super::minimize).
pub struct SchurSolver<'a, V, const R: usize> {
    layout: Layout<R>,
    plan: Plan,
    current: State<V>,
    trial: Option<State<V>>,
    /// The instructions to use. All give the same bits.
    pub level: Level,
    /// Once it is set, no further step is taken.
    pub stop: Option<&'a AtomicBool>,
}

impl<V: Views<R>, const R: usize> SchurSolver<'_, V, R> {
    pub fn new(views: V, structure: Structure, tracks: &Tracks<R>, solver: LinearSolver) -> Result<Self> {
        let layout = Layout::new(structure, tracks);
        let plan = Plan::new(&layout.pattern, solver)?;
        let positions =
            |chunk: &Chunk<R>| chunk.points.iter().map(|point| tracks.positions[point.index]).collect();
        let current = State { views, points: layout.chunks.iter().map(positions).collect(), cost: None };
        Ok(Self { layout, plan, current, trial: None, level: Level::new(), stop: None })
    }

    pub fn views(&self) -> &V {
        &self.current.views
    }

    pub fn views_mut(&mut self) -> &mut V {
        self.current.cost = None;
        &mut self.current.views
    }

    pub fn pattern(&self) -> &Pattern {
        &self.layout.pattern
    }

    /// Each point's index in the tracks, and its position.
    pub fn points(&self) -> impl Iterator<Item = (usize, Vector3)> {
        let indices = self.layout.chunks.iter().flat_map(|chunk| &chunk.points).map(|point| point.index);
        indices.zip(self.current.points.iter().flatten().copied())
    }

    /// The blocks of the covariance that the pattern has, for residuals of unit variance, with the points marginalised.
    pub fn covariance(&self) -> Option<Vec<Block>> {
        // Rounding can outweigh the least ridge where the problem has many null directions.
        [RIDGE, 1e2 * RIDGE, 1e5 * RIDGE].into_iter().find_map(|ridge| {
            let mut system = self.reduced_system(&self.current, None, ridge);
            system.damp(self.pattern(), ridge, RIDGE * RIDGE);
            self.plan.invert(self.level, self.pattern(), &system.hessian)
        })
    }

    fn chunk_at<'s>(
        &'s self,
        index: usize,
        state: &'s State<V>,
        weights_from: Option<&'s State<V>>,
    ) -> ChunkAt<'s, V, R> {
        ChunkAt {
            chunk: &self.layout.chunks[index],
            views: &state.views,
            positions: &state.points[index],
            weights_from: weights_from.map(|other| (&other.views, &other.points[index][..])),
        }
    }

    /// The normal equations of the views, once the points are damped and eliminated.
    fn reduced_system(&self, state: &State<V>, weights_from: Option<&State<V>>, damping: f64) -> BlockSystem {
        let Layout { pattern, chunks } = &self.layout;
        let views = &state.views;
        let mut system = BlockSystem::zeros(pattern.entry_count(), pattern.sizes.len());
        let mut end = 0;
        while end < chunks.len() {
            let start = end;
            let mut entries = 0;
            while end < chunks.len() && entries < ENTRIES_PER_BATCH {
                entries += chunks[end].entries.len();
                end += 1;
            }
            let batch = start..end;
            let part = |index: usize| {
                let chunk = self.chunk_at(index, state, weights_from);
                dispatch!(self.level, simd => elimination::reduce(simd, &chunk, damping))
            };
            let parts: Vec<BlockSystem> = batch.clone().into_par_iter().map(part).collect();
            for (chunk, part) in chunks[batch].iter().zip(parts) {
                for (&entry, block) in chunk.entries.iter().zip(&part.hessian) {
                    for (sum, row) in system.hessian[entry].iter_mut().zip(block) {
                        add_scaled_row(sum, 1.0, row);
                    }
                }
                for (block, row) in chunk.blocks.iter().zip(&part.gradient) {
                    add_scaled_row(&mut system.gradient[block.index], 1.0, row);
                }
            }
        }
        views.add_priors(pattern, &mut system);
        system
    }

    /// The parameters after one step from `state`, with their cost.
    fn step_from(&self, state: &State<V>, weights_from: Option<&State<V>>, damping: f64) -> Option<State<V>> {
        let mut system = self.reduced_system(state, weights_from, damping);
        system.damp(self.pattern(), damping, 1.0);
        let step = self.plan.solve(self.level, self.pattern(), &system)?;
        let move_points = |index: usize| {
            let chunk = self.chunk_at(index, state, weights_from);
            dispatch!(self.level, _simd => elimination::back_substitute(&chunk, damping, &step))
        };
        let views = state.views.moved(&step)?;
        let points = (0..state.points.len()).into_par_iter().map(move_points).collect();
        let mut moved = State { views, points, cost: None };
        moved.cost = Some(self.cost_of(&moved));
        Some(moved)
    }

    fn cost_of(&self, State { views, points, .. }: &State<V>) -> f64 {
        let chunk_cost = |(chunk, points): (&Chunk<R>, &Vec<Vector3>)| {
            let mut sum = CostSum::new(views.loss());
            for (point, &position) in chunk.points.iter().zip(points) {
                for seen in chunk.observations_of(point) {
                    let view = chunk.views[seen.view as usize].index;
                    sum.add(views.squared_residual(view, position, seen.measured).unwrap_or(LOST_RESIDUAL));
                }
            }
            sum.cost()
        };
        let costs: Vec<f64> = self.layout.chunks.par_iter().zip(points).map(chunk_cost).collect();
        costs.iter().sum::<f64>() + views.prior_cost()
    }
}

impl<V: Views<R>, const R: usize> LeastSquares for SchurSolver<'_, V, R> {
    fn cost(&mut self) -> f64 {
        *self.current.cost.insert(self.cost_of(&self.current))
    }

    fn try_step(&mut self, damping: f64) -> Option<f64> {
        let mut trial = self.step_from(&self.current, None, damping)?;
        // A long step along a curved valley, as between a focal length and all depths, ends up the valley's side. Damped
        // steps come straight down again, which saves the many short ones that would stay on its floor. They keep the
        // weights of the start, since up there every residual looks like an outlier.
        for _ in 0..MAX_CORRECTIONS {
            let (Some(start), Some(cost)) = (self.current.cost, trial.cost) else { break };
            if cost < (1.0 + SLIGHT_RISE) * start || damping >= CORRECTING_DAMPING {
                break;
            }
            trial = self.step_from(&trial, Some(&self.current), CORRECTING_DAMPING)?;
            if trial.cost > Some(0.5 * (start + cost)) {
                break;
            }
        }
        self.trial.insert(trial).cost
    }

    fn accept_step(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.current = trial;
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
    }
}
