//! The device layer of samesight: finding and opening devices, buffers and kernel launches.
//!
//! [`Device`] is a [`Cpu`] or a [`Gpu`], and a GPU is driven through `cuda` or `webgpu` (wgpu). Work goes to a
//! [`Stream`]. Only what `samesight` re-exports is a stable interface.

mod choice;
mod cpu;
mod cuda;
mod cuda_sharing;
mod device;
mod error;
pub mod fixed_point;
#[rustfmt::skip]
mod generated;
mod gpu;
mod host_memory;
mod injection;
mod kernel;
mod queue;
mod selection;
mod self_test;
mod stream;
mod webgpu;

pub use choice::DeviceChoice;
pub use cpu::{Cpu, InstructionSet};
pub use cuda_sharing::{CudaRows, CudaStream};
pub use device::Device;
pub use error::{DeviceError, Result};
pub use gpu::{Buffer, Gpu};
pub use host_memory::release_freed_memory;
pub use injection::InjectedFault;
pub use kernel::{Access, Kernel, KernelCode};
pub use selection::{Backend, DeviceInfo, DeviceOptions, PassedOver, Survey};
pub use stream::{Buffers, Stream};
