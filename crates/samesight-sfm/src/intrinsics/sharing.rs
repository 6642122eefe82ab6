//! Which views really share a camera. Those that are given one keep it, unless a focal length clearly differs.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use samesight_geometry::Camera;
use samesight_geometry::linear::median;
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};

use crate::MapError;
use crate::bundle::Freedom;
use crate::calibration::{CameraEstimate, with_focal_length};
use crate::draft::{Draft, Feature};

/// A focal length clearly differs from another by this fraction and this many standard deviations.
const CLEAR_FRACTION: f64 = 0.02;
const CLEAR_DEVIATIONS: f64 = 5.0;
/// Once a lens is known to zoom, and in the quick test, whose held points hide part of a difference.
const FINE_FRACTION: f64 = 0.007;

/// A view's own focal length.
#[derive(Clone, Copy)]
struct OwnFocal {
    view: usize,
    focal: f64,
    deviation: f64,
}

impl OwnFocal {
    fn differs_from(&self, other: f64, fraction: f64) -> bool {
        (self.focal - other).abs() > (fraction * other).max(CLEAR_DEVIATIONS * self.deviation)
    }
}

/// Adjusts every view with a focal length of its own if there is cause to, and lets those that agree share a camera
/// again. It says whether the cameras have changed.
pub fn regroup_cameras(draft: &mut Draft, loss: Loss, stop: &AtomicBool) -> Result<bool, MapError> {
    let noise = draft.noise();
    let mut views_of_given = vec![Vec::new(); draft.group.given.len()];
    for view in draft.registered().filter(|&view| !draft.camera(view).model().focal_indices().is_empty()) {
        views_of_given[draft.group.views[view].camera].push(view);
    }
    views_of_given.retain(|views| views.len() > 1);
    let camera_of = |view: usize| draft.calibration.of_view[view];
    let is_split =
        views_of_given.iter().any(|views| views.iter().any(|&view| camera_of(view) != camera_of(views[0])));
    if !is_split {
        let observations = draft.observations_by_view();
        let differs = |&view: &usize| {
            let own = against_held_points(draft, view, &observations[view], loss, noise);
            own.is_some_and(|own| own.differs_from(draft.camera(view).focal_length(), FINE_FRACTION))
        };
        if !views_of_given.concat().par_iter().any(differs) {
            return Ok(false);
        }
    }

    let mut trial = draft.clone();
    trial.calibration = draft.calibration.unshared();
    for estimate in &mut trial.calibration.cameras {
        estimate.start = estimate.camera.clone().into_uncalibrated();
    }
    trial.adjust(Freedom::Loose, loss, &SolverOptions::new(20, 1e-3), stop)?;
    let noise = trial.noise();
    let covariance = trial.problem(Freedom::Loose, loss).covariance()?;
    let own_focal = |&view: &usize| {
        let variance = covariance.of_camera(view).map_or(f64::INFINITY, |matrix| matrix[0][0]);
        OwnFocal { view, focal: trial.camera(view).focal_length(), deviation: noise * variance.sqrt() }
    };
    let clusters: Vec<Vec<Vec<OwnFocal>>> =
        views_of_given.iter().map(|views| cluster(views.iter().map(own_focal).collect())).collect();
    if !is_split && clusters.iter().all(|clusters| clusters.len() == 1) {
        return Ok(false);
    }
    trial.calibration = draft.calibration.clone().regrouped(draft, &trial, clusters.concat());
    *draft = trial;
    Ok(true)
}

impl crate::calibration::Calibration {
    /// With one camera for each cluster, which takes the values of its middle view in `trial`.
    fn regrouped(mut self, draft: &Draft, trial: &Draft, clusters: Vec<Vec<OwnFocal>>) -> Self {
        for cluster in clusters {
            let middle = cluster[cluster.len() / 2].view;
            let given = draft.group.views[middle].camera;
            let camera: Camera = trial.camera(middle).clone();
            let stated = draft.group.given[given].camera;
            let before = &draft.calibration.cameras[draft.calibration.of_view[middle]].start;
            // A stated focal length remains the start of the views that bear it out.
            let is_stated = before.is_calibrated()
                && !cluster[cluster.len() / 2].differs_from(stated.focal_length(), 2.0 * CLEAR_FRACTION);
            let start = if is_stated {
                before.clone()
            } else {
                with_focal_length(before, camera.focal_length()).into_uncalibrated()
            };
            for member in &cluster {
                self.of_view[member.view] = self.cameras.len();
            }
            self.cameras.push(CameraEstimate { camera, start, given, free: Vec::new() });
        }
        self
    }
}

/// Sets of views that agree on a focal length, each by ascending focal length.
fn cluster(mut views: Vec<OwnFocal>) -> Vec<Vec<OwnFocal>> {
    views.sort_by(|a, b| a.focal.total_cmp(&b.focal));
    let middle = median(&mut views.iter().map(|own| own.focal).collect::<Vec<_>>()).unwrap_or(0.0);
    if !views.iter().any(|own| own.differs_from(middle, CLEAR_FRACTION)) {
        return vec![views];
    }
    let mut clusters = Vec::new();
    while !views.is_empty() {
        let agreeing = |centre: &&OwnFocal| {
            views.iter().filter(|own| !own.differs_from(centre.focal, FINE_FRACTION)).count()
        };
        let centre = views.iter().max_by_key(agreeing).map_or(middle, |own| own.focal);
        clusters.push(views.extract_if(.., |own| !own.differs_from(centre, FINE_FRACTION)).collect());
    }
    clusters
}

/// The quick test: one view's pose and focal length, with the points held.
fn against_held_points(
    draft: &Draft,
    view: usize,
    observations: &[(usize, Feature)],
    loss: Loss,
    noise: f64,
) -> Option<OwnFocal> {
    let camera = draft.camera(view);
    let mut problem = Problem::new(loss);
    problem.cameras.push(CameraBlock::new(camera.clone(), camera.model().focal_indices()));
    problem.views.push(ViewBlock::new(0, draft.poses[view]?));
    // A point of two views follows either.
    for &(point, feature) in observations.iter().filter(|&&(point, _)| draft.points[point].track.len() >= 3) {
        problem.observations.push(Reprojection {
            view: 0,
            point: problem.points.len() as u32,
            pixel: draft.pixel(feature),
        });
        problem.points.push(PointBlock { position: draft.points[point].position, is_free: false });
    }
    problem.solve(&SolverOptions { max_iterations: 3, tolerance: 1e-3, initial_damping: 1e-8 }).ok()?;
    let deviation = noise * problem.covariance().ok()?.of_camera(0)?[0][0].sqrt();
    Some(OwnFocal { view, focal: problem.cameras[0].camera.focal_length(), deviation })
}
