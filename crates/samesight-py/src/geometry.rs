//! Cameras, poses and two-view geometry.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Correspondence, Matrix3, PairKind, Pose, RansacOptions};
use samesight_io::colmap::{camera_from_parameters, camera_model_name, parse_camera_model};

use crate::arrays::{Array, items, rows};
use crate::errors::{Failure, Result};
use crate::given::{Given, take_fields};
use crate::process::work;

/// The top three rows of its matrix.
pub type PoseRows = [[f64; 4]; 3];

pub fn rigid(pose: PoseRows) -> Result<Pose> {
    Ok(Pose::from_rows(pose)?)
}

/// The fields of `samesight.Camera`.
#[derive(FromPyObject, IntoPyObject)]
pub struct Camera {
    model: String,
    width: usize,
    height: usize,
    parameters: Vec<f64>,
    is_calibrated: bool,
}

impl Camera {
    pub fn get(&self) -> Result<geometry::Camera> {
        let model = parse_camera_model(&self.model)?;
        let camera = geometry::Camera::new(model, self.width, self.height, &self.parameters)?;
        Ok(if self.is_calibrated { camera } else { camera.into_uncalibrated() })
    }

    pub fn of(camera: &geometry::Camera) -> Self {
        Self {
            model: camera_model_name(camera.model()).unwrap_or_default().into(),
            width: camera.width(),
            height: camera.height(),
            parameters: camera.parameters().into(),
            is_calibrated: camera.is_calibrated(),
        }
    }
}

/// Its fields as we spell them, and its intrinsics.
#[pyfunction]
pub fn check_camera(camera: Camera, is_colmaps: bool) -> Result<(Camera, [f64; 4])> {
    let mut checked = camera.get()?;
    if is_colmaps {
        checked = camera_from_parameters(checked.model(), camera.width, camera.height, &camera.parameters)?;
    }
    Ok((Camera::of(&checked), checked.intrinsics()))
}

#[pyfunction]
pub fn map_points(py: Python, camera: Camera, mapping: &str, points: Array<f64>) -> Result<Py<PyAny>> {
    let camera = camera.get()?;
    let points = items(&points)?;
    let map = match mapping {
        "project" => |camera: &geometry::Camera, point| Some(camera.project(point)),
        "unproject" => geometry::Camera::unproject,
        _ => geometry::Camera::undistort,
    };
    let mapped =
        py.detach(|| points.iter().map(|&point| map(&camera, point).unwrap_or([f64::NAN; 2])).collect());
    Ok(rows(py, mapped)?)
}

pub fn correspondences(points: &Array<f64>) -> Result<Vec<Correspondence>> {
    let pairs = items::<_, [[f64; 2]; 2]>(points)?;
    Ok(pairs.iter().map(|&[first, second]| Correspondence { first, second }).collect())
}

pub fn ransac_options(given: &Bound<PyDict>) -> Result<RansacOptions> {
    let given = Given::new(given)?;
    let mut options = RansacOptions::default();
    take_fields!(
        given,
        options,
        max_error,
        confidence,
        min_trials,
        max_trials,
        min_inlier_ratio,
        min_inliers,
        seed
    );
    given.finish()?;
    Ok(options)
}

/// With cameras the model is an essential matrix.
#[pyfunction]
pub fn estimate(
    points: Array<f64>,
    is_homography: bool,
    cameras: Option<[Camera; 2]>,
    given: &Bound<PyDict>,
) -> Result<(Matrix3, Vec<u32>, usize)> {
    let options = ransac_options(given)?;
    let points = correspondences(&points)?;
    let found = work(given.py(), || {
        Ok(match cameras {
            Some([first, second]) => {
                geometry::estimate_essential(&points, &first.get()?, &second.get()?, &options)
            }
            None if is_homography => geometry::estimate_homography(&points, &options),
            None => geometry::estimate_fundamental(&points, &options),
        }?)
    })?;
    Ok((found.matrix, found.inliers, found.trials))
}

/// The class, the inliers, and F, E and H.
type Verified = (&'static str, Vec<u32>, [Option<Matrix3>; 3]);

#[pyfunction]
pub fn verify(points: Array<f64>, first: Camera, second: Camera, given: &Bound<PyDict>) -> Result<Verified> {
    let options = ransac_options(given)?;
    let points = correspondences(&points)?;
    let found = work(given.py(), || Ok(geometry::verify(&points, &first.get()?, &second.get()?, &options)?))?;
    let kind = match found.kind {
        PairKind::Calibrated => "calibrated",
        PairKind::Uncalibrated => "uncalibrated",
        PairKind::PlanarOrPanoramic => "planar_or_panoramic",
        PairKind::Watermark => "watermark",
        other => return Err(Failure::no_result(format!("{other:?} has no name in Python"))),
    };
    Ok((kind, found.inliers, [found.fundamental, found.essential, found.homography]))
}
