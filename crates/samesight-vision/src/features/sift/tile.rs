//! A tile of one octave. With its halo it is processed as an image of its own, of which only the core counts.

use std::sync::Mutex;

use samesight_base::Result;

use super::plan::Plan;
use super::top_k::TopK;
use crate::features::scratch::lock;
use crate::features::task::{Found, Task};
use crate::image::{ImageView, Rect};

/// The pixels of a tile's region.
#[derive(Clone, Copy)]
pub(super) enum TileSource<'a> {
    /// Still to be doubled, if the plan says so, and blurred.
    Image(ImageView<'a>),
    /// Level 0, in the worker's own encoding.
    Base(ImageView<'a, u16>),
}

/// Level 0 of the next octave, which the tiles of this one fill.
pub(super) struct NextBase<'a> {
    pub pixels: Mutex<&'a mut [u16]>,
    pub width: usize,
}

impl NextBase<'_> {
    /// Stores what the core of `tile` makes. `fill` gets each row, with its x and y in the halved region.
    pub fn store(&self, tile: &Tile, fill: impl Fn(usize, usize, &mut [u16])) {
        let core = tile.core.halved();
        let region = tile.region.halved();
        let mut pixels = lock(&self.pixels);
        for y in core.top..core.bottom {
            fill(
                core.left - region.left,
                y - region.top,
                &mut pixels[y * self.width..][core.left..core.right],
            );
        }
    }
}

pub(super) struct Tile<'a> {
    pub octave: usize,
    /// The core with its halo. Like the other rectangles, it is in the octave's pixels and starts at even ones.
    pub region: Rect,
    pub core: Rect,
    /// The part of the core in which extrema are taken.
    pub search: Rect,
    pub source: TileSource<'a>,
    pub task: Task<'a>,
    pub top_k: &'a TopK,
}

/// A device's work on one tile.
pub(super) trait Worker: Send {
    /// Supplied features keep their order. Found ones come in any order of points, each point's together and
    /// strongest first; those that cannot be within the plan's limit may be left out.
    fn process(&mut self, plan: &Plan, tile: &Tile, next_base: Option<&NextBase>) -> Result<Found>;

    /// A level of the tile just processed, in unsigned 8.8, and its stride.
    #[cfg(test)]
    fn level(&mut self, plan: &Plan, tile: &Tile, level: usize) -> (Vec<u16>, usize);
}
