//! The steps of one run, from the input to the output files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::fill_folder;
use super::options::DepthOptions;
use super::stereo::Stereo;
use super::summary::{DepthResult, ViewDepth};
use super::views::Views;
use crate::dataset::open_posed_images;
use crate::depth_files::{DepthFiles, MapFormat};
use crate::error::{Error, Result};
use crate::runtime::Runtime;
use crate::store::{OutputKind, make_folder, replace_together};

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
    match outputs.clone() {
        Outputs::Folder(folder) => fill_folder(stereo, &references, &folder, runtime),
        Outputs::Files { depth, confidence, preview } => {
            let [view] = references[..] else {
                return Err(Error::usage(
                    "one file takes one reference; for several, or for all, name a folder",
                ));
            };
            write_one(&stereo, view, &DepthFiles { depth, normals: None, confidence, preview }, runtime)
        }
    }
}

fn write_one(stereo: &Stereo, view: usize, files: &DepthFiles, runtime: &Runtime) -> Result<DepthResult> {
    let Stereo { views, options, .. } = stereo;
    let inputs: Vec<_> = views.dataset.files().map(PathBuf::as_path).collect();
    for path in files.paths() {
        let is_floats = *path == files.depth && options.maps.format != MapFormat::Png;
        let kind = if is_floats { OutputKind::DepthMap } else { OutputKind::Image };
        make_folder(path.parent().unwrap_or(path))?;
        kind.check(path, &inputs, options.force)?;
    }
    let mut outcomes = Vec::new();
    runtime.run(
        stereo,
        || [view].into_iter(),
        |_, estimate| {
            views.warn_of_damage(runtime);
            let mut outcome = ViewDepth::new(views, view, &estimate);
            if let Ok(estimate) = &estimate {
                let targets: Vec<_> = files.paths().collect();
                let warning = replace_together(&targets, |aside| {
                    let warning = files.map(aside).write(
                        Path::new(""),
                        &estimate.map,
                        &views.cameras[view],
                        &options.maps,
                    )?;
                    runtime.begin_finishing().map(|()| warning)
                })?;
                outcome.add_warning(warning);
            }
            outcome.tell(1, 1, runtime);
            outcomes.push(outcome);
            Ok(())
        },
    )?;
    DepthResult::new(views, outcomes)
}
