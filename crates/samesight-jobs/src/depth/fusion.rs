//! The stage that makes the cloud of all maps. Each map's points go to the file as soon as they are made.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use samesight::dense::{Cloud, CoarseMap, Fusion, FusionOptions, FusionView};
use samesight::geometry::{Camera, Pose};
use samesight_io::atomic;
use samesight_io::ply::{CloudPart, CloudWriter, Precision};

use super::budget::{FUSING, KEPT_MAP_BYTES, most_pixels};
use super::cache::Cache;
use super::items::StoredMap;
use super::work_files::WaitingMap;
use crate::dataset::Cameras;
use crate::depth_files::record::Encoding;
use crate::error::Result;
use crate::pose_files::CLOUD;
use crate::runtime::{Phase, Pipeline, Runtime, Stage, Warning, threads};
use crate::store::{Item, OutputFolder};

/// The images that show each point.
pub(super) const VISIBILITY: &str = "cloud.ply.vis";
/// The images whose maps `colmap stereo_fusion` takes.
const FUSION_LIST: &str = "stereo/fusion.cfg";
/// Of a waiting map, for each working pixel.
const MAP_BYTES: usize = 12;
/// The maps that are read together.
const BATCH: usize = 16;
/// Each is fused on all cores. Further ones only overlap that with reading and writing.
const MAX_IN_FLIGHT: usize = 3;

/// A view whose map waits in a file.
pub(super) struct MappedView {
    name: String,
    image_index: u32,
    /// The working one.
    camera: Camera,
    camera_from_world: Pose,
    is_for_colmap: bool,
    file: PathBuf,
}

impl MappedView {
    /// There is none for a view without a map.
    pub fn new(stored: &StoredMap, file: PathBuf) -> Result<Option<Self>> {
        let Some(map) = &stored.recorded else { return Ok(None) };
        Ok(Some(Self {
            name: map.name.clone(),
            image_index: stored.image_index as u32,
            camera: Cameras::without_border(map.camera.clone(), Some(map.working_size))?.working,
            camera_from_world: map.camera_from_world,
            is_for_colmap: map.encoding == Encoding::Colmap,
            file,
        }))
    }
}

/// Stages the cloud, and gives its item and the number of its points. One map gives no cloud.
pub(super) fn stage_cloud(
    mapped: &[MappedView],
    output: &OutputFolder,
    key: u64,
    options: &FusionOptions,
    runtime: &Runtime,
) -> Result<(Item, Option<usize>)> {
    let mut files = Vec::new();
    let mut points = None;
    if mapped.len() > 1 {
        points = Some(write_cloud(mapped, output, options, runtime)?);
        if points == Some(0) {
            let text = "the cloud is empty, since the maps agree on no point; check the poses, or see --min-views and --tolerance";
            runtime.warn(Warning::other(text));
        }
        files.extend([CLOUD, VISIBILITY].map(String::from));
        // COLMAP's own list serves too, since it passes over images that have no map.
        if mapped[0].is_for_colmap && output.check_file(FUSION_LIST).is_ok() {
            atomic::write(output.staged(FUSION_LIST)?, |file| {
                mapped.iter().try_for_each(|view| writeln!(file, "{}", view.name))
            })?;
            files.push(FUSION_LIST.into());
        }
    }
    Ok((Item::new(CLOUD, key, files, &points), points))
}

fn write_cloud(
    mapped: &[MappedView],
    output: &OutputFolder,
    options: &FusionOptions,
    runtime: &Runtime,
) -> Result<usize> {
    let pixels = most_pixels(mapped.iter().map(|view| &view.camera));
    let maps =
        Maps { mapped, kept: Cache::new(KEPT_MAP_BYTES, MAP_BYTES * pixels, threads().min(BATCH / 2)) };
    let mut coarse = Vec::new();
    // From the last to the first, so that those that are fused first are still in memory.
    for batch in Vec::from_iter((0..mapped.len()).rev()).chunks(BATCH) {
        runtime.check_stop()?;
        coarse.par_extend(maps.get(batch)?.par_iter().map(|waiting| CoarseMap::new(&waiting.map, options)));
    }
    coarse.reverse();

    let precision = Precision::for_reach(coarse.iter().map(CoarseMap::reach).fold(0.0, f64::max));
    let mut writer =
        CloudWriter::new(output.staged(CLOUD)?, precision)?.with_views(output.staged(VISIBILITY)?)?;
    let in_flight = FUSING.threads(pixels).min(MAX_IN_FLIGHT);
    runtime.run(
        &Fusing { maps, coarse, options, precision, in_flight },
        || 0..mapped.len(),
        |_, parts| Ok(parts.iter().try_for_each(|part| writer.append(part))?),
    )?;
    Ok(writer.finish()?)
}

struct Maps<'a> {
    mapped: &'a [MappedView],
    kept: Cache<usize, WaitingMap>,
}

impl Maps<'_> {
    fn get(&self, numbers: &[usize]) -> Result<Vec<Arc<WaitingMap>>> {
        let read = |number: usize| {
            let MappedView { file, camera, camera_from_world, .. } = &self.mapped[number];
            WaitingMap::read(file, camera, *camera_from_world)
        };
        self.kept.get(numbers, &read).into_iter().collect()
    }
}

struct Fusing<'a> {
    maps: Maps<'a>,
    coarse: Vec<CoarseMap>,
    options: &'a FusionOptions,
    precision: Precision,
    in_flight: usize,
}

impl Stage for Fusing<'_> {
    type Item = usize;
    type Output = Vec<CloudPart>;
    const PHASE: Phase = Phase::Fusing;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        numbers: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        Ok(pipeline.on_cores(self.in_flight, self.in_flight - 1, numbers, |number| self.fuse(number)))
    }
}

impl Fusing<'_> {
    fn fuse(&self, own: usize) -> Result<Vec<CloudPart>> {
        let mut numbers = CoarseMap::overlapping(&self.coarse, own, self.options);
        numbers.insert(0, own);
        let maps = self.maps.get(&numbers)?;
        let mut views = Vec::new();
        for (&number, waiting) in numbers.iter().zip(&maps) {
            views.push(FusionView { number, map: &waiting.map, image: Some(waiting.colours.view()) });
        }
        let fusion = Fusion::new(views[0], &views[1..], self.coarse.len(), self.options)?;
        Ok(fusion.in_bands(|band| self.encode(&band)))
    }

    fn encode(&self, cloud: &Cloud) -> CloudPart {
        let mut part = CloudPart::new(self.precision);
        for (point, views) in cloud.points().iter().zip(cloud.views()) {
            part.push(point.position, point.normal, point.colour);
            part.push_views(views.iter().map(|&number| self.maps.mapped[number as usize].image_index));
        }
        part
    }
}
