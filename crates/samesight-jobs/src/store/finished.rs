//! Another run's output folder, which is only read.

use std::path::{Component, Path, PathBuf};

use samesight_io::photo::content_hash;
use serde::de::DeserializeOwned;

use super::folder::manifest_path;
use super::manifest::Manifest;
use crate::error::Result;

/// Its methods are those of [`OutputFolder`](super::OutputFolder), but it takes no lock and changes nothing.
pub(crate) struct FinishedFolder {
    folder: PathBuf,
    manifest: Manifest,
}

impl FinishedFolder {
    pub fn read(folder: &Path, job: &str) -> Result<Self> {
        Ok(Self { folder: folder.into(), manifest: Manifest::read(manifest_path(folder, job))? })
    }

    pub fn note<T: DeserializeOwned>(&self, item: &str) -> Option<T> {
        T::deserialize(&self.manifest.entries.items.get(item)?.note).ok()
    }

    pub fn note_under<T: DeserializeOwned>(&self, item: &str, key: u64) -> Option<T> {
        self.note(item).filter(|_| self.manifest.entries.items[item].key == Some(key))
    }

    pub fn files_of(&self, item: &str) -> Vec<String> {
        self.manifest.entries.items.get(item).map(|entry| entry.files.clone()).unwrap_or_default()
    }

    /// Whether a file is under the folder, and still as that run wrote it.
    pub fn is_intact(&self, name: &str) -> bool {
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let Some(hashes) = self.manifest.entries.files.get(name).filter(|_| is_inside) else { return false };
        content_hash(self.folder.join(name)).is_ok_and(|hash| hashes.contains(&hash))
    }
}
