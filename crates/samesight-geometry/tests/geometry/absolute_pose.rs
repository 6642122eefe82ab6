use samesight_base::Random;
use samesight_geometry::linear::{add, times};
use samesight_geometry::{
    Camera, CameraModel, NoModel, PoseEstimate, RansacOptions, estimate_pose, estimate_pose_and_focal_length,
};

use crate::lenses::{LENSES, camera};
use crate::scene::{fisheye, options, pinhole};
use crate::space::{Photo, Setup, UTM, angle_between, distance, random_pixel, vector};

const TILTED: Option<[f64; 3]> = Some([0.6, 0.0, 0.8]);

fn known(photo: &Photo, camera: &Camera) -> Result<PoseEstimate, NoModel> {
    estimate_pose(&photo.pixels, &photo.points, camera, &RansacOptions::default())
}

/// Starts from a focal length that is wrong by `factor`.
fn unknown(photo: &Photo, camera: &Camera, factor: f64) -> Result<PoseEstimate, NoModel> {
    let mut parameters = camera.parameters().to_vec();
    for focal_length in &mut parameters[camera.model().focal_indices()] {
        *focal_length *= factor;
    }
    let guess = camera.with_parameters(&parameters).unwrap().into_uncalibrated();
    estimate_pose_and_focal_length(&photo.pixels, &photo.points, &guess, &RansacOptions::default())
}

/// The points are about ten units away, so the centre may be ten times as far off as the angle.
#[track_caller]
fn assert_pose(found: &PoseEstimate, photo: &Photo, tolerance: f64) {
    let angle = angle_between(&found.camera_from_world.rotation, &photo.camera_from_world.rotation);
    let shift = distance(found.camera_from_world.centre(), photo.camera_from_world.centre());
    assert!(angle < tolerance && shift < 10.0 * tolerance, "{angle} {shift} {:?}", found.camera);
}

#[test]
fn every_lens_gives_its_pose_on_a_plane_or_off_it_and_in_utm() {
    for (seed, (model, distortion, _)) in (0..).zip(LENSES) {
        let camera = camera(model, distortion);
        for (plane, centre) in [(None, [0.0; 3]), (TILTED, [0.0; 3]), (None, UTM), (TILTED, UTM)] {
            let setup = Setup { plane, centre, ..Setup::default() };
            let photo = setup.photo(&camera, seed);
            let found = known(&photo, &camera).unwrap();
            setup.assert_found(&found.inliers);
            assert_pose(&found, &photo, 4e-3);
            assert_eq!(found.camera, camera);
        }
    }
}

#[test]
fn every_lens_gives_its_focal_length_from_a_guess_ten_times_off() {
    for (seed, (model, distortion, _)) in (0..).zip(LENSES) {
        let camera = camera(model, distortion);
        for (plane, centre, factor) in [(None, UTM, 0.1), (None, [0.0; 3], 10.0), (TILTED, UTM, 3.0)] {
            let setup = Setup { plane, centre, outliers: 50, ..Setup::default() };
            let photo = setup.photo(&camera, seed);
            let found = unknown(&photo, &camera, factor).unwrap();
            setup.assert_found(&found.inliers);
            assert_pose(&found, &photo, 1e-2);
            for (estimate, truth) in found.camera.parameters().iter().zip(camera.parameters()) {
                assert!((estimate - truth).abs() <= 0.01 * truth.abs(), "{:?}", found.camera);
            }
            assert!(found.camera.is_calibrated() || model == CameraModel::Equirectangular);
        }
    }
}

#[test]
fn a_handful_of_exact_points_is_enough_by_default() {
    let camera = pinhole(1400.0);
    for seed in 0..100 {
        let inliers = 4 + seed as usize % 5;
        let plane = if seed % 2 == 0 { None } else { TILTED };
        let photo =
            Setup { inliers, outliers: 0, noise: 0.0, plane, ..Setup::default() }.photo(&camera, seed);
        let found = known(&photo, &camera).unwrap_or_else(|reason| panic!("{seed}: {reason}"));
        assert_eq!(found.inliers.len(), inliers);
        assert_pose(&found, &photo, 1e-9);
        if inliers >= 6 {
            let found = unknown(&photo, &camera, 0.3).unwrap_or_else(|reason| panic!("{seed}: {reason}"));
            assert_pose(&found, &photo, 1e-8);
        }
    }
}

#[test]
fn a_min_inliers_that_was_set_is_kept() {
    let camera = pinhole(1400.0);
    let setup = Setup { inliers: 7, outliers: 2, ..Setup::default() };
    let photo = setup.photo(&camera, 1);
    setup.assert_found(&known(&photo, &camera).unwrap().inliers);
    let with =
        |count| estimate_pose(&photo.pixels, &photo.points, &camera, &options(|o| o.min_inliers = count));
    assert_eq!(with(8), Err(NoModel::NoConsensus { inliers: 7, needed: 8 }));
    assert_eq!(with(30), Err(NoModel::TooFew { usable: 9, needed: 30 }));
}

#[test]
fn inliers_are_exactly_those_within_the_threshold_in_real_pixels() {
    for camera in [pinhole(1400.0), pinhole(90_000.0), fisheye()] {
        let photo = Setup { inliers: 400, noise: 4.5, ..Setup::default() }.photo(&camera, 2);
        let found = known(&photo, &camera).unwrap();
        let is_within = |&index: &u32| {
            let [u, v] = photo.pixels[index as usize];
            let pixel = camera.project_point(found.camera_from_world.apply(photo.points[index as usize]));
            pixel.is_some_and(|[x, y]| libm::hypot(x - u, y - v) < 4.0)
        };
        assert_eq!(found.inliers, (0..500).filter(is_within).collect::<Vec<_>>());
        assert!(found.inliers.len() > 220);
    }
}

#[test]
fn markers_that_were_seen_many_times_give_their_pose() {
    let camera = pinhole(1400.0);
    let photo = Setup { inliers: 8, outliers: 0, ..Setup::default() }.photo(&camera, 3);
    let photo = Photo { pixels: photo.pixels.repeat(30), points: photo.points.repeat(30), ..photo };
    assert_eq!(known(&photo, &camera).unwrap().inliers.len(), 240);
}

#[test]
fn one_wild_point_is_just_an_outlier() {
    let camera = pinhole(1400.0);
    let setup = Setup::default();
    let mut photo = setup.photo(&camera, 4);
    photo.points[150] = [1e300, -1e30, 0.0];
    photo.pixels[151] = [1e300, 1e300];
    setup.assert_found(&known(&photo, &camera).unwrap().inliers);
    setup.assert_found(&unknown(&photo, &camera, 2.0).unwrap().inliers);
}

#[test]
fn points_behind_the_camera_are_never_inliers() {
    let camera = pinhole(1400.0);
    let setup = Setup { outliers: 0, centre: [0.0; 3], ..Setup::default() };
    let mut photo = setup.photo(&camera, 5);
    // Mirrored in the camera's centre, a point keeps its pixel.
    for point in &mut photo.points[60..] {
        *point = times(*point, -1.0);
    }
    for found in [known(&photo, &camera), unknown(&photo, &camera, 1.0)] {
        assert_eq!(found.unwrap().inliers, (0..60).collect::<Vec<_>>());
    }
    for point in &mut photo.points[..60] {
        *point = times(*point, -1.0);
    }
    for found in [known(&photo, &camera), unknown(&photo, &camera, 1.0)] {
        assert!(matches!(found, Err(NoModel::NoConsensus { .. })), "{found:?}");
    }
}

#[test]
fn a_plane_that_faces_the_camera_has_a_pose_but_no_focal_length() {
    let camera = Camera::centred(CameraModel::SimpleRadial, 1600, 1200, Some(1400.0));
    for seed in 0..40 {
        let noise = [0.0, 0.3, 1.0, 2.0][seed as usize % 4];
        let inliers = [8, 30, 300][seed as usize % 3];
        let setup =
            Setup { inliers, outliers: inliers / 4, noise, plane: Some([0.0, 0.0, 1.0]), centre: UTM };
        let photo = setup.photo(&camera, seed);
        setup.assert_found(&known(&photo, &camera).unwrap().inliers);
        assert_eq!(unknown(&photo, &camera, 1.5), Err(NoModel::UndeterminedFocalLength), "{seed}");
    }
}

#[test]
fn degenerate_points_give_reasons() {
    let camera = pinhole(1400.0);
    let reasons = |change: &dyn Fn(&mut Photo)| {
        let mut photo = Setup { inliers: 40, outliers: 0, ..Setup::default() }.photo(&camera, 6);
        change(&mut photo);
        [known(&photo, &camera).unwrap_err(), unknown(&photo, &camera, 1.0).unwrap_err()]
    };
    let check =
        |change: &dyn Fn(&mut Photo), reason: NoModel| assert_eq!(reasons(change), [reason.clone(), reason]);
    check(&|photo| photo.points.truncate(39), NoModel::LengthMismatch { first: 40, second: 39 });
    check(&|photo| photo.points[7][2] = f64::NAN, NoModel::NonFinite { index: 7 });
    check(&|photo| photo.pixels[9][0] = f64::INFINITY, NoModel::NonFinite { index: 9 });
    check(&|photo| photo.points.fill(UTM), NoModel::Repeated { distinct: 1, needed: 4 });
    check(&|photo| photo.pixels.fill([5.0; 2]), NoModel::Repeated { distinct: 1, needed: 4 });
    let keep_three = |photo: &mut Photo| {
        photo.pixels.truncate(3);
        photo.points.truncate(3);
    };
    check(&keep_three, NoModel::TooFew { usable: 3, needed: 4 });
    let normalise = |photo: &mut Photo| {
        photo.pixels = photo.pixels.iter().filter_map(|&pixel| camera.unproject(pixel)).collect()
    };
    check(&normalise, NoModel::WithinThreshold);

    for (noise, outliers) in [(0.0, 0), (0.002, 0), (0.002, 10)] {
        let put_on_a_line = |photo: &mut Photo| {
            let random = &mut Random::new(7);
            for (pixel, point) in photo.pixels.iter_mut().zip(&mut photo.points).skip(outliers) {
                let seen = add([0.0, 0.0, 8.0], times([3.0, 1.0, 2.0], random.uniform(-1.0, 1.0)));
                *pixel = camera.project_point(seen).unwrap();
                *point = photo.camera_from_world.inverse().apply(add(seen, vector(random, noise)));
            }
            photo.pixels[..outliers].fill_with(|| random_pixel(random, &camera));
        };
        check(&put_on_a_line, NoModel::Collinear);
    }
}

#[test]
fn chance_gives_no_pose() {
    let camera = pinhole(1400.0);
    let options = options(|options| options.max_trials = 300);
    let random = &mut Random::new(8);
    for (count, side) in
        [(6, 1200.0), (12, 1200.0), (2000, 1200.0), (40, 9.0), (40, 15.0), (40, 30.0), (400, 30.0)]
    {
        let points: Vec<_> = (0..count).map(|_| vector(random, 5.0)).collect();
        let pixels: Vec<_> =
            (0..count).map(|_| [(); 2].map(|()| 300.0 + random.uniform(0.0, side))).collect();
        assert!(estimate_pose(&pixels, &points, &camera, &options).is_err(), "{count} in {side}");
        assert!(
            estimate_pose_and_focal_length(&pixels, &points, &camera, &options).is_err(),
            "{count} in {side}"
        );
    }
}
