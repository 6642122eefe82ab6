//! The library's errors, sorted into the few kinds that a caller tells apart.

use std::fmt::Display;

use samesight::device::DeviceError;
use samesight::geometry::NoModel;
use samesight::options::OptionError;

/// The result of a call from Python or C.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Each is an exception in Python, and a status in C.
#[derive(Clone, Copy, Debug)]
pub enum FailureKind {
    /// A wrong size or value.
    InvalidArgument,
    /// Descriptors of two kinds were to be compared.
    KindMismatch,
    /// The device could not be opened, ran out of memory or failed.
    Device,
    /// A file cannot be read.
    File,
    /// The input is valid, but supports no result.
    NoResult,
    /// See [`process`](crate::process).
    Forked,
}

/// Why a call failed.
#[derive(Debug)]
pub struct Failure {
    /// For programs.
    pub kind: FailureKind,
    /// For people.
    pub message: String,
}

impl Failure {
    /// One of any kind.
    pub fn new(kind: FailureKind, cause: impl Display) -> Self {
        Self { kind, message: cause.to_string() }
    }

    /// A [`FailureKind::InvalidArgument`].
    pub fn invalid(cause: impl Display) -> Self {
        Self::new(FailureKind::InvalidArgument, cause)
    }

    /// A [`FailureKind::NoResult`].
    pub fn no_result(reason: impl Display) -> Self {
        Self::new(FailureKind::NoResult, reason)
    }

    /// Names the argument at fault.
    pub fn in_argument(self, name: impl Display) -> Self {
        Self::new(self.kind, format_args!("{name}: {}", self.message))
    }
}

impl From<samesight::Error> for Failure {
    fn from(error: samesight::Error) -> Self {
        match error {
            samesight::Error::KindMismatch { .. } => Self::new(FailureKind::KindMismatch, error),
            samesight::Error::Device(cause) => cause.into(),
            _ => Self::invalid(error),
        }
    }
}

impl From<DeviceError> for Failure {
    fn from(error: DeviceError) -> Self {
        match error {
            DeviceError::UnknownName(_) => Self::invalid(error),
            _ => Self::new(FailureKind::Device, error),
        }
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Self::invalid(error)
    }
}

impl From<NoModel> for Failure {
    fn from(reason: NoModel) -> Self {
        match reason {
            NoModel::InvalidOptions(_)
            | NoModel::NonFinite { .. }
            | NoModel::NonFiniteMatrix
            | NoModel::LengthMismatch { .. }
            | NoModel::ZeroRay { .. } => Self::invalid(reason),
            _ => Self::no_result(reason),
        }
    }
}
