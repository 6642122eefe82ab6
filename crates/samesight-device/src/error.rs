pub use samesight_base::DeviceError;

/// The result of a device operation.
pub type Result<T, E = DeviceError> = std::result::Result<T, E>;

/// A back end's account of a fault, before the device's name is put to it.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    OutOfMemory,
    Other(String),
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::OutOfMemory => "its memory is exhausted",
            Self::Other(reason) => reason,
        })
    }
}

impl Fault {
    pub(crate) fn other(cause: impl ToString) -> Self {
        Self::Other(cause.to_string())
    }
}
