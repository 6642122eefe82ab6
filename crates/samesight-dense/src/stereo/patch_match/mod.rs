//! PatchMatch stereo in integers: each pixel tries its neighbours' planes and random ones, and keeps the best.
//!
//! | Module | Holds |
//! |---|---|
//! | `pyramid`, `search`, `seed` | The views at each size, the depths that are tried, and the first planes |
//! | `plane`, `rating`, `problem` | What the steps read and write |
//! | `schedule` | The steps of each level |
//! | `definition`, `cpu`, `gpu` | The two steps: rating a plane in every source, and improving it |
//! | `plane_map` | The result of the photometric pass |
//! | `support` | Which planes make the depth map |

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod plane;
mod plane_map;
mod problem;
mod pyramid;
mod rating;
mod schedule;
mod search;
mod seed;
mod support;
#[cfg(test)]
mod tests;

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_device::{Backend, Cpu, Device, DeviceChoice, DeviceError};

use super::options::{Method, RegulariserOptions, VolumeOptions};
use super::posed_image::PosedImage;
use super::selection::Plan;
use crate::depth_map::DepthMap;
use plane::{Plane, Planes};
pub use plane_map::PlaneMap;
use problem::{Problem, SourcePlanes};
use pyramid::{GreyView, pyramid};
use rating::Rating;
use schedule::Stage;
use search::{Search, Settings};
use support::Rated;

/// Of a reference and its sources together, so that an index fits.
const MAX_PIXELS: usize = 1 << 30;
/// The coarsest level has at least this longer side, or is the half size. On a smaller one, thin things merge.
const COARSEST_SIDE: usize = 192;
/// The layers of the seed's volume are about a pixel apart, within these.
const MIN_LAYERS: usize = 64;
const MAX_LAYERS: usize = 512;
/// The sources that must confirm a plane, if there are as many.
const MIN_SUPPORTERS: usize = 2;

/// Finds a slanted plane for each pixel of a view, in two passes. The second needs the first of the view's sources too.
#[derive(Debug)]
pub struct PatchMatch {
    device: Device,
}

impl PatchMatch {
    /// It works on `device`.
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone() }
    }

    /// The planes that suit the images best. The `sources` are the `plan`'s neighbours, of which the first 16 count. If the
    /// scene goes beyond the plan's range, that is widened.
    pub fn photometric(
        &mut self,
        reference: PosedImage,
        sources: &[PosedImage],
        plan: &mut Plan,
        regulariser: &RegulariserOptions,
    ) -> Result<PlaneMap> {
        self.within_threads(|| self.photometric_pass(reference, sources, plan, regulariser))
    }

    /// The view's depth, from its `own` planes and those of the same sources. A pixel that they do not support is 0.
    /// If no source has planes, the images alone decide.
    pub fn geometric(
        &mut self,
        reference: PosedImage,
        own: &PlaneMap,
        sources: &[(PosedImage, Option<&PlaneMap>)],
    ) -> Result<DepthMap> {
        self.within_threads(|| self.geometric_pass(reference, own, sources))
    }

    fn photometric_pass(
        &self,
        reference: PosedImage,
        sources: &[PosedImage],
        plan: &mut Plan,
        regulariser: &RegulariserOptions,
    ) -> Result<PlaneMap> {
        let sources = &sources[..usable_sources(reference, sources)];
        let longer = reference.camera.width().max(reference.camera.height());
        let coarsest = (longer / COARSEST_SIDE).max(2).ilog2() as usize;
        let pyramids = pyramids(reference, sources, coarsest)?;
        let views = on_level(&pyramids, coarsest);
        let has_given_layers = plan.has_given_layers();
        let seed = plan.carry_out(|volume| {
            let settings =
                Settings { range: volume.range, is_range_given: true, smoothness: regulariser.smoothness };
            let layers = (Search::new(settings, reference, sources).parallax() >> coarsest)
                .clamp(MIN_LAYERS, MAX_LAYERS);
            let layers = if has_given_layers { volume.layers } else { layers };
            seed::regularised(&self.device, &views, &VolumeOptions { layers, ..*volume }, regulariser)
        })?;
        let settings = Settings::new(plan, regulariser);
        let search = Search::new(settings, reference, sources);
        let mut planes = seed::planes_of(&seed, &settings, views[0].slope_gain());
        for level in (1..=coarsest).rev() {
            let views = on_level(&pyramids, level);
            let mut stage = Stage::Coarsest;
            if level < coarsest {
                planes = planes.doubled(views[0].size(), views[0].slope_gain());
                stage = if level > 1 { Stage::Between } else { Stage::Half };
            }
            let mut ratings = vec![Rating::default(); planes.pixels.len()];
            self.run(&Problem::new(level, &views, &search, None), stage, &mut planes, &mut ratings)?;
        }
        // Only a given range holds the planes back.
        let at_limits = if settings.is_range_given { seed.at_limits } else { [0.0; 2] };
        Ok(PlaneMap {
            camera: reference.camera.clone(),
            camera_from_world: reference.camera_from_world,
            settings,
            planes,
            at_limits,
            doubts: plan.doubts_of_range(at_limits),
        })
    }

    fn geometric_pass(
        &self,
        reference: PosedImage,
        own: &PlaneMap,
        sources: &[(PosedImage, Option<&PlaneMap>)],
    ) -> Result<DepthMap> {
        own.check_view(reference)?;
        sources.iter().try_for_each(|&(view, map)| map.map_or(Ok(()), |map| map.check_view(view)))?;
        let (mut sources, mut maps): (Vec<_>, Vec<_>) = sources.iter().copied().unzip();
        sources.truncate(usable_sources(reference, &sources));
        maps.truncate(sources.len());
        let pyramids = pyramids(reference, &sources, 1)?;
        let search = Search::new(own.settings, reference, &sources);
        let with_maps = maps.iter().flatten().count();
        let source_planes = (with_maps > 0).then(|| SourcePlanes::new(&maps, &search));
        let can_confirm =
            |index: &usize| search.can_confirm[*index] && (with_maps == 0 || maps[*index].is_some());
        let needed = (0..sources.len()).filter(can_confirm).count().clamp(1, MIN_SUPPORTERS) as i32;
        let problem =
            |level| Problem::new(level, &on_level(&pyramids, level), &search, source_planes.as_ref());

        let mut half = own.planes.clone();
        // A mask has left some without a plane.
        half.pixels.iter_mut().for_each(|plane| plane.inverse_depth = plane.inverse_depth.max(0));
        let mut half_ratings = vec![Rating::default(); half.pixels.len()];
        self.run(&problem(1), Stage::Geometric, &mut half, &mut half_ratings)?;

        let grey = &pyramids[0][0];
        let first_planes = half.doubled(grey.size(), grey.slope_gain());
        let first_ratings = rating::doubled(&half_ratings, half.size, grey.size());
        let mut planes = first_planes.clone();
        let mut ratings = first_ratings.clone();
        self.run(&problem(0), Stage::Full, &mut planes, &mut ratings)?;
        // Noise may drown a faint texture in the full size that the half size still shows.
        let keep_first =
            |(plane, rating, first_plane, first_rating): (&mut Plane, &mut Rating, Plane, Rating)| {
                if rating.supporters() < needed && first_rating.supporters() >= needed {
                    *plane = first_plane;
                    *rating = first_rating;
                }
            };
        let pixels = (&mut planes.pixels, &mut ratings, first_planes.pixels, first_ratings);
        pixels.into_par_iter().with_min_len(1 << 16).for_each(keep_first);

        let rated = Rated {
            view: reference,
            grey: &grey.image,
            planes: &planes,
            ratings: &ratings,
            needed,
            search: &search,
        };
        let map = support::depth_map(&self.host()?, &rated)?;
        Ok(DepthMap { at_limits: own.at_limits, ..map })
    }

    /// A level that does not fit the GPU is left to the host.
    fn run(
        &self,
        problem: &Problem,
        stage: Stage,
        planes: &mut Planes,
        ratings: &mut [Rating],
    ) -> Result<()> {
        if problem.sources.is_empty() {
            return Ok(());
        }
        let steps = stage.steps(problem);
        if let Some(gpu) = self.device.gpu().filter(|gpu| gpu::fits(gpu, problem)) {
            match self
                .device
                .run_apart(gpu, |stream| gpu::run(stream, problem, &steps, &mut planes.pixels, ratings))
            {
                // The planes are as they were, since only the end reads them back.
                Err(Error::Device(DeviceError::OutOfMemory { .. })) => {}
                result => return result,
            }
        }
        cpu::run(&self.host()?, problem, &steps, &mut planes.pixels, ratings);
        Ok(())
    }

    /// On the processor, the device's own threads do all of the work.
    fn within_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self.device.backend() {
            Backend::Cpu(cpu) => cpu.install(work),
            Backend::Gpu(_) => work(),
        }
    }

    fn host(&self) -> Result<Cpu> {
        let host =
            if self.device.gpu().is_some() { Device::open(DeviceChoice::Cpu)? } else { self.device.clone() };
        match host.backend() {
            Backend::Cpu(cpu) => Ok(cpu.clone()),
            Backend::Gpu(_) => Err(Error::InvalidInput("the processor cannot be opened".into())),
        }
    }
}

/// How many of the first sources count.
fn usable_sources(reference: PosedImage, sources: &[PosedImage]) -> usize {
    let mut total = reference.camera.width() * reference.camera.height();
    let fits = |source: &&PosedImage| {
        total += source.camera.width() * source.camera.height();
        total <= MAX_PIXELS
    };
    sources.iter().take(Method::PatchMatch.max_sources()).take_while(fits).count()
}

/// The reference's comes first.
fn pyramids(reference: PosedImage, sources: &[PosedImage], coarsest: usize) -> Result<Vec<Vec<GreyView>>> {
    [&[reference], sources].concat().into_par_iter().map(|view| pyramid(view, coarsest)).collect()
}

fn on_level(pyramids: &[Vec<GreyView>], level: usize) -> Vec<&GreyView> {
    pyramids.iter().map(|levels| &levels[level]).collect()
}
