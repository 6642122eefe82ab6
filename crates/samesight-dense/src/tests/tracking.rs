use std::sync::LazyLock;

use super::{TestView, cpu, speckled, views};
use crate::*;
use samesight_geometry::Pose;
use samesight_testing::{devices, hash, name, scramble};
use samesight_vision::image::Image;

static PAIR: LazyLock<Vec<TestView>> = LazyLock::new(|| views([50, 58], 320, 240));

fn track_against(keyframe: &TestView, frame: &TestView, guess: Pose) -> Result<Tracked, Lost> {
    let mut tracker = Tracker::new(&cpu(), keyframe.image.view(), &keyframe.true_map()).unwrap();
    tracker.track(&frame.frame(&cpu()), guess).unwrap()
}

fn track(frame: &TestView, guess: Pose) -> Result<Tracked, Lost> {
    track_against(&PAIR[0], frame, guess)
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

/// As if the camera had turned by `length` pixels during the exposure.
fn blurred(view: &TestView, length: usize) -> TestView {
    let width = view.image.width();
    let mean = |x: usize, y: usize| {
        let row = &view.image.view().row(y)[x.saturating_sub(length / 2)..width.min(x + length / 2 + 1)];
        [0, 1, 2].map(|channel| {
            (row.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / row.len()) as u8
        })
    };
    TestView { image: Image::from_fn(width, view.image.height(), mean), ..view.clone() }
}

/// Under light that falls off to one side, with a third of its contrast. The shading alone correlates at any pose.
fn shaded(view: &TestView) -> TestView {
    let lit = |x: usize, y: usize| {
        view.image.view().row(y)[x].map(|level| level / 3 + (x * 160 / view.image.width()) as u8)
    };
    TestView { image: Image::from_fn(view.image.width(), view.image.height(), lit), ..view.clone() }
}

#[test]
fn blurred_and_plain_frames_are_found() {
    assert_found(&blurred(&PAIR[1], 15), PAIR[0].pose, 0.02);
    let [keyframe, frame] = [0, 1].map(|index| PAIR[index].clone().exposed(0.15, 100.0));
    let found = track_against(&keyframe, &frame, keyframe.pose).unwrap();
    assert!((found.camera_from_world * frame.pose.inverse()).distance() < 0.005, "{found:?}");
}

#[test]
fn shading_that_agrees_does_not_make_a_wrong_pose_right() {
    let keyframe = shaded(&PAIR[0]);
    let mut fooled_by_grey = 0;
    for frame in views((80..200).step_by(10), 320, 240) {
        match track_against(&keyframe, &blurred(&shaded(&frame), 5), keyframe.pose) {
            Ok(found) => {
                assert!((found.camera_from_world * frame.pose.inverse()).distance() < 0.05, "{found:?}")
            }
            Err(lost) => fooled_by_grey += usize::from(lost == Lost::Unsupported),
        }
    }
    assert!(fooled_by_grey >= 3, "{fooled_by_grey}");
}

#[test]
fn stripes_on_a_wall_leave_a_freedom_open() {
    let wall = |seed: usize, bars: usize| {
        let level = |x: usize, y: usize| {
            let noise = scramble(seed + y * 320 + x) % 5;
            [(40 + scramble(x / 12) % 100 + bars as u32 * (scramble(y / 12 + 99) % 100) + noise) as u8; 3]
        };
        TestView { image: Image::from_fn(320, 240, level), ..speckled(0, 320, 240, Pose::IDENTITY) }
    };
    // The camera could be at any height, unless there are bars across the stripes.
    let guess = Pose::from_rotation_vector([0.0; 3], [0.0, 0.05, 0.0]);
    assert_eq!(track_against(&wall(0, 0), &wall(1 << 20, 0), guess), Err(Lost::Unsupported));
    assert!(
        track_against(&wall(0, 1), &wall(1 << 20, 1), guess).unwrap().camera_from_world.distance() < 0.002
    );
}
