//! A network on the processor. A few items at a time pass through all layers, so that they stay in the cache and each
//! weight is used for four sums.

pub(crate) mod sums;

use fearless_simd::{Level, dispatch};
use samesight_device::Cpu;

use crate::model::{Model, activation_sizes};
use sums::{PackedWeights, Sums};

/// A [`Model`] with its weights packed for one processor. Threads share it, each with its own [`Batch`].
pub struct CpuModel {
    model: Model,
    level: Level,
    /// By branch and layer.
    weights: Vec<Vec<PackedWeights>>,
}

/// The inputs, activations and outputs of a few items.
pub struct Batch<'a> {
    owner: &'a CpuModel,
    /// By branch: its input, and each layer's output.
    activations: Vec<Vec<Vec<i16>>>,
    sums: Sums,
}

impl CpuModel {
    /// Packs the weights for the instructions of `cpu`.
    pub fn new(cpu: &Cpu, model: &Model) -> Self {
        let pack = |layer| PackedWeights::new(layer, cpu.instruction_set());
        let weights = model.branches.iter().map(|layers| layers.iter().map(pack).collect()).collect();
        Self { model: model.clone(), level: cpu.level(), weights }
    }

    /// Room for `capacity` items.
    pub fn batch(&self, capacity: usize) -> Batch<'_> {
        let zeros = |size| vec![0; capacity * size];
        let branches = self.model.branches.iter().map(|layers| activation_sizes(layers).map(zeros).collect());
        Batch { owner: self, activations: branches.collect(), sums: Sums::default() }
    }
}

impl Batch<'_> {
    /// Where a branch's input for one item goes, in its [`InputLayout`](crate::InputLayout).
    pub fn input(&mut self, branch: usize, item: usize) -> &mut [i16] {
        let size = self.owner.model.branches[branch][0].input_size;
        &mut self.activations[branch][0][item * size..][..size]
    }

    /// Runs all layers on the first `count` items.
    pub fn run(&mut self, count: usize) {
        let CpuModel { model, level, weights } = self.owner;
        for ((layers, weights), activations) in model.branches.iter().zip(weights).zip(&mut self.activations)
        {
            for (index, (layer, weights)) in layers.iter().zip(weights).enumerate() {
                weights.run(*level, layer, &activations[index][..count * layer.input_size], &mut self.sums);
                dispatch!(*level, _simd => layer.activate(&self.sums.values, &mut activations[index + 1]));
            }
        }
    }

    /// An item's outputs, one branch after the other, as signed steps.
    pub fn output(&self, item: usize) -> impl Iterator<Item = i32> {
        let model = &self.owner.model;
        let bytes = model.branches.iter().zip(&self.activations).flat_map(move |(layers, activations)| {
            let size = layers[layers.len() - 1].output_size();
            &activations[layers.len()][item * size..][..size]
        });
        bytes.map(|&byte| i32::from(byte) - model.output_zero)
    }
}
