//! Cholesky factorisation `A = L L'` within an envelope of 8x8 tiles, on the host.
//!
//! Each value subtracts its products one by one from left to right, so neither threads nor the order in which tiles are
//! worked change a bit. The diagonal holds the reciprocals of `L`'s.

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
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Tile([Row; TILE]);

const ZERO: Tile = Tile([[0.0; TILE]; TILE]);

/// The tiles of a row, from the column `first` to the diagonal.
pub struct TileRow {
    first: usize,
    tiles: Vec<Tile>,
}

impl TileRow {
    /// By its row and column in the matrix.
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, value: f64) {
        self.tiles[column / TILE - self.first].0[column % TILE][row % TILE] = value;
    }

    fn tile(&self, column: usize) -> &Tile {
        &self.tiles[column - self.first]
    }

    fn diagonal(&self) -> &Tile {
        &self.tiles[self.tiles.len() - 1]
    }

    /// Those that it has from the column `start` up to `end`.
    fn between(&self, start: usize, end: usize) -> &[Tile] {
        &self.tiles[start.max(self.first) - self.first..end.max(start).max(self.first) - self.first]
    }
}

/// The lower triangle of a symmetric matrix, or its factor. Fill-in never leaves the envelope.
pub struct Envelope {
    rows: Vec<TileRow>,
}

impl Envelope {
    /// `fill` gets each row of tiles, with its index and all zeros.
    pub fn new(first_tiles: &[usize], fill: impl Fn(usize, &mut TileRow) + Sync) -> Self {
        let row = |(index, &first): (usize, &usize)| {
            let mut row = TileRow { first, tiles: vec![ZERO; index + 1 - first] };
            fill(index, &mut row);
            row
        };
        Self { rows: first_tiles.par_iter().enumerate().with_min_len(PANEL).map(row).collect() }
    }

    /// A value of the symmetric matrix.
    #[inline]
    pub fn get(&self, y: usize, x: usize) -> f64 {
        let [row, column] = [y.max(x), y.min(x)];
        self.rows[row / TILE].tile(column / TILE).0[column % TILE][row % TILE]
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
            subtract_left_of_panel(level, panel, start, grain);
            for index in start..end {
                let (done, rest) = self.rows.split_at_mut(index);
                let row = &mut rest[0];
                dispatch!(level, simd => eliminate(simd, row, done, start));
                let (left, diagonal) = row.tiles.split_at_mut(index - row.first);
                let left = &left[start.saturating_sub(row.first)..];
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
                for (known, column) in known.iter().zip(&tile.0) {
                    add_scaled_row(&mut rest, -known, column);
                }
            }
            values[index] = solve_lower(row.diagonal(), rest);
        }
        for (index, row) in self.rows.iter().enumerate().rev() {
            let known = solve_upper(row.diagonal(), values[index]);
            values[index] = known;
            for (tile, rest) in row.tiles.iter().zip(&mut values[row.first..index]) {
                for (rest, column) in rest.iter_mut().zip(&tile.0) {
                    *rest -= dot_rows(column, &known);
                }
            }
        }
    }

    /// Replaces the factor by the part of `A⁻¹` that lies in the envelope (Takahashi, Fagan and Chen, 1973).
    ///
    /// With `M = L[k][j] L[j][j]⁻¹`, column `j` of the inverse is `-Σ A⁻¹[i][k] M` over the rows `k` below `j`.
    pub fn invert(&mut self, level: Level, rows_below: &[Vec<u32>]) {
        for (column, below) in rows_below.iter().enumerate().rev() {
            let rows = &self.rows;
            let diagonal = rows[column].diagonal();
            let multiplier = |&row: &u32| {
                Tile(transpose(&rows[row as usize].tile(column).0).map(|row| solve_upper(diagonal, row)))
            };
            let multipliers: Vec<Tile> = below.iter().map(multiplier).collect();
            let inverse_tile =
                |rank: usize| dispatch!(level, simd => inverse_tile(simd, rows, below, rank, &multipliers));
            let grain = (PARALLEL_WIDTH * PARALLEL_WIDTH).div_ceil(below.len().max(1));
            let inverse: Vec<Tile> =
                (0..below.len()).into_par_iter().with_min_len(grain).map(inverse_tile).collect();

            let mut own =
                Tile(from_fn(|index| solve_upper(diagonal, solve_lower(diagonal, basis_vector(index)))));
            let transposed: Vec<Tile> = inverse.iter().map(|tile| Tile(transpose(&tile.0))).collect();
            dispatch!(level, simd => subtract_products(simd, &mut own, &transposed, &multipliers));
            // Rounding leaves it slightly asymmetric, and later columns would amplify that without bound.
            let own = Tile(from_fn(|i| from_fn(|j| 0.5 * (own.0[i][j] + own.0[j][i]))));
            for (row, tile) in below.iter().map(|&row| row as usize).zip(inverse).chain([(column, own)]) {
                let TileRow { first, tiles } = &mut self.rows[row];
                tiles[column - *first] = tile;
            }
        }
    }
}

/// Finishes the tiles of `row` in the columns from `start` up to the last of the rows that are `done`. They have had the
/// products of all columns before `start`.
#[inline(always)]
fn eliminate<S: Simd>(simd: S, row: &mut TileRow, done: &[TileRow], start: usize) {
    for (column, above) in done.iter().enumerate().skip(start.max(row.first)) {
        let shared = row.first.max(above.first).max(start);
        let (left, rest) = row.tiles.split_at_mut(column - row.first);
        subtract_products(simd, &mut rest[0], &left[shared - row.first..], above.between(shared, column));
        // Times the inverse of the transposed diagonal tile.
        let Tile(tile) = &mut rest[0];
        let Tile(diagonal) = above.diagonal();
        for index in 0..TILE {
            let mut values = f64x8::load_array_ref(simd, &tile[index]);
            for earlier in 0..index {
                values -= f64x8::load_array_ref(simd, &tile[earlier]) * diagonal[earlier][index];
            }
            (values * diagonal[index][index]).store_slice(&mut tile[index]);
        }
    }
}

/// Gives the triangle of a panel, whose first row is `start`, the products of all columns before it.
fn subtract_left_of_panel(level: Level, panel: &mut [TileRow], start: usize, grain: usize) {
    let (lefts, triangle): (Vec<&[Tile]>, Vec<&mut [Tile]>) = panel
        .iter_mut()
        .map(|row| row.tiles.split_at_mut(start.saturating_sub(row.first)))
        .map(|(left, rest)| (&*left, rest))
        .unzip();
    triangle.into_par_iter().enumerate().with_min_len(grain).for_each(|(row, tiles)| {
        for (tile, above) in tiles.iter_mut().rev().zip(lefts[..=row].iter().rev()) {
            let shared = lefts[row].len().min(above.len());
            let [left, right] = [lefts[row], above].map(|tiles| &tiles[tiles.len() - shared..]);
            dispatch!(level, simd => subtract_products(simd, tile, left, right));
        }
    });
}

/// `tile -= Σ left[k] right[k]'`
#[inline(always)]
fn subtract_products<S: Simd>(simd: S, tile: &mut Tile, left: &[Tile], right: &[Tile]) {
    subtract_each(simd, tile, left.iter().zip(right), |right, inner, column| right.0[inner][column]);
}

/// Each column of `tile` loses each column of each first tile, times the `factor` of the second tile for the two.
#[inline(always)]
fn subtract_each<'a, S: Simd>(
    simd: S,
    tile: &mut Tile,
    pairs: impl Iterator<Item = (&'a Tile, &'a Tile)> + Clone,
    factor: impl Fn(&Tile, usize, usize) -> f64,
) {
    // Four columns at a time fill the registers of AVX2.
    for half in [0, TILE / 2] {
        let mut values: [f64x8<S>; TILE / 2] = [f64x8::splat(simd, 0.0); TILE / 2];
        for (values, column) in values.iter_mut().zip(&tile.0[half..]) {
            *values = f64x8::load_array_ref(simd, column);
        }
        for (left, right) in pairs.clone() {
            for inner in 0..TILE {
                let left = f64x8::load_array_ref(simd, &left.0[inner]);
                for (index, values) in values.iter_mut().enumerate() {
                    *values -= left * factor(right, inner, half + index);
                }
            }
        }
        for (column, values) in tile.0[half..].iter_mut().zip(values) {
            values.store_slice(column);
        }
    }
}

/// The tile of the inverse in the row `below[rank]` of the column that `multipliers` are of.
#[inline(always)]
fn inverse_tile<S: Simd>(
    simd: S,
    rows: &[TileRow],
    below: &[u32],
    rank: usize,
    multipliers: &[Tile],
) -> Tile {
    let row = below[rank] as usize;
    let mut tile = ZERO;
    let stored = below[..=rank].iter().map(|&other| rows[row].tile(other as usize));
    subtract_each(simd, &mut tile, stored.zip(multipliers), |right, inner, column| right.0[inner][column]);
    // Right of the diagonal only the mirror images are stored, so the sum goes on transposed.
    tile.0 = transpose(&tile.0);
    let mirrored = below[rank + 1..].iter().map(|&other| rows[other as usize].tile(row));
    let pairs = multipliers[rank + 1..].iter().zip(mirrored);
    subtract_each(simd, &mut tile, pairs, |right, inner, column| right.0[column][inner]);
    Tile(transpose(&tile.0))
}

fn factorise_tile(Tile(tile): &mut Tile) -> bool {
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
        tile[index][index] = scale;
    }
    true
}

/// `lower⁻¹ values`
fn solve_lower(Tile(lower): &Tile, mut values: Row) -> Row {
    for (index, column) in lower.iter().enumerate() {
        let known = values[index] * column[index];
        add_scaled_row(&mut values, -known, column);
        values[index] = known;
    }
    values
}

/// `lower'⁻¹ values`
fn solve_upper(Tile(lower): &Tile, mut values: Row) -> Row {
    for index in (0..TILE).rev() {
        values[index] *= lower[index][index];
        for earlier in 0..index {
            values[earlier] -= lower[earlier][index] * values[index];
        }
    }
    values
}
