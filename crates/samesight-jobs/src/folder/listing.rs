use std::path::Path;

use samesight_io::photo::is_photo_name;
use walkdir::{DirEntry, WalkDir};

use crate::{Error, Result};

/// The photos in and below `folder`, in name order, as COLMAP names them: relative, with forward slashes.
/// Hidden files and folders, such as the `._` twins that macOS leaves on a card, are passed over.
pub(super) fn photo_names(folder: &Path) -> Result<Vec<String>> {
    let about = folder.metadata().map_err(|cause| Error::unsuitable(folder, cause))?;
    if !about.is_dir() {
        return Err(Error::unsuitable(folder, "this is not a folder"));
    }
    let visible =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(visible) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            // A link to nothing is reported like any photo that cannot be read.
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                Some(link) => link.into(),
                None => return Err(Error::unsuitable(folder, error)),
            },
        };
        if is_photo_name(&path) {
            let parts = path.strip_prefix(folder).unwrap_or(&path).iter().map(|part| part.to_string_lossy());
            names.push(parts.collect::<Vec<_>>().join("/"));
        }
    }
    if names.is_empty() {
        return Err(Error::unsuitable(folder, "the folder holds no JPEG, PNG, TIFF, WebP, BMP or PNM photo"));
    }
    names.sort_unstable();
    Ok(names)
}
