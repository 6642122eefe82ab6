//! Solves the normal equations that are left once the points are eliminated.

mod cholesky;
mod conjugate_gradient;
mod ordering;

use fearless_simd::Level;
use samesight_base::{Error, Result};

use super::block_matrix::{Block, BlockSystem, Pattern, Row, ZERO_BLOCK, ZERO_ROW};
use cholesky::{Envelope, TILE};

/// A factorisation is preferred up to this many products of tiles, about half a second of one core,
const CHEAP_FACTORISATION: u64 = 20_000_000;
/// or up to this many for each stored block, which is the price of some hundred conjugate-gradient steps.
const PRODUCTS_PER_BLOCK: u64 = 400;
/// Tiles of 512 bytes: 4 GiB.
const MAX_TILES: u64 = 1 << 23;

/// How the equations of the views and cameras are solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinearSolver {
    /// [`Banded`](Self::Banded) where that is cheap, and else conjugate gradients. It goes by the problem alone.
    #[default]
    Auto,
    /// Cholesky factorisation of the whole matrix.
    Dense,
    /// The same within a band of varying width, after reordering. It suits videos, corridors and flights.
    Banded,
    /// Conjugate gradients, preconditioned by the diagonal blocks. Its memory is linear, and its steps inexact.
    ConjugateGradient,
}

/// A linear solver, prepared for one pattern.
#[derive(Clone, Debug)]
pub enum Plan {
    Cholesky(Band),
    ConjugateGradient,
}

impl Plan {
    pub fn new(pattern: &Pattern, solver: LinearSolver) -> Result<Self> {
        let band = match solver {
            LinearSolver::ConjugateGradient => return Ok(Self::ConjugateGradient),
            LinearSolver::Dense => Band::dense(pattern),
            LinearSolver::Banded | LinearSolver::Auto => Band::narrowest(pattern),
        };
        let fits = band.widths().sum::<u64>() <= MAX_TILES;
        let affordable = CHEAP_FACTORISATION.max(PRODUCTS_PER_BLOCK * pattern.entry_count() as u64);
        if solver == LinearSolver::Auto && !(fits && band.products() <= affordable) {
            return Ok(Self::ConjugateGradient);
        }
        if !fits {
            let unknowns: usize = pattern.sizes.iter().sum();
            return Err(Error::InvalidInput(format!(
                "factorising {unknowns} unknowns would take over 4 GiB"
            )));
        }
        Ok(Self::Cholesky(band))
    }

    /// The step `-H⁻¹ g`, if `H` is positive definite.
    pub fn solve(&self, level: Level, pattern: &Pattern, system: &BlockSystem) -> Option<Vec<Row>> {
        let descent: Vec<Row> = system.gradient.iter().map(|row| row.map(|slope| -slope)).collect();
        match self {
            Self::Cholesky(band) => band.solve(level, pattern, &system.hessian, &descent),
            Self::ConjugateGradient => conjugate_gradient::solve(level, pattern, &system.hessian, descent),
        }
    }

    /// The blocks of the inverse that the pattern has. Only a factorisation gives them.
    pub fn invert(&self, level: Level, pattern: &Pattern, hessian: &[Block]) -> Option<Vec<Block>> {
        let Self::Cholesky(band) = self else { return None };
        let mut envelope = band.factorise(level, pattern, hessian)?;
        envelope.invert(level);
        let mut inverse = vec![ZERO_BLOCK; hessian.len()];
        band.for_each_value(pattern, |entry, [i, j], [row, column]| {
            inverse[entry][i][j] = *envelope.at(row, column)
        });
        Some(inverse)
    }
}

/// An order of the blocks, and the tiles that the factor then needs.
#[derive(Clone, Debug)]
pub struct Band {
    /// The index of each block's first parameter.
    offsets: Vec<usize>,
    unknowns: usize,
    /// For each row of tiles, the column of its first.
    first_tiles: Vec<usize>,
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

    fn dense(pattern: &Pattern) -> Self {
        let mut band = Self::new(pattern, 0..pattern.sizes.len());
        band.first_tiles.fill(0);
        band
    }

    /// Views often come in the order in which they were taken, which no reordering beats.
    fn narrowest(pattern: &Pattern) -> Self {
        let given = Self::new(pattern, 0..pattern.sizes.len());
        let reordered = Self::new(pattern, ordering::reverse_cuthill_mckee(pattern));
        if reordered.products() < given.products() { reordered } else { given }
    }

    fn widths(&self) -> impl Iterator<Item = u64> {
        self.first_tiles.iter().enumerate().map(|(row, first)| (row + 1 - first) as u64)
    }

    /// About how many products of tiles a factorisation takes: half the square of each column's height.
    fn products(&self) -> u64 {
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

    /// Visits each stored value by its block's index, its position in the block, and its position in the lower triangle.
    fn for_each_value(&self, pattern: &Pattern, mut visit: impl FnMut(usize, [usize; 2], [usize; 2])) {
        for (row, &size) in pattern.sizes.iter().enumerate() {
            for (entry, column) in pattern.row(row) {
                for i in 0..size {
                    for j in 0..pattern.sizes[column] {
                        let y = self.offsets[row] + i;
                        let x = self.offsets[column] + j;
                        visit(entry, [i, j], [y.max(x), y.min(x)]);
                    }
                }
            }
        }
    }

    fn factorise(&self, level: Level, pattern: &Pattern, hessian: &[Block]) -> Option<Envelope> {
        let mut envelope = Envelope::zeros(&self.first_tiles);
        self.for_each_value(pattern, |entry, [i, j], [row, column]| {
            *envelope.at(row, column) = hessian[entry][i][j]
        });
        for padding in self.unknowns..self.first_tiles.len() * TILE {
            *envelope.at(padding, padding) = 1.0;
        }
        envelope.factorise(level).then_some(envelope)
    }

    fn solve(&self, level: Level, pattern: &Pattern, hessian: &[Block], right: &[Row]) -> Option<Vec<Row>> {
        let envelope = self.factorise(level, pattern, hessian)?;
        let mut values = vec![ZERO_ROW; self.first_tiles.len()];
        let blocks = || self.offsets.iter().zip(&pattern.sizes);
        for ((&offset, &size), row) in blocks().zip(right) {
            values.as_flattened_mut()[offset..][..size].copy_from_slice(&row[..size]);
        }
        envelope.solve(&mut values);
        let unpack = |(&offset, &size): (&usize, &usize)| {
            let mut row = ZERO_ROW;
            row[..size].copy_from_slice(&values.as_flattened()[offset..][..size]);
            row
        };
        Some(blocks().map(unpack).collect())
    }
}
