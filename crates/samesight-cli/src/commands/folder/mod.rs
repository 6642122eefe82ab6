mod progress;
pub mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{CameraSharing, JobOptions, Pairs, Shard, Summary, Trouble, match_folder};

use super::report::{Report, page_for};
use crate::arguments::{DeviceArguments, FeatureArguments, PairArguments, checked, usage};
use crate::interruption::watching;
pub use progress::Progress;

const SEQUENTIAL_OVERLAP: usize = 10;
const LOOP_CLOSURES: usize = 5;
const PHOTOS: &str = "Photos";

#[derive(Args)]
pub struct Arguments {
    /// The folder of photos; its subfolders count too
    photos: PathBuf,
    /// The database. One that an earlier run made is brought up to date
    #[arg(short, long, value_name = "FILE.db")]
    output: PathBuf,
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
    /// Also write an HTML page about the result [default: beside the database]
    #[arg(long, value_name = "FILE.html")]
    report: Option<Option<PathBuf>>,
    /// Exit with 1 if a file was skipped or unsupported, or a mask was missing
    #[arg(long)]
    strict: bool,
    /// Overwrite what another program wrote in the database, where it is in the way
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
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
    let lower = text.to_ascii_lowercase();
    let (name, number) =
        lower.split_once(':').map_or((&*lower, None), |(name, number)| (name, Some(number.parse())));
    let or = |usual| number.clone().unwrap_or(Ok(usual)).ok().filter(|&number: &usize| number > 0);
    let named = match name {
        "auto" if number.is_none() => Some(Pairs::Auto),
        "exhaustive" if number.is_none() => Some(Pairs::Exhaustive),
        "none" if number.is_none() => Some(Pairs::None),
        "similar" => or(Pairs::PARTNERS).map(Pairs::Similar),
        "spatial" => or(Pairs::PARTNERS).map(Pairs::Spatial),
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

pub fn run(arguments: Arguments) -> Result<()> {
    let mut options = arguments.matching.options(&arguments.features)?;
    (options.pairs, options.image_list, options.exclude) =
        (arguments.pairs, arguments.image_list, arguments.exclude);
    (options.masks, options.camera_mask, options.geo) =
        (arguments.masks, arguments.camera_mask, arguments.geo);
    (options.prune, options.force, options.shard) = (arguments.prune, arguments.force, arguments.shard);
    match (&mut options.pairs, arguments.loop_closures) {
        (Pairs::Sequential { loops, .. }, Some(given)) => *loops = given,
        // A script may pass the same options to the run that only extracts.
        (Pairs::None, _) => {}
        (_, given) => ensure!(given.is_none(), usage("--loop-closures is for --pairs sequential")),
    }
    if arguments.single_camera {
        options.cameras.sharing = CameraSharing::Single;
    } else if arguments.camera_per_folder {
        options.cameras.sharing = CameraSharing::PerFolder;
    }
    let page = arguments.report.map(|named| page_for(&arguments.output, named)).transpose()?;
    let summary = run_job(
        &arguments.photos,
        &arguments.output,
        page,
        &checked(options)?,
        &arguments.device,
        arguments.json,
    )?;
    let unmasked = summary.notices.iter().filter(|notice| notice.trouble == Trouble::MissingMask).count();
    let (skipped, unsupported) = (summary.skipped(), summary.unsupported());
    ensure!(
        !arguments.strict || skipped + unsupported + unmasked == 0,
        "--strict: {skipped} photo(s) skipped, {unsupported} file(s) unsupported, {unmasked} mask(s) missing"
    );
    Ok(())
}

pub fn with_advice(error: samesight_jobs::Error) -> anyhow::Error {
    use samesight::device::DeviceError::{Failed, OutOfMemory};
    match error {
        samesight_jobs::Error::Library(samesight::Error::Device(Failed { .. } | OutOfMemory { .. })) => {
            anyhow::anyhow!("{error}; the work so far is kept, and any --device can go on from there")
        }
        _ => error.into(),
    }
}

pub fn run_job(
    photos: &Path,
    database: &Path,
    page: Option<PathBuf>,
    options: &JobOptions,
    device: &DeviceArguments,
    json: bool,
) -> Result<Summary> {
    let (summary, report) = watching(|stop| {
        let mut progress = Progress::new()?;
        let summary = match_folder(
            photos,
            database,
            options,
            || device.open_all(),
            stop,
            move |event| progress.show(event),
        )
        .map_err(with_advice)?;
        Ok((summary, page.map(|page| Report::write(database, Some(photos), page))))
    })?;
    summary::note_reductions(&summary, options, "--max-size");
    let is_whole = options.shard.is_none() && options.pairs != Pairs::None;
    if is_whole {
        summary::warn_if_unmatched(summary.totals.verified_pairs);
    }
    // The job's result is printed even if its report failed.
    let written = report.as_ref().and_then(|report| report.as_ref().ok());
    if json {
        summary::print_json(&summary, written)
    } else {
        summary::print_text(&summary, written, is_whole.then_some([photos, database]))
    }?;
    report.transpose().map(|_| summary)
}
