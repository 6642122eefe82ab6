/// Why a device could not be opened or could not finish its work.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DeviceError {
    /// The text names no device.
    #[error("`{0}` is not a device; use auto, cpu, cuda, cuda:N, wgpu or wgpu:N")]
    UnknownName(String),
    /// The device is absent, or cannot run this library.
    #[error("{device} is not available: {reason}")]
    Unavailable {
        /// The device asked for.
        device: String,
        /// What stands in the way.
        reason: String,
    },
    /// An allocation was refused.
    #[error("{device} cannot provide {requested} bytes: {reason}")]
    OutOfMemory {
        /// The device asked.
        device: String,
        /// The size of the allocation.
        requested: usize,
        /// The limit that it met.
        reason: String,
    },
    /// The driver reported a fault, or the device gave a wrong answer.
    #[error("{device} failed: {reason}")]
    Failed {
        /// The device at fault.
        device: String,
        /// The driver's account.
        reason: String,
    },
}
