//! DTAM's regulariser. It minimises `g Huber(grad d) + (d - a)^2 / (2 theta) + lambda cost(a)` over all pixels, in turn by
//! primal-dual iterations on the smooth `d` and by a search of each pixel's layers for `a`, while theta falls.

mod cpu;
#[cfg(test)]
pub(crate) mod definition;
mod gpu;
mod plan;

use rayon::prelude::*;

use crate::stereo::volume::Voxels;
use crate::{CostVolume, DepthMap, RegulariserOptions};
use plan::Plan;
use samesight_base::Result;
use samesight_vision::image::Image;

/// For each pixel of the padded image, its inverse depth above a byte of confidence.
fn solve(volume: &CostVolume, options: &RegulariserOptions) -> Result<(Plan, Vec<i32>)> {
    options.check()?;
    let plan = Plan::new(volume, options);
    let words = match &volume.voxels {
        Voxels::Cpu(cpu, voxels) => cpu::solve(cpu, &plan, volume.reference.on_cpu(), voxels),
        Voxels::Gpu(slabs) => gpu::solve(&plan, &volume.reference, slabs)?,
    };
    Ok((plan, words))
}

pub(crate) fn run(volume: &CostVolume, options: &RegulariserOptions) -> Result<DepthMap> {
    let (plan, words) = solve(volume, options)?;
    let [width, height] = plan.shape.size;
    let [farthest, step] = plan.shape.inverse_depths;
    let farthest = farthest as f32;
    let step = (step / f64::from(1 << plan.shift)) as f32;
    let margin = 1 << plan.shift;
    let top = plan.top();
    let mut depth = Image::<f32>::zeroed(width, height)?;
    let mut confidence = Image::<u8>::zeroed(width, height)?;
    let rows = depth.pixels_mut().par_chunks_mut(width).zip(confidence.pixels_mut().par_chunks_mut(width));
    let convert = |((depths, confidences), words): ((&mut [f32], &mut [u8]), &[i32])| {
        let mut piled = [0u32; 2];
        for ((depth, confidence), word) in depths.iter_mut().zip(confidences).zip(words) {
            let z = 1.0 / (farthest + step * (word >> 8) as f32);
            *depth = if z.is_finite() { z } else { 0.0 };
            *confidence = *word as u8;
            piled[0] = piled[0].wrapping_add(u32::from(word >> 8 > top - margin));
            piled[1] = piled[1].wrapping_add(u32::from(word >> 8 < margin));
        }
        piled
    };
    let piled = rows
        .zip(words.par_chunks(plan.shape.padded()[0]))
        .with_min_len((1usize << 16).div_ceil(width))
        .map(convert)
        .reduce(|| [0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
    Ok(DepthMap {
        camera: volume.reference.camera().clone(),
        camera_from_world: volume.camera_from_world,
        depth,
        confidence,
        at_limits: piled.map(|count| f64::from(count) / (width * height) as f64),
    })
}
