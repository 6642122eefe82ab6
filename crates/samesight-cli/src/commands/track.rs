use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::{TrackOptions, TrackResult, TrackedFrame, track_frames};
use serde_json::json;

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{result, warn};
use crate::interruption::watch;

#[derive(Args)]
pub struct Arguments {
    /// A folder of frames in the order of their numbers, or a TUM sequence
    input: PathBuf,
    /// The folder for trajectory.txt, cameras.txt, sparse, the keyframes' maps, cloud.ply and report.json
    #[arg(short, long, value_name = "DIR", default_value = "tracked")]
    output: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<TrackOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(Arguments { input, output, json, flags, device }: Arguments) -> Result<()> {
    let options = flags.options()?;
    let kept = "the frames up to the last keyframe are kept, and the same command goes on from there";
    let open = || Ok(vec![device.open()?]);
    let done = watch(kept, open, |runtime| track_frames(&input, &output, &options, runtime))?;
    let TrackResult { tracked, keyframes, points, frames, .. } = &done;
    for run in frames.chunk_by(|a, b| a.lost.is_some() == b.lost.is_some()) {
        let TrackedFrame { name, lost: Some(reason), .. } = &run[0] else { continue };
        match run {
            [_, .., last] => warn(format_args!(
                "tracking is LOST from {name} to {}, for {} frames: {reason}",
                last.name,
                run.len()
            )),
            _ => warn(format_args!("tracking is LOST at {name}: {reason}")),
        }
    }
    if json {
        return result(json!(done));
    }
    result(format_args!("Frames: {tracked} of {} tracked, {} keyframe(s)", frames.len(), keyframes.len()))?;
    result(format_args!("Cloud:  {points} points, in {}", output.display()))
}
