use samesight_geometry::{Correspondence, PairKind, RansacOptions, TwoViewGeometry, verify};

use crate::scene::{Random, Scene, fisheye, line_error, mean, pinhole, transfer_error};

#[track_caller]
fn verified(scene: &Scene, kind: PairKind) -> TwoViewGeometry {
    let [first, second] = &scene.cameras;
    let geometry = verify(&scene.matches(), first, second, &RansacOptions::default()).unwrap();
    assert_eq!(geometry.kind, kind);
    scene.assert_found(&geometry.inliers);
    geometry
}

#[test]
fn known_cameras_make_a_calibrated_pair() {
    let geometry = verified(&Scene::default(), PairKind::Calibrated);
    assert!(geometry.essential.is_some() && geometry.fundamental.is_some());
}

#[test]
fn one_guessed_camera_makes_an_uncalibrated_pair() {
    let scene = Scene { cameras: [pinhole(1400.0), pinhole(1400.0).into_uncalibrated()], ..Scene::default() };
    assert_eq!(verified(&scene, PairKind::Uncalibrated).essential, None);
}

#[test]
fn a_wrong_focal_length_makes_an_uncalibrated_pair() {
    let scene = Scene::default();
    let geometry =
        verify(&scene.matches(), &pinhole(600.0), &pinhole(3000.0), &RansacOptions::default()).unwrap();
    assert_eq!(geometry.kind, PairKind::Uncalibrated);
    scene.assert_found(&geometry.inliers);
}

#[test]
fn planes_and_turns_are_planar_or_panoramic() {
    verified(&Scene { on_plane: 400, ..Scene::default() }, PairKind::PlanarOrPanoramic);
    verified(&Scene { translation: [0.0; 3], ..Scene::default() }, PairKind::PlanarOrPanoramic);
}

#[test]
fn the_class_turns_at_four_fifths_and_keeps_the_points_off_the_plane() {
    verified(&Scene { on_plane: 340, ..Scene::default() }, PairKind::PlanarOrPanoramic);
    verified(&Scene { on_plane: 290, ..Scene::default() }, PairKind::Calibrated);
}

#[test]
fn an_image_matches_itself() {
    let same = |pair: &Correspondence| Correspondence { second: pair.first, ..*pair };
    let matches: Vec<_> = Scene::default().exact().iter().map(same).collect();
    let geometry = verify(&matches, &pinhole(1400.0), &pinhole(1400.0), &RansacOptions::default()).unwrap();
    assert_eq!((geometry.kind, geometry.inliers.len()), (PairKind::PlanarOrPanoramic, matches.len()));
}

#[test]
fn a_shift_is_a_watermark_only_in_the_border() {
    for (top, kind) in [(1100.0, PairKind::Watermark), (600.0, PairKind::PlanarOrPanoramic)] {
        let mut random = Random(4);
        let stamp = |_| {
            let first = [900.0 + 400.0 * random.unit(), top + 60.0 * random.unit()];
            Correspondence { first, second: random.jitter([first[0] + 9.0, first[1] - 5.0], 0.5) }
        };
        let matches: Vec<_> = (0..60).map(stamp).collect();
        let geometry = verify(&matches, &pinhole(1400.0), &pinhole(1400.0), &RansacOptions::default());
        assert_eq!(geometry.unwrap().kind, kind);
    }
}

#[test]
fn fisheye_pairs_keep_their_inliers_out_to_the_rim() {
    for seed in 0..10 {
        let scene = Scene { cameras: [fisheye(), fisheye()], seed, ..Scene::default() };
        verified(&scene, PairKind::Calibrated);
        verified(&Scene { translation: [0.0; 3], ..scene }, PairKind::PlanarOrPanoramic);
    }
}

#[test]
fn reversing_swaps_the_views() {
    let scene = Scene { on_plane: 340, ..Scene::default() };
    let forward = verified(&scene, PairKind::PlanarOrPanoramic);
    let backward = forward.clone().reversed();
    let swap = |pair: &Correspondence| Correspondence { first: pair.second, second: pair.first };
    let swapped: Vec<_> = scene.exact().iter().map(swap).collect();
    assert!(mean(&swapped, |pair| line_error(&backward.fundamental.unwrap(), pair)) < 0.5);
    assert!(mean(&swapped[..340], |pair| transfer_error(&backward.homography.unwrap(), pair)) < 0.5);
    assert_eq!(backward.essential.unwrap()[0][1], forward.essential.unwrap()[1][0]);
    assert_eq!((backward.kind, backward.inliers), (forward.kind, forward.inliers));
}
