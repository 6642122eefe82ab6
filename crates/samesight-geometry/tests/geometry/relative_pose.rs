use samesight_base::Random;
use samesight_geometry::linear::{IDENTITY, dot, normalize, product, scaled, skew, times};
use samesight_geometry::{
    Camera, Correspondence, NoModel, PlaneMotion, PlanePose, Pose, RansacOptions, estimate_essential,
    estimate_homography, pose_from_essential, pose_from_homography, verify,
};

use crate::scene::{fisheye, pinhole};
use crate::space::{angle_between, distance, is_near, pose, random_pixel, rotation_by};

const INLIERS: usize = 200;
const TILTED: [f64; 3] = [0.6, 0.0, 0.8];

/// Noisy matches of points at the ranges that `range_of` gives their rays, and then half as many outliers.
fn matches(
    cameras: &[Camera; 2],
    second_from_first: &Pose,
    random: &mut Random,
    range_of: impl Fn([f64; 3], &mut Random) -> f64,
) -> Vec<Correspondence> {
    let mut matches = Vec::new();
    while matches.len() < INLIERS {
        let first = random_pixel(random, &cameras[0]);
        let Some(ray) = cameras[0].ray(first) else { continue };
        let range = range_of(ray, random);
        let Some(second) = cameras[1].project_point(second_from_first.apply(times(ray, range))) else {
            continue;
        };
        if range > 0.0 && second.iter().all(|value| (-400.0..2000.0).contains(value)) {
            matches.push(Correspondence {
                first,
                second: second.map(|value| value + random.uniform(-1.0, 1.0)),
            });
        }
    }
    for _ in 0..INLIERS / 2 {
        let [first, second] = cameras.each_ref().map(|camera| random_pixel(random, camera));
        matches.push(Correspondence { first, second });
    }
    matches
}

fn in_depth(_: [f64; 3], random: &mut Random) -> f64 {
    random.uniform(3.0, 12.0)
}

fn on_the_plane(ray: [f64; 3], _: &mut Random) -> f64 {
    1.0 / dot(TILTED, ray)
}

fn true_inliers(inliers: &[u32]) -> usize {
    inliers.iter().filter(|&&index| (index as usize) < INLIERS).count()
}

#[test]
fn an_essential_matrix_gives_the_motion_with_the_points_in_front() {
    let random = &mut Random::new(1);
    for case in 0..40 {
        let cameras = [pinhole(1400.0), if case % 2 == 0 { pinhole(1100.0) } else { fisheye() }];
        let [first, second] = &cameras;
        let mut truth = pose(random, 0.2, 1.0);
        truth.translation =
            if case < 6 { times(IDENTITY[case / 2], -1.0) } else { normalize(truth.translation) };
        let matches = matches(&cameras, &truth, random, in_depth);
        let essential =
            estimate_essential(&matches, first, second, &RansacOptions::default()).unwrap().matrix;
        for sign in [1.0, -1.0] {
            let found = pose_from_essential(&scaled(&essential, sign), &matches, first, second, 4.0).unwrap();
            assert!(is_near(&found.second_from_first, &truth, 0.03), "{case}");
            assert_eq!(true_inliers(&found.inliers), INLIERS);
            assert!(found.inliers.len() < INLIERS + 6);
        }
    }
}

#[test]
fn distant_points_stay_and_points_behind_go() {
    let random = &mut Random::new(2);
    let cameras = [pinhole(1400.0), pinhole(1400.0)];
    let truth = Pose { translation: [1.0, 0.0, 0.0], ..rotation_by([0.0, 0.1, 0.0]) };
    let essential = product(&skew(truth.translation), &truth.rotation);
    let run =
        |matches: &[Correspondence]| pose_from_essential(&essential, matches, &cameras[0], &cameras[1], 4.0);

    let mostly_sky = |_, random: &mut Random| if random.below(5) == 0 { 6.0 } else { 1e6 };
    let found = run(&matches(&cameras, &truth, random, mostly_sky)).unwrap();
    assert!(is_near(&found.second_from_first, &truth, 1e-12));
    assert_eq!(true_inliers(&found.inliers), INLIERS);

    // The opposite translation has the same essential matrix, so its points are behind the cameras.
    let in_front = matches(&cameras, &truth, random, in_depth);
    let behind = matches(&cameras, &Pose { translation: [-1.0, 0.0, 0.0], ..truth }, random, in_depth);
    let found = run(&[&in_front[..INLIERS], &behind[..20]].concat()).unwrap();
    assert_eq!(found.inliers, (0..INLIERS as u32).collect::<Vec<_>>());
    assert_eq!(run(&[in_front, behind].concat()), Err(NoModel::BehindCamera));
}

#[test]
fn a_camera_that_only_turned_has_no_parallax() {
    let random = &mut Random::new(3);
    let cameras = [pinhole(1400.0), pinhole(1100.0)];
    let [first, second] = &cameras;
    for _ in 0..30 {
        let truth = pose(random, 0.2, 0.0);
        let matches = matches(&cameras, &truth, random, in_depth);
        let essential = estimate_essential(&matches, first, second, &RansacOptions::default()).unwrap();
        let inliers: Vec<_> = essential.inliers.iter().map(|&index| matches[index as usize]).collect();
        for given in [&matches, &inliers] {
            assert_eq!(
                pose_from_essential(&essential.matrix, given, first, second, 4.0),
                Err(NoModel::NoParallax)
            );
        }
        let homography = estimate_homography(&matches, &RansacOptions::default()).unwrap().matrix;
        let found = pose_from_homography(&homography, &matches, first, second, 4.0).unwrap();
        assert!(matches!(found.motion, PlaneMotion::Rotation(turn) if is_near(&turn, &truth, 1e-3)));
    }
}

#[test]
fn a_plane_gives_one_motion_or_says_that_it_has_two() {
    let random = &mut Random::new(4);
    let mut counts = [0; 2];
    for case in 0..60 {
        let cameras = [pinhole(1400.0), if case % 2 == 0 { pinhole(1100.0) } else { fisheye() }];
        let [first, second] = &cameras;
        let mut truth = pose(random, 0.15, 1.0);
        truth.translation = times(normalize(truth.translation), 0.3);
        let matches = matches(&cameras, &truth, random, on_the_plane);
        let homography =
            verify(&matches, first, second, &RansacOptions::default()).unwrap().homography.unwrap();
        let found = pose_from_homography(&scaled(&homography, -2.0), &matches, first, second, 4.0).unwrap();
        assert!(true_inliers(&found.inliers) >= INLIERS - 2);
        let is_true = |found: &PlanePose| {
            is_near(&found.second_from_first, &truth, 0.02) && distance(found.normal, TILTED) < 0.05
        };
        match found.motion {
            PlaneMotion::Unique(only) => {
                assert!(is_true(&only), "{case}");
                counts[0] += 1;
            }
            PlaneMotion::Ambiguous([one, other]) => {
                assert!(is_true(&one) || is_true(&other), "{case}");
                assert!(
                    angle_between(&one.second_from_first.rotation, &other.second_from_first.rotation) > 0.0
                );
                counts[1] += 1;
            }
            PlaneMotion::Rotation(_) => panic!("{case} has parallax"),
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn degenerate_matches_give_reasons() {
    let cameras = [pinhole(1400.0), pinhole(1400.0)];
    let [first, second] = &cameras;
    let essential = skew([1.0, 0.0, 0.0]);
    let homography = [[1.0, 0.0, 100.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    let reasons = |pixels: &[[f64; 2]], shift: [f64; 2], max_error: f64| {
        let shifted =
            |&[x, y]: &[f64; 2]| Correspondence { first: [x, y], second: [x + shift[0], y + shift[1]] };
        let matches: Vec<_> = pixels.iter().map(shifted).collect();
        [
            pose_from_essential(&essential, &matches, first, second, max_error).unwrap_err(),
            pose_from_homography(&homography, &matches, first, second, max_error).unwrap_err(),
        ]
    };
    let random = &mut Random::new(5);
    let spread: Vec<_> = (0..20).map(|_| random_pixel(random, first)).collect();
    let changed = |change: fn([f64; 2]) -> [f64; 2]| spread.iter().copied().map(change).collect::<Vec<_>>();
    let shift = [100.0, 0.0];
    assert_eq!(reasons(&spread[..3], shift, 4.0), [5, 4].map(|needed| NoModel::TooFew { usable: 3, needed }));
    assert_eq!(
        reasons(&spread, [0.0, 50.0], 4.0),
        [5, 4].map(|needed| NoModel::NoConsensus { inliers: 0, needed })
    );
    assert_eq!(
        reasons(&[[9.0; 2]; 20], shift, 4.0),
        [5, 4].map(|needed| NoModel::Repeated { distinct: 1, needed })
    );
    assert_eq!(reasons(&changed(|[x, _]| [x, x]), shift, 4.0), [const { NoModel::Collinear }; 2]);
    assert_eq!(
        reasons(&changed(|[x, y]| [x / 1e3, y / 1e3]), shift, 4.0),
        [const { NoModel::WithinThreshold }; 2]
    );
    assert_eq!(reasons(&spread, [f64::NAN; 2], 4.0), [const { NoModel::NonFinite { index: 0 } }; 2]);
    assert!(reasons(&spread, shift, 0.0).iter().all(|reason| matches!(reason, NoModel::InvalidOptions(_))));
}
