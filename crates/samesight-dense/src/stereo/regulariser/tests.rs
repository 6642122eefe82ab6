//! Holds every device to the definition, and the definition to floats.

use samesight_geometry::Pose;
use samesight_testing::{assert_same, devices, name};

use super::definition::{links, mean_costs, regularise};
use super::schedule::{ITERATIONS, Schedule};
use super::solve;
use crate::stereo::volume::definition::voxels_of;
use crate::tests::{TestView, speckled, views};
use crate::{Cost, CostVolume, DepthRange, RegulariserOptions, VolumeOptions};

fn words_of(volume: &CostVolume, options: &RegulariserOptions) -> (Schedule, Vec<i32>) {
    let schedule = Schedule::new(volume, options);
    let words = solve(volume, &schedule).unwrap();
    let [width, height] = volume.shape.size;
    (
        schedule,
        words.chunks(volume.shape.padded()[0]).take(height).flat_map(|row| &row[..width]).copied().collect(),
    )
}

#[track_caller]
fn assert_defined(
    reference: &TestView,
    others: &[TestView],
    layers: usize,
    cost: Cost,
    options: &RegulariserOptions,
) {
    let mut expected = None;
    for device in devices() {
        let volume = reference.volume(
            &device,
            others,
            &VolumeOptions { range: DepthRange::new(1.0, 7.0).unwrap(), layers, cost },
        );
        let (schedule, words) = words_of(&volume, options);
        let expected =
            expected.get_or_insert_with(|| regularise(&schedule, &reference.image, &voxels_of(&volume)));
        assert_same(&words, expected, &format!("{:?} with {options:?} on {}", volume.shape, name(&device)));
    }
}

#[test]
fn every_device_follows_the_definition_at_any_size() {
    let options = RegulariserOptions { steps: 6, ..Default::default() };
    for (width, height, layers, cost) in [
        (1, 1, 16, Cost::Windowed),
        (1, 70, 17, Cost::PerPixel),
        (50, 2, 1024, Cost::Windowed),
        (64, 32, 33, Cost::PerPixel),
        (101, 99, 24, Cost::Windowed),
    ] {
        assert_defined(
            &views([15], width, height)[0],
            &views([0, 30], width, height),
            layers,
            cost,
            &options,
        );
    }
}

#[test]
fn the_ends_of_the_options_follow_the_definition() {
    let reference = speckled(0, 35, 34, Pose::IDENTITY);
    let others = [speckled(1, 35, 34, Pose::from_rotation_vector([0.0; 3], [0.4, 0.0, 0.0]))];
    for (smoothness, epsilon, edge_falloff, layers) in
        [(0.01, 1e-5, 0.0, 16), (100.0, 1.0, 0.0, 16), (100.0, 1e-5, 10.0, 65), (0.01, 1.0, 0.1, 65)]
    {
        assert_defined(
            &reference,
            &others,
            layers,
            Cost::Windowed,
            &RegulariserOptions { smoothness, epsilon, edge_falloff, steps: 3 },
        );
    }
}

/// The paper's iteration, on inverse depths from 0 to 1.
#[test]
fn the_definition_is_near_the_iteration_in_floats() {
    let reference = &views([15], 96, 72)[0];
    let options = RegulariserOptions::default();
    let layers = 32;
    let volume = reference.volume(
        &devices()[0],
        &views([0, 30], 96, 72),
        &VolumeOptions { layers, ..VolumeOptions::new(DepthRange::new(1.0, 7.0).unwrap()) },
    );
    let (schedule, words) = words_of(&volume, &options);
    let last = (layers - 1) as f64;
    let costs = mean_costs(&schedule, &voxels_of(&volume));
    let links = links(&schedule, &reference.image);
    let mut auxiliary: Vec<f64> = costs
        .chunks(layers)
        .map(|costs| (0..layers).min_by_key(|&layer| costs[layer]).unwrap() as f64 / last)
        .collect();
    let mut depths = auxiliary.clone();
    let mut duals = vec![0.0; links.len()];
    for rates in super::schedule::rates(&volume, &options) {
        for _ in 0..ITERATIONS {
            let mut divergence = vec![0.0; depths.len()];
            for (dual, &(from, to, weight)) in duals.iter_mut().zip(&links) {
                let weight = weight as f64 / 16384.0;
                *dual = ((*dual + rates.dual * (depths[to] - depths[from]))
                    / (1.0 + rates.dual * rates.epsilon))
                    .clamp(-weight, weight);
                divergence[from] += *dual;
                divergence[to] -= *dual;
            }
            for (at, depth) in depths.iter_mut().enumerate() {
                *depth = ((*depth + rates.primal * (divergence[at] + auxiliary[at] / rates.theta))
                    / (1.0 + rates.primal / rates.theta))
                    .clamp(0.0, 1.0);
            }
        }
        for ((auxiliary, depth), costs) in auxiliary.iter_mut().zip(&depths).zip(costs.chunks(layers)) {
            let energy = |layer: usize| {
                (layer as f64 / last - depth).powi(2) / (2.0 * rates.theta)
                    + rates.lambda * costs[layer] as f64 / 65536.0
            };
            let best = (0..layers).min_by(|&a, &b| energy(a).total_cmp(&energy(b))).unwrap();
            let [before, min_energy, after] = [best.max(1) - 1, best, (best + 1).min(layers - 1)].map(energy);
            *auxiliary = (best as f64
                + if best % (layers - 1) == 0 {
                    0.0
                } else {
                    (before - after) / (2.0 * (before + after - 2.0 * min_energy))
                })
                / last;
        }
    }
    let mut gaps: Vec<_> = words
        .iter()
        .zip(auxiliary)
        .map(|(word, auxiliary)| last * (f64::from(word >> 8) / f64::from(schedule.top()) - auxiliary).abs())
        .collect();
    gaps.sort_by(f64::total_cmp);
    let [typical, rare] = [50, 98].map(|rank| gaps[gaps.len() * rank / 100]);
    assert!(typical < 0.01 && rare < 0.1, "{typical} and {rare} layers");
}
