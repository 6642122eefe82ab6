//! Which outputs may be written. Jobs ask before they work.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// Refuses to write over any of `inputs`, by whichever path or link it is named.
pub fn refuse_inputs(
    outputs: impl IntoIterator<Item: AsRef<Path>>,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    let existing: HashSet<_> = outputs.into_iter().flat_map(std::fs::canonicalize).collect();
    if existing.is_empty() {
        return Ok(());
    }
    match inputs
        .into_iter()
        .find(|input| input.as_ref().canonicalize().is_ok_and(|real| existing.contains(&real)))
    {
        Some(input) => {
            Err(Error::unsuitable(input.as_ref(), "it is an input, so it cannot be an output too"))
        }
        None => Ok(()),
    }
}

/// Where a database that is written as a whole goes, with links followed. It replaces a file only by `force`.
pub fn check_new_database(output: &Path, force: bool) -> Result<PathBuf> {
    let target = output.canonicalize().or_else(|_| std::path::absolute(output));
    let target = target.map_err(|cause| Error::unsuitable(output, cause))?;
    if target.exists() && !(force && target.is_file()) {
        return Err(Error::unsuitable(output, "it exists; --force replaces a file"));
    }
    samesight_io::atomic::check_writable(output)?;
    // A killed job's journal would be played back into the new file.
    for ending in ["-journal", "-wal"] {
        let mut journal = target.clone();
        journal.as_mut_os_string().push(ending);
        if journal.exists() {
            let cause = "another program is using this database, or was killed; remove the file if none is";
            return Err(Error::unsuitable(&journal, cause));
        }
    }
    Ok(target)
}

/// Whether a job may replace what another program wrote into a database.
#[derive(Clone, Copy, Debug)]
pub struct Overwrite<'a> {
    /// The database.
    pub path: &'a Path,
    /// Whether the user has allowed it.
    pub force: bool,
}

impl Overwrite<'_> {
    /// Refuses to replace `what`, unless forced.
    pub fn check(self, what: impl ToString) -> Result<()> {
        if self.force {
            Ok(())
        } else {
            Err(Error::ForeignData { path: self.path.into(), what: what.to_string() })
        }
    }
}
