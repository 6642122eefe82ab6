//! Radial distortion, as the coefficient of the division model under which fundamental matrices fit best.

use rayon::prelude::*;
use samesight_geometry::{Camera, CameraModel};

use super::Calibration;
use super::epipolar::{Epipolar, epipolar_cost};
use crate::group::{Group, evenly};

const PAIRS: usize = 12;
const MATCHES: usize = 200;
/// The coefficient times the squared half diagonal. At -1 the corners would look sideways.
const CANDIDATES: [f64; 11] = [0.0, -0.04, 0.05, -0.1, -0.17, -0.25, -0.35, -0.46, -0.58, -0.72, -0.88];
/// Distortion must lower the cost to this fraction. Motion along the axis hides it, and any value then fits.
const CLEAR_GAIN: f64 = 0.85;

/// The equal cameras at `members`, which ascend, as a division camera of the same focal length.
pub fn estimate(group: &Group, calibration: &Calibration, members: &[usize]) -> Camera {
    let camera = &calibration.cameras[members[0]].camera;
    let is_own = |view: usize| members.binary_search(&calibration.of_view[view]).is_ok();
    let own_pairs = group.pairs.iter().filter(|pair| pair.views.into_iter().all(is_own));
    // The very strongest may be duplicates, or frames that barely differ.
    let strong: Vec<_> = own_pairs.take(3 * group.views.len()).collect();
    let samples: Vec<_> = evenly(&strong, PAIRS).map(|pair| group.sample(pair, MATCHES)).collect();
    let cost = |&strength: &f64| {
        let candidate = division_camera(camera, strength);
        samples
            .iter()
            .map(|sample| epipolar_cost(sample, [&candidate; 2], Epipolar::Fundamental, group.pixel_scale))
            .sum::<f64>()
    };
    let costs: Vec<f64> = CANDIDATES.par_iter().map(cost).collect();
    let best = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
    division_camera(camera, if costs[best] < CLEAR_GAIN * costs[0] { CANDIDATES[best] } else { 0.0 })
}

fn division_camera(camera: &Camera, strength: f64) -> Camera {
    let [_, _, cx, cy] = camera.intrinsics();
    let focal = camera.focal_length();
    let half_diagonal = 0.5 * libm::hypot(camera.width() as f64, camera.height() as f64);
    let coefficient = strength * (focal / half_diagonal) * (focal / half_diagonal);
    Camera::new(CameraModel::SimpleDivision, camera.width(), camera.height(), &[focal, cx, cy, coefficient])
        .unwrap_or_else(|_| camera.clone())
}

/// A division camera that straightens the same lines, with another focal length.
pub fn with_focal_length(camera: &Camera, focal: f64) -> Camera {
    let ratio = focal / camera.focal_length();
    let [_, _, cx, cy] = camera.intrinsics();
    camera
        .with_parameters(&[focal, cx, cy, camera.parameters()[3] * ratio * ratio])
        .unwrap_or_else(|_| camera.clone())
}
