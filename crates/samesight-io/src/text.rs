use std::io::Read;
use std::path::Path;

use crate::{Error, Result};

/// A text file of at most `limit` bytes, with every line ending in `\n`.
pub(crate) fn read(path: &Path, limit: u64) -> Result<String> {
    let failed = |cause| Error::Read { path: path.into(), cause };
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(failed)?;
    if bytes.len() as u64 > limit {
        return Err(failed(std::io::Error::other(format!("it is larger than {} MiB", limit >> 20))));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}
