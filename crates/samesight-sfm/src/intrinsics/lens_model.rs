//! Gives a `SIMPLE_RADIAL` camera a richer model where one coefficient cannot follow its lens.

use std::sync::atomic::AtomicBool;

use samesight_base::Result;
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};
use samesight_geometry::{Camera, CameraModel, Pose};

use super::corner_projection;
use crate::MapOptions;
use crate::bundle::Freedom;
use crate::calibration::with_focal_length;
use crate::draft::Draft;

const RICHER_MODELS: [CameraModel; 2] = [CameraModel::Radial, CameraModel::RadialFisheye];
/// The pixels that a fit is held to, along each side.
const GRID: usize = 9;
/// In image widths: the root mean square error beyond which a first estimate of a lens needs a richer model.
const MAX_RESIDUAL: f64 = 0.002;
/// Only a lens that shifts its corner by this many focal lengths is worth the trial,
const STRONG_DISTORTION: f64 = 0.02;
/// and the richer model must lower the cost to this fraction.
const CLEAR_GAIN: f64 = 0.95;

/// A camera like `start` that projects as `target` does, in a richer model if that is allowed and needed.
pub fn fit_camera(target: &Camera, start: &Camera, options: &MapOptions) -> Camera {
    let (camera, residual) = fit_model(target, 1.0, start);
    if options.keep_cameras
        || start.model() != CameraModel::SimpleRadial
        || residual < MAX_RESIDUAL * start.width() as f64
    {
        return camera;
    }
    let richer = RICHER_MODELS.map(|model| fit_model(target, 1.0, &in_model(start, model)));
    richer.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(camera, |(camera, _)| camera)
}

/// A camera with `ratio` times the focal length that bends straight lines as `camera` does.
pub fn refocused(camera: &Camera, ratio: f64) -> Camera {
    fit_model(camera, ratio, &with_focal_length(camera, ratio * camera.focal_length())).0
}

/// A `SIMPLE_RADIAL` camera in one of the richer models, with no distortion.
fn in_model(camera: &Camera, model: CameraModel) -> Camera {
    let [focal, _, cx, cy] = camera.intrinsics();
    let Ok(richer) = Camera::new(model, camera.width(), camera.height(), &[focal, cx, cy, 0.0, 0.0]) else {
        return camera.clone();
    };
    if camera.is_calibrated() { richer } else { richer.into_uncalibrated() }
}

/// Adjusts the distortion of `start` to a grid of `target`'s rays, whose depths are multiplied by `stretch`. It gives
/// the root mean square error too.
fn fit_model(target: &Camera, stretch: f64, start: &Camera) -> (Camera, f64) {
    let mut problem = Problem::new(Loss::Squared);
    let model = start.model();
    let free = if model.distortion_indices().is_empty() {
        model.focal_indices()
    } else {
        model.distortion_indices()
    };
    problem.cameras.push(CameraBlock::new(start.clone(), free));
    problem.views.push(ViewBlock { camera: 0, camera_from_world: Pose::IDENTITY, is_free: [false; 6] });
    for cell in 0..GRID * GRID {
        let along = |step: usize, side: usize| (step as f64 + 0.5) / GRID as f64 * side as f64;
        let pixel = [along(cell % GRID, target.width()), along(cell / GRID, target.height())];
        if let Some([x, y, z]) = target.ray(pixel) {
            problem.observations.push(Reprojection { view: 0, point: problem.points.len() as u32, pixel });
            problem.points.push(PointBlock { position: [x, y, stretch * z], is_free: false });
        }
    }
    let count = problem.points.len() as f64;
    let cost = match problem.solve(&SolverOptions::new(0, 0.0)) {
        // An exact start keeps its zeros.
        Ok(summary) if summary.final_cost < 1e-12 => summary.final_cost,
        _ => problem.solve(&SolverOptions::default()).map_or(f64::INFINITY, |summary| summary.final_cost),
    };
    (problem.cameras.swap_remove(0).camera, (2.0 * cost / count).sqrt())
}

/// Adjusts `draft` with each richer model, keeps the best if it is clearly better, and says whether it did.
pub fn try_richer_models(draft: &mut Draft, loss: Loss, stop: &AtomicBool) -> Result<bool> {
    let is_strong = |camera: &Camera| {
        let shift = |corner: samesight_geometry::Projection| {
            camera.parameters()[3] * libm::hypot(corner.by_parameters[0][3], corner.by_parameters[1][3])
        };
        camera.model() == CameraModel::SimpleRadial
            && corner_projection(camera)
                .is_none_or(|corner| shift(corner).abs() > STRONG_DISTORTION * camera.focal_length())
    };
    if !draft.registered().any(|view| is_strong(draft.camera(view))) {
        return Ok(false);
    }
    let options = SolverOptions::new(15, 1e-3);
    let mut to_beat = CLEAR_GAIN * draft.adjust(Freedom::Loose, loss, &options, stop)?.final_cost;
    let mut best = None;
    for model in RICHER_MODELS {
        let mut trial = draft.clone();
        for estimate in trial.calibration.cameras.iter_mut().filter(|estimate| is_strong(&estimate.camera)) {
            estimate.camera = fit_model(&estimate.camera, 1.0, &in_model(&estimate.camera, model)).0;
            estimate.start = with_focal_length(&estimate.camera, estimate.start.focal_length());
        }
        let cost = trial.adjust(Freedom::Loose, loss, &options, stop)?.final_cost;
        if cost < to_beat {
            to_beat = cost;
            best = Some(trial);
        }
    }
    Ok(best.map(|best| *draft = best).is_some())
}
