//! The steps of one run, from the input to the output files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::fill_folder;
use super::options::DepthOptions;
use super::photometric::Planning;
use super::stereo::{Estimate, make_maps};
use super::summary::{DepthResult, ViewDepth};
use super::views::Views;
use super::work_files::PlaneStore;
use crate::dataset::open_posed_images;
use crate::depth_files::{DepthFiles, MapFormat};
use crate::error::{Error, Result};
use crate::project::Sources;
use crate::runtime::Runtime;
use crate::store::{OutputKind, make_folder, replace_together};

/// Where the results go.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outputs {
    /// Each reference's depth, confidence and preview, `maps.json`, and with two or more their `cloud.ply`.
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
/// options are kept. The output of [`reconstruct`](crate::reconstruct) tells where its photos and its masks are.
///
/// It is an error if no map can be made, and then nothing is written. A shard may have none.
pub fn estimate_depth(
    input: &Path,
    outputs: &Outputs,
    options: &DepthOptions,
    runtime: &Runtime,
) -> Result<DepthResult> {
    estimate_depth_for(Caller::User, input, outputs, options, runtime)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Caller {
    User,
    /// It has another name for `max_size`, and tells of that itself.
    Reconstruct,
}

pub(crate) fn estimate_depth_for(
    caller: Caller,
    input: &Path,
    outputs: &Outputs,
    options: &DepthOptions,
    runtime: &Runtime,
) -> Result<DepthResult> {
    options.check()?;
    if options.shard.is_some() && !matches!(outputs, Outputs::Folder(_)) {
        return Err(Error::usage("a shard's output is a folder"));
    }
    let named = options;
    let options = &Sources::find(input).map_or_else(|| named.clone(), |sources| named.with_sources(sources));
    if options.masks != named.masks || options.camera_mask != named.camera_mask {
        runtime.note("using the masks that the project was matched with");
    }
    let mask_options = options.mask_options();
    let mut dataset = open_posed_images(input, &options.input, runtime)?;
    let views = Views::new(&mut dataset, options, &mask_options, runtime)?;
    if caller == Caller::User {
        views.warn_of_reduction(runtime);
    }
    let find = |names: &[String]| {
        names.iter().map(|name| views.dataset.find(name)).collect::<Result<BTreeSet<_>>>().map(Vec::from_iter)
    };
    let sources = find(&options.sources)?;
    let mut references = find(&options.references)?;
    if references.is_empty() {
        references.extend(0..views.dataset.views.len());
    }
    let planning = Planning { views: &views, options, sources: &sources };
    match outputs.clone() {
        Outputs::Folder(folder) => fill_folder(planning, &references, &folder, runtime),
        Outputs::Files { depth, confidence, preview } => {
            let [view] = references[..] else {
                return Err(Error::usage(
                    "one file takes one reference; for several, or for all, name a folder",
                ));
            };
            write_one(planning, view, &DepthFiles { depth, normals: None, confidence, preview }, runtime)
        }
    }
}

fn write_one(planning: Planning, view: usize, files: &DepthFiles, runtime: &Runtime) -> Result<DepthResult> {
    let Planning { views, options, .. } = planning;
    let inputs: Vec<_> = views.dataset.files().map(PathBuf::as_path).collect();
    for path in files.paths() {
        let is_floats = *path == files.depth && options.maps.format != MapFormat::Png;
        let kind = if is_floats { OutputKind::DepthMap } else { OutputKind::Image };
        make_folder(path.parent().unwrap_or(path))?;
        kind.check(path, &inputs, options.force)?;
    }
    let mut outcomes = Vec::new();
    let store = PlaneStore::Memory(Default::default());
    make_maps(planning, &[view], &store, runtime, &Ok, |_, Estimate { mut outcome, map, .. }| {
        if let Some((map, _)) = map {
            let targets: Vec<_> = files.paths().collect();
            let warning = replace_together(&targets, |aside| {
                let warning = views.write_map(view, map, &files.map(aside), Path::new(""), options)?;
                runtime.begin_finishing().map(|()| warning)
            })?;
            outcome.add_warning(warning);
        }
        outcome.tell(1, 1, runtime);
        outcomes.push(outcome);
        Ok(())
    })?;
    if !outcomes.iter().any(ViewDepth::has_map) {
        return Err(views.dataset.unsuitable(ViewDepth::explain_failure(outcomes.iter())));
    }
    Ok(DepthResult::new(outcomes))
}
