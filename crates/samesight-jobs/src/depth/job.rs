//! The steps of one run, from the input to the output files.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use samesight::dense::{self, NoPlan};
use samesight_io::atomic;
use samesight_io::ply::write_cloud;

use super::fusion::{MappedView, WORK_FOLDER, fuse_maps, stage_map, waiting_map};
use super::options::DepthOptions;
use super::stereo::{Estimate, Stereo};
use super::summary::{DepthResult, ViewDepth};
use super::views::Views;
use crate::dataset::open_posed_images;
use crate::depth_files::{DepthFiles, MapFormat};
use crate::error::{Error, Result};
use crate::pose_files::CLOUD;
use crate::runtime::Runtime;
use crate::store::{Item, OutputFolder, hash_of, refuse_inputs};

/// The images whose maps `colmap stereo_fusion` takes.
const FUSION_LIST: &str = "stereo/fusion.cfg";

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

/// Estimates the depth of the posed images in `input`. In a folder, maps that an earlier run made from the same images and
/// options are kept.
///
/// It is an error if no map can be made, and then nothing is written.
pub fn estimate_depth(
    input: &Path,
    outputs: &Outputs,
    options: &DepthOptions,
    runtime: &Runtime,
) -> Result<DepthResult> {
    options.check()?;
    let mut dataset = open_posed_images(input, &options.input, runtime)?;
    let views = Views::new(&mut dataset, &options.input, runtime)?;
    let find = |names: &[String]| {
        names.iter().map(|name| views.dataset.find(name)).collect::<Result<BTreeSet<_>>>().map(Vec::from_iter)
    };
    let sources = find(&options.sources)?;
    let mut references = find(&options.references)?;
    if references.is_empty() {
        references.extend(0..views.dataset.views.len());
    }
    let stereo = Stereo { views: &views, options, sources, stored: Vec::new() };
    let mut job = Job { stereo, references, runtime };
    match outputs.clone() {
        Outputs::Folder(folder) => job.fill_folder(&folder),
        Outputs::Files { depth, confidence, preview } => {
            job.write_one(&DepthFiles { depth, normals: None, confidence, preview })
        }
    }
}

struct Job<'a, 'r> {
    stereo: Stereo<'a>,
    /// In order.
    references: Vec<usize>,
    runtime: &'a Runtime<'r>,
}

impl Job<'_, '_> {
    fn write_one(&self, files: &DepthFiles) -> Result<DepthResult> {
        if self.references.len() != 1 {
            return Err(Error::usage("one file takes one reference; for several, or for all, name a folder"));
        }
        refuse_inputs(files.paths(), self.stereo.views.dataset.files())?;
        let mut outcomes = Vec::new();
        self.runtime.run(
            &self.stereo,
            || self.references.iter().copied(),
            |view, estimate| {
                outcomes.push(self.write_files(view, &estimate, files, Path::new(""))?);
                Ok(())
            },
        )?;
        self.summarise(outcomes)
    }

    fn fill_folder(&mut self, folder: &Path) -> Result<DepthResult> {
        let Stereo { views, options, .. } = self.stereo;
        let names = self.references.iter().map(|&view| views.name(view));
        let files = DepthFiles::for_images(folder, names, options.maps.format)?;
        refuse_inputs(
            files.iter().flat_map(DepthFiles::paths).map(|path| folder.join(path)),
            views.dataset.files(),
        )?;
        let output = OutputFolder::claim(folder, "depth", true)?;

        let settings = format!("{:?}", (&options.input, &options.plan, &options.regulariser, &options.maps));
        let map_key = hash_of(&(dense::REVISION, views.dataset.key(), settings, &self.stereo.sources));
        let cloud_key = hash_of(&(map_key, &self.references, format!("{:?}", options.fusion)));
        let stored_points = output.stored::<Option<usize>>(CLOUD, cloud_key);
        let must_fuse = self.references.len() > 1 && stored_points.is_none();

        let mut outcomes = BTreeMap::new();
        for (index, &view) in self.references.iter().enumerate() {
            let Some(outcome) = output.stored::<ViewDepth>(&map_item(views, view), map_key) else { continue };
            if !(must_fuse && outcome.has_map()) || output.is_stored(&waiting_map(view), map_key) {
                outcome.tell(index + 1, self.references.len(), self.runtime);
                outcomes.insert(view, outcome);
            }
        }
        self.stereo.stored = outcomes.keys().copied().collect();

        // These wait, since a run that makes no map must write nothing.
        let mut without_map = Vec::new();
        self.runtime.run(
            &self.stereo,
            || self.references.iter().copied(),
            |view, estimate| {
                let files = &files[self.index_of(view)];
                let outcome = self.write_files(view, &estimate, files, &output.staged("")?)?;
                let item = |files| Item::new(&map_item(views, view), map_key, files, &outcome);
                match estimate {
                    Ok(Estimate { map, .. }) => {
                        let mut items = vec![item(files.names().collect())];
                        if must_fuse {
                            items.push(stage_map(&output, view, map_key, &map)?);
                        }
                        output.commit(items)?;
                    }
                    Err(_) => without_map.push(item(Vec::new())),
                }
                outcomes.insert(view, outcome);
                Ok(())
            },
        )?;
        let mut result = self.summarise(outcomes.into_values().collect())?;
        result.points = stored_points.flatten();
        output.commit(without_map)?;
        if must_fuse {
            result.points = self.write_cloud(&result.views, &output, cloud_key)?;
        }
        output.discard(WORK_FOLDER)?;
        Ok(result)
    }

    fn index_of(&self, view: usize) -> usize {
        self.references.partition_point(|&other| other < view)
    }

    /// Writes the files of a view under `root` if it has a map, and tells the listener.
    fn write_files(
        &self,
        view: usize,
        estimate: &Result<Estimate, NoPlan>,
        files: &DepthFiles,
        root: &Path,
    ) -> Result<ViewDepth> {
        let Stereo { views, options, .. } = self.stereo;
        views.warn_of_damage(self.runtime);
        let outcome = match estimate {
            Ok(Estimate { plan, map }) => {
                let mut warnings = plan.doubts(map);
                warnings.extend(files.write(root, map, &views.cameras[view], &options.maps)?);
                ViewDepth::with_map(views, view, plan, warnings)
            }
            Err(reason) => ViewDepth::NoMap { name: views.name(view).into(), no_depth: reason.to_string() },
        };
        outcome.tell(self.index_of(view) + 1, self.references.len(), self.runtime);
        Ok(outcome)
    }

    fn summarise(&self, views: Vec<ViewDepth>) -> Result<DepthResult> {
        match views.iter().filter(|view| view.has_map()).count() {
            0 => Err(self.stereo.views.dataset.unsuitable("no depth map could be made")),
            maps => Ok(DepthResult { maps, points: None, views }),
        }
    }

    /// Puts the cloud in the place of the waiting maps, and returns its number of points. One map gives no cloud.
    fn write_cloud(&self, outcomes: &[ViewDepth], output: &OutputFolder, key: u64) -> Result<Option<usize>> {
        let Stereo { views, options, .. } = self.stereo;
        let mut mapped = Vec::new();
        for (&view, outcome) in self.references.iter().zip(outcomes) {
            if let ViewDepth::Map { neighbours, .. } = outcome {
                mapped.push(MappedView { view, neighbours });
            }
        }
        let mut points = None;
        let mut files = Vec::new();
        if mapped.len() > 1 {
            let cloud = fuse_maps(&mapped, views, output, &options.fusion, self.runtime)?;
            points = Some(cloud.len());
            write_cloud(output.staged(CLOUD)?, &cloud)?;
            files.push(CLOUD.into());
            if options.maps.format == MapFormat::Colmap {
                let mut names = mapped.iter().map(|own| views.name(own.view));
                atomic::write(output.staged(FUSION_LIST)?, |file| {
                    names.try_for_each(|name| writeln!(file, "{name}"))
                })?;
                files.push(FUSION_LIST.into());
            }
        }
        output.commit(vec![Item::new(CLOUD, key, files, &points)])?;
        Ok(points)
    }
}

fn map_item(views: &Views, view: usize) -> String {
    format!("map of {}", views.name(view))
}
