//! What every crate of samesight shares: its errors and its seeded generator.
//!
//! Only what `samesight` re-exports is a stable interface.

mod device_error;
mod error;
mod random;

pub use device_error::DeviceError;
pub use error::{Error, Result, require};
pub use random::Random;
