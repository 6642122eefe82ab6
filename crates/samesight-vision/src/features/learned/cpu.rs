//! Learned descriptors on the processor: each thread cuts a few patches and runs the network on them.

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_nn::{Batch, CpuModel};

use super::network::Network;
use crate::features::integral::{Grid, Integral};
use crate::features::unit_length::to_bytes;
use crate::features::{DescriptorKind, LearnedKind};
use crate::image::ImageView;

/// The patches in a batch, which should stay in the cache.
const BATCH: usize = 8;

pub(super) struct Engine {
    cpu: Cpu,
    model: CpuModel,
    integral: Integral,
}

impl Engine {
    pub fn new(cpu: &Cpu, network: &Network) -> Self {
        Self { cpu: cpu.clone(), model: CpuModel::new(cpu, &network.model), integral: Integral::default() }
    }

    /// There is at least one grid.
    pub fn describe(&mut self, network: &Network, image: ImageView, grids: &[Grid]) -> Vec<u8> {
        let length = network.kind().bytes();
        let mut rows = vec![0; grids.len() * length];
        self.cpu.clone().install(|| {
            self.integral.build(&self.cpu, image);
            rows.par_chunks_mut(BATCH * length).zip(grids.par_chunks(BATCH)).with_min_len(4).for_each_init(
                || self.model.batch(BATCH),
                |batch, (rows, grids)| self.describe_batch(network, grids, batch, rows),
            );
        });
        rows
    }

    fn describe_batch(&self, network: &Network, grids: &[Grid], batch: &mut Batch, rows: &mut [u8]) {
        let input = &network.input;
        let mut values = vec![0; input.patch_side * input.patch_side];
        dispatch!(self.cpu.level(), simd => {
            for (item, &grid) in grids.iter().enumerate() {
                self.integral.sample(simd, grid, input.patch_side, &mut values);
                let contrast = input.contrast(&values);
                for branch in 0..input.branches {
                    input.write(branch, &values, contrast, batch.input(branch, item));
                }
            }
            batch.run(grids.len());
            for (item, row) in rows.chunks_exact_mut(network.kind().bytes()).enumerate() {
                values.clear();
                values.extend(batch.output(item));
                to_bytes(&values, LearnedKind::LENGTH, row);
            }
        });
    }
}
