use samesight_base::Random;
use samesight_geometry::linear::{add, normalize, times};
use samesight_geometry::{NoModel, RansacOptions, Similarity, estimate_similarity, fit_similarity};

use crate::scene::options;
use crate::space::{UTM, angle_between, distance, pose, rotation_by, similarity, vector};

fn cloud(random: &mut Random, count: usize, reach: f64) -> Vec<[f64; 3]> {
    (0..count).map(|_| vector(random, reach)).collect()
}

fn moved(points: &[[f64; 3]], similarity: &Similarity, noise: f64, random: &mut Random) -> Vec<[f64; 3]> {
    points.iter().map(|&point| add(similarity.apply(point), vector(random, noise))).collect()
}

#[test]
fn exact_points_give_the_exact_similarity() {
    let random = &mut Random::new(1);
    for case in 0..300 {
        let truth = similarity(random);
        let mut from = cloud(random, 3 + case % 7, 100.0);
        if case % 2 == 0 {
            from.iter_mut().for_each(|point| point[2] = 0.0);
        }
        let to = moved(&from, &truth, 0.0, random);
        let robust = estimate_similarity(&from, &to, &options(|options| options.max_error = 0.01)).unwrap();
        assert_eq!(robust.inliers.len(), from.len());
        for found in [fit_similarity(&from, &to).unwrap(), robust.similarity] {
            assert!((found.scale / truth.scale - 1.0).abs() < 1e-13);
            assert!(angle_between(&found.rotation, &truth.rotation) < 1e-10);
            assert!(distance(found.translation, truth.translation) < 1e-8);
        }
    }
}

#[test]
fn no_nearby_similarity_fits_better_and_none_mirrors() {
    let random = &mut Random::new(2);
    for case in 0..50 {
        let mut from = cloud(random, 20, 5.0);
        let to = moved(&from, &similarity(random), 0.3, random);
        if case % 2 == 0 {
            from.iter_mut().for_each(|point| point[0] = -point[0]);
        }
        let cost = |similarity: &Similarity| -> f64 {
            from.iter()
                .zip(&to)
                .map(|(&from, &to)| libm::pow(distance(similarity.apply(from), to), 2.0))
                .sum()
        };
        let found = fit_similarity(&from, &to).unwrap();
        assert!(nalgebra::Matrix3::from(found.rotation).determinant() > 0.99);
        for _ in 0..20 {
            let turn = rotation_by(vector(random, 1e-4));
            let nearby = Similarity {
                scale: found.scale * random.uniform(0.9999, 1.0001),
                rotation: samesight_geometry::linear::product(&turn.rotation, &found.rotation),
                translation: add(found.translation, vector(random, 1e-4)),
            };
            assert!(cost(&nearby) > cost(&found));
        }
    }
}

#[test]
fn outliers_are_found_at_a_millimetre_in_utm() {
    let random = &mut Random::new(3);
    for _ in 0..20 {
        let truth = Similarity { scale: 500.0, translation: UTM, ..similarity(random) };
        let from = cloud(random, 200, 10.0);
        let mut to = moved(&from, &truth, 2e-4, random);
        for point in &mut to[80..] {
            *point = add(add(*point, [0.01; 3]), times(vector(random, 1.0), 30.0));
        }
        let found = estimate_similarity(&from, &to, &options(|options| options.max_error = 1e-3)).unwrap();
        assert_eq!(found.inliers, (0..80).collect::<Vec<_>>());
        assert_eq!(found.similarity, fit_similarity(&from[..80], &to[..80]).unwrap());
        assert!(from.iter().all(|&point| distance(found.similarity.apply(point), truth.apply(point)) < 2e-4));
    }
}

#[test]
fn the_inverse_undoes_it_and_a_moved_camera_sees_the_same() {
    let random = &mut Random::new(4);
    for _ in 0..100 {
        let similarity = similarity(random);
        let camera_from_world = pose(random, 6.0, 5.0);
        let point = vector(random, 10.0);
        assert!(distance(similarity.inverse().apply(similarity.apply(point)), point) < 1e-12);
        let seen = similarity.apply_to_camera(&camera_from_world).apply(similarity.apply(point));
        assert!(distance(normalize(seen), normalize(camera_from_world.apply(point))) < 1e-12);
    }
}

#[test]
fn degenerate_points_give_reasons() {
    let random = &mut Random::new(5);
    let good = cloud(random, 40, 100.0);
    let check = |from: &[[f64; 3]], to: &[[f64; 3]], reason: NoModel| {
        assert_eq!(fit_similarity(from, to), Err(reason.clone()));
        assert_eq!(estimate_similarity(from, to, &RansacOptions::default()), Err(reason));
    };
    check(&[], &[], NoModel::TooFew { usable: 0, needed: 3 });
    check(&good[..2], &good[..2], NoModel::TooFew { usable: 2, needed: 3 });
    check(&good, &good[1..], NoModel::LengthMismatch { first: 40, second: 39 });
    check(&good[..3], &[good[0], [f64::NAN; 3], good[2]], NoModel::NonFinite { index: 1 });
    check(&good, &[UTM; 40], NoModel::Repeated { distinct: 1, needed: 3 });
    check(&[UTM; 40], &good, NoModel::Repeated { distinct: 1, needed: 3 });

    let line: Vec<_> = (0..40).map(|step| times([3.0, 1.0, 2.0], f64::from(step))).collect();
    check(&line, &good, NoModel::Collinear);
    check(&good, &line, NoModel::Collinear);
    // A straight drive with GPS: the noise is all that is off the line.
    let drive = moved(&line, &Similarity::IDENTITY, 0.05, random);
    check(
        &drive,
        &moved(&line, &Similarity { scale: 3.0, ..similarity(random) }, 1.0, random),
        NoModel::Collinear,
    );
}

#[test]
fn chance_gives_no_similarity() {
    let random = &mut Random::new(6);
    let mut reason = |count, reach| {
        estimate_similarity(
            &cloud(random, count, 1.0),
            &cloud(random, count, reach),
            &RansacOptions::default(),
        )
    };
    assert_eq!(reason(40, 1.0), Err(NoModel::WithinThreshold));
    for (count, reach) in [(40, 4.5), (40, 8.0), (400, 6.0), (400, 15.0), (10, 500.0), (2000, 500.0)] {
        assert!(reason(count, reach).is_err(), "{count} within {reach}");
    }
}

#[test]
fn points_that_crowd_within_the_threshold_name_it() {
    let points = cloud(&mut Random::new(7), 100, 5.0);
    let reason = estimate_similarity(&points, &points, &RansacOptions::default()).unwrap_err();
    assert!(matches!(reason, NoModel::Crowded { .. }), "{reason}");
    assert!(reason.to_string().contains("lower max_error"), "{reason}");
    let found = estimate_similarity(&points, &points, &options(|options| options.max_error = 0.1)).unwrap();
    assert_eq!(found.inliers.len(), 100);
}
