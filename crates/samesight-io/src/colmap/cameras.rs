//! Camera models and the `cameras` table.

use rusqlite::params;
pub use samesight_geometry::CameraId;
use samesight_geometry::{Camera, CameraModel};

use super::conventions::ORIGIN;
use super::database::Database;
use super::ids::ImageId;
use crate::error::Outcome;
use crate::{Error, Result};

/// A model's index in this list is its id.
const MODELS: [CameraModel; 18] = [
    CameraModel::SimplePinhole,
    CameraModel::Pinhole,
    CameraModel::SimpleRadial,
    CameraModel::Radial,
    CameraModel::OpenCv,
    CameraModel::OpenCvFisheye,
    CameraModel::FullOpenCv,
    CameraModel::Fov,
    CameraModel::SimpleRadialFisheye,
    CameraModel::RadialFisheye,
    CameraModel::ThinPrismFisheye,
    CameraModel::RadTanThinPrismFisheye,
    CameraModel::SimpleDivision,
    CameraModel::Division,
    CameraModel::SimpleFisheye,
    CameraModel::Fisheye,
    CameraModel::Eucm,
    CameraModel::Equirectangular,
];

/// The model that COLMAP calls `name`, in any letter case.
pub fn parse_camera_model(name: &str) -> Result<CameraModel> {
    MODELS.into_iter().find(|model| model.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let known = MODELS.map(CameraModel::name).join(", ");
        Error::InvalidCamera(format!("{name:?} is not a camera model; the models are {known}"))
    })
}

/// A calibrated camera from parameters as COLMAP states them, with the image's middle at half its size.
pub fn camera_from_parameters(
    model: CameraModel,
    width: usize,
    height: usize,
    parameters: &[f64],
) -> Result<Camera> {
    let camera = |parameters: &[f64]| {
        Camera::new(model, width, height, parameters).map_err(|cause| Error::InvalidCamera(cause.to_string()))
    };
    // Checked as given first, so that an error quotes the numbers that the user typed.
    camera(&shifted_parameters(&camera(parameters)?, -ORIGIN))
}

/// A camera's parameters as COLMAP states them: the inverse of [`camera_from_parameters`].
pub fn stored_parameters(camera: &Camera) -> Vec<f64> {
    shifted_parameters(camera, ORIGIN)
}

pub(super) fn model_of(id: u32) -> Option<CameraModel> {
    MODELS.get(id as usize).copied()
}

pub(super) fn model_id(model: CameraModel) -> Result<u32, String> {
    let id = MODELS.iter().position(|&known| known == model);
    id.map(|id| id as u32).ok_or_else(|| format!("COLMAP has no {model:?} camera"))
}

fn shifted_parameters(camera: &Camera, shift: f64) -> Vec<f64> {
    let mut parameters = camera.parameters().to_vec();
    for centre in &mut parameters[camera.model().principal_point_indices()] {
        *centre += shift;
    }
    parameters
}

impl Database {
    /// Adds a camera. A calibrated one is marked as having a focal prior.
    pub fn add_camera(&mut self, camera: &Camera) -> Result<CameraId> {
        self.write(|| self.insert_camera(camera))
    }

    /// Reads a camera, whether or not an image uses it.
    pub fn camera(&self, CameraId(id): CameraId) -> Result<Camera> {
        self.read(|| {
            let query =
                "SELECT model, width, height, params, prior_focal_length FROM cameras WHERE camera_id = ?";
            let (model, width, height, parameters, calibrated): (u32, u32, u32, Vec<u8>, bool) =
                self.row(query, [id])?.ok_or_else(|| format!("it has no camera {id}"))?;
            let model =
                model_of(model).ok_or_else(|| format!("camera {id} has the unsupported model {model}"))?;
            let parameters = bytemuck::pod_collect_to_vec(&parameters);
            let camera = camera_from_parameters(model, width as usize, height as usize, &parameters)
                .map_err(|cause| format!("camera {id}: {cause}"))?;
            Ok(if calibrated { camera } else { camera.into_uncalibrated() })
        })
    }

    /// Puts these cameras, numbered from 1, in the place of all others. Every image must be given one, by its index.
    /// Rigs and frames go too, and the mapper makes them anew.
    pub fn replace_cameras(
        &mut self,
        cameras: &[Camera],
        users: &[(ImageId, usize)],
    ) -> Result<Vec<CameraId>> {
        let ids = self.write(|| {
            if self.layout.uses_frames {
                self.connection.execute_batch("DELETE FROM frame_data; DELETE FROM frames; DELETE FROM rig_sensors; DELETE FROM rigs")?;
            }
            self.connection.execute_batch(
                "PRAGMA defer_foreign_keys = ON; DELETE FROM cameras; DELETE FROM sqlite_sequence WHERE name = 'cameras'",
            )?;
            let ids = cameras.iter().map(|camera| self.insert_camera(camera)).collect::<Outcome<Vec<_>>>()?;
            for &(ImageId(image), camera) in users {
                let camera = ids.get(camera).ok_or("an image is given an absent camera")?;
                self.execute("UPDATE images SET camera_id = ? WHERE image_id = ?", [camera.0, image])?;
            }
            if self.layout.priors_by_sensor {
                self.connection.execute_batch(
                    "UPDATE pose_priors SET corr_sensor_id = images.camera_id FROM images
                     WHERE images.image_id = corr_data_id AND corr_sensor_type = 0",
                )?;
            }
            Ok(ids)
        })?;
        self.layout.uses_frames = false;
        Ok(ids)
    }

    fn insert_camera(&self, camera: &Camera) -> Outcome<CameraId> {
        let model = model_id(camera.model())?;
        let width = u32::try_from(camera.width())?;
        let height = u32::try_from(camera.height())?;
        let parameters = stored_parameters(camera);
        let parameters: &[u8] = bytemuck::cast_slice(&parameters);
        let insert =
            "INSERT INTO cameras (model, width, height, params, prior_focal_length) VALUES (?, ?, ?, ?, ?)";
        let id = self.insert(insert, params![model, width, height, parameters, camera.is_calibrated()])?;
        Ok(CameraId(id.try_into()?))
    }
}
