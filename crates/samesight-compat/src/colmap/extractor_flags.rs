//! The flags of `feature_extractor`.

use samesight::features::{FeatureOptions, SiftKind, SiftOptions};
use samesight::options::OptionValue;
use samesight_io::colmap::{CameraId, parse_camera_model};
use samesight_jobs::{CameraOptions, CameraSharing, JobOptions, Result};

use super::flags::{Flags, Section, TOP};

const READER: Section = &["ImageReader"];
pub const EXTRACTION: Section = &["SiftExtraction", "FeatureExtraction"];

pub fn set_options(flags: &mut Flags, options: &mut JobOptions) -> Result<()> {
    options.image_list = flags.path(TOP, "image_list_path")?;
    options.masks = flags.path(READER, "mask_path")?;
    options.camera_mask = flags.path(READER, "camera_mask_path")?;
    options.cameras = cameras(flags)?;
    options.features = FeatureOptions::Sift(sift(flags)?);
    options.max_size = flags.positive(EXTRACTION, "max_image_size")?.or(options.max_size);
    Ok(())
}

pub fn existing_camera(flags: &mut Flags) -> Result<Option<CameraId>> {
    // A project file has "none" as the largest id.
    let id = flags.get::<i64>(READER, "existing_camera_id")?.and_then(|id| i32::try_from(id).ok());
    Ok(id.and_then(|id| id.try_into().ok()).map(CameraId))
}

fn cameras(flags: &mut Flags) -> Result<CameraOptions> {
    use CameraSharing::{ByExif, PerFolder, PerPhoto, Single};
    let mut cameras = CameraOptions::default();
    cameras.sharing = ByExif;
    cameras.model = flags.parsed(READER, "camera_model", parse_camera_model)?.unwrap_or(cameras.model);
    cameras.parameters = flags.parsed(READER, "camera_params", |text| {
        Vec::from_value(&text.into()).ok_or("give numbers, separated by commas")
    })?;
    flags.set(READER, "default_focal_length_factor", &mut cameras.focal_guess)?;
    for (name, sharing) in [
        ("single_camera", Single),
        ("single_camera_per_folder", PerFolder),
        ("single_camera_per_image", PerPhoto),
    ] {
        if flags.switch(READER, name)? == Some(true) {
            cameras.sharing = sharing;
        }
    }
    let by_mode = flags.parsed(TOP, "camera_mode", |text| match text.parse::<isize>() {
        Ok(mode @ -1..=3) => {
            Ok([None, Some(ByExif), Some(Single), Some(PerFolder), Some(PerPhoto)][(mode + 1) as usize])
        }
        _ => Err("give -1, 0, 1, 2 or 3"),
    })?;
    cameras.sharing = by_mode.flatten().unwrap_or(cameras.sharing);
    Ok(cameras)
}

fn sift(flags: &mut Flags) -> Result<SiftOptions> {
    let mut sift = SiftOptions::default();
    flags.only(EXTRACTION, "type", &["SIFT"])?;
    sift.max_features = flags.get(EXTRACTION, "max_num_features")?.or(sift.max_features);
    flags.set(EXTRACTION, "first_octave", &mut sift.first_octave)?;
    sift.octaves = flags.positive(EXTRACTION, "num_octaves")?;
    flags.set(EXTRACTION, "octave_resolution", &mut sift.layers)?;
    // COLMAP's is for one layer, and stays that of three when their number changes.
    let peak = flags.get::<f64>(EXTRACTION, "peak_threshold")?.unwrap_or(sift.threshold / 3.0);
    sift.threshold = (peak * sift.layers as f64 * 1e9).round() / 1e9;
    flags.set(EXTRACTION, "edge_threshold", &mut sift.edge_threshold)?;
    flags.set(EXTRACTION, "max_num_orientations", &mut sift.max_orientations)?;
    sift.upright = flags.switch(EXTRACTION, "upright")?.unwrap_or(false);
    let kind = flags.parsed(TOP, "descriptor_normalization", |name| match &*name.to_ascii_lowercase() {
        "l1_root" => Ok(SiftKind::Root),
        "l2" => Ok(SiftKind::Plain),
        _ => Err("give l1_root or l2"),
    })?;
    sift.kind = kind.unwrap_or_default();
    for name in ["estimate_affine_shape", "domain_size_pooling"] {
        if flags.switch(EXTRACTION, name)? == Some(true) {
            flags.warnings.push(format!("{name} is not supported; extracting plain SIFT without it"));
        }
    }
    flags.accept(EXTRACTION, &["dsp_min_scale", "dsp_max_scale", "dsp_num_scales"]);
    flags.accept(&["AlikedExtraction", "LomaExtraction"], &["*"]);
    flags.accept(TOP, &["random_seed", "default_random_seed"]);
    Ok(sift)
}
