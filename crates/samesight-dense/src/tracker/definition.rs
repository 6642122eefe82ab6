//! A comparison stated plainly; and the tests that hold every device's tracking to it, and its step to a textbook solver.

use nalgebra::{SMatrix, SVector};

use super::model::Points;
use super::step::{SUMS, State, Sums, solve};
use super::{Lost, Tracked, Tracker};
use crate::generated::tracker::{CONSTANT, TERMS};
use crate::stereo::volume::definition::{grey, grey_at, position};
use crate::tests::{TestView, speckled, views};
use samesight_geometry::Pose;
use samesight_testing::{devices, name};
use samesight_vision::image::Image;

fn halved(image: &Image<u8>) -> Image<u8> {
    let sum = |x: usize, y: usize| {
        (0..4).map(|at| u32::from(image.view().row(2 * y + at / 2)[2 * x + at % 2])).sum::<u32>()
    };
    Image::from_fn(image.width() / 2, image.height() / 2, |x, y| ((sum(x, y) + 2) / 4) as u8)
}

fn compare(points: &Points, image: &Image<u8>, state: &State, projection: [[i32; 4]; 3]) -> Sums {
    let mut sums = [0; SUMS];
    for point in 0..points.count {
        let [[a, b], [c, d], [e, f], [own, inverse], [x, y]] = points
            .planes
            .each_ref()
            .map(|plane| [plane[point] as i16, (plane[point] >> 16) as i16].map(i64::from));
        let uvw = projection.map(|row| {
            row.iter().zip([x, y, 1, inverse]).map(|(&factor, by)| i64::from(factor) * by).sum::<i64>() as i32
        });
        let (position, is_inside) = position(uvw, [image.width(), image.height()]);
        if !is_inside || uvw[2] >= 1 << 30 {
            continue;
        }
        let grey = (own & 0xff) - 128;
        let slope = own >> 8 & 0xff;
        let seen = i64::from((grey_at(image, position) + 64) >> 7) - 1024;
        let residual = seen - ((grey * i64::from(state.gain) + 256) >> 9) - i64::from(state.bias);
        let cutoff = i64::from(state.cutoff) + 12 * slope;
        let weight = 256 - (256 * residual.abs().min(cutoff) / cutoff).pow(2) / 256;
        let terms =
            [a, b, c, d, e, f, 8 * grey, CONSTANT.into(), residual].map(|term| (term * weight + 128) >> 8);
        let products =
            (0..TERMS).flat_map(|first| (first..TERMS).map(move |second| terms[first] * terms[second]));
        let others = [
            1,
            weight,
            weight * residual.abs(),
            grey,
            seen,
            grey * grey,
            seen * seen,
            grey * seen,
            slope * residual.abs().min(32 * slope),
            slope * slope,
        ];
        sums.iter_mut().zip(products.chain(others)).for_each(|(sum, term)| *sum += term);
    }
    sums
}

/// Also every comparison's sums.
fn track(keyframe: &TestView, frame: &TestView, guess: Pose) -> (Result<Tracked, Lost>, Vec<Sums>) {
    let device = &devices()[0];
    let tracker = Tracker::new(device, keyframe.image.view(), &keyframe.true_map()).unwrap();
    let mut state = tracker.start(guess);
    let mut all = Vec::new();
    for pass in tracker.passes(&frame.frame(device)).unwrap() {
        let image = std::iter::successors(Some(grey(&frame.image)), |finer| Some(halved(finer)))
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
    (tracker.assess(&state, &all[all.len() - 1]), all)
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
    for (turn, shift) in [(0.0, 0.0), (0.5, 1e-310), (3.1, 0.0), (0.0, -1.99), (0.0, 9.0), (0.0, 1e300)] {
        assert!(
            assert_defined(
                &keyframe,
                &other,
                Pose::from_rotation_vector([0.0, turn, 0.0], [0.0, 0.0, shift])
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
        let damped = SMatrix::<f64, 8, 8>::from_fn(|a, b| {
            entry(a, b) + if a == b { entry(a, b) / 16384.0 + 1024.0 } else { 0.0 }
        });
        let expected = damped.cholesky().unwrap().solve(&SVector::from_fn(|row, _| entry(row, 8)));
        assert!((SVector::from(solve(&sums, 0)) - expected).norm() < 1e-9 * expected.norm());
    }
}
