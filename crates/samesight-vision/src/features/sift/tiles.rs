//! SIFT one octave at a time, in tiles: always on the CPU, and on a GPU that cannot hold the whole pyramid.
//!
//! A tile with its halo is worked as an image of its own, of which only the core counts. It describes at once
//! the features that may yet be among the strongest, so no pyramid is kept or built twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::plan::{BORDER, Plan};
use super::record::{Feature, POSITION_BITS};
use crate::features::{ROW_BYTES, Row};
use crate::image::{ImageView, Rect};
use samesight_base::Result;

/// What is asked of an image or a tile.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Find { mask: Option<ImageView<'a>>, describe: bool },
    Describe(&'a [Feature]),
}

impl Task<'_> {
    pub fn describes(self) -> bool {
        !matches!(self, Self::Find { describe: false, .. })
    }

    pub fn octave_count(self, plan: &Plan, width: usize, height: usize) -> usize {
        match self {
            Self::Find { .. } => plan.octave_count(width, height),
            Self::Describe(features) => {
                features.iter().map(|feature| feature.octave() + 1).max().unwrap_or(0)
            }
        }
    }
}

/// Features with their descriptors, if those were asked for.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Found {
    pub features: Vec<Feature>,
    pub rows: Vec<Row>,
}

/// The pixels of a tile's region.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// Still to be doubled, if the plan says so, and blurred.
    Image(ImageView<'a>),
    /// Level 0, in the worker's own encoding.
    Base(ImageView<'a, u16>),
}

pub(super) struct Tile<'a> {
    pub octave: usize,
    /// The core with its halo. Like the other rectangles, it is in the octave's pixels and starts at even ones.
    pub region: Rect,
    pub core: Rect,
    /// The part of the core in which extrema are taken.
    pub search: Rect,
    pub source: Source<'a>,
    pub task: Task<'a>,
    pub contest: &'a Contest,
    next_base: Option<(&'a Mutex<Vec<u16>>, usize)>,
}

impl Tile<'_> {
    pub fn feeds_next_octave(&self) -> bool {
        self.next_base.is_some()
    }

    /// Stores the core's share of the next octave. `fill` gets each row, counted in the halved region.
    pub fn feed_next_octave(&self, mut fill: impl FnMut(usize, usize, &mut [u16])) {
        if let Some((base, width)) = self.next_base {
            let core = self.core.halved();
            let region = self.region.halved();
            let mut base = lock(base);
            for y in core.top..core.bottom {
                fill(core.left - region.left, y - region.top, &mut base[y * width..][core.left..core.right]);
            }
        }
    }
}

/// A device's work on one tile.
pub(super) trait Worker: Send {
    /// Supplied features keep their order. Found ones come in any order of points, each point's together and
    /// strongest first; those that cannot be within the plan's limit may be left out.
    fn work(&mut self, plan: &Plan, tile: &Tile) -> Result<Found>;

    /// A level of the tile just worked, in unsigned 8.8, and its stride.
    #[cfg(test)]
    fn level(&mut self, plan: &Plan, tile: &Tile, level: usize) -> (Vec<u16>, usize);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The best scores so far. Which tiles came first changes the work spent, never the winners.
pub(super) struct Contest {
    places: usize,
    leaders: Mutex<BinaryHeap<Reverse<u32>>>,
}

impl Contest {
    /// Enters the scores of new features, and returns the least score that can still win.
    pub fn enter(&self, scores: impl Iterator<Item = u32>) -> u32 {
        if self.places == usize::MAX {
            return 0;
        }
        let mut leaders = lock(&self.leaders);
        for score in scores {
            if leaders.len() < self.places {
                leaders.push(Reverse(score));
            } else if let Some(mut last) = leaders.peek_mut().filter(|last| last.0 < score) {
                last.0 = score;
            }
        }
        leaders.peek().filter(|_| leaders.len() == self.places).map_or(0, |last| last.0)
    }
}

/// Cuts a length into equal pieces of at most about `side`, each starting at a multiple of 32.
fn piece(length: usize, side: usize) -> usize {
    length.div_ceil(length.div_ceil(side)).next_multiple_of(32)
}

/// Runs `work` on indices below `count`, each worker taking the next one as it comes free.
fn share<W: Worker>(
    workers: &mut [W],
    count: usize,
    work: impl Fn(&mut W, usize) -> Result<()> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let drain = |worker: &mut W| {
        std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count)
            .try_for_each(|index| work(worker, index))
    };
    let busy = count.min(workers.len());
    match &mut workers[..busy] {
        [only] => drain(only),
        several => several.par_iter_mut().try_for_each(drain),
    }
}

/// Level 0 of the octave at work and of the next one, kept from image to image.
#[derive(Debug, Default)]
pub(super) struct Bases([Vec<u16>; 2]);

/// Does `task` on `image`, in tiles whose cores are at most about `side(octave)` wide and high.
pub(super) fn run<W: Worker>(
    plan: &Plan,
    workers: &mut [W],
    Bases(bases): &mut Bases,
    side: impl Fn(Rect) -> usize,
    image: ImageView,
    task: Task,
) -> Result<Found> {
    let octaves = task.octave_count(plan, image.width(), image.height());
    let contest = Contest { places: plan.limit, leaders: Mutex::default() };
    let results = Mutex::new(Vec::new());
    for octave in 0..octaves {
        let whole = plan.octave(image.width(), image.height(), octave);
        let across = piece(whole.width(), side(whole));
        let down = piece(whole.height(), side(whole));
        let columns = whole.width().div_ceil(across);
        let rows = whole.height().div_ceil(down);
        let mut supplied = vec![Vec::new(); columns * rows];
        if let Task::Describe(features) = task {
            for (index, feature) in
                features.iter().enumerate().filter(|(_, feature)| feature.octave() == octave)
            {
                let [x, y] = [feature.x, feature.y].map(|position| (position >> POSITION_BITS) as usize);
                supplied[(y / down).min(rows - 1) * columns + (x / across).min(columns - 1)].push(index);
            }
        }

        let halved = whole.halved();
        let mut next_base = std::mem::take(&mut bases[octave % 2]);
        if next_base.len() < halved.width() * halved.height() {
            next_base = vec![0; halved.width() * halved.height()];
        }
        let next_base = Mutex::new(next_base);
        share(workers, columns * rows, |worker, index| {
            let left = index % columns * across;
            let top = index / columns * down;
            let core = Rect { left, top, right: left + across, bottom: top + down }.within(whole);
            let region = core.grown(plan.halo).within(whole);
            let source = match octave {
                0 => Source::Image(image.crop(if plan.frame.doubled { region.halved() } else { region })),
                _ => {
                    let base =
                        ImageView::new(whole.width(), whole.height(), whole.width(), &bases[1 - octave % 2])?;
                    Source::Base(base.crop(region))
                }
            };
            let own: Vec<Feature>;
            let task = match task {
                Task::Find { .. } if octave < plan.skipped_octaves => Task::Describe(&[]),
                Task::Find { .. } => task,
                Task::Describe(features) => {
                    own = supplied[index].iter().map(|&index| features[index]).collect();
                    Task::Describe(&own)
                }
            };
            let search = core.within(whole.shrunk(BORDER));
            let next_base = (octave + 1 < octaves).then_some((&next_base, halved.width()));
            let tile = Tile { octave, region, core, search, source, task, contest: &contest, next_base };
            let found = worker.work(plan, &tile)?;
            lock(&results).push((found, supplied[index].clone()));
            Ok(())
        })?;
        bases[octave % 2] = next_base.into_inner().unwrap_or_else(PoisonError::into_inner);
    }

    let results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(match task {
        Task::Find { .. } => strongest(plan, &results, contest.enter(std::iter::empty())),
        Task::Describe(features) => {
            let mut rows = vec![[0; ROW_BYTES]; features.len()];
            for (found, indices) in &results {
                indices.iter().zip(&found.rows).for_each(|(&index, row)| rows[index] = *row);
            }
            Found { features: features.to_vec(), rows }
        }
    })
}

/// Merges the tiles' features into the canonical order, up to the limit.
fn strongest(plan: &Plan, results: &[(Found, Vec<usize>)], least_score: u32) -> Found {
    let mut order = Vec::new();
    for (tile, (found, _)) in results.iter().enumerate() {
        let ranked =
            found.features.iter().enumerate().map(|(index, feature)| (feature.rank(plan), tile, index));
        order.extend(ranked.filter(|((score, ..), ..)| score.0 >= least_score));
    }
    order.sort_unstable();
    order.truncate(plan.limit);
    let mut rows = Vec::with_capacity(order.len());
    rows.extend(order.iter().filter_map(|&(_, tile, index)| results[tile].0.rows.get(index)));
    Found { features: order.iter().map(|&(_, tile, index)| results[tile].0.features[index]).collect(), rows }
}
