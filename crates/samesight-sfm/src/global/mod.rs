//! A first pose for all views at once.

mod positioning;
mod relative_pose;
mod rotation_averaging;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::min_cosine;

use crate::audit::largest_rigid_part;
use crate::calibration::Calibration;
use crate::draft::{Draft, Feature, Track};
use crate::input::Group;
use crate::tracks::{build_tracks, select_tracks};
pub use relative_pose::{RelativePose, relative_poses, strongest};

/// Observations in each of a view's 64 cells.
const TRACKS_PER_CELL: u32 = 3;
/// In degrees. Averaged rotations are less exact than adjusted ones, so it is more than a point needs later.
const MIN_PARALLAX: f64 = 1.5;

/// Registers the largest part of `group` that its pairs hold rigidly together. Its points are few and rough.
pub fn position_views<'a>(
    group: &'a Group,
    calibration: Calibration,
    relative: &[RelativePose],
) -> Result<Draft<'a>> {
    let averaged = rotation_averaging::average(group.views.len(), relative)?;
    let mut draft = Draft { group, calibration, poses: averaged.rotations, points: Vec::new() };
    let rays = draft.world_rays();
    let ray = |feature: Feature| rays[feature.view as usize][feature.index as usize];
    let consistent = averaged.consistent.iter().map(|&index| &group.pairs[relative[index].pair]);
    let mut tracks =
        build_tracks(group.feature_counts(), consistent.map(|pair| (pair.views, &pair.matches.inliers[..])));

    let max_cosine = libm::cos(MIN_PARALLAX.to_radians());
    let keep_usable = |tracks: Vec<Track>, is_member: &(dyn Fn(u32) -> bool + Sync)| -> Vec<Track> {
        let trimmed = |mut track: Track| {
            track.retain(|&feature| is_member(feature.view) && ray(feature)[0].is_finite());
            (min_cosine(track.iter().map(|&feature| ray(feature))) < max_cosine).then_some(track)
        };
        tracks.into_par_iter().filter_map(trimmed).collect()
    };
    tracks = keep_usable(tracks, &|_| true);
    let is_rigid = largest_rigid_part(
        group.views.len(),
        &tracks.iter().collect::<Vec<_>>(),
        |_, feature| ray(feature),
        MIN_PARALLAX,
    );
    tracks = keep_usable(tracks, &|view| is_rigid[view as usize]);
    let chosen =
        select_tracks(group, &draft.calibration, &tracks.iter().collect::<Vec<_>>(), TRACKS_PER_CELL);
    let tracks: Vec<Track> = chosen.into_iter().map(|(_, track)| track).collect();

    if tracks.is_empty() {
        return Ok(Draft::new(group, draft.calibration));
    }
    let positions = positioning::solve(&is_rigid, tracks, &rays)?;
    for (view, pose) in draft.poses.iter_mut().enumerate() {
        *pose = pose
            .filter(|_| is_rigid[view])
            .map(|pose| Pose::from_centre(pose.rotation, positions.centres[view]));
    }
    draft.points = positions.points;
    Ok(draft)
}
