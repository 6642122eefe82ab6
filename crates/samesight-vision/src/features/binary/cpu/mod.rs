//! ORB and LATCH on the processor. Each level passes twice, in bands that fit the caches: for its corners and the next
//! level, and after the selection for its features.

mod band;
mod corners;
mod describe;

use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_device::Cpu;

use super::plan::{Level, Plan};
use super::record::Record;
use super::selection::select;
use super::{Found, Task};
use crate::image::ImageView;
use band::{Band, Columns};
use describe::{Plane, Samples};

const SEARCHED_ROWS: usize = 40;
/// More, since patches need a halo of up to 55.
const DESCRIBED_ROWS: usize = 128;

#[derive(Default)]
struct Scratch {
    band: Band,
    smoothed: Vec<u8>,
}

pub(super) struct Engine {
    cpu: Cpu,
    /// One for each thread.
    scratch: Vec<Mutex<Scratch>>,
    /// The levels after the first.
    shrunk: Vec<Vec<u8>>,
}

/// The start of `memory`, grown without being touched: its pages are then first written by the threads that use them.
fn room(memory: &mut Vec<u8>, bytes: usize) -> &mut [u8] {
    if memory.len() < bytes {
        *memory = vec![0; bytes];
    }
    &mut memory[..bytes]
}

fn own(scratch: &[Mutex<Scratch>]) -> MutexGuard<'_, Scratch> {
    scratch[rayon::current_thread_index().unwrap_or(0) % scratch.len()]
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

fn row<'a>(image: ImageView<'a>, shrunk: &'a [Vec<u8>], level: &Level, y: usize) -> &'a [u8] {
    level
        .number
        .checked_sub(1)
        .map_or_else(|| image.row(y), |index| &shrunk[index][y * level.width..][..level.width])
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        Self {
            cpu: cpu.clone(),
            scratch: (0..cpu.threads()).map(|_| Mutex::default()).collect(),
            shrunk: Vec::new(),
        }
    }

    pub fn run(&mut self, plan: &Plan, levels: &[Level], image: ImageView, task: Task) -> Found {
        self.cpu.clone().install(|| {
            let mut features = self.build(plan, levels, image, task);
            match task {
                Task::Find { .. } => select(plan, levels, &mut features),
                Task::Describe(supplied) => features = supplied.to_vec(),
            }
            self.describe(plan, levels, image, features, task)
        })
    }

    /// Makes every level, and returns all corners if they are sought.
    fn build(&mut self, plan: &Plan, levels: &[Level], image: ImageView, task: Task) -> Vec<Record> {
        let simd = self.cpu.level();
        let mut corners = Vec::new();
        self.shrunk.resize(self.shrunk.len().max(levels.len()), Vec::new());
        for level in levels {
            let (made, unmade) = self.shrunk.split_at_mut(level.number);
            let (width, height) =
                levels.get(level.number + 1).map_or((0, 0), |next| (next.width, next.height));
            let columns = Columns::new(plan, width);
            let mut target = room(&mut unmade[0], width * height);
            let shares = (0..level.height).step_by(SEARCHED_ROWS).map(|top| {
                let [first, end] = [top, top + SEARCHED_ROWS].map(|y| plan.first_target(y).min(height));
                (top, first, target.split_off_mut(..(end - first) * width).unwrap_or_default())
            });
            let work = |(top, first, target): (usize, usize, &mut [u8])| {
                let band = &mut own(&self.scratch).band;
                band.load(level, top..level.height.min(top + SEARCHED_ROWS), |y| row(image, made, level, y));
                dispatch!(simd, simd => band.shrink(simd, plan, &columns, first, target));
                match task {
                    Task::Find { mask, .. } => {
                        dispatch!(simd, simd => corners::find(simd, plan, level, band, mask))
                    }
                    Task::Describe(_) => Vec::new(),
                }
            };
            corners.par_extend(shares.collect::<Vec<_>>().into_par_iter().flat_map_iter(work));
        }
        corners
    }

    fn describe(
        &self,
        plan: &Plan,
        levels: &[Level],
        image: ImageView,
        features: Vec<Record>,
        task: Task,
    ) -> Found {
        // By level, band and column, above the index.
        const INDEX_BITS: u32 = 31;
        const BAND_SHIFT: u32 = INDEX_BITS + 14;
        let place = |(index, feature): (u64, &Record)| {
            let [x, y] = feature.pixel().map(|place| place as u64);
            ((feature.level() as u64) << 13 | (y / DESCRIBED_ROWS as u64)) << BAND_SHIFT
                | (x / 64) << INDEX_BITS
                | index
        };
        let index = |key: u64| key as usize % (1 << INDEX_BITS);
        let mut order: Vec<u64> = (0..).zip(&features).map(place).collect();
        order.par_sort_unstable();

        let length = if task.describes() { plan.bits / 8 } else { 0 };
        let work = |keys: &[u64]| {
            let mut members: Vec<_> = keys.iter().map(|&key| features[index(key)]).collect();
            let level = &levels[members[0].level()];
            let rows = plan.rows_about(level, &members, matches!(task, Task::Find { .. }));
            let Scratch { band, smoothed } = &mut *own(&self.scratch);
            let pixels = room(smoothed, rows.len() * level.width);
            for (top, target) in
                rows.clone().step_by(SEARCHED_ROWS).zip(pixels.chunks_mut(SEARCHED_ROWS * level.width))
            {
                band.load(level, top..rows.end.min(top + SEARCHED_ROWS), |y| {
                    row(image, &self.shrunk, level, y)
                });
                dispatch!(self.cpu.level(), simd => band.smooth(simd, target));
            }
            let plane = Plane { pixels, width: level.width, top: rows.start, bottom: rows.end };
            let mut bits = vec![0; members.len() * length];
            let mut samples = Samples::default();
            dispatch!(self.cpu.level(), simd => for (number, feature) in members.iter_mut().enumerate() {
                if let Task::Find { .. } = task {
                    *feature = feature.turned(if plan.upright { 0 } else { plane.orientation(simd, *feature) });
                }
                if task.describes() {
                    plane.describe(simd, plan, *feature, &mut samples, &mut bits[number * length..][..length]);
                }
            });
            Found { features: members, rows: bits }
        };
        let bands: Vec<_> = order.chunk_by(|a, b| a >> BAND_SHIFT == b >> BAND_SHIFT).collect();
        let results: Vec<_> = bands.par_iter().with_max_len(1).map(|keys| work(keys)).collect();

        let mut found = Found { rows: vec![0; features.len() * length], features };
        for (keys, part) in bands.iter().zip(results) {
            found.merge(&keys.iter().map(|&key| index(key)).collect::<Vec<_>>(), part);
        }
        found
    }
}
