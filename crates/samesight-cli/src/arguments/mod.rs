//! The flags that commands share.

mod device;
mod flags;
mod numbers;
mod usage;

pub use device::DeviceArguments;
pub use flags::Flags;
pub use numbers::{Numbers, size};
pub use usage::usage;
