use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use samesight_jobs::{TrackOptions, TrackResult, track_frames};
use serde_json::{Value, json};

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{result, warn};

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
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = move |done: usize, count: usize| {
        bar.set_length(count as u64);
        bar.set_position(done as u64);
    };
    let trail = track_frames(&input, &output, &options, || device.open(), progress)?;
    let report = report(&trail);
    samesight_io::atomic::write(output.join("report.json"), |file| {
        Ok(serde_json::to_writer_pretty(file, &report)?)
    })?;

    let TrackResult { frames, keyframes, points, warnings, .. } = &trail;
    warnings.iter().for_each(warn);
    for run in frames.chunk_by(|a, b| a.1.is_ok() == b.1.is_ok()) {
        match run {
            [(name, Err(reason))] => warn(format_args!("tracking is LOST at {name}: {reason}")),
            [(first, Err(reason)), .., (last, _)] => warn(format_args!(
                "tracking is LOST from {first} to {last}, for {} frames: {reason}",
                run.len()
            )),
            _ => {}
        }
    }
    if json {
        return result(report);
    }
    result(format_args!(
        "Frames: {} of {} tracked, {} keyframe(s)",
        report["tracked"],
        frames.len(),
        keyframes.len()
    ))?;
    result(format_args!("Cloud:  {points} points, in {}", output.display()))
}

fn report(TrackResult { frames, keyframes, points, .. }: &TrackResult) -> Value {
    let entries = frames.iter().map(|(name, pose)| match pose {
        Ok(found) => json!({
            "name": name,
            "world_from_camera": found.camera_from_world.inverse().rows(),
            "overlap": found.overlap,
            "correlation": found.correlation,
            "misfit": found.misfit,
            "gain": found.gain,
        }),
        Err(reason) => json!({ "name": name, "lost": reason.to_string() }),
    });
    json!({
        "tracked": frames.iter().filter(|frame| frame.1.is_ok()).count(),
        "keyframes": keyframes.iter().map(|&frame| frames[frame].0.as_str()).collect::<Value>(),
        "points": points,
        "frames": entries.collect::<Value>(),
    })
}
