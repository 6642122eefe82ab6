//! Why a file could not be read or written.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use crate::unsupported::Unsupported;

/// The result of reading or writing a file.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A result whose failure does not name the file yet.
pub(crate) type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be opened or read.
    #[error("cannot read {path}: {cause}")]
    Read {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The file could not be written, or the data does not fit its format.
    #[error("cannot write {path}: {cause}")]
    Write {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The content is in none of the supported image formats.
    #[error("{path} is not a JPEG, PNG, TIFF, WebP, BMP or PNM image")]
    NotAnImage {
        /// The file.
        path: PathBuf,
    },
    /// The file holds pictures that are not read as a photo.
    #[error("{path} is {kind}, which is {}", kind.remedy(path))]
    Unsupported {
        /// The file.
        path: PathBuf,
        /// What it holds.
        kind: Unsupported,
    },
    /// The image is cut short or damaged, or uses a part of its format that the decoder lacks.
    #[error("cannot decode {path}: {cause}")]
    Undecodable {
        /// The file.
        path: PathBuf,
        /// What the decoder found.
        cause: String,
    },
    /// The image's header claims more pixels than allowed.
    #[error("{path} claims {width}x{height} pixels, but the limit is {} megapixels", *limit as f64 / 1e6)]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The claimed width.
        width: u64,
        /// The claimed height.
        height: u64,
        /// The most pixels allowed.
        limit: u64,
    },
    /// A line of a text file cannot be understood.
    #[error("{path}, line {line}: {cause}")]
    Line {
        /// The file.
        path: PathBuf,
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// Another process holds the database.
    #[error("the database {path} is locked: another program is using it")]
    Locked {
        /// The file.
        path: PathBuf,
    },
    /// A later release wrote the database.
    #[error("the database {path} has format {found}, but this release reads up to {known}: update samesight")]
    NewerFormat {
        /// The file.
        path: PathBuf,
        /// The file's format version.
        found: u32,
        /// This release's format version.
        known: u32,
    },
    /// The database cannot be opened, read or written, or the data given does not fit it.
    #[error("cannot use the database {path}: {cause}")]
    Database {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
    /// Features or matches in a database are no longer as they were written.
    #[error(
        "the database {path} is damaged: {what} are not as samesight wrote them. `samesight match` or `reconstruct` \
         with --force makes them anew. If you have edited them on purpose, run this SQL on it: \
         UPDATE {table} SET fingerprint = NULL"
    )]
    Damaged {
        /// The file.
        path: PathBuf,
        /// The features of a photo, or the matches of two.
        what: String,
        /// The table that has their fingerprint.
        table: &'static str,
    },
    /// A camera's model or parameters are not valid; the text says which.
    #[error("{0}")]
    InvalidCamera(String),
}

impl Error {
    /// The same, but it calls its file `name`. That keeps folders out of a message that others will read.
    pub fn with_name(mut self, name: &str) -> Self {
        match &mut self {
            Self::Read { path, .. }
            | Self::Write { path, .. }
            | Self::NotAnImage { path }
            | Self::Unsupported { path, .. }
            | Self::Undecodable { path, .. }
            | Self::TooLarge { path, .. }
            | Self::Line { path, .. }
            | Self::Locked { path }
            | Self::Damaged { path, .. }
            | Self::NewerFormat { path, .. }
            | Self::Database { path, .. } => *path = name.into(),
            Self::InvalidCamera(_) => {}
        }
        self
    }

    /// For `map_err`.
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Read { path: path.into(), cause }
    }

    /// For `map_err`.
    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Write { path: path.into(), cause }
    }

    pub(crate) fn unreadable(path: &Path, cause: impl ToString) -> Self {
        Self::reading(path)(io::Error::other(cause.to_string()))
    }

    pub(crate) fn unwritable(path: &Path, cause: impl ToString) -> Self {
        Self::writing(path)(io::Error::other(cause.to_string()))
    }

    pub(crate) fn oversized(path: &Path, max_bytes: u64) -> Self {
        Self::unreadable(path, format_args!("it is larger than {} MiB", max_bytes >> 20))
    }

    pub(crate) fn undecodable(path: &Path, cause: impl ToString) -> Self {
        Self::Undecodable { path: path.into(), cause: cause.to_string().trim_end().into() }
    }
}

/// Runs a decoder, and names the file in its error.
///
/// Some of the decoders that we use panic on a damaged file, which must not end a job over thousands.
pub(crate) fn decoding<T>(path: &Path, decode: impl FnOnce() -> Outcome<T>) -> Result<T> {
    let outcome = catch_unwind(AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err("it is damaged, and the decoder failed on it".into()));
    outcome.map_err(|cause| {
        cause.downcast().map_or_else(|cause| Error::undecodable(path, cause), |named| *named)
    })
}
