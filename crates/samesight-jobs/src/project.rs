//! The output folder of `reconstruct`, as other jobs see it: its names, and where its photos and masks are.

use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::memory::{Location, folder_of};
use crate::options::JobOptions;
use crate::store::{FinishedFolder, Item, OutputFolder};

/// The job whose manifest the folder has.
pub(crate) const RECONSTRUCT: &str = "reconstruct";
pub(crate) const DATABASE: &str = "database.db";
/// The folder for the frames of a video.
pub(crate) const IMAGES: &str = "images";
/// The folder for the depth maps and the cloud, and the item that tells of them.
pub(crate) const DENSE: &str = "dense";
/// The item of the [`Sources`].
const SOURCES: &str = "sources";

/// What the models were made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sources<P = PathBuf> {
    pub photos: P,
    pub masks: Option<P>,
    pub camera_mask: Option<P>,
}

impl<P> Sources<P> {
    fn map<Q>(&self, other: impl Fn(&P) -> Q) -> Sources<Q> {
        Sources {
            photos: other(&self.photos),
            masks: self.masks.as_ref().map(&other),
            camera_mask: self.camera_mask.as_ref().map(&other),
        }
    }
}

impl Sources {
    pub fn new(photos: &Path, matching: &JobOptions) -> Self {
        Self {
            photos: photos.into(),
            masks: matching.masks.clone(),
            camera_mask: matching.camera_mask.clone(),
        }
    }

    /// Those of the project that `input` is, or whose `sparse` or `sparse/N` it is.
    pub fn find(input: &Path) -> Option<Self> {
        let input = input.canonicalize().ok()?;
        let sparse = input.ancestors().take(2).find(|folder| folder.ends_with("sparse"));
        let project = sparse.and_then(Path::parent).unwrap_or(&input);
        let stored: Sources<Location> = FinishedFolder::read(project, RECONSTRUCT).ok()?.note(SOURCES)?;
        Some(stored.map(|location| location.find(project)))
    }

    /// Notes them in the project, unless it has the same.
    pub fn store(&self, output: &OutputFolder) -> Result<()> {
        let project = folder_of(&output.path(SOURCES));
        let sources = self.map(|path| Location::new(path, &project));
        if output.note(SOURCES).as_ref() == Some(&sources) {
            return Ok(());
        }
        output.commit(vec![Item::new(SOURCES, 0, Vec::new(), &sources)])
    }
}

/// Whether it was `reconstruct` that made or began the maps in the project's [`DENSE`].
pub(crate) fn has_dense(project: &Path) -> bool {
    FinishedFolder::read(project, RECONSTRUCT).is_ok_and(|folder| folder.note::<IgnoredAny>(DENSE).is_some())
}

/// Removes what `depth` has there. It gives the files that have been changed since, which stay.
pub(crate) fn remove_dense(project: &Path) -> Result<Vec<PathBuf>> {
    let folder = project.join(DENSE);
    if !OutputFolder::is_of(&folder, "depth") {
        return Ok(Vec::new());
    }
    let output = OutputFolder::claim(&folder, "depth", false)?;
    let changed = output.remove_unchanged(&output.items())?;
    drop(output);
    // It fails if the folder holds files of the user's.
    let _ = std::fs::remove_dir(folder);
    Ok(changed)
}
