use std::sync::LazyLock;

use samesight_synthetic::Viewpoint;

use super::{Shot, cpu, render, shots};
use crate::*;
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_testing::{devices, gpus, hash, name};

static PAIR: LazyLock<Vec<Shot>> = LazyLock::new(|| shots([50, 58], 320, 240));
static VIDEO: LazyLock<Vec<Shot>> = LazyLock::new(|| shots((0..180).step_by(4), 200, 150));

fn track(frame: &Shot, guess: Pose) -> Result<Tracked, Lost> {
    Tracker::new(&cpu(), PAIR[0].image.view(), &PAIR[0].true_map())
        .unwrap()
        .track(&frame.frame(&cpu()), guess)
        .unwrap()
}

#[track_caller]
fn assert_found(frame: &Shot, guess: Pose, metres: f64) -> Tracked {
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

fn reconstruct(device: &Device, video: &[Shot], options: DtamOptions) -> Reconstruction {
    let mut dtam = Dtam::new(device, &video[0].camera, options).unwrap();
    video.iter().for_each(|shot| _ = dtam.push(shot.image.view()).unwrap());
    dtam.finish().unwrap()
}

/// The worst error of a position, as a share of the path's length. The world is the first keyframe's, and only its scale is fitted.
fn drift(video: &[Shot], found: &Reconstruction) -> f64 {
    let origin = video[found.keyframes[0].frame].pose;
    let pair = |(shot, pose): (&Shot, &Result<Tracked, Lost>)| {
        Some(
            [origin * shot.pose.inverse(), pose.ok()?.camera_from_world.inverse()]
                .map(|pose| nalgebra::Vector3::from(pose.translation)),
        )
    };
    let pairs: Vec<_> = video.iter().zip(&found.poses).filter_map(pair).collect();
    let scale = pairs.iter().map(|[truth, own]| truth.dot(own)).sum::<f64>()
        / pairs.iter().map(|[_, own]| own.dot(own)).sum::<f64>();
    let length: f64 = pairs.windows(2).map(|two| (two[1][0] - two[0][0]).norm()).sum();
    pairs.iter().map(|[truth, own]| (own * scale - truth).norm()).fold(0.0, f64::max) / length
}

#[test]
fn stored_hash_of_a_pose_on_every_device() {
    let pair = shots([50, 53], 120, 90);
    for device in devices() {
        let mut tracker = Tracker::new(&device, pair[0].image.view(), &pair[0].true_map()).unwrap();
        let found = tracker.track(&pair[1].frame(&device), pair[0].pose).unwrap().unwrap();
        let found = hash(bytemuck::cast_slice(&found.camera_from_world.rows()));
        assert_eq!(found, 0xe66e835518ea9a4d, "{found:#x} on {}", name(&device));
    }
}

#[test]
fn a_frame_is_found_from_a_rough_guess() {
    for (turn, shift) in [
        ([0.0; 3], [0.0; 3]),
        ([0.08, 0.0, 0.0], [0.0; 3]),
        ([0.0, -0.06, 0.1], [0.0; 3]),
        ([0.0; 3], [0.1, 0.0, 0.3]),
    ] {
        assert_found(&PAIR[1], Pose::from_rotation_vector(turn, shift) * PAIR[0].pose, 0.002);
    }
}

#[test]
fn exposure_and_outliers_do_no_harm() {
    for (gain, bias) in [(0.5, 0.0), (1.3, -30.0), (0.8, 50.0)] {
        let found = assert_found(&PAIR[1].clone().exposed(gain, bias), PAIR[0].pose, 0.002);
        assert!((found.gain / f64::from(gain) - 1.0).abs() < 0.1, "{} for {gain}", found.gain);
    }
    let mut covered = PAIR[1].clone();
    let other = &shots([150], 320, 240)[0];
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
    for frame in shots((0..200).step_by(9), 320, 240) {
        if let Ok(found) = track(&frame, PAIR[0].pose) {
            assert!((found.camera_from_world * frame.pose.inverse()).distance() < 0.02, "{found:?}");
        }
    }
}

#[test]
fn the_loop_follows_a_video_and_adds_keyframes_until_it_comes_back() {
    let there_and_back: Vec<_> = VIDEO.iter().chain(VIDEO.iter().rev()).cloned().collect();
    let found = reconstruct(&cpu(), &there_and_back, DtamOptions::default());
    assert!(
        found.poses.iter().all(Result::is_ok) && drift(&there_and_back, &found) < 0.01,
        "{}",
        drift(&there_and_back, &found)
    );
    let later = found.keyframes.iter().filter(|keyframe| keyframe.frame >= VIDEO.len()).count();
    assert!(
        found.keyframes.len() >= 4 && later <= 1,
        "{} keyframes, {later} on the way back",
        found.keyframes.len()
    );
}

#[test]
fn the_loop_reports_lost_frames_and_finds_its_way_again() {
    let blank = vec![VIDEO[0].clone().exposed(0.0, 0.0); 2];
    let still = vec![VIDEO[0].clone(); 3];
    let video = [&blank[..1], &still[..], &VIDEO[1..24], &blank[..], &VIDEO[2..8]].concat();
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    let lost: Vec<_> = (0..video.len()).filter(|&frame| found.poses[frame].is_err()).collect();
    assert_eq!(lost, [0, 27, 28]);
    assert!(drift(&video, &found) < 0.01, "{}", drift(&video, &found));
}

#[test]
fn a_camera_that_only_turns_starts_no_map() {
    let video = render((0..12).map(|step| {
        Viewpoint::look_at(200, 150, 150.0, [0.3, -1.0, 1.6], [0.1 * f64::from(step), 1.5, 1.2])
    }));
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    assert!(found.keyframes.is_empty() && found.poses.iter().all(|pose| *pose == Err(Lost::NoMap)));
}

/// The worst error of a rotation, in degrees.
fn twist(video: &[Shot], found: &Reconstruction) -> f64 {
    let origin = video[found.keyframes[0].frame].pose.inverse();
    let error = |(shot, pose): (&Shot, &Result<Tracked, Lost>)| {
        Some((shot.pose * origin * pose.ok()?.camera_from_world.inverse()).angle())
    };
    video.iter().zip(&found.poses).filter_map(error).fold(0.0, f64::max).to_degrees()
}

#[test]
fn a_turn_on_the_spot_leads_to_lost_frames_and_not_to_wrong_ones() {
    let view = |step: i32| {
        let x = 0.03 * f64::from(step.min(15));
        let (sin, cos) = libm::sincos((3.0 * f64::from((step - 15).max(0))).to_radians());
        Viewpoint::look_at(200, 150, 150.0, [x, -0.5, 1.6], [x + sin, cos - 0.5, 1.4])
    };
    let video = render((0..50).map(view));
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    assert!(
        found.poses[..28].iter().all(Result::is_ok)
            && found.poses[49].is_err()
            && twist(&video, &found) < 1.0,
        "{}",
        twist(&video, &found)
    );
}

#[test]
fn a_flat_wall_does_not_start_the_map_with_its_false_twin() {
    for (across, back) in [(0.01, 0.02), (-0.015, 0.015), (0.02, 0.01)] {
        let eye = |step: i32| [1.0 + across * f64::from(step), 1.3 - back * f64::from(step), 2.3];
        let video = render(
            (0..24).map(eye).map(|[x, y, z]| Viewpoint::look_at(240, 180, 400.0, [x, y, z], [x, y + 1.0, z])),
        );
        let found = reconstruct(&cpu(), &video, DtamOptions::default());
        assert!(
            found.poses.iter().all(Result::is_ok) && twist(&video, &found) < 2.0,
            "{across}, {back}: {}",
            twist(&video, &found)
        );
    }
}

#[test]
fn a_cut_does_not_cost_the_frames_before_it() {
    let video = [&VIDEO[..4], &VIDEO[40..42]].concat();
    let found = reconstruct(&cpu(), &video, DtamOptions::default());
    assert_eq!(
        found.poses.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, true, true, true, false, false]
    );
    assert!(found.had_weak_start);
}

#[test]
fn the_loop_is_the_same_on_every_gpu() {
    let video = &VIDEO[..14];
    let regulariser = RegulariserOptions { steps: 10, ..Default::default() };
    let options = DtamOptions { layers: Some(24), regulariser, ..Default::default() };
    let expected = reconstruct(&cpu(), video, options.clone());
    assert!(expected.keyframes.len() >= 2);
    gpus()
        .iter()
        .for_each(|gpu| assert!(reconstruct(gpu, video, options.clone()) == expected, "{}", name(gpu)));
}
