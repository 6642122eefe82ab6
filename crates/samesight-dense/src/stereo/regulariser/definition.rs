//! The regulariser stated plainly, with no band and no tiles.

use samesight_vision::image::Image;

use super::schedule::{ITERATIONS, Schedule, Step};

/// Of each pixel and then each layer, in 16 bits.
pub fn mean_costs(schedule: &Schedule, voxels: &[i32]) -> Vec<i64> {
    voxels
        .iter()
        .map(|&voxel| {
            256 * (i64::from(voxel as u32 >> 12) + i64::from(schedule.prior)) / i64::from((voxel & 0xfff) + 1)
        })
        .collect()
}

/// Each link as its two pixels and its weight.
pub fn links(schedule: &Schedule, image: &Image<[u8; 3]>) -> Vec<(usize, usize, i64)> {
    let width = image.width();
    let colours = image.pixels();
    let pairs = (0..colours.len())
        .flat_map(|at| [(at, at + 1), (at, at + width)].into_iter().skip(usize::from((at + 1) % width == 0)));
    let weight = |a: usize, b: usize| {
        schedule.links[(0..3)
            .map(|channel| usize::from(colours[a][channel].abs_diff(colours[b][channel])))
            .max()
            .unwrap()]
    };
    pairs
        .filter(|&(_, second)| second < colours.len())
        .map(|(a, b)| (a, b, i64::from(weight(a, b))))
        .collect()
}

pub fn regularise(schedule: &Schedule, image: &Image<[u8; 3]>, voxels: &[i32]) -> Vec<i32> {
    let layers = schedule.shape.layers;
    let shift = schedule.shift;
    let costs = mean_costs(schedule, voxels);
    let links = links(schedule, image);
    let mut auxiliary: Vec<i64> = costs
        .chunks(layers)
        .map(|costs| ((0..layers).min_by_key(|&layer| costs[layer]).unwrap() as i64) << shift)
        .collect();
    let mut depths = auxiliary.clone();
    let mut duals = vec![0; links.len()];
    for &Step { dual_decay, dual_gain, max_gradient, primal_gain, coupling, gap_scale, max_gap } in
        &schedule.steps
    {
        let [dual_decay, dual_gain, max_gradient, primal_gain, coupling, gap_scale, max_gap] =
            [dual_decay, dual_gain, max_gradient, primal_gain, coupling, gap_scale, max_gap].map(i64::from);
        for _ in 0..ITERATIONS {
            let mut divergence = vec![0; depths.len()];
            for (dual, &(from, to, weight)) in duals.iter_mut().zip(&links) {
                *dual = ((*dual * dual_decay
                    + (depths[to] - depths[from]).clamp(-max_gradient, max_gradient) * dual_gain
                    + 8192)
                    >> 14)
                    .clamp(-weight, weight);
                divergence[from] += *dual;
                divergence[to] -= *dual;
            }
            for (at, depth) in depths.iter_mut().enumerate() {
                *depth = (*depth
                    + ((divergence[at] * primal_gain + (auxiliary[at] - *depth) * coupling + 512) >> 10))
                    .clamp(0, schedule.top().into());
            }
        }
        for ((auxiliary, depth), costs) in auxiliary.iter_mut().zip(&depths).zip(costs.chunks(layers)) {
            let energy = |layer: usize| {
                (((((layer as i64) << shift) - depth).abs().min(max_gap) * gap_scale) >> 16).pow(2)
                    + 16 * costs[layer]
            };
            let best = (0..layers).min_by_key(|&layer| energy(layer)).unwrap();
            *auxiliary = (best as i64) << shift;
            if best > 0 && best < layers - 1 {
                let [before, min_energy, after] = [best - 1, best, best + 1].map(energy);
                *auxiliary += ((before - after) << shift).div_euclid(2 * (before + after - 2 * min_energy));
            }
        }
    }
    let rated = |((&depth, costs), voxels): ((&i64, &[i64]), &[i32])| {
        let own = ((depth + (1 << (shift - 1))) >> shift) as usize;
        let runner_up = (0..layers)
            .filter(|layer| layer.abs_diff(own) > schedule.peak_radius as usize)
            .map(|layer| costs[layer])
            .min()
            .unwrap();
        (depth << 8
            | if voxels[own] & 0xfff == 0 {
                0
            } else {
                255 * (runner_up - costs[own]).max(0) / (runner_up + 1)
            }) as i32
    };
    auxiliary.iter().zip(costs.chunks(layers)).zip(voxels.chunks(layers)).map(rated).collect()
}
