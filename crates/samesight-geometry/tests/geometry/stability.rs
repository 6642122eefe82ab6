use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samesight_geometry::{
    Camera, REVISION, RansacOptions, estimate_essential, estimate_fundamental, estimate_homography, verify,
};

use crate::lenses::LENSES;
use crate::scene::{Scene, fisheye, options};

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
        let (matches, [first, second], options) = (scene.matches(), &scene.cameras, RansacOptions::default());
        let geometry = verify(&matches, first, second, &options).unwrap();
        let alone = estimate_essential(&matches, first, second, &options).unwrap();
        let matrices = [geometry.fundamental, geometry.essential, geometry.homography, Some(alone.matrix)];
        let entries = matrices.into_iter().flatten().flatten().flatten().map(f64::to_bits);
        for word in entries.chain(geometry.inliers.into_iter().map(u64::from)) {
            hash = (hash ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(29);
        }
    }
    assert_eq!((REVISION, hash), (1, 0x13d1_af3e_b7a8_cc8f), "new bits need a new revision");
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
        let (first, second) = (wild.as_ref().unwrap_or(&scene.cameras[0]), &scene.cameras[1]);
        let options = options(|options| {
            (options.max_error, options.confidence, options.min_inlier_ratio) = (max_error, confidence, min_inlier_ratio);
            (options.min_inliers, options.max_trials, options.seed) = (min_inliers, 40, seed);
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
}
