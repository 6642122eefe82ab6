//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Error, Result};

/// Lets `fill` write a temporary file beside `path`, then renames it. On failure `path` is left as it was.
///
/// A file that is replaced keeps its permissions, and a power cut leaves either it or the new one.
pub fn write(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<()> {
    stage(path.as_ref(), fill)?.commit()
}

/// Fails as [`write()`] would for a folder that is missing or read-only, but changes nothing.
pub fn check_writable(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    create_temporary(path).map(drop).map_err(Error::writing(path))
}

/// Gives `file` the permissions of the one that it will replace, and its owner and group as far as this user may.
pub fn inherit_permissions(file: &File, earlier: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(earlier.gid()));
        let _ = fchown(file, Some(earlier.uid()), None);
    }
    file.set_permissions(earlier.permissions())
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
    let (file, staged) = create_temporary(path)?;
    let earlier = staged.target.metadata().ok();
    // Before the content, which may be private.
    if let Some(earlier) = &earlier {
        inherit_permissions(&file, earlier)?;
    }
    let mut writer = BufWriter::new(file);
    fill(&mut writer)?;
    let file = writer.into_inner()?;
    // Or the rename might reach the disk before the content does.
    if earlier.is_some() {
        file.sync_all()?;
    }
    Ok(staged)
}

fn create_temporary(path: &Path) -> io::Result<(File, Staged)> {
    // A rename would put a plain file in the place of a link, a pipe or a device.
    let target = if path.exists() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    if target.exists() && !target.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    // `tempfile`'s own files are private to their owner.
    let (file, temporary) = tempfile::Builder::new()
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?
        .into_parts();
    Ok((file, Staged { path: path.into(), target, temporary }))
}
