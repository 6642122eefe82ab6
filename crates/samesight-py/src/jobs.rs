//! The jobs on folders, and the command.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::Offload;
use samesight_jobs::{JobOptions, MapSummary, ModelOptions, Pairs, ReconstructOptions, Summary};

use crate::arrays::{Fields, fields};
use crate::errors::{Result, flags_as_keywords};
use crate::model::model_fields;
use crate::options::{read_job_options, recall_job_options, value_to_python};
use crate::process::without_gil;
use crate::runtime::run_job;

/// Refuses what `match_folder` would. It says whether the pairs are a "file", "none" or "chosen", and gives the keywords
/// that `output` remembers.
#[pyfunction]
pub fn check_job(output: PathBuf, given: &Bound<PyDict>) -> Result<(&'static str, Fields)> {
    let py = given.py();
    let options = recall_job_options(given, |named| JobOptions::recall(&output, named))?;
    let kept = PyDict::new(py);
    for (name, value) in options.kept() {
        kept.set_item(name, value_to_python(py, value)?)?;
    }
    let pairs = match options.pairs {
        Pairs::File(_) => "file",
        Pairs::None => "none",
        _ => "chosen",
    };
    Ok((pairs, kept.unbind()))
}

/// Its summary is JSON.
#[pyfunction]
pub fn match_folder(
    photos: PathBuf,
    output: PathBuf,
    given: &Bound<PyDict>,
    devices: Py<PyAny>,
    progress: Option<Py<PyAny>>,
) -> Result<String> {
    let options = recall_job_options(given, |named| JobOptions::recall(&output, named))?;
    let summary = run_job(given.py(), Some(devices), progress, |runtime| {
        samesight_jobs::match_photos(&photos, &output, &options, runtime)
    })?;
    if options.strict {
        summary.require_all_files()?;
    }
    Ok(summary.to_json().to_string())
}

/// The summary as JSON, and the models.
type Mapped = (String, Vec<Fields>);

/// Applies `strict`, spells the messages for Python, and gives the models.
fn models_of(
    py: Python,
    matching: Option<&Summary>,
    mapping: &mut MapSummary,
    is_strict: bool,
) -> Result<Vec<Fields>> {
    // Having no model at all is the worse failure, which the Python half raises.
    if is_strict && mapping.mapped.failure.is_none() {
        matching.map(Summary::require_all_files).transpose()?;
        mapping.require_all_views()?;
    }
    let mapped = &mut mapping.mapped;
    let remedies = mapped.left_out.iter_mut().map(|view| &mut view.remedy);
    for text in remedies.chain(&mut mapped.warnings).chain(&mut mapped.failure) {
        *text = flags_as_keywords(text);
    }
    mapped.models.iter().map(|model| model_fields(py, &model.reconstruction)).collect()
}

/// A device that is named gets all the mapper's work that it can do.
fn offload(is_named: bool) -> Offload {
    if is_named { Offload::Always } else { Offload::WhereFaster }
}

#[pyfunction]
pub fn reconstruct(
    photos: PathBuf,
    output: PathBuf,
    given: &Bound<PyDict>,
    devices: Py<PyAny>,
    is_named: bool,
    progress: Option<Py<PyAny>>,
) -> Result<Mapped> {
    let mut options = recall_job_options(given, |named| ReconstructOptions::recall(&output, named))?;
    options.models.offload = offload(is_named);
    let mut done = run_job(given.py(), Some(devices), progress, |runtime| {
        samesight_jobs::reconstruct(&photos, &output, &options, runtime)
    })?;
    let models = models_of(given.py(), Some(&done.matching), &mut done.mapping, options.models.strict)?;
    Ok((done.to_json().to_string(), models))
}

#[pyfunction]
pub fn map_database(
    database: PathBuf,
    images: Option<PathBuf>,
    output: PathBuf,
    given: &Bound<PyDict>,
    devices: Py<PyAny>,
    is_named: bool,
    progress: Option<Py<PyAny>>,
) -> Result<Mapped> {
    let mut options: ModelOptions = read_job_options(given)?;
    options.offload = offload(is_named);
    let mut mapping = run_job(given.py(), Some(devices), progress, |runtime| {
        samesight_jobs::map_database(&database, images.as_deref(), &output, &options, runtime)
    })?;
    let models = models_of(given.py(), None, &mut mapping, options.strict)?;
    Ok((mapping.to_json(None).to_string(), models))
}

#[pyfunction]
pub fn merge_shards(py: Python, shards: Vec<PathBuf>, output: PathBuf, force: bool) -> Result<Fields> {
    let totals =
        run_job(py, None, None, |runtime| samesight_jobs::merge_shards(&shards, &output, force, runtime))?;
    Ok(fields!(py, {
        photos: totals.images,
        cameras: totals.cameras,
        features: totals.keypoints,
        pairs: totals.pairs,
        matches: totals.matches,
        verified_pairs: totals.verified_pairs,
        inliers: totals.inliers,
    }))
}

/// `unread` says why photos have no thumbnail.
#[pyfunction]
pub fn write_report(
    py: Python,
    database: PathBuf,
    photos: Option<PathBuf>,
    page: PathBuf,
    force: bool,
) -> Result<Fields> {
    let report = run_job(py, None, None, |runtime| {
        samesight_jobs::write_report(&database, photos.as_deref(), Some(&page), force, runtime)
    })?;
    Ok(fields!(py, { groups: report.groups, weak_photos: report.weak, unread: report.unread }))
}

#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<OsString>, interpreter: OsString) -> Result<u8> {
    samesight_cli::set_own_command(interpreter, vec!["-m".into(), "samesight".into()]);
    without_gil(py, || Ok(samesight_cli::run(arguments)))
}
