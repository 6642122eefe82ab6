//! Warps on the processor. A span of one row goes through short loops in turn: find the positions, copy each one's
//! taps together, and blend them. Only the copies know the pixel's size, so all formats share the vector code.

mod blend;
mod grey;
mod prefetch;
mod scale;
mod span;
mod windows;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use samesight_device::Cpu;

use super::positions::{CELL, Cell, Positions};
use super::sampling::Sampling;
use crate::image::{Plane, PlaneMut, Rect};
pub(super) use scale::scale;
use span::{SPAN, Span};
use windows::Windows;

pub(super) fn sample(cpu: &Cpu, source: Plane, positions: Positions, sampling: &Sampling, target: PlaneMut) {
    let level = cpu.level();
    let bands = target.bands(CELL);
    let worker =
        || Worker { level, source, sampling, span: Span::new(), windows: Windows::new(source, sampling) };
    cpu.install(|| {
        bands.into_par_iter().for_each_init(worker, |worker, (top, mut band)| {
            for left in (0..band.shape.width).step_by(SPAN) {
                let tile = Rect {
                    left,
                    top: 0,
                    right: band.shape.width.min(left + SPAN),
                    bottom: band.shape.height,
                };
                worker.tile(positions, [left, top], band.crop(tile));
            }
        });
    });
}

struct Worker<'a> {
    level: Level,
    source: Plane<'a>,
    sampling: &'a Sampling,
    span: Span,
    windows: Windows<'a>,
}

impl Worker<'_> {
    fn tile(&mut self, positions: Positions, [left, top]: [usize; 2], tile: PlaneMut) {
        let level = self.level;
        let sampling = self.sampling;
        let shape = self.source.shape;
        let width = tile.shape.width;
        let size = shape.format.bytes();
        match positions {
            Positions::Map { map, relative } => {
                for (y, row) in (top..).zip(tile.rows()) {
                    let entries = bytemuck::cast_slice(&map.on_cpu().row(y)[8 * left..][..8 * width]);
                    let origin = relative.then_some([left as i32, y as i32]);
                    dispatch!(level, simd => self.span.read_map(simd, entries, origin, sampling));
                    self.fill(row);
                }
            }
            Positions::Matrix(transform) => {
                let mut cells = [Cell::Blank; SPAN / CELL];
                dispatch!(level, _ => for (cell, left) in cells.iter_mut().zip((left..left + width).step_by(CELL)) {
                    *cell = Cell::new(transform, [left, top], [shape.width, shape.height], sampling);
                });
                let first = cells.iter().position(|cell| *cell != Cell::Blank).unwrap_or(0);
                let end = cells.iter().rposition(|cell| *cell != Cell::Blank).map_or(0, |last| last + 1);
                dispatch!(level, _ => self.span.start_cells(&cells[first..end]));
                for (y, row) in (top..).zip(tile.rows()) {
                    prefetch::after(row);
                    prefetch::ahead(self.source, transform, [left + SPAN, y]);
                    let (rest, after) = row.split_at_mut(size * width.min(end * CELL));
                    let (before, row) = rest.split_at_mut(size * first * CELL);
                    self.windows.fill_blank(before);
                    self.windows.fill_blank(after);
                    let cells = &cells[first..end];
                    let start = [left + first * CELL, y];
                    dispatch!(level, simd => self.span.apply_cells(simd, cells, transform, start, sampling));
                    self.fill(row);
                }
            }
        }
    }

    /// From the positions in the span.
    fn fill(&mut self, row: &mut [u8]) {
        let Self { level, source, sampling, span, windows } = self;
        let level = *level;
        let format = source.shape.format;
        match (sampling.taps, format.bytes()) {
            (1, _) => windows.copy_nearest(level, span, row),
            (2, 1) => {
                let skipped = dispatch!(level, simd => grey::linear(simd, *source, span, row));
                for pixels in windows::runs(skipped, row.len()) {
                    windows.copy_windows(level, span, pixels.clone());
                    blend::blend(
                        level,
                        windows.taps(),
                        span,
                        sampling,
                        format,
                        pixels.start,
                        &mut row[pixels],
                    );
                }
            }
            (_, size) => {
                windows.gather(level, span, row.len() / size);
                blend::blend(level, windows.taps(), span, sampling, format, 0, row);
            }
        }
    }
}
