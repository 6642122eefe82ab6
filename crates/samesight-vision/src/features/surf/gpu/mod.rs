//! SURF on a GPU: the whole image in one go if its sums fit, and otherwise band by band.
#![expect(unsafe_code, reason = "kernel launches")]

mod launches;

use samesight_base::Result;
use samesight_device::Gpu;

use super::plan::Plan;
use crate::features::ROW_BYTES;
use crate::features::gpu::{GpuEngine, Source, Workspace};
use crate::features::integral::{Band, GpuIntegral};
use crate::features::packed::{PackedKeypoint, keep_strongest};
use crate::features::task::{Found, Task};
use crate::generated::surf::WINDOW;
use crate::image::ImageView;
use launches::Launcher;

/// More than this in one go might have more peaks than a launch can sort.
const MAX_PIXELS: usize = 1 << 25;
const MIN_ROWS: usize = 32;

pub(super) struct Engine {
    integral: GpuIntegral,
    launcher: Launcher,
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: Plan) -> Result<Self> {
        Ok(Self { integral: GpuIntegral::default(), launcher: Launcher::new(gpu, plan)? })
    }

    fn max_rows(&self, width: usize) -> usize {
        GpuIntegral::max_rows(self.launcher.work.max_pixel_bytes, width)
    }

    fn max_searched_rows(&self, width: usize) -> usize {
        self.max_rows(width).min(MAX_PIXELS / width)
    }

    fn find_in_bands(&mut self, image: ImageView) -> Result<Vec<PackedKeypoint>> {
        let halo = self.launcher.plan.halo();
        let height = self.max_searched_rows(image.width()).saturating_sub(2 * halo).max(MIN_ROWS);
        let Self { integral, launcher } = self;
        let mut points = Vec::new();
        for top in (0..image.height()).step_by(height) {
            let rows = top.saturating_sub(halo)..image.height().min(top + height + halo);
            let sums = integral.build(&mut launcher.work.stream, Source::Host(image), rows)?;
            let count = launcher.find(sums, top..top + height, |_, _| Ok(()))?;
            points.extend(launcher.work.download_points(count)?);
        }
        keep_strongest(&mut points, launcher.plan.limit);
        Ok(points)
    }
}

impl GpuEngine for Engine {
    fn workspace(&mut self) -> &mut Workspace {
        &mut self.launcher.work
    }

    fn release(&mut self) {
        self.integral = GpuIntegral::default();
    }

    fn run_whole(&mut self, source: Source, task: Task) -> Result<Option<usize>> {
        let (width, height) = source.size();
        // Supplied features need only the rows around them.
        if !task.finds() || height > self.max_searched_rows(width) {
            return Ok(None);
        }
        let limit = self.launcher.plan.limit;
        let sums = self.integral.build(&mut self.launcher.work.stream, source, 0..height)?;
        let count = self.launcher.find(sums, 0..height, |launcher, capacity| {
            launcher.work.sort_points(capacity, limit)?;
            // SAFETY: the sums hold all rows.
            unsafe { launcher.describe(sums, task, capacity.min(limit)) }
        })?;
        Ok(Some(count.min(limit)))
    }

    fn run_in_parts(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let features = match task {
            Task::Find { .. } => self.find_in_bands(image)?,
            Task::Describe(features) => features.to_vec(),
        };
        let needs = features.iter().map(|feature| feature.grid().rows(WINDOW, image.height())).collect();
        let mut found = Found::with_blank_rows(features, task, ROW_BYTES);
        for band in Band::cover(needs, self.max_rows(image.width())) {
            let launcher = &mut self.launcher;
            let sums = self.integral.build(&mut launcher.work.stream, Source::Host(image), band.rows)?;
            for members in band.members.chunks(launcher.work.batch_size()) {
                launcher.work.upload_points(&found.features_at(members))?;
                // SAFETY: the band was cut for these features.
                unsafe { launcher.describe(sums, task, members.len()) }?;
                found.merge(members, launcher.work.download(members.len(), task)?);
            }
        }
        Ok(found)
    }
}
