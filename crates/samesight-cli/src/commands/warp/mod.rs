//! `warp`.

mod lens;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use samesight::image::{AnyImage, Image};
use samesight::options::{OptionValue, Value};
use samesight::warp::{Transform, UndistortOptions, Undistortion, WarpOptions, Warper};
use samesight_io::npy::read_map;
use samesight_io::photo::{MAX_PIXELS, check_writable, read_image, write_image};
use samesight_jobs::options::SingleTable;
use samesight_jobs::store::{OutputKind, refuse_inputs};
use serde_json::json;

use crate::arguments::{DeviceArguments, Flags, Numbers, numbers, size, usage};
use crate::console::result;
use crate::fail_over::with_fail_over;
use lens::LensArguments;

samesight::options! {
    pub struct SamplingOptions {
        warp: WarpOptions = WarpOptions::default();
        undistort: UndistortOptions = UndistortOptions::default(), with heading("Undistortion");
    }
}

impl SingleTable for SamplingOptions {}

#[derive(Clone, Copy, ValueEnum)]
enum Step {
    Down,
    Up,
}

#[derive(Args)]
#[command(
    group(ArgGroup::new("work").required(true).multiple(true).args(["matrix", "map", "rotate", "intrinsics", "camera_params", "pyramid", "size"])),
    group(ArgGroup::new("sampled").args(["matrix", "map", "rotate", "intrinsics", "camera_params"])),
    group(ArgGroup::new("lens").args(["intrinsics", "camera_params"])),
    mut_arg("border", |flag| flag.requires("sampled")),
    mut_arg("border_value", |flag| flag.requires("sampled")),
    mut_arg("fill", |flag| flag.requires("lens")),
)]
pub struct Arguments {
    /// An image, or a .npy array of uint8, uint16, int16 or float32
    input: PathBuf,
    /// The result, in the format that its extension names. With --force, it may be the input
    output: PathBuf,
    /// 6 or 9 numbers, row by row, that take the input's pixels to the output's
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    matrix: Option<Numbers>,
    /// The matrix takes the output's pixels to the input's
    #[arg(long)]
    inverse: bool,
    /// Height x width x 2 floats: the x and y at which each output pixel reads the input
    #[arg(long, value_name = "FILE.npy")]
    map: Option<PathBuf>,
    /// The map holds offsets from each pixel's own x and y
    #[arg(long)]
    relative: bool,
    /// Turn anticlockwise about the middle
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true)]
    rotate: Option<f64>,
    /// Halve or double with a binomial filter
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["sampled", "interpolation"])]
    pyramid: Option<Step>,
    /// The output's size; alone, it resizes [default: the input's, the map's, or all of a rotated input]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[usize; 2]>,
    /// Replace an output that samesight did not write, or that has been changed
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<SamplingOptions>,
    #[command(flatten)]
    lens: LensArguments,
    #[command(flatten)]
    device: DeviceArguments,
}

enum Work {
    Warp(Transform),
    Remap(Image<[f32; 2]>),
    Undistort(Undistortion),
    Pyramid(Step),
    Resize,
}

impl Arguments {
    /// Clap lets a requirement pass if what is required conflicts with another flag.
    fn check(&self) -> Result<()> {
        ensure!(!self.inverse || self.matrix.is_some(), usage("--inverse needs --matrix"));
        ensure!(!self.relative || self.map.is_some(), usage("--relative needs --map"));
        self.size.map_or(Ok(()), check_size).map_err(usage)?;
        self.lens.check()
    }

    fn transform(&self, numbers: &[f64]) -> Result<Transform> {
        let transform = match (numbers.as_chunks(), self.inverse) {
            ((&[u, v], []), false) => Transform::affine([u, v]),
            ((&[u, v], []), true) => Transform::inverse_affine([u, v]),
            ((&[u, v, w], []), false) => Transform::perspective([u, v, w]),
            ((&[u, v, w], []), true) => Transform::inverse_perspective([u, v, w]),
            _ => return Err(usage(format_args!("--matrix takes 6 or 9 numbers, not {}", numbers.len()))),
        };
        Ok(transform?)
    }

    /// What to do with an input of the size `from`, and the output's size.
    fn work(&self, from: [usize; 2], undistort: UndistortOptions) -> Result<(Work, [usize; 2])> {
        let size = self.size.unwrap_or(from);
        let middle = |size: [usize; 2]| size.map(|side| (side as f64 - 1.0) / 2.0);
        Ok(if let Some(numbers) = &self.matrix {
            (Work::Warp(self.transform(numbers)?), size)
        } else if let Some(path) = &self.map {
            let map = read_map(path)?;
            let size = [map.width(), map.height()];
            ensure!(
                self.size.is_none_or(|given| given == size),
                "{} is {}x{}, unlike --size",
                path.display(),
                size[0],
                size[1]
            );
            (Work::Remap(map), size)
        } else if let Some(degrees) = self.rotate {
            let rotation = Transform::rotation(degrees, [0.0; 2], [0.0; 2]).map_err(usage)?;
            let [cos, sin] = rotation.source_of([1.0, 0.0]).unwrap_or_default().map(f64::abs);
            let side = |axis: usize| (cos * from[axis] as f64 + sin * from[1 - axis] as f64).ceil() as usize;
            let size = self.size.unwrap_or([0, 1].map(side));
            (Work::Warp(Transform::rotation(degrees, middle(from), middle(size))?), size)
        } else if let Some(step) = self.pyramid {
            let side = |side: usize| if matches!(step, Step::Up) { 2 * side } else { side.div_ceil(2) };
            (Work::Pyramid(step), self.size.unwrap_or(from.map(side)))
        } else {
            (self.lens.undistortion(from, size, undistort)?.map_or(Work::Resize, Work::Undistort), size)
        })
    }

    /// Repeats one number for all channels.
    fn border_value(&self, given: &Value, channels: usize) -> Result<[f64; 4]> {
        let numbers = Vec::<f64>::from_value(given)
            .ok_or_else(|| usage(format_args!("border_value is {given}, but must be a list of numbers")))?;
        let count = numbers.len();
        let input = self.input.display();
        ensure!(
            count == 1 || count == channels,
            usage(format_args!("--border-value has {count} numbers, but {input} has {channels} channel(s)"))
        );
        Ok(std::array::from_fn(|channel| numbers[channel % count]))
    }
}

fn check_size([width, height]: [usize; 2]) -> Result<()> {
    let limit = MAX_PIXELS / 1_000_000;
    ensure!(
        width.saturating_mul(height) as u64 <= MAX_PIXELS,
        "the output would be {width}x{height}, but the limit is {limit} megapixels"
    );
    Ok(())
}

pub fn run(mut arguments: Arguments) -> Result<()> {
    let border_value = arguments.flags.take("border_value");
    let SamplingOptions { warp: mut options, undistort } = arguments.flags.options()?;
    let Arguments { input, output, .. } = &arguments;
    arguments.check()?;
    let mut inputs: Vec<_> = arguments.map.iter().filter(|&map| map != input).map(PathBuf::as_path).collect();
    if !arguments.force {
        let is_in_place = refuse_inputs([output], [input]).is_err();
        ensure!(
            !is_in_place,
            "{}: it is the input; name another output, or let --force replace it",
            output.display()
        );
        inputs.push(input);
    }
    let source = read_image(input)?;
    check_writable(output, source.format())?;
    OutputKind::Image.check(output, &inputs, arguments.force)?;
    if let Some(given) = border_value {
        options.border_value = arguments.border_value(&given, source.format().channels())?;
    }
    let (work, [width, height]) = arguments.work([source.width(), source.height()], undistort)?;
    check_size([width, height])?;

    let device = arguments.device.open()?;
    let mut target = AnyImage::zeroed(width, height, source.format())?;
    let mut run = |mut warper: Warper| match &work {
        Work::Warp(transform) => warper.warp(&source, transform, &options, &mut target),
        Work::Remap(map) if arguments.relative => warper.remap_relative(&source, map, &options, &mut target),
        Work::Remap(map) => warper.remap(&source, map, &options, &mut target),
        Work::Undistort(undistortion) => warper.undistort(&source, undistortion, &options, &mut target),
        Work::Pyramid(Step::Down) => warper.pyramid_down(&source, &mut target),
        Work::Pyramid(Step::Up) => warper.pyramid_up(&source, &mut target),
        Work::Resize => warper.resize(&source, options.interpolation, &mut target),
    };
    match with_fail_over(device, |device| Ok(run(Warper::new(device))?)) {
        Err(samesight_jobs::Error::Library(error @ samesight::Error::InvalidOption { .. })) => {
            return Err(usage(error));
        }
        outcome => outcome.with_context(|| input.display().to_string())?,
    }
    write_image(output, &target)?;

    let format = target.format();
    let view = if let Work::Undistort(lens) = &work { Some(lens.view().intrinsics()) } else { None };
    if arguments.json {
        return result(
            json!({ "width": width, "height": height, "channels": format.channels(), "intrinsics": view }),
        );
    }
    result(format_args!("{width}x{height} pixels of {format} in {}", output.display()))?;
    view.map_or(Ok(()), |[fx, fy, cx, cy]| result(format_args!("Its intrinsics are {fx},{fy},{cx},{cy}")))
}
