//! Errors as codes with a message.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use samesight_ffi::{FailureKind, Result, process};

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

impl From<FailureKind> for SamesightStatus {
    fn from(kind: FailureKind) -> Self {
        match kind {
            FailureKind::InvalidArgument => Self::InvalidArgument,
            FailureKind::KindMismatch => Self::KindMismatch,
            FailureKind::Device => Self::DeviceError,
            FailureKind::File => Self::FileError,
            FailureKind::NoResult => Self::NoResult,
            FailureKind::Forked => Self::Forked,
        }
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

pub fn c_text(text: impl ToString) -> CString {
    CString::new(text.to_string().replace('\0', " ")).unwrap_or_default()
}

/// Runs the body of a function that has warnings, one to a line. No panic gets past it.
pub fn guarded_with_warnings(body: impl FnOnce() -> Result<Vec<String>>) -> SamesightStatus {
    let (status, message) = match catch_unwind(AssertUnwindSafe(|| process::claim().and_then(|()| body()))) {
        Ok(Ok(warnings)) => (SamesightStatus::Ok, warnings.join("\n")),
        Ok(Err(failure)) => (failure.kind.into(), failure.message),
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
    if process::is_forked() {
        std::mem::forget(handle);
    } else {
        drop(catch_unwind(AssertUnwindSafe(|| drop(handle))));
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
