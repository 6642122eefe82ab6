//! The jobs that end in models.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use samesight_cli::embedding::job_options;
use samesight_jobs::{Event, MapSummary, ModelOptions, Runtime, Summary};

use crate::arrays::Fields;
use crate::device::Device;
use crate::errors::{Result, with_keywords};
use crate::jobs::{notification, watched};
use crate::model::{model_fields, model_format};

/// The summary as JSON, and the models.
type Outcome = (String, Vec<Fields>);

fn model_options(keep_cameras: bool, format: &str, force: bool) -> Result<ModelOptions> {
    let mut options = ModelOptions::default();
    options.mapper.keep_cameras = keep_cameras;
    options.format = model_format(format)?;
    options.force = force;
    Ok(options)
}

fn outcome(py: Python, matching: Option<&Summary>, mut mapping: MapSummary) -> Result<Outcome> {
    let mapped = &mut mapping.mapped;
    let remedies = mapped.left_out.iter_mut().map(|view| &mut view.remedy);
    for text in remedies.chain(&mut mapped.warnings).chain(&mut mapped.failure) {
        *text = with_keywords(text);
    }
    let models = mapping.mapped.models.iter().map(|model| model_fields(py, &model.reconstruction));
    Ok((mapping.to_json(matching).to_string(), models.collect::<Result<_>>()?))
}

#[pyfunction]
pub fn reconstruct(
    photos: PathBuf,
    output: PathBuf,
    flags: Vec<OsString>,
    keep_cameras: bool,
    format: &str,
    devices: Vec<Py<Device>>,
    listener: Bound<PyAny>,
) -> Result<Outcome> {
    let py = listener.py();
    let matching = job_options(flags)?;
    let models = model_options(keep_cameras, format, matching.force)?;
    let devices = devices.iter().map(|device| device.get().inner().clone()).collect();
    let done = watched(py, Some(listener.as_unbound()), |stop, news| {
        let send = |event: Event| _ = notification(event).map(|item| news.send(item));
        samesight_jobs::reconstruct(
            &photos,
            &output,
            &matching,
            &models,
            &Runtime::new(|| Ok(devices), stop, send),
        )
    })?;
    outcome(py, Some(&done.matching), done.mapping)
}

#[pyfunction]
pub fn map_database(
    database: PathBuf,
    images: Option<PathBuf>,
    output: PathBuf,
    keep_cameras: bool,
    format: &str,
    force: bool,
    listener: Bound<PyAny>,
) -> Result<Outcome> {
    let py = listener.py();
    let options = model_options(keep_cameras, format, force)?;
    let mapping = watched(py, Some(listener.as_unbound()), |stop, news| {
        let send = |event: Event| _ = notification(event).map(|item| news.send(item));
        samesight_jobs::map_database(
            &database,
            images.as_deref(),
            &output,
            &options,
            &Runtime::new(|| Ok(Vec::new()), stop, send),
        )
    })?;
    outcome(py, None, mapping)
}
