//! What every crate of samesight shares: its errors, its declarations of options and its seeded generator.
//!
//! Only what `samesight` re-exports is a stable interface.

mod device_error;
mod error;
pub mod options;
mod random;

pub use device_error::DeviceError;
pub use error::{Error, Result, require};
pub use random::Random;
