//! Similarities between sets of points.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::{self, Matrix3, Similarity};

use crate::arrays::{Array, items, rows};
use crate::errors::Result;
use crate::geometry::{PoseRows, ransac_options, rigid};
use crate::process::work;

/// The scale, the rotation and the translation.
type Parts = (f64, Matrix3, [f64; 3]);

fn parts(Similarity { scale, rotation, translation }: Similarity) -> Parts {
    (scale, rotation, translation)
}

fn from_parts((scale, rotation, translation): Parts) -> Similarity {
    Similarity { scale, rotation, translation }
}

#[pyfunction]
pub fn fit_similarity(py: Python, source: Array<f64>, target: Array<f64>) -> Result<Parts> {
    let source = items(&source)?;
    let target = items(&target)?;
    work(py, || Ok(parts(geometry::fit_similarity(source, target)?)))
}

#[pyfunction]
pub fn estimate_similarity(
    source: Array<f64>,
    target: Array<f64>,
    given: &Bound<PyDict>,
) -> Result<(Parts, Vec<u32>, usize)> {
    let options = ransac_options(given)?;
    let source = items(&source)?;
    let target = items(&target)?;
    let found = work(given.py(), || Ok(geometry::estimate_similarity(source, target, &options)?))?;
    Ok((parts(found.similarity), found.inliers, found.trials))
}

#[pyfunction]
pub fn invert_similarity(similarity: Parts) -> Parts {
    parts(from_parts(similarity).inverse())
}

#[pyfunction]
pub fn move_points(py: Python, similarity: Parts, points: Array<f64>) -> Result<Py<PyAny>> {
    let similarity = from_parts(similarity);
    let points = items(&points)?;
    Ok(rows(py, py.detach(|| points.iter().map(|&point| similarity.apply(point)).collect()))?)
}

#[pyfunction]
pub fn move_cameras(similarity: Parts, poses: Vec<PoseRows>) -> Result<Vec<PoseRows>> {
    let similarity = from_parts(similarity);
    poses.into_iter().map(|pose| Ok(similarity.apply_to_camera(&rigid(pose)?).rows())).collect()
}
