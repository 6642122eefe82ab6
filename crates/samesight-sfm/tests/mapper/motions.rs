//! Paths and scenes that leave something undetermined.

use samesight_base::Random;
use samesight_geometry::Pose;
use samesight_geometry::linear::{dot, normalize};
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
fn a_camera_that_slides_without_turning_keeps_its_given_focal_length() {
    for seed in 0..4 {
        let pose = |index: usize| {
            let (rise, sway) = libm::sincos(1.9 * (index + seed) as f64);
            let eye = [0.4 * index as f64 - 2.0, -7.0 + 0.4 * sway, 1.5 + 0.2 * rise];
            look_at(eye, [eye[0], eye[1] + 1.0, eye[2]])
        };
        let spots: Vec<Spot> = corner(seed as u64).into_iter().step_by(6).collect();
        let photos = photograph(&spots, &lens(600.0, -0.1), (0..9).map(pose));
        let mapping = map_photos(&photos, &tagged(Some(600.0)));
        assert_eq!(camera_of(assert_whole(&mapping, &photos, 0.3), 0).focal_length(), 600.0);
        assert!(mapping.warnings.is_empty());
    }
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
        // Views that all look straight down can trade distortion for a slight dome.
        assert_whole(&map_photos(&photos, &tagged(given)), &photos, if tilt < 1.0 { 0.7 } else { 0.2 });
    }
}

#[test]
fn flat_ground_from_straight_above_is_no_panorama() {
    let ground = panel(1, 3000, [-6.0, -5.0, 0.0], [[18.0, 0.0, 0.0], [0.0, 16.0, 0.0]], 0.0);
    let above = |index: usize| [3.0 * (index / 4) as f64, 2.0 * (index % 4) as f64];
    let poses = (0..12).map(above).map(|[x, y]| look_at([x, y, 8.0], [x, y, 0.0]));
    let photos = photograph(&ground, &lens(900.0, 0.0), poses);
    assert_whole(&map_photos(&photos, &tagged(Some(900.0))), &photos, 0.7);
    let mapping = map_photos(&photos, &tagged(None));
    assert_whole(&mapping, &photos, 0.7);
    assert!(matches!(mapping.warnings[..], [MapWarning::GuessedFocalLength { .. }]));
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
    let distant = panel(1, 2000, [-12.0, 50.0, -8.0], [[24.0, 0.0, 0.0], [0.0, 0.0, 20.0]], 30.0);
    let turns = (0..6).map(|index| look_at([0.0; 3], [f64::from(index % 3), 25.0, f64::from(index / 3)]));
    let telephoto = photograph(&distant, &lens(6000.0, 0.0), turns);
    for given in [None, Some(6000.0)] {
        assert_fails(&map_photos(&telephoto, &tagged(given)), Failure::OnlyRotation, 6);
    }
    let zooming: Vec<Photo> = (0..6)
        .map(|index| Photo::new(&corner(3), &lens(700.0 + 150.0 * f64::from(index), 0.0), start))
        .collect();
    assert_fails(&map_photos(&zooming, &tagged(None)), Failure::OnlyRotation, 6);
}

#[test]
fn a_hand_held_panorama_gets_no_depth_from_a_wrong_lens() {
    let pose = |index: usize| {
        let (sin, cos) = libm::sincos(0.2 * index as f64 - 0.7);
        let eye = [0.04 * sin, 0.04 * cos - 7.0, 2.0];
        look_at(eye, [eye[0] + sin, eye[1] + cos, 2.0 + 0.1 * libm::sin(1.9 * index as f64)])
    };
    let photos = photograph(&corner(6), &lens(500.0, -0.1), (0..8).map(pose));
    assert_fails(&map_photos(&photos, &tagged(None)), Failure::OnlyRotation, 8);
}

/// Short walks through rooms with flat or rough walls, few or many spots, and any lens. Many determine no model, and that
/// is allowed.
#[test]
fn no_random_walk_gets_a_wrong_pose() {
    let mut registered = 0;
    for seed in 0..24 {
        let random = &mut Random::new(seed);
        let relief = [0.0, 0.05, 1.0][random.below(3)];
        let count = [100, 400][random.below(2)];
        let corners = [[-6.0, 5.0], [6.0, 5.0], [6.0, -5.0], [-6.0, -5.0]];
        let side = |side: usize| {
            wall(4 * seed + side as u64, count, corners[side], corners[(side + 1) % 4], 5.0, relief)
        };
        let focal = [500.0, 800.0, 1300.0][random.below(3)];
        let camera = lens(focal, [0.0, -0.1][random.below(2)]);
        let given = tagged([None, Some(focal)][random.below(2)]);
        let step = [0.3, 1.0][random.below(2)];
        let mut eye = [-3.0, -2.0, 2.0];
        let mut heading = random.uniform(-1.0, 1.0);
        let pose = |_| {
            eye = [
                eye[0] + step * random.uniform(0.0, 1.0),
                eye[1] + step * random.uniform(-0.4, 0.6),
                2.0 + step * random.uniform(-0.4, 0.4),
            ];
            heading += random.uniform(-0.1, 0.25);
            look_at(
                eye,
                [
                    eye[0] + libm::sin(heading),
                    eye[1] + libm::cos(heading),
                    eye[2] + random.uniform(-0.1, 0.1),
                ],
            )
        };
        let photos = photograph(&(0..4).flat_map(side).collect::<Vec<_>>(), &camera, (0..7).map(pose));
        for model in map_photos(&photos, &given).models {
            let views = model.reconstruction.views();
            registered += views.len();
            let poses: Vec<[Pose; 2]> = views
                .iter()
                .map(|(id, view)| [view.camera_from_world.unwrap(), photos[id.0 as usize].truth])
                .collect();
            let [found, truth] = [0, 1].map(|kind| poses[poses.len() - 1][kind] * poses[0][kind].inverse());
            assert!((found * truth.inverse()).angle().to_degrees() < 2.0, "seed {seed}");
            assert!(dot(normalize(found.translation), normalize(truth.translation)) > 0.99, "seed {seed}");
        }
    }
    assert!(registered > 120, "{registered}");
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
    // Six views see one thing and four another, and the view between them sees both.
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
        look_at([1.2, -6.0, 0.0], [1.5, 0.0, 0.0]),
    ));
    photos.extend(photograph(&right, &camera, poses(4, 2.0)));
    let mapping = map_photos(&photos, &tagged(Some(900.0)));
    let parts: Vec<Vec<usize>> = mapping.models.iter().map(view_indices).collect();
    assert!(
        parts.len() == 2 && parts[0].starts_with(&[0, 1, 2, 3, 4, 5]) && parts[1].ends_with(&[7, 8, 9, 10]),
        "{parts:?}"
    );
    assert!(mapping.left_out.is_empty());
    for model in &mapping.models {
        assert_true_poses(model, &photos, 0.3);
    }
}

#[test]
fn a_view_that_barely_overlaps_is_left_out_by_name() {
    let spots = corner(5);
    let mut photos = photograph(&spots, &lens(800.0, 0.0), arc(6));
    let few: Vec<Spot> = spots.iter().step_by(36).copied().collect();
    photos.push(Photo::new(&few, &lens(800.0, 0.0), look_at([0.5, -7.5, 2.0], [0.0, 1.0, 1.0])));
    photos.push(Photo::new(&corner(50), &lens(800.0, 0.0), photos[0].truth));
    let mapping = map_photos(&photos, &tagged(None));
    let left_out: Vec<_> = mapping.left_out.iter().map(|view| (view.name.as_str(), view.reason)).collect();
    assert_eq!(left_out, [("006.jpg", Reason::WeakSupport), ("007.jpg", Reason::Unmatched)]);
    assert_true_poses(&mapping.models[0], &photos, 0.1);
}
