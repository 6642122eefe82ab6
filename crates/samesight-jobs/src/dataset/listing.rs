//! The files of a folder, and their order.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use samesight_io::photo::is_photo_name;
use samesight_io::video::is_video;
use walkdir::{DirEntry, WalkDir};

use super::order::{counters, sort_key};
use crate::error::{Error, Result};
use crate::runtime::Warning;

/// What operating systems and network drives leave among a user's files, besides hidden ones.
const SYSTEM_FOLDERS: [&str; 5] =
    ["$RECYCLE.BIN", "System Volume Information", "lost+found", "@eaDir", "#recycle"];

pub(super) struct File {
    /// As COLMAP has it: relative, with forward slashes.
    pub name: String,
    pub path: PathBuf,
}

/// The files that are neither hidden nor under `skipped`, in name order. Subfolders that cannot be read go to `warnings`.
pub(super) fn list_files(
    folder: &Path,
    max_depth: usize,
    skipped: &[PathBuf],
    warnings: &mut Vec<Warning>,
) -> Result<Vec<File>> {
    if !folder.metadata().map_err(|cause| Error::unread(folder, cause))?.is_dir() {
        return Err(Error::unsuitable(folder, "this is not a folder"));
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = name.starts_with('.') || SYSTEM_FOLDERS.contains(&&*name);
        entry.depth() == 0 || !(is_hidden || skipped.iter().any(|path| path == entry.path()))
    };
    let name_of = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(folder).max_depth(max_depth).follow_links(true).into_iter().filter_entry(is_wanted)
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            Err(error) if error.depth() == 0 => return Err(Error::unsuitable(folder, error)),
            // The files behind a link to a folder above are listed already.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => match error.path().unwrap_or(folder) {
                // A link to nothing is reported like any file that cannot be read.
                link if link.is_symlink() && !link.exists() => link.into(),
                path => {
                    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    warnings.push(Warning::from_error(&name_of(path), Error::unsuitable(path, cause)));
                    continue;
                }
            },
        };
        files.push(File { name: name_of(&path), path });
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

/// The files directly in a folder, which can be looked up in any letter case.
pub(super) struct Folder {
    pub path: PathBuf,
    /// By the lower case of their names.
    files: BTreeMap<String, File>,
}

impl Folder {
    /// A file counts as a folder with nothing in it, since some layouts are a single file.
    pub fn open(path: &Path) -> Result<Self> {
        let files = if path.is_file() { Vec::new() } else { list_files(path, 1, &[], &mut Vec::new())? };
        let files = files.into_iter().map(|file| (file.name.to_lowercase(), file)).collect();
        Ok(Self { path: path.into(), files })
    }

    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.files.get(&name.to_lowercase()).map(|file| file.path.clone())
    }

    pub fn videos(&self) -> impl Iterator<Item = &File> {
        self.files.values().filter(|file| is_video(&file.path))
    }

    /// The images that are not depth, in the order of their numbers, so that 10 follows 9.
    pub fn images(&self) -> Vec<&File> {
        let images =
            self.files.iter().filter(|(name, _)| is_photo_name(name) && !name.ends_with(".depth.png"));
        let mut images: Vec<_> = images.collect();
        images.sort_by_cached_key(|(name, _)| sort_key(stem(name)));
        let stems: Vec<_> = images.iter().map(|(name, _)| stem(name)).collect();
        let files = images.into_iter().map(|(_, file)| file);
        let Some(counters) = counters(&stems) else { return files.collect() };
        let mut counted: Vec<_> = counters.into_iter().zip(files).collect();
        counted.sort_by_key(|&(counter, _)| counter);
        counted.into_iter().map(|(_, file)| file).collect()
    }
}

/// The name by which it is reached, or its own if the path ends in none.
pub(super) fn folder_name(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_default();
    folder.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into()
}

/// Where a folder is named, and then where it really is. The rest of a dataset may lie around either end of a link.
pub(super) fn places(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    [folder.to_owned()].into_iter().chain(folder.canonicalize().ok())
}

/// The folder that holds this name. For a link, `..` is the one above its target.
pub(super) fn folder_above(folder: &Path) -> PathBuf {
    match folder.parent().filter(|_| folder.file_name().is_some()) {
        Some(above) if above.as_os_str().is_empty() => ".".into(),
        Some(above) => above.into(),
        None => folder.join(".."),
    }
}

/// The first of `names` that is a file, from any of the [`places`] of `folder`, and that place. A name may start with `../`.
pub(super) fn find_near(folder: &Path, names: &[&str]) -> Option<(PathBuf, PathBuf)> {
    fn follow(folder: &Path, name: &str) -> PathBuf {
        name.strip_prefix("../").map_or_else(|| folder.join(name), |rest| follow(&folder_above(folder), rest))
    }
    places(folder).find_map(|place| {
        let file = names.iter().map(|name| follow(&place, name)).find(|file| file.is_file())?;
        Some((file, place))
    })
}

/// A name without its extension.
pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(name, |(stem, _)| stem)
}
