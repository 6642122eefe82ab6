//! What a layout is given to read.

use std::path::{Path, PathBuf};

use crate::dataset::listing::{Folder, folder_above, folder_name, places};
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
    /// If the options give all of the camera, a calibration that cannot be read must not be in the way.
    pub needs_camera: bool,
}

/// The folder of one camera of a rig.
pub(super) struct CameraFolder {
    pub path: PathBuf,
    /// The way from the input to the frames, with a slash at its end unless it is empty.
    pub frame_prefix: String,
}

impl<'a> Input<'a> {
    pub fn open(path: &Path, purpose: Purpose, options: &'a InputOptions) -> Result<Self> {
        Ok(Self { folder: Folder::open(path)?, purpose, options, needs_camera: true })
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

    /// Whether the folder itself has too few images to be a video.
    pub(super) fn has_no_frames(&self) -> bool {
        self.folder.images().len() < 2
    }

    /// The first that `is_camera`: the input itself, the folder whose `data` it is, or one of its `subfolders`.
    pub(super) fn camera_folder(
        &self,
        subfolders: &[&str],
        is_camera: impl Fn(&Path) -> bool,
    ) -> Option<CameraFolder> {
        let input = &self.folder.path;
        let found = |path: PathBuf, frame_prefix: String| {
            let path = places(&path).find(|place| place.is_dir() && is_camera(place))?;
            Some(CameraFolder { path, frame_prefix })
        };
        let frames_of = |camera: &Path| if camera.join("data").is_dir() { "data/" } else { "" };
        let above = || {
            let mut data = places(input).filter(|place| folder_name(place) == "data");
            data.find_map(|place| found(folder_above(&place), String::new()))
        };
        let below = |name: &&str| found(input.join(name), format!("{name}/{}", frames_of(&input.join(name))));
        found(input.clone(), frames_of(input).into())
            .or_else(above)
            .or_else(|| subfolders.iter().find_map(below).filter(|_| self.has_no_frames()))
    }

    /// Our `cameras.txt`. COLMAP's has `images.txt` beside it.
    pub fn camera_table(&self) -> Option<PathBuf> {
        self.folder.file("cameras.txt").filter(|_| self.folder.file("images.txt").is_none())
    }
}
