//! What the jobs on sequences of views share: their files, colours and lenses.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use samesight::geometry::{Camera, CameraModel, Reconstruction};
use samesight::image::Image;
use samesight_io::cameras::write_cameras;
use samesight_io::colmap::{ModelFormat, write_model_without_rigs};
use samesight_io::photo::read_image;
use samesight_io::tum::{Stamped, write_trajectory};

use crate::{Error, Result};

const CAMERAS: &str = "cameras.txt";
const TRAJECTORY: &str = "trajectory.txt";
const MODEL: &str = "sparse";

/// The camera as it is, with its distortion.
pub(crate) fn lens(pinhole: &Camera, distortion: &[f64]) -> samesight::Result<Camera> {
    let model = match distortion.len() {
        0 => CameraModel::Pinhole,
        4 => CameraModel::OpenCv,
        _ => CameraModel::FullOpenCv,
    };
    let mut parameters = [&pinhole.intrinsics(), distortion].concat();
    parameters.resize(model.parameter_count(), 0.0);
    Camera::new(model, pinhole.width(), pinhole.height(), &parameters)
}

pub(crate) fn read_colour(path: &Path) -> Result<Image<[u8; 3]>> {
    let image = read_image(path)?;
    let bytes = image.format().depth().bytes();
    let channels = image.format().channels();
    if bytes > 2 {
        return Err(Error::unsuitable(path, "it holds floats, not 8-bit or 16-bit colour"));
    }
    // Sensors of 10 and 12 bits often leave the upper ones empty.
    let brightest = image
        .samples::<u16>()
        .and_then(|samples| samples.chunks(channels).map(|pixel| pixel[channels / 3]).max());
    let shift = brightest.map_or(0, |brightest| {
        if brightest < 1 << 10 {
            2
        } else if brightest < 1 << 12 {
            4
        } else {
            8
        }
    });
    let level = |sample: &[u8]| {
        if bytes == 1 {
            sample[0]
        } else {
            (u16::from_le_bytes([sample[0], sample[1]]) >> shift).min(255) as u8
        }
    };
    let colour = |pixel: &[u8]| {
        [0, 1, 2].map(|channel| level(&pixel[if channels < 3 { 0 } else { channel * bytes }..]))
    };
    Ok(Image::new(
        image.width(),
        image.height(),
        image.as_bytes().chunks_exact(bytes * channels).map(colour).collect(),
    )?)
}

/// The names that are not hidden, by their lower case.
pub(crate) fn names_in(folder: &Path) -> Result<BTreeMap<String, String>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut names: Vec<String> = entries
        .map_err(|cause| Error::unsuitable(folder, cause))?
        .iter()
        .map(|entry| entry.file_name().to_string_lossy().into())
        .collect();
    names.sort();
    Ok(names
        .into_iter()
        .filter(|name| !name.starts_with('.'))
        .map(|name| (name.to_lowercase(), name))
        .collect())
}

/// The name with its first run of digits padded.
pub(crate) fn in_number_order(name: &str) -> String {
    let (before, rest) = name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0));
    let (digits, after) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    format!("{before}{digits:0>24}{after}")
}

/// Our results have a trajectory beside them. Poses without one are the user's own, and may have cost days.
pub(crate) fn refuse_foreign_poses(output: &Path) -> Result<()> {
    let is_filled =
        |path: &Path| path.is_file() || path.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    match [MODEL, CAMERAS].map(|name| output.join(name)).into_iter().find(|path| is_filled(path)) {
        Some(path) if !output.join(TRAJECTORY).exists() => Err(Error::unsuitable(
            &path,
            "another program wrote it, and the output would replace it; name another folder",
        )),
        _ => Ok(()),
    }
}

/// The first of `inputs` that is also among `outputs`.
pub(crate) fn replaced_input<'a>(
    outputs: impl IntoIterator<Item = PathBuf>,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Option<&'a PathBuf> {
    let outputs: HashSet<_> = outputs.into_iter().filter_map(|output| output.canonicalize().ok()).collect();
    inputs
        .find(|input| !outputs.is_empty() && input.canonicalize().is_ok_and(|input| outputs.contains(&input)))
}

/// The text files that [`write_poses`] writes.
pub(crate) fn pose_tables(folder: &Path) -> [PathBuf; 2] {
    [TRAJECTORY, CAMERAS].map(|name| folder.join(name))
}

/// Writes the trajectory first, which marks the others as ours.
pub(crate) fn write_poses(
    folder: &Path,
    trajectory: &[Stamped],
    model: &Reconstruction,
) -> samesight_io::Result<()> {
    write_trajectory(folder.join(TRAJECTORY), trajectory)?;
    write_cameras(folder.join(CAMERAS), model)?;
    write_model_without_rigs(folder.join(MODEL), model, ModelFormat::Binary)
}
