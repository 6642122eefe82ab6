use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight::{Device, DeviceChoice};
use samesight_compat::openmvg::{Filter, Model, Putative};
use samesight_io::openmvg::{Matches, SfmData, check_matches_name, read_matches, read_pairs, write_pairs};
use samesight_jobs::store::OutputKind;

use super::scene::Scene;
use crate::arguments::DeviceArguments;
use crate::commands::matching::summary::warn_if_unmatched;
use crate::console::result;
use crate::interruption::watch;

/// openMVG reads only the first letter.
pub fn parse_model(text: &str) -> Result<Model, &'static str> {
    match text.chars().next().unwrap_or_default().to_ascii_lowercase() {
        'f' => Ok(Model::Fundamental),
        'e' => Ok(Model::Essential),
        'h' => Ok(Model::Homography),
        _ => Err("that model is not supported; give f, e or h"),
    }
}

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: Scene,
    /// The putative matches, beside the features
    #[arg(short, long, value_name = "FILE")]
    matches: PathBuf,
    /// A .bin or .txt file
    #[arg(short, long = "output_file", value_name = "FILE")]
    output_file: PathBuf,
    /// Filter only these pairs
    #[arg(short = 'p', long = "input_pairs", value_name = "FILE")]
    input_pairs: Option<PathBuf>,
    /// Also write the pairs that pass
    #[arg(short = 's', long = "output_pairs", value_name = "FILE")]
    output_pairs: Option<PathBuf>,
    /// The fundamental, essential or homography matrix
    #[arg(short, long = "geometric_model", value_name = "f|e|h", default_value = "f", value_parser = parse_model)]
    geometry: Model,
    /// Match each pair again, among the features that its model allows
    #[arg(short = 'r', long = "guided_matching", value_name = "0|1", default_value = "0", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    guided: bool,
    /// The maximum number of samples for a pair
    #[arg(short = 'I', long = "max_iteration", value_name = "N", default_value_t = 2048)]
    max_trials: usize,
    /// Replace an output that is of another kind
    #[arg(short, long, value_name = "0|1", default_value = "0", num_args = 0..=1, default_missing_value = "1", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    force: bool,
    /// Has no effect
    #[arg(short = 'c', long = "cache_size", value_name = "N")]
    _cache: Option<u64>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { matches, output_file, input_pairs, output_pairs, .. } = &arguments;
    let filter = Filter::new(arguments.geometry, arguments.guided, arguments.max_trials)?;
    check_matches_name(output_file)?;
    let inputs = [matches.as_path(), &arguments.scene.input_file];
    OutputKind::Matches.check(output_file, &inputs, arguments.force)?;
    if let Some(path) = output_pairs {
        let inputs = [&inputs[..], input_pairs.as_deref().filter(|_| !arguments.force).as_slice()].concat();
        OutputKind::PairList.check(path, &inputs, arguments.force)?;
    }
    let scene = arguments.scene.read()?;
    let mut putative = Putative { file: matches.clone(), matches: read_matches(matches)? };
    if let Some(list) = input_pairs {
        let pairs = read_pairs(list, &scene)?;
        putative.matches.retain(|&[a, b], _| pairs.binary_search(&[a.min(b), a.max(b)]).is_ok());
    }
    let kept = run_filter(&filter, &scene, &putative, output_file, &arguments.device)?;
    Ok(output_pairs.iter().try_for_each(|path| write_pairs(path, kept.keys().copied()))?)
}

pub fn run_filter(
    filter: &Filter,
    scene: &SfmData,
    putative: &Putative,
    output: &Path,
    device: &DeviceArguments,
) -> Result<Matches> {
    let open =
        || if filter.needs_device() { device.open_all() } else { Ok(vec![Device::open(DeviceChoice::Cpu)?]) };
    let kept = watch("no filtered matches were written", open, |runtime| {
        filter.run(scene, putative, output, runtime)
    })?;
    warn_if_unmatched(kept.len() as u64);
    report("Filtered:", &kept, output).map(|()| kept)
}

pub fn report(label: &str, pairs: &Matches, path: &Path) -> Result<()> {
    let matches: usize = pairs.values().map(Vec::len).sum();
    result(format_args!("{label} {matches} matches of {} pairs in {}", pairs.len(), path.display()))
}
