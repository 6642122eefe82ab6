//! NumPy's arrays as our slices and images, and back.

use bytemuck::Pod;
use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use samesight::image::{Depth, ImageView, PixelFormat};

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

/// The array takes over the vector's memory.
pub fn shaped<T: Element>(py: Python, values: Vec<T>, shape: &[usize]) -> PyResult<Py<PyAny>> {
    Ok(PyArray1::from_vec(py, values).reshape(shape)?.into_any().unbind())
}

pub fn rows<T: Element, const N: usize>(py: Python, rows: Vec<[T; N]>) -> PyResult<Py<PyAny>> {
    let shape = [rows.len(), N];
    shaped(py, rows.into_flattened(), &shape)
}

pub fn from_view<P: Pod, T: Element + Pod>(py: Python, image: ImageView<P>) -> PyResult<Py<PyAny>> {
    let shape = [image.height(), image.width(), size_of::<P>() / size_of::<T>()];
    let samples = image.rows().flat_map(bytemuck::cast_slice::<P, T>).copied().collect();
    shaped(py, samples, &shape[..if shape[2] == 1 { 2 } else { 3 }])
}

pub const DEPTHS: [(&str, Depth); 4] =
    [("uint8", Depth::U8), ("uint16", Depth::U16), ("int16", Depth::I16), ("float32", Depth::F32)];

pub fn pixel_format((dtype, channels): (&str, usize)) -> Result<PixelFormat> {
    let found = DEPTHS.iter().find(|&&(name, _)| name == dtype);
    Ok(PixelFormat::new(
        found.ok_or_else(|| Failure::value(format!("pixels cannot be {dtype}")))?.1,
        channels,
    )?)
}
