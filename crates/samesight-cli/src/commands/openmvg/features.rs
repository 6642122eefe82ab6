use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use samesight::features::{
    Architecture, BinaryKind, BinaryOptions, FeatureOptions, LearnedOptions, SiftOptions,
};
use samesight_io::openmvg::{DESCRIBER_FILE, Describer, Provenance, Regions, read_describer};
use samesight_io::weights::read_network;
use samesight_jobs::JobOptions;
use samesight_jobs::openmvg::compute_features;

use super::{Scene, show};
use crate::arguments::{DeviceArguments, checked, usage};
use crate::console::{note, result, warn};

/// As in the GPU fork.
const MOST_CORNERS: usize = 30_720;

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
    let mut asked = Provenance::default();
    asked.method = arguments.method.as_deref().unwrap_or("SIFT").to_ascii_uppercase();
    asked.preset = arguments.preset.as_deref().unwrap_or_default().to_ascii_uppercase();
    asked.upright = arguments.upright.unwrap_or(false);
    let folder = &arguments.outdir;
    let weights = arguments.weights.as_deref();
    let mut options = JobOptions::default();
    options.max_size = None;
    options.force = arguments.force;
    let stored = if arguments.force { None } else { read_describer(folder)? };
    let path = folder.join(DESCRIBER_FILE);
    let path = path.display();
    let provenance;
    (options.features, provenance) = match stored {
        None => (features_of(&asked, weights)?, asked.clone()),
        Some(Describer { sift: Some(sift), provenance, .. }) => {
            let is_asked = asked.method.starts_with("SIFT") && sift == sift_of(&asked);
            arguments.warn_unless(is_asked, &path);
            (FeatureOptions::Sift(sift), provenance.unwrap_or_default())
        }
        Some(Describer { provenance: Some(earlier), .. }) => {
            let is_asked = (&earlier.method, &earlier.preset, earlier.upright)
                == (&asked.method, &asked.preset, asked.upright);
            arguments.warn_unless(is_asked, &path);
            (features_of(&earlier, weights)?, earlier)
        }
        Some(Describer { name, .. }) => {
            bail!(
                "{path}: another program's {name} made these features, and ours would not match them; -f 1 redoes all"
            )
        }
    };
    let options = checked(options)?;
    let scene = arguments.scene.read()?;
    let open = || arguments.device.open_all();
    let summary =
        show(|stop, on_event| compute_features(&scene, folder, &options, provenance, open, stop, on_event))?;
    let views = summary.totals.images;
    let kind = options.features.kind();
    result(format_args!(
        "Views:    {views} ({} new, {} skipped)\nFeatures: {} a view on average, {kind} in {} ({:.2?})",
        summary.added,
        summary.skipped(),
        summary.totals.keypoints / views.max(1),
        Regions::holding(kind).name(),
        summary.extracting
    ))
}

impl Arguments {
    fn warn_unless(&self, is_asked: bool, describer: &impl std::fmt::Display) {
        if !is_asked && (self.method.is_some() || self.preset.is_some() || self.upright.is_some()) {
            warn(format_args!("{describer} overrides -m, -p and -u; -f 1 replaces it"));
        }
    }
}

fn sift_of(Provenance { preset, upright, .. }: &Provenance) -> SiftOptions {
    let mut sift = Describer::usual_sift();
    sift.upright = *upright;
    match &**preset {
        "HIGH" => sift.threshold = 0.01,
        "ULTRA" => (sift.threshold, sift.first_octave) = (0.01, -1),
        _ => {}
    }
    sift
}

fn binary<K: BinaryKind>(upright: bool) -> BinaryOptions<K> {
    let mut binary = BinaryOptions::default();
    binary.max_features = Some(MOST_CORNERS);
    binary.upright = upright;
    binary
}

fn features_of(asked: &Provenance, weights: Option<&Path>) -> Result<FeatureOptions> {
    let method = asked.method.as_str();
    let named = match method {
        "SIFT" | "SIFT_ANATOMY" => return Ok(FeatureOptions::Sift(sift_of(asked))),
        "ORB" => return Ok(FeatureOptions::Orb(binary(asked.upright))),
        "LATCH" | "LATCH_BINARY" | "LATCH_UNSIGNED" => {
            return Ok(FeatureOptions::Latch(binary(asked.upright)));
        }
        #[cfg(feature = "surf")]
        "SURF" => {
            let mut surf = samesight::features::SurfOptions::default();
            surf.upright = asked.upright;
            return Ok(FeatureOptions::Surf(surf));
        }
        "LEARNED" => None,
        "PNNET" => Some(Architecture::TFeat),
        _ if method.starts_with("DEEP_SIAM_2_STREAM") => Some(Architecture::TwoStream),
        _ if method.starts_with("DEEP_SIAM") => Some(Architecture::Siamese),
        _ => return Err(usage(format_args!("-m {method} is not supported; -h lists the methods"))),
    };
    let path = weights
        .ok_or_else(|| usage(format_args!("-m {method} needs --weights FILE or SAMESIGHT_WEIGHTS")))?;
    let mut learned = LearnedOptions::new(read_network(path)?);
    let found = learned.network.architecture();
    if named.is_some_and(|named| named != found) {
        warn(format_args!("{} holds {found}, which takes the place of {method}'s network", path.display()));
    }
    note(format_args!("{method} describes SIFT keypoints, with the weights in {}", path.display()));
    learned.sift = sift_of(asked);
    Ok(FeatureOptions::Learned(learned))
}
