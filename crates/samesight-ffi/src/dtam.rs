//! The live tracker behind a handle, which outlives the end of its video.

use std::sync::Mutex;

use samesight::Device;
use samesight::dense::{Dtam, DtamOptions, Keyframe, Lost, Tracked};
use samesight::geometry::Camera;
use samesight::image::{ImageView, Pixel};

use crate::device::lock;
use crate::failure::{Failure, Result};

/// A [`Dtam`] on which threads take turns.
pub struct SharedDtam(Mutex<Option<Dtam>>);

fn finished() -> Failure {
    Failure::invalid("the video is finished")
}

impl SharedDtam {
    /// As [`Dtam::new`].
    pub fn new(device: &Device, camera: &Camera, options: DtamOptions) -> Result<Self> {
        Ok(Self(Mutex::new(Some(Dtam::new(device, camera, options)?))))
    }

    /// As [`Dtam::push`].
    pub fn push<P: Pixel>(&self, image: ImageView<P>) -> Result<Result<Tracked, Lost>> {
        Ok(lock(&self.0).as_mut().ok_or_else(finished)?.push(image)?)
    }

    /// A copy of the newest keyframe that has a depth map.
    pub fn latest_keyframe(&self) -> Result<Option<Keyframe>> {
        Ok(lock(&self.0).as_ref().ok_or_else(finished)?.keyframes().last().cloned())
    }

    /// Ends the video, for the caller to finish it. Every later call is refused.
    pub fn take(&self) -> Result<Dtam> {
        lock(&self.0).take().ok_or_else(finished)
    }
}
