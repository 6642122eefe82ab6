//! `reconstruct` and `map`.

pub mod summary;
mod survey;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use samesight_jobs::{MapSummary, ModelOptions, ReconstructOptions, Summary, map_database, reconstruct};

use super::matching::summary::note_reductions;
use crate::arguments::{DeviceArguments, Flags};
use crate::console::result;
use crate::interruption::watch;

pub const RECONSTRUCTION_KEPT: &str = "the features and matches so far are kept, any earlier model is as it was, \
                                       and the same command goes on from there";

#[derive(Args)]
#[command(mut_arg("shard", |shard| shard.hide(true)))]
pub struct ReconstructArguments {
    /// The folder of photos, whose subfolders count too, or a video file
    photos: PathBuf,
    /// The folder for database.db, sparse/0, report.html and a video's images. One that an earlier run made is brought up to date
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
    let ReconstructOptions { matching, mut models, .. } = ReconstructOptions::recall(&output, flags.given())?;
    models.offload = device.offload();
    let done = watch(
        RECONSTRUCTION_KEPT,
        || device.open_all(),
        |runtime| reconstruct(&photos, &output, &matching, &models, runtime),
    )
    .map(kept_until_exit)?;
    note_reductions(&done.matching, &matching, "--max-size");
    finish(Some(&done.matching), &done.mapping, json)?;
    if matching.strict {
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
    finish(None, &mapping, json)?;
    if options.strict { Ok(mapping.require_all_views()?) } else { Ok(()) }
}

/// The process ends with the command, and freeing millions of tracks one by one takes seconds.
fn kept_until_exit<T>(models: T) -> ManuallyDrop<T> {
    ManuallyDrop::new(models)
}

/// Prints the warnings and the summary, and fails if there is no model.
pub fn finish(matching: Option<&Summary>, mapping: &MapSummary, json: bool) -> Result<()> {
    summary::print_warnings(&mapping.mapped);
    if json { result(mapping.to_json(matching)) } else { summary::print_text(matching, mapping) }?;
    if let Some(failure) = &mapping.mapped.failure {
        bail!("there is no model: {failure}");
    }
    Ok(())
}
