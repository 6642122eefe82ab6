//! Depth maps for posed images.

mod options;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use samesight::Device;
use samesight::dense::{CostVolume, DepthMap, Frame, NoPlan, Planner, VolumeOptions, fuse};
use samesight::geometry::Pose;
use samesight::image::Image;
use samesight_io::ply::write_cloud;

use crate::dataset::images::{Cameras, Colours, Reader};

use crate::dataset::source::Source;
use crate::depth_files::{Files, MapFormat};
use crate::{Error, Result};
pub use options::DepthOptions;
use samesight_base::require;

/// Images that are decoded together.
const BATCH: usize = 16;

/// Where the results go.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outputs {
    /// Each reference's depth, confidence and preview, and with two or more their `cloud.ply`.
    Folder(PathBuf),
    /// The files of the one reference.
    Files {
        /// In the format of the options.
        depth: PathBuf,
        /// A grey PNG.
        confidence: Option<PathBuf>,
        /// A colour PNG.
        preview: Option<PathBuf>,
    },
}

/// What became of one reference.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ViewDepth {
    /// Its name.
    pub name: String,
    /// The volume that gave its map, or why it has none.
    pub volume: Result<VolumeOptions, NoPlan>,
    /// The images that it was compared with.
    pub neighbours: Vec<String>,
    /// What may be wrong with the map.
    pub warnings: Vec<String>,
}

/// What [`estimate_depth`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimated {
    /// In the order of the input. If none has a map, nothing was written.
    pub views: Vec<ViewDepth>,
    /// The number of points in the cloud, if there is one.
    pub points: Option<usize>,
    /// About the input.
    pub warnings: Vec<String>,
}

struct Job<'a> {
    options: &'a DepthOptions,
    source: Source,
    cameras: Vec<Cameras>,
    poses: Vec<Pose>,
    reader: Reader,
    /// The views whose images have turned out to be damaged.
    unread: BTreeSet<usize>,
}

/// A finished map, which waits on disk for the fusion so that memory does not grow with the number of views.
struct Finished {
    view: usize,
    neighbours: Vec<usize>,
    file: PathBuf,
}

/// Estimates the depth of the posed images in `folder`. `open` is called once the input is known to be sound, and `progress` after
/// each reference, with their number.
pub fn estimate_depth(
    folder: &Path,
    outputs: &Outputs,
    options: &DepthOptions,
    open: impl FnOnce() -> samesight::Result<Device>,
    mut progress: impl FnMut(&ViewDepth, usize),
) -> Result<Estimated> {
    options.check()?;
    let mut job = Job::open(folder, options)?;
    let find = |names: &[String]| {
        names.iter().map(|name| job.source.find(name)).collect::<Result<BTreeSet<_>>>().map(Vec::from_iter)
    };
    let sources = find(&options.sources)?;
    let references = find(&options.references)?;
    let references = if references.is_empty() { (0..job.poses.len()).collect() } else { references };
    let (files, folder) = match outputs.clone() {
        Outputs::Folder(folder) => (
            Files::in_folder(
                &folder,
                references.iter().map(|&view| &*job.source.shots[view].name),
                options.maps.format,
            )?,
            Some(folder),
        ),
        Outputs::Files { depth, confidence, preview } => {
            (vec![Files { depth, normals: None, confidence, preview }], None)
        }
    };
    require(
        files.len() == references.len(),
        "the number of references",
        references.len(),
        "one, unless the output is a folder",
    )?;
    job.source.refuse_overwriting(files.iter().flat_map(Files::all))?;

    let device = open()?;
    let views =
        job.cameras.iter().zip(&job.poses).map(|(cameras, &pose)| (cameras.working.clone(), pose)).collect();
    let mut planner = Planner::new(&device, views, options.plan.clone())?;
    let mut scratch = None;
    let mut views = Vec::new();
    let mut finished = Vec::new();
    for (&view, files) in references.iter().zip(&files) {
        let mut plan = planner.plan(view, &sources, |views| Ok::<_, Error>(job.images(views)))?;
        let mut warnings = Vec::new();
        if let Ok(plan) = &mut plan {
            let neighbours = plan.neighbours.clone();
            let map = plan.carry_out(|volume| job.estimate(&device, view, &neighbours, volume))?;
            files.make_folders()?;
            warnings.extend(plan.doubts(&map).into_iter().chain(files.write(
                &map,
                &job.cameras[view],
                &options.maps,
            )?));
            if let Some(folder) = folder.as_ref().filter(|_| references.len() > 1) {
                let made = scratch
                    .take()
                    .map_or_else(|| tempfile::tempdir_in(folder), Ok)
                    .map_err(|cause| Error::unsuitable(folder, cause))?;
                finished.push(Finished::new(view, neighbours, &map, scratch.insert(made).path())?);
            }
        }
        let name = |&view: &usize| job.source.shots[view].name.clone();
        let neighbours = plan.iter().flat_map(|plan| &plan.neighbours).map(name).collect();
        let outcome =
            ViewDepth { name: name(&view), volume: plan.map(|plan| plan.volume), neighbours, warnings };
        progress(&outcome, references.len());
        views.push(outcome);
    }
    let mut points = None;
    if let Some(folder) = folder.filter(|_| finished.len() > 1) {
        let cloud = job.fuse(&finished)?;
        write_cloud(folder.join("cloud.ply"), &cloud)?;
        points = Some(cloud.len());
        if options.maps.format == MapFormat::Colmap {
            let mut names = finished.iter().map(|map| &job.source.shots[map.view].name);
            samesight_io::atomic::write(folder.join("stereo/fusion.cfg"), |file| {
                names.try_for_each(|name| writeln!(file, "{name}"))
            })?;
        }
    }
    Ok(Estimated { views, points, warnings: job.source.warnings })
}

fn left_out(error: impl std::fmt::Display) -> String {
    format!("an image is left out: {error}")
}

impl<'a> Job<'a> {
    fn open(folder: &Path, options: &'a DepthOptions) -> Result<Self> {
        let mut source = Source::posed(folder, &options.input)?;
        let cameras: Vec<_> = source.shots.par_iter().map(|shot| Cameras::of(shot, &options.input)).collect();
        let shots = std::mem::take(&mut source.shots);
        let mut usable = Vec::new();
        for (outcome, shot) in cameras.into_iter().zip(shots) {
            match outcome {
                Err(Error::File(error)) => {
                    source.warnings.push(left_out(error));
                    source.files.push(shot.path);
                }
                outcome => {
                    usable.push(outcome?);
                    source.shots.push(shot);
                }
            }
        }
        if usable.is_empty() {
            return Err(Error::unsuitable(
                folder,
                format_args!("none of its images can be used; {}", source.warnings.pop().unwrap_or_default()),
            ));
        }
        let cameras = usable;
        source.warnings.extend(
            cameras.iter().zip(&source.shots).find_map(|(cameras, shot)| cameras.reduction(&shot.name)),
        );
        let poses = source.shots.iter().filter_map(|shot| shot.camera_from_world).collect();
        Ok(Self { options, source, cameras, poses, reader: Reader::default(), unread: BTreeSet::new() })
    }

    fn images(&mut self, views: &[usize]) -> Vec<Option<Arc<Colours>>> {
        let images =
            self.reader.read_kept(views, |view| (&self.source.shots[view].path, &self.cameras[view]));
        let mut report = |view: usize, error| {
            self.source.warnings.extend(self.unread.insert(view).then(|| left_out(error)))
        };
        views
            .iter()
            .zip(images)
            .map(|(&view, image)| image.map_err(|error| report(view, error)).ok())
            .collect()
    }

    /// Of a view whose image has been read before.
    fn image(&mut self, view: usize) -> Result<Arc<Colours>> {
        self.reader.read_kept(&[view], |view| (&self.source.shots[view].path, &self.cameras[view])).remove(0)
    }

    fn estimate(
        &mut self,
        device: &Device,
        view: usize,
        neighbours: &[usize],
        options: &VolumeOptions,
    ) -> Result<DepthMap> {
        let image = self.image(view)?;
        let mut volume =
            CostVolume::new(device, image.view(), &self.cameras[view].working, self.poses[view], options)?;
        for batch in neighbours.chunks(BATCH) {
            for (&other, image) in batch.iter().zip(self.images(batch)) {
                let Some(image) = image else { continue };
                volume.add(
                    &Frame::new(device, image.view(), &self.cameras[other].working)?,
                    self.poses[other],
                )?;
            }
        }
        Ok(volume.regularise(&self.options.regulariser)?)
    }

    fn fuse(&mut self, finished: &[Finished]) -> Result<Vec<([f64; 3], [u8; 3])>> {
        let mut cloud = Vec::new();
        for (index, own) in finished.iter().enumerate() {
            // In a video the next frames are no neighbours, being too near, but they show the same points.
            let adjacent = index.saturating_sub(2)..finished.len().min(index + 3);
            let neighbours = own
                .neighbours
                .iter()
                .take(BATCH)
                .filter_map(|view| finished.binary_search_by_key(view, |other| other.view).ok());
            let others: Vec<_> = neighbours.chain(adjacent).collect::<BTreeSet<_>>().into_iter().collect();
            let maps =
                others.par_iter().map(|&other| finished[other].read(self)).collect::<Result<Vec<_>>>()?;
            let maps = maps.iter().collect::<Vec<_>>();
            let place = others.partition_point(|&other| other < index);
            cloud.extend(fuse(
                self.image(own.view)?.view(),
                maps[place],
                &maps[..place],
                &maps[place + 1..],
                &self.options.fusion,
            )?);
        }
        Ok(cloud)
    }
}

impl Finished {
    fn new(view: usize, neighbours: Vec<usize>, map: &DepthMap, scratch: &Path) -> Result<Self> {
        let file = scratch.join(view.to_string());
        let rows = map.depth().rows().map(bytemuck::cast_slice).chain(map.confidence().rows());
        std::fs::write(&file, rows.collect::<Vec<_>>().concat())
            .map_err(|cause| Error::unsuitable(&file, cause))?;
        Ok(Self { view, neighbours, file })
    }

    fn read(&self, job: &Job) -> Result<DepthMap> {
        let camera = &job.cameras[self.view].working;
        let bytes = std::fs::read(&self.file).map_err(|cause| Error::unsuitable(&self.file, cause))?;
        let (depth, confidence) = bytes.split_at(bytes.len() / 5 * 4);
        let width = camera.width();
        let height = camera.height();
        let depth = Image::new(width, height, bytemuck::pod_collect_to_vec(depth))?;
        let confidence = Image::new(width, height, confidence.to_vec())?;
        Ok(DepthMap::new(camera, job.poses[self.view], depth, Some(confidence))?)
    }
}
