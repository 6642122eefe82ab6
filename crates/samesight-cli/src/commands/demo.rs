use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::demo::{reconstruct_demo, render_photos};

use super::mapping::{RECONSTRUCTION_KEPT, finish};
use crate::arguments::DeviceArguments;
use crate::console::note;
use crate::interruption::watch;

const VIEWS: usize = 8;

#[derive(Args)]
pub struct Arguments {
    /// The folder for the photos, the database, the model and the report
    #[arg(short, long, value_name = "DIR", default_value = "samesight-demo")]
    output: PathBuf,
    /// Overwrite what another program wrote or changed there, where it is in the way
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(Arguments { output, force, json, device }: Arguments) -> Result<()> {
    let photos = output.join("photos");
    note(format_args!("rendering {VIEWS} views of a courtyard into {}", photos.display()));
    render_photos(&photos, VIEWS, 800, 600)?;
    let done = watch(
        RECONSTRUCTION_KEPT,
        || device.open_all(),
        |runtime| reconstruct_demo(&photos, &output, force, runtime),
    )?;
    finish(Some(&done.matching), &done.mapping, json)
}
