//! The options of the main job.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{CameraSharing, JobOptions, Pairs, Shard};

use super::{FeatureArguments, PairArguments, checked, usage};

const SEQUENTIAL_OVERLAP: usize = 10;
const LOOP_CLOSURES: usize = 5;
const PHOTOS: &str = "Photos";

#[derive(Args)]
pub struct JobArguments {
    /// exhaustive; for each photo, similar[:N] (50), spatial[:N] (50) or the next sequential[:N] (10); none; or a file with two
    /// names to a line. auto is exhaustive up to 300 photos, and above that similar and spatial
    #[arg(long, default_value = "auto", value_parser = pairs)]
    pairs: Pairs,
    /// With sequential, the most similar photos from elsewhere that each also meets [default: 5]
    #[arg(long, value_name = "N")]
    loop_closures: Option<usize>,
    /// Do share I of N, counted from 1: of the pairs, or with --pairs none of the photos. `merge` joins them
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Overwrite what another program wrote or changed in the output, where it is in the way
    #[arg(long)]
    force: bool,
    /// Use only the photos that this file names, one to a line
    #[arg(long, value_name = "FILE", help_heading = PHOTOS)]
    image_list: Option<PathBuf>,
    /// Leave out photos and folders, such as '*.png' or 'day1/test*'; may be repeated
    #[arg(long, value_name = "GLOB", help_heading = PHOTOS)]
    exclude: Vec<String>,
    /// Remove photos from the database that are no longer in the folder, or are left out
    #[arg(long, help_heading = PHOTOS)]
    prune: bool,
    /// Masks, black where no feature is wanted: a.jpg.png, a_mask.png or a.png for a.jpg, and mask.png for a folder
    #[arg(long, value_name = "DIR", help_heading = PHOTOS)]
    masks: Option<PathBuf>,
    /// One mask for all photos
    #[arg(long, value_name = "FILE", help_heading = PHOTOS)]
    camera_mask: Option<PathBuf>,
    /// A table of name, latitude, longitude and altitude, or as its header says [default: GPS from EXIF]
    #[arg(long, value_name = "FILE", help_heading = PHOTOS)]
    geo: Option<PathBuf>,
    /// All photos come from one camera [default: those of one size and EXIF camera, or without EXIF of one size and folder]
    #[arg(long, help_heading = "Cameras")]
    single_camera: bool,
    /// The photos of each folder come from one camera
    #[arg(long, conflicts_with = "single_camera", help_heading = "Cameras")]
    camera_per_folder: bool,
    #[command(flatten)]
    features: FeatureArguments,
    #[command(flatten)]
    matching: PairArguments,
}

fn pairs(text: &str) -> Result<Pairs, String> {
    let lower = text.to_ascii_lowercase();
    let (name, number) =
        lower.split_once(':').map_or((&*lower, None), |(name, number)| (name, Some(number.parse())));
    let or = |usual| number.clone().unwrap_or(Ok(usual)).ok().filter(|&number: &usize| number > 0);
    let named = match name {
        "auto" if number.is_none() => Some(Pairs::Auto),
        "exhaustive" if number.is_none() => Some(Pairs::Exhaustive),
        "none" if number.is_none() => Some(Pairs::None),
        "similar" => or(Pairs::NEIGHBOURS).map(Pairs::Similar),
        "spatial" => or(Pairs::NEIGHBOURS).map(Pairs::Spatial),
        "sequential" => {
            or(SEQUENTIAL_OVERLAP).map(|overlap| Pairs::Sequential { overlap, loops: LOOP_CLOSURES })
        }
        _ => None,
    };
    let file = || Path::new(text).exists().then(|| Pairs::File(text.into()));
    named.or_else(file).ok_or_else(|| {
        "it is not auto, exhaustive, similar:N, spatial:N, sequential:N, none or the name of a file".into()
    })
}

impl JobArguments {
    pub fn options(self) -> Result<JobOptions> {
        let mut options = self.matching.options(&self.features)?;
        options.pairs = self.pairs;
        options.image_list = self.image_list;
        options.exclude = self.exclude;
        options.masks = self.masks;
        options.camera_mask = self.camera_mask;
        options.geo = self.geo;
        options.prune = self.prune;
        options.force = self.force;
        options.shard = self.shard;
        match (&mut options.pairs, self.loop_closures) {
            (Pairs::Sequential { loops, .. }, Some(given)) => *loops = given,
            // A script may pass the same options to the run that only extracts.
            (Pairs::None, _) => {}
            (_, given) => ensure!(given.is_none(), usage("--loop-closures is for --pairs sequential")),
        }
        if self.single_camera {
            options.cameras.sharing = CameraSharing::Single;
        } else if self.camera_per_folder {
            options.cameras.sharing = CameraSharing::PerFolder;
        }
        checked(options)
    }
}
