//! What a layout is given to read.

use std::path::{Path, PathBuf};

use crate::dataset::listing::Folder;
use crate::dataset::options::InputOptions;
use crate::error::Result;

/// What a job needs of its input. One folder may have a layout for each.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::dataset) enum Purpose {
    PosedImages,
    /// Those of a video, in order. Poses are of no use.
    Frames,
    RgbdViews,
}

pub(in crate::dataset) struct Input<'a> {
    pub folder: Folder,
    pub purpose: Purpose,
    pub options: &'a InputOptions,
}

impl<'a> Input<'a> {
    pub fn open(path: &Path, purpose: Purpose, options: &'a InputOptions) -> Result<Self> {
        Ok(Self { folder: Folder::open(path)?, purpose, options })
    }

    /// The folder that the names of images start from, unless a layout has its own.
    pub fn image_root(&self) -> &Path {
        self.options.images.as_deref().unwrap_or(&self.folder.path)
    }

    /// The image that a table names. Tables from Windows have backslashes, and may differ in letter case.
    pub fn image_path(&self, root: &Path, name: &str) -> PathBuf {
        let path = root.join(name.replace('\\', "/"));
        if path.exists() || root != self.folder.path { path } else { self.folder.file(name).unwrap_or(path) }
    }

    /// Our `cameras.txt`. COLMAP's has `images.txt` beside it.
    pub fn camera_table(&self) -> Option<PathBuf> {
        self.folder.file("cameras.txt").filter(|_| self.folder.file("images.txt").is_none())
    }
}
