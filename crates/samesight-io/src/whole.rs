//! Files that are read in one piece, up to a limit in bytes.

use std::io::Read;
use std::path::Path;

use crate::{Error, Result};

pub(crate) fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |cause| Error::Read { path: path.into(), cause };
    let file = std::fs::File::open(path).map_err(failed)?;
    let mut bytes = Vec::new();
    // A pipe's length shows only in reading it.
    if file.metadata().map_err(failed)?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 > limit
    {
        return Err(failed(std::io::Error::other(format!("it is larger than {} MiB", limit >> 20))));
    }
    Ok(bytes)
}

/// With every line ending in `\n`.
pub(crate) fn text(path: &Path, limit: u64) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&bytes(path, limit)?).0.replace("\r\n", "\n").replace('\r', "\n"))
}
