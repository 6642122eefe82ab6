//! Photos and archives of features. These need no other thread, so a fork does not matter to them.

use std::path::PathBuf;

use pyo3::prelude::*;
use samesight::features::{Descriptors, Features};
use samesight_io::{npz, photo};
use samesight_jobs::store::OutputKind;

use crate::arrays::{Array, DEPTHS, Fields, NewArray, items, shaped};
use crate::errors::Result;
use crate::features::features_fields;

#[pyfunction]
pub fn read_grey(py: Python, path: PathBuf) -> Result<NewArray<u8>> {
    let image = py.detach(|| photo::read_grey(path))?.image;
    let shape = [image.height(), image.width()];
    Ok(shaped(image.into_pixels(), &shape))
}

/// The bytes of each pixel, and their dtype.
#[pyfunction]
pub fn read_image(py: Python, path: PathBuf) -> Result<(NewArray<u8>, Option<&'static str>)> {
    let image = py.detach(|| photo::read_image(path))?;
    let dtype = DEPTHS.iter().find(|&&(_, depth)| depth == image.format().depth()).map(|&(name, _)| name);
    let shape = [image.height(), image.width(), image.format().bytes()];
    Ok((shaped(image.as_bytes().to_vec(), &shape), dtype))
}

#[pyfunction]
pub fn read_features(py: Python, path: PathBuf) -> Result<Fields> {
    features_fields(py, py.detach(|| npz::read_features(path))?)
}

#[pyfunction]
pub fn write_features(
    path: PathBuf,
    keypoints: Array<f32>,
    descriptors: Array,
    kind: &str,
    signs: Option<Vec<i8>>,
    force: bool,
) -> Result<()> {
    OutputKind::Features.check(&path, &[], force)?;
    let rows = Descriptors::new(kind.parse()?, items(&descriptors)?.to_vec())?;
    let mut features = Features::new(items(&keypoints)?.to_vec(), rows)?;
    if let Some(signs) = signs {
        features = features.with_laplacian_signs(signs)?;
    }
    Ok(keypoints.py().detach(|| npz::write_features(path, &features, "{}"))?)
}
