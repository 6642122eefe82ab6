use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight::features::{DescriptorKind, Element};
use samesight::matching::MatchOptions;
use samesight_io::openmvg::{
    FeatureFiles, Matches, SfmData, check_matches_name, read_matches, read_pairs, read_regions,
    write_matches, write_pairs,
};
use samesight_jobs::JobOptions;
use samesight_jobs::openmvg::compute_matches;

use super::filter::{Filter, Geometry, report};
use super::pairs::{contiguous, positive};
use super::{Scene, show};
use crate::arguments::{DeviceArguments, refuse_overwriting, usage};
use crate::console::note;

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
    /// The nearest descriptor must be nearer than this share of the second's distance
    #[arg(short, long, default_value_t = 0.8)]
    ratio: f64,
    /// AUTO, or any of openMVG's L2 and HAMMING methods, which are all exact here; GPU_LATCH and GPUBRUTEFORCEHAMMING take
    /// mutual matches that lead by more than 5 bits
    #[arg(short, long = "nearest_matching_method", default_value = "AUTO", value_name = "METHOD")]
    nearest: String,
    /// Match again even if the output is newer than the features
    #[arg(short, long, value_name = "0|1", default_value = "0", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    force: bool,
    /// Has no effect
    #[arg(short = 'c', long = "cache_size", value_name = "N")]
    _cache: Option<u64>,
    #[arg(short = 'P', long = "preemptive_feature_count", hide = true)]
    preemptive: Option<String>,
    /// The fundamental, essential or homography matrix [default: f]
    #[arg(short, long = "geometric_model", value_name = "f|e|h", help_heading = COMBINED)]
    geometry: Option<Geometry>,
    /// Match each view with the next N
    #[arg(short, long = "video_mode_matching", value_name = "N", allow_negative_numbers = true, help_heading = COMBINED)]
    video: Option<isize>,
    /// Match each pair again, among the features that its model allows
    #[arg(short = 'm', long = "guided_matching", value_name = "0|1", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = COMBINED)]
    guided: Option<bool>,
    /// The most samples for a pair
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
    let putative = arguments.putative(&scene, &path)?;
    let filtered = output.join(format!("matches.{}.bin", geometry.letter()));
    filter.run(&scene, (&path, &putative), &filtered, &arguments.device).map(drop)
}

/// openMVG keeps any file that exists, but one that is older than some features indexes others.
fn is_current(path: &Path, scene: &SfmData, folder: &Path) -> bool {
    let time = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    let newest =
        scene.views.iter().map(|view| time(&FeatureFiles::new(folder, view.stem()).feat)).max().flatten();
    time(path).is_some() && time(path) >= newest
}

impl Arguments {
    fn putative(&self, scene: &SfmData, path: &Path) -> Result<Matches> {
        let folder = &path.with_file_name("");
        let mut options = JobOptions::default();
        options.matching = self.matching(folder)?;
        options.matching.check().map_err(usage)?;
        let list = self.pair_list.as_deref().filter(|name| !name.is_empty()).map(PathBuf::from);
        refuse_overwriting(path, &list)?;
        if !self.force && is_current(path, scene, folder) {
            note(format_args!("{} is kept; -f 1 matches again", path.display()));
            return Ok(read_matches(path)?);
        }
        let pairs = match (&list, positive(self.video)) {
            (Some(_), Some(_)) => return Err(usage("give a list of pairs or -v, not both")),
            (Some(list), _) => Some(read_pairs(list, scene)?),
            (_, count) => count.map(|count| contiguous(scene, count).collect()),
        };
        let open = || self.device.open_all();
        let matches = show(|stop, on_event| {
            compute_matches(scene, folder, pairs.as_deref(), &options, open, stop, on_event)
        })?;
        write_matches(path, &matches)?;
        let found = folder.join("preemptive_pairs.txt");
        if refuse_overwriting(&found, &list).is_ok() {
            write_pairs(found, matches.keys().copied())?;
        }
        report("Putative:", &matches, path).map(|()| matches)
    }

    fn matching(&self, folder: &Path) -> Result<MatchOptions> {
        let mut matching = MatchOptions::default();
        let method = self.nearest.to_ascii_uppercase();
        matching.max_ratio = Some(self.ratio);
        matching.cross_check = false;
        let regions = read_regions(folder)?;
        let is_binary = regions.kind().element() == Element::Bit;
        let is_hamming = match &*method {
            "AUTO" => is_binary,
            "BRUTEFORCEL2"
            | "HNSWL2"
            | "ANNL2"
            | "CASCADEHASHINGL2"
            | "FASTCASCADEHASHINGL2"
            | "GPUBRUTEFORCEL2" => false,
            "BRUTEFORCEHAMMING" | "HNSWHAMMING" => true,
            "GPU_LATCH" | "GPUBRUTEFORCEHAMMING" => {
                matching.max_ratio = None;
                matching.min_margin = 6;
                matching.cross_check = true;
                true
            }
            _ => return Err(usage(format_args!("-n {method} is not supported; -h lists the methods"))),
        };
        let (what, advice) =
            if is_binary { ("bits", "GPU_LATCH or BRUTEFORCEHAMMING") } else { ("vectors", "BRUTEFORCEL2") };
        let folder = Path::new(".").join(folder);
        let regions = regions.name();
        ensure!(
            is_hamming == is_binary,
            "the descriptors in {} are {what} ({regions}), which -n {method} cannot match; use -n {advice}",
            folder.display()
        );
        Ok(matching)
    }
}
