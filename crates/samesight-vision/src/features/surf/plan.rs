//! The filters and tables that all devices share.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use super::SurfOptions;
use super::packed::RESPONSE_BITS;
use crate::features::SurfKind;
use crate::image::Rect;

/// What turns a sum of boxes into their mean, with 6 fraction bits. A mean lies within 510 of zero, so the product
/// stays below 2^31.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Mean {
    shift: u32,
    factor: i32,
}

impl Mean {
    fn new(area: u32, weight: f64) -> Self {
        let shift = area.ilog2().saturating_sub(7);
        Self { shift, factor: libm::round(libm::ldexp(weight / f64::from(area), 22 + shift as i32)) as i32 }
    }

    #[inline(always)]
    pub fn apply(self, sum: i32) -> i32 {
        sum.wrapping_shr(self.shift).wrapping_mul(self.factor).wrapping_add(1 << 15) >> 16
    }

    #[inline(always)]
    pub fn apply_to_all<S: Simd>(self, sums: S::i32s) -> S::i32s {
        ((sums >> self.shift) * self.factor + (1 << 15)) >> 16
    }
}

/// The boxes of one layer, as `Filter` in `gpu/detect.slang`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Filter {
    /// Its side, which is three lobes.
    pub size: u32,
    /// How far the lobes of xx keep from its top, and those of xy from its edges.
    pub insets: [u32; 2],
    pub octave: u32,
    /// Of xx and yy, and of 0.9 xy.
    pub means: [Mean; 2],
}

impl Filter {
    fn new(octave: usize, layer: usize) -> Self {
        let size = (9 + 6 * layer as u32) << octave;
        let insets = [2, 1].map(|ninths| (ninths * size + 4) / 9);
        let means =
            [Mean::new(size / 3 * (size - 2 * insets[0]), 1.0), Mean::new(size / 3 * (size / 3), 0.9)];
        Self { size, insets, octave: octave as u32, means }
    }

    /// The cells from its corner to its centre.
    #[inline(always)]
    pub fn half_cells(self) -> usize {
        (self.size as usize / 2) >> self.octave
    }
}

/// The cells in which one layer is searched.
pub(super) struct Scan {
    pub filter: usize,
    pub cells: Rect,
}

pub(super) struct Plan {
    /// By octave, and in it with one layer below and one above those searched.
    pub filters: Vec<Filter>,
    layers: usize,
    pub threshold: i32,
    pub upright: bool,
    pub limit: usize,
    pub kind: SurfKind,
    /// The offsets of the 113 wavelets that vote on the angle, and their weights, which sum to less than 2^14.
    pub wavelets: Vec<[i32; 3]>,
    /// The window's cells, by block and row. A block's weights sum to less than 2^16, and a gradient is below 2^15.
    pub weights: [[[i32; 8]; 5]; 16],
}

impl Plan {
    pub fn new(options: &SurfOptions) -> Self {
        let layers = |octave| (0..options.layers + 2).map(move |layer| Filter::new(octave, layer));
        let gaussian = |peak: f64, x: f64, y: f64, sigma: f64| {
            libm::round(peak * libm::exp(-(x * x + y * y) / (2.0 * sigma * sigma))) as i32
        };
        let weight = |x: usize, y: usize| gaussian(2047.0, x as f64 - 9.5, y as f64 - 9.5, 3.3);
        let offsets =
            (-6..=6).flat_map(|y| (-6..=6).map(move |x| (x, y))).filter(|(x, y)| x * x + y * y <= 36);
        Self {
            filters: (0..options.octaves).flat_map(layers).collect(),
            layers: options.layers,
            threshold: (options.threshold * f64::from(1 << RESPONSE_BITS)) as i32,
            upright: options.upright,
            limit: options.max_features.unwrap_or(usize::MAX),
            kind: options.kind,
            wavelets: offsets.map(|(x, y)| [x, y, gaussian(255.0, x.into(), y.into(), 2.5)]).collect(),
            weights: from_fn(|block| {
                from_fn(|y| from_fn(|x| weight(block % 4 * 5 + x, block / 4 * 5 + y) * i32::from(x < 5)))
            }),
        }
    }

    /// The scans of the cells that start in these rows. Every neighbour's filter lies inside the image.
    pub fn scans(&self, (width, height): (usize, usize), rows: Range<usize>) -> Vec<Scan> {
        let searched = (0..self.filters.len())
            .filter(|filter| (1..=self.layers).contains(&(filter % (self.layers + 2))));
        let scan = |filter: usize| {
            let above = self.filters[filter + 1];
            let octave = self.filters[filter].octave;
            let [top, bottom] = [rows.start, rows.end].map(|y| y.div_ceil(1 << octave));
            let cells = Rect::whole(width >> octave, height >> octave).shrunk(above.half_cells() + 1);
            Scan { filter, cells: cells.within(Rect { top, bottom, ..cells }) }
        };
        searched.map(scan).filter(|scan| scan.cells.width().min(scan.cells.height()) > 0).collect()
    }

    /// How far from its cell's row a scan reads.
    pub fn halo(&self) -> usize {
        self.filters.last().map_or(0, |last| (last.half_cells() + 2) << last.octave)
    }
}
