//! The options that commands share.

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use clap::{Args, ValueEnum};
use samesight::device::DeviceOptions;
use samesight::features::{FeatureOptions, SiftKind, SiftOptions};
use samesight::geometry::CameraModel;
use samesight::{Device, DeviceChoice};
use samesight_io::colmap::parse_camera_model;
use samesight_jobs::JobOptions;

use crate::console::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Device")]
pub struct DeviceArguments {
    /// auto, cpu, cuda[:N] or wgpu[:N]; all give the same result
    #[arg(long, env = "SAMESIGHT_DEVICE", default_value = "auto")]
    pub device: DeviceChoice,
    /// The most GPU memory to use, such as 512MiB; larger images are worked in tiles
    #[arg(long, value_name = "SIZE", value_parser = memory_size)]
    pub device_memory: Option<usize>,
}

fn memory_size(text: &str) -> Result<usize, String> {
    const LEAST: usize = 16 << 20;
    match parse_size::parse_size(text).map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX)) {
        Ok(bytes) if bytes >= LEAST => Ok(bytes),
        _ => Err("give a size of at least 16MiB with its unit, such as 512MiB or 2GB".into()),
    }
}

impl DeviceArguments {
    /// Opens the device, and says which it is.
    pub fn open(&self) -> samesight::Result<Device> {
        let mut options = DeviceOptions::default();
        options.memory_budget = self.device_memory;
        let device = Device::open_with(self.device, &options)?;
        for passed in device.passed_over().iter().filter(|passed| passed.present) {
            note(format_args!("passing over {}: {}", passed.device, passed.reason));
        }
        note(format_args!("using {} ({})", device.info().id, device.info().description));
        // The process ends with the command, and shutting a driver down in order takes longer than some jobs.
        std::mem::forget(device.clone());
        Ok(device)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Features {
    Sift,
}

#[derive(Clone, Copy, ValueEnum)]
enum Normalisation {
    /// RootSIFT
    Root,
    /// As Lowe and OpenCV store it
    Plain,
}

#[derive(Args)]
#[command(next_help_heading = "Features")]
pub struct FeatureArguments {
    /// The kind of feature
    #[arg(long, value_enum, ignore_case = true, default_value = "sift")]
    features: Features,
    /// Keep this many features of an image, by response times size; 0 for all
    #[arg(long, value_name = "N", default_value_t = 8192)]
    max_features: usize,
    /// Reduce images with a longer side for extraction; 0 for never
    #[arg(long, value_name = "PX", default_value_t = 3200)]
    max_size: usize,
    /// The least contrast, in OpenCV's units [default: 0.02]
    #[arg(long, value_name = "T")]
    threshold: Option<f64>,
    /// The greatest ratio of curvatures at a keypoint
    #[arg(long, value_name = "R", default_value_t = SiftOptions::default().edge_threshold)]
    edge_threshold: f64,
    /// -1 doubles the image, 0 takes it as it is, 1 halves it
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = SiftOptions::default().first_octave)]
    first_octave: i32,
    /// The most octaves searched [default: all]
    #[arg(long, value_name = "N")]
    octaves: Option<usize>,
    /// Scales searched in each octave
    #[arg(long, value_name = "N", default_value_t = SiftOptions::default().layers)]
    layers: usize,
    /// The most orientations of one point
    #[arg(long, value_name = "N", default_value_t = SiftOptions::default().max_orientations)]
    max_orientations: usize,
    /// Give every feature the angle 0
    #[arg(long)]
    upright: bool,
    /// How descriptors are scaled
    #[arg(long, value_enum, ignore_case = true, default_value = "root", alias = "normalization")]
    normalisation: Normalisation,
}

impl FeatureArguments {
    /// The default job with these features.
    pub fn options(&self) -> Result<JobOptions, clap::Error> {
        let Features::Sift = self.features;
        let mut sift = SiftOptions::default();
        sift.max_features = Some(self.max_features).filter(|&count| count > 0);
        sift.threshold = self.threshold.unwrap_or(sift.threshold);
        sift.edge_threshold = self.edge_threshold;
        sift.first_octave = self.first_octave;
        sift.octaves = self.octaves;
        sift.layers = self.layers;
        sift.max_orientations = self.max_orientations;
        sift.upright = self.upright;
        sift.kind = match self.normalisation {
            Normalisation::Root => SiftKind::Root,
            Normalisation::Plain => SiftKind::Plain,
        };
        let mut options = JobOptions::default();
        options.features = FeatureOptions::Sift(sift);
        options.max_size = Some(self.max_size).filter(|&size| size > 0);
        checked(options)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Matching")]
pub struct PairArguments {
    /// The nearest descriptor must be nearer than this share of the second's distance; 0 for no test
    #[arg(long, value_name = "R", default_value_t = 0.8)]
    max_ratio: f64,
    /// The greatest distance, as a share of a descriptor's length; 0 for no limit
    #[arg(long, value_name = "D", default_value_t = 0.7)]
    max_distance: f64,
    /// Keep matches that pass in one direction only
    #[arg(long)]
    no_cross_check: bool,
    /// The greatest error of an inlier, in pixels
    #[arg(long, value_name = "PX", default_value_t = JobOptions::default().verification.max_error)]
    max_error: f64,
    /// The fewest inliers of a verified pair
    #[arg(long, value_name = "N", default_value_t = JobOptions::default().verification.min_inliers)]
    min_inliers: usize,
    /// One of COLMAP's camera models, such as PINHOLE or OPENCV_FISHEYE
    #[arg(long, value_name = "MODEL", default_value = "SIMPLE_RADIAL", value_parser = parse_camera_model, help_heading = "Cameras")]
    camera_model: CameraModel,
    /// Known parameters in COLMAP's order and convention, separated by commas [default: from EXIF]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = number(), help_heading = "Cameras")]
    camera_params: Option<Vec<f64>>,
}

fn number() -> impl TypedValueParser<Value = f64> {
    |text: &str| text.trim().parse::<f64>()
}

impl PairArguments {
    pub fn options(&self, features: &FeatureArguments) -> Result<JobOptions, clap::Error> {
        let mut options = features.options()?;
        options.matching.max_ratio = Some(self.max_ratio).filter(|&ratio| ratio != 0.0);
        options.matching.max_distance = Some(self.max_distance).filter(|&distance| distance != 0.0);
        options.matching.cross_check = !self.no_cross_check;
        options.verification.max_error = self.max_error;
        options.verification.min_inliers = self.min_inliers;
        options.cameras.model = self.camera_model;
        options.cameras.parameters.clone_from(&self.camera_params);
        checked(options)
    }
}

/// An option out of range is bad usage.
fn checked(options: JobOptions) -> Result<JobOptions, clap::Error> {
    let usage = |error| clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{error}\n"));
    options.check().map(|()| options).map_err(usage)
}

/// A slip of the keyboard must not cost a photo.
pub fn refuse_overwriting<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let target = output.canonicalize().ok();
    let is_input = target.is_some() && inputs.into_iter().any(|input| input.canonicalize().ok() == target);
    anyhow::ensure!(!is_input, "{} is an input, so it cannot be the output too", output.display());
    Ok(())
}
