use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight::{Device, DeviceChoice};
use samesight_io::openmvg::{
    Matches, SfmData, check_matches_name, read_matches, read_pairs, write_matches, write_pairs,
};
use samesight_jobs::JobOptions;
use samesight_jobs::openmvg::{Model, filter_matches};

use super::{Scene, show};
use crate::arguments::{DeviceArguments, checked, refuse_overwriting};
use crate::commands::folder::summary::warn_if_unmatched;
use crate::console::{result, warn};

const GUIDED_RATIO: f64 = 0.6;
/// The share of its putative matches that a pair keeps under an essential matrix, or else it goes.
const LEAST_ESSENTIAL_SHARE: f64 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Geometry(Model);

impl FromStr for Geometry {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.chars().next().unwrap_or_default().to_ascii_lowercase() {
            'f' => Ok(Self(Model::Fundamental)),
            'e' => Ok(Self(Model::Essential)),
            'h' => Ok(Self(Model::Homography)),
            _ => Err("that model is not supported; give f, e or h"),
        }
    }
}

impl Geometry {
    pub fn letter(self) -> char {
        match self.0 {
            Model::Essential => 'e',
            Model::Homography => 'h',
            _ => 'f',
        }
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
    #[arg(short, long = "geometric_model", value_name = "f|e|h", default_value = "f")]
    geometry: Geometry,
    /// Match each pair again, among the features that its model allows
    #[arg(short = 'r', long = "guided_matching", value_name = "0|1", default_value = "0", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    guided: bool,
    /// The most samples for a pair
    #[arg(short = 'I', long = "max_iteration", value_name = "N", default_value_t = 2048)]
    max_trials: usize,
    /// Has no effect
    #[arg(short = 'f', long = "force", value_name = "0|1")]
    _force: Option<String>,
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
    for output in output_pairs.iter().chain([output_file]) {
        refuse_overwriting(output, [matches, &arguments.scene.input_file])?;
    }
    let scene = arguments.scene.read()?;
    let mut putative = read_matches(matches)?;
    if let Some(list) = input_pairs {
        let pairs = read_pairs(list, &scene)?;
        putative.retain(|&[a, b], _| pairs.binary_search(&[a.min(b), a.max(b)]).is_ok());
    }
    let kept = filter.run(&scene, (matches, &putative), output_file, &arguments.device)?;
    Ok(output_pairs.iter().try_for_each(|path| write_pairs(path, kept.keys().copied()))?)
}

pub struct Filter {
    model: Model,
    options: JobOptions,
}

impl Filter {
    pub fn new(Geometry(model): Geometry, guided: bool, max_trials: usize) -> Result<Self> {
        let mut options = JobOptions::default();
        options.guided = guided;
        options.matching.max_ratio = Some(GUIDED_RATIO).filter(|_| model != Model::Homography);
        options.verification.max_trials = max_trials;
        options.verification.min_trials = options.verification.min_trials.min(max_trials);
        // openMVG wants more than two and a half samples, and 50 under an essential matrix.
        options.verification.min_inliers = match model {
            Model::Essential => 50,
            Model::Homography => 11,
            _ => 18,
        };
        Ok(Self { model, options: checked(options)? })
    }

    pub fn run(
        &self,
        scene: &SfmData,
        putative: (&Path, &Matches),
        output: &Path,
        device: &DeviceArguments,
    ) -> Result<Matches> {
        let Self { model, options } = self;
        let uncalibrated = scene.views.iter().filter(|view| !view.camera.is_calibrated()).count();
        if *model == Model::Essential && uncalibrated > 0 {
            warn(format_args!(
                "{uncalibrated} view(s) have no pinhole intrinsics, so -g e drops their pairs"
            ));
        }
        // Models are fitted on the cores, so only guided matching is worth a GPU's start.
        let open =
            || if options.guided { device.open_all() } else { Ok(vec![Device::open(DeviceChoice::Cpu)?]) };
        let mut kept =
            show(|stop, on_event| filter_matches(scene, putative, *model, options, open, stop, on_event))?;
        if *model == Model::Essential {
            kept.retain(|pair, inliers| {
                inliers.len() as f64 >= LEAST_ESSENTIAL_SHARE * putative.1[pair].len() as f64
            });
        }
        write_matches(output, &kept)?;
        let text = output.with_extension("txt");
        if text != output && text.exists() {
            warn(format_args!("openMVG_main_SfM may read the older {} in its place", text.display()));
        }
        warn_if_unmatched(kept.len() as u64);
        report("Filtered:", &kept, output).map(|()| kept)
    }
}

pub fn report(label: &str, pairs: &Matches, path: &Path) -> Result<()> {
    let matches: usize = pairs.values().map(Vec::len).sum();
    result(format_args!("{label} {matches} matches of {} pairs in {}", pairs.len(), path.display()))
}
