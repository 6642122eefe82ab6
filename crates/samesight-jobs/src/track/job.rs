//! The steps of one run, from the frames to the output folder.

use std::collections::BTreeMap;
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
use crate::pose_files::{CLOUD, POSE_FILES, PoseFiles, REPORT, refuse_other_model, stage_report};
use crate::rerun::{RESULT, Rerun};
use crate::runtime::{Runtime, Warning, WarningKind};
use crate::store::{OutputFolder, refuse_inputs};

/// What a rerun needs to say all that the first run said.
#[derive(Serialize, Deserialize)]
struct Finished {
    result: TrackResult,
    /// The frames that could not be read, by name, each with the cause.
    unread: BTreeMap<String, String>,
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
    refuse_inputs(possible_names(&files).map(|name| output.join(name)), dataset.files())?;
    let output = OutputFolder::claim(output, "track", options.force)?;

    let job = Job { dataset, cameras, files, options, output };
    let Finished { result, unread, warnings } = job.finish(runtime)?;
    job.output.discard(WORK_FOLDER)?;
    warn_of_unread(&unread, runtime);
    for warning in warnings {
        runtime.warn(Warning::other(warning));
    }
    Ok(result)
}

/// All that a run may write, since any frame may become a keyframe.
fn possible_names(files: &[DepthFiles]) -> impl Iterator<Item = String> {
    files.iter().flat_map(DepthFiles::names).chain(POSE_FILES.map(String::from))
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
        let order: Vec<_> = dataset.views.iter().map(|view| &view.name).collect();
        let tracking_settings = (dense::REVISION, order, format!("{cameras:?} {:?}", options.dtam));
        let settings =
            format!("{:?}", (options.input.settings(), &options.dtam, &options.maps, &options.fusion));
        let rerun = Rerun::new(output, &[dataset], &(dense::REVISION, settings));
        if let Some(finished) = rerun.earlier_result(options.force, runtime)? {
            return Ok(finished);
        }
        output.check(&[RESULT], possible_names(&self.files))?;
        refuse_other_model(output, options.force)?;
        let tracking = Tracking {
            loader: Loader::new(dataset),
            cameras,
            options: &options.dtam,
            output,
            key: rerun.key(&tracking_settings),
        };
        let (found, position) = tracking.run(runtime)?;
        if found.keyframes.is_empty() {
            warn_of_unread(&self.unread(&position), runtime);
            return Err(dataset.unsuitable(
                "its frames have no baseline, or too few features: the camera must move sideways, past a scene with texture",
            ));
        }

        let frames = position.pushed_frames();
        let finished = self.stage_files(&found, position, runtime)?;
        let maps = found.keyframes.iter().flat_map(|keyframe| self.files[frames[keyframe.frame]].names());
        // With `force`, maps that no manifest lists may be there. They are of another world, and must go.
        let unlisted = self.earlier_keyframes().flat_map(|frame| self.files[frame].names());
        let names = maps.chain(unlisted).chain(POSE_FILES.map(String::from)).collect();
        runtime.begin_finishing()?;
        output.commit(vec![rerun.finished(names, &finished)])?;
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
        Ok(Finished { result, unread: self.unread(&position), warnings })
    }

    /// Those that an earlier report names.
    fn earlier_keyframes(&self) -> impl Iterator<Item = usize> {
        let report = self.output.read(REPORT).unwrap_or_default();
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap_or_default();
        let names = Vec::<String>::deserialize(&report["keyframes"]).unwrap_or_default();
        (0..self.dataset.views.len()).filter(move |&frame| names.contains(&self.dataset.views[frame].name))
    }

    fn unread(&self, position: &Position) -> BTreeMap<String, String> {
        let named =
            |(&frame, cause): (&usize, &String)| (self.dataset.views[frame].name.clone(), cause.clone());
        position.unread.iter().map(named).collect()
    }
}

fn warn_of_unread(unread: &BTreeMap<String, String>, runtime: &Runtime) {
    for (name, cause) in unread {
        runtime.warn(Warning::new(name, WarningKind::Unreadable, cause));
    }
}
