//! Which way is up, going by how cameras are usually held.
//!
//! A camera at eye level keeps the rows of its image level, and moves over level ground. One on a drone looks straight
//! down, and moves across its own axis, mostly along the columns of its image.

use samesight_geometry::Matrix3;
use samesight_geometry::linear::{
    IDENTITY, Vector3, ZERO, add, add_scaled, apply, cross, dot, median, norm, normalize, outer, scaled, sub,
    symmetric_eigen, times, transpose,
};

use super::alignment::{mean, scatter};
use crate::draft::Draft;
use crate::plane::Plane;

/// The length of the mean of the cameras' axes, if they all look one way within about 20 degrees.
const ONE_DIRECTION: f64 = 0.94;
/// Fractions of the variance of the centres. A flight has this much along its images' columns,
const ALONG_COLUMNS: f64 = 0.2;
/// and at most this much along their axes. Less than this across a line makes it a single strip.
const SLIGHT: f64 = 0.03;
/// In metres. From this far, a camera that moves along its rows over a flat scene is in the air, and not before a wall.
const FLYING_HEIGHT: f64 = 20.0;
/// A scene is flat if half of its points are within this fraction of their distance from a plane.
const FLATNESS: f64 = 0.05;
/// Beside level rows, how much a level path counts, and how much the top of the image pointing up.
const PATH_WEIGHT: f64 = 0.02;
const TOP_WEIGHT: f64 = 0.002;

/// A view's axes in the world, as its photo is meant to be seen.
struct Axes {
    right: Vector3,
    up: Vector3,
    forward: Vector3,
}

/// Takes the world of `draft` to one whose third axis is up, and whose first is to the right of the first view.
/// `metres` is the length of its unit, if that is known.
pub fn rotation(draft: &Draft, metres: Option<f64>) -> Matrix3 {
    let axes_of = |view: usize| {
        let pose = draft.poses[view]?;
        let [x, y] = draft
            .group
            .input
            .graph
            .up_directions
            .get(&draft.group.views[view].id)
            .copied()
            .unwrap_or([0.0, -1.0]);
        let up = apply(&transpose(&pose.rotation), [x, y, 0.0]);
        Some(Axes { right: cross(pose.rotation[2], up), up, forward: pose.rotation[2] })
    };
    let axes: Vec<Axes> = (0..draft.poses.len()).filter_map(axes_of).collect();
    let Some(first) = axes.first() else { return IDENTITY };
    let path = scatter(draft.poses.iter().flatten().map(|pose| pose.centre()));
    let path = scaled(&path, 1.0 / (path[0][0] + path[1][1] + path[2][2]).max(f64::MIN_POSITIVE));
    let up = from_the_air(draft, &axes, &path, metres).unwrap_or_else(|| at_eye_level(&axes, &path));
    let behind = [first.right, first.up].map(|axis| cross(up, axis));
    let ahead = normalize(if norm(behind[0]) > 0.1 { behind[0] } else { behind[1] });
    [cross(ahead, up), ahead, up]
}

/// `path` is the scatter of the centres, with a trace of one.
fn from_the_air(draft: &Draft, axes: &[Axes], path: &Matrix3, metres: Option<f64>) -> Option<Vector3> {
    let along = |axis: Vector3| dot(axis, apply(path, axis));
    let looking = mean(axes.iter().map(|axes| axes.forward));
    let down = normalize(looking);
    let points: Vec<Vector3> = draft.points.sample(2000).map(|point| point.position).collect();
    let range = draft.range();
    let ground = Plane::through(&points).filter(|plane| {
        median(points.iter().map(|&point| dot(plane.normal, sub(point, plane.middle)).abs()))
            < Some(FLATNESS * range)
    });
    let along_columns = axes.iter().map(|axes| along(axes.up)).sum::<f64>() / axes.len() as f64;
    let is_high = ground.is_some() && metres.is_some_and(|metres| metres * range > FLYING_HEIGHT);
    if norm(looking) < ONE_DIRECTION || along(down) > SLIGHT || !(along_columns > ALONG_COLUMNS || is_high) {
        return None;
    }
    // A drone keeps its altitude better than its camera's tilt, and better than the ground keeps its level.
    let ([_, across, _], [strip, _, normal]) = symmetric_eigen(*path);
    let guess = ground.map_or(down, |plane| plane.normal);
    let vertical =
        if across > SLIGHT { normal } else { normalize(sub(guess, times(strip, dot(strip, guess)))) };
    Some(times(vertical, -dot(vertical, down).signum()))
}

/// The direction that the rows and the path have least of.
fn at_eye_level(axes: &[Axes], path: &Matrix3) -> Vector3 {
    let top = mean(axes.iter().map(|axes| axes.up));
    let rows = axes
        .iter()
        .fold(ZERO, |sum, view| add_scaled(&sum, 1.0 / axes.len() as f64, &outer(view.right, view.right)));
    let cost = add_scaled(&add_scaled(&rows, PATH_WEIGHT, path), -TOP_WEIGHT, &outer(top, top));
    let (_, [_, _, vertical]) = symmetric_eigen(cost);
    // Cameras look down more often than up, which tells the sides apart where their tops cancel.
    let above = add(top, times(mean(axes.iter().map(|axes| axes.forward)), -0.3));
    times(vertical, dot(vertical, above).signum())
}
