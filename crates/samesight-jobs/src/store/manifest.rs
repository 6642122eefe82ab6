//! The file in which an output folder remembers which files are ours, and which items are finished.
//!
//! It is one JSON object. While a job runs, and after it was killed, further objects follow with the changes since. So
//! the cost of a commit does not grow with the number of items.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use samesight_io::atomic;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Result};

const VERSION: u64 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ItemEntry {
    /// There is none while its files are being replaced.
    pub key: Option<u64>,
    pub files: Vec<String>,
    pub note: Value,
}

/// All that is known, or a change to it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entries {
    pub version: u64,
    /// The hash of each file that we wrote, by its path under the folder. While a file is being replaced, it has two. In
    /// a change, none removes the file.
    pub files: BTreeMap<String, Vec<u64>>,
    pub items: BTreeMap<String, ItemEntry>,
}

impl Entries {
    fn apply(&mut self, change: Self) {
        self.files.extend(change.files);
        self.items.extend(change.items);
        self.files.retain(|_, hashes| !hashes.is_empty());
        self.items.retain(|_, item| item.key.is_some() || !item.files.is_empty());
    }
}

pub(super) struct Manifest {
    path: PathBuf,
    pub entries: Entries,
    /// Whether this run has written the file. Only then is its end known to be whole.
    is_written: bool,
}

impl Manifest {
    /// It believes nothing from the first damage on.
    pub fn read(path: PathBuf) -> Result<Self> {
        let bytes = match std::fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|cause| Error::unread(&path, cause))?,
        };
        let mut entries = Entries { version: VERSION, ..Entries::default() };
        for object in serde_json::Deserializer::from_slice(&bytes).into_iter::<Value>().map_while(Result::ok)
        {
            if let Some(found) = object["version"].as_u64().filter(|&found| found > VERSION) {
                let cause = format_args!(
                    "it has format {found}, but this release reads up to {VERSION}: update samesight"
                );
                return Err(Error::unsuitable(&path, cause));
            }
            let Ok(change) = serde_json::from_value(object) else { break };
            entries.apply(change);
        }
        Ok(Self { path, entries, is_written: false })
    }

    pub fn record(&mut self, mut change: Entries) -> Result<()> {
        if !self.is_written {
            self.write_whole()?;
            self.is_written = true;
        }
        change.version = VERSION;
        let append = || {
            let line = serde_json::to_string(&change)? + "\n";
            std::fs::File::options().append(true).open(&self.path)?.write_all(line.as_bytes())
        };
        append().map_err(|cause| Error::unwritten(&self.path, cause))?;
        self.entries.apply(change);
        Ok(())
    }

    /// Waits until what was recorded is on the disk.
    pub fn sync(&self) -> Result<()> {
        let synced = std::fs::File::options().append(true).open(&self.path).and_then(|file| file.sync_data());
        synced.map_err(|cause| Error::unwritten(&self.path, cause))
    }

    fn write_whole(&self) -> Result<()> {
        Ok(atomic::write(&self.path, |file| Ok(serde_json::to_writer_pretty(file, &self.entries)?))?)
    }
}

impl Drop for Manifest {
    fn drop(&mut self) {
        if !self.is_written {
            return;
        }
        // If either fails, the file still says the same, as a list of changes.
        if self.entries.files.is_empty() && self.entries.items.is_empty() {
            // A job that has discarded all of its work leaves nothing behind.
            let _ = std::fs::remove_file(&self.path);
        } else {
            let _ = self.write_whole();
        }
    }
}
