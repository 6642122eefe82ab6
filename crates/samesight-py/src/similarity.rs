//! Similarities between sets of points.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Matrix3, Pose};

use crate::arrays::{Array, Fields, NewArray, fields, indices, items, poses_array, rows};
use crate::errors::Result;
use crate::geometry::PoseRows;
use crate::options::read_options;
use crate::process::without_gil;

/// The fields of `samesight.Similarity`.
#[derive(FromPyObject, IntoPyObject)]
pub struct Similarity {
    scale: f64,
    rotation: Matrix3,
    translation: [f64; 3],
}

impl Similarity {
    fn get(self) -> geometry::Similarity {
        geometry::Similarity { scale: self.scale, rotation: self.rotation, translation: self.translation }
    }
}

impl From<geometry::Similarity> for Similarity {
    fn from(geometry::Similarity { scale, rotation, translation }: geometry::Similarity) -> Self {
        Self { scale, rotation, translation }
    }
}

#[pyfunction]
pub fn fit_similarity(py: Python, source: Array<f64>, target: Array<f64>) -> Result<Similarity> {
    let source = items(&source)?;
    let target = items(&target)?;
    without_gil(py, || Ok(geometry::fit_similarity(source, target)?.into()))
}

#[pyfunction]
pub fn estimate_similarity(source: Array<f64>, target: Array<f64>, given: &Bound<PyDict>) -> Result<Fields> {
    let options = read_options(given)?;
    let source = items(&source)?;
    let target = items(&target)?;
    let found = without_gil(given.py(), || Ok(geometry::estimate_similarity(source, target, &options)?))?;
    Ok(fields!(given.py(), {
        similarity: Similarity::from(found.similarity),
        inliers: indices(found.inliers),
        trials: found.trials,
    }))
}

#[pyfunction]
pub fn invert_similarity(similarity: Similarity) -> Similarity {
    similarity.get().inverse().into()
}

#[pyfunction]
pub fn move_points(py: Python, similarity: Similarity, points: Array<f64>) -> Result<NewArray> {
    let similarity = similarity.get();
    let points = items(&points)?;
    Ok(py.detach(|| rows(points.iter().map(|&point| similarity.apply(point)))))
}

#[pyfunction]
pub fn move_cameras(similarity: Similarity, poses: Vec<PoseRows>) -> Result<NewArray> {
    let similarity = similarity.get();
    let poses = poses.into_iter().map(Pose::from_rows).collect::<samesight::Result<Vec<_>>>()?;
    Ok(poses_array(poses.iter().map(|pose| similarity.apply_to_camera(pose))))
}
