//! The motion between two frames, if they show enough parallax.

use std::collections::BTreeMap;

use samesight_geometry::linear::{
    Vector3, ZERO, add_scaled, apply, nearest_rotation, norm, outer, quantile, sub,
};
use samesight_geometry::triangulation::{PosedLens, Triangulator};
use samesight_geometry::{Camera, Pose, RansacOptions, estimate_essential, poses_from_essential};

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
        let residual = camera.intrinsics()[0] * rotation_residual(camera, &inliers)?;
        if residual < min_parallax {
            return None;
        }
        let poses = poses_from_essential(&essential.matrix).ok()?;
        let motions = poses.map(|pose| (pose, triangulate(camera, pose, &inliers)));
        let (pose, points) = motions.into_iter().max_by_key(|(_, points)| points.len())?;
        inliers.retain(|found| points.contains_key(&found.feature));

        // How far a point moves in the second view for a relative change of its depth. Moving forward magnifies that.
        let parallax = |&point: &Vector3| {
            let [x, y, z] = pose.apply(point);
            let [tx, ty, tz] = pose.translation;
            (libm::hypot(tx - x / z * tz, ty - y / z * tz) / z).to_degrees()
        };
        let has_parallax = quantile(points.values().map(parallax), 0.5)? >= min_parallax;
        has_parallax.then_some(Self {
            second_from_first: pose,
            score: residual * inliers.len() as f64,
            inliers,
        })
    }
}

/// By feature, the points that are in front of both cameras, in the first one's frame.
pub fn triangulate(
    camera: &Camera,
    second_from_first: Pose,
    matches: &[FeatureMatch],
) -> BTreeMap<usize, Vector3> {
    let first = PosedLens::new(camera, Pose::IDENTITY);
    let second = PosedLens::new(camera, second_from_first);
    // The pose may be rough, so any error will do. Distant points have hardly any angle, but fix the rotation.
    let mut triangulator = Triangulator::new(1000.0, 0.01);
    let point = |FeatureMatch { feature, pixels }: &FeatureMatch| {
        let rays = [first.ray(pixels.first)?, second.ray(pixels.second)?];
        Some((*feature, triangulator.intersect(&rays).ok()?))
    };
    matches.iter().filter_map(point).collect()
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
