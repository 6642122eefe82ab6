//! The regulariser stated plainly, with no band and no tiles; and the tests that hold every device to it, and it to floats.

use super::plan::{ITERATIONS, Plan, Step};
use super::{RegulariserOptions, solve};
use crate::stereo::volume::definition::voxels_of;
use crate::tests::{Shot, shots, speckled};
use crate::{Cost, CostVolume, DepthRange, VolumeOptions};
use samesight_geometry::Pose;
use samesight_testing::{assert_same, devices, name};
use samesight_vision::image::Image;

/// Of each pixel and then each layer, in 16 bits.
fn mean_costs(plan: &Plan, voxels: &[i32]) -> Vec<i64> {
    voxels
        .iter()
        .map(|&voxel| {
            256 * (i64::from(voxel as u32 >> 12) + i64::from(plan.prior)) / i64::from((voxel & 0xfff) + 1)
        })
        .collect()
}

/// Each link as its two pixels and its weight.
fn links(plan: &Plan, image: &Image<[u8; 3]>) -> Vec<(usize, usize, i64)> {
    let width = image.width();
    let colours = image.pixels();
    let pairs = (0..colours.len())
        .flat_map(|at| [(at, at + 1), (at, at + width)].into_iter().skip(usize::from((at + 1) % width == 0)));
    let weight = |a: usize, b: usize| {
        plan.links[(0..3)
            .map(|channel| usize::from(colours[a][channel].abs_diff(colours[b][channel])))
            .max()
            .unwrap()]
    };
    pairs.filter(|pair| pair.1 < colours.len()).map(|(a, b)| (a, b, i64::from(weight(a, b)))).collect()
}

fn regularise(plan: &Plan, image: &Image<[u8; 3]>, voxels: &[i32]) -> Vec<i32> {
    let layers = plan.shape.layers;
    let shift = plan.shift;
    let costs = mean_costs(plan, voxels);
    let links = links(plan, image);
    let mut wanted: Vec<i64> = costs
        .chunks(layers)
        .map(|costs| ((0..layers).min_by_key(|&layer| costs[layer]).unwrap() as i64) << shift)
        .collect();
    let mut depths = wanted.clone();
    let mut duals = vec![0; links.len()];
    for &Step { keep, push, steepest, flow, follow, pull, farthest } in &plan.steps {
        let [keep, push, steepest, flow, follow, pull, farthest] =
            [keep, push, steepest, flow, follow, pull, farthest].map(i64::from);
        for _ in 0..ITERATIONS {
            let mut divergence = vec![0; depths.len()];
            for (dual, &(from, to, weight)) in duals.iter_mut().zip(&links) {
                *dual =
                    ((*dual * keep + (depths[to] - depths[from]).clamp(-steepest, steepest) * push + 8192)
                        >> 14)
                        .clamp(-weight, weight);
                divergence[from] += *dual;
                divergence[to] -= *dual;
            }
            for (at, depth) in depths.iter_mut().enumerate() {
                *depth = (*depth + ((divergence[at] * flow + (wanted[at] - *depth) * follow + 512) >> 10))
                    .clamp(0, plan.top().into());
            }
        }
        for ((wanted, depth), costs) in wanted.iter_mut().zip(&depths).zip(costs.chunks(layers)) {
            let energy = |layer: usize| {
                (((((layer as i64) << shift) - depth).abs().min(farthest) * pull) >> 16).pow(2)
                    + 16 * costs[layer]
            };
            let best = (0..layers).min_by_key(|&layer| energy(layer)).unwrap();
            *wanted = (best as i64) << shift;
            if best > 0 && best < layers - 1 {
                let [before, least, after] = [best - 1, best, best + 1].map(energy);
                *wanted += ((before - after) << shift).div_euclid(2 * (before + after - 2 * least));
            }
        }
    }
    let rated = |((&depth, costs), voxels): ((&i64, &[i64]), &[i32])| {
        let own = ((depth + (1 << (shift - 1))) >> shift) as usize;
        let rival = (0..layers)
            .filter(|layer| layer.abs_diff(own) > plan.apart as usize)
            .map(|layer| costs[layer])
            .min()
            .unwrap();
        (depth << 8
            | if voxels[own] & 0xfff == 0 { 0 } else { 255 * (rival - costs[own]).max(0) / (rival + 1) })
            as i32
    };
    wanted.iter().zip(costs.chunks(layers)).zip(voxels.chunks(layers)).map(rated).collect()
}

fn words_of(volume: &CostVolume, options: &RegulariserOptions) -> (Plan, Vec<i32>) {
    let (plan, words) = solve(volume, options).unwrap();
    let [width, height] = volume.shape.size;
    (
        plan,
        words.chunks(volume.shape.padded()[0]).take(height).flat_map(|row| &row[..width]).copied().collect(),
    )
}

#[track_caller]
fn assert_defined(
    reference: &Shot,
    others: &[Shot],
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
        let (plan, words) = words_of(&volume, options);
        let expected =
            expected.get_or_insert_with(|| regularise(&plan, &reference.image, &voxels_of(&volume)));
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
            &shots([15], width, height)[0],
            &shots([0, 30], width, height),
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
    let reference = &shots([15], 96, 72)[0];
    let options = RegulariserOptions::default();
    let layers = 32;
    let volume = reference.volume(
        &devices()[0],
        &shots([0, 30], 96, 72),
        &VolumeOptions { layers, ..VolumeOptions::new(DepthRange::new(1.0, 7.0).unwrap()) },
    );
    let (plan, words) = words_of(&volume, &options);
    let last = (layers - 1) as f64;
    let costs = mean_costs(&plan, &voxels_of(&volume));
    let links = links(&plan, &reference.image);
    let mut wanted: Vec<f64> = costs
        .chunks(layers)
        .map(|costs| (0..layers).min_by_key(|&layer| costs[layer]).unwrap() as f64 / last)
        .collect();
    let mut depths = wanted.clone();
    let mut duals = vec![0.0; links.len()];
    for rates in super::plan::rates(&volume, &options) {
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
                *depth = ((*depth + rates.primal * (divergence[at] + wanted[at] / rates.theta))
                    / (1.0 + rates.primal / rates.theta))
                    .clamp(0.0, 1.0);
            }
        }
        for ((wanted, depth), costs) in wanted.iter_mut().zip(&depths).zip(costs.chunks(layers)) {
            let energy = |layer: usize| {
                (layer as f64 / last - depth).powi(2) / (2.0 * rates.theta)
                    + rates.lambda * costs[layer] as f64 / 65536.0
            };
            let best = (0..layers).min_by(|&a, &b| energy(a).total_cmp(&energy(b))).unwrap();
            let [before, least, after] = [best.max(1) - 1, best, (best + 1).min(layers - 1)].map(energy);
            *wanted = (best as f64
                + if best % (layers - 1) == 0 {
                    0.0
                } else {
                    (before - after) / (2.0 * (before + after - 2.0 * least))
                })
                / last;
        }
    }
    let mut gaps: Vec<_> = words
        .iter()
        .zip(wanted)
        .map(|(word, wanted)| last * (f64::from(word >> 8) / f64::from(plan.top()) - wanted).abs())
        .collect();
    gaps.sort_by(f64::total_cmp);
    let [typical, rare] = [50, 98].map(|rank| gaps[gaps.len() * rank / 100]);
    assert!(typical < 0.01 && rare < 0.1, "{typical} and {rare} layers");
}
