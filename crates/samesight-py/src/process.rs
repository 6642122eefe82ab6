//! Work without the interpreter's lock, and what a fork leaves of it.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard};

use pyo3::prelude::*;
use samesight_ffi::process;

use crate::errors::Result;

#[pyfunction]
pub fn check_process() -> Result<()> {
    Ok(process::check()?)
}

pub fn without_gil<T: Send>(py: Python, job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    process::claim()?;
    py.detach(job)
}

/// Something of a device's, which a forked child leaves alone when it is dropped.
pub struct ForkSafe<T>(Option<T>);

impl<T> ForkSafe<T> {
    pub fn new(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T> ForkSafe<Mutex<T>> {
    pub fn locked(value: T) -> Self {
        Self::new(Mutex::new(value))
    }

    /// Only within [`without_gil`], or it could wait for a thread that waits for the interpreter.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        samesight_ffi::lock(self)
    }
}

impl<T> Deref for ForkSafe<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("it is there until it is dropped")
    }
}

impl<T> Drop for ForkSafe<T> {
    fn drop(&mut self) {
        if process::is_forked() {
            std::mem::forget(self.0.take());
        }
    }
}
