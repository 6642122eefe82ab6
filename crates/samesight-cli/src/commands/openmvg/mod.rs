//! openMVG's feature steps.

mod features;
mod filter;
mod matches;
mod pairs;
mod scene;

use anyhow::Result;
use clap::Subcommand;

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

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::ComputeFeatures(arguments) => features::run(arguments),
        Command::PairGenerator(arguments) => pairs::run(arguments),
        Command::ComputeMatches(arguments) => matches::run(arguments),
        Command::GeometricFilter(arguments) => filter::run(arguments),
    }
}
