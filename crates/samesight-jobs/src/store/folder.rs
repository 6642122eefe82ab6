//! An output folder: which files in it are ours, which items are finished, and replacing files as a whole.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rayon::prelude::*;
use samesight_io::photo::content_hash;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::manifest::{Entries, ItemEntry, Manifest};
use super::scratch::Scratch;
use super::seal::is_sealed_page;
use crate::error::{Error, Result};
use crate::runtime::lock;

/// Makes `folder` and those above it, if need be.
pub fn make_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::unwritten(folder, cause))
}

pub(super) fn manifest_path(folder: &Path, job: &str) -> PathBuf {
    folder.join(format!(".samesight-{job}.json"))
}

/// A finished piece of work, such as the depth of one view.
pub struct Item {
    name: String,
    entry: ItemEntry,
}

impl Item {
    /// `key` is a hash of its inputs, options and revision. `files` are the names that it takes under the folder, and
    /// `note` is what a later run must know of it beside them.
    pub fn new(name: &str, key: u64, files: Vec<String>, note: &impl Serialize) -> Self {
        let note = serde_json::to_value(note).unwrap_or_default();
        Self { name: name.into(), entry: ItemEntry { key: Some(key), files, note } }
    }

    /// One that no longer holds. Committing it removes its files.
    pub fn stale(name: &str) -> Self {
        Self { name: name.into(), entry: ItemEntry::default() }
    }
}

/// A folder that one job has taken for its output. Names are paths under it.
///
/// New files are written aside, and come into place with [`commit`](Self::commit). Dropping it removes those that have not.
pub struct OutputFolder {
    folder: PathBuf,
    force: bool,
    /// Before `scratch`, so that it is closed while the folder is still locked.
    manifest: Mutex<Manifest>,
    scratch: Scratch,
}

impl OutputFolder {
    /// Makes the folder if need be, and keeps other jobs out. Each kind of `job` has a manifest of its own, so that none
    /// takes another's files for stale ones. With `force`, files that are not ours may be replaced.
    pub fn claim(folder: &Path, job: &str, force: bool) -> Result<Self> {
        let scratch = Scratch::new(folder)?;
        let manifest = Manifest::read(manifest_path(folder, job))?;
        Ok(Self { folder: folder.into(), force, manifest: manifest.into(), scratch })
    }

    /// Whether a job of this kind has ever committed anything to `folder`.
    pub(crate) fn is_of(folder: &Path, job: &str) -> bool {
        manifest_path(folder, job).exists()
    }

    /// The names of the files that a job of this kind has in `folder`.
    pub(crate) fn files_of_job(folder: &Path, job: &str) -> Result<BTreeSet<String>> {
        if !Self::is_of(folder, job) {
            return Ok(BTreeSet::new());
        }
        let manifest = Manifest::read(manifest_path(folder, job))?;
        let names = manifest.entries.files.keys();
        Ok(names.filter(|name| folder.join(name).symlink_metadata().is_ok()).cloned().collect())
    }

    /// Forgets `items`, and removes their files. Those that have been changed are their user's: they stay, and it gives
    /// their paths.
    pub(crate) fn remove_unchanged(&self, items: &[String]) -> Result<Vec<PathBuf>> {
        let names: BTreeSet<_> = items.iter().flat_map(|item| self.files_of(item)).collect();
        let present = names.par_iter().filter(|name| self.exists(name)).cloned();
        let (ours, changed): (BTreeSet<_>, Vec<_>) = present.partition(|name| self.is_ours(name));
        self.scratch.exchange(&ours, &[])?;
        self.remove_empty_folders(names.iter());
        let mut change = Entries::default();
        change.files.extend(names.into_iter().map(|name| (name, Vec::new())));
        change.items.extend(items.iter().map(|item| (item.clone(), ItemEntry::default())));
        lock(&self.manifest).record(change)?;
        Ok(changed.iter().map(|name| self.path(name)).collect())
    }

    /// An item as it was last committed, for files of it that have been staged again.
    pub(crate) fn same_item(&self, item: &str) -> Item {
        Item { name: item.into(), entry: self.entry(item) }
    }

    /// Removes the files of a `job` that has not committed in this run, all or none, and then its manifest.
    pub(crate) fn remove_job(&self, job: &str) -> Result<()> {
        if !Self::is_of(&self.folder, job) {
            return Ok(());
        }
        let names = Self::files_of_job(&self.folder, job)?;
        self.scratch.exchange(&names, &[])?;
        self.remove_empty_folders(names.iter());
        let path = manifest_path(&self.folder, job);
        std::fs::remove_file(&path).map_err(|cause| Error::unwritten(&path, cause))
    }

    /// Where a file is once it has been committed.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Where a new file or folder is written. The folders above it are made.
    pub fn staged(&self, name: &str) -> Result<PathBuf> {
        let path = self.scratch.staged(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&path))
            .map_err(|cause| Error::unwritten(&self.path(name), cause))?;
        Ok(path)
    }

    /// Stages a file of unfinished work, and gives an item of the same name for it.
    pub fn stage_work(&self, name: &str, key: u64, bytes: &[u8], note: &impl Serialize) -> Result<Item> {
        std::fs::write(self.staged(name)?, bytes)
            .map_err(|cause| Error::unwritten(&self.path(name), cause))?;
        Ok(Item::new(name, key, vec![name.into()], note))
    }

    /// Stages a copy of the file at `from`, with the permissions of a new file.
    pub(crate) fn stage_copy(&self, name: &str, from: &Path) -> Result<()> {
        let mut source = File::open(from).map_err(|cause| Error::unread(from, cause))?;
        let copied =
            File::create(self.staged(name)?).and_then(|mut copy| std::io::copy(&mut source, &mut copy));
        copied.map(drop).map_err(|cause| Error::unwritten(&self.path(name), cause))
    }

    /// The bytes of a committed file.
    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.path(name);
        std::fs::read(&path).map_err(|cause| Error::unread(&path, cause))
    }

    /// The items that earlier runs have left, finished or not.
    pub fn items(&self) -> Vec<String> {
        lock(&self.manifest).entries.items.keys().cloned().collect()
    }

    /// The files that an item has from an earlier run, which go when it is committed again.
    pub fn files_of(&self, item: &str) -> Vec<String> {
        self.entry(item).files
    }

    /// The note of an item, whatever its key and the state of its files.
    pub fn note<T: DeserializeOwned>(&self, item: &str) -> Option<T> {
        serde_json::from_value(self.entry(item).note).ok()
    }

    /// The same, if the item was finished under `key`.
    pub fn note_under<T: DeserializeOwned>(&self, item: &str, key: u64) -> Option<T> {
        let entry = self.entry(item);
        serde_json::from_value(entry.note).ok().filter(|_| entry.key == Some(key))
    }

    /// Whether the files of all items are still as they were written.
    pub fn is_intact(&self) -> bool {
        let names: Vec<_> = lock(&self.manifest).entries.files.keys().cloned().collect();
        names.par_iter().all(|name| self.is_ours(name))
    }

    /// The note of an item that was finished under `key`, if its files are still as they were written.
    pub fn stored<T: DeserializeOwned>(&self, item: &str, key: u64) -> Option<T> {
        self.note_under(item, key).filter(|_| self.files_of(item).par_iter().all(|name| self.is_ours(name)))
    }

    /// Whether [`stored`](Self::stored) has the item.
    pub fn is_stored(&self, item: &str, key: u64) -> bool {
        self.stored::<IgnoredAny>(item, key).is_some()
    }

    /// Whether anything has this name, even a link to nothing.
    pub fn exists(&self, name: &str) -> bool {
        self.path(name).symlink_metadata().is_ok()
    }

    /// Whether an earlier run wrote a file of this name.
    pub fn was_ours(&self, name: &str) -> bool {
        !self.hashes(name).is_empty()
    }

    /// Whether the file is still as that run wrote it.
    pub fn is_ours(&self, name: &str) -> bool {
        let hashes = self.hashes(name);
        !hashes.is_empty() && content_hash(self.path(name)).is_ok_and(|hash| hashes.contains(&hash))
    }

    /// Refuses a subfolder that exists but cannot take new files.
    pub fn check_folder(&self, name: &str) -> Result<()> {
        self.scratch.check_folder(name)
    }

    /// Refuses a name that is taken by a folder, or without `force` by a file that is not ours to replace.
    pub fn check_file(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        if path.is_dir() {
            return Err(Error::unsuitable(&path, "it is a folder, where a file is to be written"));
        }
        let file = path.metadata().ok();
        let is_unfinished_work = name.starts_with(".samesight-");
        // `report` may have written it.
        let is_our_page = || name.ends_with(".html") && is_sealed_page(&path);
        let cause = if self.force || is_unfinished_work || is_our_page() || !self.exists(name) {
            return Ok(());
        } else if !self.was_ours(name) {
            "this job did not write it"
        } else if file.as_ref().is_some_and(|file| file.permissions().readonly()) {
            "it is read-only"
        // A power cut leaves a new file empty.
        } else if self.is_ours(name) || file.is_some_and(|file| file.len() == 0) {
            return Ok(());
        } else {
            "it has been changed since this job wrote it"
        };
        Err(Error::ForeignFile { path, cause })
    }

    /// Refuses now what a commit would refuse after the work: one of `items` that takes any of these `names`.
    pub fn check(&self, items: &[&str], names: impl Iterator<Item = String>) -> Result<()> {
        let names: BTreeSet<_> = names.chain(items.iter().flat_map(|item| self.files_of(item))).collect();
        let folders: BTreeSet<_> =
            names.iter().flat_map(|name| Path::new(name).ancestors().skip(1)).collect();
        folders.iter().try_for_each(|folder| self.check_folder(&folder.to_string_lossy()))?;
        names.iter().try_for_each(|name| self.check_file(name))
    }

    /// The same for `items` whose files are staged.
    pub(crate) fn check_items(&self, items: &[Item]) -> Result<()> {
        let names = items.iter().flat_map(|item| &item.entry.files);
        names.filter(|name| self.exists(name)).try_for_each(|name| self.check_staged(name, true).map(drop))
    }

    /// Puts the staged files of `items` in place, all or none, and records the items as finished.
    ///
    /// A file that an item lists, or had before, but that was not staged is removed. No other file is touched.
    pub fn commit(&self, items: Vec<Item>) -> Result<()> {
        if items.is_empty() {
            return Ok(());
        }
        let mut before = Entries::default();
        let mut after = Entries::default();
        let mut earlier = BTreeSet::new();
        let mut new = Vec::new();
        for Item { name: item, mut entry } in items {
            let listed: BTreeSet<_> = entry.files.drain(..).collect();
            let names: BTreeSet<_> = listed.iter().cloned().chain(self.files_of(&item)).collect();
            let checked: Vec<_> =
                names.par_iter().map(|name| self.check_staged(name, listed.contains(name))).collect();
            for (name, hash) in names.into_iter().zip(checked) {
                let hash = hash?;
                if self.exists(&name) {
                    earlier.insert(name.clone());
                }
                let hashes = after.files.entry(name.clone()).or_default();
                if let Some(hash) = hash {
                    hashes.push(hash);
                    before.files.insert(name.clone(), [&self.hashes(&name)[..], hashes].concat());
                    entry.files.push(name);
                }
            }
            new.extend_from_slice(&entry.files);
            let files = [self.entry(&item).files, entry.files.clone()].concat();
            before.items.insert(item.clone(), ItemEntry { files, ..ItemEntry::default() });
            after.items.insert(item, entry);
        }
        // After a kill at any step from here on, each file is still known as ours, and no item passes for finished.
        let mut manifest = lock(&self.manifest);
        manifest.record(before)?;
        // After a power cut too. Unfinished work is hidden, and is only ever done again.
        if new.iter().any(|name| !name.starts_with('.')) {
            manifest.sync()?;
        }
        self.scratch.exchange(&earlier, &new)?;
        manifest.record(after)
    }

    /// Refuses a name that is not ours to replace or remove, and gives the hash of its new file, if it has one.
    fn check_staged(&self, name: &str, is_listed: bool) -> Result<Option<u64>> {
        let staged = self.scratch.staged(name);
        let hash = (is_listed && staged.exists()).then(|| content_hash(staged)).transpose()?;
        // Nothing is lost by replacing a file with its equal.
        let is_equal = || hash.is_some() && content_hash(self.path(name)).ok() == hash;
        self.check_file(name).or_else(|error| if is_equal() { Ok(()) } else { Err(error) })?;
        Ok(hash)
    }

    fn entry(&self, item: &str) -> ItemEntry {
        lock(&self.manifest).entries.items.get(item).cloned().unwrap_or_default()
    }

    /// Removes a subfolder in which the job kept unfinished work, and the items that are named after the files in it.
    pub fn discard(&self, folder: &str) -> Result<()> {
        let path = self.path(folder);
        if !path.exists() {
            return Ok(());
        }
        let mut items = self.items();
        items.retain(|name| Path::new(name).starts_with(folder));
        let mut change = Entries::default();
        for name in items {
            change.files.insert(name.clone(), Vec::new());
            change.items.insert(name, ItemEntry::default());
        }
        lock(&self.manifest).record(change)?;
        std::fs::remove_dir_all(&path).map_err(|cause| Error::unwritten(&path, cause))
    }

    /// Removes the subfolders that held these files, as far as they are empty now.
    pub fn remove_empty_folders<'a>(&self, names: impl Iterator<Item = &'a String>) {
        let folders: BTreeSet<_> = names.flat_map(|name| Path::new(name).ancestors().skip(1)).collect();
        // The deepest go first.
        for folder in folders.into_iter().rev().filter(|folder| !folder.as_os_str().is_empty()) {
            // It fails for one that holds anything.
            let _ = std::fs::remove_dir(self.folder.join(folder));
        }
    }

    fn hashes(&self, name: &str) -> Vec<u64> {
        lock(&self.manifest).entries.files.get(name).cloned().unwrap_or_default()
    }
}
