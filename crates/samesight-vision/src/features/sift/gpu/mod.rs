//! SIFT on a GPU: the whole pyramid in one go if it fits, and otherwise tile by tile.

mod launches;
mod layout;

use samesight_device::{Buffer, DeviceError, Gpu};

use super::plan::Plan;
use super::tiles::{self, Bases, Found, Source, Task, Tile, Worker};
use crate::features::resident::Buffers;
use crate::image::{ImageView, pitch_of};
use launches::{Input, Pyramid};
use layout::Layout;
use samesight_base::{Error, Result};

const SMALLEST_SIDE: usize = 64;
/// A launch has at most 65,535 groups, each on a tile of up to 64 x 96 pixels.
const MOST_TILES: u32 = 60_000;

pub(super) struct Engine {
    pyramid: Pyramid,
    bases: Bases,
    /// The most bytes that a pyramid may take.
    room: usize,
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        // The other half is for the image, the points and the caller's descriptors.
        let room = gpu.largest_buffer().min(gpu.budget().map_or(usize::MAX, |budget| budget / 2));
        Ok(Self { pyramid: Pyramid::new(gpu, plan)?, bases: Bases::default(), room })
    }

    /// The layout of the whole pyramid, if there is one and it fits.
    fn whole(&self, plan: &Plan, (width, height): (usize, usize), task: Task) -> Option<Layout> {
        let layout =
            Layout::new(plan, plan.octave(width, height, 0), 0..task.octave_count(plan, width, height));
        let fits = layout.bytes <= self.room && layout.tiles(0..layout.built()) <= MOST_TILES;
        (fits && layout.built() > 0).then_some(layout)
    }

    pub fn run(&mut self, plan: &Plan, image: ImageView, task: Task) -> Result<Found> {
        loop {
            match self.attempt(plan, image, task) {
                // Other programs may hold the memory that the device seemed to have.
                Err(Error::Device(DeviceError::OutOfMemory { .. })) if self.side(plan) > SMALLEST_SIDE => {
                    self.room = self.pyramid.release().unwrap_or(self.room).min(self.room) / 2;
                }
                outcome => return outcome,
            }
        }
    }

    /// The side of the largest core whose tile fits.
    fn side(&self, plan: &Plan) -> usize {
        let padded = (self.room / (2 * Layout::planes(plan) + 1)).isqrt();
        padded.saturating_sub(2 * plan.halo + 64).max(SMALLEST_SIDE)
    }

    fn attempt(&mut self, plan: &Plan, image: ImageView, task: Task) -> Result<Found> {
        self.pyramid.upload_mask(task)?;
        let Some(layout) = self.whole(plan, (image.width(), image.height()), task) else {
            let side = self.side(plan);
            return tiles::run(
                plan,
                std::slice::from_mut(&mut self.pyramid),
                &mut self.bases,
                |_| side,
                image,
                task,
            );
        };
        self.pyramid.build(plan, &layout, Input::Host(Source::Image(image)), task)?;
        let count = self.pyramid.finish(plan, &layout, layout.region, task)?;
        self.pyramid.download(count, task)
    }

    /// The features of an image on the device, unless it takes tiles.
    pub fn run_resident(
        &mut self,
        plan: &Plan,
        image: &Buffer,
        size: (usize, usize),
        task: Task,
    ) -> Result<Option<Buffers>> {
        let Some(layout) = self.whole(plan, size, task) else { return Ok(None) };
        let count = self.pyramid.upload_mask(task).and_then(|()| {
            self.pyramid.build(plan, &layout, Input::Resident(image, pitch_of(size.0)), task)?;
            self.pyramid.finish(plan, &layout, layout.region, task)
        });
        match count {
            Err(Error::Device(DeviceError::OutOfMemory { .. })) => Ok(None),
            count => Ok(Some(count?)
                .zip(self.pyramid.take_results())
                .map(|(len, (records, rows))| Buffers { len, records, rows })),
        }
    }

    #[cfg(test)]
    pub fn worker(&mut self) -> &mut dyn Worker {
        &mut self.pyramid
    }

    pub fn recycle(&mut self, features: Buffer, rows: Buffer) {
        self.pyramid.recycle(features, rows);
    }
}

impl Worker for Pyramid {
    fn work(&mut self, plan: &Plan, tile: &Tile) -> Result<Found> {
        let layout = Layout::new(plan, tile.region, tile.octave..tile.octave + 1);
        self.build(plan, &layout, Input::Host(tile.source), tile.task)?;
        let search = tile.search.relative_to(tile.region);
        let count = self.finish(plan, &layout, search, tile.task)?;
        let mut found = self.download(count, tile.task)?;
        if let Task::Find { .. } = tile.task {
            // They are in order, so those that cannot win come last.
            let least_score = tile.contest.enter(found.features.iter().map(|feature| feature.score(plan)));
            let kept = found.features.partition_point(|feature| feature.score(plan) >= least_score);
            found.features.truncate(kept);
            found.rows.truncate(kept);
            found.rows.shrink_to_fit();
        }
        if tile.feeds_next_octave() {
            let (pixels, stride) = self.download_level(&layout, 1, 0)?;
            tile.feed_next_octave(|x, y, row| row.copy_from_slice(&pixels[y * stride + x..][..row.len()]));
        }
        Ok(found)
    }

    #[cfg(test)]
    fn level(&mut self, plan: &Plan, tile: &Tile, level: usize) -> (Vec<u16>, usize) {
        self.download_level(&Layout::new(plan, tile.region, tile.octave..tile.octave + 1), 0, level).unwrap()
    }
}
