use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use samesight_jobs::{LostStretch, OtherMap, TrackOptions, TrackResult, TrackedCamera, track_frames};
use serde_json::json;

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{result, warn};
use crate::interruption::watch;

/// The longest are printed.
const MAX_STRETCHES: usize = 10;

#[derive(Args)]
pub struct Arguments {
    /// A video file, a folder of frames in the order of their numbers, or a sequence of EuRoC, TUM, KITTI or 7-Scenes
    input: PathBuf,
    /// The folder for trajectory.txt, cameras.txt, sparse, the keyframes' maps, cloud.ply and the reports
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
    let kept = "the frames that were tracked are kept, and the same command goes on from there";
    let open = || Ok(vec![device.open()?]);
    let done = watch(kept, open, |runtime| track_frames(&input, &output, &options, runtime))?;
    warn_of_stretches(&done.lost_stretches);
    warn_of_other_maps(&done.other_maps, &output);
    if json {
        return result(json!(done));
    }
    let TrackResult { tracked, frames, pose_keyframes, loops, keyframes, points, .. } = &done;
    result(format_args!(
        "Frames: {tracked} of {} tracked, {} keyframe(s), {} loop(s)",
        frames.len(),
        pose_keyframes.len(),
        loops.len()
    ))?;
    print_camera(&done.camera)?;
    if !options.dtam.poses_only {
        result(format_args!("Cloud:  {points} points from {} depth map(s)", keyframes.len()))?;
    }
    result(format_args!("Path:   {}", output.join("trajectory.txt").display()))?;
    result(format_args!("Report: {}", output.join("report.html").display()))
}

/// As the flags that give it to another run.
fn print_camera(
    TrackedCamera { model, width, height, camera_params, estimated, .. }: &TrackedCamera,
) -> Result<()> {
    let origin = if *estimated { "estimated" } else { "given" };
    let parameters: Vec<_> = camera_params.iter().map(|&value| (value as f32).to_string()).collect();
    result(format_args!(
        "Camera: {width}x{height}, {origin} as --camera-model {model} --camera-params {}",
        parameters.join(",")
    ))
}

fn warn_of_stretches(stretches: &[LostStretch]) {
    let mut stretches: Vec<_> = stretches.iter().collect();
    stretches.sort_by_key(|stretch| Reverse(stretch.length));
    let shorter = stretches.split_off(stretches.len().min(MAX_STRETCHES));
    stretches.sort_by_key(|stretch| stretch.start);
    for LostStretch { first, last, length, reason, .. } in stretches {
        match length {
            1 => warn(format_args!("tracking is LOST at {first}: {reason}")),
            _ => warn(format_args!("tracking is LOST from {first} to {last}, for {length} frames: {reason}")),
        }
    }
    if !shorter.is_empty() {
        let frames: usize = shorter.iter().map(|stretch| stretch.length).sum();
        warn(format_args!(
            "{frames} more frame(s) are lost, in {} stretch(es); report.json lists them",
            shorter.len()
        ));
    }
}

fn warn_of_other_maps(maps: &[OtherMap], output: &Path) {
    let frames: usize = maps.iter().map(|map| map.tracked).sum();
    let place = match maps {
        [] => return,
        [only] => output.join(&only.folder).display().to_string(),
        [first, .., last] => {
            format!("{} to {}", output.join(&first.folder).display(), output.join(&last.folder).display())
        }
    };
    warn(format_args!(
        "{frames} frame(s) are in {} other map(s), each with a world and a scale of its own; see {place}",
        maps.len()
    ));
}
