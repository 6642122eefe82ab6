//! A first pose for all views at once.

mod relative_pose;
mod rotation_averaging;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::{min_cosine, normalize, squared_distance, sub};
use samesight_geometry::optim::positioning;

use crate::audit::largest_rigid_part;
use crate::calibration::Calibration;
use crate::draft::Draft;
use crate::group::Group;
use crate::points::Points;
use crate::tracks::{Feature, Measured, TrackList, build_tracks, select_tracks};
pub use relative_pose::{RelativePose, relative_poses, strongest};

/// Observations in each of a view's 64 cells.
const TRACKS_PER_CELL: u32 = 3;
/// In degrees. Averaged rotations are less exact than adjusted ones, so it is more than a point needs later.
const MIN_PARALLAX: f64 = 1.5;
/// In radians. A ray that misses its point by more at the end is false.
const MAX_ANGLE: f64 = 0.04;

/// Registers the largest part of `group` that its pairs hold rigidly together. Its points are few and rough.
pub fn position_views<'a>(
    group: &'a Group,
    calibration: Calibration,
    relative: &[RelativePose],
) -> Result<Draft<'a>> {
    let averaged = rotation_averaging::average(group.views.len(), relative, group.input.accelerator)?;
    let mut draft = Draft { poses: averaged.rotations, ..Draft::new(group, calibration) };
    let consistent = |index: usize| &group.pairs[relative[averaged.consistent[index]].pair];
    let pairs: Vec<[usize; 2]> =
        (0..averaged.consistent.len()).map(|index| consistent(index).views).collect();
    let mut tracks = build_tracks(&group.feature_counts(), &pairs, |index| {
        consistent(index).matches.inliers.iter().copied()
    });

    let rays = draft.world_rays();
    let ray = |feature: Feature| rays[feature.view as usize][feature.index as usize];
    let max_cosine = libm::cos(MIN_PARALLAX.to_radians());
    let usable = |tracks: &TrackList, is_member: &[bool]| {
        let part = |task: std::ops::Range<usize>| {
            let mut part = TrackList::default();
            for track in task.map(|index| tracks.get(index)) {
                let kept = track
                    .iter()
                    .copied()
                    .filter(|&feature| is_member[feature.view as usize] && ray(feature)[0].is_finite());
                if min_cosine(kept.clone().map(ray)) < max_cosine {
                    part.push(kept);
                }
            }
            part
        };
        TrackList::concat(&tracks.tasks().map(part).collect::<Vec<_>>().iter().collect::<Vec<_>>())
    };
    tracks = usable(&tracks, &vec![true; group.views.len()]);
    let is_rigid =
        largest_rigid_part(group.views.len(), &[], &tracks, |_, feature| ray(feature), MIN_PARALLAX);
    if is_rigid.contains(&false) {
        tracks = usable(&tracks, &is_rigid);
    }
    (_, tracks) = select_tracks(group, &tracks, TRACKS_PER_CELL);
    if tracks.is_empty() {
        return Ok(Draft::new(group, draft.calibration));
    }

    let found =
        positioning::solve(&is_rigid, &Measured { tracks: &tracks, measure: ray }, group.input.accelerator)?;
    for (view, pose) in draft.poses.iter_mut().enumerate() {
        *pose =
            pose.filter(|_| is_rigid[view]).map(|pose| Pose::from_centre(pose.rotation, found.centres[view]));
    }
    let points = Points {
        positions: found.points.iter().map(|point| point.position).collect(),
        tracks: tracks.into(),
    };
    draft.points = points.filtered(|position, feature| {
        let direction = normalize(sub(position, found.centres[feature.view as usize]));
        squared_distance(direction, ray(feature)) < MAX_ANGLE * MAX_ANGLE
    });
    Ok(draft)
}
