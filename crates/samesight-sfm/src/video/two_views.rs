//! The motion between two frames, if they show enough parallax.

use samesight_geometry::linear::{
    Vector3, ZERO, add_scaled, apply, nearest_rotation, norm, outer, quantile, sub,
};
use samesight_geometry::{
    Camera, Pose, PosedPixel, RansacOptions, TriangulationOptions, estimate_essential, poses_from_essential,
    triangulate,
};

use super::features::FeatureMatch;

/// Frames with fewer matches count as showing different scenes.
pub const MIN_MATCHES: usize = 40;

pub struct TwoViews {
    pub second_from_first: Pose,
    pub inliers: Vec<FeatureMatch>,
    /// It grows with the number of inliers, and with how badly a rotation alone explains them.
    pub score: f64,
}

impl TwoViews {
    /// `min_parallax` is in degrees.
    pub fn new(camera: &Camera, matches: &[FeatureMatch], min_parallax: f64) -> Option<Self> {
        let mut options = RansacOptions::default();
        options.max_error = 1.5;
        options.min_trials = 200;
        options.max_trials = 1000;
        options.min_inliers = MIN_MATCHES * 3 / 4;
        let pixels: Vec<_> = matches.iter().map(|found| found.pixels).collect();
        let essential = estimate_essential(&pixels, camera, camera, &options).ok()?;
        let mut inliers: Vec<_> = essential.inliers.iter().map(|&index| matches[index as usize]).collect();

        // An essential matrix fits a pure rotation too, with any translation and a parallax to make up for it. So a rotation
        // must miss the matches by a pixel for each degree that is asked for.
        let focal_length = camera.intrinsics()[0];
        let residual = focal_length * rotation_residual(camera, &inliers)?;
        if residual < min_parallax {
            return None;
        }
        let is_in_front = |pose: Pose, found: &FeatureMatch| intersect(camera, pose, found).is_some();
        let count_in_front = |&pose: &Pose| inliers.iter().filter(|found| is_in_front(pose, found)).count();
        let pose = poses_from_essential(&essential.matrix).ok()?.into_iter().max_by_key(count_in_front)?;
        inliers.retain(|found| is_in_front(pose, found));

        let parallax = |found: &FeatureMatch| {
            let [x, y] = camera.project_point(apply(&pose.rotation, camera.ray(found.pixels.first)?))?;
            let [u, v] = found.pixels.second;
            Some((libm::hypot(u - x, v - y) / focal_length).to_degrees())
        };
        let has_parallax = quantile(inliers.iter().filter_map(parallax), 0.5)? >= min_parallax;
        has_parallax.then_some(Self {
            second_from_first: pose,
            score: residual * inliers.len() as f64,
            inliers,
        })
    }
}

/// A match's point in the first camera's frame, if it is in front of both. The pose may be rough, so any error will do.
pub fn intersect(camera: &Camera, second_from_first: Pose, found: &FeatureMatch) -> Option<Vector3> {
    let mut options = TriangulationOptions::default();
    options.max_error = 1000.0;
    options.min_angle = 0.01;
    let observations = [
        PosedPixel { camera, camera_from_world: Pose::IDENTITY, pixel: found.pixels.first },
        PosedPixel { camera, camera_from_world: second_from_first, pixel: found.pixels.second },
    ];
    Some(triangulate(&observations, &options).ok()?.position)
}

/// The angle by which the best rotation misses a quarter of the matches.
fn rotation_residual(camera: &Camera, matches: &[FeatureMatch]) -> Option<f64> {
    let rays =
        |found: &FeatureMatch| Some([camera.ray(found.pixels.first)?, camera.ray(found.pixels.second)?]);
    let rays: Vec<_> = matches.iter().filter_map(rays).collect();
    let moments =
        rays.iter().fold(ZERO, |sum, &[first, second]| add_scaled(&sum, 1.0, &outer(second, first)));
    let rotation = nearest_rotation(&moments);
    quantile(rays.iter().map(|&[first, second]| norm(sub(apply(&rotation, first), second))), 0.75)
}
