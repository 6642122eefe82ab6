//! Triangulation and bundle adjustment.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::optim::{self, Bundle, Reprojection, Termination};
use samesight::geometry::{self, Pose, PosedPixel};

use crate::arrays::{Array, Fields, NewArray, column, fields, indices, items, poses_array, rows};
use crate::errors::{Failure, Result};
use crate::geometry::{Camera, CameraFields, PoseRows};
use crate::options::read_options;
use crate::process::without_gil;

#[derive(FromPyObject)]
pub struct GivenViews {
    cameras: Vec<Camera>,
    /// Each view's index among the cameras.
    view_cameras: Vec<u32>,
    poses: Vec<PoseRows>,
}

struct Views {
    cameras: Vec<geometry::Camera>,
    view_cameras: Vec<u32>,
    poses: Vec<Pose>,
}

impl Views {
    fn new(GivenViews { cameras, view_cameras, poses }: GivenViews) -> Result<Self> {
        if let Some(camera) = view_cameras.iter().find(|&&camera| camera as usize >= cameras.len()) {
            return Err(Failure::value(format!("there is no camera {camera}")));
        }
        Ok(Self {
            cameras: cameras.into_iter().map(|camera| camera.0).collect(),
            view_cameras,
            poses: poses.into_iter().map(Pose::from_rows).collect::<samesight::Result<_>>()?,
        })
    }

    /// One for each view.
    fn observations<'a>(&'a self, pixels: &[[f64; 2]]) -> impl Iterator<Item = PosedPixel<'a>> {
        self.view_cameras.iter().zip(&self.poses).zip(pixels).map(
            |((&camera, &camera_from_world), &pixel)| PosedPixel {
                camera: &self.cameras[camera as usize],
                camera_from_world,
                pixel,
            },
        )
    }
}

#[pyfunction]
pub fn triangulate(pixels: Array<f64>, views: GivenViews, given: &Bound<PyDict>) -> Result<Fields> {
    let options = read_options(given)?;
    let views = Views::new(views)?;
    let observations: Vec<_> = views.observations(items(&pixels)?).collect();
    let found = without_gil(given.py(), || Ok(geometry::triangulate(&observations, &options)?))?;
    Ok(fields!(given.py(), { position: column(found.position), inliers: indices(found.inliers) }))
}

/// `pixels` has a row for each point, with a pixel for each view.
#[pyfunction]
pub fn triangulate_many(pixels: Array<f64>, views: GivenViews, given: &Bound<PyDict>) -> Result<NewArray> {
    let options = read_options(given)?;
    let views = Views::new(views)?;
    let pixels = items(&pixels)?;
    let position = |track: &[[f64; 2]]| {
        let is_seen = |seen: &PosedPixel| seen.pixel.iter().all(|value| value.is_finite());
        let observations: Vec<_> = views.observations(track).filter(is_seen).collect();
        geometry::triangulate(&observations, &options).map_or([f64::NAN; 3], |found| found.position)
    };
    without_gil(given.py(), || Ok(rows(pixels.chunks(views.poses.len().max(1)).map(position))))
}

/// Each row of `observations` is a point and a view.
#[pyfunction]
pub fn bundle_adjust(
    views: GivenViews,
    points: Array<f64>,
    observations: Array<u32>,
    pixels: Array<f64>,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let options = read_options(given)?;
    let Views { mut cameras, view_cameras, mut poses } = Views::new(views)?;
    let mut points = items::<_, [f64; 3]>(&points)?.to_vec();
    let pairs = items::<_, [u32; 2]>(&observations)?.iter().zip(items(&pixels)?);
    let observations: Vec<_> =
        pairs.map(|(&[point, view], &pixel)| Reprojection { view, point, pixel }).collect();
    let bundle = Bundle {
        cameras: &mut cameras,
        view_cameras: &view_cameras,
        poses: &mut poses,
        points: &mut points,
        observations: &observations,
    };
    let summary = without_gil(given.py(), || Ok(optim::bundle_adjust(bundle, &options)?))?;
    Ok(fields!(given.py(), {
        cameras: cameras.iter().map(CameraFields::from).collect::<Vec<_>>(),
        camera_from_world: poses_array(poses),
        points: rows(points),
        errors: column(summary.errors),
        initial_cost: summary.solver.initial_cost,
        final_cost: summary.solver.final_cost,
        iterations: summary.solver.iterations,
        has_converged: summary.solver.termination == Termination::Converged,
    }))
}
