//! RGB-D registration.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::features::FeatureOptions::Sift;
use samesight::geometry::Pose;
use samesight::registration::PairFit;
use samesight_ffi::{RgbdOptions, RgbdRegistrar, Visit};

use crate::arrays::{Array, Fields, fields, image, pose_array, rows};
use crate::device::Device;
use crate::errors::{Failure, Result};
use crate::features::FeatureOptions;
use crate::geometry::{Camera, PoseRows};
use crate::options::with_keywords;
use crate::process::without_gil;

/// A `samesight.RgbdView` whose arrays have been checked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RgbdView<'py> {
    colour: Array<'py>,
    depth: Array<'py, f32>,
    camera: Camera,
    world_from_camera: Option<PoseRows>,
}

fn describe(py: Python, registrar: &mut RgbdRegistrar, views: &[RgbdView]) -> Result<Visit> {
    let mut visit = Visit::default();
    for view in views {
        let colour = image(&view.colour)?;
        let depth = image(&view.depth)?.to_image();
        let camera = &view.camera.0;
        visit.poses.push(view.world_from_camera.map(Pose::from_rows).transpose()?);
        visit.features.push(without_gil(py, || Ok(registrar.describe(colour, depth, camera)?))?);
    }
    Ok(visit)
}

/// `features` takes the place of the default SIFT options, and keywords then change those.
fn registrar(
    device: &Device,
    features: Option<&FeatureOptions>,
    given: &Bound<PyDict>,
) -> Result<RgbdRegistrar> {
    let mut options = RgbdOptions::default();
    if let Some(Sift(sift)) = features.map(|features| &features.0.features) {
        options.registration.features = sift.clone();
    }
    let options = with_keywords(options, given)?;
    without_gil(given.py(), || Ok(RgbdRegistrar::new(device.inner(), options)?))
}

fn pair_fields(py: Python, pairs: &[PairFit]) -> Result<Vec<Fields>> {
    let fields = |pair: &PairFit| {
        Ok(fields!(py, {
            views: <(usize, usize)>::from(pair.views),
            matches: pair.matches,
            inliers: pair.inliers,
            residual: pair.residual,
            overlap: pair.dense.map(|fit| fit.overlap),
            depth_residual: pair.dense.map(|fit| fit.depth_residual),
            intensity_residual: pair.dense.map(|fit| fit.intensity_residual),
        }))
    };
    pairs.iter().map(fields).collect()
}

#[pyfunction]
pub fn register(
    device: &Device,
    views: Vec<RgbdView>,
    observation: Vec<RgbdView>,
    features: Option<&FeatureOptions>,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let py = given.py();
    let mut rgbd = registrar(device, features, given)?;
    let views = describe(py, &mut rgbd, &views)?;
    let fixed = describe(py, &mut rgbd, &observation)?;
    let found = without_gil(py, || {
        Ok(rgbd.registrar.add_views(&views.features, &views.poses, &fixed.posed("observation")?)?)
    })?;
    let mut poses = Vec::new();
    let mut reasons = BTreeMap::new();
    for (index, pose) in found.poses.iter().enumerate() {
        poses.push(pose.as_ref().ok().copied().map(pose_array));
        if let Err(reason) = pose {
            reasons.insert(index, reason.to_string());
        }
    }
    Ok(fields!(py, {
        poses: poses,
        unplaced: reasons,
        pairs: pair_fields(py, &found.pairs)?,
        points: rows(found.reconstruction.points().values().map(|point| point.position)),
        colours: rows(found.reconstruction.points().values().map(|point| point.colour)),
    }))
}

#[pyfunction]
pub fn align(
    device: &Device,
    source: Vec<RgbdView>,
    target: Vec<RgbdView>,
    features: Option<&FeatureOptions>,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let py = given.py();
    let mut rgbd = registrar(device, features, given)?;
    let source = describe(py, &mut rgbd, &source)?;
    let target = describe(py, &mut rgbd, &target)?;
    let found = without_gil(py, || {
        rgbd.registrar.align(&source.posed("source")?, &target.posed("target")?)?.map_err(Failure::no_result)
    })?;
    Ok(fields!(py, {
        target_from_source: pose_array(found.target_from_source),
        covariance: rows(found.covariance),
        inliers: found.inliers,
        pairs: pair_fields(py, &found.pairs)?,
    }))
}
