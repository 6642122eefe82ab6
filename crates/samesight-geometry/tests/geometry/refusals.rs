use samesight_geometry::{
    Correspondence, NoModel, RansacOptions, estimate_essential, estimate_fundamental, estimate_homography,
    verify,
};

use crate::scene::{Random, Scene, fisheye, options, pinhole};

/// The reason from each of the four entry points.
#[track_caller]
fn reasons(matches: &[Correspondence], options: &RansacOptions) -> [NoModel; 4] {
    let camera = pinhole(1400.0);
    [
        estimate_homography(matches, options).unwrap_err(),
        estimate_fundamental(matches, options).unwrap_err(),
        estimate_essential(matches, &camera, &camera, options).unwrap_err(),
        verify(matches, &camera, &camera, options).unwrap_err(),
    ]
}

#[track_caller]
fn assert_refused(matches: &[Correspondence], reason: NoModel) {
    assert_eq!(reasons(matches, &RansacOptions::default()).to_vec(), vec![reason; 4]);
}

#[test]
fn too_few() {
    assert_refused(&[], NoModel::TooFew { usable: 0, needed: 15 });
    assert_refused(&Scene::default().exact()[..14], NoModel::TooFew { usable: 14, needed: 15 });
    let reasons = reasons(&Scene::default().exact()[..3], &options(|options| options.min_inliers = 0));
    assert_eq!(reasons, [4, 7, 5, 4].map(|needed| NoModel::TooFew { usable: 3, needed }));
}

#[test]
fn too_few_within_the_fisheye_circle() {
    let corner = Correspondence { first: [1.0, 1.0], second: [800.0, 600.0] };
    let reason = verify(&[corner; 40], &fisheye(), &fisheye(), &RansacOptions::default());
    assert_eq!(reason, Err(NoModel::TooFew { usable: 0, needed: 15 }));
}

#[test]
fn repeated() {
    let mut matches = Scene::default().exact();
    assert_refused(&matches[..5].repeat(20), NoModel::Repeated { distinct: 5, needed: 15 });
    matches.iter_mut().for_each(|pair| pair.second = [3.0, 4.0]);
    assert_refused(&matches, NoModel::Repeated { distinct: 1, needed: 15 });
}

#[test]
fn collinear() {
    for noise in [0.0, 1.0] {
        let mut matches = Scene::default().exact();
        let mut random = Random(5);
        for pair in &mut matches {
            pair.second = random.jitter([pair.first[0], 0.4 * pair.first[0] + 70.0], noise);
        }
        assert_refused(&matches, NoModel::Collinear);
    }
}

#[test]
fn non_finite() {
    for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let mut matches = Scene::default().matches();
        matches[77].second[1] = value;
        assert_refused(&matches, NoModel::NonFinite { index: 77 });
    }
}

#[test]
fn no_consensus_however_many_false_matches() {
    for outliers in [20, 100, 400, 3000] {
        let matches = Scene { inliers: 0, outliers, ..Scene::default() }.matches();
        for reason in reasons(&matches, &RansacOptions::default()) {
            assert!(
                matches!(reason, NoModel::NoConsensus { inliers, needed } if inliers < needed),
                "{reason}"
            );
        }
    }
}

#[test]
fn invalid_options_are_named() {
    for (name, options) in [
        ("max_error", options(|options| options.max_error = 0.0)),
        ("confidence", options(|options| options.confidence = f64::NAN)),
        ("min_trials", options(|options| options.min_trials = 20_000)),
        ("max_trials", options(|options| options.max_trials = 0)),
        ("min_inlier_ratio", options(|options| options.min_inlier_ratio = 1.5)),
    ] {
        for reason in reasons(&Scene::default().matches(), &options) {
            assert!(matches!(&reason, NoModel::InvalidOptions(text) if text.starts_with(name)), "{reason}");
        }
    }
}

/// `count` false matches between two squares of this side, each at a random place.
fn in_boxes(count: usize, side: f64, random: &mut Random) -> Vec<Correspondence> {
    let corners = [random.pixel(), random.pixel()];
    let pair = |_| {
        let [first, second] = corners.map(|corner| corner.map(|value| value + side * random.unit()));
        Correspondence { first, second }
    };
    (0..count).map(pair).collect()
}

fn few_trials() -> RansacOptions {
    options(|options| options.max_trials = 1000)
}

#[test]
fn points_within_the_threshold_of_one_place() {
    for side in [1e-3, 1.0, 4.0, 8.0] {
        assert_refused(&in_boxes(40, side, &mut Random(1)), NoModel::WithinThreshold);
    }
}

#[test]
fn boxes_so_small_that_chance_explains_the_inliers() {
    let random = &mut Random(2);
    for side in [9.0, 10.0, 12.0, 15.0, 20.0, 30.0, 60.0, 120.0] {
        for count in [15, 20, 40, 100, 1000] {
            reasons(&in_boxes(count, side, random), &few_trials());
        }
    }
}

#[test]
fn many_false_matches_in_a_small_image() {
    let random = &mut Random(6);
    for count in [200, 1000, 4000].repeat(8) {
        reasons(&in_boxes(count, 300.0, random), &few_trials());
    }
}

#[test]
fn clusters_with_a_few_far_points() {
    let random = &mut Random(3);
    for (clusters, size) in [(1, 15), (1, 40), (1, 400), (2, 20), (3, 15), (4, 10), (7, 10)] {
        for far in [0, 1, 3, 6, 20, 200] {
            for side in [1.0, 6.0, 15.0] {
                let mut matches: Vec<_> = (0..clusters).flat_map(|_| in_boxes(size, side, random)).collect();
                matches.extend((0..far).flat_map(|_| in_boxes(1, 0.0, random)));
                reasons(&matches, &few_trials());
            }
        }
    }
}

#[test]
fn a_line_with_false_matches_around_it() {
    let random = &mut Random(4);
    for outliers in [1, 3, 10, 100] {
        let mut matches = Scene { inliers: 0, outliers, ..Scene::default() }.matches();
        for _ in 0..100 {
            let x = 1000.0 * random.unit();
            let first = random.jitter([x, 0.3 * x + 200.0], 1.0);
            matches.push(Correspondence { first, second: random.jitter([0.9 * x + 50.0, 0.5 * x], 1.0) });
        }
        reasons(&matches, &few_trials());
    }
}

#[test]
fn a_small_object_or_a_cluster_among_real_matches_is_no_reason() {
    let random = &mut Random(5);
    let mut patch = in_boxes(30, 40.0, random);
    for pair in &mut patch {
        pair.second = random.jitter([pair.first[0] + 70.0, pair.first[1] - 20.0], 1.0);
    }
    assert_eq!(estimate_homography(&patch, &RansacOptions::default()).unwrap().inliers.len(), 30);

    let mut matches = Scene { inliers: 40, outliers: 0, ..Scene::default() }.matches();
    matches.extend([matches[0]; 40]);
    assert_eq!(estimate_fundamental(&matches, &RansacOptions::default()).unwrap().inliers.len(), 80);
}
