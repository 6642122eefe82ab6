//! PatchMatch stereo in integers.

mod cpu;
mod plane;
mod plane_map;
mod problem;
mod pyramid;
mod rating;
mod schedule;
mod search;
mod seed;
mod support;

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_device::{Backend, Device, DeviceChoice};

use super::options::{RegulariserOptions, VolumeOptions};
use super::posed_image::PosedImage;
use super::selection::Plan;
use crate::depth_map::DepthMap;
use plane::Planes;
pub use plane_map::PlaneMap;
use problem::{Problem, SourcePlanes};
use pyramid::{GreyView, pyramid};
use search::{Limits, Search};

const TOP: i32 = 1 << 19;
const MAX_SOURCES: usize = 16;
const MAX_CHOSEN: usize = 8;
const SIDE: usize = 5;
const SAMPLES: usize = SIDE * SIDE;
const REACH: i32 = 4;
const FULL_COST: i32 = 1024;
const FIRST_DISTANT: i32 = 4;
const FITTED: i32 = 8;
const FIRST_RANDOM: i32 = 9;
const FIRST_PERTURBED: i32 = 11;
const CANDIDATES: i32 = 16;

pub fn knob(name: &str, default: i32) -> i32 {
    std::env::var(format!("K_{name}")).map_or(default, |text| text.parse().unwrap())
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Parameters {
    pub cost_weights: [i32; 4],
    pub width: i32,
    pub height: i32,
    pub level: i32,
    pub colour: i32,
    pub sources: i32,
    pub chosen: i32,
    pub seed: i32,
    pub candidates: i32,
    pub slope_gain: i32,
    pub bottom: i32,
    pub pixel_step: i32,
    pub ground_slope: i32,
    pub spacing: i32,
    pub distant_reach: i32,
    pub max_gap: i32,
    pub gap_weight: i32,
    pub grey_reach: i32,
    pub grey_floor: i32,
    pub noise: i32,
    pub max_cost: i32,
    pub max_mismatch: i32,
    pub mismatch_weight: i32,
    pub tolerance_pixels: i32,
    pub min_tolerance: i32,
    pub max_tolerance: i32,
    pub good_parallax: i32,
    pub parallax_weight: i32,
    pub min_parallax: i32,
    pub supporting_cost: i32,
}

/// Finds a slanted plane for each pixel, in two passes.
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
        let sources = &sources[..sources.len().min(MAX_SOURCES)];
        let longer = reference.camera.width().max(reference.camera.height());
        let coarsest = ((longer / knob("side", 192) as usize).max(2)).ilog2() as usize;
        let pyramids = pyramids(reference, sources, coarsest)?;
        let views = on_level(&pyramids, coarsest);
        let has_given_layers = plan.has_given_layers();
        let seed = plan.carry_out(|volume| {
            let layers = if has_given_layers { volume.layers } else { (volume.layers >> coarsest).max(64) };
            seed::regularised(&self.device, &views, &VolumeOptions { layers, ..*volume }, regulariser)
        })?;
        let limits = Limits::of(plan);
        let search = Search::new(limits, reference, sources);
        let mut planes = seed::planes_of(&seed, &limits, views[0].slope_gain());
        for level in (1..=coarsest).rev() {
            let views = on_level(&pyramids, level);
            if level < coarsest {
                planes = planes.doubled(views[0].size(), views[0].slope_gain());
            }
            let (stage, program) = match level {
                _ if level == coarsest => ("top", "r,3fff,3fff,r,7fff,79ff"),
                1 => ("half", "r,21ff,610f"),
                _ => ("mid", "r,3fff,r,79ff"),
            };
            self.run(&Problem::new(level, &views, &search, None), &search, stage, program, &mut planes)?;
        }
        let PosedImage { camera, camera_from_world, .. } = reference;
        Ok(PlaneMap { camera: camera.clone(), camera_from_world, limits, planes, doubts: plan.doubts(&seed) })
    }

    /// The view's depth, from its `own` planes and those of the same sources. A pixel that they do not support is 0.
    pub fn geometric(
        &mut self,
        reference: PosedImage,
        own: &PlaneMap,
        sources: &[(PosedImage, Option<&PlaneMap>)],
    ) -> Result<DepthMap> {
        let is_of = |map: &PlaneMap, view: PosedImage| map.camera == *view.camera;
        if !is_of(own, reference)
            || sources.iter().any(|&(view, map)| map.is_some_and(|map| !is_of(map, view)))
        {
            return Err(Error::InvalidInput("a view's planes were found with another camera".into()));
        }
        let (sources, maps): (Vec<_>, Vec<_>) = sources.iter().copied().take(MAX_SOURCES).unzip();
        let pyramids = pyramids(reference, &sources, 1)?;
        let search = Search::new(own.limits, reference, &sources);
        let source_planes = SourcePlanes::new(&maps, &search);
        let with_maps = maps.iter().flatten().count();
        let source_planes = (with_maps > 0).then_some(&source_planes);
        let mut planes = own.planes.clone();
        planes.pixels.iter_mut().for_each(|plane| plane.inverse_depth = plane.inverse_depth.max(0));
        let problem = Problem::new(1, &on_level(&pyramids, 1), &search, source_planes);
        self.run(&problem, &search, "geo", "r,21ff,r,610f", &mut planes)?;
        let views = on_level(&pyramids, 0);
        let mut planes = planes.doubled(views[0].size(), views[0].slope_gain());
        let problem = Problem::new(0, &views, &search, source_planes);
        let ratings = self.run(&problem, &search, "full", "r,610f,r", &mut planes)?;
        let needed = if with_maps > 0 { with_maps } else { sources.len() };
        let rated = support::Rated {
            view: reference,
            grey: &views[0].image,
            planes: &planes,
            ratings: bytemuck::cast_slice(&ratings),
            needed: needed.clamp(1, 2) as i32,
            pixel_step: search.pixel_step,
            unit: search.unit(),
        };
        let host = Device::open(DeviceChoice::Cpu)?;
        let Backend::Cpu(cpu) = host.backend() else { unreachable!() };
        let t = std::time::Instant::now();
        let map = support::depth_map(cpu, &rated);
        if std::env::var("V").is_ok() {
            println!("support {:?}", t.elapsed());
        }
        map
    }

    fn run(
        &self,
        problem: &Problem,
        search: &Search,
        stage: &str,
        program: &str,
        planes: &mut Planes,
    ) -> Result<Vec<i32>> {
        if problem.sources.is_empty() {
            return Ok(vec![0; planes.pixels.len()]);
        }
        let steps = schedule::steps(problem, search, planes.slope_gain, stage, program);
        let host = Device::open(DeviceChoice::Cpu)?;
        match (self.device.backend(), host.backend()) {
            (Backend::Cpu(cpu), _) | (_, Backend::Cpu(cpu)) => {
                Ok(cpu::run(cpu, problem, &steps, &mut planes.pixels))
            }
            _ => unreachable!(),
        }
    }
}

/// The reference's comes first.
fn pyramids(reference: PosedImage, sources: &[PosedImage], coarsest: usize) -> Result<Vec<Vec<GreyView>>> {
    [&[reference], sources].concat().into_par_iter().map(|view| pyramid(view, coarsest)).collect()
}

fn on_level(pyramids: &[Vec<GreyView>], level: usize) -> Vec<&GreyView> {
    pyramids.iter().map(|levels| &levels[level]).collect()
}
