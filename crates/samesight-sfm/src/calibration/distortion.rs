//! Radial distortion, as the coefficient of the division model under which fundamental matrices fit best.

use rayon::prelude::*;
use samesight_geometry::linear::{apply, dot, transpose};
use samesight_geometry::{Camera, CameraModel, Correspondence, RansacOptions, estimate_fundamental};

use super::Calibration;
use crate::input::{Group, evenly};

const PAIRS: usize = 12;
const MATCHES: usize = 200;
/// The coefficient times the squared half diagonal. At -1 the corners would look sideways.
const CANDIDATES: [f64; 11] = [0.0, -0.04, 0.05, -0.1, -0.17, -0.25, -0.35, -0.46, -0.58, -0.72, -0.88];
/// In pixels.
const MAX_ERROR: f64 = 1.5;
/// Distortion must lower the cost to this fraction. Motion along the axis hides it, and any value then fits.
const CLEAR_GAIN: f64 = 0.85;

/// The camera at `index` as a division camera of the same focal length.
pub fn estimate(group: &Group, calibration: &Calibration, index: usize) -> Camera {
    let camera = &calibration.cameras[index].camera;
    let is_own = |view: usize| calibration.of_view[view] == index;
    let own_pairs = group.pairs.iter().filter(|pair| pair.views.into_iter().all(is_own));
    // The very strongest may be duplicates, or frames that barely differ.
    let strong: Vec<_> = own_pairs.take(3 * group.views.len()).collect();
    let samples: Vec<_> = evenly(&strong, PAIRS).map(|pair| group.sample(pair, MATCHES)).collect();
    let cost = |&strength: &f64| {
        let candidate = division_camera(camera, strength);
        samples.iter().map(|sample| misfit(sample, &candidate, MAX_ERROR * group.pixel_scale)).sum::<f64>()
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

/// The truncated squared Sampson distances, in real pixels, of the best fundamental matrix under `camera`.
fn misfit(sample: &[Correspondence], camera: &Camera, max_error: f64) -> f64 {
    let lens = samesight_geometry::lens::Lens::of(camera);
    let mut undistorted = Vec::new();
    let mut slopes = Vec::new();
    for pair in sample {
        if let Some(((first, first_slope), (second, second_slope))) =
            lens.undistort(pair.first).zip(lens.undistort(pair.second))
        {
            undistorted.push(Correspondence { first, second });
            slopes.push([first_slope, second_slope]);
        }
    }
    let limit = max_error * max_error;
    let mut options = RansacOptions::default();
    options.max_error = 1.5 * max_error;
    options.max_trials = 100;
    let Ok(found) = estimate_fundamental(&undistorted, &options) else { return limit * sample.len() as f64 };
    let squared_distance = |(pair, slopes): (&Correspondence, &[[[f64; 2]; 2]; 2])| {
        let [first, second] = [pair.first, pair.second].map(|[x, y]| [x, y, 1.0]);
        let lines = [apply(&transpose(&found.matrix), second), apply(&found.matrix, first)];
        let mut gradient = 0.0;
        for (line, slope) in lines.iter().zip(slopes) {
            for (top, bottom) in slope[0].iter().zip(slope[1]) {
                let component = line[0] * top + line[1] * bottom;
                gradient += component * component;
            }
        }
        let value = dot(lines[1], second);
        (value * value / gradient).min(limit)
    };
    let lost = (sample.len() - undistorted.len()) as f64;
    limit * lost + undistorted.iter().zip(&slopes).map(squared_distance).sum::<f64>()
}
