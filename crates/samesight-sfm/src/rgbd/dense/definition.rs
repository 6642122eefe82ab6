//! A plain, slow statement of a comparison's sums.

use super::pyramid::Level;
use super::*;
use crate::generated::dense::{CONSTANT, HOMOGENEOUS_BITS, PRODUCTS};
use crate::rgbd::tests::frame;
use samesight_testing::{devices, gpus, name, with_budget};

fn totals(task: &Task, [first, second]: [&Level; 2]) -> [i64; TERMS] {
    let mut totals = [0; TERMS];
    let halves = |word: i32| [i64::from(word as i16), i64::from(word >> 16)];
    let round = |value: i64, bits: u32| (value + (1 << bits >> 1)) >> bits;
    let [width, height] = [second.image.width(), second.image.height()].map(|side| side as i64);
    let step = first.image.width();
    for (index, pixel) in first.image.pixels().iter().enumerate() {
        let [inverse, grey] = halves(pixel[0]);
        let [x, y] = [(index % step, step), (index / step, first.image.height())]
            .map(|(at, side)| at as i64 - side as i64 / 2);
        let [u, v, w] = task
            .homogeneous
            .map(|linear| linear.map(i64::from))
            .map(|[a, b, c, d]| a * x + b * y + c + d * inverse);
        if inverse == 0
            || !(1 << (HOMOGENEOUS_BITS - 1)..4 << HOMOGENEOUS_BITS).contains(&w)
            || u.abs().max(v.abs()) >= w
        {
            continue;
        }
        let position = [u, v].map(|linear| (linear << 14).div_euclid(w));
        let moved = (inverse << (HOMOGENEOUS_BITS + 3)) / w;
        let column = (position[0] >> 6) + width / 2;
        let row = (position[1] >> 6) + height / 2;
        if !(0..width).contains(&column) || !(0..height).contains(&row) {
            continue;
        }
        let [[there, shade], shading, slopes] =
            second.image.pixels()[(row * width + column) as usize].map(halves);
        if there == 0 {
            continue;
        }
        let along = |slopes: [i64; 2]| {
            round(slopes[0] * (2 * (position[0] & 63) - 63) + slopes[1] * (2 * (position[1] & 63) - 63), 7)
        };
        let ray = [0, 1].map(|axis| {
            ((position[axis] - i64::from(task.principal_point[axis])) * i64::from(task.inverse_focal[axis]))
                >> 16
        });
        let derivatives = |[gx, gy]: [i64; 2], own: i64| {
            let gy = round(gy * i64::from(task.aspect), 12);
            let gz = own - round(gx * ray[0] + gy * ray[1], 12);
            let shifts = [gx, gy, gz].map(|slope| round(slope * (moved >> 4), 11));
            [
                shifts,
                [
                    round(ray[1] * gz, 12) - gy,
                    gx - round(ray[0] * gz, 12),
                    round(ray[0] * gy - ray[1] * gx, 12),
                ],
            ]
            .concat()
        };
        // The square root of Tukey's weight, of 256.
        let weight = |residual: i64, kind: usize| match residual.abs() < task.cutoffs[kind].into() {
            true => 256 - (((residual.abs() * i64::from(task.inverse_cutoffs[kind])) >> 12).pow(2) >> 8),
            false => 0,
        };
        let depth_residual = 8 * there + along(slopes) - moved;
        let grey_residual = shade + along(shading)
            - 2048
            - round((grey - 2048) * i64::from(task.exposure[0]), 12)
            - i64::from(task.exposure[1]);
        let depth_weight = weight(depth_residual, 1);
        let grey_weight = if depth_weight > 0 { weight(grey_residual, 0) } else { 0 };
        let own = round((moved >> 4) * i64::from(task.inverse_focal[0] >> 4), 14);
        let terms = [
            (
                [derivatives(shading, 0), vec![grey - 2048, CONSTANT.into(), grey_residual]].concat(),
                grey_weight,
            ),
            ([derivatives(slopes, own), vec![depth_residual]].concat(), depth_weight),
        ];
        let mut sums = totals.iter_mut();
        for (terms, weight) in terms {
            let weighted: Vec<_> =
                terms.iter().map(|term| round(term * weight, 8).clamp(-2047, 2047)).collect();
            for (at, a) in weighted.iter().enumerate() {
                for (b, sum) in weighted[at..].iter().zip(&mut sums) {
                    *sum += a * b;
                }
            }
        }
        let agrees = i64::from(depth_weight > 0);
        let counts = [
            1,
            (1 - agrees) * i64::from(depth_residual < 0),
            agrees,
            (grey_weight > 0).into(),
            256 - depth_weight,
            agrees * (256 - grey_weight),
        ];
        for (sum, count) in totals[PRODUCTS..].iter_mut().zip(counts) {
            *sum += count;
        }
    }
    totals
}

#[test]
fn every_device_gives_the_defined_sums() {
    let (frames, poses): (Vec<_>, Vec<_>) =
        [(20, 320), (21, 203), (13, 640)].map(|(view, width)| frame(view, width)).into_iter().unzip();
    let pyramids = || frames.iter().map(|frame| &frame.pyramid).collect::<Vec<_>>();
    let nudges = [
        Pose::IDENTITY,
        Pose::from_rotation_vector([0.01, 0.0, 0.3], [0.2, 0.0, -0.7]),
        Pose::from_rotation_vector([0.0, 3.0, 0.0], [90.0, 0.0, 0.0]),
    ];
    for device in devices().into_iter().chain(gpus().iter().map(|gpu| with_budget(gpu, 4 << 20))) {
        let mut comparer = Comparer::new(&device, pyramids()).unwrap();
        let pairs = [[0, 1], [1, 2], [2, 0]].into_iter().flat_map(|pair| nudges.map(|nudge| (pair, nudge)));
        let mut comparisons: Vec<_> = pairs
            .map(|([a, b], nudge)| comparer.comparison([a, b], nudge * poses[b].inverse() * poses[a]))
            .collect();
        comparisons[3].exposure = [3.0, -2000.0];
        comparisons[4].cutoffs = [MAX_CUTOFF; 2];
        for level in [0, 3, 0] {
            for (comparison, found) in comparisons.iter().zip(comparer.totals(level, &comparisons).unwrap()) {
                let levels = comparison.pair.map(|view| &frames[view].pyramid.levels[level]);
                assert_eq!(
                    found,
                    totals(&Task::new(comparison, levels), levels),
                    "{}: {comparison:?}",
                    name(&device)
                );
            }
        }
    }
}

#[test]
fn steps_lead_to_the_true_pose_and_exposure() {
    let (first, from) = frame(20, 320);
    let (second, to) = frame(21, 320);
    let truth = to.inverse() * from;
    let device = Device::open(samesight_device::DeviceChoice::Cpu).unwrap();
    let mut comparer = Comparer::new(&device, vec![&first.pyramid, &second.pyramid]).unwrap();
    let mut comparison = comparer
        .comparison([0, 1], Pose::from_rotation_vector([0.004, -0.003, 0.005], [0.01, -0.01, 0.015]) * truth);
    comparison.exposure = [1.3, 200.0];
    for level in [1, 1, 1, 0, 0] {
        let sums = comparer.compare(level, &[comparison]).unwrap().remove(0);
        comparison.adapt(&sums, true);
        comparison.second_from_first =
            comparison.second_from_first.perturbed(sums.equations.step(0.0).unwrap());
    }
    let error = comparison.second_from_first * truth.inverse();
    assert!(
        error.distance() < 0.002 && error.angle() < 0.001 && (comparison.exposure[0] - 1.0).abs() < 0.05,
        "{error:?} {comparison:?}"
    );
}
