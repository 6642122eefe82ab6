//! Finds the pose of a frame that has too few features, by aligning its pixels with a keyframe's.
//!
//! It makes a small depth map of its own when it is first needed. So poses are the same with the keyframes' maps and without.

use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_sfm::video::{Fit, Located, Placement, SparseMap};

use super::images::{ColourImage, Images};
use super::keyframe::DepthMaker;
use super::options::DtamOptions;
use crate::colour::grey_of;
use crate::frame::Frame;
use crate::stereo::options::{Cost, DepthRange, RegulariserOptions, VolumeOptions};
use crate::stereo::volume::CostVolume;
use crate::tracker::{Tracked, Tracker};

/// Blurred and plain frames have no finer detail.
const MAX_SIZE: usize = 320;
const LAYERS: usize = 48;
const SOURCES: usize = 3;
/// In levels of grey.
const MIN_CONTRAST: u8 = 8;
/// Towards the edge of a keyframe, too little of its depth is known.
const MIN_OVERLAP: f64 = 0.4;

pub struct Aligner {
    device: Device,
    /// Of the keyframes, and of the frame to be aligned.
    pub images: Images,
    /// The last tracker, after its keyframe and the number of keyframes then. A keyframe's pose and points change
    /// only with that number.
    cached: Option<([usize; 2], Option<Tracker>)>,
}

impl Aligner {
    pub fn new(device: &Device, camera: &Camera, max_size: Option<usize>) -> Self {
        let max_size = max_size.map_or(MAX_SIZE, |max_size| max_size.min(MAX_SIZE));
        Self { device: device.clone(), images: Images::new(device, camera, Some(max_size)), cached: None }
    }

    /// Keeps a small copy of a frame's working image.
    pub fn keep(&mut self, frame: usize, image: &ColourImage) -> Result<()> {
        let small = self.images.reduce(image)?;
        self.images.keep(frame, small);
        Ok(())
    }

    /// Runs each dense kernel once, on a working image.
    pub fn warm_up(&mut self, image: &ColourImage, cost: Cost) -> Result<()> {
        self.keep(0, image)?;
        let [width, height] = self.images.size();
        let pinhole = Camera::centred(CameraModel::Pinhole, width, height, Some(width as f64));
        let distorted = Camera::new(
            CameraModel::SimpleRadial,
            width,
            height,
            &[width as f64, width as f64 / 2.0, height as f64 / 2.0, 0.01],
        )?;
        let image = self.images.undistorted(0, &distorted)?;
        self.images.remove(0);
        let frame = Frame::new(&self.device, image.view(), &pinhole)?;
        let options = VolumeOptions { range: DepthRange::new(1.0, 2.0)?, layers: LAYERS, cost };
        let mut volume = CostVolume::new(&self.device, image.view(), &pinhole, Pose::IDENTITY, &options)?;
        volume.add(&frame, Pose { translation: [0.01, 0.0, 0.0], ..Pose::IDENTITY })?;
        let map = volume.regularise(&RegulariserOptions::default())?;
        Tracker::new(&self.device, image.view(), &map)?.track(&frame, Pose::IDENTITY).map(drop)
    }

    /// The pose of a `frame` that is kept, from a `guess` near `keyframe`.
    pub fn align(
        &mut self,
        map: &SparseMap,
        frame: usize,
        keyframe: usize,
        guess: Pose,
    ) -> Result<Option<Located>> {
        let Some(Placement { map: index, .. }) = map.placement(keyframe) else { return Ok(None) };
        let camera = map.camera(index);
        let image = self.images.undistorted(frame, camera)?;
        // A blank frame is not worth a depth map.
        let greys = || image.pixels().iter().copied().map(grey_of);
        if greys()
            .max()
            .zip(greys().min())
            .is_none_or(|(lightest, darkest)| lightest - darkest < MIN_CONTRAST)
        {
            return Ok(None);
        }
        let frame = Frame::new(&self.device, image.view(), &self.images.pinhole(camera)?)?;
        let Some(tracker) = self.tracker(map, keyframe)? else { return Ok(None) };
        let tracked = tracker.track(&frame, guess)?.ok().filter(|tracked| tracked.overlap >= MIN_OVERLAP);
        Ok(tracked.map(|Tracked { camera_from_world, overlap, correlation, misfit, gain, .. }| Located {
            placement: Placement { map: index, camera_from_world },
            fit: Fit { inliers: 0, overlap, correlation, misfit, gain },
        }))
    }

    fn tracker(&mut self, map: &SparseMap, keyframe: usize) -> Result<Option<&mut Tracker>> {
        let key = [keyframe, map.keyframe_count()];
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != key) {
            let options = &DtamOptions { layers: Some(LAYERS), ..DtamOptions::default() };
            let mut maker = DepthMaker {
                device: &self.device,
                images: &mut self.images,
                options,
                sources: SOURCES,
                may_widen: false,
            };
            let tracker = maker
                .make(map, keyframe)?
                .map(|made| Tracker::new(&self.device, made.image.view(), &made.map));
            self.cached = Some((key, tracker.transpose()?));
        }
        Ok(self.cached.as_mut().and_then(|(_, tracker)| tracker.as_mut()))
    }
}
