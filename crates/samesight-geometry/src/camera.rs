use super::lens::Lens;
use samesight_base::{Error, Result};

/// A lens model. Names and parameter orders are COLMAP's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CameraModel {
    /// `f cx cy`
    SimplePinhole,
    /// `fx fy cx cy`
    Pinhole,
    /// `f cx cy k`
    SimpleRadial,
    /// `f cx cy k1 k2`
    Radial,
    /// `fx fy cx cy k1 k2 p1 p2`
    OpenCv,
    /// `fx fy cx cy k1 k2 k3 k4`
    OpenCvFisheye,
    /// `fx fy cx cy k1 k2 p1 p2 k3 k4 k5 k6`
    FullOpenCv,
    /// `fx fy cx cy omega`
    Fov,
    /// `f cx cy k`
    SimpleRadialFisheye,
    /// `f cx cy k1 k2`
    RadialFisheye,
    /// `fx fy cx cy k1 k2 p1 p2 k3 k4 sx1 sy1`
    ThinPrismFisheye,
}

impl CameraModel {
    /// The number of focal lengths that open the parameters; the principal point follows them.
    pub fn focal_count(self) -> usize {
        use CameraModel::*;
        match self {
            SimplePinhole | SimpleRadial | Radial | SimpleRadialFisheye | RadialFisheye => 1,
            Pinhole | OpenCv | OpenCvFisheye | FullOpenCv | Fov | ThinPrismFisheye => 2,
        }
    }

    /// The number of parameters.
    pub fn parameter_count(self) -> usize {
        use CameraModel::*;
        match self {
            SimplePinhole => 3,
            Pinhole | SimpleRadial | SimpleRadialFisheye => 4,
            Radial | RadialFisheye | Fov => 5,
            OpenCv | OpenCvFisheye => 8,
            FullOpenCv | ThinPrismFisheye => 12,
        }
    }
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
        let (expected, given) = (model.parameter_count(), parameters.len());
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
        Ok(Self { model, width, height, parameters: parameters.to_vec(), calibrated: true })
    }

    /// A centred camera without distortion. With no usable `focal` length (in pixels), it guesses 1.2 times
    /// the longer side and counts as uncalibrated.
    pub fn centred(model: CameraModel, width: usize, height: usize, focal: Option<f64>) -> Self {
        let focal = focal.filter(|focal| focal.is_finite() && *focal > 0.0);
        let mut parameters =
            vec![focal.unwrap_or(1.2 * width.max(height).max(1) as f64); model.focal_count()];
        parameters.extend([width, height].map(|side| (side as f64 - 1.0) / 2.0));
        parameters.resize(model.parameter_count(), 0.0);
        if model == CameraModel::Fov {
            // The model's derivative in omega vanishes at zero, where an optimiser could never leave.
            parameters[4] = 0.01;
        }
        Self { model, width, height, parameters, calibrated: focal.is_some() }
    }

    /// The same camera with its parameters marked as a guess.
    #[must_use]
    pub fn into_uncalibrated(self) -> Self {
        Self { calibrated: false, ..self }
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

    /// `fx fy cx cy`, whatever the model.
    pub fn intrinsics(&self) -> [f64; 4] {
        let (focal, rest) = self.parameters.split_at(self.model.focal_count());
        [focal[0], focal[focal.len() - 1], rest[0], rest[1]]
    }

    /// Whether the focal length is known, rather than guessed.
    pub fn is_calibrated(&self) -> bool {
        self.calibrated
    }

    /// The pixel that shows the point `(x / z, y / z)` of the camera's frame.
    pub fn project(&self, normalised: [f64; 2]) -> [f64; 2] {
        Lens::of(self).project(normalised)
    }

    /// The pixel that shows a point of the camera's frame, if the lens can see it.
    pub fn project_point(&self, [x, y, z]: [f64; 3]) -> Option<[f64; 2]> {
        (z > 0.0).then(|| self.project([x / z, y / z]))
    }

    /// The inverse of [`project`](Self::project). There is none for a pixel that looks 90 degrees or more
    /// off the axis, or that lies beyond where the distortion folds back.
    pub fn unproject(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Lens::of(self).unproject(pixel)
    }

    /// Where a pinhole of the same focal length and principal point would show `pixel`. Verified fundamental
    /// matrices and homographies act on these.
    pub fn undistort(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Some(Lens::of(self).undistort(pixel)?.0)
    }
}
