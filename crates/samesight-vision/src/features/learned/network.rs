use std::sync::Arc;

use super::architecture::{Architecture, FloatNetwork, Tensor};
use super::plan::Plan;
use super::quantise::quantise;
use crate::features::LearnedKind;
use samesight_base::Random;
use samesight_base::Result;

/// A patch descriptor's weights, in integers. Clones share them.
#[derive(Clone)]
pub struct Network {
    architecture: Architecture,
    kind: LearnedKind,
    pub(super) plan: Arc<Plan>,
}

impl Network {
    /// Recognises the architecture from the tensors' shapes, and quantises it, with the same result on every machine.
    /// A tensor that is missing, left over, of the wrong shape or not finite is refused by name.
    pub fn from_tensors(tensors: &[Tensor]) -> Result<Self> {
        let floats = FloatNetwork::recognise(tensors)?;
        let architecture = floats.architecture;
        let plan = quantise(&floats);
        // FNV-1a over words. Stored descriptors carry it, so it can never change.
        let layers = floats.streams.iter().flatten();
        let values =
            layers.flat_map(|layer| layer.weights.iter().chain(&layer.biases)).map(|value| value.to_bits());
        let words = values.chain([plan.input.mean.unwrap_or(0).into(), plan.input.gain.into()]);
        let weights = words.fold(0xcbf2_9ce4_8422_2325, |hash: u64, word| {
            (hash.rotate_left(5) ^ word).wrapping_mul(0x100_0000_01b3)
        });
        let values =
            floats.streams.iter().filter_map(|layers| layers.last()).map(|last| last.shape.outputs).sum();
        Ok(Self { architecture, kind: LearnedKind { values, weights }, plan: Arc::new(plan) })
    }

    /// Which network it is.
    pub fn architecture(&self) -> Architecture {
        self.architecture
    }

    /// The kind of the descriptors that it makes. They match no other weights'.
    pub fn kind(&self) -> LearnedKind {
        self.kind
    }
}

impl Architecture {
    /// Untrained weights, for benchmarks and tests.
    pub fn random_tensors(self, seed: u64) -> Vec<Tensor> {
        let mut random = Random::new(seed);
        let mut tensors = Vec::new();
        let mut add = |name: String, shape: &[usize], centre: f32, reach: f32| {
            let value = |_| centre + reach * (random.below(2001) as f32 / 1000.0 - 1.0);
            tensors.push(Tensor {
                name,
                shape: shape.into(),
                values: (0..shape.iter().product()).map(value).collect(),
            });
        };
        for stream in &["fovea", "retina"][..self.streams()] {
            for (number, layer) in (0..).step_by(3).zip(self.layers()) {
                let reach = (6.0 / (layer.inputs * layer.kernel * layer.kernel) as f32).sqrt();
                add(format!("{stream}.{number}.weight"), &layer.of_weights(), 0.0, reach);
                if self == Self::HardNet {
                    add(format!("{stream}.{}.running_mean", number + 1), &[layer.outputs], 0.0, 0.3);
                    add(format!("{stream}.{}.running_var", number + 1), &[layer.outputs], 1.0, 0.6);
                } else {
                    add(format!("{stream}.{number}.bias"), &[layer.outputs], 0.0, 0.02);
                }
            }
        }
        tensors
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Network").field("architecture", &self.architecture).field("kind", &self.kind).finish()
    }
}
