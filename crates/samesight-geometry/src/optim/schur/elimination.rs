//! One chunk's part of a step.
//!
//! A point with the normal equations `V = L L'` and `g` is coupled to each of its blocks by `W = Jp' Jb`. With
//! `Z = L⁻¹ W`, eliminating it takes `Za' Zb` from every pair of its blocks, and `Z' L⁻¹ g` from their gradients.
//!
//! Everything here is inlined into a SIMD dispatch.

use std::array::from_fn;

use fearless_simd::Simd;

use super::layout::{Chunk, Measurement};
use super::{MAX_BLOCKS, Term, Views};
use crate::linear::{Matrix3, Vector3, ZERO, apply, sub, transpose};
use crate::optim::block_matrix::{
    BlockSystem, Row, ZERO_ROW, add_combination, add_product, dot_rows, load_rows,
};

/// A chunk at some values of the parameters.
pub struct ChunkAt<'a, V, const R: usize> {
    pub chunk: &'a Chunk<R>,
    pub views: &'a V,
    pub positions: &'a [Vector3],
    /// The views and positions whose residuals decide the weights, if not these.
    pub weights_from: Option<(&'a V, &'a [Vector3])>,
}

impl<V: Views<R>, const R: usize> ChunkAt<'_, V, R> {
    #[inline(always)]
    fn linearize(&self, point: usize, seen: &Measurement<R>, term: &mut Term<R>) -> bool {
        let view = self.chunk.views[seen.view as usize].index;
        let weight = self.weights_from.map(|(views, positions)| {
            let squared = views.squared_residual(view, positions[point], seen.measured);
            squared.map_or(0.0, |squared| views.loss().weight(squared))
        });
        self.views.linearize(view, self.positions[point], seen.measured, weight, term)
    }
}

/// The normal equations of one point, with only the lower triangle of `V` filled.
struct PointEquations {
    hessian: Matrix3,
    gradient: Vector3,
}

impl PointEquations {
    const EMPTY: Self = Self { hessian: ZERO, gradient: [0.0; 3] };

    #[inline(always)]
    fn add<const R: usize>(&mut self, residual: [f64; R], by_point: &[Vector3; R]) {
        for (component, derivatives) in residual.iter().zip(by_point) {
            for row in 0..3 {
                self.gradient[row] += derivatives[row] * component;
                for column in 0..=row {
                    self.hessian[row][column] += derivatives[row] * derivatives[column];
                }
            }
        }
    }

    /// `L⁻¹` of the damped `V`. There is none for a point that no view sees.
    #[inline(always)]
    fn inverse_factor(&self, damping: f64) -> Option<Matrix3> {
        let v = &self.hessian;
        // The same in all directions, so that the result does not depend on the world's axes.
        let extra = damping * (v[0][0] + v[1][1] + v[2][2]) * (1.0 / 3.0);
        let inverse00 = 1.0 / (v[0][0] + extra).sqrt();
        let l10 = v[1][0] * inverse00;
        let l20 = v[2][0] * inverse00;
        let inverse11 = 1.0 / (v[1][1] + extra - l10 * l10).sqrt();
        let l21 = (v[2][1] - l20 * l10) * inverse11;
        let inverse22 = 1.0 / (v[2][2] + extra - l20 * l20 - l21 * l21).sqrt();
        let inverse10 = -l10 * inverse00 * inverse11;
        let inverse21 = -l21 * inverse11 * inverse22;
        let inverse20 = -(l20 * inverse00 + l21 * inverse10) * inverse22;
        let factor = [[inverse00, 0.0, 0.0], [inverse10, inverse11, 0.0], [inverse20, inverse21, inverse22]];
        (inverse00 * inverse11 * inverse22).is_finite().then_some(factor)
    }
}

#[inline(always)]
fn empty_term<const R: usize>() -> Term<R> {
    Term { residual: [0.0; R], by_point: [[0.0; 3]; R], by_blocks: [[ZERO_ROW; R]; MAX_BLOCKS] }
}

/// The chunk's part of the reduced system, by its own entries and blocks.
#[inline(always)]
pub fn reduce<S: Simd, V: Views<R>, const R: usize>(
    simd: S,
    at: &ChunkAt<V, R>,
    damping: f64,
) -> BlockSystem {
    let chunk = at.chunk;
    let mut system = BlockSystem::zeros(chunk.entries.len(), chunk.blocks.len());
    let mut couplings = vec![[ZERO_ROW; 3]; chunk.blocks.len()];
    let mut term = empty_term();
    for (index, point) in chunk.points.iter().enumerate() {
        let blocks = chunk.blocks_of(point);
        for &block in blocks {
            couplings[block as usize] = [ZERO_ROW; 3];
        }
        let mut equations = PointEquations::EMPTY;
        for seen in chunk.observations_of(point) {
            let view = &chunk.views[seen.view as usize];
            if at.linearize(index, seen, &mut term) {
                equations.add(term.residual, &term.by_point);
                add_observation(simd, chunk, view.blocks(), &term, &mut system, &mut couplings);
            }
        }
        if !point.is_constant
            && let Some(factor) = equations.inverse_factor(damping)
        {
            eliminate(simd, chunk, blocks, &factor, equations.gradient, &mut system, &mut couplings);
        }
    }
    system
}

#[inline(always)]
fn add_observation<S: Simd, const R: usize>(
    simd: S,
    chunk: &Chunk<R>,
    blocks: &[u32],
    term: &Term<R>,
    system: &mut BlockSystem,
    couplings: &mut [[Row; 3]],
) {
    for (slot, &column) in blocks.iter().enumerate() {
        let right = load_rows(simd, &term.by_blocks[slot]);
        add_combination(simd, &mut system.gradient[column as usize], term.residual, &right);
        for (axis, coupling) in couplings[column as usize].iter_mut().enumerate() {
            add_combination(simd, coupling, from_fn(|component| term.by_point[component][axis]), &right);
        }
        for (&row, left) in blocks.iter().zip(&term.by_blocks).skip(slot) {
            let block = &mut system.hessian[chunk.entry_row(row)[column as usize] as usize];
            add_product(simd, block, chunk.blocks[row as usize].size, left, &right);
        }
    }
}

#[inline(always)]
fn eliminate<S: Simd, const R: usize>(
    simd: S,
    chunk: &Chunk<R>,
    blocks: &[u32],
    factor: &Matrix3,
    gradient: Vector3,
    system: &mut BlockSystem,
    couplings: &mut [[Row; 3]],
) {
    let pull = apply(factor, gradient).map(|value| -value);
    for (rank, &row) in blocks.iter().enumerate() {
        let coupling = load_rows(simd, &couplings[row as usize]);
        let mut whitened = [ZERO_ROW; 3];
        for axis in 0..3 {
            add_combination(simd, &mut whitened[axis], factor[axis], &coupling);
        }
        couplings[row as usize] = whitened;
        add_combination(simd, &mut system.gradient[row as usize], pull, &load_rows(simd, &whitened));

        let negated: [Row; 3] = from_fn(|axis| from_fn(|lane| -whitened[axis][lane]));
        let size = chunk.blocks[row as usize].size;
        let entries = chunk.entry_row(row);
        for &column in &blocks[..=rank] {
            let right = load_rows(simd, &couplings[column as usize]);
            add_product(simd, &mut system.hessian[entries[column as usize] as usize], size, &negated, &right);
        }
    }
}

/// The chunk's points after the views have taken `step`.
#[inline(always)]
pub fn back_substitute<V: Views<R>, const R: usize>(
    at: &ChunkAt<V, R>,
    damping: f64,
    step: &[Row],
) -> Vec<Vector3> {
    let chunk = at.chunk;
    let steps: Vec<Row> = chunk.blocks.iter().map(|block| step[block.index]).collect();
    let mut moved = at.positions.to_vec();
    let mut term = empty_term();
    for (index, (point, position)) in chunk.points.iter().zip(&mut moved).enumerate() {
        if point.is_constant {
            continue;
        }
        let mut equations = PointEquations::EMPTY;
        for seen in chunk.observations_of(point) {
            let view = &chunk.views[seen.view as usize];
            if !at.linearize(index, seen, &mut term) {
                continue;
            }
            let mut predicted = term.residual;
            for (&block, jacobian) in view.blocks().iter().zip(&term.by_blocks) {
                for (component, derivatives) in predicted.iter_mut().zip(jacobian) {
                    *component += dot_rows(derivatives, &steps[block as usize]);
                }
            }
            equations.add(predicted, &term.by_point);
        }
        if let Some(factor) = equations.inverse_factor(damping) {
            *position = sub(*position, apply(&transpose(&factor), apply(&factor, equations.gradient)));
        }
    }
    moved
}
