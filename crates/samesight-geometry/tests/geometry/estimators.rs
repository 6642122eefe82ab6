use samesight_geometry::{
    Correspondence, RansacOptions, estimate_essential, estimate_fundamental, estimate_homography,
};

use crate::scene::{Scene, fisheye, line_error, mean, options, transfer_error};

#[test]
fn homography_is_more_accurate_than_its_points() {
    for seed in 0..10 {
        let scene = Scene { on_plane: 400, outliers: 600, seed, ..Scene::default() };
        let found = estimate_homography(&scene.matches(), &RansacOptions::default()).unwrap();
        scene.assert_found(&found.inliers);
        assert!(mean(&scene.exact(), |pair| transfer_error(&found.matrix, pair)) < 0.2);
        assert_eq!(found.matrix[2][2], 1.0);
    }
}

#[test]
fn fundamental_is_more_accurate_than_its_points() {
    for seed in 0..10 {
        let scene = Scene { outliers: 400, seed, ..Scene::default() };
        let found = estimate_fundamental(&scene.matches(), &RansacOptions::default()).unwrap();
        scene.assert_found(&found.inliers);
        assert!(mean(&scene.exact(), |pair| line_error(&found.matrix, pair)) < 0.3);
    }
}

#[test]
fn essential_is_accurate_and_essential() {
    for seed in 0..10 {
        let mut scene = Scene { outliers: 400, seed, ..Scene::default() };
        if seed % 2 == 1 {
            scene.cameras[1] = fisheye();
        }
        let [first, second] = &scene.cameras;
        let found = estimate_essential(&scene.matches(), first, second, &RansacOptions::default()).unwrap();
        scene.assert_found(&found.inliers);
        let normalised = |pair: &Correspondence| Correspondence {
            first: first.unproject(pair.first).unwrap(),
            second: second.unproject(pair.second).unwrap(),
        };
        assert!(mean(&scene.exact(), |pair| line_error(&found.matrix, &normalised(pair))) < 4e-4);

        let e = nalgebra::Matrix3::from(found.matrix);
        assert!((2.0 * e * e.transpose() * e - e).norm() < 1e-9);
    }
}

#[test]
fn exact_points_give_an_exact_model() {
    for translation in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] {
        let exact = Scene { translation, ..Scene::default() }.exact();
        let found = estimate_fundamental(&exact, &RansacOptions::default()).unwrap();
        assert!(mean(&exact, |pair| line_error(&found.matrix, pair)) < 1e-3);
    }
}

#[test]
fn a_minimal_sample_is_enough_when_allowed() {
    let options = options(|options| options.min_inliers = 0);
    let scene = Scene { inliers: 7, ..Scene::default() };
    let exact = scene.exact();
    let [first, second] = &scene.cameras;
    assert_eq!(estimate_fundamental(&exact, &options).unwrap().inliers.len(), 7);
    assert_eq!(estimate_essential(&exact[..5], first, second, &options).unwrap().inliers.len(), 5);
    let flat = Scene { inliers: 4, on_plane: 4, ..Scene::default() }.exact();
    assert_eq!(estimate_homography(&flat, &options).unwrap().inliers.len(), 4);
}

#[test]
fn a_dominant_plane_does_not_hide_the_points_off_it() {
    for seed in 0..20 {
        let scene = Scene { inliers: 3000, on_plane: 2940, outliers: 200, seed, ..Scene::default() };
        scene.assert_found(
            &estimate_fundamental(&scene.matches(), &RansacOptions::default()).unwrap().inliers,
        );
    }
}

#[test]
fn order_changes_the_effort_but_not_the_answer() {
    let scene = Scene::default();
    let mut worst_first = scene.matches();
    worst_first.reverse();
    let found = estimate_fundamental(&worst_first, &RansacOptions::default()).unwrap();
    let last = worst_first.len() as u32 - 1;
    scene.assert_found(&found.inliers.iter().rev().map(|index| last - index).collect::<Vec<_>>());

    // Uniform samples would need tens of millions of trials here.
    let scene = Scene { inliers: 100, outliers: 900, ..Scene::default() };
    let found = estimate_fundamental(&scene.matches(), &options(|options| options.max_trials = 200)).unwrap();
    assert!(found.inliers.iter().filter(|&&index| index < 100).count() >= 98);
    assert_eq!(found.trials, 200);
}

#[test]
fn one_wild_coordinate_is_just_an_outlier() {
    let scene = Scene::default();
    let mut matches = scene.matches();
    matches[500].first = [1e300, -1e30];
    scene.assert_found(&estimate_fundamental(&matches, &RansacOptions::default()).unwrap().inliers);
}
