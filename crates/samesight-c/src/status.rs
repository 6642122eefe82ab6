//! Errors as codes with a message.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use samesight::device::DeviceError;
use samesight::geometry::NoModel;
use samesight_cli::embedding::Refusal;

/// How a call ended. `samesight_last_message` has the cause. Later versions may add codes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub enum SamesightStatus {
    Ok = 0,
    /// A null pointer, a wrong size, or an option out of range.
    InvalidArgument = 1,
    /// Descriptors of two kinds were to be compared.
    KindMismatch = 2,
    /// The device could not be opened, ran out of memory or failed.
    DeviceError = 3,
    /// A file that an option names cannot be read.
    FileError = 4,
    /// The input is valid, but supports no result.
    NoResult = 5,
    /// A fault of the library's own. Free the handles that the call was given.
    InternalError = 6,
    /// This process was forked after its parent had used the library.
    Forked = 7,
}

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure(SamesightStatus, String);

impl Failure {
    pub fn invalid(cause: impl ToString) -> Self {
        Self(SamesightStatus::InvalidArgument, cause.to_string())
    }

    pub fn no_result(reason: impl ToString) -> Self {
        Self(SamesightStatus::NoResult, reason.to_string())
    }

    pub fn of(self, part: impl std::fmt::Display) -> Self {
        Self(self.0, format!("{part}: {}", self.1))
    }
}

impl From<samesight::Error> for Failure {
    fn from(error: samesight::Error) -> Self {
        match error {
            samesight::Error::KindMismatch { .. } => Self(SamesightStatus::KindMismatch, error.to_string()),
            samesight::Error::Device(cause) => cause.into(),
            _ => Self::invalid(error),
        }
    }
}

impl From<DeviceError> for Failure {
    fn from(error: DeviceError) -> Self {
        match error {
            DeviceError::UnknownName(_) => Self::invalid(error),
            _ => Self(SamesightStatus::DeviceError, error.to_string()),
        }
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

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unknown(flag) => Self::invalid(format!("there is no option {flag}")),
            Refusal::Invalid(cause) => Self::invalid(cause),
            Refusal::File(cause) => Self(SamesightStatus::FileError, cause.to_string()),
        }
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

pub fn c_text(text: impl ToString) -> CString {
    CString::new(text.to_string().replace('\0', " ")).unwrap_or_default()
}

/// A forked child has none of its parent's threads, ours or a driver's, so it would wait for them forever.
fn check_process() -> Result<()> {
    static OWNER: OnceLock<u32> = OnceLock::new();
    if *OWNER.get_or_init(std::process::id) != std::process::id() {
        let cause = "samesight cannot run in a process that was forked after its parent had used it";
        return Err(Failure(SamesightStatus::Forked, cause.into()));
    }
    Ok(())
}

/// Runs the body of a function that has warnings, one to a line. No panic gets past it.
pub fn guarded_with_warnings(body: impl FnOnce() -> Result<Vec<String>>) -> SamesightStatus {
    let (status, message) = match catch_unwind(AssertUnwindSafe(|| check_process().and_then(|()| body()))) {
        Ok(Ok(warnings)) => (SamesightStatus::Ok, warnings.join("\n")),
        Ok(Err(Failure(status, cause))) => (status, cause),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            (SamesightStatus::InternalError, format!("internal error: {}", cause.unwrap_or("a panic")))
        }
    };
    // The destructor of a C++ static may call us after the thread's own storage has gone.
    let _ = MESSAGE.try_with(|last| last.replace(c_text(message)));
    status
}

pub fn guarded(body: impl FnOnce() -> Result<()>) -> SamesightStatus {
    guarded_with_warnings(|| body().map(|()| Vec::new()))
}

/// Dropping a handle calls drivers, and leaves the last message as it is.
pub fn free<T>(handle: T) {
    match check_process() {
        Ok(()) => drop(catch_unwind(AssertUnwindSafe(|| drop(handle)))),
        Err(_) => std::mem::forget(handle),
    }
}

/// The cause of the last status that this thread was given, until it is given another. After success it is
/// empty, or has warnings, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_last_message() -> *const c_char {
    MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn samesight_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[test]
fn a_panic_becomes_a_code_with_its_message() {
    let message = || MESSAGE.with_borrow(|last| last.to_string_lossy().into_owned());
    assert_eq!(guarded(|| panic!("plain")), SamesightStatus::InternalError);
    assert_eq!(message(), "internal error: plain");
    let index = std::hint::black_box(7);
    assert_eq!(guarded(|| panic!("at {index}")), SamesightStatus::InternalError);
    assert_eq!(message(), "internal error: at 7");
    assert_eq!((guarded(|| Ok(())), message()), (SamesightStatus::Ok, String::new()));
}
