//! Registers waiting views against the points that others fix, all at once and each on its own.

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::{PoseEstimate, RansacOptions, estimate_pose, estimate_pose_and_focal_length};

use crate::Reason;
use crate::audit::MIN_FIXED_POINTS;
use crate::calibration::CameraEstimate;
use crate::draft::Draft;
use crate::links::Links;
use crate::tracks::Seen;

/// In pixels. The points are rough where few views have seen them.
const MAX_ERROR: f64 = 6.0;
const MIN_INLIER_FRACTION: f64 = 0.25;
/// A view gets a focal length of its own if that gains this factor in inliers.
const OWN_FOCAL_GAIN: f64 = 1.4;
/// A chain of pairs is much stronger than a pair if each link has this many times its inliers.
const STRONGER_CHAIN: f64 = 1.5;
/// A view is given up after failing the audit this often,
const USUAL_TRIES: usize = 2;
/// until the model has this many times the observations that it had then,
const RETRY_GROWTH: f64 = 1.15;
/// and for good after this many.
const MAX_TRIES: usize = 5;

/// What has become of a view in one attempt at a model.
#[derive(Clone, Copy, Debug)]
pub struct History {
    /// Why it is not registered, when it is not.
    pub reason: Reason,
    rejections: usize,
    /// The size of the model at the last rejection.
    observations: f64,
}

impl History {
    pub const NEW: Self = Self { reason: Reason::WeakSupport, rejections: 0, observations: 0.0 };

    pub fn reject(&mut self, reason: Reason, observations: usize) {
        self.observations = self.observations.max(observations as f64);
        self.reason = reason;
        self.rejections += 1;
    }

    /// For a view that belongs to another model, however well it fits this one.
    pub fn exclude(&mut self, reason: Reason) {
        self.reason = reason;
        self.rejections = MAX_TRIES;
    }

    fn deserves_a_try(&self, observations: usize) -> bool {
        let has_grown = observations as f64 > RETRY_GROWTH * self.observations;
        self.rejections < USUAL_TRIES || (has_grown && self.rejections < MAX_TRIES)
    }
}

/// Registers the views that it can, and says whether there were any. They have no observations yet.
pub fn register_waiting(draft: &mut Draft, histories: &[History]) -> bool {
    let observations = draft.observation_count();
    let is_waiting =
        |&view: &usize| draft.poses[view].is_none() && histories[view].deserves_a_try(observations);
    let mut waiting: Vec<usize> = (0..histories.len()).filter(is_waiting).collect();
    if waiting.is_empty() {
        return false;
    }
    adopt_neighbours_cameras(draft);
    let links = Links::new(draft);
    // Once the audit has caught a view at a look-alike, none goes ahead of any stronger chain.
    let has_repeats = histories.iter().any(|history| history.reason == Reason::Contradicted);
    let factor = if has_repeats { 1.0 } else { STRONGER_CHAIN };
    let mut located: Vec<(usize, PoseEstimate)> = Vec::new();
    // Once a view has failed, no other need wait for it.
    while located.is_empty() && !waiting.is_empty() {
        let ready = take_ready(draft, &mut waiting, factor);
        let locate = |&view: &usize| Some((view, locate(draft, view, &links.linked_points(view))?));
        located = ready.par_iter().filter_map(locate).collect();
    }
    for (view, found) in &located {
        draft.poses[*view] = Some(found.camera_from_world);
        if found.camera != *draft.camera(*view) {
            let camera = found.camera.clone().into_uncalibrated();
            draft.calibration.of_view[*view] = draft.calibration.cameras.len();
            draft.calibration.cameras.push(CameraEstimate::new(camera, draft.group.views[*view].camera));
        }
    }
    !located.is_empty()
}

/// Gives each waiting view the camera of its strongest registered neighbour among those that were to share one with it. Its own
/// may stem from a rejected pose, or not have been adjusted since the others' were regrouped.
pub fn adopt_neighbours_cameras(draft: &mut Draft) {
    let group = draft.group;
    for pair in group.pairs.iter().rev() {
        for [view, neighbour] in [pair.views, [pair.views[1], pair.views[0]]] {
            if draft.poses[view].is_none()
                && draft.poses[neighbour].is_some()
                && group.views[view].camera == group.views[neighbour].camera
            {
                draft.calibration.of_view[view] = draft.calibration.of_view[neighbour];
            }
        }
    }
}

/// Takes the views out of `waiting` that should be located now: those with no chain of pairs to the model, through
/// other waiting views, that is `factor` times as strong as their own best pair with it. A view that matches the model only
/// by a look-alike would be placed at the look-alike.
fn take_ready(draft: &Draft, waiting: &mut Vec<usize>, factor: f64) -> Vec<usize> {
    // All registered views count as one more member.
    let model = draft.poses.len();
    let member = |view: usize| {
        if draft.poses[view].is_some() {
            Some(model)
        } else {
            waiting.binary_search(&view).ok().map(|_| view)
        }
    };
    let links = draft.group.pairs.iter().filter_map(|pair| {
        Some(([member(pair.views[0])?, member(pair.views[1])?], pair.matches.inliers.len() as f64))
    });
    let mut stronger = links.clone().peekable();
    let mut linked = UnionFind::new(model + 1);
    let mut must_wait: Vec<Option<bool>> = vec![None; model + 1];
    for ([first, second], strength) in
        links.filter(|([first, second], _)| (*first == model) != (*second == model))
    {
        while let Some(([a, b], _)) = stronger.next_if(|&(_, other)| other > factor * strength) {
            linked.join(a, b);
        }
        let view = first.min(second);
        must_wait[view].get_or_insert(linked.root(view) == linked.root(model));
    }
    let ready: Vec<usize> = waiting.extract_if(.., |view| must_wait[*view] == Some(false)).collect();
    if ready.is_empty() {
        waiting.clear();
    }
    ready
}

/// The pose of `view` among the points that its features are `linked` to, with a focal length of its own if it needs one.
pub fn locate(draft: &Draft, view: usize, linked: &[Seen]) -> Option<PoseEstimate> {
    let (pixels, points): (Vec<[f64; 2]>, Vec<[f64; 3]>) =
        linked.iter().map(|seen| (draft.pixel(seen.feature), draft.points.positions[seen.point])).unzip();
    // A feature may lead to several points, of which one at most is right.
    let features = pixels.chunk_by(|a, b| a == b).count();
    let mut ransac = RansacOptions::default();
    ransac.max_error = MAX_ERROR * draft.group.pixel_scale;
    ransac.min_inliers = MIN_FIXED_POINTS.max((MIN_INLIER_FRACTION * features as f64) as usize);
    let camera = draft.camera(view);
    let known = estimate_pose(&pixels, &points, camera, &ransac).ok();
    let own_camera = draft.calibration.of_view[view];
    let is_shared = draft.calibration.of_view.iter().filter(|&&other| other == own_camera).count() > 1;
    let options = &draft.group.input.options;
    if options.fixed_intrinsics || (is_shared && options.keep_cameras) {
        return known;
    }
    // One more unknown needs more evidence.
    let to_beat = known.as_ref().map_or(0.0, |found| OWN_FOCAL_GAIN * found.inliers.len() as f64) as usize;
    ransac.min_inliers = ransac.min_inliers.max(to_beat).max(2 * MIN_FIXED_POINTS);
    estimate_pose_and_focal_length(&pixels, &points, camera, &ransac).ok().or(known)
}
