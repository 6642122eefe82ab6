//! What a run has spent its time on, which devices it has used, and what it has warned of.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use samesight::{Device, DeviceChoice};

use super::events::Phase;
use super::sync::lock;
use super::warning::Warning;

/// The parts of a run's time, which follow one another.
pub const PERIODS: [&str; 3] = ["Listing and checking", "Extracting", "Matching"];
/// The names of the [`Step`]s, in their order.
pub const STEPS: [&str; 5] =
    ["Decoding", "Finding features", "Comparing descriptors", "Verifying", "Database"];

/// Work that overlaps other work, on threads of its own.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Reading a photo.
    Decode,
    /// Finding its features.
    Extract,
    /// Comparing descriptors.
    Match,
    /// Fitting a pair's geometry.
    Verify,
    /// Reading or writing the database.
    Store,
}

/// One device's part of a job.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceUsage {
    /// Which it is.
    pub id: DeviceChoice,
    /// Its name, as the driver gives it.
    pub description: String,
    /// The photos whose features it extracted.
    pub photos: usize,
    /// The pairs that it matched.
    pub pairs: usize,
}

/// What a run has done so far.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    /// In the order in which they were given.
    pub warnings: Vec<Warning>,
    /// Idle ones too, in the order in which they were opened.
    pub devices: Vec<DeviceUsage>,
    /// For each of [`STEPS`], summed over its threads.
    pub step_times: [Duration; STEPS.len()],
    /// For each of [`PERIODS`].
    pub period_times: [Duration; PERIODS.len()],
    /// The present one.
    period: usize,
}

/// Shared by all of a job's threads.
#[derive(Debug)]
pub struct RunLog {
    start: Instant,
    state: Mutex<Totals>,
}

impl RunLog {
    pub(super) fn new() -> Self {
        Self { start: Instant::now(), state: Mutex::default() }
    }

    /// With the time of the present period brought up to date.
    fn state(&self) -> MutexGuard<'_, Totals> {
        let mut state = lock(&self.state);
        let period = state.period;
        let counted: Duration = state.period_times.iter().sum();
        state.period_times[period] += self.start.elapsed().saturating_sub(counted);
        state
    }

    pub(super) fn enter(&self, phase: Phase) {
        self.state().period = match phase {
            Phase::Selecting => 0,
            Phase::Extracting => 1,
            _ => 2,
        };
    }

    pub(super) fn add_warning(&self, warning: Warning) {
        self.state().warnings.push(warning);
    }

    /// Adds the time of `work` to that of `step`.
    pub fn timed<T>(&self, step: Step, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let time = start.elapsed();
        self.state().step_times[step as usize] += time;
        result
    }

    /// Lets `update` add to what `device` has done.
    pub fn count(&self, device: &Device, update: impl FnOnce(&mut DeviceUsage)) {
        let devices = &mut self.state().devices;
        let id = device.info().id;
        let index = devices.iter().position(|usage| usage.id == id).unwrap_or_else(|| {
            let description = device.info().description.clone();
            devices.push(DeviceUsage { id, description, photos: 0, pairs: 0 });
            devices.len() - 1
        });
        update(&mut devices[index]);
    }

    /// A copy of what it holds now.
    pub fn totals(&self) -> Totals {
        self.state().clone()
    }
}
