//! Solves the normal equations that are left once the points are eliminated.

mod band;
mod cholesky;
mod conjugate_gradient;
mod gpu;
mod ordering;

use std::sync::OnceLock;

use fearless_simd::Level;
use rayon::prelude::*;
use samesight_base::{Error, Result};

use super::block_matrix::{Block, BlockSystem, Pattern, Row, zero_blocks};
use crate::Accelerator;
use crate::tracks::split_by_lengths;
use band::{Band, Placed};
use cholesky::{Envelope, TILE};

/// A factorisation is preferred up to this many products of tiles, about half a second of one core,
const CHEAP_FACTORISATION: u64 = 20_000_000;
/// or up to this many for each stored block, which is the price of the conjugate-gradient steps that a large flight needs.
const PRODUCTS_PER_BLOCK: u64 = 4000;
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

/// What does the work. All choices give the same bits.
#[derive(Clone, Copy)]
pub struct Hardware<'a> {
    pub level: Level,
    pub accelerator: &'a Accelerator,
}

/// A linear solver, prepared for one pattern.
pub enum Plan {
    Cholesky(Box<Factorisation>),
    ConjugateGradient,
}

pub struct Factorisation {
    band: Band,
    /// Once the host has needed them.
    entries_by_tile_row: OnceLock<Vec<Vec<Placed>>>,
    device: gpu::OnDevice,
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
        Ok(Self::Cholesky(
            Factorisation { device: gpu::OnDevice::new(&band), entries_by_tile_row: OnceLock::new(), band }
                .into(),
        ))
    }

    /// The step `-H⁻¹ g`, if `H` is positive definite.
    pub fn solve(&self, hardware: Hardware, pattern: &Pattern, system: &BlockSystem) -> Option<Vec<Row>> {
        let descent: Vec<Row> = system.gradient.iter().map(|row| row.map(|slope| -slope)).collect();
        let Self::Cholesky(factorisation) = self else {
            return conjugate_gradient::solve(hardware.level, pattern, &system.hessian, descent);
        };
        let Factorisation { band, device, .. } = &**factorisation;
        let mut values = band.pack(pattern, &descent);
        match device.solve(hardware.accelerator, band, pattern, &system.hessian, &values) {
            Some(solution) => values = solution?,
            None => factorisation.on_host(hardware.level, pattern, &system.hessian)?.solve(&mut values),
        }
        Some(band.unpack(pattern, &values))
    }

    /// The blocks of the inverse that the pattern has. Without a factorisation, they are those of the diagonal's inverse.
    pub fn invert(&self, hardware: Hardware, pattern: &Pattern, hessian: &[Block]) -> Option<Vec<Block>> {
        let mut inverse = zero_blocks(hessian.len());
        let Self::Cholesky(factorisation) = self else {
            for (block, &size) in pattern.sizes.iter().enumerate() {
                let diagonal = pattern.diagonal(block);
                inverse[diagonal] = conjugate_gradient::inverse(&hessian[diagonal], size)?;
            }
            return Some(inverse);
        };
        let Factorisation { band, device, .. } = &**factorisation;
        if let Some(is_definite) = device.invert(hardware.accelerator, band, pattern, hessian, &mut inverse) {
            return is_definite.then_some(inverse);
        }
        let mut envelope = factorisation.on_host(hardware.level, pattern, hessian)?;
        envelope.invert(hardware.level, &band.rows_below());
        let rows =
            split_by_lengths(&mut inverse, (0..pattern.sizes.len()).map(|row| pattern.row(row).count()));
        rows.into_par_iter().enumerate().with_min_len(16).for_each(|(row, blocks)| {
            for (block, (_, column)) in blocks.iter_mut().zip(pattern.row(row)) {
                for (y, values) in (band.offsets[row]..).zip(&mut block[..pattern.sizes[row]]) {
                    for (x, value) in (band.offsets[column]..).zip(&mut values[..pattern.sizes[column]]) {
                        *value = envelope.get(y, x);
                    }
                }
            }
        });
        Some(inverse)
    }
}

impl Factorisation {
    fn on_host(&self, level: Level, pattern: &Pattern, hessian: &[Block]) -> Option<Envelope> {
        let band = &self.band;
        let entries = self.entries_by_tile_row.get_or_init(|| band.entries_by_tile_row(pattern));
        let mut envelope = Envelope::new(&band.first_tiles, |index, tiles| {
            for &Placed { entry, blocks, is_transposed } in &entries[index] {
                let block = &hessian[entry as usize];
                let [rows, columns] = blocks.map(|block| {
                    band.offsets[block as usize]..band.offsets[block as usize] + pattern.sizes[block as usize]
                });
                for (i, y) in rows.enumerate().filter(|(_, y)| y / TILE == index) {
                    for (j, x) in (columns.start..columns.end.min(y + 1)).enumerate() {
                        tiles.set(y, x, if is_transposed { block[j][i] } else { block[i][j] });
                    }
                }
            }
            for padding in band.unknowns.max(index * TILE)..(index + 1) * TILE {
                tiles.set(padding, padding, 1.0);
            }
        });
        envelope.factorise(level).then_some(envelope)
    }
}
