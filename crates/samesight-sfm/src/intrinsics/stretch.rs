//! Tests whether the data really prefer the adjusted focal length to the given one.
//!
//! A camera that hardly turns sees a scene stretched in depth through a longer lens exactly as it sees the true one.
//! Noise then leads the adjustment anywhere, and gives its estimate a small variance on the way. Only the cost tells.

use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::{Vector3, add, cross, dot, normalize, times};
use samesight_geometry::optim::{Loss, SolverOptions};

use crate::Intrinsic;
use crate::bundle::Freedom;
use crate::calibration::lens_fit::refocused;
use crate::draft::Draft;

/// Within this factor of the given focal length, it matters little which is right.
const NEAR_RATIO: f64 = 1.1;
const PROBING_RATIO: f64 = 0.6;
/// In degrees.
const SLIGHT_TURN: f64 = 3.0;
/// The cost that noise alone can gain, in its variances: this much, and one more for each view.
const NOISE_GAIN: f64 = 15.0;

/// Takes the focal lengths back to the one given for `camera`, and holds them, if the draft fits as well that way. It
/// says whether it did.
pub fn try_given_focal_length(draft: &mut Draft, camera: usize, loss: Loss) -> Result<bool> {
    let estimate = &draft.calibration.cameras[camera];
    let ratio =
        draft.group.input.cameras[estimate.given].camera.focal_length() / estimate.camera.focal_length();
    let is_near = (1.0 / NEAR_RATIO..=NEAR_RATIO).contains(&ratio);
    if (is_near && estimate.start.is_calibrated()) || !draft.group.held_views().is_empty() {
        return Ok(false);
    }
    let options = SolverOptions::new(20, 1e-4);
    let mut adjusted = draft.thinned();
    let mut stretched = adjusted.clone();
    // An estimate that happens to be near the guess may be just as arbitrary, which only another value can show.
    stretch(&mut stretched, if is_near { PROBING_RATIO } else { ratio });
    let cost = adjusted.adjust(Freedom::Loose, loss, &options)?.final_cost;
    let stretched_cost = stretched.adjust(Freedom::Chosen, loss, &options)?.final_cost;
    let noise = adjusted.noise();
    let fits_as_well = stretched_cost - cost < noise * noise * (NOISE_GAIN + draft.view_count() as f64);
    if fits_as_well {
        stretch(draft, ratio);
        draft.adjust(Freedom::Chosen, loss, &options)?;
    }
    Ok(fits_as_well)
}

/// Whether all views face the same way.
pub fn hardly_turns(draft: &Draft) -> bool {
    let axis = mean_axis(draft);
    draft.poses.iter().flatten().all(|pose| dot(axis, pose.rotation[2]) > libm::cos(SLIGHT_TURN.to_radians()))
}

fn mean_axis(draft: &Draft) -> Vector3 {
    normalize(draft.poses.iter().flatten().map(|pose| pose.rotation[2]).fold([0.0; 3], add))
}

/// Multiplies the focal lengths by `ratio`, and the depths along the views' mean axis with them.
fn stretch(draft: &mut Draft, ratio: f64) {
    let axis = mean_axis(draft);
    // About a view, so that a flight stays at the height of its fixes.
    let pivot = draft.poses.iter().flatten().next().map_or(0.0, |pose| dot(axis, pose.centre()));
    let stretched = |direction: Vector3| add(direction, times(axis, (ratio - 1.0) * dot(axis, direction)));
    let moved = |position: Vector3| add(stretched(position), times(axis, (1.0 - ratio) * pivot));
    for position in &mut draft.points.positions {
        *position = moved(*position);
    }
    for pose in draft.poses.iter_mut().flatten() {
        // A view keeps the direction that it faces, and its upright.
        let forward = normalize(stretched(pose.rotation[2]));
        let right = normalize(cross(pose.rotation[1], forward));
        let rotation = [right, cross(forward, right), forward];
        *pose = Pose::from_centre(rotation, moved(pose.centre()));
    }
    for estimate in &mut draft.calibration.cameras {
        let given = draft.group.input.cameras[estimate.given].camera;
        estimate.camera = refocused(&estimate.camera, ratio);
        estimate.start = if given.model() == estimate.camera.model()
            && (estimate.camera.focal_length() / given.focal_length() - 1.0).abs() < 1e-9
        {
            given.clone()
        } else {
            estimate.camera.clone()
        };
        estimate.free = vec![Intrinsic::Distortion];
    }
}
