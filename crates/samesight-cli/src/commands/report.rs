use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::{Reported, write_report};

use crate::console::{result, warn};
use crate::interruption::{no_devices, watch};

#[derive(Args)]
pub struct Arguments {
    /// A database that `match` or COLMAP made
    #[arg(value_name = "FILE.db")]
    database: PathBuf,
    /// The page [default: beside the database]
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// The folder of photos, for thumbnails [default: that of the last run]
    #[arg(long, value_name = "DIR")]
    photos: Option<PathBuf>,
    /// Replace an output that samesight did not write, or that has been changed
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { database, output, photos, force, json }: Arguments) -> Result<()> {
    let report = watch("no page was written", no_devices, |runtime| {
        write_report(&database, photos.as_deref(), output.as_deref(), force, runtime)
    })?;
    warn_of_unread(&report);
    if json { result(report.to_json()) } else { print_report(&report) }
}

pub fn warn_of_unread(report: &Reported) {
    if let Some(first) = report.unread.first() {
        let count = report.unread.len();
        warn(format_args!(
            "{count} photo(s) have no thumbnail; `report --photos` names their folder. The first: {first}"
        ));
    }
}

pub fn print_report(report: &Reported) -> Result<()> {
    let page = report.page.display();
    let groups = report.groups.len();
    let weak = report.weak.len();
    result(format_args!("Report:   {page} ({groups} group(s), {weak} weakly linked photo(s))"))
}
