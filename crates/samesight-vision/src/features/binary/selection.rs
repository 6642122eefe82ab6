//! From all corners to the best, in host memory. `spread.slang` and `sort.slang` do the same on a GPU.

use super::plan::{Level, Plan};
use super::record::Record;

/// Each level is cut into square cells of these sides, as powers of two.
pub(super) const CELL_SHIFTS: std::ops::Range<usize> = 3..11;

pub(super) fn cells(level: &Level, shift: usize) -> [usize; 2] {
    [level.width, level.height].map(|side| (side >> shift) + 1)
}

/// A corner's reign is the number of cells in which it is the strongest.
fn count_reigns(levels: &[Level], corners: &mut [Record]) {
    const REIGN: u32 = 1 << 28;
    for shift in CELL_SHIFTS {
        let sizes: Vec<_> = levels.iter().map(|level| cells(level, shift)).collect();
        let mut best: Vec<_> = sizes.iter().map(|[across, down]| vec![REIGN; across * down]).collect();
        let cell = |corner: &Record| {
            let [x, y] = corner.pixel();
            (y >> shift) * sizes[corner.level()][0] + (x >> shift)
        };
        for corner in &*corners {
            let best = &mut best[corner.level()][cell(corner)];
            *best = (corner.head % REIGN).min(*best);
        }
        for corner in &mut *corners {
            corner.head -= REIGN * u32::from(corner.head % REIGN == best[corner.level()][cell(corner)]);
        }
    }
}

/// Leaves the best corners, in canonical order.
pub(super) fn select(plan: &Plan, levels: &[Level], corners: &mut Vec<Record>) {
    if plan.spread {
        count_reigns(levels, corners);
    }
    if corners.len() > plan.limit {
        corners.select_nth_unstable(plan.limit);
        corners.truncate(plan.limit);
    }
    corners.sort_unstable();
}
