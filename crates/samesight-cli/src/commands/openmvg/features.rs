use std::path::PathBuf;

use anyhow::Result;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight_compat::openmvg::{Described, DescriberFlags, compute_features};
use samesight_io::openmvg::Regions;

use super::scene::Scene;
use crate::arguments::DeviceArguments;
use crate::console::result;
use crate::interruption::watch;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: Scene,
    /// The folder for the features
    #[arg(short, long, value_name = "DIR")]
    outdir: PathBuf,
    /// SIFT, SIFT_ANATOMY, SURF, ORB, LATCH, LATCH_BINARY or LATCH_UNSIGNED; or with weights LEARNED, PNNET or a DEEP_SIAM
    /// name [default: SIFT]
    #[arg(short, long = "describerMethod", value_name = "NAME")]
    method: Option<String>,
    /// For SIFT's keypoints
    #[arg(short, long = "describerPreset", ignore_case = true, value_parser = ["NORMAL", "HIGH", "ULTRA", ""], hide_possible_values = true, value_name = "NORMAL|HIGH|ULTRA")]
    preset: Option<String>,
    /// Give every feature the same angle
    #[arg(short, long, value_name = "0|1", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    upright: Option<bool>,
    /// Redo views that have features, and replace image_describer.json, which otherwise overrides -m, -p and -u
    #[arg(short, long, value_name = "0|1", default_value = "0", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    force: bool,
    /// The network, as safetensors
    #[arg(long, env = "SAMESIGHT_WEIGHTS", value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Has no effect
    #[arg(short = 'n', long = "numThreads", value_name = "N", allow_negative_numbers = true)]
    _threads: Option<i64>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { scene, outdir, method, preset, upright, force, weights, device, .. } = arguments;
    let flags = DescriberFlags { method, preset, upright, force, weights };
    let scene = scene.read()?;
    let Described { summary, kind, .. } = watch(
        "the features so far are kept, unless they were to replace others, which are as they were",
        || device.open_all(),
        |runtime| compute_features(&scene, &outdir, &flags, runtime),
    )?;
    let views = summary.totals.images;
    result(format_args!(
        "Views:    {views} ({} new, {} skipped)\nFeatures: {} a view on average, {kind} in {} ({:.2?})",
        summary.added,
        summary.skipped(),
        summary.totals.keypoints / views.max(1),
        Regions::holding(kind).name(),
        summary.extracting
    ))
}
