//! Poses from matrices and from points.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Matrix3, PlaneMotion, PlanePose};

use crate::arrays::{Array, items};
use crate::errors::Result;
use crate::geometry::{Camera, PoseRows, correspondences, ransac_options};
use crate::process::work;

/// A motion, and its plane's normal.
type PlaneRows = (PoseRows, [f64; 3]);

fn plane_rows(pose: &PlanePose) -> PlaneRows {
    (pose.second_from_first.rows(), pose.normal)
}

#[pyfunction]
pub fn poses_from_essential(essential: Matrix3) -> Result<[PoseRows; 4]> {
    Ok(geometry::poses_from_essential(&essential)?.map(|pose| pose.rows()))
}

#[pyfunction]
pub fn poses_from_homography(homography: Matrix3) -> Result<Vec<PlaneRows>> {
    Ok(geometry::poses_from_homography(&homography)?.iter().map(plane_rows).collect())
}

#[pyfunction]
pub fn pose_from_essential(
    essential: Matrix3,
    points: Array<f64>,
    first: Camera,
    second: Camera,
    max_error: f64,
) -> Result<(PoseRows, Vec<u32>)> {
    let matches = correspondences(&points)?;
    let found = work(points.py(), || {
        Ok(geometry::pose_from_essential(&essential, &matches, &first.get()?, &second.get()?, max_error)?)
    })?;
    Ok((found.second_from_first.rows(), found.inliers))
}

#[pyfunction]
pub fn pose_from_homography(
    homography: Matrix3,
    points: Array<f64>,
    first: Camera,
    second: Camera,
    max_error: f64,
) -> Result<(&'static str, Vec<PlaneRows>, Vec<u32>)> {
    let matches = correspondences(&points)?;
    let found = work(points.py(), || {
        Ok(geometry::pose_from_homography(&homography, &matches, &first.get()?, &second.get()?, max_error)?)
    })?;
    let kind = match found.motion {
        PlaneMotion::Unique(_) => "unique",
        PlaneMotion::Ambiguous(_) => "ambiguous",
        PlaneMotion::Rotation(_) => "rotation",
    };
    Ok((kind, found.motion.poses().iter().map(plane_rows).collect(), found.inliers))
}

#[pyfunction]
pub fn homography_from_four_points(source: [[f64; 2]; 4], target: [[f64; 2]; 4]) -> Result<Matrix3> {
    Ok(geometry::homography_from_four_points(source, target)?)
}

#[pyfunction]
pub fn p3p(rays: Matrix3, points: Matrix3) -> Result<Vec<PoseRows>> {
    Ok(geometry::p3p(rays, points)?.iter().map(|pose| pose.rows()).collect())
}

#[pyfunction]
pub fn estimate_pose(
    pixels: Array<f64>,
    points: Array<f64>,
    camera: Camera,
    with_focal_length: bool,
    given: &Bound<PyDict>,
) -> Result<(PoseRows, Camera, Vec<u32>, usize)> {
    let options = ransac_options(given)?;
    let pixels = items(&pixels)?;
    let points = items(&points)?;
    let estimate =
        if with_focal_length { geometry::estimate_pose_and_focal_length } else { geometry::estimate_pose };
    let found = work(given.py(), || Ok(estimate(pixels, points, &camera.get()?, &options)?))?;
    Ok((found.camera_from_world.rows(), Camera::of(&found.camera), found.inliers, found.trials))
}
