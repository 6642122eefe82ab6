//! `reconstruct` and `map`.

pub mod summary;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail, ensure};
use clap::Args;
use samesight_jobs::{
    Event, MapSummary, ModelOptions, ReconstructOptions, Reconstructed, Summary, map_database, reconstruct,
};

use super::folder::summary::note_reductions;
use super::folder::{Progress, require_all_files, with_advice};
use crate::arguments::{DeviceArguments, Flags};
use crate::console::result;
use crate::interruption::watching_with;

#[derive(Args)]
#[command(mut_arg("shard", |shard| shard.hide(true)))]
pub struct ReconstructArguments {
    /// The folder of photos; its subfolders count too
    photos: PathBuf,
    /// The folder for database.db, sparse/0 and report.html. One that an earlier run made is brought up to date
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
    // The mapper runs on the processor, whatever the device, so none is opened.
    #[command(flatten)]
    _device: DeviceArguments,
}

pub fn run_reconstruct(arguments: ReconstructArguments) -> Result<()> {
    let ReconstructArguments { photos, output, json, flags, device } = arguments;
    let ReconstructOptions { matching, models, .. } = flags.options()?;
    let done = watch_reconstruction(|stop, on_event| {
        reconstruct(&photos, &output, &matching, &models, || device.open_all(), stop, on_event)
    })?;
    note_reductions(&done.matching, &matching, "--max-size");
    finish(Some(&done.matching), &done.mapping, json)?;
    if matching.strict {
        require_all_files(&done.matching)?;
        require_all_views(&done.mapping)?;
    }
    Ok(())
}

pub fn run_map(arguments: MapArguments) -> Result<()> {
    let MapArguments { database, images, output, json, flags, .. } = arguments;
    let options = flags.options()?;
    let mapping = watching_with("no model was written, and any earlier one is as it was", |stop| {
        let mut progress = Progress::new()?;
        Ok(map_database(&database, images.as_deref(), &output, &options, stop, |event| progress.show(event))?)
    })?;
    finish(None, &mapping, json)?;
    if options.strict { require_all_views(&mapping) } else { Ok(()) }
}

/// Gives a reconstruction its progress bar and Ctrl-C.
pub fn watch_reconstruction(
    job: impl FnOnce(&AtomicBool, &mut dyn FnMut(Event)) -> samesight_jobs::Result<Reconstructed>,
) -> Result<Reconstructed> {
    let message = "the features and matches so far are kept, any earlier model is as it was, \
                   and the same command goes on from there";
    watching_with(message, |stop| {
        let mut progress = Progress::new()?;
        job(stop, &mut |event| progress.show(event)).map_err(with_advice)
    })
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

fn require_all_views(mapping: &MapSummary) -> Result<()> {
    let left_out = mapping.mapped.left_out.len();
    let unread = mapping.unread_photos;
    ensure!(
        left_out + unread == 0,
        "--strict: {left_out} photo(s) left out, {unread} not read for their colours"
    );
    Ok(())
}
