//! DTAM's regulariser. It minimises `g Huber(grad d) + (d - a)^2 / (2 theta) + lambda cost(a)` over all pixels, in turn by
//! primal-dual iterations on the smooth `d` and by a search of each pixel's layers for `a`, while theta falls.

mod cpu;
#[cfg(test)]
pub(super) mod definition;
mod gpu;
mod plan;

use rayon::prelude::*;

use super::volume::Voxels;
use super::{CostVolume, DepthMap};
use plan::Plan;
use samesight_base::Result;
use samesight_base::require;
use samesight_vision::image::Image;

/// How a cost volume becomes a smooth depth map. The same options suit any scene's scale and any image's size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegulariserOptions {
    /// The weight of smoothness against the costs, from 0.01 to 100. Default 1.
    pub smoothness: f64,
    /// Steps between neighbours are penalised by their square up to this share of the range of inverse depth, and by
    /// their size above it. It is for a side of 640 pixels. Default 0.001.
    pub epsilon: f64,
    /// The link between neighbours that differ by n levels in a channel weakens with exp(-`edge_falloff` n). Default 0.07.
    pub edge_falloff: f64,
    /// The searches of the volume, from 2 to 1,000, each after 16 primal-dual iterations. Default 48.
    pub steps: usize,
}

impl Default for RegulariserOptions {
    fn default() -> Self {
        Self { smoothness: 1.0, epsilon: 0.001, edge_falloff: 0.07, steps: 48 }
    }
}

impl RegulariserOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            (0.01..=100.0).contains(&self.smoothness),
            "smoothness",
            self.smoothness,
            "from 0.01 to 100",
        )?;
        require((1e-5..=1.0).contains(&self.epsilon), "epsilon", self.epsilon, "from 0.00001 to 1")?;
        require(
            (0.0..=10.0).contains(&self.edge_falloff),
            "edge_falloff",
            self.edge_falloff,
            "from 0 to 10",
        )?;
        require((2..=1000).contains(&self.steps), "steps", self.steps, "from 2 to 1,000")
    }
}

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

pub(super) fn run(volume: &CostVolume, options: &RegulariserOptions) -> Result<DepthMap> {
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
