use std::sync::LazyLock;

use super::{TestView, cpu, views};
use crate::*;
use samesight_geometry::Pose;
use samesight_testing::{devices, hash, name};

static PAIR: LazyLock<Vec<TestView>> = LazyLock::new(|| views([50, 58], 320, 240));

fn track(frame: &TestView, guess: Pose) -> Result<Tracked, Lost> {
    Tracker::new(&cpu(), PAIR[0].image.view(), &PAIR[0].true_map())
        .unwrap()
        .track(&frame.frame(&cpu()), guess)
        .unwrap()
}

#[track_caller]
fn assert_found(frame: &TestView, guess: Pose, metres: f64) -> Tracked {
    let found = track(frame, guess).unwrap();
    let error = found.camera_from_world * frame.pose.inverse();
    assert!(
        error.distance() < metres && error.angle() < metres / 2.0,
        "{} m, {} radians",
        error.distance(),
        error.angle()
    );
    found
}

#[test]
fn stored_hash_of_a_pose_on_every_device() {
    let pair = views([50, 53], 120, 90);
    for device in devices() {
        let mut tracker = Tracker::new(&device, pair[0].image.view(), &pair[0].true_map()).unwrap();
        let found = tracker.track(&pair[1].frame(&device), pair[0].pose).unwrap().unwrap();
        let found = hash(bytemuck::cast_slice(&found.camera_from_world.rows()));
        assert_eq!(found, 0xe66e835518ea9a4d, "{found:#x} on {}", name(&device));
    }
}

#[test]
fn a_frame_is_found_from_a_rough_guess() {
    for (rotation, shift) in [
        ([0.0; 3], [0.0; 3]),
        ([0.08, 0.0, 0.0], [0.0; 3]),
        ([0.0, -0.06, 0.1], [0.0; 3]),
        ([0.0; 3], [0.1, 0.0, 0.3]),
    ] {
        assert_found(&PAIR[1], Pose::from_rotation_vector(rotation, shift) * PAIR[0].pose, 0.002);
    }
}

#[test]
fn exposure_and_outliers_do_no_harm() {
    for (gain, bias) in [(0.5, 0.0), (1.3, -30.0), (0.8, 50.0)] {
        let found = assert_found(&PAIR[1].clone().exposed(gain, bias), PAIR[0].pose, 0.002);
        assert!((found.gain / f64::from(gain) - 1.0).abs() < 0.1, "{} for {gain}", found.gain);
    }
    let mut covered = PAIR[1].clone();
    let other = &views([150], 320, 240)[0];
    covered
        .image
        .pixels_mut()
        .chunks_mut(320)
        .zip(other.image.view().rows())
        .for_each(|(row, other)| row[100..190].copy_from_slice(&other[100..190]));
    assert_found(&covered, PAIR[0].pose, 0.004);
    assert_found(&PAIR[1].clone().hidden(0.2), PAIR[0].pose, 0.004);
}

#[test]
fn a_pose_is_right_or_reported_lost() {
    assert!(matches!(track(&PAIR[1].clone().exposed(0.0, 90.0), PAIR[0].pose), Err(Lost::Unlike { .. })));
    assert!(matches!(
        track(&PAIR[1], Pose::from_rotation_vector([0.0, 2.0, 0.0], [0.0; 3]) * PAIR[0].pose),
        Err(Lost::OutOfView { .. })
    ));
    for frame in views((0..200).step_by(9), 320, 240) {
        if let Ok(found) = track(&frame, PAIR[0].pose) {
            assert!((found.camera_from_world * frame.pose.inverse()).distance() < 0.02, "{found:?}");
        }
    }
}
