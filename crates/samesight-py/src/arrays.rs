//! NumPy's arrays as our slices and images, and our results as arrays.

use bytemuck::Pod;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::geometry::Pose;
use samesight::image::{Depth, ImageView};

use crate::errors::{Failure, Result};

/// A contiguous array.
pub type Array<'py, T = u8> = PyReadonlyArrayDyn<'py, T>;

/// Its values in groups, such as points.
pub fn items<'a, T: Element + Pod, U: Pod>(array: &'a Array<T>) -> Result<&'a [U]> {
    bytemuck::try_cast_slice(array.as_slice().map_err(Failure::value)?).map_err(Failure::value)
}

/// The size of its first two axes.
pub fn width_and_height<T: Element>(array: &Array<T>) -> Result<[usize; 2]> {
    match *array.shape() {
        [height, width, ..] => Ok([width, height]),
        _ => Err(Failure::value("the array has too few dimensions")),
    }
}

pub fn image<'a, T: Element + Pod, P: Pod>(array: &'a Array<T>) -> Result<ImageView<'a, P>> {
    let [width, height] = width_and_height(array)?;
    Ok(ImageView::new(width, height, width, items(array)?)?)
}

/// A result that becomes a NumPy array, which takes over its memory.
pub struct NewArray<T = f64> {
    values: Vec<T>,
    shape: Vec<usize>,
}

impl<'py, T: Element> IntoPyObject<'py> for NewArray<T> {
    type Target = PyArrayDyn<T>;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyArray1::from_vec(py, self.values).reshape(self.shape)
    }
}

pub fn shaped<T>(values: Vec<T>, shape: &[usize]) -> NewArray<T> {
    NewArray { values, shape: shape.into() }
}

pub fn column<T>(values: impl IntoIterator<Item = T>) -> NewArray<T> {
    let values = Vec::from_iter(values);
    NewArray { shape: vec![values.len()], values }
}

pub fn rows<T, const N: usize>(rows: impl IntoIterator<Item = [T; N]>) -> NewArray<T> {
    let rows = Vec::from_iter(rows);
    NewArray { shape: vec![rows.len(), N], values: rows.into_flattened() }
}

pub fn indices(indices: Vec<u32>) -> NewArray<i64> {
    column(indices.into_iter().map(i64::from))
}

pub fn pose_array(pose: Pose) -> NewArray {
    rows(pose.rows().into_iter().chain([[0.0, 0.0, 0.0, 1.0]]))
}

pub fn poses_array(poses: impl IntoIterator<Item = Pose>) -> NewArray {
    let values: Vec<_> = poses.into_iter().flat_map(|pose| pose_array(pose).values).collect();
    NewArray { shape: vec![values.len() / 16, 4, 4], values }
}

pub fn image_array<P: Pod, T: Pod>(image: ImageView<P>) -> NewArray<T> {
    let shape = [image.height(), image.width(), size_of::<P>() / size_of::<T>()];
    let samples = image.rows().flat_map(bytemuck::cast_slice::<P, T>).copied().collect();
    shaped(samples, &shape[..if shape[2] == 1 { 2 } else { 3 }])
}

/// The fields of one of the package's dataclasses.
pub type Fields = Py<PyDict>;

/// Makes [`Fields`], and returns early if that fails.
macro_rules! fields {
    ($py:expr, { $($name:ident: $value:expr),+ $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(stringify!($name), $value)?;)+
        fields.unbind()
    }};
}
pub(crate) use fields;

pub const DEPTHS: [(&str, Depth); 4] =
    [("uint8", Depth::U8), ("uint16", Depth::U16), ("int16", Depth::I16), ("float32", Depth::F32)];
