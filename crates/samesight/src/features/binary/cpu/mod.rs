//! ORB and LATCH on the processor: each level in bands that fit its caches, and then the features by place.

mod band;
mod corners;
mod describe;

use std::sync::{Mutex, PoisonError};

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_device::Cpu;

use super::plan::{Level, Plan};
use super::record::Record;
use super::selection::select;
use super::{Found, Task};
use crate::image::ImageView;
use band::{Band, Columns};
use describe::Plane;

const BAND_ROWS: usize = 40;
const FEATURES_AT_ONCE: usize = 64;

pub(super) struct Engine {
    cpu: Cpu,
    /// One for each thread.
    bands: Vec<Mutex<Band>>,
    /// The level that is being worked, and the next.
    raw: [Vec<u8>; 2],
    smoothed: Vec<Vec<u8>>,
}

/// The start of `memory`, grown without being touched: its pages are then first written by the threads that use them.
fn room(memory: &mut Vec<u8>, bytes: usize) -> &mut [u8] {
    if memory.len() < bytes {
        *memory = vec![0; bytes];
    }
    &mut memory[..bytes]
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        let bands = (0..cpu.threads()).map(|_| Mutex::default()).collect();
        Self { cpu: cpu.clone(), bands, raw: Default::default(), smoothed: Vec::new() }
    }

    pub fn run(&mut self, plan: &Plan, levels: &[Level], image: ImageView, task: Task) -> Found {
        self.cpu.clone().install(|| {
            let mut features = self.build(plan, levels, image, task);
            match task {
                Task::Find { .. } => select(plan, levels, &mut features),
                Task::Describe(supplied) => features = supplied.to_vec(),
            }
            self.describe(plan, levels, features, task)
        })
    }

    /// Smooths every level, and returns all corners if they are sought.
    fn build(&mut self, plan: &Plan, levels: &[Level], image: ImageView, task: Task) -> Vec<Record> {
        let (simd, mut corners) = (self.cpu.level(), Vec::new());
        self.smoothed.resize(self.smoothed.len().max(levels.len()), Vec::new());
        for (level, smoothed) in levels.iter().zip(&mut self.smoothed) {
            let [source, target] = &mut self.raw;
            let row = |y: usize| {
                if level.number == 0 { image.row(y) } else { &source[y * level.width..][..level.width] }
            };
            let (width, height) =
                levels.get(level.number + 1).map_or((0, 0), |next| (next.width, next.height));
            let (columns, mut target) = (Columns::new(plan, width), room(target, width * height));
            let shares = (0..level.height).step_by(BAND_ROWS).map(|top| {
                let [first, end] = [top, top + BAND_ROWS].map(|y| plan.first_target(y).min(height));
                (top, first, target.split_off_mut(..(end - first) * width).unwrap_or_default())
            });
            let smoothed = room(smoothed, level.width * level.height).par_chunks_mut(BAND_ROWS * level.width);
            let work = |((top, first, target), smoothed): ((usize, usize, &mut [u8]), &mut [u8])| {
                let band = &self.bands[rayon::current_thread_index().unwrap_or(0) % self.bands.len()];
                let band = &mut *band.lock().unwrap_or_else(PoisonError::into_inner);
                band.load(level, top..level.height.min(top + BAND_ROWS), row);
                dispatch!(simd, simd => band.smooth(simd, smoothed));
                dispatch!(simd, simd => band.shrink(simd, plan, &columns, first, target));
                match task {
                    Task::Find { mask, .. } => {
                        dispatch!(simd, simd => corners::find(simd, plan, level, band, mask))
                    }
                    Task::Describe(_) => Vec::new(),
                }
            };
            corners.par_extend(shares.collect::<Vec<_>>().into_par_iter().zip(smoothed).flat_map_iter(work));
            self.raw.swap(0, 1);
        }
        corners
    }

    fn describe(&self, plan: &Plan, levels: &[Level], mut features: Vec<Record>, task: Task) -> Found {
        // Neighbours follow each other, so that most of a patch is in the cache.
        let place = |(index, feature): (u64, &Record)| {
            let [x, y] = feature.pixel().map(|place| place as u64);
            (feature.level() as u64) << 58 | y >> 6 << 44 | x >> 7 << 31 | index
        };
        let mut order: Vec<u64> = (0..).zip(&features).map(place).collect();
        order.sort_unstable();
        let index = |key: u64| key as usize & 0x7fff_ffff;

        let mut results = vec![(0, [0; 64]); features.len()];
        results.par_chunks_mut(FEATURES_AT_ONCE).zip(order.par_chunks(FEATURES_AT_ONCE)).for_each(|(results, keys)| {
            dispatch!(self.cpu.level(), simd => for ((head, row), &key) in results.iter_mut().zip(keys) {
                let mut feature = features[index(key)];
                let Level { width, height, number, .. } = levels[feature.level()];
                let plane = Plane { pixels: &self.smoothed[number], width, height };
                if let Task::Find { .. } = task {
                    feature = feature.turned(if plan.upright { 0 } else { plane.orientation(simd, feature) });
                }
                *head = feature.head;
                if task.describes() {
                    plane.describe(simd, plan, feature, row);
                }
            })
        });
        let length = if task.describes() { plan.bits / 8 } else { 0 };
        let mut rows = vec![0; features.len() * length];
        for ((head, row), key) in results.iter().zip(order) {
            features[index(key)].head = *head;
            rows[index(key) * length..][..length].copy_from_slice(&row[..length]);
        }
        Found { features, rows }
    }
}
