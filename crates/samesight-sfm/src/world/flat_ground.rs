//! Places a view that shares points with only one other, as over a bare field.
//!
//! One pair fixes no distance between its views. Flat ground does, if the pair's matches lie on it, and the view's GPS fix
//! then confirms that they do. It comes after the last adjustment, in which nothing would hold that distance.

use std::collections::BTreeSet;

use samesight_geometry::linear::{Vector3, add, distance, dot, median, sub, times};
use samesight_geometry::triangulation::{PosedLens, Triangulator};
use samesight_geometry::{Pose, RansacOptions, estimate_pose};

use super::Fixes;
use crate::audit::cover_the_view;
use crate::draft::Draft;
use crate::group::Pair;
use crate::plane::Plane;
use crate::points::{NewPoints, Points};
use crate::repair::adopt_neighbours_cameras;
use crate::tracks::{ByView, Feature, Seen};
use crate::triangulation::MIN_PARALLAX;

/// The ground is that of the other view and of its strongest partners, so many in all.
const GROUND_VIEWS: usize = 5;
/// It is flat if half of their points are within this fraction of their distance from a plane.
const FLATNESS: f64 = 0.01;
/// The plane is fitted again so often to the nearer half of the points, which leaves out trees and roofs.
const REFITS: usize = 2;
/// In pixels.
const MAX_ERROR: f64 = 2.0;
/// Of the pair's matches, the fraction that the ground must explain.
const MIN_INLIER_FRACTION: f64 = 0.7;
/// The view may be this many times as far from its fix as is typical.
const MAX_MISSES: f64 = 3.0;

/// A pose, and the points that it shares with the other view.
struct Placement {
    camera_from_world: Pose,
    points: Vec<(Vector3, [Feature; 2])>,
}

/// Registers the `waiting` views that it can, and returns them.
pub fn place_over_flat_ground(draft: &mut Draft, fixes: &Fixes, waiting: &[usize]) -> Vec<usize> {
    if waiting.is_empty() {
        return Vec::new();
    }
    adopt_neighbours_cameras(draft);
    let by_view = draft.by_view();
    let pairs_by_view = draft.group.pairs_by_view();
    let pairs_of = |view: usize| pairs_by_view[view].iter().map(|&pair| &draft.group.pairs[pair]);
    let partner = |pair: &Pair, view: usize| pair.views[0] + pair.views[1] - view;
    let max_miss = MAX_MISSES * fixes.typical_miss(draft);
    let place = |&view: &usize| {
        let pair = pairs_of(view).find(|pair| draft.poses[partner(pair, view)].is_some())?;
        let other = partner(pair, view);
        let around =
            pairs_of(other).map(|pair| partner(pair, other)).filter(|&near| draft.poses[near].is_some());
        let ground = flat_ground(
            draft,
            &by_view,
            &Vec::from_iter([other].into_iter().chain(around).take(GROUND_VIEWS)),
        )?;
        let placement = locate(draft, &by_view, [other, view], pair, &ground)?;
        let miss = fixes.distance_to(draft, view, placement.camera_from_world.centre())?;
        (miss < max_miss).then_some((view, placement))
    };
    let placements: Vec<(usize, Placement)> = waiting.iter().filter_map(place).collect();
    if placements.is_empty() {
        return Vec::new();
    }

    let mut points = NewPoints::default();
    for point in draft.points.sample(usize::MAX) {
        points.push(point.position, point.track.iter().copied());
    }
    // Two views may lean on the same feature of a third.
    let mut taken = BTreeSet::new();
    for (view, placement) in &placements {
        draft.poses[*view] = Some(placement.camera_from_world);
        for &(position, mut track) in placement.points.iter() {
            if track.iter().all(|feature| taken.insert((feature.view, feature.index))) {
                track.sort_by_key(|feature| feature.view);
                points.push(position, track);
            }
        }
    }
    draft.points = Points::concat([&points]);
    placements.into_iter().map(|(view, _)| view).collect()
}

/// The plane of the points that `views` show, if they have one.
fn flat_ground(draft: &Draft, by_view: &ByView, views: &[usize]) -> Option<Plane> {
    let observations = views.iter().flat_map(|&view| by_view.observations(view));
    let points: Vec<Vector3> = observations.map(|seen| draft.points.positions[seen.point]).collect();
    let height = |plane: &Plane, point: Vector3| dot(sub(point, plane.middle), plane.normal).abs();
    let typical_height = |plane: &Plane| median(points.iter().map(|&point| height(plane, point)));
    let mut plane = Plane::through(&points)?;
    for _ in 0..REFITS {
        let limit = typical_height(&plane)?;
        plane = Plane::through(&Vec::from_iter(
            points.iter().copied().filter(|&point| height(&plane, point) <= limit),
        ))?;
    }
    let range = distance(draft.poses[views[0]]?.centre(), plane.middle);
    (typical_height(&plane)? < FLATNESS * range).then_some(plane)
}

/// Locates `view` among the places where the rays of `other` meet the ground.
fn locate(
    draft: &Draft,
    by_view: &ByView,
    [other, view]: [usize; 2],
    pair: &Pair,
    ground: &Plane,
) -> Option<Placement> {
    let known = PosedLens::new(draft.camera(other), draft.poses[other]?);
    let on_ground = |indices: &[u32; 2]| {
        let track = [other, view]
            .map(|own| Feature { view: own as u32, index: indices[usize::from(own == pair.views[1])] });
        let direction = known.ray(draft.pixel(track[0]))?.direction;
        let reach = dot(sub(ground.middle, known.centre), ground.normal) / dot(direction, ground.normal);
        (reach > 0.0).then_some((add(known.centre, times(direction, reach)), track))
    };
    let (positions, tracks): (Vec<Vector3>, Vec<[Feature; 2]>) =
        pair.matches.inliers.iter().filter_map(on_ground).unzip();
    let pixels: Vec<[f64; 2]> = tracks.iter().map(|track| draft.pixel(track[1])).collect();
    let mut options = RansacOptions::default();
    options.max_error = MAX_ERROR * draft.group.pixel_scale;
    options.min_inliers = (MIN_INLIER_FRACTION * pair.matches.inliers.len() as f64) as usize;
    let found = estimate_pose(&pixels, &positions, draft.camera(view), &options).ok()?;

    let own = PosedLens::new(draft.camera(view), found.camera_from_world);
    let mut triangulator = Triangulator::new(options.max_error, MIN_PARALLAX);
    let point = |track: [Feature; 2]| {
        let rays = [known.ray(draft.pixel(track[0]))?, own.ray(draft.pixel(track[1]))?];
        Some((triangulator.intersect(&rays).ok()?, track))
    };
    let inliers = found.inliers.iter().map(|&inlier| tracks[inlier as usize]);
    let points: Vec<_> =
        inliers.filter(|track| by_view.point_of(other, track[0].index).is_none()).filter_map(point).collect();
    let observations: Vec<Seen> =
        points.iter().enumerate().map(|(point, (_, track))| Seen { point, feature: track[1] }).collect();
    cover_the_view(draft, &observations)
        .then_some(Placement { camera_from_world: found.camera_from_world, points })
}
