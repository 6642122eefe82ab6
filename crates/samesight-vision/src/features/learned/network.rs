//! A recognised and quantised network.

use samesight_base::Result;
use samesight_nn::{FloatBranch, Model, quantise};

use super::architecture::Architecture;
use super::input::Input;
use super::weights::{FloatNetwork, Tensor};
use crate::features::LearnedKind;

/// A patch descriptor's weights, in integers. Clones share them.
#[derive(Clone)]
pub struct Network {
    architecture: Architecture,
    kind: LearnedKind,
    pub(super) input: Input,
    pub(super) model: Model,
}

impl Network {
    /// Recognises the architecture from the tensors' shapes, and quantises it, with the same result on every machine.
    /// A tensor that is missing, left over, of the wrong shape or not finite is refused by name.
    pub fn from_tensors(tensors: &[Tensor]) -> Result<Self> {
        let FloatNetwork { architecture, normalisation, branches } = FloatNetwork::recognise(tensors)?;
        let input = Input::new(architecture, normalisation);
        let calibrated = branches.iter().enumerate().map(|(branch, layers)| FloatBranch {
            layers,
            input: input.layout,
            samples: input.calibration_samples(branch),
        });
        let model = quantise(calibrated.collect(), input.step);
        // FNV-1a over words. Stored descriptors carry it, so it can never change.
        let floats = branches.iter().flatten().flat_map(|layer| layer.weights.iter().chain(&layer.biases));
        let words =
            floats.map(|value| value.to_bits()).chain([input.mean.unwrap_or(0), input.gain].map(u64::from));
        let weights = words.fold(0xcbf2_9ce4_8422_2325, |hash: u64, word| {
            (hash.rotate_left(5) ^ word).wrapping_mul(0x100_0000_01b3)
        });
        let values = branches.iter().filter_map(|layers| layers.last()).map(|last| last.shape.outputs).sum();
        Ok(Self { architecture, kind: LearnedKind { values, weights }, input, model })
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
