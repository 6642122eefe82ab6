//! Holds the poses against GPS.

use crate::draft::Draft;
use crate::tracks::Feature;
use crate::world::Fixes;

/// With fewer fixes, a wrong pose cannot be told from a wrong fix.
const MIN_FIXES: usize = 6;
/// In metres. No view is taken out for less, however good the other fixes are.
const MIN_DISTANCE: f64 = 15.0;
/// A view with this many observations of points that two trusted views see is believed rather than its fix.
pub const CONVINCING_OBSERVATIONS: usize = 100;

/// The views that stand far from their `fixes`, and whose poses are the likelier to be wrong.
pub fn far_from_positions(draft: &Draft, fixes: &Fixes) -> Vec<usize> {
    let distances = fixes.distances(draft);
    let limit = fixes.limit(draft).max(MIN_DISTANCE);
    let mut is_far = vec![false; draft.poses.len()];
    for &(view, distance) in distances.iter().filter(|_| distances.len() >= MIN_FIXES) {
        is_far[view] = distance > limit;
    }
    if !is_far.contains(&true) {
        return Vec::new();
    }
    // Views that are misplaced together must not vouch for each other. One that is believed vouches for the next, so a long
    // outage of the receiver costs no view.
    let tracks = draft.tracks();
    let trusted_in = |track: &[Feature], is_far: &[bool]| {
        track.iter().filter(|feature| !is_far[feature.view as usize]).count()
    };
    let mut support = tracks.count_by_view(is_far.len(), |track| trusted_in(track, &is_far) >= 2);
    let mut believed: Vec<usize> =
        draft.registered().filter(|&view| is_far[view] && support[view] >= CONVINCING_OBSERVATIONS).collect();
    let by_view = draft.by_view();
    while let Some(view) = believed.pop() {
        is_far[view] = false;
        let own = by_view.observations(view).into_iter().map(|seen| tracks.get(seen.point));
        for feature in own.filter(|track| trusted_in(track, &is_far) == 2).flatten() {
            let other = feature.view as usize;
            support[other] += 1;
            believed.extend((is_far[other] && support[other] == CONVINCING_OBSERVATIONS).then_some(other));
        }
    }
    draft.registered().filter(|&view| is_far[view]).collect()
}
