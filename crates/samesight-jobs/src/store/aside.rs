//! Named files that are written aside, and then take their places together.

use std::fs;
use std::path::{Path, PathBuf};

use super::scratch::{prepare_to_replace, resolved};
use crate::error::{Error, Result};

/// Lets `write` make each of `targets` at the path that it is given for it, and then renames them all. A failure leaves
/// the earlier files as they were.
///
/// The paths are hidden beside the targets, and the same in every run. So a rerun clears what a killed one has left.
pub fn replace_together<T>(
    targets: &[impl AsRef<Path>],
    write: impl FnOnce(&dyn Fn(&Path) -> PathBuf) -> Result<T>,
) -> Result<T> {
    let targets: Vec<_> = targets.iter().map(AsRef::as_ref).collect();
    let clear = || {
        for target in &targets {
            // Most often there is none.
            let _ = fs::remove_dir_all(aside(target).with_file_name(""));
        }
    };
    let each = |step: fn(&Path, &Path) -> std::io::Result<()>| {
        let step = |target: &&Path| {
            step(&aside(target), &resolved(target)).map_err(|cause| Error::unwritten(target, cause))
        };
        targets.iter().try_for_each(step)
    };
    clear();
    let outcome = each(|aside, _| fs::create_dir_all(aside.with_file_name(""))).and_then(|()| {
        let written = write(&aside)?;
        each(prepare_to_replace)?;
        each(|aside, target| fs::rename(aside, target))?;
        Ok(written)
    });
    clear();
    outcome
}

/// It has the target's name, whose extension may tell the format, in a folder of its own for side files.
fn aside(target: &Path) -> PathBuf {
    let real = resolved(target);
    let name = target.file_name().unwrap_or_default();
    real.with_file_name(format!(".samesight-{:016x}", xxhash_rust::xxh3::xxh3_64(name.as_encoded_bytes())))
        .join(name)
}
