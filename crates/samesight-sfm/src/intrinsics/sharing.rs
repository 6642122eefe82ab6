//! Which views really share a camera. Those that are given one keep it, unless a focal length clearly differs.

use samesight_base::Result;
use samesight_geometry::linear::median;
use samesight_geometry::optim::{Covariance, Loss, SolverOptions};

use crate::bundle::Freedom;
use crate::calibration::{Calibration, CameraEstimate, with_focal_length};
use crate::draft::Draft;

/// A focal length clearly differs from another by this fraction and this many standard deviations.
const CLEAR_FRACTION: f64 = 0.02;
const CLEAR_DEVIATIONS: f64 = 5.0;
/// The fraction once a lens is known to zoom.
const FINE_FRACTION: f64 = 0.007;
/// The fraction of views that may differ before the lens counts as a zoom.
const MAX_DIFFERING_FRACTION: f64 = 0.2;
/// A focal length that this many views share is a camera's own, or one end of a zoom.
const COMMON_VIEWS: usize = 4;
/// Blur and a rolling shutter shift all of a view's keypoints alike, so more than this many make it no more certain.
const INDEPENDENT_OBSERVATIONS: f64 = 40.0;
/// If a focal length for each view lowers the cost to this fraction, the differences are real, and all observations count.
const ZOOM_GAIN: f64 = 0.8;
/// EXIF records a zoom, so views that it gives one focal length must differ by this many times as much.
const STATED_CAUTION: f64 = 2.0;

/// A view's own focal length.
#[derive(Clone, Copy)]
struct OwnFocal {
    view: usize,
    focal: f64,
    deviation: f64,
    /// The same if few of its observations are independent.
    cautious_deviation: f64,
}

impl OwnFocal {
    fn differs_from(&self, other: f64, fraction: f64) -> bool {
        (self.focal - other).abs() > (fraction * other).max(CLEAR_DEVIATIONS * self.deviation)
    }
}

/// Adjusts every view with a focal length of its own, and lets those that agree share a camera again. It says whether the
/// cameras have changed.
pub fn regroup_cameras(draft: &mut Draft, loss: Loss) -> Result<bool> {
    let mut views_of_given = vec![Vec::new(); draft.group.input.cameras.len()];
    for view in draft.registered().filter(|&view| !draft.camera(view).model().focal_indices().is_empty()) {
        views_of_given[draft.group.views[view].camera].push(view);
    }
    views_of_given.retain(|views| views.len() > 1);
    if views_of_given.is_empty() {
        return Ok(false);
    }
    let camera_of = |view: usize| draft.calibration.of_view[view];
    let is_split =
        views_of_given.iter().any(|views| views.iter().any(|&view| camera_of(view) != camera_of(views[0])));

    let mut trial = draft.clone();
    trial.calibration = draft.calibration.unshared();
    for estimate in &mut trial.calibration.cameras {
        estimate.start = estimate.camera.clone().into_uncalibrated();
    }
    let summary = trial.adjust(Freedom::Loose, loss, &SolverOptions::new(20, 1e-2))?;
    let has_moved = |view: usize| {
        (trial.camera(view).focal_length() / draft.camera(view).focal_length() - 1.0).abs() > FINE_FRACTION
    };
    if !is_split && !draft.registered().any(has_moved) {
        return Ok(false);
    }

    // A second look starts from cameras that have had their gain already.
    let is_zoom = draft.calibration.is_zoom || summary.final_cost < ZOOM_GAIN * summary.initial_cost;
    let noise = trial.noise();
    let Some(covariance) = trial.covariance(Freedom::Loose, loss)?.filter(Covariance::is_exact) else {
        return Ok(false);
    };
    let observations = draft.tracks().count_by_view(draft.poses.len(), |_| true);
    let own_focal = |&view: &usize| {
        let variance = covariance.for_camera(view).map_or(f64::INFINITY, |matrix| matrix[0][0]);
        let redundancy = (observations[view] as f64 / INDEPENDENT_OBSERVATIONS).max(1.0);
        let is_stated = draft.group.given_camera(view).is_calibrated();
        let cautious_deviation =
            noise * (variance * redundancy).sqrt() * if is_stated { STATED_CAUTION } else { 1.0 };
        let deviation = if is_zoom { noise * variance.sqrt() } else { cautious_deviation };
        OwnFocal { view, focal: trial.camera(view).focal_length(), deviation, cautious_deviation }
    };
    let clusters: Vec<Vec<OwnFocal>> =
        views_of_given.iter().flat_map(|views| cluster(views.iter().map(own_focal).collect())).collect();
    if !is_split && clusters.len() == views_of_given.len() {
        return Ok(false);
    }
    trial.calibration = Calibration { is_zoom, ..regrouped(draft, &trial, &clusters) };
    *draft = trial;
    Ok(true)
}

/// The calibration of `draft` with one camera for each cluster, which takes the values of its middle view in `trial`.
fn regrouped(draft: &Draft, trial: &Draft, clusters: &[Vec<OwnFocal>]) -> Calibration {
    let mut calibration = draft.calibration.clone();
    for cluster in clusters {
        let middle = cluster[cluster.len() / 2];
        let CameraEstimate { start, given, .. } =
            &draft.calibration.cameras[draft.calibration.of_view[middle.view]];
        // A given focal length remains the start of the views that bear it out.
        let is_borne_out =
            start.is_calibrated() && !middle.differs_from(start.focal_length(), 2.0 * CLEAR_FRACTION);
        let start = if is_borne_out {
            start.clone()
        } else {
            with_focal_length(start, middle.focal).into_uncalibrated()
        };
        for member in cluster {
            calibration.of_view[member.view] = calibration.cameras.len();
        }
        calibration.cameras.push(CameraEstimate {
            camera: trial.camera(middle.view).clone(),
            start,
            given: *given,
            free: Vec::new(),
        });
    }
    calibration
}

/// Sets of views that agree on a focal length, each by ascending focal length.
fn cluster(mut views: Vec<OwnFocal>) -> Vec<Vec<OwnFocal>> {
    views.sort_by(|a, b| a.focal.total_cmp(&b.focal));
    let middle = median(views.iter().map(|own| own.focal)).unwrap_or(0.0);
    let differing = views.iter().filter(|own| own.differs_from(middle, CLEAR_FRACTION)).count();
    let mut clusters = Vec::new();
    // A few views that differ do not make a zoom of the others' lens.
    if differing as f64 <= MAX_DIFFERING_FRACTION * views.len() as f64 {
        clusters.push(views.extract_if(.., |own| !own.differs_from(middle, CLEAR_FRACTION)).collect());
    }
    let agreeing_with = |views: &[OwnFocal], focal: f64| {
        views.iter().filter(|own| !own.differs_from(focal, FINE_FRACTION)).count()
    };
    let all = views.clone();
    while !views.is_empty() {
        let centre =
            views.iter().max_by_key(|own| agreeing_with(&views, own.focal)).map_or(middle, |own| own.focal);
        // A lone view near a common focal length is likely one more view with it.
        let is_common = agreeing_with(&views, centre) >= COMMON_VIEWS;
        let belongs = |own: &mut OwnFocal| {
            let cautious = OwnFocal { deviation: own.cautious_deviation, ..*own };
            !own.differs_from(centre, FINE_FRACTION)
                || (is_common
                    && agreeing_with(&all, own.focal) == 1
                    && !cautious.differs_from(centre, CLEAR_FRACTION))
        };
        clusters.push(views.extract_if(.., belongs).collect());
    }
    clusters
}
