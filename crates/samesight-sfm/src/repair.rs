//! Registers waiting views against the points that others fix, all at once and each on its own.

use rayon::prelude::*;
use samesight_geometry::{PoseEstimate, RansacOptions, estimate_pose, estimate_pose_and_focal_length};

use crate::audit::MIN_FIXED_POINTS;
use crate::calibration::CameraEstimate;
use crate::draft::Draft;
use crate::{MapOptions, Reason};

/// In pixels. The points are rough where few views have seen them.
const MAX_ERROR: f64 = 6.0;
const MIN_INLIER_FRACTION: f64 = 0.25;
/// A view gets a focal length of its own if that gains this factor in inliers.
const OWN_FOCAL_GAIN: f64 = 1.4;
/// A view with under this fraction of the best one's inliers waits, since more points may show it a better pose.
const PATIENCE: f64 = 0.2;
/// A view is given up after failing the audit this often.
const MAX_REJECTIONS: usize = 2;

/// What has become of a view in one attempt at a model.
#[derive(Clone, Copy, Debug)]
pub struct History {
    /// Why it is not registered, when it is not.
    pub reason: Reason,
    rejections: usize,
}

impl History {
    pub const NEW: Self = Self { reason: Reason::WeakSupport, rejections: 0 };

    pub fn reject(&mut self, reason: Reason) {
        self.reason = reason;
        self.rejections += 1;
    }

    /// For a view that belongs to another model, however well it fits this one.
    pub fn exclude(&mut self, reason: Reason) {
        self.reason = reason;
        self.rejections = MAX_REJECTIONS;
    }
}

/// Registers the views that it can, and gives their number. They have no observations yet.
pub fn register_waiting(draft: &mut Draft, histories: &[History], options: &MapOptions) -> usize {
    let is_waiting =
        |&view: &usize| draft.poses[view].is_none() && histories[view].rejections < MAX_REJECTIONS;
    let waiting: Vec<usize> = (0..histories.len()).filter(is_waiting).collect();
    if waiting.is_empty() {
        return 0;
    }
    let mut point_of: Vec<Vec<Option<u32>>> =
        draft.group.views.iter().map(|view| vec![None; view.pixels.len()]).collect();
    for (index, point) in (0..).zip(&draft.points) {
        for feature in &point.track {
            point_of[feature.view as usize][feature.index as usize] = Some(index);
        }
    }
    let pairs_by_view = draft.group.pairs_by_view();
    let locate = |&view: &usize| Some((view, locate(draft, view, &pairs_by_view[view], &point_of, options)?));
    let mut located: Vec<(usize, PoseEstimate)> = waiting.par_iter().filter_map(locate).collect();
    let best = located.iter().map(|(_, found)| found.inliers.len()).max().unwrap_or(0);
    located.retain(|(_, found)| found.inliers.len() as f64 >= PATIENCE * best as f64);
    for (view, found) in &located {
        draft.poses[*view] = Some(found.camera_from_world);
        if found.camera != *draft.camera(*view) {
            let camera = found.camera.clone().into_uncalibrated();
            draft.calibration.of_view[*view] = draft.calibration.cameras.len();
            draft.calibration.cameras.push(CameraEstimate::new(camera, draft.group.views[*view].camera));
        }
    }
    located.len()
}

fn locate(
    draft: &Draft,
    view: usize,
    pairs: &[usize],
    point_of: &[Vec<Option<u32>>],
    options: &MapOptions,
) -> Option<PoseEstimate> {
    let mut links: Vec<[u32; 2]> = Vec::new();
    for pair in pairs.iter().map(|&index| &draft.group.pairs[index]) {
        let side = usize::from(pair.views[1] == view);
        let points = &point_of[pair.views[1 - side]];
        links.extend(
            pair.matches
                .inliers
                .iter()
                .filter_map(|both| Some([both[side], points[both[1 - side] as usize]?])),
        );
    }
    links.sort_unstable();
    links.dedup();
    let pixels: Vec<[f64; 2]> =
        links.iter().map(|&[feature, _]| draft.group.views[view].pixels[feature as usize]).collect();
    let points: Vec<[f64; 3]> =
        links.iter().map(|&[_, point]| draft.points[point as usize].position).collect();

    let mut ransac = RansacOptions::default();
    ransac.max_error = MAX_ERROR * draft.group.pixel_scale;
    ransac.min_inliers = MIN_FIXED_POINTS.max((MIN_INLIER_FRACTION * links.len() as f64) as usize);
    let camera = draft.camera(view);
    let known = estimate_pose(&pixels, &points, camera, &ransac).ok();
    let own_camera = draft.calibration.of_view[view];
    let is_shared = draft.calibration.of_view.iter().filter(|&&other| other == own_camera).count() > 1;
    if is_shared && options.keep_cameras {
        return known;
    }
    // One more unknown needs more evidence.
    let to_beat = known.as_ref().map_or(0.0, |found| OWN_FOCAL_GAIN * found.inliers.len() as f64) as usize;
    ransac.min_inliers = ransac.min_inliers.max(to_beat).max(2 * MIN_FIXED_POINTS);
    estimate_pose_and_focal_length(&pixels, &points, camera, &ransac).ok().or(known)
}
