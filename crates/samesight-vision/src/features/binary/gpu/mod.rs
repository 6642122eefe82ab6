//! ORB and LATCH on a GPU: the whole pyramid in one go if it fits, and otherwise band by band.
#![expect(unsafe_code, reason = "kernel launches")]

mod band;
mod in_bands;
mod launches;

use samesight_base::{Error, Result};
use samesight_device::{Buffer, Gpu};

use super::plan::Plan;
use crate::features::gpu::{GpuEngine, MAX_GROUPS, Source, Workspace};
use crate::features::task::{Found, Task};
use crate::generated::features::RUN;
use crate::image::ImageView;
use band::Band;
use launches::Launcher;

pub(super) struct Engine {
    launcher: Launcher,
    image: Option<Buffer<u8>>,
    /// The level that is being processed and the next, before smoothing.
    raw: [Option<Buffer<u8>>; 2],
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: Plan) -> Result<Self> {
        Ok(Self { launcher: Launcher::new(gpu, plan)?, image: None, raw: [None, None] })
    }
}

impl GpuEngine for Engine {
    fn workspace(&mut self) -> &mut Workspace {
        &mut self.launcher.work
    }

    fn release(&mut self) {
        self.launcher.release();
        self.image = None;
        self.raw = [None, None];
    }

    fn run_whole(&mut self, source: Source, task: Task) -> Result<Option<usize>> {
        let Self { launcher, image, raw } = self;
        let levels = launcher.plan.needed(source.size(), task);
        let bands: Vec<_> = levels.into_iter().map(|level| Band { level, rows: 0..level.height }).collect();
        // Every level is held smoothed, and the first three also as they are.
        let bytes: usize = bands.iter().chain(bands.iter().take(3)).map(Band::bytes).sum();
        if bytes > launcher.work.max_pixel_bytes
            || bands.first().is_none_or(|first| first.tiles() > MAX_GROUPS)
        {
            return Ok(None);
        }
        let image = source.on_gpu(&mut launcher.work.stream, image)?;
        launcher.lay_out(&bands)?;
        let mut build = |launcher: &mut Launcher, capacity| {
            for (number, band) in bands.iter().enumerate() {
                let [even, odd] = &mut *raw;
                let (source, target) = if number % 2 == 0 { (even, odd) } else { (odd, even) };
                let source = source.as_ref().filter(|_| number > 0).unwrap_or(image);
                let next = bands.get(number + 1).map(|next| &next.level);
                // SAFETY: the source is the image, or what the launch before made of it.
                unsafe { launcher.process_level(band, source, next, target, capacity) }?;
            }
            launcher.work.stream.submit().map_err(Error::from)
        };
        if let Task::Describe(features) = task {
            launcher.upload(task, features)?;
            build(launcher, 0)?;
            // SAFETY: all levels are laid out whole.
            unsafe { launcher.describe(task, features.len()) }?;
            return Ok(Some(features.len()));
        }
        loop {
            let capacity = launcher.work.capacity(bands[0].expected_corners());
            if capacity > MAX_GROUPS * RUN {
                // No launch can sort so many, so the host must.
                launcher.work.release();
                self.release();
                return Ok(None);
            }
            launcher.work.stream.clear(&launcher.work.counts)?;
            build(launcher, capacity)?;
            launcher.select(capacity)?;
            // SAFETY: as above.
            unsafe { launcher.describe(task, capacity.min(launcher.plan.limit)) }?;
            let [found, _] = launcher.work.download_counts()?;
            if launcher.work.fitted(found, capacity) {
                return Ok(Some(found.min(launcher.plan.limit)));
            }
        }
    }

    fn run_in_parts(&mut self, image: ImageView, task: Task) -> Result<Found> {
        in_bands::run(&mut self.launcher, &mut self.raw, image, task)
    }
}
