//! Our errors as Python's exceptions.

use std::io;

use pyo3::exceptions::{PyFileExistsError, PyOSError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::{PyErr, create_exception};
use samesight::geometry::NoModel;
use samesight::options::OptionError;
use samesight_ffi::FailureKind;

create_exception!(
    samesight,
    DeviceError,
    PyRuntimeError,
    "A device could not be opened, ran out of memory or failed."
);
create_exception!(
    samesight,
    KindMismatchError,
    PyValueError,
    "Descriptors of two kinds were to be compared."
);
create_exception!(samesight, NoResultError, PyRuntimeError, "The input is valid, but supports no result.");

pub type Result<T> = std::result::Result<T, Failure>;

/// An exception that `?` can make from any of our errors.
pub struct Failure(PyErr);

impl Failure {
    pub fn value(message: impl ToString) -> Self {
        Self(PyValueError::new_err(message.to_string()))
    }

    pub fn no_result(reason: impl ToString) -> Self {
        Self(NoResultError::new_err(reason.to_string()))
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<samesight_ffi::Failure> for Failure {
    fn from(samesight_ffi::Failure { kind, message }: samesight_ffi::Failure) -> Self {
        Self(match kind {
            FailureKind::InvalidArgument => PyValueError::new_err(message),
            FailureKind::KindMismatch => KindMismatchError::new_err(message),
            FailureKind::Device => DeviceError::new_err(message),
            FailureKind::File => PyOSError::new_err(message),
            FailureKind::NoResult => NoResultError::new_err(message),
            FailureKind::Forked => PyRuntimeError::new_err(
                message + "; start workers with multiprocessing.get_context(\"spawn\")",
            ),
        })
    }
}

impl From<samesight::Error> for Failure {
    fn from(error: samesight::Error) -> Self {
        samesight_ffi::Failure::from(error).into()
    }
}

impl From<NoModel> for Failure {
    fn from(reason: NoModel) -> Self {
        samesight_ffi::Failure::from(reason).into()
    }
}

impl From<samesight_io::Error> for Failure {
    fn from(error: samesight_io::Error) -> Self {
        use samesight_io::Error::{InvalidCamera, Read, Write};
        match &error {
            // The number or the kind chooses among `FileNotFoundError` and its siblings.
            Read { path, cause } | Write { path, cause } => Self(match cause.raw_os_error() {
                Some(number) if cfg!(unix) => {
                    let words = cause.to_string().replace(&format!(" (os error {number})"), "");
                    PyOSError::new_err((number, words, path.clone().into_os_string()))
                }
                _ => io::Error::new(cause.kind(), error.to_string()).into(),
            }),
            InvalidCamera(_) => Self::value(error),
            _ => Self(PyOSError::new_err(error.to_string())),
        }
    }
}

impl From<samesight_jobs::Error> for Failure {
    fn from(error: samesight_jobs::Error) -> Self {
        use samesight_jobs::Error::*;
        let message = flags_as_keywords(&error.to_string());
        match error {
            Library(samesight::Error::InvalidInput(_)) | Usage(_) => Self::value(message),
            Library(cause) => cause.into(),
            Option(cause) => cause.into(),
            File(cause) => cause.into(),
            ForeignData { .. } | ForeignFile { .. } => Self(PyFileExistsError::new_err(message)),
            _ => Self(PyOSError::new_err(message)),
        }
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        let message = flags_as_keywords(&error.to_string());
        match error {
            OptionError::Invalid(_) => Self::value(message),
            OptionError::Unknown(_) | OptionError::WrongKind(_) => Self(PyTypeError::new_err(message)),
        }
    }
}

/// A message of the command's, with `--max-size` spelled `max_size`.
pub fn flags_as_keywords(message: &str) -> String {
    let respell = |word: &str| match word.split_once("--") {
        Some((lead @ ("" | "'"), name)) => format!("{lead}{}", name.replace('-', "_")),
        _ => word.to_owned(),
    };
    message.split(' ').map(respell).collect::<Vec<_>>().join(" ")
}
