//! Cholesky factorisation `A = L L'` within an envelope of 8x8 tiles.
//!
//! Each tile has one owner and sums its products from left to right, so threads change no bit.

use std::array::from_fn;

use fearless_simd::{Level, Simd, SimdBase, dispatch, f64x8};
use rayon::prelude::*;

use crate::linear::{basis_vector, transpose};
use crate::optim::block_matrix::{Row, add_scaled_row, dot_rows};

pub const TILE: usize = 8;
/// This many rows of tiles are worked in parallel, up to the triangle in which they depend on each other.
const PANEL: usize = 16;
/// Narrower rows are done before another thread could wake up.
const PARALLEL_WIDTH: usize = 24;

/// Column by column.
type Tile = [Row; TILE];
const ZERO: Tile = [[0.0; TILE]; TILE];

/// The tiles of a row, from the column `first` to the diagonal.
struct TileRow {
    first: usize,
    tiles: Vec<Tile>,
}

impl TileRow {
    fn tile(&self, column: usize) -> &Tile {
        &self.tiles[column - self.first]
    }

    fn diagonal(&self) -> &Tile {
        &self.tiles[self.tiles.len() - 1]
    }
}

/// The lower triangle of a symmetric matrix, or its factor. Fill-in never leaves the envelope.
pub struct Envelope {
    rows: Vec<TileRow>,
}

impl Envelope {
    pub fn zeros(first_tiles: &[usize]) -> Self {
        let row = |(index, &first): (usize, &usize)| TileRow { first, tiles: vec![ZERO; index + 1 - first] };
        Self { rows: first_tiles.iter().enumerate().map(row).collect() }
    }

    #[inline]
    pub fn at(&mut self, row: usize, column: usize) -> &mut f64 {
        let TileRow { first, tiles } = &mut self.rows[row / TILE];
        &mut tiles[column / TILE - *first][column % TILE][row % TILE]
    }

    /// Replaces the matrix by its factor, and says whether it was positive definite.
    pub fn factorise(&mut self, level: Level) -> bool {
        for start in (0..self.rows.len()).step_by(PANEL) {
            let end = self.rows.len().min(start + PANEL);
            let (done, panel) = self.rows[..end].split_at_mut(start);
            let grain = if panel[0].tiles.len() < PARALLEL_WIDTH { PANEL } else { 1 };
            panel.par_iter_mut().with_min_len(grain).for_each(|row| {
                dispatch!(level, simd => eliminate(simd, row, done, 0));
            });
            for index in start..end {
                let (done, rest) = self.rows.split_at_mut(index);
                let row = &mut rest[0];
                dispatch!(level, simd => eliminate(simd, row, done, start));
                let (left, diagonal) = row.tiles.split_at_mut(index - row.first);
                dispatch!(level, simd => subtract_products(simd, &mut diagonal[0], left, left));
                if !factorise_tile(&mut diagonal[0]) {
                    return false;
                }
            }
        }
        true
    }

    /// Solves `L L' x = values` in place.
    pub fn solve(&self, values: &mut [Row]) {
        for (index, row) in self.rows.iter().enumerate() {
            let mut rest = values[index];
            for (tile, known) in row.tiles.iter().zip(&values[row.first..index]) {
                for column in 0..TILE {
                    add_scaled_row(&mut rest, -known[column], &tile[column]);
                }
            }
            values[index] = solve_lower(row.diagonal(), rest);
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            let known = solve_upper(row.diagonal(), values[index]);
            values[index] = known;
            for (tile, rest) in row.tiles.iter().zip(&mut values[row.first..index]) {
                for column in 0..TILE {
                    rest[column] -= dot_rows(&tile[column], &known);
                }
            }
        }
    }

    /// Replaces the factor by the part of `A⁻¹` that lies in the envelope (Takahashi, Fagan and Chen, 1973).
    ///
    /// With `M = L[k][j] L[j][j]⁻¹`, column `j` of the inverse is `-Σ A⁻¹[i][k] M` over the rows `k` below `j`.
    pub fn invert(&mut self, level: Level) {
        for column in (0..self.rows.len()).rev() {
            let rows = &self.rows;
            let below: Vec<usize> =
                (column + 1..rows.len()).filter(|&row| rows[row].first <= column).collect();
            let diagonal = rows[column].diagonal();
            let multiplier =
                |&row: &usize| transpose(rows[row].tile(column)).map(|row| solve_upper(diagonal, row));
            let multipliers: Vec<Tile> = below.iter().map(multiplier).collect();
            let weighted_sum = |start: Tile, tiles: &[Tile]| {
                let mut sum = start;
                dispatch!(level, simd => subtract_products(simd, &mut sum, tiles, &multipliers));
                sum
            };
            let inverse_tile = |&row: &usize| {
                let known = |&other: &usize| {
                    if other <= row { *rows[row].tile(other) } else { transpose(rows[other].tile(row)) }
                };
                weighted_sum(ZERO, &below.iter().map(known).collect::<Vec<_>>())
            };
            let inverse: Vec<Tile> =
                below.par_iter().with_min_len(PARALLEL_WIDTH).map(inverse_tile).collect();

            let own = from_fn(|index| solve_upper(diagonal, solve_lower(diagonal, basis_vector(index))));
            let own = weighted_sum(own, &inverse.iter().map(transpose).collect::<Vec<_>>());
            // Rounding leaves it slightly asymmetric, and later columns would amplify that without bound.
            let own = from_fn(|i| from_fn(|j| 0.5 * (own[i][j] + own[j][i])));
            for (row, tile) in below.into_iter().zip(inverse).chain([(column, own)]) {
                let TileRow { first, tiles } = &mut self.rows[row];
                tiles[column - *first] = tile;
            }
        }
    }
}

/// Finishes the tiles of `row` in the columns from `start` up to the last of the rows that are `done`.
#[inline(always)]
fn eliminate<S: Simd>(simd: S, row: &mut TileRow, done: &[TileRow], start: usize) {
    for (column, above) in done.iter().enumerate().skip(start.max(row.first)) {
        let shared = row.first.max(above.first);
        let (left, rest) = row.tiles.split_at_mut(column - row.first);
        let tile = &mut rest[0];
        subtract_products(simd, tile, &left[shared - row.first..], &above.tiles[shared - above.first..]);
        // Times the inverse of the transposed diagonal tile.
        let diagonal = above.diagonal();
        for index in 0..TILE {
            let mut values = f64x8::load_array_ref(simd, &tile[index]);
            for earlier in 0..index {
                values -= f64x8::load_array_ref(simd, &tile[earlier]) * diagonal[earlier][index];
            }
            (values * (1.0 / diagonal[index][index])).store_slice(&mut tile[index]);
        }
    }
}

/// `tile -= Σ left[k] right[k]'`
#[inline(always)]
fn subtract_products<S: Simd>(simd: S, tile: &mut Tile, left: &[Tile], right: &[Tile]) {
    // Four columns at a time fill the registers of AVX2.
    for half in [0, TILE / 2] {
        let mut sums = [f64x8::splat(simd, 0.0); TILE / 2];
        for (left, right) in left.as_flattened().iter().zip(right.as_flattened()) {
            let left = f64x8::load_array_ref(simd, left);
            for (index, sum) in sums.iter_mut().enumerate() {
                *sum += left * right[half + index];
            }
        }
        for (column, sum) in tile[half..].iter_mut().zip(sums) {
            (f64x8::load_array_ref(simd, column) - sum).store_slice(column);
        }
    }
}

fn factorise_tile(tile: &mut Tile) -> bool {
    for index in 0..TILE {
        let mut column = tile[index];
        for earlier in &tile[..index] {
            add_scaled_row(&mut column, -earlier[index], earlier);
        }
        if !(column[index] > 0.0 && column[index].is_finite()) {
            return false;
        }
        let scale = 1.0 / column[index].sqrt();
        tile[index] = from_fn(|row| if row < index { 0.0 } else { column[row] * scale });
    }
    true
}

/// `lower⁻¹ values`
fn solve_lower(lower: &Tile, mut values: Row) -> Row {
    for (index, column) in lower.iter().enumerate() {
        let known = values[index] / column[index];
        add_scaled_row(&mut values, -known, column);
        values[index] = known;
    }
    values
}

/// `lower'⁻¹ values`
fn solve_upper(lower: &Tile, values: Row) -> Row {
    let mut solution = [0.0; TILE];
    for (index, column) in lower.iter().enumerate().rev() {
        solution[index] = (values[index] - dot_rows(column, &solution)) / column[index];
    }
    solution
}
