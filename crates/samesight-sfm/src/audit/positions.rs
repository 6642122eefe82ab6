//! Holds the poses against GPS.

use samesight_geometry::linear::{median, norm, sub};
use samesight_geometry::{RansacOptions, estimate_similarity};

use crate::draft::Draft;

/// With fewer fixes, a wrong one cannot be told from the rest.
const MIN_FIXES: usize = 6;
/// In metres: the standard deviation of a good fix.
const FIX_DEVIATION: f64 = 3.0;
const MAX_DEVIATIONS: f64 = 5.0;
/// A view with this many observations in tracks of three or more is believed rather than its fix.
const CONVINCING_OBSERVATIONS: usize = 100;

/// A view that stands far from its fix.
pub struct Stray {
    pub view: usize,
    /// In metres.
    pub distance: f64,
    /// Whether the fix is the likelier to be wrong.
    pub is_well_supported: bool,
}

/// There are none if most fixes fit no similarity of the model, as when they are all the same.
pub fn far_from_positions(draft: &Draft) -> Vec<Stray> {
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
    let Ok(found) = estimate_similarity(&centres, &fixes, &options) else { return Vec::new() };
    let distances: Vec<f64> = centres
        .iter()
        .zip(&fixes)
        .map(|(&centre, &fix)| norm(sub(found.similarity.apply(centre), fix)))
        .collect();
    let limit = MAX_DEVIATIONS * median(&mut distances.clone()).unwrap_or(0.0).max(FIX_DEVIATION);

    let mut support = vec![0; draft.poses.len()];
    for feature in draft.points.iter().filter(|point| point.track.len() >= 3).flat_map(|point| &point.track) {
        support[feature.view as usize] += 1;
    }
    let stray = |(view, distance): (usize, f64)| Stray {
        view,
        distance,
        is_well_supported: support[view] >= CONVINCING_OBSERVATIONS,
    };
    views.into_iter().zip(distances).filter(|&(_, distance)| distance > limit).map(stray).collect()
}
