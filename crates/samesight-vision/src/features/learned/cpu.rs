//! A network on the processor. A few patches at a time pass through all layers, so that they stay in the cache and each
//! weight is used for four sums.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;

use super::plan::{Layer, Plan};
use super::sums::{Packed, Sums};
use crate::features::LearnedKind;
use crate::features::integral::{Grid, Integral};
use crate::features::unit_length::to_bytes;
use crate::image::ImageView;

const TOGETHER: usize = 8;

/// Fills the `outputs` of some patches, but for their borders.
#[inline(always)]
pub(super) fn activate(layer: &Layer, sums: &[i32], outputs: &mut [i16]) {
    let each = layer.side * layer.side;
    let channels = layer.shape.outputs;
    for (output, sums) in sums.chunks_exact(channels).enumerate() {
        let target = &mut outputs[output / each * layer.output() + layer.target(output % each)..][..channels];
        for ((byte, &sum), channel) in target.iter_mut().zip(sums).zip(&layer.channels) {
            *byte = channel.place(sum) as i16;
        }
        target.iter_mut().for_each(|byte| *byte = layer.table[*byte as usize].into());
    }
}

pub(super) struct Engine {
    cpu: Cpu,
    /// By stream and layer.
    weights: Vec<Vec<Packed>>,
    pub integral: Integral,
}

/// One thread's.
struct Scratch {
    samples: Vec<i32>,
    sums: Sums,
    /// By stream: its input, and each layer's output.
    activations: Vec<Vec<Vec<i16>>>,
}

impl Engine {
    pub fn new(cpu: &Cpu, plan: &Plan) -> Self {
        let pack = |layer| Packed::new(layer, cpu.instruction_set());
        let weights = plan.streams.iter().map(|stream| stream.layers.iter().map(pack).collect()).collect();
        Self { cpu: cpu.clone(), weights, integral: Integral::default() }
    }

    /// There is at least one grid.
    pub fn describe(&mut self, plan: &Plan, image: ImageView, grids: &[Grid], length: usize) -> Vec<u8> {
        let scratch = || {
            let tensors = |layers: &[Layer]| {
                [layers[0].input]
                    .into_iter()
                    .chain(layers.iter().map(Layer::output))
                    .map(|each| vec![0; TOGETHER * each])
                    .collect()
            };
            Scratch {
                samples: vec![0; plan.patch * plan.patch],
                sums: Sums::default(),
                activations: plan.streams.iter().map(|stream| tensors(&stream.layers)).collect(),
            }
        };
        let mut rows = vec![0; grids.len() * length];
        self.cpu.clone().install(|| {
            self.integral.build(&self.cpu, image);
            let batches = rows.par_chunks_mut(TOGETHER * length).zip(grids.par_chunks(TOGETHER)).with_min_len(4);
            batches.for_each_init(scratch, |scratch, (rows, grids)| dispatch!(self.cpu.level(), simd => self.run(simd, plan, grids, scratch, rows)));
        });
        rows
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        plan: &Plan,
        grids: &[Grid],
        Scratch { samples, sums, activations }: &mut Scratch,
        rows: &mut [u8],
    ) {
        for (number, &grid) in grids.iter().enumerate() {
            self.integral.sample(simd, grid, plan.patch, samples);
            let levels = plan.input.levels(samples);
            for (stream, tensors) in plan.streams.iter().zip(&mut *activations) {
                let first = &stream.layers[0];
                stream.view.spread(
                    first,
                    samples,
                    plan.patch,
                    levels,
                    &mut tensors[0][number * first.input..][..first.input],
                );
            }
        }
        for ((stream, weights), tensors) in plan.streams.iter().zip(&self.weights).zip(&mut *activations) {
            for (index, (layer, packed)) in stream.layers.iter().zip(weights).enumerate() {
                packed.run(self.cpu.level(), layer, &tensors[index][..grids.len() * layer.input], sums);
                activate(layer, &sums.values, &mut tensors[index + 1]);
            }
        }
        let length = rows.len() / grids.len();
        let each = length / activations.len();
        for (number, row) in rows.chunks_exact_mut(length).enumerate() {
            let outputs =
                activations.iter().flat_map(|tensors| &tensors[tensors.len() - 1][number * each..][..each]);
            sums.values.clear();
            sums.values.extend(outputs.map(|&byte| i32::from(byte) - plan.zero));
            to_bytes(&sums.values, LearnedKind::LENGTH, row);
        }
    }
}
