//! Work without the interpreter's lock, and what a fork leaves of it.
//!
//! A forked child has none of its parent's threads, ours or a driver's, so it would wait for them forever.

use std::ops::Deref;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::Result;

/// The process that first did any work, or zero.
static OWNER: AtomicU32 = AtomicU32::new(0);

fn is_forked() -> bool {
    ![0, std::process::id()].contains(&OWNER.load(Relaxed))
}

#[pyfunction]
pub fn check_process() -> PyResult<()> {
    if is_forked() {
        return Err(PyRuntimeError::new_err(
            "samesight cannot run in a process that was forked after its parent had used it; \
             start workers with multiprocessing.get_context(\"spawn\")",
        ));
    }
    Ok(())
}

pub fn work<T: Send>(py: Python, job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    check_process()?;
    OWNER.store(std::process::id(), Relaxed);
    py.detach(job)
}

/// Something of a device's, which a forked child leaves alone when it is dropped.
pub struct Held<T>(Option<T>);

impl<T> Held<T> {
    pub fn new(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T> Held<Mutex<T>> {
    pub fn locked(value: T) -> Self {
        Self::new(Mutex::new(value))
    }

    /// Only within [`work`], or it could wait for a thread that waits for the interpreter.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        Mutex::lock(self).unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("it is there until it is dropped")
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        if is_forked() {
            std::mem::forget(self.0.take());
        }
    }
}
