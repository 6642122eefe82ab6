//! A hidden folder in the output folder, where new files are written aside and then exchanged for the earlier ones.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use samesight_io::atomic::{self, inherit_permissions};

use crate::error::{Error, Result};

const SCRATCH: &str = ".samesight-scratch";
const NEW: &str = "new";
const EARLIER: &str = "earlier";
/// While files are being exchanged, the names of those that are set aside in `earlier`, by their numbers there.
const JOURNAL: &str = "exchanging.json";

/// Names are paths under the output folder. Dropping it removes the scratch folder, and the output folder too if that
/// was made for nothing.
pub(crate) struct Scratch {
    output: PathBuf,
    has_made_output: bool,
    /// Keeps a second job out. The system releases it when a job is killed.
    _lock: File,
}

impl Scratch {
    /// Makes `output` if need be, and undoes and clears what a killed job has left.
    pub fn new(output: &Path) -> Result<Self> {
        let failed = |cause| Error::unwritten(output, cause);
        if output.is_file() {
            return Err(failed(io::Error::other("it is a file, but the output is a folder")));
        }
        let has_made_output = !output.exists();
        let folder = output.join(SCRATCH);
        fs::create_dir_all(&folder).map_err(failed)?;
        let lock = File::create(folder.join("lock")).map_err(failed)?;
        // Some network file systems have no locks, and must still work.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::unsuitable(output, "another job is writing to this folder"));
        }
        let scratch = Self { output: output.into(), has_made_output, _lock: lock };
        scratch.roll_back().map_err(failed)?;
        for part in [NEW, EARLIER].map(|part| folder.join(part)) {
            if part.exists() {
                fs::remove_dir_all(&part).map_err(failed)?;
            }
            fs::create_dir(&part).map_err(failed)?;
        }
        Ok(scratch)
    }

    /// Where a new file or folder is written.
    pub fn staged(&self, name: &str) -> PathBuf {
        self.output.join(SCRATCH).join(NEW).join(name)
    }

    /// Refuses a folder that exists but cannot take new files, as when it is read-only.
    pub fn check_folder(&self, name: &str) -> Result<()> {
        let folder = self.output.join(name);
        // Without the slash at its end, or a file of that name would not be seen.
        if folder.components().as_path().symlink_metadata().is_err() {
            return Ok(());
        }
        let staged = self.staged(".samesight-probe");
        let placed = folder.join(".samesight-probe");
        let probe = File::create(&staged).and_then(|_| move_file(&staged, &placed));
        probe.and_then(|()| fs::remove_file(&placed)).map_err(|cause| Error::unwritten(&folder, cause))
    }

    /// Takes the `earlier` files away and puts the `new` ones in place, or else undoes what it has done.
    ///
    /// All earlier files go first, so that not even a kill can leave a model that mixes two runs. The next run then puts
    /// them back. A link to a file that is replaced stays a link.
    pub fn exchange(&self, earlier: &BTreeSet<String>, new: &[String]) -> Result<()> {
        let is_new: BTreeSet<_> = new.iter().collect();
        let target = |name: &String| {
            let path = self.output.join(name);
            if is_new.contains(name) { resolved(&path) } else { path }
        };
        let mut moves = Vec::new();
        for (number, name) in earlier.iter().enumerate() {
            moves.push(Move { name, from: target(name), to: self.set_aside(number) });
        }
        for name in new {
            let to = target(name);
            let from = self.staged(name);
            if !earlier.is_empty() {
                prepare_to_replace(&from, &to).map_err(|cause| Error::unwritten(&to, cause))?;
            }
            moves.push(Move { name, from, to });
        }
        let journal = self.output.join(SCRATCH).join(JOURNAL);
        if !earlier.is_empty() {
            atomic::write(&journal, |file| Ok(serde_json::to_writer(file, earlier)?))?;
        }
        let outcome = self.make_moves(&moves);
        if !earlier.is_empty() {
            fs::remove_file(&journal).map_err(|cause| Error::unwritten(&journal, cause))?;
            for number in 0..earlier.len() {
                // Or a later roll-back would take it for one of its own. After a failure it is gone already.
                let _ = fs::remove_file(self.set_aside(number));
            }
        }
        outcome
    }

    fn set_aside(&self, number: usize) -> PathBuf {
        self.output.join(SCRATCH).join(EARLIER).join(number.to_string())
    }

    /// Puts back the files that a killed exchange has set aside.
    fn roll_back(&self) -> io::Result<()> {
        let journal = self.output.join(SCRATCH).join(JOURNAL);
        let Ok(bytes) = fs::read(&journal) else { return Ok(()) };
        let names: Vec<String> = serde_json::from_slice(&bytes).unwrap_or_default();
        for (number, name) in names.iter().enumerate() {
            if self.set_aside(number).symlink_metadata().is_ok() {
                move_file(&self.set_aside(number), &resolved(&self.output.join(name)))?;
            }
        }
        fs::remove_file(journal)
    }

    fn make_moves(&self, moves: &[Move]) -> Result<()> {
        for (index, step) in moves.iter().enumerate() {
            if let Err(cause) = move_file(&step.from, &step.to) {
                for done in moves[..index].iter().rev() {
                    // The error that matters is the first.
                    let _ = move_file(&done.to, &done.from);
                }
                return Err(Error::unwritten(&self.output.join(step.name), cause));
            }
        }
        Ok(())
    }
}

/// A power cut must not find the earlier files gone and the new ones unwritten.
pub(super) fn prepare_to_replace(staged: &Path, target: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(staged)?;
    if let Ok(replaced) = target.metadata() {
        inherit_permissions(&file, &replaced)?;
    }
    file.sync_all()
}

/// The file that a link leads to, even while that is missing.
pub(super) fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.read_link().map_or(path.into(), |to| path.with_file_name(to)))
}

struct Move<'a> {
    name: &'a str,
    from: PathBuf,
    to: PathBuf,
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    match fs::rename(from, to) {
        // A subfolder of maps may be a link to a larger disk.
        Err(cause) if cause.kind() == io::ErrorKind::CrossesDevices => {
            // By another name first, so that neither a kill nor a full disk leaves half of a file.
            let part = to.with_added_extension("part");
            let copied = fs::copy(from, &part).and_then(|_| fs::rename(&part, to));
            fs::remove_file(if copied.is_ok() { from } else { &part }).and(copied)
        }
        renamed => renamed,
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The next run clears what is left, and a folder that holds anything is not removed.
        let _ = fs::remove_dir_all(self.output.join(SCRATCH));
        if self.has_made_output {
            let _ = fs::remove_dir(&self.output);
        }
    }
}
