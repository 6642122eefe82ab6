//! DTAM's regulariser. It minimises `g Huber(grad d) + (d - a)^2 / (2 theta) + lambda cost(a)` over all pixels, in turn by
//! primal-dual iterations on the smooth `d` and by a search of each pixel's layers for the auxiliary `a`, while theta falls.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod schedule;
#[cfg(test)]
mod tests;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_vision::image::Image;

use super::options::RegulariserOptions;
use super::volume::{CostVolume, Voxels};
use crate::depth_map::DepthMap;
use schedule::Schedule;

/// For each pixel of the padded image, its inverse depth above a byte of confidence.
fn solve(volume: &CostVolume, schedule: &Schedule) -> Result<Vec<i32>> {
    match &volume.voxels {
        Voxels::Cpu(cpu, voxels) => Ok(cpu::solve(cpu, schedule, volume.reference.on_cpu(), voxels)),
        Voxels::Gpu(slabs) => gpu::solve(schedule, &volume.reference, slabs),
    }
}

impl CostVolume {
    /// The smooth depth that suits the costs best. More frames may be added afterwards.
    pub fn regularise(&mut self, options: &RegulariserOptions) -> Result<DepthMap> {
        options.check()?;
        let schedule = Schedule::new(self, options);
        let words = solve(self, &schedule)?;
        let [width, height] = self.shape.size;
        let layer = 1 << schedule.shift;
        let first = self.shape.first_inverse_depth as f32;
        let step = (self.shape.layer_step / f64::from(layer)) as f32;
        let top = schedule.top();
        let convert_row = |(depths, confidences, words): (&mut [f32], &mut [u8], &[i32])| {
            let mut at_near = 0u32;
            let mut at_far = 0u32;
            for ((depth, confidence), word) in depths.iter_mut().zip(confidences).zip(words) {
                let z = 1.0 / (first + step * (word >> 8) as f32);
                *depth = if z.is_finite() { z } else { 0.0 };
                *confidence = *word as u8;
                // A check for overflow would keep the loop from using vectors.
                at_near = at_near.wrapping_add(u32::from(word >> 8 > top - layer));
                at_far = at_far.wrapping_add(u32::from(word >> 8 < layer));
            }
            [at_near, at_far]
        };
        let mut depth = Image::<f32>::zeroed(width, height)?;
        let mut confidence = Image::<u8>::zeroed(width, height)?;
        let rows = (
            depth.pixels_mut().par_chunks_mut(width),
            confidence.pixels_mut().par_chunks_mut(width),
            words.par_chunks(self.shape.padded()[0]),
        );
        let rows = rows.into_par_iter().with_min_len((1usize << 16).div_ceil(width));
        let at_limits = rows.map(convert_row).reduce(|| [0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
        Ok(DepthMap {
            camera: self.reference.camera().clone(),
            camera_from_world: self.camera_from_world,
            depth,
            confidence,
            normals: Vec::new(),
            at_limits: at_limits.map(|count| f64::from(count) / (width * height) as f64),
        })
    }
}
