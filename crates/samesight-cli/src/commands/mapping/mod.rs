//! `reconstruct` and `map`.

pub mod summary;
mod survey;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use samesight_jobs::{
    MapSummary, ModelOptions, ReconstructOptions, Reconstructed, map_database, reconstruct,
};

use super::matching::summary::note_reductions;
use crate::arguments::{DeviceArguments, Flags};
use crate::console::result;
use crate::interruption::{RESUMABLE, watch};

const RECONSTRUCTION_KEPT: &str = "the features and matches so far are kept, any earlier model is as it was, \
                                       and the same command goes on from there";

#[derive(Args)]
#[command(mut_arg("shard", |shard| shard.hide(true)))]
pub struct ReconstructArguments {
    /// The folder of photos, whose subfolders count too, or a video file
    photos: PathBuf,
    /// The folder for database.db, sparse/0, report.html, a video's images, dense and mesh.glb. One that an earlier run made is brought up to date
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<ReconstructOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

#[derive(Args)]
pub struct MapArguments {
    /// A database that `match` or COLMAP made; it is only read
    #[arg(value_name = "FILE.db")]
    database: PathBuf,
    /// The folder of photos, for the colours [default: the one that `match` read]
    #[arg(long, value_name = "DIR")]
    images: Option<PathBuf>,
    /// The folder for the models 0, 1 and so on, the largest first
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<ModelOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run_reconstruct(arguments: ReconstructArguments) -> Result<()> {
    let ReconstructArguments { photos, output, json, flags, device } = arguments;
    let mut options = ReconstructOptions::recall(&output, flags.given())?;
    options.models.offload = device.offload();
    let kept = if options.dense.has_steps() { RESUMABLE } else { RECONSTRUCTION_KEPT };
    let done = watch(kept, || device.open_all(), |runtime| reconstruct(&photos, &output, &options, runtime))
        .map(kept_until_exit)?;
    note_reductions(&done.matching, &options.matching, "--max-size");
    finish_project(&done, json)?;
    if options.matching.strict {
        done.matching.require_all_files()?;
        done.mapping.require_all_views()?;
    }
    Ok(())
}

pub fn run_map(arguments: MapArguments) -> Result<()> {
    let MapArguments { database, images, output, json, flags, device } = arguments;
    let mut options = flags.options()?;
    options.offload = device.offload();
    let open = || device.open_for_mapper();
    let mapping = watch("no model was written, and any earlier one is as it was", open, |runtime| {
        map_database(&database, images.as_deref(), &output, &options, runtime)
    })
    .map(kept_until_exit)?;
    summary::print_warnings(&mapping.mapped);
    if json { result(mapping.to_json(None)) } else { summary::print_map(&mapping) }?;
    require_model(&mapping)?;
    if options.strict { Ok(mapping.require_all_views()?) } else { Ok(()) }
}

/// The process ends with the command, and freeing millions of tracks one by one takes seconds.
fn kept_until_exit<T>(models: T) -> ManuallyDrop<T> {
    ManuallyDrop::new(models)
}

/// Prints the warnings and the summary, and fails if there is no model.
pub fn finish_project(done: &Reconstructed, json: bool) -> Result<()> {
    summary::print_warnings(&done.mapping.mapped);
    if json { result(done.to_json()) } else { summary::print_project(done) }?;
    require_model(&done.mapping)
}

fn require_model(mapping: &MapSummary) -> Result<()> {
    match &mapping.mapped.failure {
        Some(failure) => bail!("there is no model: {failure}"),
        None => Ok(()),
    }
}
