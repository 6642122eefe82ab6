//! Decoding a video, and writing the frames that are kept aside.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use samesight::Device;
use samesight_io::photo::write_jpeg;
use samesight_io::video::{Frames, Video, VideoFrame};

use super::sample::{Reduced, Sample, Sampler};
use super::selection::{Selector, further_frames};
use super::summary::{KeptFrame, VideoSummary};
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Runtime, threads};
use crate::store::OutputFolder;

/// For each step. Every thread holds a whole frame, and ffmpeg needs cores too.
const MAX_THREADS: usize = 4;
/// Frames that may wait between two steps.
const LOOKAHEAD: usize = 4;
/// Frames that may be chosen among while an earlier one is being written. They hold no pixels by then.
const WRITING_LOOKAHEAD: usize = 256;

/// Chooses frames, and stages them in `output`.
pub(super) struct FrameWriter<'a, 'r> {
    pub path: &'a Path,
    pub video: &'a Video,
    /// As the option `frame_parallax`.
    pub parallax: f64,
    pub output: &'a OutputFolder,
    pub runtime: &'a Runtime<'r>,
}

/// What one frame, or the end of the video, adds to the choice.
struct Step<F> {
    /// The end has none.
    quality: Option<Quality>,
    kept: Vec<F>,
}

struct Quality {
    /// A blank frame has none.
    sharpness: Option<u64>,
    has_contrast: bool,
}

#[derive(Default)]
struct Choice {
    /// Of every frame.
    qualities: Vec<Quality>,
    kept: Vec<KeptFrame>,
}

impl FrameWriter<'_, '_> {
    pub fn run(&self) -> Result<VideoSummary> {
        let (Choice { qualities, mut kept }, damage) = self.runtime.with_device(|device| {
            let mut frames = self.video.frames()?;
            Ok((self.choose(&mut frames, device)?, frames.damage()))
        })?;
        let sharpness: Vec<_> = qualities.iter().map(|quality| quality.sharpness).collect();
        let numbers: Vec<_> = kept.iter().map(|frame| frame.number).collect();
        kept.extend(self.write_further(&further_frames(&sharpness, &numbers))?);
        if kept.is_empty() {
            let cause = format_args!("none of its {} frame(s) shows any detail", sharpness.len());
            return Err(Error::unsuitable(self.path, cause));
        }
        kept.sort();
        let clear_count = kept.iter().filter(|frame| qualities[frame.number].has_contrast).count();
        Ok(VideoSummary {
            frames: qualities.len(),
            has_low_contrast: 2 * clear_count < kept.len(),
            kept,
            damage,
            folder: PathBuf::new(),
            is_reused: false,
            duration: Duration::ZERO,
        })
    }

    fn choose(&self, frames: &mut Frames, device: &Device) -> Result<Choice> {
        let Self { video, output, runtime, .. } = *self;
        let size = video.size();
        let threads = threads().min(MAX_THREADS);
        let mut selector = Selector::new(device, self.parallax)?;
        let reduce =
            |frame: samesight_io::Result<VideoFrame>| frame.map(|frame| (Reduced::new(frame.grey()), frame));
        let new_sampler = move |_, device: &Device| {
            let mut sampler = Sampler::new(device, size)?;
            Ok(move |input: samesight_io::Result<_>| {
                let (reduced, frame) = input?;
                sampler.sample(frame, reduced)
            })
        };
        let select = move |sample: Option<Result<Sample<VideoFrame>>>| -> Result<_> {
            let Some(sample) = sample.transpose()? else {
                return Ok(Step { quality: None, kept: selector.finish() });
            };
            let sharpness = (!sample.is_blank()).then_some(sample.sharpness);
            let quality = Quality { sharpness, has_contrast: sample.has_contrast };
            Ok(Step { quality: Some(quality), kept: selector.push(sample)? })
        };
        let write = |step: Result<Step<Arc<Sample<VideoFrame>>>>| -> Result<_> {
            let Step { quality, kept } = step?;
            let kept = kept.iter().map(|sample| stage(&sample.frame, output)).collect::<Result<_>>()?;
            Ok(Step { quality, kept })
        };

        let devices = &|| Ok(vec![device.clone()]);
        std::thread::scope(|scope| {
            let pipeline = Pipeline::new(scope, devices);
            let reduced = pipeline.on_cores(threads, LOOKAHEAD, frames, reduce);
            let samples = pipeline.on_devices(1, LOOKAHEAD, reduced, new_sampler)?;
            let steps = samples.map(Some).chain([None]).map(select);
            let mut choice = Choice::default();
            for step in pipeline.on_cores(threads, WRITING_LOOKAHEAD, steps, write) {
                let Step { quality, kept } = step?;
                choice.qualities.extend(quality);
                choice.kept.extend(kept);
                let done = choice.qualities.len();
                runtime.advance(Phase::Selecting, done, video.frame_count_hint().unwrap_or(0).max(done))?;
            }
            Ok(choice)
        })
    }

    /// It decodes the video again, since only its end tells that these are needed. `numbers` are in order.
    fn write_further(&self, numbers: &[usize]) -> Result<Vec<KeptFrame>> {
        let Some(&last) = numbers.last() else { return Ok(Vec::new()) };
        let mut kept = Vec::new();
        for frame in self.video.frames()?.take(last + 1) {
            let frame = frame?;
            self.runtime.advance(Phase::Selecting, frame.number, last + 1)?;
            if numbers.contains(&frame.number) {
                kept.push(stage(&frame, self.output)?);
            }
        }
        Ok(kept)
    }
}

fn stage(frame: &VideoFrame, output: &OutputFolder) -> Result<KeptFrame> {
    let kept = KeptFrame { number: frame.number, nanoseconds: frame.nanoseconds };
    write_jpeg(output.staged(&kept.name())?, frame.rgb().view(), None)?;
    Ok(kept)
}
