//! Holds every device's tracking to the definition, and its step to a textbook solver.

use std::array::from_fn;

use samesight_geometry::Pose;
use samesight_geometry::linear::solve_positive;
use samesight_testing::{devices, name};

use super::definition::{compare, halved};
use super::step::{Sums, solve};
use super::{Lost, Tracked, Tracker};
use crate::colour::to_grey;
use crate::generated::tracker::TERMS;
use crate::tests::{TestView, speckled, views};

/// Also every comparison's sums.
fn track(keyframe: &TestView, frame: &TestView, guess: Pose) -> (Result<Tracked, Lost>, Vec<Sums>) {
    let device = &devices()[0];
    let tracker = Tracker::new(device, keyframe.image.view(), &keyframe.true_map()).unwrap();
    let mut state = tracker.start(guess);
    let mut all = Vec::new();
    for pass in tracker.passes(&frame.frame(device)).unwrap() {
        let image = std::iter::successors(Some(to_grey(frame.image.view())), |finer| Some(halved(finer)))
            .find(|level| level.width() == pass.frame_level.size[0])
            .unwrap();
        for _ in 0..pass.iterations {
            if state.converged != pass.stage.number {
                all.push(compare(
                    &tracker.model.levels[pass.keyframe_level],
                    &image,
                    &state,
                    state.projection(&pass.stage),
                ));
                state.advance(&pass.stage, &all[all.len() - 1]);
            }
        }
    }
    (tracker.judge(&frame.frame(device), &state, &all[all.len() - 1]).unwrap(), all)
}

#[track_caller]
fn assert_defined(keyframe: &TestView, frame: &TestView, guess: Pose) -> Result<Tracked, Lost> {
    let expected = track(keyframe, frame, guess).0;
    for device in devices() {
        let mut tracker = Tracker::new(&device, keyframe.image.view(), &keyframe.true_map()).unwrap();
        assert_eq!(tracker.track(&frame.frame(&device), guess).unwrap(), expected, "{}", name(&device));
    }
    expected
}

#[test]
fn every_device_follows_the_definition_at_any_size() {
    for (size, frame_size) in [([161, 119], [161, 119]), ([50, 37], [50, 37]), ([120, 90], [243, 180])] {
        let keyframe = &views([10], size[0], size[1])[0];
        let frame = &views([14], frame_size[0], frame_size[1])[0];
        let found = assert_defined(keyframe, frame, keyframe.pose).unwrap();
        assert!((found.camera_from_world * frame.pose.inverse()).distance() < 0.02, "{size:?}");
    }
    for [width, height] in [[1, 1], [3, 3], [70, 2]] {
        let view = &views([0], width, height)[0];
        assert!(matches!(assert_defined(view, view, view.pose), Err(Lost::OutOfView { .. })));
    }
}

#[test]
fn the_harshest_images_and_guesses_follow_the_definition() {
    let [keyframe, other] = [0, 1].map(|seed| speckled(seed, 130, 90, Pose::IDENTITY));
    assert!(assert_defined(&keyframe, &keyframe, Pose::IDENTITY).is_ok());
    for (angle, shift) in [(0.0, 0.0), (0.5, 1e-310), (3.1, 0.0), (0.0, -1.99), (0.0, 9.0), (0.0, 1e300)] {
        assert!(
            assert_defined(
                &keyframe,
                &other,
                Pose::from_rotation_vector([0.0, angle, 0.0], [0.0, 0.0, shift])
            )
            .is_err()
        );
    }
}

#[test]
fn a_step_solves_the_normal_equations() {
    let [keyframe, frame] = [10, 14].map(|index| views([index], 160, 120).remove(0));
    for sums in track(&keyframe, &frame, keyframe.pose).1 {
        let entry = |a: usize, b: usize| sums[a.min(b) * (2 * TERMS - a.min(b) - 1) / 2 + a.max(b)] as f64;
        let damped =
            from_fn(|a| from_fn(|b| entry(a, b) + if a == b { entry(a, b) / 16384.0 + 1024.0 } else { 0.0 }));
        let expected: [f64; 8] = solve_positive(damped, from_fn(|row| entry(row, 8))).unwrap();
        let found = solve(&sums, 0);
        let length = |values: [f64; 8]| values.iter().map(|value| value * value).sum::<f64>().sqrt();
        assert!(length(from_fn(|row| found[row] - expected[row])) < 1e-9 * length(expected));
    }
}
