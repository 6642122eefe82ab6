//! The runtime's care for a failing device, for commands that are no job.

use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight_jobs::{Result, Runtime};

use crate::progress::Progress;

/// Does `work` on `device`, and again if that drops it or fails, as [`Runtime::with_device`] does.
pub fn with_fail_over<T>(device: Device, work: impl FnMut(&Device) -> Result<T>) -> Result<T> {
    let never_stops = AtomicBool::new(false);
    let mut progress = Progress::without_bar();
    let runtime = Runtime::new(|| Ok(vec![device]), &never_stops, move |event| progress.show(event));
    runtime.with_device(work)
}
