//! The options that commands share.

mod dense;
mod features;
mod job;
mod numbers;

use std::path::{Path, PathBuf};

use clap::{ArgAction, Args, FromArgMatches};
pub use dense::DenseArguments;
pub use features::FeatureArguments;
pub use job::JobArguments;
pub use numbers::{Numbers, size};
use samesight::device::{DeviceOptions, InjectedFault};
use samesight::geometry::CameraModel;
use samesight::{Device, DeviceChoice};
use samesight_io::colmap::parse_camera_model;
use samesight_jobs::JobOptions;

use crate::console::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Device")]
pub struct DeviceArguments {
    /// auto, cpu, cuda[:N] or wgpu[:N]; all give the same result. `match` takes several, as in cuda:0,cuda:1
    #[arg(long, env = "SAMESIGHT_DEVICE", default_value = "auto", value_delimiter = ',', action = ArgAction::Set)]
    device: Vec<DeviceChoice>,
    /// The most GPU memory to use, such as 512MiB; larger images are worked in tiles
    #[arg(long, value_name = "SIZE", value_parser = memory_size)]
    pub device_memory: Option<usize>,
    /// For tests: lost:N or memory:N makes every GPU fail after N launches
    #[arg(long, hide = true)]
    inject_fault: Option<InjectedFault>,
    #[arg(skip)]
    pub is_quiet: bool,
}

fn memory_size(text: &str) -> Result<usize, String> {
    const LEAST: usize = 16 << 20;
    match parse_size::parse_size(text).map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX)) {
        Ok(bytes) if bytes >= LEAST => Ok(bytes),
        _ => Err("give a size of at least 16MiB with its unit, such as 512MiB or 2GB".into()),
    }
}

impl DeviceArguments {
    /// Takes ours out of another program's command line.
    pub fn take_from(words: &mut Vec<String>) -> anyhow::Result<Self> {
        let mut ours = vec![String::from("samesight")];
        while let Some(at) = words.iter().position(|word| word.starts_with("--device")) {
            let end = if words[at].contains('=') { at + 1 } else { words.len().min(at + 2) };
            ours.extend(words.drain(at..end));
        }
        let given = Self::augment_args(clap::Command::new("samesight")).try_get_matches_from(ours)?;
        Ok(Self::from_arg_matches(&given)?)
    }

    /// With the devices that another program's flags name, unless ours name some.
    pub fn or(self, device: Vec<DeviceChoice>) -> Self {
        if self.device == [DeviceChoice::Auto] { Self { device, ..self } } else { self }
    }

    /// For a command that works on one device.
    pub fn open(&self) -> samesight::Result<Device> {
        if self.device.len() > 1 {
            note("this command works on one device, so it takes the first");
        }
        self.open_one(self.device.first().copied().unwrap_or(DeviceChoice::Auto))
    }

    /// Drivers take long to start, so they do it side by side.
    pub fn open_all(&self) -> samesight::Result<Vec<Device>> {
        std::thread::scope(|scope| {
            let opening: Vec<_> =
                self.device.iter().map(|&choice| scope.spawn(move || self.open_one(choice))).collect();
            opening
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// Opens the device, and says which it is.
    fn open_one(&self, choice: DeviceChoice) -> samesight::Result<Device> {
        let mut options = DeviceOptions::default();
        options.memory_budget = self.device_memory;
        options.injected_fault = self.inject_fault;
        let device = Device::open_with(choice, &options)?;
        for passed in device.passed_over().iter().filter(|passed| passed.present) {
            note(format_args!("passing over {}: {}", passed.device, passed.reason));
        }
        if !self.is_quiet {
            note(format_args!("using {} ({})", device.info().id, device.info().description));
        }
        // The process ends with the command, and shutting a driver down in order takes longer than some jobs.
        std::mem::forget(device.clone());
        Ok(device)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Matching")]
pub struct PairArguments {
    /// The nearest descriptor must be nearer than this share of the second's distance; 0 for no test
    #[arg(long, value_name = "R", default_value_t = 0.8)]
    max_ratio: f64,
    /// The second nearest must differ in at least this many more bits; for ORB and LATCH
    #[arg(long, value_name = "BITS", default_value_t = 0)]
    min_margin: u32,
    /// The greatest distance; 0 for no limit [default: the kind's, such as 358.4 for SIFT and 64 for ORB]
    #[arg(long, value_name = "D")]
    max_distance: Option<f32>,
    /// Keep matches that pass in one direction only
    #[arg(long)]
    no_cross_check: bool,
    /// Match each verified pair again, among the features that its geometry allows
    #[arg(long)]
    guided: bool,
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
    #[arg(long, value_name = "LIST", help_heading = "Cameras")]
    camera_params: Option<Numbers>,
}

impl PairArguments {
    pub fn options(&self, features: &FeatureArguments) -> anyhow::Result<JobOptions> {
        let mut options = features.options()?;
        options.matching.max_ratio = Some(self.max_ratio).filter(|&ratio| ratio != 0.0);
        options.matching.max_distance =
            self.max_distance.map(|distance| if distance == 0.0 { f32::INFINITY } else { distance });
        options.matching.min_margin = self.min_margin;
        options.guided = self.guided;
        options.matching.cross_check = !self.no_cross_check;
        options.verification.max_error = self.max_error;
        options.verification.min_inliers = self.min_inliers;
        options.cameras.model = self.camera_model;
        options.cameras.parameters = self.camera_params.as_deref().map(<[f64]>::to_vec);
        checked(options)
    }
}

pub fn usage(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{message}\n")).into()
}

/// An option out of range is bad usage.
pub fn checked(options: JobOptions) -> anyhow::Result<JobOptions> {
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
