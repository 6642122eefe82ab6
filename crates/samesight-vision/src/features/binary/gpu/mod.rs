//! ORB and LATCH on a GPU: the whole pyramid in one go if it fits, and otherwise band by band.
#![expect(unsafe_code, reason = "kernel launches")]

mod bands;
mod launches;

use samesight_device::{Buffer, DeviceError, Gpu};

use super::plan::{Level, Plan};
use super::{Found, Task};
use crate::features::resident::Buffers;
use crate::features::sort::RUN;
use crate::image::{ImageView, pitch_of};
use launches::{Band, Launcher};
use samesight_base::{Error, Result};

/// A photo has about one corner in 60 pixels.
const PIXELS_PER_CORNER: usize = 48;
/// A launch has at most 65,535 groups.
const MOST_TILES: usize = 65_535;
const MOST_CORNERS: usize = 65_535 * RUN;
const LEAST_ROOM: usize = 1 << 20;

pub(super) struct Engine {
    launcher: Launcher,
    image: Option<Buffer>,
    /// The level that is being worked, and the next.
    raw: [Option<Buffer>; 2],
    /// The most bytes that pixels may take.
    room: usize,
    /// What an earlier image turned out to need.
    corners_seen: usize,
}

fn whole(levels: &[Level]) -> Vec<Band> {
    levels.iter().map(|&level| Band { level, rows: 0..level.height }).collect()
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        // The other half is for the corners and the caller's descriptors.
        let room = gpu.largest_buffer().min(gpu.budget().map_or(usize::MAX, |budget| budget / 2));
        Ok(Self {
            launcher: Launcher::new(gpu, plan)?,
            image: None,
            raw: [None, None],
            room,
            corners_seen: 0,
        })
    }

    fn release(&mut self) {
        (self.launcher.scratch, self.image, self.raw, self.corners_seen) = Default::default();
    }

    fn fits(&self, levels: &[Level]) -> bool {
        let bands = whole(levels);
        let bytes: usize = bands.iter().chain(bands.iter().take(3)).map(Band::bytes).sum();
        bytes <= self.room && bands.first().is_some_and(|first| first.tiles() <= MOST_TILES)
    }

    pub fn run(&mut self, plan: &Plan, levels: &[Level], image: ImageView, task: Task) -> Result<Found> {
        let mut in_one_go = self.fits(levels);
        loop {
            let outcome = match in_one_go {
                true => self.upload_and_run(plan, levels, image, task),
                false => self.run_in_bands(plan, levels, image, task).map(Some),
            };
            match outcome {
                Ok(Some(found)) => return Ok(found),
                Ok(None) => {}
                // Other programs may hold the memory that the device seemed to have.
                Err(Error::Device(DeviceError::OutOfMemory { .. })) if self.room > LEAST_ROOM => {
                    self.room /= if in_one_go { 1 } else { 2 };
                }
                Err(error) => return Err(error),
            }
            self.release();
            in_one_go = false;
        }
    }

    fn upload_and_run(
        &mut self,
        plan: &Plan,
        levels: &[Level],
        image: ImageView,
        task: Task,
    ) -> Result<Option<Found>> {
        let mut slot = self.image.take();
        let pitch = pitch_of(image.width());
        let buffer = self.launcher.stream.gpu().reserve(&mut slot, pitch * image.height())?;
        self.launcher.stream.write_rows(buffer, pitch, image.rows())?;
        let count = self.run_whole(plan, levels, buffer, task)?;
        self.image = slot;
        count.map(|count| self.launcher.download(plan, count, task)).transpose()
    }

    /// The features of an image on the device, unless it takes bands.
    pub fn run_resident(
        &mut self,
        plan: &Plan,
        image: &Buffer,
        size: (usize, usize),
        task: Task,
        recycled: Option<Buffers>,
    ) -> Result<Option<Buffers>> {
        let levels = super::levels(plan, size, task);
        if !self.fits(&levels) {
            return Ok(None);
        }
        if let Some(Buffers { records, rows, .. }) = recycled {
            self.launcher.scratch.features = Some(records);
            self.launcher.scratch.rows = Some(rows);
        }
        let count = match self.run_whole(plan, &levels, image, task) {
            Err(Error::Device(DeviceError::OutOfMemory { .. })) => None,
            count => count?,
        };
        let results = self.launcher.scratch.features.take().zip(self.launcher.scratch.rows.take());
        Ok(count.zip(results).map(|(len, (records, rows))| Buffers { len, records, rows }))
    }

    /// Returns the number of features, unless there are more corners than a launch can sort.
    fn run_whole(
        &mut self,
        plan: &Plan,
        levels: &[Level],
        image: &Buffer,
        task: Task,
    ) -> Result<Option<usize>> {
        let bands = whole(levels);
        self.launcher.upload_mask(task)?;
        self.launcher.lay_out(&bands)?;
        if let Task::Describe(features) = task {
            self.launcher.supply(task, features)?;
            self.build(plan, &bands, image, 0)?;
            // SAFETY: all levels are laid out whole.
            return unsafe { self.launcher.finish(plan, task, features.len()) }
                .map(|()| Some(features.len()));
        }
        loop {
            let capacity =
                (bands[0].bytes() / PIXELS_PER_CORNER).max(self.corners_seen).next_multiple_of(RUN);
            if capacity > MOST_CORNERS {
                return Ok(None);
            }
            self.launcher.stream.clear(&self.launcher.count)?;
            self.build(plan, &bands, image, capacity)?;
            self.launcher.select(plan, capacity)?;
            // SAFETY: as above.
            unsafe { self.launcher.finish(plan, task, capacity.min(plan.limit)) }?;
            let found = self.launcher.stream.read::<u32>(&self.launcher.count, 0, 1)?[0] as usize;
            if found <= capacity {
                return Ok(Some(found.min(plan.limit)));
            }
            // A full buffer never picks the survivors.
            self.corners_seen = found * 5 / 4;
        }
    }

    fn build(&mut self, plan: &Plan, bands: &[Band], image: &Buffer, capacity: usize) -> Result<()> {
        for (number, band) in bands.iter().enumerate() {
            let [even, odd] = &mut self.raw;
            let (source, target) = if number % 2 == 0 { (even, odd) } else { (odd, even) };
            let source = source.as_ref().filter(|_| number > 0).unwrap_or(image);
            let next = bands.get(number + 1).map(|next| &next.level);
            // SAFETY: the source is the image, or what the launch before made of it.
            unsafe { self.launcher.work(plan, band, source, next, target, capacity) }?;
        }
        Ok(self.launcher.stream.submit()?)
    }
}
