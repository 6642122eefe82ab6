//! Cameras: where a point appears in an image, and where a pixel looks.

mod distortion;
mod ideal;
mod jacobian;
#[doc(hidden)]
pub mod lens;
mod model;

use std::f64::consts::{PI, TAU};

use samesight_base::{Error, Result};

use lens::Lens;
pub use model::{CameraModel, MAX_PARAMETERS};

/// A point's pixel, with its derivatives. In each, the first row is that of x and the second that of y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// Where the point appears.
    pub pixel: [f64; 2],
    /// By the point's coordinates in the camera's frame.
    pub by_point: [[f64; 3]; 2],
    /// By the camera's parameters, in the model's order. The columns after them are zero.
    pub by_parameters: [[f64; MAX_PARAMETERS]; 2],
}

/// A camera's intrinsics. The centre of the first pixel is (0, 0).
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    model: CameraModel,
    width: usize,
    height: usize,
    parameters: Vec<f64>,
    calibrated: bool,
}

impl Camera {
    /// A camera whose `parameters` are known.
    pub fn new(model: CameraModel, width: usize, height: usize, parameters: &[f64]) -> Result<Self> {
        let expected = model.parameter_count();
        let given = parameters.len();
        if given != expected {
            return Err(Error::InvalidInput(format!(
                "a {model:?} camera has {expected} parameters, not {given}"
            )));
        }
        let finite = parameters.iter().all(|value| value.is_finite());
        if !finite || parameters[..model.focal_count()].iter().any(|&focal| focal <= 0.0) {
            return Err(Error::InvalidInput(format!(
                "camera parameters must be finite and focal lengths positive, unlike {parameters:?}"
            )));
        }
        if model == CameraModel::Equirectangular && parameters.iter().any(|&side| side <= 0.0) {
            return Err(Error::InvalidInput(format!(
                "a panorama's parameters are its width and height, which are positive, unlike {parameters:?}"
            )));
        }
        Ok(Self { model, width, height, parameters: parameters.to_vec(), calibrated: true })
    }

    /// A centred camera without distortion. With no usable `focal` length (in pixels), it guesses 1.2 times
    /// the longer side and counts as uncalibrated. A panorama needs no focal length.
    pub fn centred(model: CameraModel, width: usize, height: usize, focal: Option<f64>) -> Self {
        if model == CameraModel::Equirectangular {
            let parameters = vec![width.max(1) as f64, height.max(1) as f64];
            return Self { model, width, height, parameters, calibrated: true };
        }
        let focal = focal.filter(|focal| focal.is_finite() && *focal > 0.0);
        let mut parameters =
            vec![focal.unwrap_or(1.2 * width.max(height).max(1) as f64); model.focal_count()];
        parameters.extend([width, height].map(|side| (side as f64 - 1.0) / 2.0));
        parameters.resize(model.parameter_count(), 0.0);
        // At zero, the derivatives by omega, and by alpha and beta, vanish; an optimiser could never leave.
        match model {
            CameraModel::Fov => parameters[4] = 0.01,
            CameraModel::Eucm => parameters[5] = 1.0,
            _ => {}
        }
        Self { model, width, height, parameters, calibrated: focal.is_some() }
    }

    /// The same camera with its parameters marked as a guess.
    #[must_use]
    pub fn into_uncalibrated(self) -> Self {
        Self { calibrated: false, ..self }
    }

    /// The same camera with other parameters. It is calibrated if this one is.
    pub fn with_parameters(&self, parameters: &[f64]) -> Result<Self> {
        Ok(Self {
            calibrated: self.calibrated,
            ..Self::new(self.model, self.width, self.height, parameters)?
        })
    }

    /// The lens model.
    pub fn model(&self) -> CameraModel {
        self.model
    }

    /// Image width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Image height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The parameters, in the model's order.
    pub fn parameters(&self) -> &[f64] {
        &self.parameters
    }

    /// `fx fy cx cy`, whatever the model. For a panorama, they are its pixels per radian and its middle.
    pub fn intrinsics(&self) -> [f64; 4] {
        if let (CameraModel::Equirectangular, &[width, height]) = (self.model, &self.parameters[..]) {
            return [width / TAU, height / PI, (width - 1.0) / 2.0, (height - 1.0) / 2.0];
        }
        let (focal, rest) = self.parameters.split_at(self.model.focal_count());
        [focal[0], focal[focal.len() - 1], rest[0], rest[1]]
    }

    /// The mean of `fx` and `fy`.
    pub fn focal_length(&self) -> f64 {
        let [fx, fy, ..] = self.intrinsics();
        (fx + fy) / 2.0
    }

    /// Whether the focal length is known, rather than guessed.
    pub fn is_calibrated(&self) -> bool {
        self.calibrated
    }

    /// The pixel that shows the point `(x / z, y / z)` of the camera's frame, or NaN if the lens has none for it.
    pub fn project(&self, normalised: [f64; 2]) -> [f64; 2] {
        Lens::new(self).project(normalised)
    }

    /// The pixel that shows a point of the camera's frame, if the lens can see it. Only a panorama, and a division
    /// model with a negative `k`, see points that are not in front. The pixel may lie outside the image.
    pub fn project_point(&self, point: [f64; 3]) -> Option<[f64; 2]> {
        Lens::new(self).project_point(point)
    }

    /// The pixel of [`project_point`](Self::project_point), bit for bit, with its derivatives. A panorama has none
    /// at its poles.
    pub fn project_with_jacobians(&self, point: [f64; 3]) -> Option<Projection> {
        Lens::new(self).project_with_jacobians(point)
    }

    /// The unit vector along which `pixel` looks: the inverse of [`project_point`](Self::project_point).
    pub fn ray(&self, pixel: [f64; 2]) -> Option<[f64; 3]> {
        Lens::new(self).ray(pixel)
    }

    /// The inverse of [`project`](Self::project). There is none for a pixel that looks 90 degrees or more
    /// off the axis, or that lies beyond where the distortion folds back.
    pub fn unproject(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Lens::new(self).unproject(pixel)
    }

    /// Where a pinhole of the same focal length and principal point would show `pixel`. Verified fundamental
    /// matrices and homographies act on these. A pixel of a panorama or a division lens that looks backwards goes
    /// where its opposite direction does, which lies on the same epipolar lines.
    pub fn undistort(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Some(Lens::new(self).undistort(pixel)?.0)
    }
}
