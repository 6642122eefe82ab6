//! Some rows of a level, which one launch processes.

use std::ops::Range;

use crate::features::binary::plan::{Level, Plan};
use crate::generated::binary::{TILE_HEIGHT, TILE_WIDTH};
use crate::image::pitch_of;

/// A photo has about one corner in 60 pixels.
const PIXELS_PER_CORNER: usize = 48;

#[derive(Clone)]
pub(super) struct Band {
    pub level: Level,
    pub rows: Range<usize>,
}

impl Band {
    pub fn bytes(&self) -> usize {
        pitch_of(self.level.width) * self.rows.len()
    }

    pub fn expected_corners(&self) -> usize {
        self.bytes() / PIXELS_PER_CORNER
    }

    pub fn tiles(&self) -> usize {
        self.level.width.div_ceil(TILE_WIDTH) * self.rows.len().div_ceil(TILE_HEIGHT)
    }

    pub fn grown(&self, margin: usize) -> Self {
        Self {
            rows: self.rows.start.saturating_sub(margin)..self.level.height.min(self.rows.end + margin),
            ..*self
        }
    }

    /// The rows of `next` that are made of these.
    pub fn shrunk(&self, plan: &Plan, next: &Level) -> Self {
        let [top, bottom] = [self.rows.start, self.rows.end].map(|y| plan.first_target(y).min(next.height));
        Self { level: *next, rows: top..bottom }
    }
}
