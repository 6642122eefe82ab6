//! The device layer of samesight: finding and opening devices, buffers and kernel launches.
//!
//! This crate serves `samesight` alone. Only what `samesight` re-exports is a stable interface.

mod choice;
mod cpu;
mod cuda;
mod device;
mod error;
#[rustfmt::skip]
mod generated;
mod gpu;
mod injection;
mod kernel;
mod portable;
mod selection;
mod self_test;
mod stream;

pub use choice::DeviceChoice;
pub use cpu::{Cpu, InstructionSet};
pub use cuda::{CudaRows, CudaStream};
pub use device::Device;
pub use error::{DeviceError, Result};
pub use gpu::{Buffer, Gpu};
pub use injection::InjectedFault;
pub use kernel::{Access, Buffers, Kernel, KernelCode};
pub use selection::{Backend, DeviceInfo, DeviceOptions, PassedOver, Survey};
pub use stream::Stream;
