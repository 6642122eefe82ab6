//! The device under test, and how its work is timed.

use std::time::{Duration, Instant};

use samesight::device::{DeviceOptions, InstructionSet};
use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_synthetic::Scene;
use tempfile::TempDir;

use super::peak_rates::PeakRates;
use crate::{Error, Result};

/// Runs go on until they have taken this long together.
const MIN_TOTAL_TIME: Duration = Duration::from_millis(400);
const MIN_RUNS: usize = 3;

/// One measurement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// A short name that stays the same, for scripts.
    pub id: String,
    /// What was timed, with its sizes.
    pub work: String,
    /// The median of the warm runs, or the only run on a large survey.
    pub time: Duration,
    /// The least that this work's bytes and operations take at the device's peak rates.
    pub floor: Duration,
    /// Whether the result equals the reference's, bit for bit. The mapper's must also be near the true poses.
    pub correct: bool,
}

/// A device under test.
#[derive(Debug)]
pub struct Bench {
    pub(super) device: Device,
    /// The CPU; to check the CPU itself, with its most basic instructions.
    pub(super) reference: Device,
    pub(super) peak_rates: PeakRates,
}

impl Bench {
    /// Measures the peak rates of `device`.
    pub fn new(device: &Device) -> Result<Self> {
        let mut options = DeviceOptions::default();
        options.instruction_set = (device.info().id == DeviceChoice::Cpu).then_some(InstructionSet::Baseline);
        let reference = Device::open_with(DeviceChoice::Cpu, &options)?;
        Ok(Self { device: device.clone(), reference, peak_rates: PeakRates::measure(device)? })
    }

    /// What the floors are worked out from.
    pub fn peak_rates(&self) -> PeakRates {
        self.peak_rates
    }

    /// The least time in which the device reads or writes so many bytes of its own memory.
    pub(super) fn memory_floor(&self, bytes: usize) -> Duration {
        Duration::from_secs_f64(bytes as f64 / self.peak_rates.memory_bytes)
    }

    /// The least time in which so many bytes cross between the host and the device.
    pub(super) fn transfer_floor(&self, bytes: usize) -> Duration {
        Duration::from_secs_f64(bytes as f64 / self.peak_rates.transferred_bytes)
    }

    /// Whether calls are so short that many must be queued, or waiting for them would be most of the time.
    pub(super) fn is_hardware_gpu(&self) -> bool {
        self.device.info().id != DeviceChoice::Cpu && !self.device.info().software
    }
}

pub(super) fn scratch_folder() -> Result<TempDir> {
    tempfile::tempdir().map_err(|cause| Error::unsuitable(&std::env::temp_dir(), cause))
}

/// A view of the built-in scene, for those who name no photo.
pub fn rendered_photo(width: usize, height: usize) -> Result<Image> {
    let scene = Scene::courtyard(0);
    Ok(Image::new(width, height, scene.render(&scene.orbit(8, width, height)[3]).grey())?)
}

/// The median time of `work` after one run to warm up, and its last result. Each run gets the one before's.
pub(super) fn timed<T>(mut work: impl FnMut(Option<T>) -> Result<T>) -> Result<(Duration, T)> {
    let mut last = work(None)?;
    let mut times = Vec::new();
    let first_start = Instant::now();
    while times.len() < MIN_RUNS || first_start.elapsed() < MIN_TOTAL_TIME {
        let start = Instant::now();
        last = work(Some(last))?;
        times.push(start.elapsed());
    }
    times.sort_unstable();
    Ok((times[times.len() / 2], last))
}
