//! Whole models that explain the same matches nearly as well, and to which no adjustment leads.
//!
//! Through a long lens or over a short baseline, that is the scene's mirror image in depth. For a flat scene, it is the
//! other decomposition of its homographies, in which the plane's normal and the direction of travel change places.

use samesight_base::Result;
use samesight_geometry::linear::{add, add_scaled, apply, dot, median, norm, outer, sub, times};
use samesight_geometry::optim::{Loss, SolverOptions};
use samesight_geometry::{Pose, RansacOptions, estimate_pose, poses_from_homography};

use crate::bundle::Freedom;
use crate::draft::Draft;
use crate::group::longer_side;
use crate::plane::Plane;

/// In longer sides of the image, which is 19 degrees of view.
const LONG_FOCAL_LENGTH: f64 = 3.0;
/// In degrees.
const SLIGHT_PARALLAX: f64 = 5.0;
/// A scene is flat if half of its points are within this fraction of their distance from a plane.
const FLATNESS: f64 = 0.02;
/// So many points tell whether it is.
const PLANE_POINTS: usize = 4096;
/// Of the points, which a view must have in front of it for a plane to have a twin.
const IN_FRONT: f64 = 0.9;
/// In degrees. A twin whose views all end nearer than this is the model itself.
const DISTINCT_ANGLE: f64 = 1.0;
/// The difference in cost that decides, in variances of the noise.
const CLEAR_VARIANCES: f64 = 10.0;

/// One adjustment of so few views leaves cores idle, so a model and its twin are adjusted at once.
const FEW_VIEWS: usize = 8;

/// How a model stands to its twins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It has none, or fits clearly better.
    Unique,
    /// A twin fits clearly better, and has taken its place.
    Replaced,
    /// The data cannot tell it from a twin.
    Tied,
}

/// Adjusts each twin that `draft` has, and keeps the best.
pub fn try_twins(draft: &mut Draft, loss: Loss) -> Result<Verdict> {
    let options = SolverOptions::new(40, 1e-4);
    let mut verdict = Verdict::Unique;
    if !draft.group.held_views().is_empty() {
        return Ok(verdict);
    }
    for make_twin in [mirror_image, plane_twin] {
        let Some(mut twin) = make_twin(draft) else { continue };
        let adjust = |draft: &mut Draft| draft.adjust(Freedom::Loose, loss, &options);
        let (own, other) = if draft.view_count() <= FEW_VIEWS {
            rayon::join(|| adjust(draft), || adjust(&mut twin))
        } else {
            (adjust(draft), adjust(&mut twin))
        };
        let cost = other.and(own)?.final_cost;
        let noise = draft.noise().min(twin.noise());
        // The solver has ignored the points that started behind a view, and here they count.
        let lost = twin.sum_over_errors(|squared| f64::from(squared.is_infinite()));
        let twin_cost = twin.adjust(Freedom::Loose, loss, &options)?.final_cost
            + lost * loss.evaluate(9.0 * noise * noise);
        let gain = (cost - twin_cost) / (noise * noise);
        if gain > -CLEAR_VARIANCES && is_distinct(draft, &twin) {
            verdict = verdict.max(if gain > CLEAR_VARIANCES { Verdict::Replaced } else { Verdict::Tied });
            if gain > CLEAR_VARIANCES {
                *draft = twin;
            }
        }
    }
    Ok(verdict)
}

fn is_distinct(first: &Draft, second: &Draft) -> bool {
    let changes: Vec<Pose> = first
        .poses
        .iter()
        .flatten()
        .zip(second.poses.iter().flatten())
        .map(|(a, b)| a.inverse() * *b)
        .collect();
    changes.iter().any(|change| (*change * changes[0].inverse()).angle() > DISTINCT_ANGLE.to_radians())
}

/// Reflects the points through their middle. Each view still has that middle where it had it, with depths about it reversed.
fn mirror_image<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let is_long =
        |view: usize| draft.camera(view).focal_length() > LONG_FOCAL_LENGTH * longer_side(draft.camera(view));
    if draft.points.is_empty() || !(draft.registered().all(is_long) || draft.parallax() < SLIGHT_PARALLAX) {
        return None;
    }
    let middle = [0, 1, 2]
        .map(|axis| median(draft.points.positions.iter().map(|position| position[axis])).unwrap_or(0.0));
    let mut mirrored = draft.clone();
    for position in &mut mirrored.points.positions {
        *position = add(middle, sub(middle, *position));
    }
    for pose in mirrored.poses.iter_mut().flatten() {
        let [x, y, z] = pose.rotation;
        let rotation = [x.map(|value| -value), y.map(|value| -value), z];
        *pose = Pose { rotation, translation: sub(pose.apply(middle), apply(&rotation, middle)) };
    }
    Some(mirrored)
}

/// Slides the points along one view's rays onto the twin plane, and locates the views against them.
fn plane_twin<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let counts = draft.tracks().count_by_view(draft.poses.len(), |_| true);
    let reference = draft.poses[draft.registered().max_by_key(|&view| counts[view])?]?;
    let local: Vec<[f64; 3]> =
        draft.points.sample(PLANE_POINTS).map(|point| reference.apply(point.position)).collect();
    let plane = Plane::through(&local)?;
    let relief =
        median(local.iter().map(|&point| dot(plane.normal, sub(point, plane.middle)).abs() / norm(point)))?;
    if relief > FLATNESS {
        return None;
    }
    let motions = draft.poses.iter().flatten().map(|pose| *pose * reference.inverse());
    let longest = motions.max_by(|a, b| a.distance().total_cmp(&b.distance()))?;
    let homography = add_scaled(
        &longest.rotation,
        1.0 / dot(plane.normal, plane.middle),
        &outer(longest.translation, plane.normal),
    );
    let normals = poses_from_homography(&homography).ok()?.into_iter().map(|other| other.normal);
    let normal =
        normals.min_by(|a, b| dot(*a, plane.normal).abs().total_cmp(&dot(*b, plane.normal).abs()))?;
    let stretch = |local: [f64; 3]| dot(normal, plane.middle) / dot(normal, local);
    if (local.iter().filter(|&&point| stretch(point) > 0.0).count() as f64) < IN_FRONT * local.len() as f64 {
        return None;
    }

    let mut twin = draft.clone();
    for position in &mut twin.points.positions {
        let local = reference.apply(*position);
        *position = times(local, stretch(local).abs());
    }
    let by_view = draft.by_view();
    for view in draft.registered() {
        let observations = by_view.observations(view).into_iter();
        let (pixels, points): (Vec<[f64; 2]>, Vec<[f64; 3]>) =
            observations.map(|seen| (draft.pixel(seen.feature), twin.points.positions[seen.point])).unzip();
        let mut options = RansacOptions::default();
        // The twin of one pair is only near that of all.
        options.max_error = 0.02 * longer_side(draft.camera(view));
        options.max_trials = 100;
        twin.poses[view] =
            Some(estimate_pose(&pixels, &points, draft.camera(view), &options).ok()?.camera_from_world);
    }
    Some(twin)
}
