//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use xxhash_rust::xxh3::xxh3_64;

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
    /// Tells other writers that the temporary file is in use.
    _lock: Option<File>,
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

    /// Closes the file, for a process may have only so many open. In place of a lock, it takes its name from a `companion`
    /// that stays open, and from a `number` of its own.
    pub fn close(self, companion: &Self, number: usize) -> Result<Self> {
        let mut name = companion.temporary.file_name().unwrap_or_default().to_owned();
        name.push(format!(".{number}"));
        let rename = || {
            let renamed = TempPath::try_from_path(self.target.with_file_name(name))?;
            self.temporary.persist(&renamed)?;
            io::Result::Ok(renamed)
        };
        let temporary = rename().map_err(Error::writing(&self.path))?;
        Ok(Self { path: self.path, target: self.target, temporary, _lock: None })
    }
}

/// Commits the files in their order. If one fails, the earlier files are put back.
pub(crate) fn commit_together(mut files: Vec<Staged>) -> Result<()> {
    let Some(last) = files.pop() else { return Ok(()) };
    let mut changed = Vec::new();
    let commit = |file: Staged| {
        let aside = file.temporary.with_added_extension("old");
        let existed = file.target.is_file();
        if existed {
            fs::rename(&file.target, &aside).map_err(Error::writing(&file.path))?;
        }
        changed.push((file.target.clone(), aside, existed));
        file.commit()
    };
    let outcome = files.into_iter().try_for_each(commit).and_then(|()| last.commit());
    for (target, aside, existed) in changed {
        // The outcome stands, and an earlier file that cannot be put back is at least not removed.
        let _ = match outcome {
            Ok(()) => fs::remove_file(aside),
            Err(_) if existed => fs::rename(aside, target),
            Err(_) => fs::remove_file(target),
        };
    }
    outcome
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
    let folder = target.parent().unwrap_or(&target);
    // Its name follows from the target's, so that the next write clears what a killed one has left.
    let name =
        format!(".samesight-{:016x}.tmp", xxh3_64(target.file_name().unwrap_or_default().as_encoded_bytes()));
    let is_abandoned = File::open(folder.join(&name)).is_ok_and(|file| file.try_lock().is_ok());
    if is_abandoned {
        let _ = fs::remove_file(folder.join(&name));
    }
    // `tempfile`'s own files are private to their owner.
    let create = |random_letters| {
        tempfile::Builder::new()
            .prefix(&name)
            .rand_bytes(random_letters)
            .make_in(folder, |path| File::create_new(path))
    };
    // Another writer may be using that name.
    let (file, temporary) = create(0).or_else(|_| create(6))?.into_parts();
    // Where there are no locks, nothing counts as abandoned either.
    let _ = file.try_lock();
    let staged = Staged { path: path.into(), target, temporary, _lock: Some(file.try_clone()?) };
    Ok((file, staged))
}
