use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::JobOptions;
use samesight_jobs::demo::render_photos;

use super::folder::run_job;
use crate::arguments::DeviceArguments;
use crate::console::note;

const VIEWS: usize = 8;

#[derive(Args)]
pub struct Arguments {
    /// The folder for the photos, the database and the report
    #[arg(short, long, value_name = "DIR", default_value = "samesight-demo")]
    output: PathBuf,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(Arguments { output, json, device }: Arguments) -> Result<()> {
    let photos = output.join("photos");
    note(format_args!("rendering {VIEWS} views of a courtyard into {}", photos.display()));
    render_photos(&photos, VIEWS, 800, 600)?;
    let [database, page] = ["demo.db", "demo.html"].map(|name| output.join(name));
    run_job(&photos, &database, Some(page), &JobOptions::default(), &device, json).map(drop)
}
