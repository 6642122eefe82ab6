//! From all corners to the best, in host memory. `gpu/spread.slang` is the twin.

use std::ops::Range;

use super::plan::{Level, Plan};
use crate::features::packed::{PackedKeypoint, keep_strongest};
use crate::features::task::{Found, Task};
use crate::generated::binary::{CELL_SIZES, FIRST_CELL_SHIFT};

/// Each level is cut into square cells of these sides, as powers of two.
pub(super) const CELL_SHIFTS: Range<usize> = FIRST_CELL_SHIFT..FIRST_CELL_SHIFT + CELL_SIZES;

pub(super) fn cell_count(level: &Level, shift: usize) -> usize {
    ((level.width >> shift) + 1) * ((level.height >> shift) + 1)
}

/// A corner's suppression level is the number of cells in which it is the strongest.
fn add_suppression_levels(levels: &[Level], corners: &mut [PackedKeypoint]) {
    const STEP: u32 = 1 << 28;
    for shift in CELL_SHIFTS {
        let mut best: Vec<_> = levels.iter().map(|level| vec![STEP; cell_count(level, shift)]).collect();
        let cell = |corner: &PackedKeypoint| {
            let [x, y] = corner.pixel();
            (y >> shift) * ((levels[corner.level()].width >> shift) + 1) + (x >> shift)
        };
        for corner in &*corners {
            let best = &mut best[corner.level()][cell(corner)];
            *best = (corner.head % STEP).min(*best);
        }
        for corner in &mut *corners {
            corner.head -= STEP * u32::from(corner.head % STEP == best[corner.level()][cell(corner)]);
        }
    }
}

/// What is left to orient and describe: the best of the `corners` in order, or the features that `task` supplies.
pub(super) fn select(plan: &Plan, levels: &[Level], mut corners: Vec<PackedKeypoint>, task: Task) -> Found {
    if let Task::Describe(supplied) = task {
        corners = supplied.to_vec();
    } else {
        if plan.spread {
            add_suppression_levels(levels, &mut corners);
        }
        keep_strongest(&mut corners, plan.limit);
    }
    Found::with_blank_rows(corners, task, plan.bits / 8)
}
