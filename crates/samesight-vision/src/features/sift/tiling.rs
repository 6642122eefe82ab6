//! SIFT one octave at a time, in tiles: always on the CPU, and on a GPU that cannot hold the whole pyramid.
//!
//! A tile describes at once the features that may yet be among the strongest, so no pyramid is kept or built twice.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use samesight_base::Result;

use super::packed::POSITION_BITS;
use super::plan::Plan;
use super::tile::{NextBase, Tile, TileSource, Worker};
use super::top_k::TopK;
use crate::features::scratch::{lock, reserve};
use crate::features::task::{Found, Task};
use crate::features::{PackedKeypoint, ROW_BYTES};
use crate::generated::sift::BORDER;
use crate::image::{ImageView, Rect};

/// The cores of an octave's tiles, row by row. They have one size, and start at multiples of 32.
struct Cores {
    width: usize,
    height: usize,
    columns: usize,
    rows: usize,
}

impl Cores {
    /// None is much wider or higher than `side`.
    fn new(whole: Rect, side: usize) -> Self {
        let piece = |length: usize| length.div_ceil(length.div_ceil(side)).next_multiple_of(32);
        let width = piece(whole.width());
        let height = piece(whole.height());
        Self { width, height, columns: whole.width().div_ceil(width), rows: whole.height().div_ceil(height) }
    }

    fn rect(&self, index: usize) -> Rect {
        let left = index % self.columns * self.width;
        let top = index / self.columns * self.height;
        Rect { left, top, right: left + self.width, bottom: top + self.height }
    }

    /// For each core, the indices of the features of `octave` that lie in it.
    fn members(&self, features: &[PackedKeypoint], octave: usize) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.columns * self.rows];
        for (index, feature) in features.iter().enumerate().filter(|(_, feature)| feature.octave() == octave)
        {
            let column = (feature.x >> POSITION_BITS) as usize / self.width;
            let row = (feature.y >> POSITION_BITS) as usize / self.height;
            members[row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)].push(index);
        }
        members
    }
}

/// Level 0 of the even and the odd octaves, kept from image to image.
pub(super) type Bases = [Vec<u16>; 2];

/// Does `task` on `image`, in tiles whose cores are at most about `side(octave)` wide and high.
pub(super) fn run<W: Worker>(
    plan: &Plan,
    workers: &mut [W],
    [even, odd]: &mut Bases,
    side: impl Fn(Rect) -> usize,
    image: ImageView,
    task: Task,
) -> Result<Found> {
    let octaves = plan.octave_count(image.width(), image.height(), task);
    let top_k = &TopK::new(plan.limit);
    let supplied = if let Task::Describe(features) = task { features } else { &[] };
    let described = Mutex::new(Found::with_blank_rows(supplied.to_vec(), task, ROW_BYTES));
    let found_by_tile = Mutex::new(Vec::new());
    for octave in 0..octaves {
        let whole = plan.octave(image.width(), image.height(), octave);
        let cores = Cores::new(whole, side(whole));
        let members = cores.members(supplied, octave);
        let searches = task.finds() && octave >= plan.skipped_octaves;
        let (base, next) = if octave % 2 == 0 { (&*even, &mut *odd) } else { (&*odd, &mut *even) };
        let width = whole.halved().width();
        let next_base = NextBase { pixels: reserve(next, width * whole.halved().height()).into(), width };

        distribute(workers, members.len(), |worker, index| {
            let core = cores.rect(index).within(whole);
            let region = core.grown(plan.halo).within(whole);
            let source = if octave == 0 {
                TileSource::Image(image.crop(if plan.scale.doubled { region.halved() } else { region }))
            } else {
                TileSource::Base(
                    ImageView::new(whole.width(), whole.height(), whole.width(), base)?.crop(region),
                )
            };
            let own: Vec<_> = members[index].iter().map(|&member| supplied[member]).collect();
            let task = if searches { task } else { Task::Describe(&own) };
            let search = core.within(whole.shrunk(BORDER));
            let tile = Tile { octave, region, core, search, source, task, top_k };
            let found = worker.process(plan, &tile, (octave + 1 < octaves).then_some(&next_base))?;
            if searches {
                lock(&found_by_tile).push(found);
            } else {
                lock(&described).merge(&members[index], found);
            }
            Ok(())
        })?;
    }
    Ok(match task {
        Task::Find { .. } => strongest(plan, &lock(&found_by_tile), top_k.min_score()),
        Task::Describe(_) => std::mem::take(&mut lock(&described)),
    })
}

/// Runs `process` on indices below `count`, each worker taking the next one as it comes free.
fn distribute<W: Worker>(
    workers: &mut [W],
    count: usize,
    process: impl Fn(&mut W, usize) -> Result<()> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let drain = |worker: &mut W| {
        std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count)
            .try_for_each(|index| process(worker, index))
    };
    let busy = count.min(workers.len());
    match &mut workers[..busy] {
        [only] => drain(only),
        several => several.par_iter_mut().try_for_each(drain),
    }
}

/// Merges the tiles' features into one order, up to the limit.
fn strongest(plan: &Plan, tiles: &[Found], min_score: u32) -> Found {
    let mut order = Vec::new();
    for (tile, found) in tiles.iter().enumerate() {
        let ranked =
            found.features.iter().enumerate().map(|(index, &feature)| (plan.rank(feature), tile, index));
        order.extend(ranked.filter(|(point, ..)| !point.head >= min_score));
    }
    order.sort_unstable();
    order.truncate(plan.limit);
    let features = order.iter().map(|&(_, tile, index)| tiles[tile].features[index]).collect();
    let mut rows = Vec::with_capacity(order.len());
    rows.extend(order.iter().filter_map(|&(_, tile, index)| tiles[tile].rows.as_chunks().0.get(index)));
    Found { features, rows: Vec::<[u8; ROW_BYTES]>::into_flattened(rows) }
}
