//! Holds the poses against GPS.

use samesight_geometry::linear::{distance, median};
use samesight_geometry::{NoModel, RansacOptions, estimate_similarity};

use crate::draft::Draft;

/// With fewer fixes, a wrong one cannot be told from the rest.
const MIN_FIXES: usize = 6;
/// In metres: the standard deviation of a good fix.
const FIX_DEVIATION: f64 = 3.0;
const MAX_DEVIATIONS: f64 = 5.0;
/// A view with this many observations of points that two views near their fixes see is believed rather than its fix.
const CONVINCING_OBSERVATIONS: usize = 100;

/// A view that stands far from its fix.
pub struct PositionOutlier {
    pub view: usize,
    /// In metres.
    pub distance: f64,
    /// Whether the fix is the likelier to be wrong.
    pub is_well_supported: bool,
}

/// There are none if the fixes are too few or too close together to tell, and no answer if most fit no similarity.
pub fn far_from_positions(draft: &Draft) -> Option<Vec<PositionOutlier>> {
    let mut views = Vec::new();
    let mut centres = Vec::new();
    let mut fixes = Vec::new();
    for (view, (pose, input)) in draft.poses.iter().zip(&draft.group.views).enumerate() {
        if let Some((pose, fix)) = pose.zip(input.position) {
            views.push(view);
            centres.push(pose.centre());
            fixes.push(fix);
        }
    }
    let mut options = RansacOptions::default();
    options.max_error = MAX_DEVIATIONS * FIX_DEVIATION;
    options.min_inliers = MIN_FIXES.max(views.len() / 2);
    let found = match estimate_similarity(&centres, &fixes, &options) {
        Ok(found) => found,
        Err(NoModel::NoConsensus { .. }) if spread(&fixes) > 4.0 * options.max_error => return None,
        Err(_) => return Some(Vec::new()),
    };
    let distances: Vec<f64> = centres
        .iter()
        .zip(&fixes)
        .map(|(&centre, &fix)| distance(found.similarity.apply(centre), fix))
        .collect();
    let limit = MAX_DEVIATIONS * median(&distances).unwrap_or(0.0).max(FIX_DEVIATION);

    let mut support = vec![0; draft.poses.len()];
    let mut is_outlier = vec![false; draft.poses.len()];
    for (&view, &distance) in views.iter().zip(&distances) {
        is_outlier[view] = distance > limit;
    }
    // Views that are misplaced together must not vouch for each other.
    for track in draft.tracks() {
        if track.iter().filter(|feature| !is_outlier[feature.view as usize]).count() >= 2 {
            for feature in track {
                support[feature.view as usize] += 1;
            }
        }
    }
    let outlier = |(view, distance): (usize, f64)| PositionOutlier {
        view,
        distance,
        is_well_supported: support[view] >= CONVINCING_OBSERVATIONS,
    };
    Some(views.into_iter().zip(distances).filter(|&(_, distance)| distance > limit).map(outlier).collect())
}

/// The median distance of the fixes from the first.
fn spread(fixes: &[[f64; 3]]) -> f64 {
    median(fixes.iter().map(|&fix| distance(fix, fixes[0]))).unwrap_or(0.0)
}
