//! Devices, with the matchers and warpers that threads take turns with.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use pyo3::prelude::*;
use samesight::cuda::CudaStream;
use samesight::device::DeviceOptions;
use samesight::matching::{MatchOptions, Matcher};
use samesight::warp::Warper;

use crate::errors::Result;
use crate::process::{Held, work};

#[pyclass(frozen, module = "samesight._native")]
pub struct Device {
    pub inner: Held<samesight::Device>,
    idle_matchers: Held<Mutex<Vec<Matcher>>>,
    idle_warpers: Held<Mutex<Vec<Warper>>>,
}

fn with_idle<T, R>(
    idle: &Held<Mutex<Vec<T>>>,
    make: impl FnOnce() -> samesight::Result<T>,
    job: impl FnOnce(&mut T) -> Result<R>,
) -> Result<R> {
    let taken = idle.lock().pop();
    let mut tool = taken.map_or_else(make, Ok)?;
    let result = job(&mut tool);
    idle.lock().push(tool);
    result
}

impl Device {
    pub fn with_matcher<R>(&self, job: impl FnOnce(&mut Matcher) -> Result<R>) -> Result<R> {
        with_idle(&self.idle_matchers, || Matcher::new(&self.inner, MatchOptions::default()), job)
    }

    pub fn with_warper<R>(&self, job: impl FnOnce(&mut Warper) -> Result<R>) -> Result<R> {
        with_idle(&self.idle_warpers, || Ok(Warper::new(&self.inner)), job)
    }
}

#[expect(unsafe_code, reason = "Python names a stream by a number")]
fn stream_of(handle: usize) -> CudaStream {
    // SAFETY: the caller vouches for the handle, as everywhere in DLPack.
    unsafe { CudaStream::new(handle) }
}

#[pymethods]
impl Device {
    #[new]
    fn new(
        py: Python,
        name: &str,
        memory_budget: Option<usize>,
        threads: Option<NonZeroUsize>,
    ) -> Result<Self> {
        let mut options = DeviceOptions::default();
        options.memory_budget = memory_budget;
        options.threads = threads;
        let inner = Held::new(work(py, || Ok(samesight::Device::open_with(name.parse()?, &options)?))?);
        Ok(Self { inner, idle_matchers: Held::locked(Vec::new()), idle_warpers: Held::locked(Vec::new()) })
    }

    #[getter]
    fn id(&self) -> String {
        self.inner.info().id.to_string()
    }

    #[getter]
    fn description(&self) -> &str {
        &self.inner.info().description
    }

    /// Hardware that `auto` could not take, and why.
    fn passed_over(&self) -> Vec<(&str, &str)> {
        let present = self.inner.passed_over().iter().filter(|passed| passed.present);
        present.map(|passed| (&*passed.device, &*passed.reason)).collect()
    }

    fn cuda_stream(&self, py: Python) -> Result<usize> {
        work(py, || Ok(self.inner.cuda_stream()?))
    }

    fn follow(&self, py: Python, stream: usize) -> Result<()> {
        work(py, || Ok(self.inner.follow(stream_of(stream))?))
    }

    fn lead(&self, py: Python, stream: usize) -> Result<()> {
        work(py, || Ok(self.inner.lead(stream_of(stream))?))
    }

    fn wait(&self, py: Python) -> Result<()> {
        work(py, || Ok(self.inner.wait()?))
    }
}

#[pyfunction]
pub fn survey(py: Python) -> Result<Vec<(String, String, bool)>> {
    let usable = work(py, || Ok(samesight::Device::survey().usable))?;
    Ok(usable.into_iter().map(|info| (info.id.to_string(), info.description, info.software)).collect())
}
