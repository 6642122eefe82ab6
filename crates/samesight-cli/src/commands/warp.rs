use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use samesight::geometry::{Camera, CameraModel};
use samesight::image::{AnyImage, Image};
use samesight::warp::{
    Border, Interpolation, Transform, UndistortOptions, Undistortion, WarpOptions, Warper,
};
use samesight_io::colmap::{camera_from_parameters, parse_camera_model};
use samesight_io::npy::read_map;
use samesight_io::photo::{MAX_PIXELS, check_writable, read_image, write_image};
use samesight_jobs::store::refuse_inputs;
use serde_json::json;

use crate::arguments::{DeviceArguments, Numbers, size, usage};
use crate::console::result;

#[derive(Clone, Copy, ValueEnum)]
enum Filter {
    Nearest,
    #[value(alias = "bilinear")]
    Linear,
    #[value(alias = "bicubic")]
    Cubic,
    Area,
    #[value(alias = "lanczos4")]
    Lanczos,
}

#[derive(Clone, Copy, ValueEnum)]
enum Edge {
    Constant,
    Replicate,
    Reflect,
    #[value(name = "reflect-101", aliases = ["reflect101", "reflect_101"])]
    Reflect101,
    Wrap,
}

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
)]
pub struct Arguments {
    /// An image, or a .npy array of uint8, uint16, int16 or float32
    input: PathBuf,
    /// The result, in the format that its extension names. It may be the input
    output: PathBuf,
    /// 6 or 9 numbers, row by row, that take the input's pixels to the output's
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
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
    /// Area and Lanczos are for resizing
    #[arg(long, value_enum, ignore_case = true, default_value = "linear")]
    interpolation: Filter,
    /// What lies outside the input
    #[arg(long, value_enum, ignore_case = true, default_value = "constant", requires = "sampled")]
    border: Edge,
    /// One value, or one for each channel
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, default_value = "0", requires = "sampled")]
    border_value: Numbers,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lens: LensArguments,
    #[command(flatten)]
    device: DeviceArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Undistortion")]
struct LensArguments {
    /// fx,fy,cx,cy in OpenCV's convention
    #[arg(long, value_name = "LIST", requires = "distortion")]
    intrinsics: Option<Numbers>,
    /// OpenCV's 4, 5, 8, 12 or 14 coefficients: k1,k2,p1,p2,k3 and so on
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    distortion: Option<Numbers>,
    /// The coefficients are k1,k2,k3,k4 of OpenCV's fisheye
    #[arg(long)]
    fisheye: bool,
    /// One of COLMAP's camera models, such as OPENCV_FISHEYE
    #[arg(long, value_name = "MODEL", value_parser = parse_camera_model)]
    camera_model: Option<CameraModel>,
    /// Its parameters in COLMAP's order and convention
    #[arg(long, value_name = "LIST", requires = "camera_model")]
    camera_params: Option<Numbers>,
    /// Zoom to the widest view that shows no border
    #[arg(long, requires = "lens")]
    fill: bool,
}

enum Work {
    Warp(Transform),
    Remap(Image<[f32; 2]>),
    Undistort(Undistortion),
    Pyramid(Step),
    Resize,
}

impl LensArguments {
    /// The view is centred where the lens's image is.
    fn undistortion(&self, [width, height]: [usize; 2], size: [usize; 2]) -> Result<Option<Undistortion>> {
        let (camera, coefficients) =
            match (&self.intrinsics, &self.distortion, self.camera_model.zip(self.camera_params.as_ref())) {
                (Some(intrinsics), Some(distortion), _) => {
                    let pinhole: [f64; 4] = intrinsics.exactly("--intrinsics", "fx,fy,cx,cy")?;
                    if self.fisheye {
                        let parameters =
                            [pinhole, distortion.exactly("--distortion with --fisheye", "k1,k2,k3,k4")?];
                        (
                            Camera::new(CameraModel::OpenCvFisheye, width, height, parameters.as_flattened())
                                .map_err(usage)?,
                            None,
                        )
                    } else {
                        (
                            Camera::new(CameraModel::Pinhole, width, height, &pinhole).map_err(usage)?,
                            Some(distortion),
                        )
                    }
                }
                (.., Some((model, parameters))) => {
                    (camera_from_parameters(model, width, height, parameters).map_err(usage)?, None)
                }
                _ => return Ok(None),
            };
        let [fx, fy, cx, cy] = camera.intrinsics();
        let mut options = UndistortOptions::default();
        let parameters =
            [fx, fy, cx + (size[0] as f64 - width as f64) / 2.0, cy + (size[1] as f64 - height as f64) / 2.0];
        options.view = Some(Camera::new(CameraModel::Pinhole, size[0], size[1], &parameters)?);
        options.fill = self.fill;
        let undistortion = match coefficients {
            Some(coefficients) => Undistortion::opencv(&camera, coefficients, &options),
            None => Undistortion::new(&camera, &options),
        };
        undistortion.map(Some).map_err(usage)
    }
}

impl Arguments {
    /// Clap lets a requirement pass if what is required conflicts with another option.
    fn check_companions(&self) -> Result<()> {
        let lens = &self.lens;
        let needs = [
            (self.inverse, self.matrix.is_some(), "--inverse needs --matrix"),
            (self.relative, self.map.is_some(), "--relative needs --map"),
            (
                lens.distortion.is_some() || lens.fisheye,
                lens.intrinsics.is_some(),
                "--distortion and --fisheye need --intrinsics",
            ),
            (
                lens.camera_model.is_some(),
                lens.camera_params.is_some(),
                "--camera-model needs --camera-params",
            ),
        ];
        needs
            .into_iter()
            .find(|&(given, met, _)| given && !met)
            .map_or(Ok(()), |(.., message)| Err(usage(message)))
    }

    fn transform(&self, numbers: &Numbers) -> Result<Transform> {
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
    fn work(&self, from: [usize; 2]) -> Result<(Work, [usize; 2])> {
        let (size, middle) =
            (self.size.unwrap_or(from), |size: [usize; 2]| size.map(|side| (side as f64 - 1.0) / 2.0));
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
            let turn = Transform::rotation(degrees, [0.0; 2], [0.0; 2]).map_err(usage)?;
            let [cos, sin] = turn.source_of([1.0, 0.0]).unwrap_or_default().map(f64::abs);
            let side = |axis: usize| (cos * from[axis] as f64 + sin * from[1 - axis] as f64).ceil() as usize;
            let size = self.size.unwrap_or([0, 1].map(side));
            (Work::Warp(Transform::rotation(degrees, middle(from), middle(size))?), size)
        } else if let Some(step) = self.pyramid {
            let side = |side: usize| if matches!(step, Step::Up) { 2 * side } else { side.div_ceil(2) };
            (Work::Pyramid(step), self.size.unwrap_or(from.map(side)))
        } else {
            (self.lens.undistortion(from, size)?.map_or(Work::Resize, Work::Undistort), size)
        })
    }

    fn options(&self, channels: usize) -> Result<WarpOptions> {
        let interpolation = match self.interpolation {
            Filter::Nearest => Interpolation::Nearest,
            Filter::Linear => Interpolation::Linear,
            Filter::Cubic => Interpolation::Cubic,
            Filter::Area => Interpolation::Area,
            Filter::Lanczos => Interpolation::Lanczos,
        };
        let border = match self.border {
            Edge::Constant => Border::Constant,
            Edge::Replicate => Border::Replicate,
            Edge::Reflect => Border::Reflect,
            Edge::Reflect101 => Border::Reflect101,
            Edge::Wrap => Border::Wrap,
        };
        let mut options = WarpOptions::new(interpolation, border);
        let given = self.border_value.len();
        if given != 1 && given != channels {
            return Err(usage(format_args!(
                "--border-value has {given} numbers, but {} has {channels} channel(s)",
                self.input.display()
            )));
        }
        options.border_value = std::array::from_fn(|channel| self.border_value[channel % given]);
        Ok(options)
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

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { input, output, .. } = &arguments;
    arguments.check_companions()?;
    arguments.size.map_or(Ok(()), check_size).map_err(usage)?;
    refuse_inputs([output], arguments.map.iter().filter(|&map| map != input))?;
    let source = read_image(input)?;
    check_writable(output, source.format())?;
    let options = arguments.options(source.format().channels())?;
    let (work, [width, height]) = arguments.work([source.width(), source.height()])?;
    check_size([width, height])?;

    let mut warper = Warper::new(&arguments.device.open()?);
    let mut target = AnyImage::zeroed(width, height, source.format())?;
    let outcome = match &work {
        Work::Warp(transform) => warper.warp(&source, transform, &options, &mut target),
        Work::Remap(map) if arguments.relative => warper.remap_relative(&source, map, &options, &mut target),
        Work::Remap(map) => warper.remap(&source, map, &options, &mut target),
        Work::Undistort(undistortion) => warper.undistort(&source, undistortion, &options, &mut target),
        Work::Pyramid(Step::Down) => warper.pyramid_down(&source, &mut target),
        Work::Pyramid(Step::Up) => warper.pyramid_up(&source, &mut target),
        Work::Resize => warper.resize(&source, options.interpolation, &mut target),
    };
    match outcome {
        Err(error @ samesight::Error::InvalidOption { .. }) => return Err(usage(error)),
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
