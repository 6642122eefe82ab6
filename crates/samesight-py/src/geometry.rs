//! Cameras, poses and two-view geometry.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Correspondence, PairKind};
use samesight_ffi::camera_from_model_name;
use samesight_io::colmap::camera_from_parameters;

use crate::arrays::{Array, Fields, NewArray, fields, indices, items, rows};
use crate::errors::{Failure, Result};
use crate::options::read_options;
use crate::process::without_gil;

/// The top three rows of its matrix.
pub type PoseRows = [[f64; 4]; 3];

/// The fields of `samesight.Camera`.
#[derive(FromPyObject, IntoPyObject)]
pub struct CameraFields {
    model: String,
    width: usize,
    height: usize,
    parameters: Vec<f64>,
    is_calibrated: bool,
}

impl CameraFields {
    fn camera(&self) -> samesight_ffi::Result<geometry::Camera> {
        camera_from_model_name(&self.model, [self.width, self.height], &self.parameters, self.is_calibrated)
    }
}

impl From<&geometry::Camera> for CameraFields {
    fn from(camera: &geometry::Camera) -> Self {
        Self {
            model: camera.model().name().into(),
            width: camera.width(),
            height: camera.height(),
            parameters: camera.parameters().into(),
            is_calibrated: camera.is_calibrated(),
        }
    }
}

/// A `samesight.Camera` as an argument.
pub struct Camera(pub geometry::Camera);

impl FromPyObject<'_, '_> for Camera {
    type Error = Failure;

    fn extract(camera: Borrowed<PyAny>) -> Result<Self> {
        Ok(Self(camera.extract::<CameraFields>()?.camera()?))
    }
}

/// Its fields as we spell them, and its intrinsics.
#[pyfunction]
pub fn check_camera(camera: CameraFields, is_colmaps: bool) -> Result<(CameraFields, [f64; 4])> {
    let mut checked = camera.camera()?;
    if is_colmaps {
        checked = camera_from_parameters(checked.model(), camera.width, camera.height, &camera.parameters)?;
    }
    Ok((CameraFields::from(&checked), checked.intrinsics()))
}

#[pyfunction]
pub fn unknown_camera(size: [usize; 2]) -> CameraFields {
    CameraFields::from(&samesight_ffi::unknown_camera(size))
}

#[pyfunction]
pub fn map_points(py: Python, camera: Camera, mapping: &str, points: Array<f64>) -> Result<NewArray> {
    let points = items(&points)?;
    let map = match mapping {
        "project" => |camera: &geometry::Camera, point| Some(camera.project(point)),
        "unproject" => geometry::Camera::unproject,
        _ => geometry::Camera::undistort,
    };
    Ok(py.detach(|| rows(points.iter().map(|&point| map(&camera.0, point).unwrap_or([f64::NAN; 2])))))
}

pub fn correspondences(points: &Array<f64>) -> Result<Vec<Correspondence>> {
    let pairs = items::<_, [[f64; 2]; 2]>(points)?;
    Ok(pairs.iter().map(|&[first, second]| Correspondence { first, second }).collect())
}

/// With cameras the model is an essential matrix.
#[pyfunction]
pub fn estimate(
    points: Array<f64>,
    is_homography: bool,
    cameras: Option<[Camera; 2]>,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let options = read_options(given)?;
    let points = correspondences(&points)?;
    let found = without_gil(given.py(), || {
        Ok(match cameras {
            Some([first, second]) => geometry::estimate_essential(&points, &first.0, &second.0, &options),
            None if is_homography => geometry::estimate_homography(&points, &options),
            None => geometry::estimate_fundamental(&points, &options),
        }?)
    })?;
    Ok(
        fields!(given.py(), { matrix: rows(found.matrix), inliers: indices(found.inliers), trials: found.trials }),
    )
}

#[pyfunction]
pub fn verify(points: Array<f64>, first: Camera, second: Camera, given: &Bound<PyDict>) -> Result<Fields> {
    let options = read_options(given)?;
    let points = correspondences(&points)?;
    let found = without_gil(given.py(), || Ok(geometry::verify(&points, &first.0, &second.0, &options)?))?;
    let kind = match found.kind {
        PairKind::Calibrated => "calibrated",
        PairKind::Uncalibrated => "uncalibrated",
        PairKind::PlanarOrPanoramic => "planar_or_panoramic",
        PairKind::Watermark => "watermark",
        other => return Err(Failure::no_result(format!("{other:?} has no name in Python"))),
    };
    Ok(fields!(given.py(), {
        kind: kind,
        inliers: indices(found.inliers),
        fundamental: found.fundamental.map(rows),
        essential: found.essential.map(rows),
        homography: found.homography.map(rows),
    }))
}
