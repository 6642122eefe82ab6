//! Frees an intrinsic only where the data determine it. One that they do not soaks up every small error of the model,
//! and turns all poses with it.

use samesight_base::Result;
use samesight_geometry::MAX_PARAMETERS;
use samesight_geometry::linear::basis_vector;
use samesight_geometry::optim::{Covariance, Loss};

use super::stretch::{hardly_turns, try_given_focal_length};
use crate::Intrinsic;
use crate::bundle::Freedom;
use crate::calibration::{CameraEstimate, corner_projection};
use crate::draft::Draft;

/// The largest standard deviation of a free intrinsic, in focal lengths.
const MAX_DEVIATION: f64 = 0.003;
/// The same for a focal length that would else be a guess.
const MAX_GUESS_DEVIATION: f64 = 0.1;
/// The same for the shift of the image's corner by distortion. A slight error there bends flat ground into a dome.
const MAX_DISTORTION_DEVIATION: f64 = 0.0005;
/// An intrinsic this many standard deviations from its start is freed in any case: the start is wrong.
const SIGNIFICANT_DEVIATIONS: f64 = 8.0;
/// Distortion needs fewer, since nearly every lens has some.
const SIGNIFICANT_DISTORTION: f64 = 4.0;
/// In image widths. No lens is mounted that badly, so the fit has gone astray.
const MAX_PRINCIPAL_POINT_SHIFT: f64 = 0.03;

type Matrix = [[f64; MAX_PARAMETERS]; MAX_PARAMETERS];

/// Sets each camera's free intrinsics. The others go back to their start, unless that is a guessed focal length.
pub fn choose_free(draft: &mut Draft, loss: Loss) -> Result<()> {
    if draft.group.input.options.fixed_intrinsics {
        return Ok(());
    }
    let noise = draft.noise();
    let mut covariance = covariance_of(draft, &Intrinsic::ALL, loss)?;
    // Given the poses, any principal point looks determined.
    if covariance.as_ref().is_some_and(|covariance| !covariance.is_exact()) {
        covariance = covariance_of(draft, &[Intrinsic::FocalLength, Intrinsic::Distortion], loss)?;
    }
    let mut views = vec![0; draft.calibration.cameras.len()];
    for view in draft.registered() {
        views[draft.calibration.of_view[view]] += 1;
    }
    let main = (0..views.len()).max_by_key(|&camera| views[camera]).unwrap_or(0);
    let variance = covariance
        .as_ref()
        .and_then(|covariance| covariance.for_camera(main))
        .map_or(f64::INFINITY, |matrix| matrix[0][0]);
    let is_doubtful =
        noise * variance.sqrt() > MAX_DEVIATION * draft.calibration.cameras[main].camera.focal_length();
    if (is_doubtful || hardly_turns(draft)) && try_given_focal_length(draft, main, loss)? {
        covariance = covariance_of(draft, &[Intrinsic::PrincipalPoint, Intrinsic::Distortion], loss)?;
    }
    for (index, estimate) in draft.calibration.cameras.iter_mut().enumerate() {
        let Some(mut matrix) = covariance.as_ref().and_then(|covariance| covariance.for_camera(index)) else {
            estimate.free.clear();
            continue;
        };
        matrix = matrix.map(|row| row.map(|value| value * noise * noise));
        // Holding the worst makes the others more certain.
        while let Some(worst) = least_determined(estimate, &matrix) {
            estimate.free.retain(|&part| part != worst);
            for parameter in worst.indices(estimate.camera.model()) {
                condition_on(&mut matrix, parameter);
            }
            // A guess is no better than the loosely adjusted value.
            if worst != Intrinsic::FocalLength || estimate.start.is_calibrated() {
                reset(estimate, worst);
            }
        }
    }
    Ok(())
}

/// Frees `parts` in every camera that has them, and gives the covariance.
fn covariance_of(draft: &mut Draft, parts: &[Intrinsic], loss: Loss) -> Result<Option<Covariance>> {
    for estimate in &mut draft.calibration.cameras {
        estimate.free =
            parts.iter().copied().filter(|part| !part.indices(estimate.camera.model()).is_empty()).collect();
    }
    draft.covariance(Freedom::Chosen, loss)
}

/// If principal points have moved too far, it holds them in `before`, goes back to that, and says so.
pub fn undo_implausible_principal_points<'a>(draft: &mut Draft<'a>, before: &mut Draft<'a>) -> bool {
    let is_implausible = |estimate: &CameraEstimate| {
        let [_, _, x, y] = estimate.camera.intrinsics();
        let [_, _, start_x, start_y] = estimate.start.intrinsics();
        libm::hypot(x - start_x, y - start_y) > MAX_PRINCIPAL_POINT_SHIFT * estimate.camera.width() as f64
    };
    let implausible: Vec<bool> = draft.calibration.cameras.iter().map(is_implausible).collect();
    if !implausible.contains(&true) {
        return false;
    }
    for (estimate, _) in
        before.calibration.cameras.iter_mut().zip(implausible).filter(|&(_, implausible)| implausible)
    {
        estimate.free.retain(|&part| part != Intrinsic::PrincipalPoint);
        reset(estimate, Intrinsic::PrincipalPoint);
    }
    draft.clone_from(before);
    true
}

fn reset(estimate: &mut CameraEstimate, part: Intrinsic) {
    let indices = part.indices(estimate.camera.model());
    let mut parameters = estimate.camera.parameters().to_vec();
    parameters[indices.clone()].copy_from_slice(&estimate.start.parameters()[indices]);
    if let Ok(camera) = estimate.camera.with_parameters(&parameters) {
        estimate.camera = camera;
    }
}

/// The free intrinsic that is farthest beyond its limit, if any is.
fn least_determined(estimate: &CameraEstimate, covariance: &Matrix) -> Option<Intrinsic> {
    let camera = &estimate.camera;
    let corner = corner_projection(camera);
    let excess = |&part: &Intrinsic| {
        let indices = part.indices(camera.model());
        // Each intrinsic is measured in pixels, along one or two directions.

        let directions: Vec<[f64; MAX_PARAMETERS]> = match (part, &corner) {
            (Intrinsic::Distortion, Some(corner)) => corner.by_parameters.to_vec(),
            _ => indices.clone().map(basis_vector).collect(),
        };
        let mut deviation: f64 = 0.0;
        let mut departure: f64 = 0.0;
        for direction in directions {
            let along = |values: &[f64]| -> f64 {
                indices.clone().map(|index| direction[index] * values[index]).sum()
            };
            deviation = deviation.max(along(&covariance.each_ref().map(|row| along(row))).abs().sqrt());
            departure =
                departure.max((along(camera.parameters()) - along(estimate.start.parameters())).abs());
        }
        let (max_deviation, significance) = match part {
            Intrinsic::FocalLength if !estimate.start.is_calibrated() => {
                (MAX_GUESS_DEVIATION, SIGNIFICANT_DEVIATIONS)
            }
            Intrinsic::Distortion => (MAX_DISTORTION_DEVIATION, SIGNIFICANT_DISTORTION),
            _ => (MAX_DEVIATION, SIGNIFICANT_DEVIATIONS),
        };
        (part, deviation / (max_deviation * camera.focal_length()).max(departure / significance))
    };
    let beyond = estimate.free.iter().map(excess).filter(|&(_, excess)| excess > 1.0);
    // The image's middle is a far better start than any other, so the principal point goes first.
    let rank = |&(part, excess): &(Intrinsic, f64)| {
        if part == Intrinsic::PrincipalPoint { f64::INFINITY } else { excess }
    };
    beyond.max_by(|a, b| rank(a).total_cmp(&rank(b))).map(|(part, _)| part)
}

/// The covariance once one parameter is known.
fn condition_on(covariance: &mut Matrix, known: usize) {
    let column = covariance[known];
    if column[known] > 0.0 {
        for (row, factor) in covariance.iter_mut().zip(column) {
            for (value, other) in row.iter_mut().zip(column) {
                *value -= factor * other / column[known];
            }
        }
    }
}
