//! How photos get their cameras.

use samesight::geometry::{Camera, CameraModel};
use samesight::options;
use samesight_io::colmap::camera_from_parameters;

use crate::Result;

/// Which photos have one camera, whose parameters the mapper then estimates together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CameraSharing {
    /// Those whose make, model, focal length and size agree. Where EXIF does not name a camera, those of one folder
    /// that agree in size and in the tags that they have. With given parameters, all of one size.
    #[default]
    Auto,
    /// As in COLMAP: like [`Auto`](Self::Auto), but a photo whose EXIF does not name a camera has one of its own.
    ByExif,
    /// All of one size.
    Single,
    /// Those of one size in one folder.
    PerFolder,
    /// None.
    PerPhoto,
}

options::choices!(CameraSharing {
    Auto: "auto",
    ByExif: "by-exif",
    Single: "single",
    PerFolder: "per-folder",
    PerPhoto: "per-photo",
});

pub(super) const HEADING: &str = "Cameras";
pub(super) const SHARING_HEADING: &str = "Shared cameras";

options! {
    /// How photos get their cameras.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct CameraOptions {
        /// The lens model, by COLMAP's name.
        model: CameraModel = CameraModel::SimpleRadial, with name("camera_model").placeholder("MODEL");
        /// Known parameters, in COLMAP's order and convention.
        parameters: Option<Vec<f64>> = None, with name("camera_params").unset("from EXIF, or guessed");
        /// Which photos share a camera. With auto, those of one size and EXIF camera, or without EXIF of one size
        /// and folder.
        sharing: CameraSharing = CameraSharing::Auto, with name("camera_sharing").heading(SHARING_HEADING);
        /// A guessed focal length, in longer sides of the photo.
        focal_guess: f64 = 1.2, in 0.01..=1000.0;
    }
    check(Self::check_parameters);
}

impl CameraOptions {
    fn check_parameters(&self) -> samesight::Result<()> {
        self.camera([1, 1], None).map(drop).map_err(|error| samesight::Error::InvalidInput(error.to_string()))
    }

    /// The camera of a photo of this size, whose EXIF may give a focal length in pixels.
    pub fn camera(&self, [width, height]: [usize; 2], focal: Option<f64>) -> Result<Camera> {
        Ok(match &self.parameters {
            Some(parameters) => camera_from_parameters(self.model, width, height, parameters)?,
            None => Some(Camera::centred(self.model, width, height, focal))
                .filter(Camera::is_calibrated)
                .unwrap_or_else(|| {
                    let guess = self.focal_guess * width.max(height) as f64;
                    Camera::centred(self.model, width, height, Some(guess)).into_uncalibrated()
                }),
        })
    }
}
