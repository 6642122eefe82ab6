//! Pushes the frames through [`Dtam`], while other threads decode the next ones and store its state.
//!
//! It is no `Stage`, since the number of a video's frames is known only at its end.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use samesight::Device;
use samesight::dense::{Dtam, DtamOptions, DtamResult, FinishProgress};
use samesight::geometry::{Camera, CameraId};
use samesight_io::Timestamp;
use serde::{Deserialize, Serialize};

use super::checkpoints::{Checkpoints, Position, Run};
use crate::dataset::{Decoder, FrameReader, FrameSource};
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Runtime, threads};

/// Frames are decoded ahead of the tracker, up to this many and this many bytes.
const MAX_LOOKAHEAD: usize = 32;
const MAX_LOOKAHEAD_BYTES: usize = 256 << 20;
/// The state is stored after this time, or after this part of the time so far if that is longer. The bits do not depend on when.
const MIN_CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);
const CHECKPOINT_DIVISOR: u32 = 50;

/// A video that has been tracked to its end.
pub(super) struct TrackedVideo {
    pub found: DtamResult,
    /// By their numbers in `found`.
    pub frames: Vec<PushedFrame>,
    pub unread: Vec<UnreadFrame>,
    /// What is wrong with a video file.
    pub damage: Option<String>,
}

pub(super) struct PushedFrame {
    /// In the source.
    pub index: usize,
    pub name: String,
    pub time: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct UnreadFrame {
    pub name: String,
    pub cause: String,
}

impl TrackedVideo {
    fn new(found: DtamResult, position: Position, reader: FrameReader, source: &FrameSource) -> Self {
        let (times, damage) = reader.finish();
        let pushed = |index: usize| PushedFrame { index, name: source.name(index), time: times[index] };
        let frames = position.pushed_frames().into_iter().map(pushed).collect();
        let unread = |(index, cause)| UnreadFrame { name: source.name(index), cause };
        // It goes into the reports, which name no folder.
        let path = source.dataset.path.display().to_string();
        let damage = damage.map(|text| text.replacen(&path, &source.title(), 1));
        Self { found, frames, unread: position.unread.into_iter().map(unread).collect(), damage }
    }

    /// As given, or as found.
    pub fn camera(&self) -> &Camera {
        &self.found.model.cameras()[&CameraId(1)]
    }
}

pub(super) struct Tracking<'a, 'r> {
    pub decoder: Decoder<'a>,
    pub options: &'a DtamOptions,
    pub checkpoints: Checkpoints<'a>,
    pub runtime: &'a Runtime<'r>,
}

impl Tracking<'_, '_> {
    /// Tracks what is not stored yet, and adjusts the whole. The successor of a device that fails does the same.
    pub fn run(&self) -> Result<TrackedVideo> {
        self.runtime.with_device(|device| self.run_on(device))
    }

    fn run_on(&self, device: &Device) -> Result<TrackedVideo> {
        let source = self.decoder.source;
        let mut reader = source.reader()?;
        let (mut dtam, mut position) = self.resume(device, &mut reader)?;
        let checkpoints = &self.checkpoints;
        let found = std::thread::scope(|scope| {
            let (to_writer, runs) = sync_channel(1);
            let writer = scope.spawn(|| runs.into_iter().try_for_each(|run| checkpoints.write(run)));
            let pushed = self.push_frames(&mut dtam, &mut reader, &mut position, to_writer);
            let found = pushed.and_then(|()| self.finish(dtam));
            writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(found)
        })?;
        Ok(TrackedVideo::new(found, position, reader, source))
    }

    /// It leaves `reader` at the first frame that is not stored.
    fn resume(&self, device: &Device, reader: &mut FrameReader) -> Result<(Dtam, Position)> {
        let source = self.decoder.source;
        let stop = self.runtime.stop_flag();
        let (checkpoints, position) = self.checkpoints.read()?;
        let pushed = position.pushed_frames();
        let load = |number: usize| self.decoder.colour(reader.advance_to(pushed[number], source, stop)?);
        let mut dtam = Dtam::resume(device, &source.camera, self.options.clone(), checkpoints, load)?;
        dtam.skip_live_maps();
        if reader.next_index() < position.next_frame {
            reader.advance_to(position.next_frame - 1, source, stop)?;
        }
        Ok((dtam, position))
    }

    fn push_frames(
        &self,
        dtam: &mut Dtam,
        reader: &mut FrameReader,
        position: &mut Position,
        to_writer: SyncSender<Run>,
    ) -> Result<()> {
        let Self { decoder, runtime, .. } = *self;
        let store = |dtam: &mut Dtam, position: &mut Position| -> Result<()> {
            let Some(run) = position.end_run(dtam) else { return Ok(()) };
            runtime.note_result();
            // A writer that has gone has an error of its own, which the user gets in place of this one.
            to_writer.send(run).map_err(|_| Error::Stopped)
        };
        let first = position.next_frame;
        let expected = decoder.source.expected_count().saturating_sub(first);
        runtime.advance(Phase::Tracking, 0, expected)?;

        let frame_bytes = 3 * decoder.source.camera.width() * decoder.source.camera.height();
        let lookahead = (MAX_LOOKAHEAD_BYTES / frame_bytes.max(1)).clamp(2, MAX_LOOKAHEAD);
        let devices = &|| runtime.devices();
        let start = Instant::now();
        let mut last_stored = start;
        std::thread::scope(|scope| {
            let decode = move |frame: Result<_>| frame.map(|frame| decoder.colour(frame));
            let decoders = threads().min(lookahead);
            for image in Pipeline::new(scope, devices).on_cores(decoders, lookahead, reader, decode) {
                match image? {
                    Ok(image) => _ = dtam.push(image.view())?,
                    Err(error) => _ = position.unread.insert(position.next_frame, error.to_string()),
                }
                position.next_frame += 1;
                let done = position.next_frame - first;
                let going_on = runtime.advance(Phase::Tracking, done, expected.max(done));
                let interval = MIN_CHECKPOINT_INTERVAL.max(start.elapsed() / CHECKPOINT_DIVISOR);
                if going_on.is_err() || last_stored.elapsed() >= interval {
                    store(dtam, position)?;
                    last_stored = Instant::now();
                }
                going_on?;
            }
            // A stop in the final adjustment then costs no frame.
            if dtam.pose_keyframes() > 0 { store(dtam, position) } else { Ok(()) }
        })
    }

    fn finish(&self, dtam: Dtam) -> Result<DtamResult> {
        let runtime = self.runtime;
        Ok(dtam.finish_until(runtime.stop_flag(), |progress| match progress {
            FinishProgress::Adjusting { done, total } => runtime.progress(Phase::Adjusting, done, total),
            FinishProgress::Depth { done, total } => runtime.progress(Phase::Estimating, done, total),
        })?)
    }
}
