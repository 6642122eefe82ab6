//! `match`.

pub mod summary;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use samesight_jobs::store::report_page;
use samesight_jobs::{JobOptions, Pairs, Reported, Summary, match_photos, write_report};

use super::report::warn_of_unread;
use crate::arguments::{DeviceArguments, Flags};
use crate::interruption::{RESUMABLE, watch};

#[derive(Args)]
pub struct Arguments {
    /// The folder of photos, whose subfolders count too, or a video file
    photos: PathBuf,
    /// The database. One that an earlier run made is brought up to date
    #[arg(short, long, value_name = "FILE.db")]
    output: PathBuf,
    /// Also write an HTML page about the result [default: beside the database]
    #[arg(long, value_name = "FILE.html")]
    report: Option<Option<PathBuf>>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<JobOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

/// The job's `input`, or the folder with its frames if that is a video.
fn photo_folder<'a>(summary: &'a Summary, input: &'a Path) -> &'a Path {
    summary.video.as_ref().map_or(input, |video| &video.folder)
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { photos, output: database, report, json, flags, device } = arguments;
    let options = JobOptions::recall(&database, flags.given())?;
    let page = report.map(|named| report_page(&database, named.as_deref(), options.force)).transpose()?;
    let (summary, report) = watch(
        RESUMABLE,
        || device.open_all(),
        |runtime| {
            let summary = match_photos(&photos, &database, &options, runtime)?;
            let photos = photo_folder(&summary, &photos);
            let report = page.map(|page| match Reported::if_current(&database, photos, &page) {
                Some(current) if !options.force => Ok(current),
                _ => write_report(&database, Some(photos), Some(&page), options.force, runtime),
            });
            runtime.check_stop()?;
            Ok((summary, report.transpose()))
        },
    )?;
    summary::note_reductions(&summary, &options, "--max-size");
    let is_whole = options.shard.is_none() && options.pairs != Pairs::None;
    if is_whole {
        summary::warn_if_unmatched(summary.totals.verified_pairs);
    }
    // The job's result is printed even if its report failed.
    let written = report.as_ref().ok().and_then(Option::as_ref).inspect(|report| warn_of_unread(report));
    if json {
        summary::print_json(&summary, written)?;
    } else {
        summary::print_text(&summary, written)?;
        if is_whole && summary.totals.verified_pairs > 0 {
            summary::print_next_step(photo_folder(&summary, &photos), &database)?;
        }
    }
    report?;
    if options.strict { Ok(summary.require_all_files()?) } else { Ok(()) }
}
