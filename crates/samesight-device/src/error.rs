pub use samesight_base::DeviceError;

/// The result of a device operation.
pub type Result<T, E = DeviceError> = std::result::Result<T, E>;

/// A back end's account of a fault, before the device's name is put to it.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    /// The machine has no such device, which deserves no warning.
    Absent(&'static str),
    OutOfMemory,
    /// Work did not run, though the wait for it succeeded.
    DroppedWork,
    Other(String),
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Absent(reason) => reason,
            Self::OutOfMemory => "its memory is exhausted",
            Self::DroppedWork => "its driver dropped some of the work",
            Self::Other(reason) => reason,
        })
    }
}

impl Fault {
    pub(crate) fn other(cause: impl ToString) -> Self {
        Self::Other(cause.to_string())
    }
}
