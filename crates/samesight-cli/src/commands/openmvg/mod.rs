//! openMVG's feature steps.

mod features;
mod filter;
mod matches;
mod pairs;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::{Args, Subcommand};
use samesight_io::openmvg::{SfmData, read_sfm_data};
use samesight_jobs::Event;

use super::folder::Progress;

#[derive(Subcommand)]
#[command(rename_all = "verbatim", args_override_self = true)]
pub enum Command {
    /// Write each view's .feat and .desc, and image_describer.json
    ComputeFeatures(features::Arguments),
    /// Write the pairs to match
    PairGenerator(pairs::Arguments),
    /// Write putative matches; with a folder for -o, as up to openMVG 1.6, filtered ones too
    ComputeMatches(matches::Arguments),
    /// Keep the matches that fit a model
    GeometricFilter(filter::Arguments),
}

#[derive(Args)]
struct Scene {
    /// The scene's sfm_data.json
    #[arg(short, long = "input_file", value_name = "FILE")]
    input_file: PathBuf,
}

impl Scene {
    fn read(&self) -> Result<SfmData> {
        Ok(read_sfm_data(&self.input_file)?)
    }
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::ComputeFeatures(arguments) => features::run(arguments),
        Command::PairGenerator(arguments) => pairs::run(arguments),
        Command::ComputeMatches(arguments) => matches::run(arguments),
        Command::GeometricFilter(arguments) => filter::run(arguments),
    }
}

/// Every file appears whole or not at all, so Ctrl-C may end the process as it does any other.
fn show<T>(job: impl FnOnce(&AtomicBool, &mut dyn FnMut(Event)) -> samesight_jobs::Result<T>) -> Result<T> {
    let mut progress = Progress::new()?;
    Ok(job(&AtomicBool::new(false), &mut |event| progress.show(event))?)
}
