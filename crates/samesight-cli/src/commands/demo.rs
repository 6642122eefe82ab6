use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::demo::run_demo;

use super::mapping::finish_project;
use crate::arguments::DeviceArguments;
use crate::interruption::{RESUMABLE, watch};

#[derive(Args)]
pub struct Arguments {
    /// The folder for the photos, the database, the model, the depth maps, the mesh and the report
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
    let done = watch(RESUMABLE, || device.open_all(), |runtime| run_demo(&output, force, runtime))?;
    finish_project(&done, json)
}
