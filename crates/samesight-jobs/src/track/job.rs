//! The steps of one run, from the frames to the output folder.

use std::path::Path;

use samesight::dense;
use samesight_io::video::CONVERSION_REVISION;
use serde::{Deserialize, Serialize};

use super::checkpoints::{Checkpoints, WORK_FOLDER};
use super::names::PossibleFiles;
use super::options::TrackOptions;
use super::outputs::stage_files;
use super::summary::most_frequent_reason;
use super::tracking::{TrackedVideo, Tracking, UnreadFrame};
use crate::dataset::{Cameras, FrameSource};
use crate::depth_files::record::Record;
use crate::error::{Error, Result};
use crate::pose_files::refuse_other_model;
use crate::rerun::{RESULT, Rerun};
use crate::runtime::{Runtime, Warning, WarningKind};
use crate::store::{OutputFolder, refuse_inputs};
use crate::takeover::{check_for_track, remove_reconstructed};
use crate::tracked::TrackResult;

/// What a rerun needs to say all that the first run said.
#[derive(Serialize, Deserialize)]
struct Finished {
    result: TrackResult,
    unread: Vec<UnreadFrame>,
}

/// Tracks a video file or a folder of frames, and writes the poses, a sparse model, the keyframes' maps, a cloud and the
/// reports into the folder `output`.
///
/// A job that was stopped goes on where it was, and one that has finished does nothing.
pub fn track_frames(
    input: &Path,
    output: &Path,
    options: &TrackOptions,
    runtime: &Runtime,
) -> Result<TrackResult> {
    options.check()?;
    let source = FrameSource::open(input, &options.input, &options.lens, runtime)?;
    let cameras = Cameras::without_border(source.camera.clone(), options.max_size());
    let cameras = cameras.map_err(|cause| source.dataset.unsuitable(cause))?;
    if cameras.is_reduced() {
        cameras.warn_of_reduction(&source.name(0), runtime);
    }
    check_for_track(output, options.force, source.dataset.files())?;
    let files = PossibleFiles::new(output, &source, options)?;
    let output = OutputFolder::claim(output, "track", options.force)?;
    // Those of the last run would be removed, and its pictures may be this run's frames.
    let names = files.all().chain(output.files_of(RESULT));
    refuse_inputs(names.map(|name| output.path(&name)), source.dataset.files())?;

    let job = Job { source: &source, files, options, output: &output, runtime };
    // A first run is sure to need the device, which can open while the frames are hashed.
    let is_first = output.files_of(RESULT).is_empty();
    let Finished { result, unread } =
        if is_first { runtime.beside_devices(|_| {}, || job.run()) } else { job.run() }?;
    output.discard(WORK_FOLDER)?;
    warn_of_unread(&unread, runtime);
    // The dataset's were told when it was opened.
    for warning in result.warnings.iter().filter(|&text| !source.dataset.report_warnings.contains(text)) {
        runtime.warn(Warning::other(warning));
    }
    Ok(result)
}

struct Job<'a, 'r> {
    source: &'a FrameSource,
    files: PossibleFiles,
    options: &'a TrackOptions,
    output: &'a OutputFolder,
    runtime: &'a Runtime<'r>,
}

impl Job<'_, '_> {
    fn run(&self) -> Result<Finished> {
        let Self { source, options, output, runtime, .. } = *self;
        let mut dtam = options.dtam.clone();
        dtam.max_size = options.max_size();
        let revisions = [dense::REVISION, CONVERSION_REVISION, TrackResult::VERSION];
        let order: Vec<_> = source.dataset.views.iter().map(|view| &view.name).collect();
        let tracking_settings = format!("{:?}", (revisions, &source.camera, &dtam));
        let settings = (&tracking_settings, format!("{:?}", (options.fill, &options.maps, &options.fusion)));
        let rerun = Rerun::new(output, &[&source.dataset], &settings);
        if let Some(finished) = rerun.earlier_result(options.force, runtime)? {
            Record::follow_input(output, &source.dataset)?;
            return Ok(finished);
        }
        output.check(&[RESULT], self.files.all())?;
        refuse_other_model(output, options.force)?;

        let decoder = source.decoder(runtime.stop_flag())?;
        let checkpoints = Checkpoints { output, key: rerun.key(&(&tracking_settings, order)) };
        let video = Tracking { decoder, options: &dtam, checkpoints, runtime }.run()?;
        if video.found.poses.iter().all(Result::is_err) {
            output.discard(WORK_FOLDER)?;
            return Err(self.explain_failure(&video));
        }

        let (result, mut names) = stage_files(&video, decoder, output, options, runtime)?;
        names.extend_from_slice(&self.files.certain);
        let finished = Finished { result, unread: video.unread };
        let earlier = output.files_of(RESULT);
        runtime.begin_finishing()?;
        remove_reconstructed(output)?;
        output.commit(vec![rerun.finished(names, &finished)])?;
        output.remove_empty_folders(earlier.iter().chain(&self.files.certain));
        Ok(finished)
    }

    /// For a video that gave no map.
    fn explain_failure(&self, video: &TrackedVideo) -> Error {
        warn_of_unread(&video.unread, self.runtime);
        if let Some(damage) = &video.damage {
            self.runtime.warn(Warning::other(damage));
        }
        let cause = match most_frequent_reason(&video.found.poses) {
            Some(dense::Lost::Featureless) => {
                "its frames have too few features: the scene needs texture and light"
            }
            Some(_) => {
                "its frames have no baseline, or too few features: the camera must move sideways, past a scene with texture"
            }
            None => "none of its frames can be read",
        };
        self.source.dataset.unsuitable(cause)
    }
}

fn warn_of_unread(unread: &[UnreadFrame], runtime: &Runtime) {
    for UnreadFrame { name, cause } in unread {
        runtime.warn(Warning::new(name, WarningKind::Unreadable, cause));
    }
}
