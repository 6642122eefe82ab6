//! The names of the material and the pages that lie beside an OBJ file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::format::MeshFormat;

/// Leaves room for the ending within a file name of 255 bytes.
const MAX_STEM: usize = 200;

pub(super) struct SideFiles {
    stem: String,
}

impl SideFiles {
    /// OBJ cannot quote a name. Its readers split at spaces, take `#` for a comment and a leading `-` for an option, and
    /// differ in their encodings. So other characters are replaced, and a hash keeps such names apart.
    pub fn of(mesh: &Path) -> Self {
        let stem = mesh.file_stem().unwrap_or_default();
        let safe = |(index, letter): (usize, char)| {
            let is_safe = letter.is_ascii_alphanumeric() || (index > 0 && "-.".contains(letter));
            if is_safe { letter } else { '_' }
        };
        let plain: String = stem.to_string_lossy().chars().take(MAX_STEM).enumerate().map(safe).collect();
        if stem == plain.as_str() {
            return Self { stem: plain };
        }
        Self { stem: format!("{plain}-{:08x}", xxh3_64(stem.as_encoded_bytes()) as u32) }
    }

    pub fn material(&self) -> String {
        format!("{}.mtl", self.stem)
    }

    pub fn page(&self, page: usize) -> String {
        format!("{}.texture-{page}.jpg", self.stem)
    }
}

/// The number in what may be the name of some mesh's page, in any letter case.
fn page_number(name: &str) -> Option<usize> {
    name.to_ascii_lowercase().rsplit_once(".texture-")?.1.strip_suffix(".jpg")?.parse().ok()
}

/// The files beside an OBJ file's `path` that have the names of its material or of a page, in order. Writing the mesh may
/// replace any of them. Other formats have none.
///
/// The file system is asked for each name, since it may take `Model.mtl` for `model.mtl`. They are spelt as the mesh would.
pub fn existing_side_files(path: &Path) -> Vec<PathBuf> {
    if !matches!(MeshFormat::from_path(path), Ok(MeshFormat::Obj)) {
        return Vec::new();
    }
    let names = SideFiles::of(path);
    let entries = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let listed = entries.filter_map(|entry| page_number(&entry.file_name().to_string_lossy()));
    let pages: BTreeSet<_> = listed.chain([0]).collect();
    let candidates = [names.material()].into_iter().chain(pages.into_iter().map(|page| names.page(page)));
    candidates.map(|name| path.with_file_name(name)).filter(|file| file.symlink_metadata().is_ok()).collect()
}
