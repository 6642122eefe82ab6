//! Poses from matrices and from points.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Matrix3, PlaneMotion, PlanePose};

use crate::arrays::{Array, Fields, NewArray, column, fields, indices, items, pose_array, poses_array, rows};
use crate::errors::Result;
use crate::geometry::{Camera, CameraFields, correspondences};
use crate::options::read_options;
use crate::process::without_gil;

fn plane_fields(py: Python, poses: &[PlanePose]) -> Result<Vec<Fields>> {
    let fields = |pose: &PlanePose| {
        Ok(
            fields!(py, { second_from_first: pose_array(pose.second_from_first), normal: column(pose.normal) }),
        )
    };
    poses.iter().map(fields).collect()
}

#[pyfunction]
pub fn poses_from_essential(essential: Matrix3) -> Result<NewArray> {
    Ok(poses_array(geometry::poses_from_essential(&essential)?))
}

#[pyfunction]
pub fn poses_from_homography(py: Python, homography: Matrix3) -> Result<Vec<Fields>> {
    plane_fields(py, &geometry::poses_from_homography(&homography)?)
}

#[pyfunction]
pub fn pose_from_essential(
    essential: Matrix3,
    points: Array<f64>,
    first: Camera,
    second: Camera,
    max_error: f64,
) -> Result<Fields> {
    let matches = correspondences(&points)?;
    let found = without_gil(points.py(), || {
        Ok(geometry::pose_from_essential(&essential, &matches, &first.0, &second.0, max_error)?)
    })?;
    Ok(
        fields!(points.py(), { second_from_first: pose_array(found.second_from_first), inliers: indices(found.inliers) }),
    )
}

#[pyfunction]
pub fn pose_from_homography(
    homography: Matrix3,
    points: Array<f64>,
    first: Camera,
    second: Camera,
    max_error: f64,
) -> Result<Fields> {
    let matches = correspondences(&points)?;
    let found = without_gil(points.py(), || {
        Ok(geometry::pose_from_homography(&homography, &matches, &first.0, &second.0, max_error)?)
    })?;
    let kind = match found.motion {
        PlaneMotion::Unique(_) => "unique",
        PlaneMotion::Ambiguous(_) => "ambiguous",
        PlaneMotion::Rotation(_) => "rotation",
    };
    let poses = plane_fields(points.py(), &found.motion.poses())?;
    Ok(fields!(points.py(), { kind: kind, poses: poses, inliers: indices(found.inliers) }))
}

#[pyfunction]
pub fn homography_from_four_points(source: [[f64; 2]; 4], target: [[f64; 2]; 4]) -> Result<NewArray> {
    Ok(rows(geometry::homography_from_four_points(source, target)?))
}

#[pyfunction]
pub fn p3p(rays: Matrix3, points: Matrix3) -> Result<NewArray> {
    Ok(poses_array(geometry::p3p(rays, points)?))
}

#[pyfunction]
pub fn estimate_pose(
    pixels: Array<f64>,
    points: Array<f64>,
    camera: Camera,
    with_focal_length: bool,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let options = read_options(given)?;
    let pixels = items(&pixels)?;
    let points = items(&points)?;
    let estimate =
        if with_focal_length { geometry::estimate_pose_and_focal_length } else { geometry::estimate_pose };
    let found = without_gil(given.py(), || Ok(estimate(pixels, points, &camera.0, &options)?))?;
    Ok(fields!(given.py(), {
        camera_from_world: pose_array(found.camera_from_world),
        camera: CameraFields::from(&found.camera),
        inliers: indices(found.inliers),
        trials: found.trials,
    }))
}
