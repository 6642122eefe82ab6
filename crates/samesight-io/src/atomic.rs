//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Error, Result};

/// Lets `fill` write a temporary file beside `path`, then renames it. On failure `path` is left as it was.
pub fn write(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<()> {
    stage(path.as_ref(), fill)?.commit()
}

/// A temporary file that is ready to take its target's place. Dropping it removes it.
pub(crate) struct Staged {
    /// As the caller named it.
    path: PathBuf,
    target: PathBuf,
    temporary: TempPath,
}

/// The first half of [`write()`], for files that must change together.
pub(crate) fn stage(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<Staged> {
    fill_temporary(path, fill).map_err(Error::writing(path))
}

impl Staged {
    pub fn commit(self) -> Result<()> {
        let renamed = self.temporary.persist(self.target);
        renamed.map_err(|cause| Error::Write { path: self.path, cause: cause.into() })
    }
}

fn fill_temporary(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<Staged> {
    // A rename would put a plain file in the place of a link, a pipe or a device.
    let target = if path.exists() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    if target.exists() && !target.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    // `tempfile`'s own files are private to their owner.
    let (file, temporary) = tempfile::Builder::new()
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?
        .into_parts();
    let mut writer = BufWriter::new(file);
    fill(&mut writer)?;
    drop(writer.into_inner()?);
    Ok(Staged { path: path.into(), target, temporary })
}
