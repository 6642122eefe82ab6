//! The flags of `feature_extractor`.

use samesight::features::{FeatureOptions, SiftKind, SiftOptions};
use samesight_io::colmap::CameraId;
use samesight_jobs::{CameraSharing, JobOptions, Result};

use super::flags::{Flags, Section, TOP};

const READER: Section = &["ImageReader"];
pub const EXTRACTION: Section = &["SiftExtraction", "FeatureExtraction"];

pub fn set_options(flags: &mut Flags, options: &mut JobOptions) -> Result<()> {
    flags.set(TOP, options, &[["image_list_path", "image_list"]])?;
    let names = [
        ["mask_path", "masks"],
        ["camera_mask_path", "camera_mask"],
        ["camera_model", "camera_model"],
        ["camera_params", "camera_params"],
        ["default_focal_length_factor", "focal_guess"],
    ];
    flags.set(READER, options, &names)?;
    options.cameras.sharing = camera_sharing(flags)?;
    options.features = FeatureOptions::Sift(sift(flags)?);
    options.max_size = flags.positive(EXTRACTION, "max_image_size")?.or(options.max_size);
    Ok(())
}

pub fn existing_camera(flags: &mut Flags) -> Result<Option<CameraId>> {
    // A project file has "none" as the largest id.
    let id = flags.get::<i64>(READER, "existing_camera_id")?.and_then(|id| i32::try_from(id).ok());
    Ok(id.and_then(|id| id.try_into().ok()).map(CameraId))
}

fn camera_sharing(flags: &mut Flags) -> Result<CameraSharing> {
    use CameraSharing::{ByExif, PerFolder, PerPhoto, Single};
    let mut by_switch = ByExif;
    for (name, sharing) in [
        ("single_camera", Single),
        ("single_camera_per_folder", PerFolder),
        ("single_camera_per_image", PerPhoto),
    ] {
        if flags.switch(READER, name)? == Some(true) {
            by_switch = sharing;
        }
    }
    let by_mode = flags.parsed(TOP, "camera_mode", |text| match text.parse::<isize>() {
        Ok(mode @ -1..=3) => {
            Ok([None, Some(ByExif), Some(Single), Some(PerFolder), Some(PerPhoto)][(mode + 1) as usize])
        }
        _ => Err("give -1, 0, 1, 2 or 3"),
    })?;
    Ok(by_mode.flatten().unwrap_or(by_switch))
}

fn sift(flags: &mut Flags) -> Result<SiftOptions> {
    let mut sift = SiftOptions::default();
    flags.only(EXTRACTION, "type", &["SIFT"])?;
    sift.max_features = flags.get(EXTRACTION, "max_num_features")?.or(sift.max_features);
    sift.octaves = flags.positive(EXTRACTION, "num_octaves")?;
    let names = [
        ["first_octave", "first_octave"],
        ["octave_resolution", "layers"],
        ["edge_threshold", "edge_threshold"],
        ["max_num_orientations", "max_orientations"],
        ["upright", "upright"],
    ];
    flags.set(EXTRACTION, &mut sift, &names)?;
    // COLMAP's is for one layer, and stays that of three when their number changes.
    let peak = flags.get::<f64>(EXTRACTION, "peak_threshold")?.unwrap_or(sift.threshold / 3.0);
    sift.threshold = (peak * sift.layers as f64 * 1e9).round() / 1e9;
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
