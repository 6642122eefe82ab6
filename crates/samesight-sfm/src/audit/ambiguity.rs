//! Finds views with a second pose.
//!
//! A small, flat patch looks nearly the same from two sides of its normal, and a thin strip from several. Each
//! pose is then a sharp minimum, so no covariance shows the others.

use rayon::prelude::*;
use samesight_geometry::linear::{
    IDENTITY, Vector3, add_scaled, apply, normalize, outer, product, squared_distance, sub,
};
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};
use samesight_geometry::triangulation::{PosedLens, Ray, Triangulator};
use samesight_geometry::{Pose, RansacOptions, estimate_pose};

use super::MIN_FIXED_POINTS;
use crate::draft::Draft;
use crate::links::Links;
use crate::plane::Plane;
use crate::points::Point;
use crate::tracks::{Feature, Seen};
use crate::triangulation::MIN_PARALLAX;

/// With more points that other views fix, the slight perspective of even a small patch decides.
const MAX_FIXED_POINTS: usize = 300;
/// In pixels: the thresholds under which a view is located again.
const LOCATING_ERRORS: [f64; 2] = [2.0, 6.0];
/// In degrees. A second pose that ends nearer than this is the first.
const DISTINCT_ANGLE: f64 = 3.0;
/// The second pose must cost this many variances of the noise more, and this fraction.
const CLEAR_VARIANCES: f64 = 15.0;
const CLEAR_FRACTION: f64 = 0.15;
/// In pixels. No observation costs more than one with this error, so a few chance matches do not decide.
const LOST_ERROR: f64 = 6.0;

/// The views whose observations fit another pose about as well, or better.
pub fn ambiguous(draft: &Draft) -> Vec<usize> {
    let noise = draft.noise();
    let lenses = draft.lenses();
    let links = Links::new(draft);
    let is_ambiguous = |&view: &usize| {
        let points: Vec<Point> =
            links.by_view.observations(view).iter().map(|seen| draft.points.get(seen.point)).collect();
        let pose = lenses[view].camera_from_world;
        let fixed: Vec<Vector3> = points
            .iter()
            .filter(|point| point.track.len() >= 3)
            .take(MAX_FIXED_POINTS + 1)
            .map(|point| pose.apply(point.position))
            .collect();
        if fixed.is_empty() || fixed.len() > MAX_FIXED_POINTS {
            return false;
        }
        let adjust = |start: Pose| adjusted(draft, &lenses, view, start, &points, Loss::Cauchy(3.0 * noise));
        let Some((first, first_cost)) = adjust(pose) else { return false };
        let is_distinct = |other: &Pose| (*other * first.inverse()).angle() > DISTINCT_ANGLE.to_radians();
        let margin = (CLEAR_VARIANCES * noise * noise).max(CLEAR_FRACTION * first_cost);
        let starts = located_afresh(draft, &lenses, &links, view)
            .into_iter()
            .chain(Plane::through(&fixed).map(|plane| flip(plane) * pose));
        starts
            .filter(is_distinct)
            .filter_map(adjust)
            .any(|(second, cost)| is_distinct(&second) && cost < first_cost + margin)
    };
    draft.registered().collect::<Vec<_>>().into_par_iter().with_max_len(1).filter(is_ambiguous).collect()
}

/// The view's poses by PnP, against points that it has had no part in placing.
fn located_afresh(draft: &Draft, lenses: &[PosedLens], links: &Links, view: usize) -> Vec<Pose> {
    let mut triangulator = Triangulator::new(f64::INFINITY, MIN_PARALLAX);
    let without_view = |Seen { point, feature }: Seen| {
        let others = draft.tracks().get(point).iter().filter(|feature| feature.view as usize != view);
        let rays: Vec<Ray> =
            others.filter_map(|&feature| lenses[feature.view as usize].ray(draft.pixel(feature))).collect();
        Some((draft.pixel(feature), triangulator.intersect(&rays).ok()?))
    };
    let (pixels, points): (Vec<[f64; 2]>, Vec<Vector3>) =
        links.linked_points(view).into_iter().filter_map(without_view).unzip();
    let locate = |(seed, max_error): (u64, f64)| {
        let mut options = RansacOptions::default();
        options.max_error = max_error * draft.group.pixel_scale;
        options.min_inliers = MIN_FIXED_POINTS;
        options.seed = seed;
        Some(estimate_pose(&pixels, &points, draft.camera(view), &options).ok()?.camera_from_world)
    };
    (0..).zip(LOCATING_ERRORS).filter_map(locate).collect()
}

/// The turn of the camera's frame that tilts a plane to the other side of the line of sight.
fn flip(Plane { middle, normal }: Plane) -> Pose {
    let [along_sight, along_normal] =
        [middle, normal].map(normalize).map(|axis| add_scaled(&IDENTITY, -2.0, &outer(axis, axis)));
    let rotation = product(&along_sight, &along_normal);
    Pose { rotation, translation: sub(middle, apply(&rotation, middle)) }
}

/// The view's pose and its cost, adjusted from `start` together with its points, while all other views are fixed.
fn adjusted(
    draft: &Draft,
    lenses: &[PosedLens],
    view: usize,
    start: Pose,
    points: &[Point],
    loss: Loss,
) -> Option<(Pose, f64)> {
    let mut views: Vec<usize> =
        points.iter().flat_map(|point| point.track).map(|feature| feature.view as usize).collect();
    views.sort_unstable();
    views.dedup();
    let index_of = |view: usize| views.partition_point(|&other| other < view);
    let mut problem = Problem::new(loss);
    for (camera, &other) in views.iter().enumerate() {
        let camera_from_world = if other == view { start } else { lenses[other].camera_from_world };
        problem.cameras.push(CameraBlock::new(draft.camera(other).clone(), []));
        problem.views.push(ViewBlock { camera, camera_from_world, is_free: [other == view; 6] });
    }
    let moved = PosedLens::new(draft.camera(view), start);
    let mut triangulator = Triangulator::new(f64::INFINITY, 0.0);
    for (index, point) in (0..).zip(points) {
        let ray = |&feature: &Feature| {
            let lens = if feature.view as usize == view { &moved } else { &lenses[feature.view as usize] };
            lens.ray(draft.pixel(feature))
        };
        // A point of two views moves with either.
        let rays: Vec<Ray> =
            if point.track.len() == 2 { point.track.iter().filter_map(ray).collect() } else { Vec::new() };
        problem.points.push(PointBlock {
            position: triangulator.intersect(&rays).unwrap_or(point.position),
            is_free: true,
        });
        for &feature in point.track {
            let view = index_of(feature.view as usize) as u32;
            problem.observations.push(Reprojection { view, point: index, pixel: draft.pixel(feature) });
        }
    }
    problem.solve(&SolverOptions::new(30, 1e-3)).ok()?;
    // The solver has ignored the points that started behind a view, and here they count.
    let lost_error = LOST_ERROR * draft.group.pixel_scale;
    let cost = |seen: &Reprojection| {
        let ViewBlock { camera, camera_from_world, .. } = problem.views[seen.view as usize];
        let local = camera_from_world.apply(problem.points[seen.point as usize].position);
        let pixel = problem.cameras[camera].camera.project_point(local).unwrap_or([f64::INFINITY; 2]);
        let squared = squared_distance(pixel, seen.pixel);
        0.5 * loss.evaluate(squared.min(lost_error * lost_error))
    };
    Some((problem.views[index_of(view)].camera_from_world, problem.observations.iter().map(cost).sum()))
}
