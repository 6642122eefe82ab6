//! ORB and LATCH on the processor. Each level passes twice, in bands that fit the caches: for its corners and the next
//! level, and after the selection for its features.

mod band;
mod corners;
mod describe;

use std::sync::{Mutex, MutexGuard};

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Cpu;

use super::plan::{Level, Plan};
use super::selection::select;
use crate::features::PackedKeypoint;
use crate::features::scratch::{lock, reserve};
use crate::features::task::{CpuEngine, Found, Task};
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
    plan: Plan,
    /// One for each thread.
    scratch: Vec<Mutex<Scratch>>,
    /// The levels after the first.
    shrunk: Vec<Vec<u8>>,
}

fn thread_scratch(scratch: &[Mutex<Scratch>]) -> MutexGuard<'_, Scratch> {
    lock(&scratch[rayon::current_thread_index().unwrap_or(0) % scratch.len()])
}

fn row<'a>(image: ImageView<'a>, shrunk: &'a [Vec<u8>], level: &Level, y: usize) -> &'a [u8] {
    level
        .number
        .checked_sub(1)
        .map_or_else(|| image.row(y), |index| &shrunk[index][y * level.width..][..level.width])
}

impl CpuEngine for Engine {
    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let levels = self.plan.needed(image.size(), task);
        self.cpu.clone().install(|| {
            let corners = self.build(&levels, image, task);
            let mut found = select(&self.plan, &levels, corners, task);
            self.describe(&levels, image, &mut found, task);
            Ok(found)
        })
    }
}

impl Engine {
    pub fn new(cpu: &Cpu, plan: Plan) -> Self {
        let scratch = (0..cpu.threads()).map(|_| Mutex::default()).collect();
        Self { cpu: cpu.clone(), plan, scratch, shrunk: Vec::new() }
    }

    /// Makes every level, and returns all corners if they are sought.
    fn build(&mut self, levels: &[Level], image: ImageView, task: Task) -> Vec<PackedKeypoint> {
        let plan = &self.plan;
        let simd = self.cpu.level();
        let mut corners = Vec::new();
        self.shrunk.resize(self.shrunk.len().max(levels.len()), Vec::new());
        for level in levels {
            let (made, unmade) = self.shrunk.split_at_mut(level.number);
            let (width, height) =
                levels.get(level.number + 1).map_or((0, 0), |next| (next.width, next.height));
            let columns = Columns::new(plan, width);
            let mut target = reserve(&mut unmade[0], width * height);
            let bands = (0..level.height).step_by(SEARCHED_ROWS).map(|top| {
                let [first, end] = [top, top + SEARCHED_ROWS].map(|y| plan.first_target(y).min(height));
                (top, first, target.split_off_mut(..(end - first) * width).unwrap_or_default())
            });
            let process = |(top, first, target): (usize, usize, &mut [u8])| {
                let band = &mut thread_scratch(&self.scratch).band;
                band.load(level, top..level.height.min(top + SEARCHED_ROWS), |y| row(image, made, level, y));
                dispatch!(simd, simd => band.shrink(simd, plan, &columns, first, target));
                match task {
                    Task::Find { mask, .. } => {
                        dispatch!(simd, simd => corners::find(simd, plan, level, band, mask))
                    }
                    Task::Describe(_) => Vec::new(),
                }
            };
            corners.par_extend(bands.collect::<Vec<_>>().into_par_iter().flat_map_iter(process));
        }
        corners
    }

    /// Fills in the angles and rows, band by band.
    fn describe(&self, levels: &[Level], image: ImageView, found: &mut Found, task: Task) {
        // A key is a feature's level, band and column, above its index.
        const INDEX_BITS: u32 = 31;
        const BAND_SHIFT: u32 = INDEX_BITS + 14;
        let key = |(index, feature): (u64, &PackedKeypoint)| {
            let [x, y] = feature.pixel().map(|position| position as u64);
            let band = (feature.level() as u64) << 13 | (y / DESCRIBED_ROWS as u64);
            band << BAND_SHIFT | (x / 64) << INDEX_BITS | index
        };
        let mut keys: Vec<u64> = (0..).zip(&found.features).map(key).collect();
        keys.par_sort_unstable();
        let bands: Vec<Vec<usize>> = keys
            .chunk_by(|a, b| a >> BAND_SHIFT == b >> BAND_SHIFT)
            .map(|keys| keys.iter().map(|&key| key as usize % (1 << INDEX_BITS)).collect())
            .collect();
        let describe =
            |members: &Vec<usize>| self.describe_band(levels, image, found.features_at(members), task);
        let parts: Vec<_> = bands.par_iter().with_max_len(1).map(describe).collect();
        for (members, part) in bands.iter().zip(parts) {
            found.merge(members, part);
        }
    }

    /// Smooths the rows around some features of one level, and orients and describes them there.
    fn describe_band(
        &self,
        levels: &[Level],
        image: ImageView,
        features: Vec<PackedKeypoint>,
        task: Task,
    ) -> Found {
        let plan = &self.plan;
        let level = &levels[features[0].level()];
        let rows = plan.rows_around(level, &features, task.finds());
        let Scratch { band, smoothed } = &mut *thread_scratch(&self.scratch);
        let pixels = reserve(smoothed, rows.len() * level.width);
        let targets = pixels.chunks_mut(SEARCHED_ROWS * level.width);
        for (top, target) in rows.clone().step_by(SEARCHED_ROWS).zip(targets) {
            band.load(level, top..rows.end.min(top + SEARCHED_ROWS), |y| row(image, &self.shrunk, level, y));
            dispatch!(self.cpu.level(), simd => band.smooth(simd, target));
        }
        let plane = Plane { pixels, width: level.width, top: rows.start, bottom: rows.end };
        let length = plan.bits / 8;
        let mut found = Found::with_blank_rows(features, task, length);
        let mut samples = Samples::default();
        dispatch!(self.cpu.level(), simd => for (index, feature) in found.features.iter_mut().enumerate() {
            if task.finds() {
                let angle = if plan.upright { 0 } else { plane.orientation(simd, *feature) };
                *feature = feature.with_corner_angle(angle);
            }
            if task.describes() {
                plane.describe(simd, plan, *feature, &mut samples, &mut found.rows[index * length..][..length]);
            }
        });
        found
    }
}
