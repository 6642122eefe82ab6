//! The processor that does a device's work on meshes.

use samesight_base::Result;
use samesight_device::{Backend, Cpu, Device, DeviceChoice};

/// The device itself if it is the processor, with its threads and instruction set. A GPU leaves the work to the host.
pub fn host(device: &Device) -> Result<Cpu> {
    match device.backend() {
        Backend::Cpu(cpu) => Ok(cpu.clone()),
        Backend::Gpu(_) => host(&Device::open(DeviceChoice::Cpu)?),
    }
}
