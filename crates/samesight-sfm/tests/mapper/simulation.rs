//! Keypoints and matches of made-up scenes, verified as `match` verifies them. They use `libm` alone, so they are the
//! same on every machine.

use std::array::from_fn;

use rayon::prelude::*;
use samesight_base::Random;
use samesight_geometry::linear::{Vector3, add, apply, cross, dot, normalize, sub, times};
use samesight_geometry::{
    Camera, CameraId, CameraModel, Correspondence, Matrix3, Pose, RansacOptions, Reconstruction, View,
    ViewId, verify,
};
use samesight_sfm::{ViewGraph, ViewPair};

pub const WIDTH: usize = 1000;
pub const HEIGHT: usize = 750;
/// The standard deviation of a keypoint's coordinate, in pixels.
const NOISE: f64 = 0.3;
/// A surface is seen up to 72 degrees from its normal, and matched up to 45 degrees from another view of it.
const VISIBLE_COSINE: f64 = 0.3;
const MATCHED_COSINE: f64 = 0.7;

/// A textured spot.
#[derive(Clone, Copy)]
pub struct Spot {
    position: Vector3,
    /// Its own axes, the last of which faces outwards.
    axes: Matrix3,
    /// Spots with one texture match each other.
    texture: u64,
}

/// `count` spots on the parallelogram at `corner`, up to `relief` off it. It faces along `across x up`, and one `seed`
/// always gives one picture.
pub fn panel(seed: u64, count: usize, corner: Vector3, [across, up]: [Vector3; 2], relief: f64) -> Vec<Spot> {
    let random = &mut Random::new(seed);
    let normal = normalize(cross(across, up));
    let spot = |_| {
        let on_panel = add(times(across, random.uniform(0.0, 1.0)), times(up, random.uniform(0.0, 1.0)));
        let position = add(add(corner, on_panel), times(normal, random.uniform(0.0, relief)));
        Spot { position, axes: [normalize(across), normalize(up), normal], texture: random.next_u64() }
    };
    (0..count).map(spot).collect()
}

/// An upright panel between two places on the ground, which faces whoever has the first on the left.
pub fn wall(seed: u64, count: usize, [x, y]: [f64; 2], to: [f64; 2], height: f64, relief: f64) -> Vec<Spot> {
    panel(seed, count, [x, y, 0.0], [[to[0] - x, to[1] - y, 0.0], [0.0, 0.0, height]], relief)
}

/// A lumpy ball about the origin, with a radius of about one.
pub fn ball(seed: u64, count: usize) -> Vec<Spot> {
    let random = &mut Random::new(seed);
    let spot = |_| {
        let normal = normalize(from_fn(|_| random.uniform(-1.0, 1.0)));
        let across = normalize(cross([0.0, 0.0, 1.0], normal));
        let position = times(normal, random.uniform(0.7, 1.1));
        Spot { position, axes: [across, cross(normal, across), normal], texture: random.next_u64() }
    };
    (0..count).map(spot).collect()
}

pub fn lens(focal: f64, distortion: f64) -> Camera {
    Camera::new(CameraModel::SimpleRadial, WIDTH, HEIGHT, &[focal, 499.5, 374.5, distortion]).unwrap()
}

/// The camera of a photo with this focal length in its EXIF, or with none.
pub fn tagged(focal: Option<f64>) -> Camera {
    Camera::centred(CameraModel::SimpleRadial, WIDTH, HEIGHT, focal)
}

pub fn look_at(eye: Vector3, target: Vector3) -> Pose {
    let forward = normalize(sub(target, eye));
    let right = normalize(cross(forward, [0.0, 1e-9, 1.0]));
    Pose::from_centre([right, cross(forward, right), forward], eye)
}

#[derive(Clone)]
struct Keypoint {
    pixel: [f64; 2],
    texture: u64,
    /// Towards the camera, in the spot's own axes.
    aspect: Vector3,
}

#[derive(Clone)]
pub struct Photo {
    pub truth: Pose,
    pub camera: Camera,
    /// By texture.
    keypoints: Vec<Keypoint>,
}

impl Photo {
    pub fn new(spots: &[Spot], camera: &Camera, truth: Pose) -> Self {
        let seed = truth
            .rows()
            .as_flattened()
            .iter()
            .fold(0, |seed, value| Random::new(seed ^ value.to_bits()).next_u64());
        let random = &mut Random::new(seed ^ camera.focal_length().to_bits());
        let mut keypoints = Vec::new();
        for spot in spots {
            let aspect = apply(&spot.axes, normalize(sub(truth.centre(), spot.position)));
            let local = truth.apply(spot.position);
            let Some(pixel @ [x, y]) = camera.project_point(local) else { continue };
            let is_inside = (0.0..WIDTH as f64).contains(&x) && (0.0..HEIGHT as f64).contains(&y);
            // Far outside its view, a distortion polynomial folds back into the image.
            let is_real = || camera.ray(pixel).is_some_and(|ray| dot(ray, normalize(local)) > 0.9999);
            if is_inside && aspect[2] > VISIBLE_COSINE && is_real() && random.below(10) < 8 {
                // The sum of three such numbers has a variance of one.
                let mut noise = || NOISE * (0..3).map(|_| random.uniform(-1.0, 1.0)).sum::<f64>();
                keypoints.push(Keypoint { pixel: [x + noise(), y + noise()], texture: spot.texture, aspect });
            }
        }
        keypoints.sort_by_key(|keypoint| keypoint.texture);
        Self { truth, camera: camera.clone(), keypoints }
    }

    /// Among equal textures, the one seen from the most similar side wins, whether or not it is the same spot.
    fn matches(&self, other: &Self, random: &mut Random) -> Vec<[u32; 2]> {
        let mut matches = Vec::new();
        let mut is_taken = vec![false; other.keypoints.len()];
        for (index, keypoint) in (0..).zip(&self.keypoints) {
            let start = other.keypoints.partition_point(|candidate| candidate.texture < keypoint.texture);
            let equal = (start..other.keypoints.len())
                .take_while(|&at| other.keypoints[at].texture == keypoint.texture);
            let similarity = |at: &usize| dot(keypoint.aspect, other.keypoints[*at].aspect);
            let mut found = equal.max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
            found = found.filter(|at| similarity(at) > random.uniform(MATCHED_COSINE, 1.0));
            if random.below(60) == 0 && !other.keypoints.is_empty() {
                found = Some(random.below(other.keypoints.len()));
            }
            if let Some(at) = found.filter(|&at| !std::mem::replace(&mut is_taken[at], true)) {
                matches.push([index, at as u32]);
            }
        }
        matches
    }
}

pub fn name(index: usize) -> String {
    format!("{index:03}.jpg")
}

/// All pairs of `photos`, which are said to share the camera `given`. A view's id is its index.
pub fn view_graph(photos: &[Photo], given: &Camera) -> ViewGraph {
    let mut scene = Reconstruction::default();
    scene.add_camera(CameraId(1), given.clone()).unwrap();
    for (index, photo) in photos.iter().enumerate() {
        let pixels: Vec<[f64; 2]> = photo.keypoints.iter().map(|keypoint| keypoint.pixel).collect();
        scene.add_view(ViewId(index as u32), View::new(name(index), CameraId(1), pixels)).unwrap();
    }
    let pair = |(first, second): (usize, usize)| {
        let matches = photos[first].matches(&photos[second], &mut Random::new((first << 20 | second) as u64));
        let pixels = |&[a, b]: &[u32; 2]| Correspondence {
            first: photos[first].keypoints[a as usize].pixel,
            second: photos[second].keypoints[b as usize].pixel,
        };
        let mut options = RansacOptions::default();
        options.max_trials = 300;
        let verified =
            verify(&matches.iter().map(pixels).collect::<Vec<_>>(), given, given, &options).ok()?;
        let chosen = |is_inlier: bool| {
            let kept = (0..)
                .zip(&matches)
                .filter(|(index, _)| verified.inliers.binary_search(index).is_ok() == is_inlier);
            kept.map(|(_, &indices)| indices).collect()
        };
        Some(ViewPair {
            views: [first, second].map(|index| ViewId(index as u32)),
            inliers: chosen(true),
            outliers: chosen(false),
        })
    };
    let all: Vec<(usize, usize)> =
        (0..photos.len()).flat_map(|second| (0..second).map(move |first| (first, second))).collect();
    ViewGraph::new(scene, all.into_par_iter().filter_map(pair).collect())
}
