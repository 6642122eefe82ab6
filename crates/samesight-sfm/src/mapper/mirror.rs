//! Through a long lens, a scene and its mirror image in depth look nearly alike. Only perspective tells them apart, and
//! no adjustment leads from one to the other.

use std::sync::atomic::AtomicBool;

use samesight_geometry::Pose;
use samesight_geometry::linear::{add, apply, median, sub};
use samesight_geometry::optim::{Loss, SolverOptions};

use crate::MapError;
use crate::bundle::Freedom;
use crate::draft::Draft;
use crate::input::longer_side;

/// In longer sides of the image, which is 19 degrees of view.
const LONG_FOCAL_LENGTH: f64 = 3.0;
/// The mirror image must lower the cost to this fraction.
const CLEAR_GAIN: f64 = 0.97;

/// Adjusts the mirror image of an adjusted draft, keeps it if it fits better, and says whether it does.
pub fn try_mirror_image(draft: &mut Draft, loss: Loss, stop: &AtomicBool) -> Result<bool, MapError> {
    let is_long =
        |view: usize| draft.camera(view).focal_length() > LONG_FOCAL_LENGTH * longer_side(draft.camera(view));
    if draft.points.is_empty() || !draft.registered().all(is_long) {
        return Ok(false);
    }
    let options = SolverOptions::new(40, 1e-4);
    let cost = draft.adjust(Freedom::Loose, loss, &options, stop)?;
    let mut mirrored = mirror_image(draft);
    let is_better = mirrored.adjust(Freedom::Loose, loss, &options, stop)? < CLEAR_GAIN * cost;
    if is_better {
        *draft = mirrored;
    }
    Ok(is_better)
}

/// Reflects the points through their middle. Each view still has that middle where it had it, with depths about it reversed.
fn mirror_image<'a>(draft: &Draft<'a>) -> Draft<'a> {
    let middle = [0, 1, 2].map(|axis| {
        median(&mut draft.points.iter().map(|point| point.position[axis]).collect::<Vec<_>>()).unwrap_or(0.0)
    });
    let mut mirrored = draft.clone();
    for point in &mut mirrored.points {
        point.position = add(middle, sub(middle, point.position));
    }
    for pose in mirrored.poses.iter_mut().flatten() {
        let [x, y, z] = pose.rotation;
        let rotation = [x.map(|value| -value), y.map(|value| -value), z];
        *pose = Pose { rotation, translation: sub(pose.apply(middle), apply(&rotation, middle)) };
    }
    mirrored
}
