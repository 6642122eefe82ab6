//! The pictures of frames: reduced for the work, kept for keyframes, and undistorted for depth.

use std::collections::BTreeMap;

use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Camera;
use samesight_geometry::lens::Lens;
use samesight_vision::image::{Image, ImageView, Pixel};
use samesight_vision::warp::{Border, Interpolation, UndistortOptions, Undistortion, WarpOptions, Warper};

use crate::colour::to_rgb;
use crate::pinhole::{check_bytes, image_size, reduced_size, resized_camera, working_camera};

pub type ColourImage = Image<[u8; 3]>;

/// Images of one size, by their frames' numbers.
pub struct Images {
    /// The longer side that they are reduced to, if they are larger.
    max_size: Option<usize>,
    size: [usize; 2],
    kept: BTreeMap<usize, ColourImage>,
    warper: Warper,
    /// For the camera that was last asked for.
    view: Option<PinholeView>,
}

struct PinholeView {
    of_camera: Camera,
    pinhole: Camera,
    /// There is none if the camera is a pinhole.
    undistortion: Option<Undistortion>,
}

impl Images {
    pub fn new(device: &Device, camera: &Camera, max_size: Option<usize>) -> Self {
        Self {
            max_size,
            size: reduced_size(camera, max_size),
            kept: BTreeMap::new(),
            warper: Warper::new(device),
            view: None,
        }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// A frame of `camera`, in colour and at this size.
    pub fn working_image<P: Pixel>(&mut self, image: ImageView<P>, camera: &Camera) -> Result<ColourImage> {
        check_bytes(image, camera)?;
        let whole = to_rgb(image);
        if image_size(camera) == self.size { Ok(whole) } else { self.reduce(&whole) }
    }

    /// A larger image at this size.
    pub fn reduce(&mut self, image: &ColourImage) -> Result<ColourImage> {
        let mut reduced = Image::zeroed(self.size[0], self.size[1])?;
        self.warper.resize(image, Interpolation::Area, &mut reduced)?;
        Ok(reduced)
    }

    pub fn keep(&mut self, frame: usize, image: ColourImage) {
        self.kept.insert(frame, image);
    }

    pub fn remove(&mut self, frame: usize) {
        self.kept.remove(&frame);
    }

    /// The pinhole that [`undistorted`](Self::undistorted) images have.
    pub fn pinhole(&mut self, camera: &Camera) -> Result<Camera> {
        Ok(PinholeView::cached(&mut self.view, camera, self.max_size)?.pinhole.clone())
    }

    /// A kept image as a pinhole would have taken it.
    pub fn undistorted(&mut self, frame: usize, camera: &Camera) -> Result<ColourImage> {
        let image = self
            .kept
            .get(&frame)
            .ok_or_else(|| Error::InvalidInput(format!("frame {frame} was lost in a push that failed")))?;
        let view = PinholeView::cached(&mut self.view, camera, self.max_size)?;
        let Some(undistortion) = &view.undistortion else { return Ok(image.clone()) };
        let mut undistorted = Image::zeroed(image.width(), image.height())?;
        let options = WarpOptions::new(Interpolation::Cubic, Border::Replicate);
        self.warper.undistort(image, undistortion, &options, &mut undistorted)?;
        Ok(undistorted)
    }
}

impl PinholeView {
    fn cached<'a>(cache: &'a mut Option<Self>, camera: &Camera, max_size: Option<usize>) -> Result<&'a Self> {
        if let Some(view) = cache.take().filter(|view| view.of_camera == *camera) {
            return Ok(cache.insert(view));
        }
        let pinhole = working_camera(camera, max_size)?;
        let mut options = UndistortOptions::default();
        options.view = Some(pinhole.clone());
        let undistort = || Undistortion::new(&resized_camera(camera, image_size(&pinhole))?, &options);
        let undistortion = (!Lens::new(camera).is_pinhole()).then(undistort).transpose()?;
        Ok(cache.insert(Self { of_camera: camera.clone(), pinhole, undistortion }))
    }
}
