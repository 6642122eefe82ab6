//! A camera's model and parameters.

use std::f64::consts::{PI, TAU};

use samesight_base::{Error, Result};

use super::model::CameraModel;
use crate::linear::all_finite;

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
        if !all_finite(parameters) || parameters[..model.focal_count()].iter().any(|&focal| focal <= 0.0) {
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

    /// The parameters with the focal lengths multiplied by `factor`.
    pub fn zoomed_parameters(&self, factor: f64) -> Vec<f64> {
        let mut parameters = self.parameters.clone();
        for focal_length in &mut parameters[self.model.focal_indices()] {
            *focal_length *= factor;
        }
        parameters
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
}
