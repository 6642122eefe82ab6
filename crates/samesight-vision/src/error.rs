//! Refusing input, and telling a lack of memory from other failures.

use samesight_base::{DeviceError, Error};

/// Returns [`Error::InvalidInput`] with the formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(samesight_base::Error::InvalidInput(format!($($message)+)));
        }
    };
}
pub(crate) use ensure;

pub(crate) fn is_out_of_memory(error: &Error) -> bool {
    matches!(error, Error::Device(DeviceError::OutOfMemory { .. }))
}
