//! Compares two views pixel by pixel, and gives the normal equations of their pose.
//!
//! Each pixel of the first view is moved into the second. Its two residuals are the difference in grey, and that in
//! inverse depth from the plane there, which is the point-to-plane distance in the units of a depth sensor's noise.
//! All of it is in integers, so the sums are the same on every device. `definition.rs` states them.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod pyramid;
mod sums;
mod task;

use samesight_base::Result;
use samesight_device::{Backend, Cpu, Device};
use samesight_geometry::Pose;

pub(super) use pyramid::{LEVELS, Pyramid};
use sums::{RESIDUAL_UNITS, Sums, TERMS};
pub(super) use task::Comparison;
use task::{MAX_CUTOFF, PairTask, Task};

enum Engine {
    Cpu(Cpu),
    Gpu(Box<gpu::Engine>),
}

pub(super) struct Comparer<'a> {
    pyramids: Vec<&'a Pyramid>,
    engine: Engine,
}

impl<'a> Comparer<'a> {
    pub fn new(device: &Device, pyramids: Vec<&'a Pyramid>) -> Result<Self> {
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu.clone()),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu)?)),
        };
        Ok(Self { pyramids, engine })
    }

    /// With equal exposure, and cut-offs that allow for a rough pose: about 100 grey levels, and 6% of the depth.
    pub fn comparison(&self, pair: [usize; 2], second_from_first: Pose) -> Comparison {
        let depth = (0.06 / self.pyramids[pair[1]].median_depth()).max(0.02) * RESIDUAL_UNITS[1];
        Comparison {
            pair,
            second_from_first,
            exposure: [1.0, 0.0],
            cutoffs: [100.0 * RESIDUAL_UNITS[0], depth.min(MAX_CUTOFF)],
        }
    }

    pub fn compare(&mut self, level: usize, comparisons: &[Comparison]) -> Result<Vec<Sums>> {
        let totals = self.totals(level, comparisons)?;
        let sums = |(totals, comparison): (_, &Comparison)| {
            let [first, second] = comparison.pair.map(|view| &self.pyramids[view].levels[level]);
            Sums::new(totals, first.known, second.intrinsics[0])
        };
        Ok(totals.iter().zip(comparisons).map(sums).collect())
    }

    fn totals(&mut self, level: usize, comparisons: &[Comparison]) -> Result<Vec<[i64; TERMS]>> {
        let levels: Vec<_> = self.pyramids.iter().map(|pyramid| &pyramid.levels[level]).collect();
        let task = |one: &Comparison| PairTask {
            pair: one.pair,
            task: Task::new(one, one.pair.map(|view| levels[view])),
        };
        let tasks: Vec<_> = comparisons.iter().map(task).collect();
        match &mut self.engine {
            Engine::Cpu(cpu) => Ok(cpu::compare(cpu, &levels, &tasks)),
            Engine::Gpu(engine) => engine.compare(level, &levels, &tasks),
        }
    }
}
