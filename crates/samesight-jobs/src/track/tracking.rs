//! The stage that pushes the frames through [`Dtam`], and stores each run of frames that ends at a keyframe.

use std::collections::BTreeMap;

use samesight::dense::{Dtam, DtamOptions, DtamResult};
use serde::{Deserialize, Serialize};

use crate::dataset::{Cameras, Loader};
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Runtime, Stage, threads};
use crate::store::OutputFolder;

pub(super) const WORK_FOLDER: &str = ".samesight-track";
/// Frames that are decoded ahead of the tracker.
const LOOKAHEAD: usize = 32;
/// A camera can circle for long among the keyframes that it has, so a run also ends after this many frames.
const MAX_RUN: usize = 256;

/// How far the video has been worked through.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Position {
    /// The number of runs that are stored.
    runs: usize,
    /// The first frame that has not been looked at.
    next_frame: usize,
    /// The frames before it that could not be read, each with the cause.
    pub unread: BTreeMap<usize, String>,
}

impl Position {
    /// The frames that [`Dtam`] has been given. Its numbers are indices into these.
    pub fn pushed_frames(&self) -> Vec<usize> {
        (0..self.next_frame).filter(|frame| !self.unread.contains_key(frame)).collect()
    }
}

pub(super) enum Step {
    WithinRun,
    EndOfRun { checkpoint: Vec<u8>, position: Position },
    EndOfVideo { result: Box<DtamResult>, position: Position },
}

pub(super) struct Tracking<'a> {
    pub loader: Loader<'a>,
    pub cameras: &'a Cameras,
    pub options: &'a DtamOptions,
    pub output: &'a OutputFolder,
    /// Of all that the runs depend on.
    pub key: u64,
}

impl Tracking<'_> {
    /// Tracks what is not stored yet.
    pub fn run(&self, runtime: &Runtime) -> Result<(DtamResult, Position)> {
        let frames = self.stored_position().next_frame..self.loader.dataset.views.len();
        let mut end = None;
        runtime.run(
            self,
            || frames.clone(),
            |_, step| {
                match step {
                    Step::WithinRun => {}
                    Step::EndOfRun { checkpoint, position } => {
                        let name = run_name(position.runs - 1);
                        self.output.commit(vec![self.output.stage_work(
                            &name,
                            self.key,
                            &checkpoint,
                            &position,
                        )?])?;
                    }
                    Step::EndOfVideo { result, position } => end = Some((*result, position)),
                }
                Ok(())
            },
        )?;
        // The last frame is never stored, so only a stop keeps it from being tracked.
        end.ok_or(Error::Stopped)
    }

    /// The end of the runs that are stored without a gap.
    fn stored_position(&self) -> Position {
        (0..).map_while(|run| self.output.stored(&run_name(run), self.key)).last().unwrap_or_default()
    }
}

impl Stage for Tracking<'_> {
    type Item = usize;
    type Output = Step;
    const PHASE: Phase = Phase::Tracking;
    const IS_SEQUENTIAL: bool = true;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        frames: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Step>>> {
        // After a fail-over this is later than the first of `frames`, and the frames up to it need no work.
        let mut position = self.stored_position();
        let first = position.next_frame;
        let decode = move |frame| (frame >= first).then(|| self.loader.colour(frame, self.cameras));
        let images = pipeline.on_cores(threads().min(LOOKAHEAD), LOOKAHEAD, frames, decode);

        let checkpoints: Vec<_> =
            (0..position.runs).map(|run| self.output.read(&run_name(run))).collect::<Result<_>>()?;
        let pushed = position.pushed_frames();
        let load = |number: usize| self.loader.colour(pushed[number], self.cameras);
        let device = &pipeline.devices()?[0];
        let mut unfinished =
            Some(Dtam::resume(device, &self.cameras.working, self.options.clone(), checkpoints, load)?);

        Ok(images.map(move |image| {
            let (Some(image), Some(dtam)) = (image, &mut unfinished) else { return Ok(Step::WithinRun) };
            let keyframes = dtam.keyframes().len();
            match image {
                Ok(image) => _ = dtam.push(image.view())?,
                Err(error) => _ = position.unread.insert(position.next_frame, error.to_string()),
            }
            position.next_frame += 1;
            let is_last = position.next_frame == self.loader.dataset.views.len();
            let ends_run = dtam.keyframes().len() > keyframes
                || keyframes > 0 && position.next_frame.is_multiple_of(MAX_RUN);
            if ends_run && !is_last {
                position.runs += 1;
                return Ok(Step::EndOfRun { checkpoint: dtam.checkpoint(), position: position.clone() });
            }
            match unfinished.take_if(|_| is_last) {
                Some(dtam) => {
                    Ok(Step::EndOfVideo { result: dtam.finish()?.into(), position: position.clone() })
                }
                None => Ok(Step::WithinRun),
            }
        }))
    }
}

/// The name of a run's checkpoint, and of its item in the store.
fn run_name(run: usize) -> String {
    format!("{WORK_FOLDER}/{run}")
}
