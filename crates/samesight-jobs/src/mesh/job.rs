//! The steps of one run, from the maps to the file.

use std::path::{Path, PathBuf};

use samesight::mesh::{Mesh, build};
use samesight::{Device, DeviceChoice};

use super::input::Input;
use super::options::MeshingOptions;
use super::output::{check_output, format_of, write};
use super::summary::MeshResult;
use super::views::FolderViews;
use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning};
use crate::store::{OutputFolder, make_folder};

/// Makes a textured mesh of the depth maps in `input`, the output folder of [`estimate_depth`](crate::estimate_depth),
/// [`track_frames`](crate::track_frames), [`register_views`](crate::register_views) or a dense
/// [`reconstruct`](crate::reconstruct). `output` ends in `.ply`, `.glb` or `.obj`.
///
/// It works on the processor, and opens none of the runtime's devices. An error or a stop leaves an earlier file as it was.
pub fn mesh_folder(
    input: &Path,
    output: &Path,
    options: &MeshingOptions,
    runtime: &Runtime,
) -> Result<MeshResult> {
    mesh_folder_on(&Device::open(DeviceChoice::Cpu)?, input, output, options, runtime)
}

/// The same with the threads and instructions of a chosen `processor`.
pub(crate) fn mesh_folder_on(
    processor: &Device,
    input: &Path,
    output: &Path,
    options: &MeshingOptions,
    runtime: &Runtime,
) -> Result<MeshResult> {
    options.check()?;
    let format = format_of(output)?;
    let input = Input::open(input, options.images.as_deref())?;
    let inputs: Vec<_> = input.files().map(PathBuf::as_path).collect();
    make_folder(output.parent().unwrap_or(output))?;
    check_output(output, &inputs, options.force)?;

    let mut options = options.clone();
    options.mesh.texture.pages &= format.has_texture();
    let (mesh, mut result) = make_mesh(processor, &input, &options, runtime)?;
    runtime.begin_finishing()?;
    let files = write(output, &mesh, result.up, &inputs, options.force)?;
    result.files = files.iter().map(|file| file.to_string_lossy().into()).collect();
    Ok(result)
}

/// The same for a file of one piece that another job will commit to its `output` as `name`. The result lists no files.
pub(crate) fn stage_mesh(
    input: &Path,
    output: &OutputFolder,
    name: &str,
    options: &MeshingOptions,
    runtime: &Runtime,
) -> Result<MeshResult> {
    let input = Input::open(input, options.images.as_deref())?;
    let (mesh, result) = make_mesh(&Device::open(DeviceChoice::Cpu)?, &input, options, runtime)?;
    write(&output.staged(name)?, &mesh, result.up, &[], true).map_err(|error| match error {
        Error::File(cause) => cause.with_name(&output.path(name).to_string_lossy()).into(),
        error => error,
    })?;
    Ok(result)
}

fn make_mesh(
    processor: &Device,
    input: &Input,
    options: &MeshingOptions,
    runtime: &Runtime,
) -> Result<(Mesh, MeshResult)> {
    let mut warnings = input.check_files(runtime)?;
    let up = input.up();
    let built = runtime
        .relay(|relay| build(processor, &FolderViews::new(input, options.photo_size, relay), &options.mesh));
    let (mesh, summary) = built.map_err(|error| match error {
        Error::Library(cause) => Error::unsuitable(&input.folder, cause),
        error => error,
    })?;
    let mut result = MeshResult::new(&mesh, &summary, input.views.len(), up);
    warnings.append(&mut result.warnings);
    for warning in &warnings {
        runtime.warn(Warning::other(warning));
    }
    Ok((mesh, MeshResult { warnings, ..result }))
}
