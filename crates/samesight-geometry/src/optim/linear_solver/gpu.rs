//! The factorisation on a CUDA device.
#![expect(unsafe_code, reason = "kernel launches")]

use std::sync::OnceLock;

use bytemuck::{cast_slice, cast_slice_mut};
use samesight_device::{Kernel, Result};

use super::band::Band;
use super::cholesky::TILE;
use crate::Accelerator;
use crate::accelerator::{Lease, Session};
use crate::generated::linear_solver::MAX_GROUPS;
use crate::generated::*;
use crate::optim::block_matrix::{Block, Pattern, Row, ZERO_ROW};

/// A column of tiles takes three launches, so under this many products for each, the host is the faster.
const MIN_PRODUCTS_PER_COLUMN: u64 = 1500;

pub struct OnDevice {
    is_large: bool,
    tables: OnceLock<Tables>,
}

struct Tables {
    /// Where each row of tiles lies, and then each column's rows under the diagonal, which end with the right side's.
    table: Lease<u32>,
    /// Where each entry lies.
    places: Lease<u32>,
    columns: Vec<ColumnParameters>,
    tile_count: usize,
    scattering: ScatterParameters,
}

/// A factor on the device.
struct Factor<'a> {
    tables: &'a Tables,
    blocks: Lease<f64>,
    tiles: Lease<f64>,
    diagonals: Lease<f64>,
    scratch: Lease<f64>,
}

impl OnDevice {
    pub fn new(band: &Band) -> Self {
        let columns = band.first_tiles.len().max(1) as u64;
        Self { is_large: band.products() >= MIN_PRODUCTS_PER_COLUMN * columns, tables: OnceLock::new() }
    }

    /// If the device does it, the solution by tile, which is there if the matrix is positive definite.
    pub fn solve(
        &self,
        accelerator: &Accelerator,
        band: &Band,
        pattern: &Pattern,
        hessian: &[Block],
        right: &[Row],
    ) -> Option<Option<Vec<Row>>> {
        accelerator.run(self.is_large, |session| {
            let tables = self.tables(session, band, pattern)?;
            let factor = Factor::new(session, tables, hessian, right)?;
            for (row, &first) in band.first_tiles.iter().enumerate().rev() {
                let parameters =
                    ColumnParameters { count: (row - first) as u32, ..factor.tables.columns[row] };
                factor.launch(session, &SUBSTITUTE_BACK, TILE * (row - first) + 1, parameters)?;
            }
            let solution = session.stream.download(factor.scratch.cast(), 0, right.len())?;
            Ok(factor.is_definite(session)?.then_some(solution))
        })
    }

    /// If the device does it, whether the matrix is positive definite, and `inverse` is its inverse.
    pub fn invert(
        &self,
        accelerator: &Accelerator,
        band: &Band,
        pattern: &Pattern,
        hessian: &[Block],
        inverse: &mut [Block],
    ) -> Option<bool> {
        accelerator.run(self.is_large, |session| {
            let right = vec![ZERO_ROW; band.first_tiles.len()];
            let tables = self.tables(session, band, pattern)?;
            let factor = Factor::new(session, tables, hessian, &right)?;
            let Tables { table, places, columns, scattering, .. } = factor.tables;
            for column in columns.iter().rev() {
                // Without the right side.
                let parameters = ColumnParameters { count: column.count - 1, ..*column };
                let rows = TILE * parameters.count as usize;
                factor.launch(session, &FIND_MULTIPLIERS, rows, parameters)?;
                factor.launch(session, &INVERT_COLUMN, TILE * rows, parameters)?;
                factor.launch(session, &INVERT_DIAGONAL, TILE * TILE, parameters)?;
            }
            let buffers = GatherBlocksBuffers { table, places, tiles: &factor.tiles, blocks: &factor.blocks };
            // SAFETY: every entry lies in the envelope, and has its block.
            unsafe {
                session.stream.launch(
                    &GATHER_BLOCKS,
                    groups(&GATHER_BLOCKS, 48 * hessian.len()),
                    scattering,
                    buffers,
                )
            }?;
            session.stream.download_into(&factor.blocks, cast_slice_mut(inverse))?;
            factor.is_definite(session)
        })
    }

    fn tables(&self, session: &mut Session, band: &Band, pattern: &Pattern) -> Result<&Tables> {
        if let Some(tables) = self.tables.get() {
            return Ok(tables);
        }
        let tables = Tables::new(session, band, pattern)?;
        Ok(self.tables.get_or_init(|| tables))
    }
}

fn groups<P, B>(kernel: &Kernel<P, B>, threads: usize) -> u32 {
    threads.div_ceil(kernel.code.threads as usize).min(MAX_GROUPS) as u32
}

impl Tables {
    fn new(session: &mut Session, band: &Band, pattern: &Pattern) -> Result<Self> {
        let tile_rows = band.first_tiles.len() as u32;
        let mut table = Vec::new();
        let mut tile_count: usize = 0;
        for (row, &first) in band.first_tiles.iter().chain([&0]).enumerate() {
            table.push(tile_count.wrapping_sub(first) as u32);
            tile_count += row + 1 - first;
        }
        let mut columns = Vec::new();
        for (column, rows) in (0..).zip(band.rows_below()) {
            let count = rows.len() as u32 + 1;
            columns.push(ColumnParameters { column, below: table.len() as u32, count, groups: 0, tile_rows });
            table.extend(rows.into_iter().chain([tile_rows]));
        }
        let place = |block: usize| (8 * band.offsets[block] + pattern.sizes[block]) as u32;
        let places_of =
            |row: usize| pattern.row(row).flat_map(move |(_, column)| [place(row), place(column)]);
        let places: Vec<u32> = (0..pattern.sizes.len()).flat_map(places_of).collect();
        Ok(Self {
            table: session.uploaded(&table)?,
            places: session.uploaded(&places)?,
            columns,
            tile_count,
            scattering: ScatterParameters {
                entries: pattern.entry_count() as u32,
                unknowns: band.unknowns as u32,
                tile_rows,
            },
        })
    }
}

impl<'a> Factor<'a> {
    fn new(session: &mut Session, tables: &'a Tables, hessian: &[Block], right: &[Row]) -> Result<Self> {
        let Tables { table, places, columns, tile_count, scattering } = tables;
        let factor = Self {
            tables,
            tiles: session.zeroed(TILE * TILE * tile_count)?,
            blocks: session.uploaded(cast_slice(hessian))?,
            diagonals: session.zeroed(TILE * TILE * columns.len() + 1)?,
            scratch: session.buffer(TILE * TILE * columns.len())?,
        };
        let groups = groups(&SCATTER_BLOCKS, 48 * hessian.len() + TILE * right.len());
        let right = &session.uploaded(right.as_flattened())?;
        let buffers =
            ScatterBlocksBuffers { table, places, blocks: &factor.blocks, right, tiles: &factor.tiles };
        // SAFETY: every entry lies in the envelope, and the right side has a value for each of its columns.
        unsafe { session.stream.launch(&SCATTER_BLOCKS, groups, scattering, buffers) }?;
        for &column in columns {
            let count = column.count as usize;
            factor.launch(session, &FACTORISE_COLUMN, TILE * count, column)?;
            factor.launch(session, &UPDATE_TRAILING, TILE * (count + 1) * count.div_ceil(2), column)?;
        }
        Ok(factor)
    }

    fn launch(
        &self,
        session: &mut Session,
        kernel: &Kernel<ColumnParameters, ColumnBuffers<'static>>,
        threads: usize,
        parameters: ColumnParameters,
    ) -> Result<()> {
        let Self { tiles, diagonals, scratch, .. } = self;
        let groups = groups(kernel, threads);
        let buffers = ColumnBuffers { table: &self.tables.table, tiles, diagonals, scratch };
        // SAFETY: two rows that have a tile in one column also have one in each other's, and the other two buffers have a
        // tile for every row.
        unsafe { session.stream.launch(kernel, groups, &ColumnParameters { groups, ..parameters }, buffers) }
    }

    fn is_definite(&self, session: &mut Session) -> Result<bool> {
        let flag = session.stream.download(&self.diagonals, TILE * TILE * self.tables.columns.len(), 1)?;
        Ok(flag[0] == 0.0)
    }
}
