//! From a database of matches to models, and from photos to both.
//!
//! A run reads the view graph, restores the earlier result if that still holds and else runs the mapper, writes what
//! is new into a scratch folder, and then moves it into place.

mod colours;
mod input;
mod job;
mod manifest;
mod mapped;
mod options;
mod output;
mod summary;

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight_io::photo::FileKind;

use crate::matching::unwanted_photos;
use crate::{CameraOptions, CameraSharing, Error, Event, JobOptions, Result, Summary, match_folder};
use job::MapJob;
pub use mapped::{LeftOutView, Mapped, MappedModel};
pub use options::{ModelOptions, ReconstructOptions};
use output::{Layout, Output};
pub use summary::{MapSummary, ReportSummary};

/// What [`reconstruct`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reconstructed {
    /// From the photos to the database.
    pub matching: Summary,
    /// From the database to the models and the report.
    pub mapping: MapSummary,
}

/// Finds the models of `database`, which may be COLMAP's own, and writes them to `output/0`, `output/1` and so on.
///
/// Colours come from `photos`, or else from the last folder that a run on the database read. If the photos support no
/// model, [`Mapped::failure`] says why. That, an error and `stop` all leave an earlier result as it was.
pub fn map_database(
    database: &Path,
    photos: Option<&Path>,
    output: &Path,
    options: &ModelOptions,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<MapSummary> {
    let layout = Layout { manifest: ".samesight-map.json", models: "", page: None };
    let output = Output::claim(output, layout, options)?;
    MapJob { database, options, output, stop, on_event: &mut on_event }.run(photos, &HashSet::new())
}

/// Does [`match_folder`] into `output/database.db` and [`map_database`] into `output/sparse`, and writes
/// `output/report.html`. Each step redoes only what has changed since an earlier run. A photo that has since been
/// deleted or left out stays in the database, but is in no model.
///
/// Cameras that `matching` describes in any way are kept, as with [`MapOptions::keep_cameras`].
pub fn reconstruct(
    photos: &Path,
    output: &Path,
    matching: &JobOptions,
    models: &ModelOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    on_event: impl FnMut(Event),
) -> Result<Reconstructed> {
    let project = Project { photos, output, database: "database.db", page: "report.html" };
    reconstruct_project(&project, matching, models, open_devices, stop, on_event)
}

/// The folders of a reconstruction, and the names of its files in the output folder.
pub(crate) struct Project<'a> {
    pub photos: &'a Path,
    pub output: &'a Path,
    pub database: &'static str,
    pub page: &'static str,
}

pub(crate) fn reconstruct_project(
    project: &Project,
    matching: &JobOptions,
    models: &ModelOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Reconstructed> {
    matching.check_for_reconstruction()?;
    check_photos(project.photos)?;
    let mut options = models.clone();
    options.mapper.keep_cameras |= are_described(&matching.cameras);
    let layout =
        Layout { manifest: ".samesight-reconstruct.json", models: "sparse/", page: Some(project.page) };
    let output = Output::claim(project.output, layout, &options)?;

    let database = &project.output.join(project.database);
    let summary = match_folder(project.photos, database, matching, open_devices, stop, &mut on_event)?;
    let unwanted = unwanted_photos(project.photos, matching, &summary.warnings)?;
    let job = MapJob { database, options: &options, output, stop, on_event: &mut on_event };
    Ok(Reconstructed { matching: summary, mapping: job.run(Some(project.photos), &unwanted)? })
}

/// Whether the user has said which photos share a camera, or what it is.
fn are_described(cameras: &CameraOptions) -> bool {
    !matches!(cameras.sharing, CameraSharing::Auto | CameraSharing::ByExif)
        || cameras.parameters.is_some()
        || cameras.model != CameraOptions::default().model
}

/// Refuses anything but a folder. A video gets the command that converts it.
fn check_photos(path: &Path) -> Result<()> {
    if path.metadata().map_err(|cause| Error::unread(path, cause))?.is_dir() {
        return Ok(());
    }
    Err(match FileKind::from_path(path) {
        FileKind::Unsupported(kind) => samesight_io::Error::Unsupported { path: path.into(), kind }.into(),
        _ => Error::unsuitable(path, "this is not a folder"),
    })
}
