//! Where a pyramid's levels lie in its buffer. `pyramid.slang` is the twin.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::features::sift::plan::Plan;
use crate::image::Rect;

const TILE_WIDTH: usize = 64;
const TILE_HEIGHT: usize = 96;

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
    tiles_across: u32,
    pub number: u32,
}

/// Octaves in a row, each half the one before.
#[derive(Debug)]
pub(super) struct Layout {
    /// One more than are built: the last has level 0 only.
    pub octaves: Vec<Octave>,
    pub bytes: usize,
    /// The pixels of the first octave, within the whole of it.
    pub region: Rect,
}

impl Layout {
    /// The levels of an octave, and a spare one if any blur takes several passes.
    pub fn planes(plan: &Plan) -> usize {
        plan.blurs.len() + usize::from(plan.blurs.iter().any(|blur| blur.passes > 1))
    }

    /// The entries mean something only if `bytes` fits a buffer.
    pub fn new(plan: &Plan, region: Rect, numbers: Range<usize>) -> Self {
        let mut rect = region.relative_to(region);
        let mut words = 0;
        let mut tiles = 0;
        let mut octaves = Vec::new();
        for number in numbers.start..=numbers.end {
            let tiles_across = rect.width().div_ceil(TILE_WIDTH);
            let stride = tiles_across * TILE_WIDTH / 2;
            let fields = [
                words,
                stride * rect.height(),
                stride,
                rect.width(),
                rect.height(),
                tiles,
                tiles_across,
                number,
            ];
            octaves.push(bytemuck::cast(fields.map(|field| field as u32)));
            words += stride * rect.height() * if number < numbers.end { Self::planes(plan) } else { 1 };
            tiles += tiles_across * rect.height().div_ceil(TILE_HEIGHT);
            rect = rect.halved();
        }
        Self { octaves, bytes: 4 * words, region }
    }

    pub fn built(&self) -> usize {
        self.octaves.len() - 1
    }

    /// The groups of a launch over the tiles of these entries.
    pub fn tiles(&self, entries: Range<usize>) -> u32 {
        self.octaves[entries.end].first_tile - self.octaves[entries.start].first_tile
    }
}

/// The plan's tables, in the order that the kernels expect.
pub(super) fn tables(plan: &Plan) -> Vec<u32> {
    let weights = plan.cell_weights.as_flattened().as_flattened();
    [bytemuck::cast_slice(&plan.sines), &plan.orientation_weights[..], weights, &plan.sigmas].concat()
}
