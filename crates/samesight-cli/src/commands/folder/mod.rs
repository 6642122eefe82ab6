pub mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{JobOptions, Pairs, Summary, WarningKind, match_folder};

use super::report::{Report, page_for};
use crate::arguments::{DeviceArguments, Flags};
use crate::interruption::watching;
pub use crate::progress::Progress;

#[derive(Args)]
pub struct Arguments {
    /// The folder of photos; its subfolders count too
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
    job: Flags<JobOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.job.options()?;
    let page = arguments.report.map(|named| page_for(&arguments.output, named)).transpose()?;
    let summary =
        run_job(&arguments.photos, &arguments.output, page, &options, &arguments.device, arguments.json)?;
    if options.strict { require_all_files(&summary) } else { Ok(()) }
}

/// What `--strict` asks of matching.
pub fn require_all_files(summary: &Summary) -> Result<()> {
    let unmasked = summary.warnings.iter().filter(|notice| notice.kind == WarningKind::MissingMask).count();
    let skipped = summary.skipped();
    let unsupported = summary.unsupported();
    ensure!(
        skipped + unsupported + unmasked == 0,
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

fn run_job(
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
