//! Images as the work needs them: in colour, undistorted, and no larger than allowed.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use samesight::geometry::{Camera, CameraModel};
use samesight::image::Image;
use samesight::warp::{Border, Interpolation, UndistortOptions, Undistortion, WarpOptions, Warper};
use samesight::{Device, DeviceChoice};

use super::options::InputOptions;
use super::source::Shot;
use crate::sequence::read_colour;
use crate::{Error, Result};

/// Neighbouring views share most of their neighbours, so this many bytes of images are kept.
const KEPT_BYTES: usize = 512 << 20;

/// A wider view of a fisheye would leave its middle too few pixels.
const WIDEST_ZOOM: f64 = 0.7;

pub(crate) type Colours = Image<[u8; 3]>;

/// An image's camera, and the pinhole that the work sees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cameras {
    pub own: Camera,
    /// The view at full size, if the image has distortion.
    undistorted: Option<Camera>,
    pub working: Camera,
}

pub(crate) fn has_distortion(camera: &Camera) -> bool {
    use CameraModel::*;
    let coefficients = &camera.parameters()[camera.model().distortion_indices()];
    let is_perspective =
        matches!(camera.model(), SimplePinhole | Pinhole | SimpleRadial | Radial | OpenCv | FullOpenCv);
    !is_perspective || coefficients.iter().any(|&coefficient| coefficient != 0.0)
}

impl Cameras {
    fn new(own: Camera, max_size: Option<usize>) -> samesight::Result<Self> {
        let [fx, fy, cx, cy] = own.intrinsics();
        let size = [own.width(), own.height()];
        // A border would be matched as if it were scene, so the view has none.
        let zoom = has_distortion(&own)
            .then(|| Undistortion::filled_view(&own))
            .transpose()?
            .map(|view| (view.intrinsics()[0] / fx).max(WIDEST_ZOOM));
        let whole @ [fx, fy, ..] = [fx * zoom.unwrap_or(1.0), fy * zoom.unwrap_or(1.0), cx, cy];
        let undistorted =
            zoom.map(|_| Camera::new(CameraModel::Pinhole, size[0], size[1], &whole)).transpose()?;
        let longer = size[0].max(size[1]).max(1);
        let [width, height] =
            size.map(|side| ((side * longer.min(max_size.unwrap_or(longer)) + longer / 2) / longer).max(1));
        let across = width as f64 / size[0] as f64;
        let down = height as f64 / size[1] as f64;
        let reduced = [fx * across, fy * down, (cx + 0.5) * across - 0.5, (cy + 0.5) * down - 0.5];
        let working = Camera::new(
            CameraModel::Pinhole,
            width,
            height,
            &if [width, height] == size { whole } else { reduced },
        )?;
        Ok(Self { own, undistorted, working })
    }

    /// Reads the image's header.
    pub fn of(shot: &Shot, options: &InputOptions) -> Result<Self> {
        Self::new(shot.camera(options)?, options.max_size)
            .map_err(|cause| Error::unsuitable(&shot.path, cause))
    }

    pub fn is_distorted(&self) -> bool {
        self.undistorted.is_some()
    }

    pub fn is_reduced(&self) -> bool {
        [self.own.width(), self.own.height()] != [self.working.width(), self.working.height()]
    }

    pub fn reduction(&self, name: &str) -> Option<String> {
        let width = self.working.width();
        let height = self.working.height();
        self.is_reduced().then(|| {
            format!("images such as {name} are reduced to {width}x{height} for the work; see --max-size")
        })
    }
}

#[derive(Default)]
pub(crate) struct Reader {
    /// Of the last camera with distortion.
    undistortion: Mutex<Option<(Camera, Arc<Undistortion>)>>,
    kept: VecDeque<(usize, Arc<Colours>)>,
}

impl Reader {
    pub fn read(&self, path: &Path, cameras: &Cameras) -> Result<Colours> {
        let mut image = read_colour(path)?;
        let Cameras { own, undistorted, working } = cameras;
        if [image.width(), image.height()] != [own.width(), own.height()] {
            let sizes = [image.width(), image.height(), own.width(), own.height()];
            return Err(Error::unsuitable(
                path,
                format_args!("it is {}x{}, but its camera is {}x{}", sizes[0], sizes[1], sizes[2], sizes[3]),
            ));
        }
        // On the processor, so that every thread can do it.
        let warper = || Device::open(DeviceChoice::Cpu).map(|device| Warper::new(&device));
        if let Some(view) = undistorted {
            let options = WarpOptions::new(Interpolation::Cubic, Border::Replicate);
            warper()?.undistort(&image.clone(), &*self.undistortion(own, view)?, &options, &mut image)?;
        }
        if cameras.is_reduced() {
            let whole = std::mem::replace(&mut image, Image::zeroed(working.width(), working.height())?);
            warper()?.resize(&whole, Interpolation::Area, &mut image)?;
        }
        Ok(image)
    }

    fn undistortion(&self, camera: &Camera, view: &Camera) -> Result<Arc<Undistortion>> {
        let mut options = UndistortOptions::default();
        options.view = Some(view.clone());
        // Not locked while it is made: that takes the pool's threads, which may be waiting here.
        let slot = || self.undistortion.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slot().clone().filter(|known| known.0 == *camera).map(|known| known.1);
        let undistortion = known.map_or_else(|| Undistortion::new(camera, &options).map(Arc::new), Ok)?;
        *slot() = Some((camera.clone(), undistortion.clone()));
        Ok(undistortion)
    }

    /// The images of these views, decoded on all cores unless they are still kept.
    pub fn read_kept<'a>(
        &mut self,
        views: &[usize],
        file: impl Fn(usize) -> (&'a Path, &'a Cameras) + Sync,
    ) -> Vec<Result<Arc<Colours>>> {
        let read = |&view: &usize| match self.kept.iter().find(|kept| kept.0 == view) {
            Some(kept) => Ok(kept.1.clone()),
            None => self.read(file(view).0, file(view).1).map(Arc::new),
        };
        let images: Vec<_> = views.par_iter().map(read).collect();
        self.kept.retain(|kept| !views.contains(&kept.0));
        self.kept.extend(
            views.iter().zip(&images).filter_map(|(&view, image)| Some((view, image.as_ref().ok()?.clone()))),
        );
        while self.kept.len() > 128
            || self.kept.iter().map(|kept| 3 * kept.1.pixels().len()).sum::<usize>() > KEPT_BYTES
        {
            self.kept.pop_front();
        }
        images
    }
}
