//! One chunk's part of a step, on the host. `gpu` does the same operations in the same order.
//!
//! A point with the normal equations `V = L L'` and `g` is coupled to each of its blocks by `W = Jp' Jb`. With
//! `Z = L⁻¹ W`, eliminating it takes `Za' Zb` from every pair of its blocks, and `Z' L⁻¹ g` from their gradients.
//!
//! A row has spare lanes. One of them holds the residual beside `Jb`, and `L⁻¹ g` beside `Z`, so the products that give
//! the blocks on the diagonal give the gradient too.
//!
//! Everything here is inlined into a SIMD dispatch.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{Simd, SimdBase, f64x8};

use super::chunk::{Chunk, ChunkPoint, ChunkView};
use super::views::{Term, Views};
use crate::generated::schur::{GRADIENT_LANE, LONG_STEP, LOST_RESIDUAL, MAX_GROWTH};
use crate::linear::{Matrix3, Vector3, ZERO, add, apply, times, transpose};
use crate::optim::CostSum;
use crate::optim::block_matrix::{Block, Row, ZERO_BLOCK, ZERO_ROW, add_combination, add_product, load_rows};

/// About so many observations are linearised before any is summed. Their divisions then overlap, and a row is loaded long
/// after its lanes were stored.
const TERMS: usize = 32;

/// A chunk at some values of the parameters.
pub struct ChunkAt<'a, V, const R: usize> {
    pub chunk: &'a Chunk<R>,
    pub views: &'a V,
    pub positions: &'a [Vector3],
    /// The views and positions whose residuals decide the weights, if not these.
    pub weights_from: Option<(&'a V, &'a [Vector3])>,
}

impl<V: Views<R>, const R: usize> ChunkAt<'_, V, R> {
    /// Fills `terms` for the next few points from `first` on, and gives those points. A term that its view cannot see is
    /// zero.
    #[inline(always)]
    fn linearize(&self, first: usize, terms: &mut Vec<Term<R>>) -> Range<usize> {
        let chunk = self.chunk;
        let mut count = 0;
        let mut point = first;
        while count < TERMS && point < chunk.points.len() {
            let track = chunk.observations_of(&chunk.points[point]);
            if terms.len() < count + track.len() {
                terms.resize(count + track.len(), Term::ZERO);
            }
            for (seen, term) in track.iter().zip(&mut terms[count..]) {
                let view = &chunk.views[seen.view as usize];
                let weight = self.weights_from.map(|(views, positions)| {
                    let squared = views.squared_residual(view.index, positions[point], seen.measured);
                    squared.map_or(0.0, |squared| views.loss().weight(squared))
                });
                if !self.views.linearize(view.index, self.positions[point], seen.measured, weight, term) {
                    *term = Term::ZERO;
                }
                for rows in &mut term.by_blocks[..view.blocks().len()] {
                    for (row, residual) in rows.iter_mut().zip(term.residual) {
                        row[GRADIENT_LANE] = residual;
                    }
                }
            }
            count += track.len();
            point += 1;
        }
        first..point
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
    fn add(&mut self, residual: f64, by_point: Vector3) {
        for row in 0..3 {
            self.gradient[row] += by_point[row] * residual;
            for column in 0..=row {
                self.hessian[row][column] += by_point[row] * by_point[column];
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

/// `W` or `Z` of one point and one block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Coupling([Row; 3]);

/// What a thread keeps from chunk to chunk.
#[derive(Default)]
pub struct Scratch<const R: usize> {
    terms: Vec<Term<R>>,
    /// For each point of those terms, `L⁻¹` and `L⁻¹ g`.
    factors: Vec<Option<(Matrix3, Vector3)>>,
    /// By block.
    couplings: Vec<Coupling>,
    /// The sums of `Jb' Jb`, by the chunk's direct entries.
    direct: Vec<Block>,
}

/// Sets `entries` to the chunk's part of the reduced system.
#[inline(always)]
pub fn reduce<S: Simd, V: Views<R>, const R: usize>(
    simd: S,
    at: &ChunkAt<V, R>,
    damping: f64,
    entries: &mut [Block],
    scratch: &mut Scratch<R>,
) {
    let chunk = at.chunk;
    let Scratch { terms, factors, couplings, direct } = scratch;
    entries.fill(ZERO_BLOCK);
    couplings.resize(chunk.blocks.len(), Coupling([ZERO_ROW; 3]));
    direct.clear();
    direct.resize(chunk.direct_entries.len(), ZERO_BLOCK);
    let mut next = 0;
    while next < chunk.points.len() {
        let points = &chunk.points[at.linearize(next, terms)];
        next += points.len();
        // Apart from the sums below, so that the roots of several points are under way at once.
        let mut unread = terms.iter();
        factors.clear();
        for point in points {
            let mut equations = PointEquations::EMPTY;
            for term in unread.by_ref().take(chunk.observations_of(point).len()) {
                for component in 0..R {
                    equations.add(term.residual[component], term.by_point[component]);
                }
            }
            let factor = equations.inverse_factor(damping).filter(|_| !point.is_constant);
            factors.push(factor.map(|factor| (factor, apply(&factor, equations.gradient))));
        }
        let mut unread = terms.iter();
        for (point, factor) in points.iter().zip(&*factors) {
            let blocks = chunk.blocks_of(point);
            for &block in blocks {
                couplings[block as usize].0 = [ZERO_ROW; 3];
            }
            for (seen, term) in chunk.observations_of(point).iter().zip(&mut unread) {
                add_observation(simd, &chunk.views[seen.view as usize], term, direct, couplings);
            }
            if let Some((factor, gradient)) = factor {
                eliminate(simd, chunk, blocks, factor, gradient, entries, couplings);
            }
        }
    }
    for (&entry, sums) in chunk.direct_entries.iter().zip(&*direct) {
        entries[entry as usize].add(sums);
    }
}

#[inline(always)]
fn add_observation<S: Simd, const R: usize>(
    simd: S,
    view: &ChunkView,
    term: &Term<R>,
    direct: &mut [Block],
    couplings: &mut [Coupling],
) {
    let mut pairs = view.direct.iter();
    for (slot, &column) in view.blocks().iter().enumerate() {
        let right = load_rows(simd, &term.by_blocks[slot]);
        for (axis, coupling) in couplings[column as usize].0.iter_mut().enumerate() {
            add_combination(simd, coupling, from_fn(|component| term.by_point[component][axis]), &right);
        }
        for (row, &sums) in (slot..view.blocks().len()).zip(&mut pairs) {
            add_product(
                simd,
                &mut direct[sums as usize],
                view.sizes[row].into(),
                &term.by_blocks[row],
                &right,
            );
        }
    }
}

#[inline(always)]
fn eliminate<S: Simd, const R: usize>(
    simd: S,
    chunk: &Chunk<R>,
    blocks: &[u32],
    factor: &Matrix3,
    gradient: &Vector3,
    entries: &mut [Block],
    couplings: &mut [Coupling],
) {
    let spare = f64x8::load_array_ref(simd, &from_fn(|lane| f64::from(lane == GRADIENT_LANE)));
    let others = f64x8::splat(simd, 1.0) - spare;
    for &block in blocks {
        let Coupling(rows) = &mut couplings[block as usize];
        let [x, y, z] = load_rows(simd, rows);
        let whitened = [
            x * factor[0][0],
            x * factor[1][0] + y * factor[1][1],
            x * factor[2][0] + y * factor[2][1] + z * factor[2][2],
        ];
        for axis in 0..3 {
            (whitened[axis] * others + spare * gradient[axis]).store_slice(&mut rows[axis]);
        }
    }
    for (rank, &row) in blocks.iter().enumerate() {
        let Coupling(left) = &couplings[row as usize];
        let size = chunk.blocks[row as usize].size;
        let entry_of = chunk.entry_row(row);
        for &column in &blocks[..=rank] {
            let [x, y, z] = load_rows(simd, &couplings[column as usize].0);
            let entry = &mut entries[entry_of[column as usize] as usize];
            add_product(simd, entry, size, left, &[-x, -y, -z]);
        }
    }
}

/// Sets `moved` to the chunk's points after the views have taken `step`, and become `moved_views`.
#[inline(always)]
pub fn back_substitute<S: Simd, V: Views<R>, const R: usize>(
    simd: S,
    at: &ChunkAt<V, R>,
    damping: f64,
    step: &[Row],
    moved_views: &V,
    moved: &mut [Vector3],
    scratch: &mut Scratch<R>,
) {
    let chunk = at.chunk;
    let mut next = 0;
    while next < chunk.points.len() {
        let points = at.linearize(next, &mut scratch.terms);
        next = points.end;
        let mut unread = scratch.terms.iter();
        for index in points {
            let point = &chunk.points[index];
            let mut equations = PointEquations::EMPTY;
            for (seen, term) in chunk.observations_of(point).iter().zip(&mut unread) {
                let mut changes = [f64x8::splat(simd, 0.0); R];
                for (&block, rows) in chunk.views[seen.view as usize].blocks().iter().zip(&term.by_blocks) {
                    let step = f64x8::load_array_ref(simd, &step[chunk.blocks[block as usize].index]);
                    for (change, row) in changes.iter_mut().zip(load_rows(simd, rows)) {
                        *change += row * step;
                    }
                }
                for (component, lanes) in changes.into_iter().enumerate() {
                    let change = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]) + (lanes[4] + lanes[5]);
                    equations.add(term.residual[component] + change, term.by_point[component]);
                }
            }
            moved[index] = at.positions[index];
            if let Some(factor) = equations.inverse_factor(damping).filter(|_| !point.is_constant) {
                let step = times(apply(&transpose(&factor), apply(&factor, equations.gradient)), -1.0);
                moved[index] = move_point(at, index, step, moved_views);
            }
        }
    }
}

/// A point with little parallax is nearly linear in its inverse depth, and a long step in its depth may take it behind its
/// views, which would spoil the step of all. So a long one is also tried in inverse depth, and not taken at all.
#[inline(always)]
fn move_point<V: Views<R>, const R: usize>(
    at: &ChunkAt<V, R>,
    index: usize,
    step: Vector3,
    moved_views: &V,
) -> Vector3 {
    let chunk = at.chunk;
    let point = &chunk.points[index];
    let start = at.positions[index];
    let mut best = add(start, step);
    let view = chunk.views[chunk.observations_of(point)[0].view as usize].index;
    let change = at.views.depth_change(view, start, step);
    if change.abs() > 1.0 / f64::from(LONG_STEP) {
        let cost_at = |position: Vector3| {
            let mut sum = CostSum::new(moved_views.loss());
            add_costs(&mut sum, chunk, point, moved_views, position);
            sum.parts()
        };
        let mut least = cost_at(best);
        for other in
            [add(start, times(step, 1.0 / (1.0 - change).max(change / f64::from(MAX_GROWTH)))), start]
        {
            let cost = cost_at(other);
            if cost < least {
                best = other;
                least = cost;
            }
        }
    }
    best
}

#[inline(always)]
fn add_costs<V: Views<R>, const R: usize>(
    sum: &mut CostSum,
    chunk: &Chunk<R>,
    point: &ChunkPoint,
    views: &V,
    position: Vector3,
) {
    for seen in chunk.observations_of(point) {
        let view = chunk.views[seen.view as usize].index;
        sum.add(views.squared_residual(view, position, seen.measured).unwrap_or(LOST_RESIDUAL.into()));
    }
}

/// The cost of the chunk's observations.
#[inline(always)]
pub fn cost<V: Views<R>, const R: usize>(chunk: &Chunk<R>, views: &V, positions: &[Vector3]) -> f64 {
    let mut sum = CostSum::new(views.loss());
    for (point, &position) in chunk.points.iter().zip(positions) {
        add_costs(&mut sum, chunk, point, views, position);
    }
    sum.cost()
}
