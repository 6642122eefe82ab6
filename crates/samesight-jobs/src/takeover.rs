//! `track` and `reconstruct` both write `images`, `sparse` and a page, each in a world of its own. So a folder is the
//! output of one of them, and the other takes it over only by force, and as a whole.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::project::{DATABASE, IMAGES, RECONSTRUCT, has_dense, remove_dense};
use crate::store::{OutputFolder, refuse_inputs};
use crate::video;

const TRACK: &str = "track";

fn files_of(folder: &Path, job: &str) -> Result<Vec<PathBuf>> {
    Ok(OutputFolder::files_of_job(folder, job)?.iter().map(|name| folder.join(name)).collect())
}

fn refusal(folder: &Path, job: &str) -> Error {
    let cause = format_args!("it is the output of `{job}`; name another, or let --force remove that result");
    Error::unsuitable(folder, cause)
}

/// Refuses to track into the output of `reconstruct` without `force`, or if that would remove any of `inputs`.
pub(crate) fn check_for_track<'a>(
    folder: &Path,
    force: bool,
    inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<()> {
    let files = [files_of(folder, RECONSTRUCT)?, files_of(&folder.join(IMAGES), video::JOB)?].concat();
    if files.is_empty() {
        return Ok(());
    }
    refuse_inputs(files, inputs)?;
    if force { Ok(()) } else { Err(refusal(folder, RECONSTRUCT)) }
}

/// The same for `reconstruct`, which reads the folder `photos` and perhaps a `model`.
pub(crate) fn check_for_reconstruct(
    folder: &Path,
    force: bool,
    photos: &Path,
    model: Option<&Path>,
) -> Result<()> {
    let files = files_of(folder, TRACK)?;
    if files.is_empty() {
        return Ok(());
    }
    for (part, input) in [(IMAGES, Some(photos)), ("sparse", model)] {
        let part = folder.join(part);
        let Some(input) = input.and_then(|input| input.canonicalize().ok()) else { continue };
        let is_read = part.canonicalize().is_ok_and(|real| real.starts_with(input));
        if is_read && files.iter().any(|file| file.starts_with(&part)) {
            return Err(Error::unsuitable(
                &part,
                "it is an input, and the output of `track`; name another output",
            ));
        }
    }
    if force { Ok(()) } else { Err(refusal(folder, TRACK)) }
}

pub(crate) fn remove_tracked(output: &OutputFolder) -> Result<()> {
    output.remove_job(TRACK)
}

/// A database of photos stays, since they do too. One of a video's frames goes with them.
pub(crate) fn remove_reconstructed(output: &OutputFolder) -> Result<()> {
    if has_dense(&output.path("")) {
        remove_dense(&output.path(""))?;
    }
    output.remove_job(RECONSTRUCT)?;
    let frames = output.path(IMAGES);
    if files_of(&frames, video::JOB)?.is_empty() {
        return Ok(());
    }
    let frame_folder = OutputFolder::claim(&frames, video::JOB, true)?;
    let database = output.path(DATABASE);
    if database.is_file() {
        std::fs::remove_file(&database).map_err(|cause| Error::unwritten(&database, cause))?;
    }
    frame_folder.remove_job(video::JOB)?;
    drop(frame_folder);
    // It fails if the folder holds files of the user's.
    let _ = std::fs::remove_dir(frames);
    Ok(())
}
