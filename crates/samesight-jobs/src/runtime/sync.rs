//! Helpers for the threads of a job.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result};

/// The number of threads that a step on the cores may use.
pub fn threads() -> usize {
    rayon::current_num_threads()
}

/// Ignores poison, since a thread's panic reaches the caller when that thread is joined.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives [`Error::Stopped`] once `stop` is set.
pub fn check_stop(stop: &AtomicBool) -> Result<()> {
    if stop.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
}
