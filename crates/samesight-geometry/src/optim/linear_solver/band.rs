//! Where the blocks of a pattern lie in a Cholesky factor.

use super::cholesky::TILE;
use super::ordering;
use crate::optim::block_matrix::{Pattern, Row, ZERO_ROW};

/// An order of the blocks, and the tiles that the factor then needs.
#[derive(Clone, Debug)]
pub struct Band {
    /// The index of each block's first parameter.
    pub offsets: Vec<usize>,
    pub unknowns: usize,
    /// For each row of tiles, the column of its first.
    pub first_tiles: Vec<usize>,
}

/// An entry of the pattern, in the lower triangle of the reordered matrix.
#[derive(Clone, Copy)]
pub struct Placed {
    pub entry: u32,
    /// Its row and column there.
    pub blocks: [u32; 2],
    pub is_transposed: bool,
}

impl Band {
    fn new(pattern: &Pattern, order: impl IntoIterator<Item = usize>) -> Self {
        let mut offsets = vec![0; pattern.sizes.len()];
        let mut unknowns = 0;
        for block in order {
            offsets[block] = unknowns;
            unknowns += pattern.sizes[block];
        }
        let mut first_tiles: Vec<usize> = (0..unknowns.div_ceil(TILE)).collect();
        for row in 0..offsets.len() {
            for (_, column) in pattern.row(row) {
                let later = if offsets[row] >= offsets[column] { row } else { column };
                let first = offsets[row].min(offsets[column]) / TILE;
                for parameter in [offsets[later], offsets[later] + pattern.sizes[later] - 1] {
                    first_tiles[parameter / TILE] = first_tiles[parameter / TILE].min(first);
                }
            }
        }
        Self { offsets, unknowns, first_tiles }
    }

    pub fn dense(pattern: &Pattern) -> Self {
        let mut band = Self::new(pattern, 0..pattern.sizes.len());
        band.first_tiles.fill(0);
        band
    }

    /// Views often come in the order in which they were taken, which no reordering beats.
    pub fn narrowest(pattern: &Pattern) -> Self {
        let given = Self::new(pattern, 0..pattern.sizes.len());
        let reordered = Self::new(pattern, ordering::reverse_cuthill_mckee(pattern));
        if reordered.products() < given.products() { reordered } else { given }
    }

    pub fn widths(&self) -> impl Iterator<Item = u64> {
        self.first_tiles.iter().enumerate().map(|(row, first)| (row + 1 - first) as u64)
    }

    /// About how many products of tiles a factorisation takes: half the square of each column's height.
    pub fn products(&self) -> u64 {
        let mut entering = vec![0; self.first_tiles.len()];
        for &first in &self.first_tiles {
            entering[first] += 1;
        }
        let mut height: u64 = 0;
        let mut products = 0;
        for count in entering {
            height += count;
            products += height * height / 2;
            height -= 1;
        }
        products
    }

    /// For each row of tiles, the entries that have values in it.
    pub fn entries_by_tile_row(&self, pattern: &Pattern) -> Vec<Vec<Placed>> {
        let mut rows = vec![Vec::new(); self.first_tiles.len()];
        for row in 0..pattern.sizes.len() {
            for (entry, column) in pattern.row(row) {
                let is_transposed = self.offsets[row] < self.offsets[column];
                let blocks = if is_transposed { [column, row] } else { [row, column] };
                let first = self.offsets[blocks[0]];
                for entries in &mut rows[first / TILE..=(first + pattern.sizes[blocks[0]] - 1) / TILE] {
                    entries.push(Placed {
                        entry: entry as u32,
                        blocks: blocks.map(|block| block as u32),
                        is_transposed,
                    });
                }
            }
        }
        rows
    }

    /// For each column of tiles, the rows under the diagonal that have a tile in it, ascending.
    pub fn rows_below(&self) -> Vec<Vec<u32>> {
        let mut columns = vec![Vec::new(); self.first_tiles.len()];
        for (row, &first) in self.first_tiles.iter().enumerate() {
            for column in &mut columns[first..row] {
                column.push(row as u32);
            }
        }
        columns
    }

    /// From a row for each block to one for each tile.
    pub fn pack(&self, pattern: &Pattern, by_block: &[Row]) -> Vec<Row> {
        let mut by_tile = vec![ZERO_ROW; self.first_tiles.len()];
        for ((&offset, &size), row) in self.offsets.iter().zip(&pattern.sizes).zip(by_block) {
            by_tile.as_flattened_mut()[offset..][..size].copy_from_slice(&row[..size]);
        }
        by_tile
    }

    /// The way back.
    pub fn unpack(&self, pattern: &Pattern, by_tile: &[Row]) -> Vec<Row> {
        let row = |(&offset, &size): (&usize, &usize)| {
            let mut row = ZERO_ROW;
            row[..size].copy_from_slice(&by_tile.as_flattened()[offset..][..size]);
            row
        };
        self.offsets.iter().zip(&pattern.sizes).map(row).collect()
    }
}
