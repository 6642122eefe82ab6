//! Files that are read in one piece, up to a limit in bytes.

use std::io::Read;
use std::path::Path;

use crate::{Error, Result};

pub(crate) fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = Error::reading(path);
    let file = std::fs::File::open(path).map_err(failed)?;
    let mut bytes = Vec::new();
    // A pipe's length shows only in reading it.
    if file.metadata().map_err(failed)?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 > limit
    {
        return Err(Error::oversized(path, limit));
    }
    Ok(bytes)
}

/// From UTF-8, or UTF-16 with a byte order mark. Every line then ends in `\n`.
pub(crate) fn text(path: &Path, limit: u64) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&bytes(path, limit)?).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// `what` is the kind of file, for the error.
pub(crate) fn json<T: serde::de::DeserializeOwned>(path: &Path, limit: u64, what: &str) -> Result<T> {
    serde_json::from_str(&text(path, limit)?)
        .map_err(|cause| Error::unreadable(path, format_args!("it is not {what} ({cause})")))
}
