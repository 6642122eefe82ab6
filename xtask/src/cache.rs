//! The compilers' outputs by their inputs, so that a change to one kernel does not compile them all.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;

/// What `make` gave when it last ran with this `key`. The compilers are pinned, and part of every key.
pub fn cached(key: impl Hash, make: impl FnOnce() -> Result<String>) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (key, crate::toolchain::WHEELS).hash(&mut hasher);
    let folder = Path::new("target/kernel-cache");
    let path = folder.join(format!("{:016x}", hasher.finish()));
    if let Ok(text) = fs::read_to_string(&path) {
        return Ok(text);
    }
    let text = make()?;
    fs::create_dir_all(folder)?;
    let file = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&file, &text)?;
    file.persist(path)?;
    Ok(text)
}
