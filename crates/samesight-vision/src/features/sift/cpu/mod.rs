//! SIFT on the processor: tiles that fit its caches, one to a thread.

mod blur;
mod describe;
mod extrema;
mod orient;
mod patch;
mod plane;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use samesight_device::Cpu;

use super::plan::Plan;
use super::record::Feature;
use super::tiles::{self, Bases, Found, Source, Task, Tile, Worker};
use crate::image::{ImageView, Rect};
use plane::Plane;
use samesight_base::Result;

/// Larger tiles waste less on halos; smaller ones stay in the cache and share out better.
const LARGEST_SIDE: usize = 768;
const SMALLEST_SIDE: usize = 256;

pub(super) struct Engine {
    cpu: Cpu,
    workers: Vec<Pyramid>,
    bases: Bases,
}

impl Engine {
    pub fn new(cpu: &Cpu, plan: &Plan) -> Self {
        let pooling = Arc::new(describe::Pooling::new(plan));
        let worker = |_| Pyramid {
            level: cpu.level(),
            planes: (0..plan.blurs.len() + 1).map(|_| Plane::default()).collect(),
            ring: Vec::new(),
            pooling: pooling.clone(),
        };
        Self { cpu: cpu.clone(), workers: (0..cpu.threads()).map(worker).collect(), bases: Bases::default() }
    }

    #[cfg(test)]
    pub fn worker(&mut self) -> &mut dyn Worker {
        &mut self.workers[0]
    }

    pub fn run(&mut self, plan: &Plan, image: ImageView, task: Task) -> Result<Found> {
        let threads = self.workers.len();
        let side = |whole: Rect| {
            (whole.width() * whole.height() / threads).isqrt().clamp(SMALLEST_SIDE, LARGEST_SIDE)
        };
        self.cpu.install(|| tiles::run(plan, &mut self.workers, &mut self.bases, side, image, task))
    }
}

/// One octave of one tile.
struct Pyramid {
    level: Level,
    /// The levels, and a spare for blurs of several passes.
    planes: Vec<Plane>,
    ring: Vec<i16>,
    pooling: Arc<describe::Pooling>,
}

impl Pyramid {
    fn build(&mut self, plan: &Plan, tile: &Tile, levels: usize) {
        let width = tile.region.width();
        let height = tile.region.height();
        let needed = |margin: usize| tile.core.grown(margin).within(tile.region).relative_to(tile.region);
        let simd = self.level;
        let spare = self.planes.len() - 1;
        // The image waits in a level that is made later, whose memory is in the cache anyway.
        let image_plane = 1;
        let first = match tile.source {
            Source::Image(image) => {
                self.planes[image_plane].resize(width, height);
                dispatch!(simd, simd => self.planes[image_plane].widen(simd, image, plan.frame.doubled));
                0
            }
            Source::Base(base) => {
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
    fn find(&self, plan: &Plan, tile: &Tile, mask: Option<ImageView>) -> Vec<Feature> {
        let mut points = extrema::find_extrema(self.level, plan, &self.planes, tile);
        let least_score = tile.contest.enter(std::iter::empty());
        let shown = |point: &Feature, mask: ImageView| {
            let [x, y] = [point.x, point.y].map(|position| plan.frame.nearest_pixel(position, tile.octave));
            mask.row(y)[x] != 0
        };
        points.retain(|point| point.score(plan) >= least_score && mask.is_none_or(|mask| shown(point, mask)));

        let mut features = Vec::with_capacity(points.len() * 5 / 4);
        for point in points {
            if plan.orientations == 0 {
                features.push(point);
            } else {
                let histogram =
                    orient::histogram(self.level, plan, self.plane_of(plan, point), tile.region, point);
                let angles = super::peaks::peaks(&histogram, plan.orientations);
                features.extend(angles.map(|angle| point.turned(angle)));
            }
        }
        let least_score = tile.contest.enter(features.iter().map(|feature| feature.score(plan)));
        features.retain(|feature| feature.score(plan) >= least_score);
        features
    }

    fn plane_of(&self, plan: &Plan, feature: Feature) -> &Plane {
        &self.planes[feature.level(plan)]
    }
}

impl Worker for Pyramid {
    fn work(&mut self, plan: &Plan, tile: &Tile) -> Result<Found> {
        let features = match tile.task {
            Task::Find { mask, .. } => {
                self.build(plan, tile, plan.layers() + 3);
                self.find(plan, tile, mask)
            }
            Task::Describe(features) => {
                self.build(plan, tile, plan.layers() + 1);
                features.to_vec()
            }
        };
        let describe = |&feature: &Feature| {
            describe::describe(
                self.level,
                plan,
                &self.pooling,
                self.plane_of(plan, feature),
                tile.region,
                feature,
            )
        };
        let rows = if tile.task.describes() { features.iter().map(describe).collect() } else { Vec::new() };
        let top = &self.planes[plan.layers()];
        tile.feed_next_octave(|x, y, row| dispatch!(self.level, simd => top.halve(simd, x, y, row)));
        Ok(Found { features, rows })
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
