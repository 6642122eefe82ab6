//! Fits one camera model to another.

use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};
use samesight_geometry::{Camera, CameraModel, Pose};

use super::cameras::with_focal_length;

pub const RICHER_MODELS: [CameraModel; 2] = [CameraModel::Radial, CameraModel::RadialFisheye];
/// The pixels that a fit is held to, along each side.
const GRID: usize = 9;
/// In image widths: the root mean square error beyond which a first estimate of a lens needs a richer model.
const MAX_RESIDUAL: f64 = 0.002;

pub struct FittedCamera {
    pub camera: Camera,
    /// The root mean square error, in pixels.
    residual: f64,
}

/// A camera like `start` that projects as `target` does, in a richer model if that is allowed and needed.
pub fn fit_camera(target: &Camera, start: &Camera, may_change_model: bool) -> Camera {
    let FittedCamera { camera, residual } = fit_model(target, 1.0, start);
    if !may_change_model
        || start.model() != CameraModel::SimpleRadial
        || residual < MAX_RESIDUAL * start.width() as f64
    {
        return camera;
    }
    let richer = RICHER_MODELS.map(|model| fit_model(target, 1.0, &in_model(start, model)));
    richer.into_iter().min_by(|a, b| a.residual.total_cmp(&b.residual)).map_or(camera, |best| best.camera)
}

/// A camera with `ratio` times the focal length that bends straight lines as `camera` does.
pub fn refocused(camera: &Camera, ratio: f64) -> Camera {
    fit_model(camera, ratio, &with_focal_length(camera, ratio * camera.focal_length())).camera
}

/// A `SIMPLE_RADIAL` camera in one of the richer models, with no distortion.
pub fn in_model(camera: &Camera, model: CameraModel) -> Camera {
    let [focal, _, cx, cy] = camera.intrinsics();
    let Ok(richer) = Camera::new(model, camera.width(), camera.height(), &[focal, cx, cy, 0.0, 0.0]) else {
        return camera.clone();
    };
    if camera.is_calibrated() { richer } else { richer.into_uncalibrated() }
}

/// Adjusts the distortion of `start` to a grid of `target`'s rays, whose depths are multiplied by `stretch`.
pub fn fit_model(target: &Camera, stretch: f64, start: &Camera) -> FittedCamera {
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
    FittedCamera { camera: problem.cameras.swap_remove(0).camera, residual: (2.0 * cost / count).sqrt() }
}
