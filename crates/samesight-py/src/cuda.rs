//! Results that stay on a CUDA device.

use std::sync::Arc;

use pyo3::prelude::*;
use samesight::cuda::CudaImage;
use samesight::features::{AnyKind, ResidentDescriptors};

use crate::arrays::{NewArray, column};
use crate::dlpack::Export;
use crate::errors::Result;
use crate::process::{ForkSafe, without_gil};

pub enum Content {
    Image(CudaImage),
    Descriptors(ResidentDescriptors<AnyKind>),
}

#[pyclass(frozen, module = "samesight._native")]
pub struct CudaMemory(Arc<ForkSafe<Content>>);

impl CudaMemory {
    pub fn new(content: Content) -> Self {
        Self(Arc::new(ForkSafe::new(content)))
    }

    fn address_and_pitch(&self) -> (u64, usize) {
        match &**self.0 {
            Content::Image(image) => (image.address(), image.pitch()),
            Content::Descriptors(descriptors) => descriptors.cuda_layout().unwrap_or_default(),
        }
    }
}

#[pymethods]
impl CudaMemory {
    /// Each row has the items of the later axes of `shape`, packed.
    fn capsule<'py>(
        &self,
        py: Python<'py>,
        device_index: i32,
        number_kind: u8,
        bits: u8,
        shape: Vec<i64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (address, pitch) = self.address_and_pitch();
        let stride = |axis: usize| match axis {
            0 => 8 * pitch as i64 / i64::from(bits),
            _ => shape[axis + 1..].iter().product(),
        };
        let strides = (0..shape.len()).map(stride).collect();
        Export { _owner: self.0.clone(), address, device_index, number_kind, bits, shape, strides }
            .into_capsule(py)
    }

    /// Its rows' bytes, packed.
    fn download(&self, py: Python) -> Result<NewArray<u8>> {
        let bytes = without_gil(py, || match &**self.0 {
            Content::Image(image) => Ok(image.download()?.as_bytes().to_vec()),
            Content::Descriptors(descriptors) => Ok(descriptors.download()?.into_bytes()),
        })?;
        Ok(column(bytes))
    }
}
