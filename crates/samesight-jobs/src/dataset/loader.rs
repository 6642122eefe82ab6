//! Images as the work needs them: in colour, undistorted, and no larger than allowed.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, Mutex};

use samesight::geometry::Camera;
use samesight::image::{Image, Pixel};
use samesight::warp::{Border, Interpolation, UndistortOptions, Undistortion, WarpOptions, Warper};
use samesight::{Device, DeviceChoice};
use samesight_io::pcd::read_organised;
use samesight_io::photo::read_image;

use super::cameras::{Cameras, image_size};
use super::colour::{ColourImage, read_colour};
use super::options::InputOptions;
use super::views::{Dataset, Depth};
use crate::error::{Error, Result};
use crate::runtime::lock;

/// A median depth outside these metres is in a wrong unit.
const PLAUSIBLE_DEPTHS: RangeInclusive<f32> = 0.07..=70.0;
/// Grey makes a weaker edge along a mask than black would.
const HIDDEN_COLOUR: [u8; 3] = [128; 3];

/// An undistorted view with depth.
pub(crate) struct RgbdImage {
    pub colour: ColourImage,
    /// In metres.
    pub depth: Image<f32>,
    pub cameras: Cameras,
}

/// Loads the images of a dataset, on any number of threads.
pub(crate) struct Loader<'a> {
    pub dataset: &'a Dataset,
    /// Of the last camera with distortion.
    undistortion: Mutex<Option<(Camera, Arc<Undistortion>)>>,
}

impl<'a> Loader<'a> {
    pub fn new(dataset: &'a Dataset) -> Self {
        Self { dataset, undistortion: Mutex::default() }
    }

    /// The image of a view, as the working one of `cameras` sees it. What `mask` hides is painted out first, so that
    /// nothing of it reaches another pixel.
    pub fn colour(&self, view: usize, cameras: &Cameras, mask: Option<&Image>) -> Result<ColourImage> {
        let path = &self.dataset.views[view].image;
        let mut image = read_colour(path, None)?;
        require_size(&image, image_size(&cameras.original), path, "its camera", "")?;
        for (pixel, &shown) in image.pixels_mut().iter_mut().zip(mask.map_or(&[][..], Image::pixels)) {
            if shown == 0 {
                *pixel = HIDDEN_COLOUR;
            }
        }
        self.to_working(image, cameras, Interpolation::Cubic)
    }

    /// A mask of the original pixels on the working ones. It is 0 wherever a hidden pixel has a part.
    pub fn mask(&self, original: &Image, cameras: &Cameras) -> Result<Image> {
        let mut mask = self.to_working(original.clone(), cameras, Interpolation::Linear)?;
        for level in mask.pixels_mut() {
            *level = if *level == u8::MAX { u8::MAX } else { 0 };
        }
        Ok(mask)
    }

    /// An image of the original pixels on the working ones.
    pub fn to_working<P: Pixel>(
        &self,
        image: Image<P>,
        cameras: &Cameras,
        interpolation: Interpolation,
    ) -> Result<Image<P>> {
        let image = self.undistort(image, cameras, interpolation, Border::Replicate)?;
        if !cameras.is_reduced() {
            return Ok(image);
        }
        let mut reduced = Image::zeroed(cameras.working.width(), cameras.working.height())?;
        warper()?.resize(&image, Interpolation::Area, &mut reduced)?;
        Ok(reduced)
    }

    /// The colour and depth of a view, at full size. `depth_scale` overrides the layout's steps in a metre.
    pub fn rgbd(&self, view: usize, options: &InputOptions, depth_scale: Option<f64>) -> Result<RgbdImage> {
        let capture = &self.dataset.views[view];
        let (colour, depth) = if let Some(Depth::Image { path, steps_per_metre }) = &capture.depth {
            let steps = depth_scale.unwrap_or(*steps_per_metre);
            let colour = read_colour(&capture.image, None)?;
            let depth = read_depth(path, steps)?;
            let size = [colour.width(), colour.height()];
            require_size(&depth, size, path, &capture.name, "; depth must be on the colour's pixels")?;
            let advice =
                format!("--depth-scale is the steps in a metre, {steps} here, and 1000 for millimetres");
            require_metres(&depth, path, &advice)?;
            (colour, depth)
        } else {
            let (colour, depth) = read_organised(&capture.image)?;
            require_metres(&depth, &capture.image, "a cloud must be in metres")?;
            (colour, depth)
        };
        let original = capture.original_camera([colour.width(), colour.height()], options)?;
        let cameras = Cameras::at_full_size(original)?;
        Ok(RgbdImage {
            colour: self.undistort(colour, &cameras, Interpolation::Cubic, Border::Replicate)?,
            // Interpolation would invent surfaces across depth edges.
            depth: self.undistort(depth, &cameras, Interpolation::Nearest, Border::Constant)?,
            cameras,
        })
    }

    fn undistort<P: Pixel>(
        &self,
        image: Image<P>,
        Cameras { original, undistorted, .. }: &Cameras,
        interpolation: Interpolation,
        border: Border,
    ) -> Result<Image<P>> {
        if undistorted.is_none() {
            return Ok(image);
        }
        // The lock is not held while a map is made: that takes the pool's threads, which may be waiting here.
        let last = lock(&self.undistortion).clone();
        let undistortion = match last {
            Some((camera, undistortion)) if camera == *original => undistortion,
            _ => {
                let mut options = UndistortOptions::default();
                options.view = undistorted.clone();
                Arc::new(Undistortion::new(original, &options)?)
            }
        };
        *lock(&self.undistortion) = Some((original.clone(), undistortion.clone()));
        let mut result = image.clone();
        warper()?.undistort(&image, &undistortion, &WarpOptions::new(interpolation, border), &mut result)?;
        Ok(result)
    }
}

/// On the processor, so that every thread can have one, even while the job's device opens.
fn warper() -> Result<Warper> {
    Ok(Warper::new(&Device::open(DeviceChoice::Cpu)?))
}

pub(super) fn require_size<P: Pixel>(
    image: &Image<P>,
    [width, height]: [usize; 2],
    path: &Path,
    other: &str,
    advice: &str,
) -> Result<()> {
    if [image.width(), image.height()] == [width, height] {
        return Ok(());
    }
    let cause =
        format!("it is {}x{}, but {other} is {width}x{height}{advice}", image.width(), image.height());
    Err(Error::unsuitable(path, cause))
}

pub(crate) fn read_depth(path: &Path, steps_per_metre: f64) -> Result<Image<f32>> {
    let image = read_image(path)?;
    let Some(steps) = image.view::<u16>() else {
        let cause = format!("its pixels are {}, but depth is one channel of 16 bits", image.format());
        return Err(Error::unsuitable(path, cause));
    };
    let metres = steps.rows().flatten().map(|&steps| f32::from(steps) / steps_per_metre as f32);
    Ok(Image::new(image.width(), image.height(), metres.collect())?)
}

fn require_metres(depth: &Image<f32>, path: &Path, advice: &str) -> Result<()> {
    const STEP: usize = 13;
    let sample = depth.pixels().iter().step_by(STEP).copied();
    let mut known: Vec<_> = sample.filter(|&depth| depth > 0.0 && depth.is_finite()).collect();
    // Depth in under a twentieth of the pixels is no evidence.
    if 20 * STEP * known.len() <= depth.pixels().len() {
        return Ok(());
    }
    let middle = known.len() / 2;
    let (_, &mut median, _) = known.select_nth_unstable_by(middle, f32::total_cmp);
    if PLAUSIBLE_DEPTHS.contains(&median) {
        return Ok(());
    }
    let cause = format!(
        "its median depth would be {median} m, which looks wrong by a factor of about 1000; {advice}"
    );
    Err(Error::unsuitable(path, cause))
}
