use std::array::from_fn;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samesight_geometry::{
    Camera, REVISION, RansacOptions, estimate_essential, estimate_fundamental, estimate_homography,
    estimate_pose, estimate_pose_and_focal_length, estimate_similarity, fit_similarity,
    homography_from_four_points, p3p, pose_from_essential, pose_from_homography, poses_from_essential,
    poses_from_homography, verify,
};

use crate::lenses::LENSES;
use crate::scene::{Scene, fisheye, options, pinhole};
use crate::space::{Setup, UTM};

#[test]
fn results_match_the_stored_hash() {
    let scenes = [
        Scene::default(),
        Scene { inliers: 3000, on_plane: 2800, ..Scene::default() },
        Scene { inliers: 30, outliers: 30, ..Scene::default() },
        Scene { cameras: [fisheye(), fisheye()], ..Scene::default() },
    ];
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for scene in scenes {
        let matches = scene.matches();
        let [first, second] = &scene.cameras;
        let options = RansacOptions::default();
        let geometry = verify(&matches, first, second, &options).unwrap();
        let alone = estimate_essential(&matches, first, second, &options).unwrap();
        let matrices = [geometry.fundamental, geometry.essential, geometry.homography, Some(alone.matrix)];
        let entries = matrices.into_iter().flatten().flatten().flatten().map(f64::to_bits);
        for word in entries.chain(geometry.inliers.into_iter().map(u64::from)) {
            hash = (hash ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(29);
        }
    }
    assert_eq!((REVISION, hash), (2, 0x3080_f9c5_0379_6b0f), "new bits need a new revision");
}

#[test]
fn poses_and_similarities_match_the_stored_hash() {
    let options = RansacOptions::default();
    // A float's debug form names its bits exactly.
    let mut results = String::new();
    for camera in [pinhole(1400.0), fisheye()] {
        let photo = Setup { centre: UTM, ..Setup::default() }.photo(&camera, 1);
        let known = estimate_pose(&photo.pixels, &photo.points, &camera, &options).unwrap();
        let unknown =
            estimate_pose_and_focal_length(&photo.pixels, &photo.points, &camera, &options).unwrap();
        for found in [known, unknown] {
            let numbers =
                (found.camera_from_world.rows(), found.camera.parameters(), found.inliers, found.trials);
            results += &format!("{numbers:?}");
        }
        let rays = from_fn(|index| camera.ray(photo.pixels[index]).unwrap());
        for pose in p3p(rays, from_fn(|index| photo.points[index])).unwrap() {
            results += &format!("{:?}", pose.rows());
        }

        let mut seen: Vec<_> =
            photo.points.iter().map(|&point| photo.camera_from_world.apply(point)).collect();
        seen[150..].reverse();
        let robust =
            estimate_similarity(&seen, &photo.points, &crate::scene::options(|o| o.max_error = 0.1)).unwrap();
        let plain = fit_similarity(&seen, &photo.points).unwrap();
        let four =
            homography_from_four_points(from_fn(|i| photo.pixels[i]), from_fn(|i| photo.pixels[4 + i]))
                .unwrap();
        results += &format!("{:?}", (robust.similarity.rows(), robust.inliers, plain.rows(), four));
    }

    let scene = Scene { on_plane: 360, ..Scene::default() };
    let matches = scene.matches();
    let [first, second] = &scene.cameras;
    let geometry = verify(&matches, first, second, &options).unwrap();
    let relative = pose_from_essential(&geometry.essential.unwrap(), &matches, first, second, 4.0).unwrap();
    let planar = pose_from_homography(&geometry.homography.unwrap(), &matches, first, second, 4.0).unwrap();
    results += &format!(
        "{:?}",
        (relative.second_from_first.rows(), relative.inliers, planar.motion, planar.inliers)
    );

    let hash = results
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!((REVISION, hash), (2, 0x4212_e041_da59_86ac), "new bits need a new revision");
}

/// Any bits at all, with the edge cases that random bits seldom hit.
fn any_float() -> impl Strategy<Value = f64> {
    prop_oneof![any::<u64>().prop_map(f64::from_bits), prop::num::f64::ANY, -2.0..2.0]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bits_never_panic(
        (inliers, outliers, seed) in (0..60_usize, 0..20_usize, any::<u64>()),
        damage in prop::collection::vec((any::<usize>(), any_float()), 0..8),
        scale in prop_oneof![Just(1.0), any_float()],
        max_error in prop_oneof![Just(4.0), any_float()],
        (confidence, min_inlier_ratio) in (prop_oneof![Just(0.0), Just(1.0), 0.0..1.0], 0.0..=1.0),
        min_inliers in prop_oneof![9 => 0..20_usize, 1 => Just(usize::MAX)],
        (lens, parameters) in (0..36_usize, prop::array::uniform16(any_float())),
    ) {
        let scene = Scene { inliers, outliers, seed, ..Scene::default() };
        let mut matches = scene.matches();
        let mut values: Vec<_> = matches.iter_mut().flat_map(|pair| pair.first.iter_mut().chain(&mut pair.second)).collect();
        values.iter_mut().for_each(|value| **value *= scale);
        for (place, value) in damage {
            if let Some(place) = place.checked_rem(values.len()) {
                *values[place] = value;
            }
        }
        let wild = LENSES.get(lens).and_then(|&(model, ..)| {
            Camera::new(model, 0, usize::MAX, &parameters[..model.parameter_count()]).ok()
        });
        let first = wild.as_ref().unwrap_or(&scene.cameras[0]);
        let second = &scene.cameras[1];
        let options = options(|options| {
            options.max_error = max_error;
            options.confidence = confidence;
            options.min_inlier_ratio = min_inlier_ratio;
            options.min_inliers = min_inliers;
            options.max_trials = 40;
            options.seed = seed;
        });

        first.unproject(first.project([scale, max_error]));
        first.project_with_jacobians([scale, max_error, parameters[0]]).map(|seen| first.ray(seen.pixel));
        let _ = verify(&matches, first, second, &options).map(|geometry| geometry.reversed());
        let estimates = [
            estimate_homography(&matches, &options),
            estimate_fundamental(&matches, &options),
            estimate_essential(&matches, first, second, &options),
        ];
        for estimate in estimates.into_iter().flatten() {
            prop_assert!(estimate.matrix.as_flattened().iter().all(|value| value.is_finite()));
            prop_assert!(estimate.inliers.len() >= min_inliers);
        }
    }

    #[test]
    fn arbitrary_bits_give_no_pose_or_a_finite_one(
        (inliers, outliers, seed) in (4..30_usize, 0..6_usize, any::<u64>()),
        damage in prop::collection::vec((any::<usize>(), any_float()), 0..4),
        scale in prop_oneof![Just(1.0), any_float()],
        max_error in prop_oneof![Just(4.0), any_float()],
        matrix in prop::array::uniform3(prop::array::uniform3(prop_oneof![9 => -2.0..2.0, 1 => any_float()])),
        (lens, parameters) in (0..40_usize, prop::array::uniform16(any_float())),
    ) {
        let mut photo = Setup { inliers, outliers, ..Setup::default() }.photo(&pinhole(1400.0), seed);
        let undamaged = photo.points.clone();
        photo.points.as_flattened_mut().iter_mut().for_each(|value| *value *= scale);
        let mut values: Vec<_> = photo.pixels.as_flattened_mut().iter_mut().chain(photo.points.as_flattened_mut()).collect();
        let count = values.len();
        for (place, value) in damage {
            *values[place % count] = value;
        }
        let wild = LENSES.get(lens).and_then(|&(model, ..)| {
            Camera::new(model, 0, usize::MAX, &parameters[..model.parameter_count()]).ok()
        });
        let camera = &wild.unwrap_or(pinhole(1400.0));
        let options = options(|options| {
            options.max_error = max_error;
            options.min_trials = 5;
            options.max_trials = 10;
        });
        let pixels = &photo.pixels;
        let points = &photo.points;
        let matches = Scene { inliers, outliers, seed, ..Scene::default() }.matches();

        let mut results = Vec::new();
        let estimates = [estimate_pose, estimate_pose_and_focal_length].map(|call| call(pixels, points, camera, &options));
        results.extend(estimates.iter().flatten().map(|found| found.camera_from_world.rows()));
        results.extend(p3p(matrix, from_fn(|index| points[index])).iter().flatten().map(|pose| pose.rows()));
        results.extend(poses_from_essential(&matrix).iter().flatten().map(|pose| pose.rows()));
        results.extend(poses_from_homography(&matrix).iter().flatten().map(|pose| pose.second_from_first.rows()));
        results.extend(fit_similarity(points, &undamaged).map(|found| found.rows()));
        results.extend(estimate_similarity(&undamaged, points, &options).map(|found| found.similarity.rows()));
        prop_assert!(results.as_flattened().as_flattened().iter().all(|value| value.is_finite()));

        let _ = pose_from_essential(&matrix, &matches, camera, camera, max_error);
        let _ = pose_from_homography(&matrix, &matches, camera, camera, max_error);
        let _ = homography_from_four_points(from_fn(|i| pixels[i]), from_fn(|i| [points[i][0], points[i][1]]));
    }
}
