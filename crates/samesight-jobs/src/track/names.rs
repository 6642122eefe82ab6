//! The names of the files that a run may write, before it knows its keyframes and its maps.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use serde::Deserialize;

use super::options::TrackOptions;
use crate::dataset::FrameSource;
use crate::depth_files::DepthFiles;
use crate::depth_files::record::RECORD;
use crate::error::Result;
use crate::pose_files::{POSE_FILES, REPORT, pose_file_names};

pub(super) const PAGE: &str = "report.html";
const PICTURES: &str = "images";

/// Maps count from 1.
pub(super) fn other_map_folder(map: usize) -> String {
    format!("other_maps/{map}")
}

pub(super) fn picture_name(frame_name: &str) -> String {
    format!("{PICTURES}/{frame_name}")
}

pub(super) struct PossibleFiles {
    /// Those that are replaced or removed whatever the run finds.
    pub certain: Vec<String>,
    /// Those of any frame that becomes a keyframe.
    of_keyframes: Vec<String>,
}

impl PossibleFiles {
    pub fn new(folder: &Path, source: &FrameSource, options: &TrackOptions) -> Result<Self> {
        let mut certain: Vec<_> = POSE_FILES.into_iter().chain([PAGE, RECORD]).map(String::from).collect();
        let other_maps = (1..).map(other_map_folder).take_while(|name| folder.join(name).exists());
        certain.extend(other_maps.flat_map(|name| pose_file_names(&name)));

        let mut of_keyframes = Vec::new();
        let frame_names: Vec<_> = if source.is_video() {
            frames_with_files(folder, source, options)?.into_iter().map(|frame| source.name(frame)).collect()
        } else {
            source.dataset.views.iter().map(|view| view.name.clone()).collect()
        };
        let maps =
            DepthFiles::for_images(folder, frame_names.iter().map(String::as_str), options.maps.format)?;
        let earlier = earlier_keyframes(folder);
        for (name, map) in frame_names.iter().zip(maps) {
            // With `force`, maps that no manifest lists may be there. They are of another world, and must go.
            if earlier.contains(name) {
                certain.extend(map.names());
            } else if !options.dtam.poses_only {
                of_keyframes.extend(map.names());
            }
            of_keyframes.extend(source.is_video().then(|| picture_name(name)));
        }
        Ok(Self { certain, of_keyframes })
    }

    pub fn all(&self) -> impl Iterator<Item = String> {
        self.certain.iter().chain(&self.of_keyframes).cloned()
    }
}

/// A video may have any number of frames, but only those whose names are taken in `folder` can be in the way.
///
/// The first is always among them, so that its subfolders are checked.
fn frames_with_files(folder: &Path, source: &FrameSource, options: &TrackOptions) -> Result<BTreeSet<usize>> {
    let first = DepthFiles::for_images(folder, [&*source.name(0)].into_iter(), options.maps.format)?;
    let subfolders = first[0].paths().filter_map(|path| path.parent()).chain([Path::new(PICTURES)]);
    let entries = subfolders.flat_map(|subfolder| folder.join(subfolder).read_dir()).flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.split('.').next()?.parse().ok());
    Ok(numbers.chain([0]).collect())
}

/// Those that an earlier report names.
fn earlier_keyframes(folder: &Path) -> HashSet<String> {
    #[derive(Default, Deserialize)]
    struct Report {
        keyframes: HashSet<String>,
    }
    let bytes = std::fs::read(folder.join(REPORT)).unwrap_or_default();
    serde_json::from_slice::<Report>(&bytes).unwrap_or_default().keyframes
}
