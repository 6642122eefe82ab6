//! The live tracker.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::dense::{DtamResult, FinishProgress, Keyframe};
use samesight_ffi::SharedDtam;
use samesight_jobs::Phase;

use crate::arrays::{Array, Fields, fields, image, image_array};
use crate::dense::{map_fields, tracked_fields};
use crate::device::Device;
use crate::errors::Result;
use crate::geometry::Camera;
use crate::model::model_fields;
use crate::options::read_options;
use crate::process::{ForkSafe, without_gil};
use crate::runtime::run_job;

fn keyframe_fields(py: Python, keyframe: &Keyframe) -> Result<Fields> {
    Ok(fields!(py, {
        frame: keyframe.frame,
        image: image_array::<_, u8>(keyframe.image.view()),
        map: map_fields(py, &keyframe.map)?,
    }))
}

/// Those of a `samesight.Reconstruction`.
fn result_fields(py: Python, video: &DtamResult) -> Result<Fields> {
    let poses = video.poses.iter().map(|pose| tracked_fields(py, pose));
    let keyframes = video.keyframes.iter().map(|keyframe| keyframe_fields(py, keyframe));
    let other_models = video.other_models.iter().map(|model| model_fields(py, model));
    Ok(fields!(py, {
        poses: poses.collect::<Result<Vec<_>>>()?,
        keyframes: keyframes.collect::<Result<Vec<_>>>()?,
        had_weak_start: video.had_weak_start,
        model: model_fields(py, &video.model)?,
        other_models: other_models.collect::<Result<Vec<_>>>()?,
        pose_keyframes: &video.pose_keyframes,
        loops: Vec::from_iter(video.loops.iter().map(|&[first, second]| (first, second))),
        warnings: Vec::from_iter(video.warnings.iter().map(ToString::to_string)),
    }))
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Dtam(ForkSafe<SharedDtam>);

#[pymethods]
impl Dtam {
    #[new]
    fn new(device: &Device, camera: Camera, given: &Bound<PyDict>) -> Result<Self> {
        let py = given.py();
        let options = read_options(given)?;
        without_gil(py, || Ok(Self(ForkSafe::new(SharedDtam::new(device.inner(), &camera.0, options)?))))
    }

    fn push(&self, py: Python, frame: Array) -> Result<Fields> {
        let outcome = if frame.ndim() == 2 {
            let grey = image::<u8, u8>(&frame)?;
            without_gil(py, || Ok(self.0.push(grey)?))?
        } else {
            let colour = image::<u8, [u8; 3]>(&frame)?;
            without_gil(py, || Ok(self.0.push(colour)?))?
        };
        tracked_fields(py, &outcome)
    }

    fn latest_keyframe(&self, py: Python) -> Result<Option<Fields>> {
        let latest = without_gil(py, || Ok(self.0.latest_keyframe()?))?;
        latest.map(|keyframe| keyframe_fields(py, &keyframe)).transpose()
    }

    fn finish(&self, py: Python, progress: Option<Py<PyAny>>) -> Result<Fields> {
        let dtam = without_gil(py, || Ok(self.0.take()?))?;
        let video = run_job(py, None, progress, |runtime| {
            let report = |progress| match progress {
                FinishProgress::Adjusting { done, total } => runtime.progress(Phase::Adjusting, done, total),
                FinishProgress::Depth { done, total } => runtime.progress(Phase::Estimating, done, total),
            };
            Ok(dtam.finish_until(runtime.stop_flag(), report)?)
        })?;
        result_fields(py, &video)
    }
}
