//! SIFT on the processor: tiles that fit its caches, one to a thread.

mod blur;
mod descriptor;
mod extrema;
mod orientation;
mod patch;
mod plane;

use fearless_simd::{Level, dispatch};
use samesight_base::Result;
use samesight_device::Cpu;

use super::orientation::peaks;
use super::plan::Plan;
use super::tile::{NextBase, Tile, TileSource, Worker};
use super::tiling::{self, Bases};
use crate::features::PackedKeypoint;
use crate::features::task::{CpuEngine, Found, Task};
use crate::image::{ImageView, Rect};
use descriptor::{Pooling, describe};
use plane::Plane;

/// Larger tiles waste less on halos; smaller ones stay in the cache and balance the threads better.
const MAX_TILE_SIDE: usize = 768;
const MIN_TILE_SIDE: usize = 256;

pub(super) struct Engine {
    cpu: Cpu,
    plan: Plan,
    workers: Vec<Pyramid>,
    bases: Bases,
}

impl Engine {
    pub fn new(cpu: &Cpu, plan: Plan) -> Self {
        let workers = (0..cpu.threads()).map(|_| Pyramid::new(cpu, &plan)).collect();
        Self { cpu: cpu.clone(), plan, workers, bases: Bases::default() }
    }
}

impl CpuEngine for Engine {
    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let threads = self.workers.len();
        let side = |whole: Rect| {
            (whole.width() * whole.height() / threads).isqrt().clamp(MIN_TILE_SIDE, MAX_TILE_SIDE)
        };
        self.cpu.install(|| tiling::run(&self.plan, &mut self.workers, &mut self.bases, side, image, task))
    }
}

/// One octave of one tile.
pub(super) struct Pyramid {
    level: Level,
    /// The levels, and a spare for blurs of several passes.
    planes: Vec<Plane>,
    ring: Vec<i16>,
    pooling: Pooling,
}

impl Pyramid {
    pub fn new(cpu: &Cpu, plan: &Plan) -> Self {
        let planes = (0..=plan.blurs.len()).map(|_| Plane::default()).collect();
        Self { level: cpu.level(), planes, ring: Vec::new(), pooling: Pooling::new(plan) }
    }

    fn build(&mut self, plan: &Plan, tile: &Tile, levels: usize) {
        let width = tile.region.width();
        let height = tile.region.height();
        let needed = |margin: usize| tile.core.grown(margin).within(tile.region).relative_to(tile.region);
        let simd = self.level;
        let spare = self.planes.len() - 1;
        // The image waits in a level that is made later, whose memory is in the cache anyway.
        let image_plane = 1;
        let first = match tile.source {
            TileSource::Image(image) => {
                self.planes[image_plane].resize(width, height);
                dispatch!(simd, simd => self.planes[image_plane].widen(simd, image, plan.scale.doubled));
                0
            }
            TileSource::Base(base) => {
                self.planes[0].resize(width, height);
                self.planes[0].copy(base);
                1
            }
        };
        for level in first..levels {
            let blur = &plan.blurs[level];
            let mut from = level.checked_sub(1).unwrap_or(image_plane);
            for passes_left in (0..blur.passes).rev() {
                let to = if passes_left % 2 == 0 { level } else { spare };
                let mut target = std::mem::take(&mut self.planes[to]);
                target.resize(width, height);
                let rect = needed(plan.margins[level] + passes_left * blur.radius);
                blur::blur(simd, blur, &self.planes[from], &mut target, rect, &mut self.ring);
                self.planes[to] = target;
                from = to;
            }
        }
    }

    /// The tile's features that can still be within the limit, in raster order, which suits the cache.
    fn find(&self, plan: &Plan, tile: &Tile, mask: Option<ImageView>) -> Vec<PackedKeypoint> {
        let mut points = extrema::find_extrema(self.level, plan, &self.planes, tile);
        let min_score = tile.top_k.min_score();
        let is_unmasked = |point: PackedKeypoint, mask: ImageView| {
            let [x, y] = [point.x, point.y].map(|position| plan.scale.nearest_pixel(position, tile.octave));
            mask.row(y)[x] != 0
        };
        points.retain(|&point| {
            plan.score(point) >= min_score && mask.is_none_or(|mask| is_unmasked(point, mask))
        });

        let mut features = Vec::with_capacity(points.len() * 5 / 4);
        for point in points {
            if plan.orientations == 0 {
                features.push(point);
            } else {
                let plane = &self.planes[plan.level(point)];
                let histogram = orientation::histogram(self.level, plan, plane, tile.region, point);
                let angles = peaks(&histogram, plan.orientations);
                features.extend(angles.map(|angle| point.with_sift_angle(angle)));
            }
        }
        let min_score = tile.top_k.insert(features.iter().map(|&feature| plan.score(feature)));
        features.retain(|&feature| plan.score(feature) >= min_score);
        features
    }
}

impl Worker for Pyramid {
    fn process(&mut self, plan: &Plan, tile: &Tile, next_base: Option<&NextBase>) -> Result<Found> {
        self.build(plan, tile, plan.layers() + if tile.task.finds() { 3 } else { 1 });
        let features = match tile.task {
            Task::Find { mask, .. } => self.find(plan, tile, mask),
            Task::Describe(features) => features.to_vec(),
        };
        let row = |&feature: &PackedKeypoint| {
            describe(self.level, plan, &self.pooling, &self.planes[plan.level(feature)], tile.region, feature)
        };
        let rows = if tile.task.describes() { features.iter().map(row).collect() } else { Vec::new() };
        if let Some(next_base) = next_base {
            let top = &self.planes[plan.layers()];
            next_base.store(tile, |x, y, row| dispatch!(self.level, simd => top.halve(simd, x, y, row)));
        }
        Ok(Found { features, rows: rows.into_flattened() })
    }

    #[cfg(test)]
    fn level(&mut self, _: &Plan, _: &Tile, level: usize) -> (Vec<u16>, usize) {
        let plane = &self.planes[level];
        (
            plane.pixels()[plane::PAD..].iter().map(|&pixel| pixel as u16 ^ plane::OFFSET).collect(),
            plane.stride,
        )
    }
}
