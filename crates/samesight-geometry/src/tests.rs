//! Tests of what the public API hides: minimal solvers and SIMD levels.

use std::array::from_fn;

use fearless_simd::Level;

use super::lens::Lens;
use super::linear::{
    IDENTITY, Vector3, add_scaled, apply, inner, inverse, outer, product, pull_back, skew, unit,
};
use super::polynomial::{cubic_roots, tenth_degree_roots};
use super::ransac::{MatrixFamily, Pair, Points};
use super::simd::FORCED_LEVEL;
use super::solvers::{Essential, Fundamental, Homography, Parallax};

use super::{
    Camera, CameraModel, Correspondence, Matrix3, RansacOptions, estimate_pose,
    estimate_pose_and_focal_length, estimate_similarity, verify,
};
use samesight_base::Random;

const PLANE_DEPTH: f64 = 5.0;

fn signed(random: &mut Random) -> f64 {
    random.below(2_000_001) as f64 / 1e6 - 1.0
}

struct Motion {
    rotation: Matrix3,
    translation: Vector3,
}

impl Motion {
    fn random(random: &mut Random) -> Self {
        let turn = skew(from_fn(|_| 0.1 * signed(random)));
        let [plus, minus] = [1.0, -1.0].map(|sign| add_scaled(&IDENTITY, sign, &turn));
        Self { rotation: product(&plus, &inverse(&minus).unwrap()), translation: from_fn(|_| signed(random)) }
    }

    fn essential(&self) -> Matrix3 {
        product(&skew(self.translation), &self.rotation)
    }

    fn homography(&self) -> Matrix3 {
        add_scaled(&self.rotation, 1.0 / PLANE_DEPTH, &outer(self.translation, IDENTITY[2]))
    }

    /// Points up to `relief` off the plane, in normalised coordinates.
    fn observe(&self, count: usize, relief: f64, random: &mut Random) -> Vec<Pair> {
        let pair = |_| {
            let point = [2.0 * signed(random), 2.0 * signed(random), PLANE_DEPTH + relief * signed(random)];
            let turned = apply(&self.rotation, point);
            [point, from_fn(|i| turned[i] + self.translation[i])].map(|[x, y, z]| [x / z, y / z, 1.0])
        };
        (0..count).map(pair).collect()
    }
}

fn in_pixels(pairs: &[Pair], camera: &Camera) -> Vec<Correspondence> {
    let pixel = |[x, y, _]: Vector3| camera.project([x, y]);
    pairs.iter().map(|pair| Correspondence { first: pixel(pair[0]), second: pixel(pair[1]) }).collect()
}

fn recovers(problem: &impl MatrixFamily, sample: &[Pair], truth: &Matrix3) -> bool {
    let mut models = Vec::new();
    problem.propose(sample, &mut models);
    models.iter().any(|model| inner(&unit(model), &unit(truth)).abs() > 1.0 - 1e-9)
}

#[test]
fn linear_solvers_recover_known_models() {
    let random = &mut Random::new(1);
    for _ in 0..200 {
        let motion = Motion::random(random);
        let essential = motion.essential();
        let homography = motion.homography();
        assert!(recovers(&Homography, &motion.observe(4, 0.0, random), &homography));
        assert!(recovers(&Fundamental, &motion.observe(7, 2.0, random), &essential));
        assert!(recovers(&Parallax { homography }, &motion.observe(2, 2.0, random), &essential));
    }
}

#[test]
fn five_points_recover_general_and_plain_motions() {
    let random = &mut Random::new(2);
    let camera = Camera::centred(CameraModel::Pinhole, 1, 1, Some(1.0));
    let lenses = [Lens::IDENTITY; 2];
    let options = RansacOptions { max_error: 0.01, ..RansacOptions::default() };
    let spread = in_pixels(&Motion::random(random).observe(20, 2.0, random), &camera);
    let points = Points::new(&spread, &lenses, 5, &options).unwrap();
    let problem = Essential::new(&points, &lenses);
    let maps = points.normalised_from_pixel();
    let recovered = (0..600).filter(|&i| {
        let plain = Motion { rotation: IDENTITY, translation: IDENTITY[i % 3] };
        let motion = if i < 300 { Motion::random(random) } else { plain };
        let pairs = motion.observe(5, 2.0, random);
        let sample: Vec<Pair> =
            pairs.iter().map(|pair| from_fn(|view| apply(&maps[view], pair[view]))).collect();
        recovers(&problem, &sample, &pull_back(&motion.essential(), &points.pixel_from_normalised()))
    });
    // The polynomial is ill-conditioned for the odd sample, which RANSAC can afford.
    let recovered = recovered.count();
    assert!(recovered >= 590, "{recovered}");
}

#[test]
fn polynomials_give_their_real_roots() {
    let close = |found: &[f64], roots: &[f64]| {
        found.len() == roots.len() && found.iter().zip(roots).all(|(a, b)| (a - b).abs() < 1e-7)
    };
    for (cubic, roots) in [([6.0, -5.0, -2.0, 1.0], &[-2.0, 1.0, 3.0][..]), ([-4.0, 2.0, -4.0, 2.0], &[2.0])]
    {
        let mut found = Vec::new();
        cubic_roots(cubic, |root| found.push(root));
        found.sort_by(f64::total_cmp);
        assert!(close(&found, roots), "{found:?}");
    }
    let roots = [-300.0, -2.0, -0.5, 0.0, 1.0, 1.01, 4.0, 70.0];
    let mut polynomial: [f64; 11] = from_fn(|power| f64::from(power == 0 || power == 2));
    for root in roots {
        polynomial =
            from_fn(|power| polynomial.get(power.wrapping_sub(1)).unwrap_or(&0.0) - root * polynomial[power]);
    }
    let mut found = Vec::new();
    tenth_degree_roots(polynomial, |root| found.push(root));
    assert!(close(&found, &roots), "{found:?}");
}

pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    lower.into_iter().flatten().chain([Level::baseline(), best]).collect()
}

#[test]
fn every_simd_level_gives_the_same_bits() {
    let random = &mut Random::new(3);
    for model in [CameraModel::Pinhole, CameraModel::OpenCvFisheye] {
        for (count, relief) in [(31, 2.0), (300, 0.0), (2501, 2.0)] {
            let camera = Camera::centred(model, 1600, 1200, Some(1200.0));
            let mut matches = in_pixels(&Motion::random(random).observe(count, relief, random), &camera);
            for (i, pair) in matches.iter_mut().enumerate() {
                let noise = if i % 4 == 0 { 300.0 } else { 2.0 };
                pair.second = pair.second.map(|value| value + noise * signed(random));
            }
            let run = |level| {
                FORCED_LEVEL.set(Some(level));
                verify(&matches, &camera, &camera, &RansacOptions::default()).unwrap()
            };
            let expected = run(Level::baseline());
            for level in levels() {
                assert_eq!(run(level), expected, "{level:?}");
            }
        }
    }
}

#[test]
fn every_simd_level_gives_the_same_poses_and_similarities() {
    let random = &mut Random::new(5);
    let options = RansacOptions::default();
    for model in [CameraModel::SimpleRadial, CameraModel::OpenCvFisheye] {
        for count in [31, 1203] {
            let camera = Camera::centred(model, 1600, 1200, Some(1200.0));
            let noise = |index: usize| if index.is_multiple_of(3) { 300.0 } else { 2.5 };
            let points: Vec<Vector3> = (0..count)
                .map(|_| [2.0 * signed(random), 2.0 * signed(random), 5.0 + signed(random)])
                .collect();
            let mut pixels = Vec::new();
            let mut moved = Vec::new();
            for (index, &point) in points.iter().enumerate() {
                pixels.push(
                    camera.project_point(point).unwrap().map(|value| value + noise(index) * signed(random)),
                );
                moved.push(point.map(|value| 200.0 * value + noise(index) * signed(random)));
            }
            let run = |level| {
                FORCED_LEVEL.set(Some(level));
                let known = estimate_pose(&pixels, &points, &camera, &options).unwrap();
                let unknown = estimate_pose_and_focal_length(&pixels, &points, &camera, &options).unwrap();
                (known, unknown, estimate_similarity(&points, &moved, &options).unwrap())
            };
            let expected = run(Level::baseline());
            for level in levels() {
                assert_eq!(run(level), expected, "{level:?}");
            }
        }
    }
}

#[test]
fn seven_points_survive_a_vanishing_pivot() {
    let random = &mut Random::new(4);
    let motion = Motion { rotation: IDENTITY, translation: IDENTITY[1] };
    // A vertical step zeroes both entries that elimination in order leaves free.
    assert!(recovers(&Fundamental, &motion.observe(7, 2.0, random), &motion.essential()));
}

#[test]
fn undistortion_reports_its_own_derivative() {
    let parameters = [500.0, 560.0, 320.0, 240.0, 0.05, -0.01, 0.02, -0.01, 0.004, -0.001, 0.03, -0.02];
    for model in [CameraModel::FullOpenCv, CameraModel::ThinPrismFisheye, CameraModel::Fov] {
        let lens = Lens::new(&Camera::new(model, 640, 480, &parameters[..model.parameter_count()]).unwrap());
        let (point, slope) = lens.undistort([630.0, 20.0]).unwrap();
        for (by, pixel) in [[630.001, 20.0], [630.0, 20.001]].into_iter().enumerate() {
            let moved = lens.undistort(pixel).unwrap().0;
            assert!((0..2).all(|axis| ((moved[axis] - point[axis]) / 0.001 - slope[axis][by]).abs() < 1e-4));
        }
    }
}
