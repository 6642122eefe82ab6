//! The steps of one run, from the frames to the output folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use samesight::dense::{self, DtamResult, Keyframe};
use samesight_io::ply::write_cloud;
use serde::{Deserialize, Serialize};

use super::fusion::fuse_keyframes;
use super::options::TrackOptions;
use super::summary::{TrackResult, TrackedFrame};
use super::tracking::{Position, Tracking, WORK_FOLDER};
use crate::dataset::{Cameras, Dataset, Loader, open_frames};
use crate::depth_files::DepthFiles;
use crate::error::Result;
use crate::pose_files::{CLOUD, POSE_FILES, PoseFiles, REPORT, claim_for_poses, stage_report};
use crate::runtime::{Runtime, Warning, WarningKind};
use crate::store::{Item, OutputFolder, hash_of};

const ITEM: &str = "result";

/// What a rerun needs to say all that the first run said.
#[derive(Serialize, Deserialize)]
struct Finished {
    result: TrackResult,
    /// The frames that could not be read, each with the cause.
    unread: BTreeMap<usize, String>,
    warnings: Vec<String>,
}

/// Tracks the frames in `input`, and writes their poses, the keyframes' maps, a cloud and a report into the folder `output`.
///
/// A job that was stopped goes on from its last keyframe, and one that has finished does nothing.
pub fn track_frames(
    input: &Path,
    output: &Path,
    options: &TrackOptions,
    runtime: &Runtime,
) -> Result<TrackResult> {
    options.check()?;
    let dataset = open_frames(input, &options.input, runtime)?;
    // The first frame may be one of those that cannot be read.
    let first = &dataset.views[0];
    let readable = dataset.views.iter().find_map(|frame| frame.cameras(&options.input).ok());
    let cameras = readable.map_or_else(|| first.cameras(&options.input), Ok)?;
    if cameras.is_reduced() {
        cameras.warn_of_reduction(&first.name, runtime);
    }
    let files =
        DepthFiles::for_images(output, dataset.views.iter().map(|view| &*view.name), options.maps.format)?;
    let names = files.iter().flat_map(DepthFiles::names).chain(POSE_FILES.map(String::from));
    let output = claim_for_poses(output, "track", names, dataset.files())?;

    let job = Job { dataset, cameras, files, options, output };
    let Finished { result, unread, warnings } = job.finish(runtime)?;
    job.output.discard(WORK_FOLDER)?;
    job.warn_of_unread(&unread, runtime);
    for warning in warnings {
        runtime.warn(Warning::other(warning));
    }
    Ok(result)
}

struct Job<'a> {
    dataset: Dataset,
    cameras: Cameras,
    /// Those of each frame, should it become a keyframe.
    files: Vec<DepthFiles>,
    options: &'a TrackOptions,
    output: OutputFolder,
}

impl Job<'_> {
    fn finish(&self, runtime: &Runtime) -> Result<Finished> {
        let Self { dataset, cameras, options, output, .. } = self;
        let tracking_key =
            hash_of(&(dense::REVISION, dataset.key(), format!("{cameras:?} {:?}", options.dtam)));
        let key = hash_of(&(tracking_key, format!("{:?} {:?}", options.maps, options.fusion)));
        if let Some(finished) = output.stored(ITEM, key) {
            return Ok(finished);
        }
        let tracking = Tracking {
            loader: Loader::new(dataset),
            cameras,
            options: &options.dtam,
            output,
            key: tracking_key,
        };
        let (found, position) = tracking.run(runtime)?;
        if found.keyframes.is_empty() {
            self.warn_of_unread(&position.unread, runtime);
            return Err(dataset.unsuitable(
                "its frames have no baseline, or too few features: the camera must move sideways, past a scene with texture",
            ));
        }

        let frames = position.pushed_frames();
        let finished = self.stage_files(&found, position, runtime)?;
        let keyframes =
            found.keyframes.iter().map(|keyframe| frames[keyframe.frame]).chain(self.earlier_keyframes());
        let mut others: BTreeSet<_> = keyframes.flat_map(|frame| self.files[frame].names()).collect();
        // An earlier run may have had other frames, or another format.
        others.extend(output.intact_files(ITEM).filter(|name| !POSE_FILES.contains(&name.as_str())));
        let names = others.into_iter().chain(POSE_FILES.map(String::from)).collect();
        output.commit(vec![Item::new(ITEM, key, names, &finished)])?;
        Ok(finished)
    }

    fn stage_files(&self, found: &DtamResult, position: Position, runtime: &Runtime) -> Result<Finished> {
        let Self { dataset, cameras, options, output, .. } = self;
        let frames = position.pushed_frames();
        let name = |number: usize| &dataset.views[frames[number]].name;
        let mut warnings = Vec::new();
        if found.had_weak_start {
            warnings.push(
                "the map started from little parallax or a flat scene, so a move may have been taken for a turn".into(),
            );
        }
        for Keyframe { frame, map, .. } in &found.keyframes {
            runtime.check_stop()?;
            let warning =
                self.files[frames[*frame]].write(&output.staged("")?, map, cameras, &options.maps)?;
            warnings.extend(warning.map(|warning| format!("{}: {warning}", name(*frame))));
        }
        let mut model = PoseFiles::default();
        for (&frame, view) in frames.iter().zip(found.model.views().values()) {
            if let Some(camera_from_world) = view.camera_from_world {
                model.add_view(frame, &cameras.original, camera_from_world);
            }
        }
        let cloud = fuse_keyframes(&found.keyframes, &frames, &options.fusion, &mut model, runtime)?;
        model.stage(dataset, output)?;
        write_cloud(output.staged(CLOUD)?, &cloud)?;
        let result = TrackResult {
            tracked: found.poses.iter().flatten().count(),
            keyframes: found.keyframes.iter().map(|keyframe| name(keyframe.frame).clone()).collect(),
            points: cloud.len(),
            frames: found
                .poses
                .iter()
                .enumerate()
                .map(|(number, pose)| TrackedFrame::new(name(number), pose))
                .collect(),
        };
        stage_report(output, &result)?;
        Ok(Finished { result, unread: position.unread, warnings })
    }

    /// Those that an earlier report names. Their maps are of another world, and must go even if the folder has no manifest.
    fn earlier_keyframes(&self) -> impl Iterator<Item = usize> {
        let report = self.output.read(REPORT).unwrap_or_default();
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap_or_default();
        let names = Vec::<String>::deserialize(&report["keyframes"]).unwrap_or_default();
        (0..self.dataset.views.len()).filter(move |&frame| names.contains(&self.dataset.views[frame].name))
    }

    fn warn_of_unread(&self, unread: &BTreeMap<usize, String>, runtime: &Runtime) {
        for (&frame, cause) in unread {
            runtime.warn(Warning::new(&self.dataset.views[frame].name, WarningKind::Unreadable, cause));
        }
    }
}
