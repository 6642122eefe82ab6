//! A view's files to a frame.

use std::path::Path;

use samesight::geometry::{Camera, CameraModel};
use samesight::image::{AnyImage, Image};
use samesight::registration::Frame;
use samesight::warp::{Border, Interpolation, Undistortion, WarpOptions, Warper};
use samesight::{Device, DeviceChoice};
use samesight_io::pcd::read_organised;
use samesight_io::photo::read_image;

use super::RegisterOptions;
use super::source::{Files, Shot};
use crate::sequence::{lens, read_colour};
use crate::{Error, Result};

/// A median depth outside these metres is a wrong unit.
const PLAUSIBLE: std::ops::RangeInclusive<f32> = 0.07..=70.0;

pub(super) struct Reader<'a> {
    options: &'a RegisterOptions,
    /// Of the last camera.
    undistortion: Option<Undistortion>,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a RegisterOptions) -> Self {
        Self { options, undistortion: None }
    }

    pub fn read(&mut self, shot: &Shot) -> Result<Frame> {
        let (path, (mut colour, mut depth)) = match &shot.files {
            Files::Cloud(path) => (path, read_organised(path)?),
            Files::Images { colour, depth, steps_per_metre } => {
                (depth, (read_colour(colour)?, read_depth(depth, *steps_per_metre)?))
            }
        };
        let width = colour.width();
        let height = colour.height();
        let across = depth.width();
        let down = depth.height();
        if (across, down) != (width, height) {
            let name = &shot.name;
            return Err(Error::unsuitable(
                path,
                format_args!(
                    "it is {across}x{down}, but {name} is {width}x{height}; depth must be on the colour's pixels"
                ),
            ));
        }
        check_unit(path, &shot.files, &depth)?;
        let farthest = self.options.max_depth as f32;
        let intrinsics @ [.., cx, cy] = shot.intrinsics.unwrap_or_default();
        depth.pixels_mut().iter_mut().for_each(|depth| *depth = if *depth > farthest { 0.0 } else { *depth });
        if !(0.0..width as f64).contains(&cx) || !(0.0..height as f64).contains(&cy) {
            return Err(Error::unsuitable(
                path,
                format_args!("it is {width}x{height}, so the principal point {cx},{cy} is another camera's"),
            ));
        }
        let camera = Camera::new(CameraModel::Pinhole, width, height, &intrinsics)?;
        if !self.options.distortion.is_empty() {
            let known = self.undistortion.take().filter(|known| *known.view() == camera);
            let make = || Undistortion::new(&lens(&camera, &self.options.distortion)?, &Default::default());
            let undistortion = self.undistortion.insert(known.map_or_else(make, Ok)?);
            // On the processor, since the device may still be opening.
            let mut warper = Warper::new(&Device::open(DeviceChoice::Cpu)?);
            warper.undistort(
                &colour.clone(),
                undistortion,
                &WarpOptions::new(Interpolation::Cubic, Border::Replicate),
                &mut colour,
            )?;
            warper.undistort(
                &depth.clone(),
                undistortion,
                &WarpOptions::new(Interpolation::Nearest, Border::Constant),
                &mut depth,
            )?;
        }
        Ok(Frame::new(colour.view(), depth.view(), &camera)?)
    }
}

fn read_depth(path: &Path, steps_per_metre: f64) -> Result<Image<f32>> {
    let image: AnyImage = read_image(path)?;
    let wrong = || {
        Error::unsuitable(
            path,
            format_args!("its pixels are {}, but depth is one channel of 16 bits", image.format()),
        )
    };
    let steps = image.view::<u16>().ok_or_else(wrong)?;
    let metres = steps.rows().flatten().map(|&steps| f32::from(steps) / steps_per_metre as f32);
    Ok(Image::new(image.width(), image.height(), metres.collect())?)
}

fn check_unit(path: &Path, files: &Files, depth: &Image<f32>) -> Result<()> {
    let mut known: Vec<_> = depth
        .pixels()
        .iter()
        .step_by(13)
        .copied()
        .filter(|&depth| depth > 0.0 && depth.is_finite())
        .collect();
    // A few stray values are no evidence.
    if 13 * 20 * known.len() <= depth.pixels().len() {
        return Ok(());
    }
    let middle = known.len() / 2;
    let median = *known.select_nth_unstable_by(middle, f32::total_cmp).1;
    let advice = match files {
        _ if PLAUSIBLE.contains(&median) => return Ok(()),
        Files::Cloud(_) => "a cloud must be in metres".into(),
        Files::Images { steps_per_metre, .. } => {
            format!("--depth-scale is the steps in a metre, {steps_per_metre} here, and 1000 for millimetres")
        }
    };
    Err(Error::unsuitable(
        path,
        format_args!(
            "its median depth would be {median} m, which looks wrong by a factor of about 1000; {advice}"
        ),
    ))
}
