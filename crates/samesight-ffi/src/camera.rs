use samesight::geometry::{Camera, CameraModel};
use samesight_io::colmap::parse_camera_model;

use crate::failure::{Failure, Result};

/// A camera whose model has one of COLMAP's names. The first pixel's centre is at (0, 0).
pub fn camera_from_model_name(
    model: &str,
    [width, height]: [usize; 2],
    parameters: &[f64],
    is_calibrated: bool,
) -> Result<Camera> {
    let model = parse_camera_model(model).map_err(Failure::invalid)?;
    let camera = Camera::new(model, width, height, parameters)?;
    Ok(if is_calibrated { camera } else { camera.into_uncalibrated() })
}

/// A guess at a camera of which only the size is known. A video can give its focal length and one coefficient of distortion.
pub fn unknown_camera([width, height]: [usize; 2]) -> Camera {
    Camera::centred(CameraModel::SimpleRadial, width, height, None)
}
