//! A camera's pose from pixels and the world points that they show (PnP).

mod known_focal;
mod observations;
mod unknown_focal;

use crate::ransac::ransac;
use crate::{Camera, NoModel, Pose, RansacOptions};
use known_focal::KnownFocal;
use observations::Observations;
use unknown_focal::UnknownFocal;

/// A camera that explains the pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PoseEstimate {
    /// Where it stands.
    pub camera_from_world: Pose,
    /// The camera that was given, with the focal length that was found if one was sought.
    pub camera: Camera,
    /// The indices of the points that project within `max_error` of their pixels, ascending.
    pub inliers: Vec<u32>,
    /// How many minimal samples were drawn.
    pub trials: usize,
}

/// The pose in which `camera` shows `points` at `pixels`, refined on the inliers.
///
/// Four points are enough, on a plane or not; see [`RansacOptions::min_inliers`]. Coordinates may be as large as UTM's.
pub fn estimate_pose(
    pixels: &[[f64; 2]],
    points: &[[f64; 3]],
    camera: &Camera,
    options: &RansacOptions,
) -> Result<PoseEstimate, NoModel> {
    let options = options.for_point_count(points.len());
    let observations = Observations::new(pixels, points, camera, &options)?;
    let estimator = KnownFocal::new(&observations, options.seed);
    let fit = ransac(&estimator, &options)?;
    Ok(PoseEstimate {
        camera_from_world: observations.camera_from_world(&fit.model),
        camera: camera.clone(),
        inliers: fit.inliers.iter().map(|&rank| estimator.index(rank as usize) as u32).collect(),
        trials: fit.trials,
    })
}

/// Like [`estimate_pose`], and also finds the focal length.
///
/// `camera` gives the principal point, the ratio of `fx` to `fy` and the distortion. Its focal length may be wrong by a
/// factor of ten. Points that leave it undetermined, such as a plane that faces the camera, give no model.
pub fn estimate_pose_and_focal_length(
    pixels: &[[f64; 2]],
    points: &[[f64; 3]],
    camera: &Camera,
    options: &RansacOptions,
) -> Result<PoseEstimate, NoModel> {
    // A panorama has no focal length to find.
    if camera.model().focal_count() == 0 {
        return estimate_pose(pixels, points, camera, options);
    }
    let options = options.for_point_count(points.len());
    let observations = Observations::new(pixels, points, camera, &options)?;
    let estimator = UnknownFocal::new(&observations, options.seed);
    let fit = ransac(&estimator, &options)?;
    estimator.check_focal_length(&fit)?;

    let camera = Camera::new(
        camera.model(),
        camera.width(),
        camera.height(),
        &camera.zoomed_parameters(fit.model.zoom),
    )
    .map_err(|_| NoModel::UndeterminedFocalLength)?;
    let camera_from_world = observations.camera_from_world(&fit.model.pose);
    Ok(PoseEstimate { camera_from_world, camera, inliers: fit.inliers, trials: fit.trials })
}
