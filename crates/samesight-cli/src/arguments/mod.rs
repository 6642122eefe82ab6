//! The flags that commands share.

mod device;
mod flags;
mod numbers;
mod usage;

pub use device::DeviceArguments;
#[cfg(all(test, feature = "surf"))]
pub use flags::Flag;
pub use flags::Flags;
pub use numbers::{Numbers, numbers, size};
pub use usage::usage;
