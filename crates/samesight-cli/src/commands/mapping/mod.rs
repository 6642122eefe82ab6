//! `reconstruct` and `map`.

pub mod summary;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use samesight_io::colmap::ModelFormat;
use samesight_jobs::{Event, MapSummary, ModelOptions, Reconstructed, Summary, map_database, reconstruct};

use super::folder::summary::note_reductions;
use super::folder::{Progress, require_all_files, with_advice};
use crate::arguments::{DeviceArguments, JobArguments, usage};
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
    /// Exit with 1 if a photo was left out, a file unsupported or a mask missing
    #[arg(long)]
    strict: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    job: JobArguments,
    #[command(flatten)]
    model: ModelArguments,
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
    /// Replace a model that another program wrote or changed
    #[arg(long)]
    force: bool,
    /// Exit with 1 if a photo was left out or could not be read
    #[arg(long)]
    strict: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: ModelArguments,
    // The mapper runs on the processor, whatever the device, so none is opened.
    #[command(flatten)]
    _device: DeviceArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Binary,
    Text,
}

#[derive(Args)]
#[command(next_help_heading = "Model")]
struct ModelArguments {
    /// Keep each camera's model, and the photos that share it, as the database has them. In `reconstruct`, any
    /// option under Cameras implies it
    #[arg(long)]
    keep_cameras: bool,
    /// Which of COLMAP's two formats the model gets
    #[arg(long, value_enum, ignore_case = true, default_value = "binary")]
    format: Format,
}

impl ModelArguments {
    fn options(&self, force: bool) -> ModelOptions {
        let mut options = ModelOptions::default();
        options.mapper.keep_cameras = self.keep_cameras;
        options.format = match self.format {
            Format::Binary => ModelFormat::Binary,
            Format::Text => ModelFormat::Text,
        };
        options.force = force;
        options
    }
}

pub fn run_reconstruct(arguments: ReconstructArguments) -> Result<()> {
    let ReconstructArguments { photos, output, strict, json, job, model, device } = arguments;
    let matching = job.options()?;
    matching.check_for_reconstruction().map_err(usage)?;
    let models = model.options(matching.force);
    let done = watch_reconstruction(|stop, on_event| {
        reconstruct(&photos, &output, &matching, &models, || device.open_all(), stop, on_event)
    })?;
    note_reductions(&done.matching, &matching, "--max-size");
    finish(Some(&done.matching), &done.mapping, json)?;
    if strict {
        require_all_files(&done.matching)?;
        require_all_views(&done.mapping)?;
    }
    Ok(())
}

pub fn run_map(arguments: MapArguments) -> Result<()> {
    let MapArguments { database, images, output, force, strict, json, model, .. } = arguments;
    let options = model.options(force);
    let mapping = watching_with("no model was written, and any earlier one is as it was", |stop| {
        let mut progress = Progress::new()?;
        Ok(map_database(&database, images.as_deref(), &output, &options, stop, |event| progress.show(event))?)
    })?;
    finish(None, &mapping, json)?;
    if strict { require_all_views(&mapping) } else { Ok(()) }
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
