//! Devices.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::cuda::CudaStream;
use samesight_ffi::SharedDevice;

use crate::arrays::{Fields, fields};
use crate::errors::Result;
use crate::options::read_options;
use crate::process::{ForkSafe, without_gil};

#[pyclass(frozen, module = "samesight._native")]
pub struct Device {
    pub shared: ForkSafe<SharedDevice>,
}

impl Device {
    pub fn inner(&self) -> &samesight::Device {
        &self.shared.device
    }
}

#[expect(unsafe_code, reason = "Python names a stream by a number")]
fn stream_from_handle(handle: usize) -> CudaStream {
    // SAFETY: the caller vouches for the handle, as everywhere in DLPack.
    unsafe { CudaStream::new(handle) }
}

#[pymethods]
impl Device {
    #[new]
    fn new(py: Python, name: &str, given: &Bound<PyDict>) -> Result<Self> {
        let options = read_options(given)?;
        without_gil(py, || Ok(Self { shared: ForkSafe::new(SharedDevice::open(name, &options)?) }))
    }

    #[getter]
    fn id(&self) -> String {
        self.inner().info().id.to_string()
    }

    #[getter]
    fn description(&self) -> &str {
        &self.inner().info().description
    }

    #[getter]
    fn has_dropped_work(&self) -> bool {
        self.inner().has_dropped_work()
    }

    fn warnings(&self) -> Vec<String> {
        self.shared.warnings()
    }

    fn cuda_stream(&self, py: Python) -> Result<usize> {
        without_gil(py, || Ok(self.inner().cuda_stream()?))
    }

    fn follow(&self, py: Python, stream: usize) -> Result<()> {
        without_gil(py, || Ok(self.inner().follow(stream_from_handle(stream))?))
    }

    fn lead(&self, py: Python, stream: usize) -> Result<()> {
        without_gil(py, || Ok(self.inner().lead(stream_from_handle(stream))?))
    }

    fn wait(&self, py: Python) -> Result<()> {
        without_gil(py, || Ok(self.inner().wait()?))
    }
}

#[pyfunction]
pub fn adapter_of_card(py: Python, number: Option<usize>) -> Result<Option<String>> {
    without_gil(py, || Ok(samesight::Device::adapter_of_card(number).map(|id| id.to_string())))
}

#[pyfunction]
pub fn survey(py: Python) -> Result<Vec<Fields>> {
    let mut devices = Vec::new();
    for info in without_gil(py, || Ok(samesight::Device::survey().usable))? {
        devices.push(
            fields!(py, { id: info.id.to_string(), description: info.description, software: info.software }),
        );
    }
    Ok(devices)
}
