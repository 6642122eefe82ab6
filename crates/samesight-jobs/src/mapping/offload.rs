//! Giving the mapper a GPU.

use samesight::geometry::{Accelerator, Offload};
use samesight::{Device, DeviceChoice};

use crate::error::Result;
use crate::runtime::Runtime;

/// Under this many matches, the host is done before even an open device has loaded its kernels.
const MIN_MATCHES_WHEN_OPEN: usize = Accelerator::MIN_MATCHES / 20;

/// Does `work`, during which `accelerator` gets the runtime's first CUDA device if that is asked for or worth it for
/// so many `matches`.
pub(super) fn with_device<T>(
    accelerator: &Accelerator,
    offload: Offload,
    matches: usize,
    runtime: &Runtime,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let attach = |devices: &[Device]| {
        if let Some(device) = devices.iter().find(|device| matches!(device.info().id, DeviceChoice::Cuda(_)))
        {
            accelerator.attach(device, offload);
        }
    };
    if offload == Offload::Always {
        attach(&runtime.devices()?);
        return work();
    }
    let is_open = !runtime.log().totals().devices.is_empty();
    let least = if is_open { MIN_MATCHES_WHEN_OPEN } else { Accelerator::MIN_MATCHES };
    if matches >= least { runtime.beside_devices(attach, work) } else { work() }
}
