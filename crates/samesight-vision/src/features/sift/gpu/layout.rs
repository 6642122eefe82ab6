//! Where a pyramid's levels lie in its buffer. `pyramid.slang` is the twin.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::features::sift::plan::Plan;
use crate::generated::sift::{TILE_HEIGHT, TILE_WIDTH};
use crate::image::Rect;

/// Offsets and strides count words, which hold two pixels each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Octave {
    pub start: u32,
    pub plane: u32,
    pub stride: u32,
    width: u32,
    height: u32,
    first_tile: u32,
    tiles_x: u32,
    pub number: u32,
}

/// Octaves in a row, each half the one before.
#[derive(Debug)]
pub(super) struct Layout {
    /// One more than are built: the last has level 0 only.
    pub octaves: Vec<Octave>,
    /// Of all levels together.
    pub pixels: usize,
    /// The pixels of the first octave, within the whole of it.
    pub region: Rect,
}

impl Layout {
    /// The levels of an octave, and a spare one if any blur takes several passes.
    pub fn planes(plan: &Plan) -> usize {
        plan.blurs.len() + usize::from(plan.blurs.iter().any(|blur| blur.passes > 1))
    }

    /// The entries mean something only if the pixels fit a buffer.
    pub fn new(plan: &Plan, region: Rect, numbers: Range<usize>) -> Self {
        let mut rect = region.relative_to(region);
        let mut words = 0;
        let mut tiles = 0;
        let mut octaves = Vec::new();
        for number in numbers.start..=numbers.end {
            let tiles_x = rect.width().div_ceil(TILE_WIDTH);
            let stride = tiles_x * TILE_WIDTH / 2;
            let fields =
                [words, stride * rect.height(), stride, rect.width(), rect.height(), tiles, tiles_x, number];
            octaves.push(bytemuck::cast(fields.map(|field| field as u32)));
            words += stride * rect.height() * if number < numbers.end { Self::planes(plan) } else { 1 };
            tiles += tiles_x * rect.height().div_ceil(TILE_HEIGHT);
            rect = rect.halved();
        }
        Self { octaves, pixels: 2 * words, region }
    }

    pub fn built(&self) -> usize {
        self.octaves.len() - 1
    }

    /// The entries in which extrema are sought.
    pub fn searched(&self, plan: &Plan) -> Range<usize> {
        plan.skipped_octaves.saturating_sub(self.octaves[0].number as usize)..self.built()
    }

    /// The groups of a launch over the tiles of these entries.
    pub fn tiles(&self, entries: Range<usize>) -> u32 {
        self.octaves[entries.end].first_tile - self.octaves[entries.start].first_tile
    }
}
