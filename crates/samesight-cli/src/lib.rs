//! The `samesight` command as a function, so that other front ends can offer it too.

mod arguments;
mod commands;
mod console;
mod fail_over;
mod interruption;
mod own_command;
mod progress;
#[cfg(all(test, feature = "surf"))]
mod reference;

use std::ffi::OsString;
use std::path::Path;

use clap::{Parser, Subcommand};
use commands::{
    bench, colmap, demo, depth, detect, devices, mapping, matching, merge, mesh, openmvg, pair, register,
    report, siftgpu, track, warp,
};
pub use own_command::set_own_command;
use samesight_jobs::Error;

/// Photos to a 3D model, with the same bits on any GPU or none.
#[derive(Parser)]
#[command(name = "samesight", version, max_term_width = 110)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Turn a folder of photos or a video into cameras, poses and a coloured point cloud, with a report; --mesh goes on to a textured mesh
    Reconstruct(mapping::ReconstructArguments),
    /// Render a few views of a built-in scene, and reconstruct them into a textured mesh
    Demo(demo::Arguments),
    /// Turn a folder of photos or a video into a COLMAP database of features, matches and verified pairs
    Match(matching::Arguments),
    /// Find the cameras, poses and points of a database that `match` or COLMAP made
    Map(mapping::MapArguments),
    /// Join the databases of `match --shard`, or the folders of `depth --shard`, into what a single run writes
    Merge(merge::Arguments),
    /// Write an HTML page that shows a database's photos, groups and matches
    Report(report::Arguments),
    /// Write one image's keypoints and descriptors to a NumPy archive
    Detect(detect::Arguments),
    /// Match two images and fit their geometry
    Pair(pair::Arguments),
    /// Warp, remap, rotate, resize or undistort an image
    Warp(warp::Arguments),
    /// Find the poses of RGB-D views, or the transform between two visits to a place
    Register(register::Arguments),
    /// Estimate dense depth from images with known poses
    Depth(depth::Arguments),
    /// Make a textured mesh from the depth maps of `depth`, `track`, `register` or `reconstruct --dense`
    Mesh(mesh::Arguments),
    /// Follow one moving camera through a video or its frames, and map what it sees
    Track(track::Arguments),
    /// COLMAP's feature_extractor, matchers and matches_importer, with its flags
    Colmap(colmap::Arguments),
    /// openMVG's ComputeFeatures, PairGenerator, ComputeMatches and GeometricFilter, with its flags
    #[command(subcommand)]
    Openmvg(openmvg::Command),
    /// Write SiftGPU's feature files, with its flags
    Siftgpu(siftgpu::Arguments),
    /// List the devices, and say why any was passed over
    Devices(devices::Arguments),
    /// Time the main operations on this machine, and check their results
    Bench(bench::Arguments),
}

/// Runs the command with these arguments, the program's name first. It returns the exit code: 0 when done, 1 on
/// failure, 2 on bad usage and 130 if interrupted.
///
/// Under the name `colmap` it is [`run_colmap`], and under `openMVG_main_STEP` it is `samesight openmvg STEP`.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let program = arguments.first().and_then(|path| Path::new(path).file_stem()).unwrap_or_default();
    let program = program.to_string_lossy().into_owned();
    if program == "colmap" || program == "samesight-colmap" {
        return run_colmap(arguments);
    }
    interruption::survive_file_size_limit();
    if let Some(step) = program.strip_prefix("openMVG_main_") {
        arguments.splice(..1, ["samesight", "openmvg", step].map(Into::into));
    }
    let outcome =
        Arguments::try_parse_from(arguments).map_err(Into::into).and_then(|parsed| match parsed.command {
            Command::Reconstruct(arguments) => mapping::run_reconstruct(arguments),
            Command::Demo(arguments) => demo::run(arguments),
            Command::Match(arguments) => matching::run(arguments),
            Command::Map(arguments) => mapping::run_map(arguments),
            Command::Merge(arguments) => merge::run(arguments),
            Command::Report(arguments) => report::run(arguments),
            Command::Detect(arguments) => detect::run(arguments),
            Command::Pair(arguments) => pair::run(arguments),
            Command::Warp(arguments) => warp::run(arguments),
            Command::Register(arguments) => register::run(arguments),
            Command::Depth(arguments) => depth::run(arguments),
            Command::Mesh(arguments) => mesh::run(arguments),
            Command::Track(arguments) => track::run(arguments),
            Command::Colmap(arguments) => colmap::run(arguments),
            Command::Openmvg(command) => openmvg::run(command),
            Command::Siftgpu(arguments) => siftgpu::run(arguments),
            Command::Devices(arguments) => devices::run(arguments),
            Command::Bench(arguments) => bench::run(arguments),
        });
    exit_code(outcome)
}

/// The same for `samesight-colmap`. What it hands to the real COLMAP ends the process, with COLMAP's exit code.
pub fn run_colmap(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    interruption::survive_file_size_limit();
    exit_code(colmap::drop_in(arguments.into_iter().skip(1).map(Into::into).collect()))
}

fn exit_code(outcome: anyhow::Result<()>) -> u8 {
    let as_usage = |error: anyhow::Error| match error.downcast_ref() {
        Some(cause @ (Error::Usage(_) | Error::Option(_))) => arguments::usage(cause),
        _ => error,
    };
    match outcome.map_err(|error| as_usage(error).downcast::<clap::Error>()) {
        Ok(()) => 0,
        Err(Ok(usage)) => {
            let _ = usage.print();
            usage.exit_code() as u8
        }
        Err(Err(error)) if error.is::<interruption::Interrupted>() => {
            console::note(error);
            interruption::EXIT_CODE
        }
        Err(Err(error)) => {
            console::note(format_args!("error: {error:#}"));
            1
        }
    }
}
