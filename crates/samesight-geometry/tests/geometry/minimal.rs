//! Seeded properties of the solvers that take no more points than they need.

use std::array::from_fn;

use samesight_base::Random;
use samesight_geometry::linear::{
    IDENTITY, ZERO, add, add_scaled, apply, cross, dot, inner, nearest_rotation, norm, normalize, outer,
    product, scaled, skew, times, transpose, unit,
};
use samesight_geometry::{
    Matrix3, NoModel, Pose, homography_from_four_points, p3p, poses_from_essential, poses_from_homography,
};

use crate::space::{UTM, angle_between, distance, is_near, pose, rotation_by, vector};

#[track_caller]
fn assert_rotation(m: &Matrix3) {
    assert!(angle_between(&product(m, &transpose(m)), &IDENTITY) < 1e-12, "{m:?}");
    assert!(dot(m[0], cross(m[1], m[2])) > 0.0);
}

/// The error of the best of P3P's poses for points given in the camera's frame. Every pose must fit.
#[track_caller]
fn p3p_error(camera_from_world: &Pose, seen: [[f64; 3]; 3]) -> f64 {
    let points = seen.map(|point| camera_from_world.inverse().apply(point));
    let poses = p3p(seen, points).unwrap();
    assert!(poses.len() <= 4);
    for pose in &poses {
        assert_rotation(&pose.rotation);
        for (ray, point) in seen.into_iter().zip(points) {
            assert!(distance(normalize(pose.apply(point)), normalize(ray)) < 1e-5);
        }
    }
    poses.iter().map(|pose| angle_between(&pose.rotation, &camera_from_world.rotation)).fold(9.0, f64::min)
}

#[test]
fn p3p_finds_the_true_pose_at_any_field_of_view() {
    let random = &mut Random::new(1);
    for depth in [0.0, 3.0, 30.0, 1e3, 1e5] {
        let mut errors: Vec<f64> = (0..10_000)
            .map(|_| {
                p3p_error(&pose(random, 6.0, 5.0), from_fn(|_| add(vector(random, 1.0), [0.0, 0.0, depth])))
            })
            .collect();
        errors.sort_by(f64::total_cmp);
        assert!(errors[9_900] < 1e-8 && errors[9_999] < 1e-4, "{depth}: {:?}", &errors[9_990..]);
    }
}

#[test]
fn p3p_solves_symmetric_triangles_and_double_roots() {
    let corner = |angle: f64| [libm::cos(angle), libm::sin(angle), 0.0];
    let third = std::f64::consts::TAU / 3.0;
    let right_angled = [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
    let random = &mut Random::new(2);
    for depth in [0.3, 1.0, 2.0, 5.0, 50.0] {
        let equilateral = [0.0, third, -third].map(corner);
        assert!(p3p_error(&Pose::IDENTITY, equilateral.map(|point| add(point, [0.0, 0.0, depth]))) < 1e-9);
        // Above the circle through the three points, two solutions merge, and only half the digits remain.
        assert!(p3p_error(&Pose::IDENTITY, right_angled.map(|point| add(point, [0.0, 0.0, depth]))) < 1e-4);
        for _ in 0..200 {
            let above = add(corner(random.uniform(0.0, 6.0)), [0.0, 0.0, depth]);
            let seen = [0.3, 2.0, 4.5].map(|angle| add(corner(angle), above));
            assert!(p3p_error(&pose(random, 6.0, 5.0), seen) < 1e-3);
        }
    }
    let seen = [0.0, third, -third].map(|angle| add(corner(angle), [0.0, 0.0, 5.0]));
    assert_eq!(p3p(seen, seen).unwrap().len(), 4);
}

#[test]
fn p3p_keeps_its_digits_in_utm() {
    let random = &mut Random::new(3);
    let truth = Pose::from_centre(pose(random, 6.0, 0.0).rotation, UTM);
    assert!(p3p_error(&truth, [[-3.0, 1.0, 20.0], [4.0, 2.0, 25.0], [0.0, -5.0, 18.0]]) < 1e-8);
}

#[test]
fn p3p_gives_reasons() {
    let points = [[0.0, 0.0, 4.0], [1.0, 0.0, 5.0], [0.0, 1.0, 6.0]];
    let [a, b, _] = points;
    assert_eq!(p3p(points, [a, b, [2.0, 0.0, 6.0]]), Err(NoModel::Collinear));
    assert_eq!(p3p(points, [a, b, b]), Err(NoModel::Repeated { distinct: 2, needed: 3 }));
    assert_eq!(p3p([a; 3], points), Err(NoModel::Repeated { distinct: 1, needed: 3 }));
    assert_eq!(p3p([a, [0.0; 3], b], points), Err(NoModel::ZeroRay { index: 1 }));
    assert_eq!(p3p(points, [a, b, [f64::NAN; 3]]), Err(NoModel::NonFinite { index: 2 }));
    // Three rays at right angles see only acute triangles.
    assert_eq!(p3p(IDENTITY, [[0.0; 3], [1.0, 0.0, 0.0], [-1.0, 0.2, 0.0]]), Err(NoModel::BehindCamera));
}

#[test]
fn the_nearest_rotation_maximises_the_trace() {
    let random = &mut Random::new(4);
    for case in 0..600 {
        let [left, right] = [(); 2].map(|()| pose(random, 20.0, 0.0).rotation);
        // Full rank, rank two, and a mirror.
        let least = [0.3, 0.0, -0.3][case % 3];
        let stretch = [[2.0, 0.0, 0.0], [0.0, random.uniform(0.5, 2.0), 0.0], [0.0, 0.0, least]];
        let m = scaled(&product(&left, &product(&stretch, &right)), [1.0, 1e-200, 1e200, 7.0][case % 4]);
        let rotation = nearest_rotation(&m);
        assert_rotation(&rotation);
        assert!(angle_between(&rotation, &product(&left, &right)) < 1e-13);
    }
    let half_turn = [[-1.0, 0.0, 0.0], [0.0, -1.0, 0.0], [0.0, 0.0, 1.0]];
    assert_eq!(nearest_rotation(&half_turn), half_turn);
    assert_eq!(nearest_rotation(&ZERO), IDENTITY);
    assert_rotation(&nearest_rotation(&outer([1.0, 2.0, 3.0], [0.0, 1.0, -1.0])));
}

#[test]
fn an_essential_matrix_has_the_true_motion_among_its_four() {
    let random = &mut Random::new(5);
    for case in 0..1000 {
        let mut truth = pose(random, if case < 3 { 0.0 } else { 3.0 }, 1.0);
        truth.translation = if case < 6 { IDENTITY[case % 3] } else { normalize(truth.translation) };
        let essential = product(&skew(truth.translation), &truth.rotation);
        let poses = poses_from_essential(&scaled(&essential, [1.0, -3e-9, 1e160][case % 3])).unwrap();
        assert_eq!(poses.iter().filter(|pose| is_near(pose, &truth, 1e-12)).count(), 1);
        for pose in poses {
            assert_rotation(&pose.rotation);
            let again = product(&skew(pose.translation), &pose.rotation);
            assert!((inner(&again, &essential).abs() - 2.0).abs() < 1e-12);
        }
    }
}

#[test]
fn a_homography_has_the_true_motion_among_its_own() {
    let random = &mut Random::new(6);
    for case in 0..1000 {
        let normal = normalize(add(vector(random, 0.7), IDENTITY[2]));
        let mut truth = pose(random, 0.6, 0.5);
        let is_along_normal = case % 10 == 0;
        if is_along_normal {
            truth.translation = times(apply(&truth.rotation, normal), [-0.3, 0.4][case / 10 % 2]);
        }
        let homography = add_scaled(&truth.rotation, 1.0, &outer(truth.translation, normal));
        let poses = poses_from_homography(&scaled(&homography, [1.0, -3e-9, 1e160][case % 3])).unwrap();
        assert_eq!(poses.len(), if is_along_normal { 2 } else { 4 });
        let tolerance = if is_along_normal { 1e-6 } else { 1e-9 };
        assert!(poses.iter().any(|found| {
            is_near(&found.second_from_first, &truth, tolerance) && distance(found.normal, normal) < tolerance
        }));
        for found in poses {
            let Pose { rotation, translation } = found.second_from_first;
            assert_rotation(&rotation);
            assert!((norm(found.normal) - 1.0).abs() < 1e-12);
            let again = add_scaled(&rotation, 1.0, &outer(translation, found.normal));
            assert!(angle_between(&again, &homography) < 1e-9);
        }
    }
}

#[test]
fn a_rotation_is_one_motion_with_no_translation() {
    let turn = rotation_by([0.2, -0.5, 0.1]);
    let poses = poses_from_homography(&scaled(&turn.rotation, -2.5)).unwrap();
    assert_eq!(poses.len(), 1);
    assert!(is_near(&poses[0].second_from_first, &turn, 1e-14));
    assert_eq!(poses[0].second_from_first.translation, [0.0; 3]);
}

#[test]
fn degenerate_matrices_have_no_motions() {
    let rank_one = outer([1.0, 2.0, 3.0], [0.5, 1.0, -1.0]);
    let infinite = [[1.0, 0.0, 0.0], [0.0, f64::INFINITY, 0.0], [0.0, 0.0, 1.0]];
    for (matrix, reason) in [
        (ZERO, NoModel::SingularMatrix),
        (rank_one, NoModel::SingularMatrix),
        (infinite, NoModel::NonFiniteMatrix),
    ] {
        assert_eq!(poses_from_essential(&matrix), Err(reason.clone()));
        assert_eq!(poses_from_homography(&matrix), Err(reason));
    }
    assert_eq!(poses_from_homography(&skew([1.0, 2.0, 3.0])), Err(NoModel::SingularMatrix));
}

const SQUARE: [[f64; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

#[test]
fn four_points_are_mapped_exactly() {
    let random = &mut Random::new(7);
    for case in 0..1000 {
        let mut corners = |size: f64, origin: [f64; 3]| {
            SQUARE.map(|corner| {
                [0, 1].map(|axis| origin[axis] + size * (corner[axis] + random.uniform(-0.2, 0.2)))
            })
        };
        let from = corners([1e-4, 4000.0][case % 2], [0.0; 3]);
        let (to, tolerance) =
            if case < 500 { (corners(900.0, [0.0; 3]), 1e-11) } else { (corners(50.0, UTM), 1e-8) };
        let homography = homography_from_four_points(from, to).unwrap();
        assert_eq!(homography[2][2], 1.0);
        for ([x, y], [u, v]) in from.into_iter().zip(to) {
            let mapped = apply(&homography, [x, y, 1.0]);
            assert!(distance(times(mapped, 1.0 / mapped[2]), [u, v, 1.0]) < tolerance);
        }
    }
    let moved = SQUARE.map(|[x, y]| [2.0 * x + 3.0, 4.0 * y - 1.0]);
    assert_eq!(
        homography_from_four_points(SQUARE, moved),
        Ok([[2.0, 0.0, 3.0], [0.0, 4.0, -1.0], [0.0, 0.0, 1.0]])
    );
}

#[test]
fn four_points_may_send_the_origin_to_infinity() {
    let from = SQUARE.map(|[x, y]| [x + 1.0, y]);
    let homography = homography_from_four_points(from, from.map(|[x, y]| [1.0 / x, y / x])).unwrap();
    let swap = [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]];
    assert!((inner(&homography, &unit(&swap)).abs() - 1.0).abs() < 1e-14);
}

#[test]
fn four_points_give_reasons() {
    let [a, b, c, _] = SQUARE;
    let in_utm = [[0.1, 0.1], [0.2, 0.2], [0.3, 0.3], [0.0, 0.4]].map(|[x, y]| [x + UTM[0], y + UTM[1]]);
    for (points, reason) in [
        ([a, b, c, [3.0, 0.0]], NoModel::Collinear),
        (in_utm, NoModel::Collinear),
        ([a, b, c, b], NoModel::Repeated { distinct: 3, needed: 4 }),
        ([a, [f64::NAN, 0.0], c, b], NoModel::NonFinite { index: 1 }),
    ] {
        assert_eq!(homography_from_four_points(SQUARE, points), Err(reason.clone()));
        assert_eq!(homography_from_four_points(points, SQUARE), Err(reason));
    }
}
