//! SIFT on a GPU: the whole pyramid in one go if it fits, and otherwise tile by tile.

mod launches;
mod layout;
mod pyramid;

pub(super) use launches::Launcher;
use samesight_base::Result;
use samesight_device::Gpu;

use super::plan::Plan;
use super::tile::{NextBase, Tile, TileSource, Worker};
use super::tiling::{self, Bases};
use crate::features::ROW_BYTES;
use crate::features::gpu::{GpuEngine, Source, Workspace};
use crate::features::task::{Found, Task};
use crate::image::ImageView;
use layout::Layout;
use pyramid::Input;

const MIN_TILE_SIDE: usize = 64;
/// A launch has at most 65,535 groups, each on up to 64 x 96 pixels.
const MAX_BLUR_GROUPS: u32 = 60_000;

pub(super) struct Engine {
    plan: Plan,
    launcher: Launcher,
    bases: Bases,
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: Plan) -> Result<Self> {
        Ok(Self { launcher: Launcher::new(gpu, &plan)?, plan, bases: Bases::default() })
    }
}

impl GpuEngine for Engine {
    fn workspace(&mut self) -> &mut Workspace {
        &mut self.launcher.work
    }

    fn release(&mut self) {
        self.launcher.release();
    }

    fn run_whole(&mut self, source: Source, task: Task) -> Result<Option<usize>> {
        let Self { plan, launcher, .. } = self;
        let (width, height) = source.size();
        let octaves = 0..plan.octave_count(width, height, task);
        let layout = Layout::new(plan, plan.octave(width, height, 0), octaves.clone());
        let fits = !octaves.is_empty()
            && 2 * layout.pixels <= launcher.work.max_pixel_bytes
            && layout.tiles(octaves) <= MAX_BLUR_GROUPS;
        fits.then(|| launcher.run(plan, &layout, Input::Image(source), layout.region, task)).transpose()
    }

    fn run_in_parts(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let Self { plan, launcher, bases } = self;
        // The largest core whose tile fits with its halo and padding.
        let padded = (launcher.work.max_pixel_bytes / (2 * Layout::planes(plan) + 1)).isqrt();
        let side = padded.saturating_sub(2 * plan.halo + 64).max(MIN_TILE_SIDE);
        tiling::run(plan, std::slice::from_mut(launcher), bases, |_| side, image, task)
    }
}

impl Worker for Launcher {
    fn process(&mut self, plan: &Plan, tile: &Tile, next_base: Option<&NextBase>) -> Result<Found> {
        let layout = Layout::new(plan, tile.region, tile.octave..tile.octave + 1);
        let input = match tile.source {
            TileSource::Image(image) => Input::Image(Source::Host(image)),
            TileSource::Base(base) => Input::Base(base),
        };
        let count = self.run(plan, &layout, input, tile.search.relative_to(tile.region), tile.task)?;
        let mut found = self.work.download(count, tile.task)?;
        if tile.task.finds() {
            // They are in order, so those that cannot be within the limit come last.
            let min_score = tile.top_k.insert(found.features.iter().map(|&feature| plan.score(feature)));
            let kept = found.features.partition_point(|&feature| plan.score(feature) >= min_score);
            found.features.truncate(kept);
            found.rows.truncate(kept * ROW_BYTES);
            found.rows.shrink_to_fit();
        }
        if let Some(next_base) = next_base {
            let (pixels, stride) =
                self.pyramid.download_level(&mut self.work.stream, layout.octaves[1], 0)?;
            next_base.store(tile, |x, y, row| row.copy_from_slice(&pixels[y * stride + x..][..row.len()]));
        }
        Ok(found)
    }

    #[cfg(test)]
    fn level(&mut self, plan: &Plan, tile: &Tile, level: usize) -> (Vec<u16>, usize) {
        let layout = Layout::new(plan, tile.region, tile.octave..tile.octave + 1);
        self.pyramid.download_level(&mut self.work.stream, layout.octaves[0], level).unwrap()
    }
}
