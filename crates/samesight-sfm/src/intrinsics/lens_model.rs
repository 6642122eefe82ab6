//! Gives a `SIMPLE_RADIAL` camera a richer model where one coefficient cannot follow its lens.

use samesight_base::Result;
use samesight_geometry::optim::{Loss, SolverOptions};
use samesight_geometry::{Camera, CameraModel};

use crate::bundle::Freedom;
use crate::calibration::lens_fit::{RICHER_MODELS, fit_model, in_model};
use crate::calibration::{corner_projection, with_focal_length};
use crate::draft::Draft;

/// Only a lens that shifts its corner by this many focal lengths is worth the trial,
const STRONG_DISTORTION: f64 = 0.02;
/// and the richer model must lower the cost to this fraction.
const CLEAR_GAIN: f64 = 0.95;

/// Adjusts `draft` with each richer model, keeps the best if it is clearly better, and says whether it did.
pub fn try_richer_models(draft: &mut Draft, loss: Loss) -> Result<bool> {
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
    let mut to_beat = CLEAR_GAIN * draft.adjust(Freedom::Loose, loss, &options)?.final_cost;
    let mut best = None;
    for model in RICHER_MODELS {
        let mut trial = draft.clone();
        for estimate in trial.calibration.cameras.iter_mut().filter(|estimate| is_strong(&estimate.camera)) {
            estimate.camera = fit_model(&estimate.camera, 1.0, &in_model(&estimate.camera, model)).camera;
            estimate.start = with_focal_length(&estimate.camera, estimate.start.focal_length());
        }
        let cost = trial.adjust(Freedom::Loose, loss, &options)?.final_cost;
        if cost < to_beat {
            to_beat = cost;
            best = Some(trial);
        }
    }
    Ok(best.map(|best| *draft = best).is_some())
}
