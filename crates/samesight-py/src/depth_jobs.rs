//! Depth maps of a folder, and their cloud. Summaries are JSON.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight_jobs::{DepthOptions, Outputs, estimate_depth};

use crate::errors::Result;
use crate::options::read_job_options;
use crate::runtime::run_job;

/// Refuses the options that `depth_folder` would.
#[pyfunction]
pub fn check_depth_job(given: &Bound<PyDict>) -> Result<()> {
    read_job_options::<DepthOptions>(given).map(drop)
}

#[pyfunction]
pub fn depth_folder(
    posed: PathBuf,
    output: PathBuf,
    given: &Bound<PyDict>,
    devices: Py<PyAny>,
    progress: Option<Py<PyAny>>,
) -> Result<String> {
    let options = read_job_options(given)?;
    let outputs = Outputs::Folder(output);
    let result = run_job(given.py(), Some(devices), progress, |runtime| {
        estimate_depth(&posed, &outputs, &options, runtime)
    })?;
    Ok(result.to_json().to_string())
}

#[pyfunction]
pub fn merge_depth_shards(py: Python, shards: Vec<PathBuf>, output: PathBuf, force: bool) -> Result<String> {
    let result = run_job(py, None, None, |runtime| {
        samesight_jobs::merge_depth_shards(&shards, &output, force, runtime)
    })?;
    Ok(result.to_json().to_string())
}
