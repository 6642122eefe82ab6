//! Finds a lens that is wrong because a loop holds it so.
//!
//! A wrong distortion curls a chain of views. Round a long loop that can add up to a whole turn, so that the loop closes
//! after going round twice, or inside out. No adjustment undoes that, but a part that is cut out of the loop relaxes.

use samesight_base::Result;
use samesight_geometry::linear::distance;
use samesight_geometry::optim::{Loss, SolverOptions};

use crate::bundle::Freedom;
use crate::calibration::Calibration;
use crate::draft::Draft;
use crate::group::evenly;

/// The views of the part. A model has a loop that long only if it has this many times as many.
const PART_VIEWS: usize = 24;
const MIN_PARTS: usize = 3;
/// Its own lens must lower its cost to this fraction,
const CLEAR_GAIN: f64 = 0.97;
/// and bend it so much that the whole model would bend by this many degrees.
const MIN_BEND: f64 = 20.0;

/// The cameras that a part of `draft` has on its own, if they would give the model another shape.
pub fn relaxed_calibration(draft: &Draft, loss: Loss) -> Result<Option<Calibration>> {
    if draft.view_count() < MIN_PARTS * PART_VIEWS || draft.group.input.options.fixed_intrinsics {
        return Ok(None);
    }
    let views = connected_views(draft);
    let mut held = Draft::new(draft.group, draft.calibration.clone());
    for &view in &views {
        held.poses[view] = draft.poses[view];
    }
    held.points = draft.points.filtered(|_, feature| held.poses[feature.view as usize].is_some());
    held = held.thinned();
    for estimate in &mut held.calibration.cameras {
        estimate.free.clear();
    }
    let options = SolverOptions::new(10, 1e-3);
    let held_cost = held.adjust(Freedom::Chosen, loss, &options)?.final_cost;
    let mut relaxed = held.clone();
    let relaxed_cost = relaxed.adjust(Freedom::Loose, loss, &options)?.final_cost;

    let centres = draft.centres();
    let range = |view: usize| distance(centres[view], centres[views[0]]);
    let registered: Vec<usize> = draft.registered().collect();
    let extent = evenly(&registered, 1000).map(|&view| range(view)).fold(0.0, f64::max);
    let farthest = views.iter().copied().max_by(|&a, &b| range(a).total_cmp(&range(b))).unwrap_or(views[0]);
    let motion = |draft: &Draft| Some(draft.poses[farthest]? * draft.poses[views[0]]?.inverse());
    let bend =
        motion(&held).zip(motion(&relaxed)).map_or(0.0, |(before, after)| (after * before.inverse()).angle());
    let is_wrong =
        relaxed_cost < CLEAR_GAIN * held_cost && bend * extent > MIN_BEND.to_radians() * range(farthest);
    Ok(is_wrong.then_some(relaxed.calibration))
}

/// The view with the most observations, and those that are the fewest pairs away from it.
fn connected_views(draft: &Draft) -> Vec<usize> {
    let counts = draft.tracks().count_by_view(draft.poses.len(), |_| true);
    let mut views = Vec::from_iter(draft.registered().max_by_key(|&view| counts[view]));
    let mut next = 0;
    while next < views.len() && views.len() < PART_VIEWS {
        let view = views[next];
        for pair in draft.group.pairs.iter().filter(|pair| pair.views.contains(&view)) {
            let other = pair.views[0] + pair.views[1] - view;
            if draft.poses[other].is_some() && !views.contains(&other) && views.len() < PART_VIEWS {
                views.push(other);
            }
        }
        next += 1;
    }
    views
}
