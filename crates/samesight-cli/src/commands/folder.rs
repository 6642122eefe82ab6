use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use samesight_jobs::{CameraSharing, Event, JobOptions, Pairs, Phase, Summary, match_folder};
use serde_json::json;

use crate::arguments::{DeviceArguments, FeatureArguments, PairArguments};
use crate::console::{note, quoted, result};

const SEQUENTIAL_OVERLAP: usize = 10;

#[derive(Args)]
pub struct Arguments {
    /// The folder of photos; its subfolders count too
    photos: PathBuf,
    /// The database. One that an earlier run made is added to
    #[arg(short, long, value_name = "FILE.db")]
    output: PathBuf,
    /// exhaustive, sequential[:N] for each photo with the next N (10), or a file with two names to a line
    #[arg(long, default_value = "exhaustive", value_parser = pairs)]
    pairs: Pairs,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    /// All photos come from one camera [default: those with the same EXIF camera and size]
    #[arg(long, help_heading = "Cameras")]
    single_camera: bool,
    /// The photos of each folder come from one camera
    #[arg(long, conflicts_with = "single_camera", help_heading = "Cameras")]
    camera_per_folder: bool,
    #[command(flatten)]
    features: FeatureArguments,
    #[command(flatten)]
    matching: PairArguments,
    #[command(flatten)]
    device: DeviceArguments,
}

fn pairs(text: &str) -> Result<Pairs, String> {
    let name = text.to_ascii_lowercase();
    match (name.as_str(), name.strip_prefix("sequential:").map(str::parse)) {
        ("exhaustive", _) => Ok(Pairs::Exhaustive),
        ("sequential", _) => Ok(Pairs::Sequential(SEQUENTIAL_OVERLAP)),
        (_, Some(Ok(overlap @ 1..))) => Ok(Pairs::Sequential(overlap)),
        _ if Path::new(text).exists() => Ok(Pairs::File(text.into())),
        _ => Err("it is not exhaustive, sequential, sequential:N or the name of a file".into()),
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let mut options = arguments.matching.options(&arguments.features)?;
    options.pairs = arguments.pairs;
    if arguments.single_camera {
        options.cameras.sharing = CameraSharing::Single;
    } else if arguments.camera_per_folder {
        options.cameras.sharing = CameraSharing::PerFolder;
    }
    run_job(&arguments.photos, &arguments.output, &options, &arguments.device, arguments.json)
}

pub fn run_job(
    photos: &Path,
    database: &Path,
    options: &JobOptions,
    device: &DeviceArguments,
    json: bool,
) -> Result<()> {
    let style =
        ProgressStyle::with_template("{msg:10} [{bar:40}] {pos}/{len}, {eta} left")?.progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style);
    let on_event = |event: Event| match event {
        Event::Progress { phase, done: 0, total } => {
            bar.reset();
            bar.set_length(total as u64);
            bar.set_message(if phase == Phase::Extracting { "extracting" } else { "matching" });
        }
        Event::Progress { done, .. } => bar.set_position(done as u64),
        Event::Skipped { cause } => bar.suspend(|| note(format_args!("warning: skipping a photo: {cause}"))),
        _ => {}
    };
    let summary = match_folder(photos, database, options, || device.open(), on_event);
    bar.finish_and_clear();
    let summary = summary?;

    if let Some(size) = options.max_size.filter(|_| summary.reduced > 0) {
        note(format_args!(
            "{} photo(s) were reduced to {size} px for extraction; see --max-size",
            summary.reduced
        ));
    }
    if summary.totals.verified_pairs == 0 {
        note(
            "warning: NO PAIR OF PHOTOS MATCHES, so nothing can be reconstructed. Photos must overlap and be sharp.",
        );
    }
    if json { print_json(&summary) } else { print_text(&summary, photos, database) }
}

fn print_json(summary: &Summary) -> Result<()> {
    let totals = summary.totals;
    result(json!({
        "photos": totals.images,
        "cameras": totals.cameras,
        "features": totals.keypoints,
        "pairs": totals.pairs,
        "matches": totals.matches,
        "verified_pairs": totals.verified_pairs,
        "inliers": totals.inliers,
        "added_photos": summary.added,
        "reduced_photos": summary.reduced,
        "skipped_photos": summary.skipped,
        "added_pairs": summary.matched,
        "extracting_seconds": summary.extracting.as_secs_f64(),
        "matching_seconds": summary.matching.as_secs_f64(),
    }))
}

fn print_text(summary: &Summary, photos: &Path, database: &Path) -> Result<()> {
    let Summary { totals, added, skipped, matched, extracting, matching, .. } = summary;
    let (images, cameras, each) = (totals.images, totals.cameras, totals.keypoints / totals.images.max(1));
    result(format_args!("Photos:   {images} ({added} new, {skipped} skipped), from {cameras} camera(s)"))?;
    result(format_args!("Features: {each} a photo on average ({extracting:.2?})"))?;
    let (verified, pairs, inliers) = (totals.verified_pairs, totals.pairs, totals.inliers);
    result(format_args!(
        "Pairs:    {verified} of {pairs} verified ({matched} new), with {inliers} inliers ({matching:.2?})"
    ))?;
    if verified > 0 {
        let [sparse, database, photos] = [&database.with_file_name("sparse"), database, photos].map(quoted);
        result(format_args!(
            "\nTo reconstruct, run:\n  mkdir -p {sparse}\n  \
             colmap mapper --database_path {database} --image_path {photos} --output_path {sparse}"
        ))?;
    }
    Ok(())
}
