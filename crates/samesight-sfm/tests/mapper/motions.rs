//! Paths and scenes that leave something undetermined.

use samesight_geometry::Pose;
use samesight_sfm::{Failure, Intrinsic, MapWarning, Mapping, Model, Reason};

use crate::simulation::{Photo, Spot, ball, lens, look_at, panel, tagged, wall};
use crate::{arc, assert_true_poses, assert_whole, camera_of, corner, map_photos, photograph, view_indices};

fn holds(model: &Model, intrinsic: Intrinsic) -> bool {
    model.held.iter().any(|held| held.intrinsic == intrinsic)
}

#[track_caller]
fn assert_fails(mapping: &Mapping, failure: Failure, views: usize) {
    assert_eq!((mapping.failure, mapping.models.len(), mapping.left_out.len()), (Some(failure), 0, views));
}

fn street() -> Vec<Spot> {
    let left = wall(1, 1500, [-4.0, 0.0], [-4.0, 45.0], 6.0, 1.0);
    let right = wall(2, 1500, [5.0, 45.0], [5.0, 0.0], 6.0, 1.0);
    [left, right, wall(3, 200, [-4.0, 45.0], [5.0, 45.0], 6.0, 1.0)].concat()
}

#[test]
fn a_straight_drive_keeps_its_spacing_and_holds_its_intrinsics() {
    let pose = |index: usize| {
        let along = index as f64 * (0.6 + 0.02 * index as f64);
        look_at([0.0, along, 1.5], [0.0, along + 1.0, 1.5])
    };
    let photos = photograph(&street(), &lens(700.0, 0.0), (0..16).map(pose));
    let mapping = map_photos(&photos, &tagged(Some(700.0)));
    let model = assert_whole(&mapping, &photos, 0.1);
    assert!(holds(model, Intrinsic::FocalLength) && holds(model, Intrinsic::PrincipalPoint));
    assert_eq!(camera_of(model, 0).parameters()[..3], [700.0, 499.5, 374.5]);

    let mapping = map_photos(&photos, &tagged(None));
    assert!(holds(assert_whole(&mapping, &photos, 0.1), Intrinsic::FocalLength));
    assert!(matches!(mapping.warnings[..], [MapWarning::GuessedFocalLength { .. }]));
}

#[test]
fn flat_ground_comes_out_flat() {
    let ground = panel(1, 4000, [-6.0, -5.0, 0.0], [[20.0, 0.0, 0.0], [0.0, 20.0, 0.0]], 0.0);
    for (tilt, given) in [(0.3, Some(900.0)), (0.8, None), (5.0, None), (5.0, Some(900.0))] {
        let pose = |index: usize| {
            let (rise, sway) = libm::sincos(1.9 * index as f64);
            let eye = [3.0 * (index / 6) as f64, 1.6 * (index % 6) as f64, 8.0 + 0.3 * rise];
            look_at(eye, [eye[0] + 0.3 * tilt * sway, eye[1] + tilt * (1.0 + 0.3 * rise), 0.0])
        };
        let photos = photograph(&ground, &lens(900.0, -0.02), (0..18).map(pose));
        assert_whole(&map_photos(&photos, &tagged(given)), &photos, 0.3);
    }
}

#[test]
fn a_turntable_closes_its_circle() {
    let pose = |index: usize| {
        let (sin, cos) = libm::sincos((15.0 * index as f64).to_radians());
        look_at([5.0 * sin, 5.0 * cos, 1.5], [0.0; 3])
    };
    let photos = photograph(&ball(1, 1500), &lens(1100.0, 0.0), (0..24).map(pose));
    for given in [None, Some(1100.0)] {
        assert_whole(&map_photos(&photos, &tagged(given)), &photos, 0.3);
    }
}

#[test]
fn duplicates_stand_where_their_originals_do() {
    let mut photos = photograph(&corner(1), &lens(800.0, 0.0), arc(6));
    photos.extend([0, 3, 3, 5].map(|original| photos[original].clone()));
    assert_whole(&map_photos(&photos, &tagged(None)), &photos, 0.1);
    assert_fails(&map_photos(&vec![photos[0].clone(); 3], &tagged(None)), Failure::OnlyRotation, 3);
}

fn panorama(from: Pose, count: usize) -> impl Iterator<Item = Pose> {
    (1..=count).map(move |index| {
        let (sin, cos) = libm::sincos(2.4 * index as f64);
        from.perturbed([0.1 * sin, 0.35 * cos, 0.05 * sin, 0.0, 0.0, 0.0])
    })
}

#[test]
fn photos_that_only_turn_are_placed_by_the_others() {
    for (moving, turning) in [(6, 4), (4, 14)] {
        let poses: Vec<Pose> = arc(moving).collect();
        let photos = photograph(
            &corner(2),
            &lens(800.0, 0.0),
            poses.iter().copied().chain(panorama(poses[2], turning)),
        );
        assert_whole(&map_photos(&photos, &tagged(None)), &photos, 0.1);
    }
}

#[test]
fn a_panorama_gives_no_model_whatever_its_lens() {
    let start = arc(3).nth(1).unwrap();
    for (truth, given) in [
        (lens(800.0, 0.0), Some(800.0)),
        (lens(600.0, -0.12), None),
        (lens(800.0, 0.0), Some(500.0)),
        (lens(1500.0, 0.0), None),
    ] {
        let photos = photograph(&corner(3), &truth, panorama(start, 8));
        let mapping = map_photos(&photos, &tagged(given));
        assert_fails(&mapping, Failure::OnlyRotation, 8);
        assert!(mapping.left_out.iter().all(|view| view.reason == Reason::NoParallax));
    }
    let zooming: Vec<Photo> = (0..6)
        .map(|index| Photo::new(&corner(3), &lens(700.0 + 150.0 * f64::from(index), 0.0), start))
        .collect();
    assert_fails(&map_photos(&zooming, &tagged(None)), Failure::OnlyRotation, 6);
}

#[test]
fn too_few_photos_or_no_overlap_give_their_cause() {
    let photos: Vec<Photo> = (1..)
        .zip(arc(3))
        .map(|(seed, pose)| Photo::new(&corner(10 * seed), &lens(800.0, 0.0), pose))
        .collect();
    assert_fails(&map_photos(&[], &tagged(None)), Failure::TooFewViews, 0);
    assert_fails(&map_photos(&photos[..1], &tagged(None)), Failure::TooFewViews, 1);
    assert_fails(&map_photos(&photos, &tagged(None)), Failure::NoOverlap, 3);
}

#[test]
fn two_photos_make_a_model() {
    let photos = photograph(&corner(4), &lens(800.0, 0.0), arc(6).skip(2).take(2));
    assert_whole(&map_photos(&photos, &tagged(Some(800.0))), &photos, 0.2);
}

#[test]
fn parts_that_share_only_one_view_keep_their_own_scales() {
    // The first and last five each see one of two balls, and the one between them sees both.
    let left = ball(1, 900);
    let right = panel(2, 500, [2.0, 0.0, -1.0], [[2.0, 0.0, 0.0], [0.0, 0.0, 2.0]], 1.0);
    let camera = lens(900.0, 0.0);
    let poses = |count: usize, x: f64| {
        (0..count).map(move |index| {
            look_at([x + 0.5 * index as f64, -5.0, 0.4 * (index % 2) as f64], [x + 1.0, 0.0, 0.0])
        })
    };
    let mut photos = photograph(&left, &camera, poses(6, -1.5));
    photos.push(Photo::new(
        &[&left[..], &right].concat(),
        &camera,
        look_at([1.5, -6.0, 0.0], [1.5, 0.0, 0.0]),
    ));
    photos.extend(photograph(&right, &camera, poses(4, 2.0)));
    let mapping = map_photos(&photos, &tagged(Some(900.0)));
    assert_eq!(
        mapping.models.iter().map(view_indices).collect::<Vec<_>>(),
        [(0..7).collect::<Vec<_>>(), (7..11).collect()]
    );
    for model in &mapping.models {
        assert_true_poses(model, &photos, 0.3);
    }
}

#[test]
fn a_view_that_barely_overlaps_is_left_out_by_name() {
    let spots = corner(5);
    let mut photos = photograph(&spots, &lens(800.0, 0.0), arc(6));
    let few: Vec<Spot> = spots.iter().step_by(55).copied().collect();
    photos.push(Photo::new(&few, &lens(800.0, 0.0), look_at([0.5, -7.5, 2.0], [0.0, 1.0, 1.0])));
    photos.push(Photo::new(&corner(50), &lens(800.0, 0.0), photos[0].truth));
    let mapping = map_photos(&photos, &tagged(None));
    let left_out: Vec<_> = mapping.left_out.iter().map(|view| (view.name.as_str(), view.reason)).collect();
    assert_eq!(left_out, [("006.jpg", Reason::WeakSupport), ("007.jpg", Reason::Unmatched)]);
    assert_true_poses(&mapping.models[0], &photos, 0.1);
}
