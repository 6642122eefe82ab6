//! Cameras that are not what the database says.

use samesight_geometry::{Camera, CameraId, CameraModel, Reconstruction, View};
use samesight_sfm::{Intrinsic, MapOptions, MapWarning, Model, map};

use crate::simulation::{HEIGHT, Photo, WIDTH, ball, lens, look_at, tagged, view_graph, wall};
use crate::{arc, assert_whole, camera_of, corner, map_graph, map_photos, photograph};

#[track_caller]
fn assert_true_focal_lengths(model: &Model, photos: &[Photo], fraction: f64) {
    for (view, photo) in photos.iter().enumerate() {
        let [found, truth] = [camera_of(model, view), &photo.camera].map(Camera::focal_length);
        assert!((found / truth - 1.0).abs() < fraction, "view {view} has {found}, not {truth}");
    }
}

fn with_lenses(lens_of: impl Fn(usize) -> Camera) -> Vec<Photo> {
    let spots = corner(10);
    arc(12).enumerate().map(|(index, pose)| Photo::new(&spots, &lens_of(index), pose)).collect()
}

#[test]
fn an_unknown_camera_is_found_whole() {
    let truth = lens(800.0, -0.05).with_parameters(&[800.0, 510.0, 366.0, -0.05]).unwrap();
    let photos = with_lenses(|_| truth.clone());
    let mapping = map_photos(&photos, &tagged(None));
    let model = assert_whole(&mapping, &photos, 0.1);
    assert!(model.held.is_empty() && mapping.warnings.is_empty(), "{:?} {:?}", model.held, mapping.warnings);
    let found = camera_of(model, 0).parameters();
    assert!((0..3).all(|index| (found[index] - truth.parameters()[index]).abs() < 2.0), "{found:?}");
    assert!((found[3] + 0.05).abs() < 0.003);
}

#[test]
fn a_wrong_focal_length_in_exif_is_overruled_and_named() {
    let photos = with_lenses(|_| lens(800.0, 0.0));
    for given in [250.0, 560.0, 1250.0, 4500.0] {
        let mapping = map_photos(&photos, &tagged(Some(given)));
        assert_true_focal_lengths(assert_whole(&mapping, &photos, 0.1), &photos, 0.005);
        assert!(
            matches!(mapping.warnings[..], [MapWarning::WrongFocalLength { .. }]),
            "{:?}",
            mapping.warnings
        );
    }
}

#[test]
fn a_view_with_another_focal_length_is_split_off() {
    for focal in [840.0, 1400.0, 500.0] {
        let photos = with_lenses(|index| lens(if index == 5 { focal } else { 800.0 }, 0.0));
        let mapping = map_photos(&photos, &tagged(None));
        let model = assert_whole(&mapping, &photos, 0.1);
        assert_true_focal_lengths(model, &photos, 0.01);
        assert_eq!(model.reconstruction.cameras().len(), 2);
        assert!(
            matches!(&mapping.warnings[..], [MapWarning::CameraSplit { view, count: 1, .. }] if view == "005.jpg")
        );
    }
}

#[test]
fn several_cameras_of_one_size_are_told_apart() {
    let photos =
        with_lenses(|index| [lens(650.0, -0.08), lens(900.0, 0.0), lens(1300.0, 0.05)][index % 3].clone());
    let mapping = map_photos(&photos, &tagged(None));
    let model = assert_whole(&mapping, &photos, 0.15);
    assert_true_focal_lengths(model, &photos, 0.01);
    assert_eq!(model.reconstruction.cameras().len(), 3);
}

#[test]
fn a_zoom_is_followed() {
    for step in [20.0, 110.0] {
        let photos = with_lenses(|index| lens(650.0 + step * index as f64, 0.0));
        assert_true_focal_lengths(
            assert_whole(&map_photos(&photos, &tagged(None)), &photos, 0.2),
            &photos,
            0.02,
        );
    }
}

#[test]
fn cameras_can_be_kept_as_given() {
    let photos = with_lenses(|index| lens(if index == 5 { 840.0 } else { 800.0 }, 0.0));
    let mut options = MapOptions::default();
    options.keep_cameras = true;
    let mapping = map(&view_graph(&photos, &tagged(None)), &options, &false.into(), |_| {}).unwrap();
    assert_eq!(mapping.models[0].reconstruction.cameras().len(), 1);
}

#[test]
fn equal_guesses_in_one_folder_become_one_camera() {
    let photos = with_lenses(|_| lens(800.0, 0.0));
    let mut graph = view_graph(&photos, &tagged(None));
    let mut scene = Reconstruction::default();
    for (&id, view) in graph.scene.views() {
        scene.add_camera(CameraId(id.0), tagged(None)).unwrap();
        let name = format!("{}/{}", id.0 / 6, view.name);
        scene.add_view(id, View::new(name, CameraId(id.0), view.keypoints.clone())).unwrap();
    }
    graph.scene = scene;
    assert_eq!(assert_whole(&map_graph(&graph), &photos, 0.1).reconstruction.cameras().len(), 2);
}

#[test]
fn strong_barrel_distortion_is_found() {
    let fisheye = Camera::new(CameraModel::SimpleFisheye, WIDTH, HEIGHT, &[470.0, 499.5, 374.5]).unwrap();
    for (truth, given) in [(lens(800.0, -0.22), None), (fisheye.clone(), None), (fisheye, Some(500.0))] {
        let photos = with_lenses(|_| truth.clone());
        let mapping = map_photos(&photos, &tagged(given));
        let found = camera_of(assert_whole(&mapping, &photos, 0.1), 0);
        let [x, y] = found.project_point(truth.ray([60.0, 60.0]).unwrap()).unwrap();
        assert!((x - 60.0).abs() < 3.0 && (y - 60.0).abs() < 3.0, "{found:?}");
    }
}

#[test]
fn other_camera_models_are_kept_and_refined() {
    use CameraModel::*;
    let cases: [(CameraModel, &[f64], Option<f64>); 5] = [
        (Pinhole, &[800.0, 815.0, 499.5, 374.5], None),
        (OpenCv, &[800.0, 800.0, 499.5, 374.5, -0.15, 0.03, 0.002, -0.001], None),
        (OpenCvFisheye, &[420.0, 420.0, 499.5, 374.5, 0.03, -0.01, 0.0, 0.0], None),
        (SimpleFisheye, &[450.0, 499.5, 374.5], Some(430.0)),
        (Equirectangular, &[WIDTH as f64, HEIGHT as f64], None),
    ];
    for (model, parameters, given) in cases {
        let photos = with_lenses(|_| Camera::new(model, WIDTH, HEIGHT, parameters).unwrap());
        let mapping = map_photos(&photos, &Camera::centred(model, WIDTH, HEIGHT, given));
        let found = assert_whole(&mapping, &photos, 0.15);
        assert_eq!((camera_of(found, 0).model(), found.reconstruction.cameras().len()), (model, 1));
        assert_true_focal_lengths(found, &photos, 0.01);
    }
}

#[test]
fn a_very_narrow_view_is_not_mirrored() {
    for (seed, given) in [(1, None), (2, None), (3, Some(15000.0)), (4, Some(15000.0))] {
        let pose = |index: usize| {
            let (sin, cos) = libm::sincos(0.12 * index as f64 + seed as f64);
            let (rise, sway) = libm::sincos(1.9 * index as f64);
            look_at([45.0 * sin, 45.0 * cos, 8.0 + 4.0 * rise], [0.3 * sway, 0.0, 0.1 * rise])
        };
        // Under four degrees.
        let photos = photograph(&ball(seed, 1500), &lens(15000.0, 0.0), (0..10).map(pose));
        let mapping = map_photos(&photos, &tagged(given));
        let model = assert_whole(&mapping, &photos, 0.5);
        assert_true_focal_lengths(model, &photos, 0.1);
        assert!(model.held.iter().all(|held| held.intrinsic != Intrinsic::FocalLength) || given.is_some());
    }
}

#[test]
fn a_wrong_distortion_does_not_wind_a_long_loop_twice() {
    let on_circle = |step: u32, radius: f64| {
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * f64::from(step) / 240.0);
        [radius * cos, radius * sin]
    };
    let panels = (0..240)
        .map(|step| wall(step.into(), 45, on_circle(step, 15.0), on_circle(step + 1, 15.0), 2.0, 0.15));
    let spots: Vec<_> = panels.flatten().collect();
    let pose = |step: u32| {
        let [x, y] = on_circle(step, 17.0);
        let height = 1.0 + 0.2 * libm::sin(f64::from(step));
        look_at([x, y, height], [0.0, 0.0, 1.0])
    };
    let photos = photograph(&spots, &lens(800.0, -0.05), (0..240).map(pose));
    assert_whole(&map_photos(&photos, &lens(800.0, 0.01)), &photos, 3.0);
}
