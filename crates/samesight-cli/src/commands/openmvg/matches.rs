use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight_compat::openmvg::{Filter, MatchFlags, Model, Putative, compute_matches};
use samesight_io::openmvg::{SfmData, check_matches_name};
use samesight_jobs::store::OutputKind;

use super::filter::{parse_model, report, run_filter};
use super::pairs::positive;
use super::scene::Scene;
use crate::arguments::{DeviceArguments, usage};
use crate::interruption::watch;

const COMBINED: &str = "With a folder for -o";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: Scene,
    /// A .bin or .txt file beside the features, or their folder
    #[arg(short, long = "output_file", visible_alias = "out_dir", value_name = "PATH")]
    output: PathBuf,
    /// The pairs to match [default: all]
    #[arg(short, long = "pair_list", visible_short_alias = 'l', value_name = "FILE")]
    pair_list: Option<String>,
    /// The nearest descriptor must be nearer than this fraction of the second's distance
    #[arg(short, long, default_value_t = 0.8)]
    ratio: f64,
    /// AUTO, or any of openMVG's L2 and HAMMING methods, which are all exact here; GPU_LATCH and GPUBRUTEFORCEHAMMING take
    /// mutual matches that lead by more than 5 bits
    #[arg(short, long = "nearest_matching_method", default_value = "AUTO", value_name = "METHOD")]
    nearest: String,
    /// Match again even if the output is newer than the features, or is no file of matches
    #[arg(short, long, value_name = "0|1", default_value = "0", num_args = 0..=1, default_missing_value = "1", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    force: bool,
    /// Has no effect
    #[arg(short = 'c', long = "cache_size", value_name = "N")]
    _cache: Option<u64>,
    #[arg(short = 'P', long = "preemptive_feature_count", hide = true)]
    preemptive: Option<String>,
    /// The fundamental, essential or homography matrix [default: f]
    #[arg(short, long = "geometric_model", value_name = "f|e|h", value_parser = parse_model, help_heading = COMBINED)]
    geometry: Option<Model>,
    /// Match each view with the next N
    #[arg(short, long = "video_mode_matching", value_name = "N", allow_negative_numbers = true, help_heading = COMBINED)]
    video: Option<isize>,
    /// Match each pair again, among the features that its model allows
    #[arg(short = 'm', long = "guided_matching", value_name = "0|1", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = COMBINED)]
    guided: Option<bool>,
    /// The maximum number of samples for a pair
    #[arg(short = 'I', long = "max_iteration", value_name = "N", default_value_t = 2048, help_heading = COMBINED)]
    max_trials: usize,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { output, geometry, guided, max_trials, .. } = &arguments;
    ensure!(arguments.preemptive.is_none(), usage("-P (--preemptive_feature_count) is not supported"));
    if !output.is_dir() {
        check_matches_name(output)?;
        ensure!(
            geometry.is_none() && guided.is_none(),
            usage("-g and -m need the features' folder for -o; or run GeometricFilter")
        );
        return arguments.putative(&arguments.scene.read()?, output).map(drop);
    }
    let geometry = geometry.unwrap_or_default();
    let filter = Filter::new(geometry, *guided == Some(true), *max_trials)?;
    let scene = arguments.scene.read()?;
    let text = Some(output.join("matches.putative.txt")).filter(|path| path.exists());
    let path = text.unwrap_or_else(|| output.join("matches.putative.bin"));
    let letter = match geometry {
        Model::Essential => 'e',
        Model::Homography => 'h',
        _ => 'f',
    };
    let filtered = output.join(format!("matches.{letter}.bin"));
    OutputKind::Matches.check(&filtered, &[], arguments.force)?;
    let putative = arguments.putative(&scene, &path)?;
    run_filter(&filter, &scene, &putative, &filtered, &arguments.device).map(drop)
}

impl Arguments {
    fn putative(&self, scene: &SfmData, file: &Path) -> Result<Putative> {
        let flags = MatchFlags {
            pair_list: self.pair_list.as_deref().filter(|name| !name.is_empty()).map(PathBuf::from),
            window: positive(self.video),
            ratio: self.ratio,
            method: self.nearest.clone(),
            force: self.force,
        };
        let open = || self.device.open_all();
        let putative =
            watch("no matches were written", open, |runtime| compute_matches(scene, file, &flags, runtime))?;
        report("Putative:", &putative.matches, file).map(|()| putative)
    }
}
