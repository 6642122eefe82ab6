//! View graphs of any size with known poses, for the mapper's tests and benchmarks. No pixel is rendered: keypoints are
//! noisy projections of points, and matches follow from which views show the same point.

use std::array::from_fn;
use std::f64::consts::TAU;

use rayon::prelude::*;
use samesight_base::Random;
use samesight_geometry::linear::{Vector3, add, apply, cross, dot, normalize, sub, times, transpose};
use samesight_geometry::triangulation::PosedLens;
use samesight_geometry::{
    Camera, CameraId, CameraModel, Pose, Reconstruction, View, ViewGraph, ViewId, ViewPair,
};

const WIDTH: usize = 1600;
const HEIGHT: usize = 1200;
const FOCAL_LENGTH: f64 = 1300.0;
/// The standard deviation of a keypoint's coordinate, in pixels.
const NOISE: f64 = 0.3;
/// Of the views that have a point in sight, the fraction that detect it. It makes tracks of about five.
const DETECTED: f64 = 0.42;
/// Of the points that two views both detect, the fraction that they match,
const MATCHED: f64 = 0.8;
/// and of their matches, the false ones that verification lets through.
const FALSE: f64 = 0.002;
const MIN_MATCHES: usize = 15;
/// Each view's points are looked for in so many of the nearest views.
const NEIGHBOURS: usize = 48;

/// How the camera moves. Each gives the views' equations another sparsity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// To and fro over a square of rolling ground, looking down from 60 m: a wide band.
    Flight,
    /// Along a winding corridor, looking ahead and a little to each side in turn: a narrow band.
    Corridor,
    /// Round a tower in rings, looking inwards: a band that closes on itself.
    Orbit,
}

/// Views with their true poses, in a world of metres whose third axis is up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// The view with the id `n` is the one with the index `n`. Its camera has a focal length that is 3% off, and no
    /// distortion.
    pub graph: ViewGraph,
    /// The true camera.
    pub camera: Camera,
    /// Each view's true `camera_from_world`.
    pub poses: Vec<Pose>,
}

/// A keypoint that shows a point.
#[derive(Clone, Copy)]
struct Detection {
    /// The view that made the point, and the point's number there.
    point: [u32; 2],
    pixel: [f64; 2],
}

impl Survey {
    /// `views` views with about `keypoints` keypoints each. The same numbers give the same bits on every machine.
    pub fn new(route: Route, views: usize, keypoints: usize) -> Self {
        let given = Camera::centred(CameraModel::SimpleRadial, WIDTH, HEIGHT, Some(1.03 * FOCAL_LENGTH));
        let [_, _, cx, cy] = given.intrinsics();
        let camera = given.with_parameters(&[FOCAL_LENGTH, cx, cy, -0.03]).unwrap_or_else(|_| given.clone());
        let poses: Vec<Pose> = (0..views).map(|view| route.pose(view, views)).collect();
        let lenses: Vec<PosedLens> = poses.iter().map(|&pose| PosedLens::new(&camera, pose)).collect();
        let neighbours: Vec<Vec<usize>> =
            (0..views).into_par_iter().map(|view| nearest(&lenses, view)).collect();
        let mut sources = vec![Vec::new(); views];
        for (source, near) in neighbours.iter().enumerate() {
            for &view in near {
                sources[view].push(source);
            }
        }
        let make_points = |view: usize| route.points(&lenses[view], view, views, keypoints / 5);
        let points: Vec<Vec<Vector3>> = (0..views).into_par_iter().map(make_points).collect();
        let detect = |view: usize| detect(&lenses, view, &sources[view], &points);
        let detections: Vec<Vec<Detection>> = (0..views).into_par_iter().map(detect).collect();

        let pairs_of = |first: usize| {
            let later = neighbours[first].iter().filter(move |&&second| second > first);
            later.map(move |&second| [first, second])
        };
        let candidates: Vec<[usize; 2]> = (0..views).flat_map(pairs_of).collect();
        let pairs = candidates.into_par_iter().filter_map(|views| match_pair(views, &detections)).collect();
        let mut scene = Reconstruction::default();
        // The ids are new, so nothing is refused.
        let _ = scene.add_camera(CameraId(1), given);
        for (id, detections) in (0..).zip(detections) {
            let pixels: Vec<[f64; 2]> = detections.iter().map(|detection| detection.pixel).collect();
            let _ = scene.add_view(ViewId(id), View::new(format!("{id:05}.jpg"), CameraId(1), pixels));
        }
        Self { graph: ViewGraph::new(scene, pairs), camera, poses }
    }

    /// The true height of a flight's ground.
    pub fn ground_height([x, y]: [f64; 2]) -> f64 {
        3.0 * libm::sin(x / 37.0) * libm::cos(y / 29.0)
    }
}

/// A value with a mean of zero and a variance of one.
fn noise(random: &mut Random) -> f64 {
    (0..3).map(|_| random.uniform(-1.0, 1.0)).sum()
}

/// The number of views in a flight's strip, or in a third of an orbit's ring.
fn side(views: usize) -> usize {
    views.isqrt().max(4)
}

fn corridor_middle(x: f64) -> f64 {
    4.0 * libm::sin(x / 15.0)
}

fn tower_radius(views: usize) -> f64 {
    (3 * side(views)) as f64 * 2.4 / TAU
}

impl Route {
    fn pose(self, view: usize, views: usize) -> Pose {
        let random = &mut Random::new(view as u64);
        let (centre, forward, up) = match self {
            Self::Flight => {
                let strip = view / side(views);
                let heading = if strip.is_multiple_of(2) { 1.0 } else { -1.0 };
                let along = (view % side(views)) as f64 - (side(views) - 1) as f64 / 2.0;
                ([24.0 * strip as f64, 14.0 * heading * along, 60.0], [0.0, 0.0, -1.0], [0.0, heading, 0.0])
            }
            Self::Corridor => {
                let x = 0.35 * view as f64;
                let aside = 0.4 * libm::sin(0.7 * view as f64);
                ([x, corridor_middle(x), 1.5], [1.0, aside, 0.0], [0.0, 0.0, 1.0])
            }
            Self::Orbit => {
                let per_ring = 3 * side(views);
                let (sin, cos) = libm::sincos(TAU * view as f64 / per_ring as f64);
                let radius = tower_radius(views) + 8.0;
                let height = 2.2 * view as f64 / per_ring as f64;
                ([radius * cos, radius * sin, height], [-cos, -sin, 0.0], [0.0, 0.0, 1.0])
            }
        };
        let forward = normalize(forward);
        let right = cross(forward, up);
        let sway = if self == Self::Flight { 0.8 } else { 0.08 };
        let centre = centre.map(|at| at + sway * noise(random));
        let [x, y, z] = from_fn(|_| 0.03 * noise(random));
        Pose::from_centre([right, cross(forward, right), forward], centre).perturbed([x, y, z, 0.0, 0.0, 0.0])
    }

    /// Points of the scene, evenly over one view's image.
    fn points(self, lens: &PosedLens, view: usize, views: usize, count: usize) -> Vec<Vector3> {
        let random = &mut Random::new(!(view as u64));
        let world_from_camera = transpose(&lens.camera_from_world.rotation);
        let point = |_| {
            let [x, y] = [WIDTH, HEIGHT].map(|side| side as f64 * random.uniform(-0.5, 0.5) / FOCAL_LENGTH);
            let direction = apply(&world_from_camera, [x, y, 1.0]);
            let relief = random.uniform(0.0, 1.0);
            Some(add(lens.centre, times(direction, self.depth(lens.centre, direction, relief, views)?)))
        };
        (0..count).filter_map(point).collect()
    }

    /// How many times `direction` leads from `centre` to the surface, which `relief` roughens.
    fn depth(self, centre: Vector3, direction: Vector3, relief: f64, views: usize) -> Option<f64> {
        match self {
            Self::Flight => {
                let mut depth = 0.0;
                for _ in 0..4 {
                    let [x, y, _] = add(centre, times(direction, depth));
                    depth = (Survey::ground_height([x, y]) + relief - centre[2]) / direction[2];
                }
                Some(depth)
            }
            Self::Corridor => {
                let to_side = 1.5 / direction[1].abs().max(direction[2].abs());
                Some(to_side * (1.0 - 0.2 * relief)).filter(|&depth| depth < 8.0)
            }
            Self::Orbit => {
                let radius = tower_radius(views) + 1.5 * relief;
                let [from, along] = [centre, direction].map(|[x, y, _]| [x, y, 0.0]);
                let half = dot(from, along);
                let root = (half * half - dot(along, along) * (dot(from, from) - radius * radius)).sqrt();
                Some((-half - root) / dot(along, along)).filter(|depth| depth.is_finite())
            }
        }
    }
}

/// The views nearest to one, itself included, ascending.
fn nearest(lenses: &[PosedLens], view: usize) -> Vec<usize> {
    let squared = |other: usize| {
        let offset = sub(lenses[other].centre, lenses[view].centre);
        dot(offset, offset)
    };
    let mut others: Vec<usize> = (0..lenses.len()).collect();
    if others.len() > NEIGHBOURS {
        others.select_nth_unstable_by(NEIGHBOURS, |&a, &b| squared(a).total_cmp(&squared(b)));
        others.truncate(NEIGHBOURS);
    }
    others.sort_unstable();
    others
}

/// The keypoints of `view`, among the points that its `sources` have made, by point.
fn detect(lenses: &[PosedLens], view: usize, sources: &[usize], points: &[Vec<Vector3>]) -> Vec<Detection> {
    let random = &mut Random::new((view as u64) << 32);
    let lens = &lenses[view];
    let mut detections = Vec::new();
    for &source in sources {
        for (number, &position) in (0..).zip(&points[source]) {
            let [x, y, z] = lens.camera_from_world.apply(position);
            let [_, _, own_depth] = lenses[source].camera_from_world.apply(position);
            // A feature is found again within a factor of two in size.
            let is_in_sight = (0.5..2.0).contains(&(z / own_depth))
                && (x / z).abs() < 0.5 * WIDTH as f64 / FOCAL_LENGTH
                && (y / z).abs() < 0.5 * HEIGHT as f64 / FOCAL_LENGTH;
            if is_in_sight
                && (source == view || random.uniform(0.0, 1.0) < DETECTED)
                && let Some(pixel) = lens.project(position)
            {
                // A database holds keypoints in single precision.
                let pixel = pixel.map(|at| f64::from((at + NOISE * noise(random)) as f32));
                detections.push(Detection { point: [source as u32, number], pixel });
            }
        }
    }
    detections
}

fn match_pair(views: [usize; 2], detections: &[Vec<Detection>]) -> Option<ViewPair> {
    let [first, second] = views.map(|view| &detections[view]);
    let random = &mut Random::new((views[0] << 32 | views[1]) as u64);
    let mut inliers = Vec::new();
    let mut other = 0;
    for (index, detection) in (0..).zip(first) {
        other += second[other..].iter().take_while(|candidate| candidate.point < detection.point).count();
        if second.get(other).is_some_and(|candidate| candidate.point == detection.point) {
            let chance = random.uniform(0.0, 1.0);
            if chance < MATCHED {
                let partner = if chance < FALSE { random.below(second.len()) } else { other };
                inliers.push([index, partner as u32]);
            }
        }
    }
    inliers.shrink_to_fit();
    let views = views.map(|view| ViewId(view as u32));
    (inliers.len() >= MIN_MATCHES).then_some(ViewPair { views, inliers, outliers: Vec::new() })
}
