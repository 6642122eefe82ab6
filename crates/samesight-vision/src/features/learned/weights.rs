//! How a network is recognised among a file's tensors.

use samesight_base::{Error, Random, Result};
use samesight_nn::{FloatLayer, Shape};

use super::architecture::Architecture;
use super::input::Normalisation;
use crate::error::ensure;

/// PyTorch's, for batch normalisation.
const EPSILON: f64 = 1e-5;

/// One array of a network's weights, under the name that PyTorch gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tensor {
    /// Such as `features.1.weight`.
    pub name: String,
    /// Its sizes, the slowest first.
    pub shape: Vec<usize>,
    /// Its values in that order.
    pub values: Vec<f32>,
}

pub(super) struct FloatNetwork {
    pub architecture: Architecture,
    pub normalisation: Normalisation,
    pub branches: Vec<Vec<FloatLayer>>,
}

fn weight_sizes(layer: &Shape) -> [usize; 4] {
    [layer.outputs, layer.inputs, layer.kernel, layer.kernel]
}

impl Tensor {
    fn fits(&self, layer: &Shape) -> bool {
        let linear = [layer.outputs, layer.inputs * layer.kernel * layer.kernel];
        self.name.ends_with("weight") && (self.shape == weight_sizes(layer) || self.shape == linear)
    }
}

fn refuse<T>(cause: String) -> Result<T> {
    Err(Error::InvalidInput(cause))
}

/// The tensors that no layer has taken yet, by name.
struct UnusedTensors<'a> {
    tensors: Vec<&'a Tensor>,
}

impl UnusedTensors<'_> {
    fn vector(&mut self, name: &str, length: usize) -> Result<Vec<f64>> {
        let Some(tensor) = self.tensors.extract_if(.., |tensor| tensor.name == name).next() else {
            return refuse(format!("the tensor `{name}` is missing"));
        };
        ensure!(
            tensor.values.len() == length,
            "the tensor `{name}` has the shape {:?}, not [{length}]",
            tensor.shape
        );
        Ok(tensor.values.iter().map(|&value| value.into()).collect())
    }

    fn layer(&mut self, architecture: Architecture, shape: Shape) -> Result<FloatLayer> {
        let Some(tensor) = self.tensors.extract_if(.., |tensor| tensor.fits(&shape)).next() else {
            let known = |tensor: &Tensor| architecture.layers().iter().any(|layer| tensor.fits(layer));
            let unknown = self.tensors.iter().find(|tensor| tensor.shape.len() > 1 && !known(tensor));
            let instead =
                unknown.map(|tensor| format!("; the tensor `{}` has {:?}", tensor.name, tensor.shape));
            return refuse(format!(
                "{architecture} needs weights of the shape {:?}{}",
                weight_sizes(&shape),
                instead.unwrap_or_default()
            ));
        };
        let mut weights: Vec<f64> = tensor.values.iter().map(|&value| value.into()).collect();
        let stem = tensor.name.trim_end_matches("weight");
        if architecture != Architecture::HardNet {
            return Ok(FloatLayer {
                shape,
                weights,
                biases: self.vector(&format!("{stem}bias"), shape.outputs)?,
            });
        }
        // Batch normalisation is the next module in the sequence.
        let parent =
            stem.trim_end_matches('.').trim_end_matches(|character: char| character.is_ascii_digit());
        let Ok(number) = stem[parent.len()..].trim_end_matches('.').parse::<u16>() else {
            return refuse(format!("the tensor `{}` needs a number, as in `features.0.weight`", tensor.name));
        };
        let [mean, variance] =
            ["mean", "var"].map(|name| format!("{parent}{}.running_{name}", u32::from(number) + 1));
        let mut biases = self.vector(&mean, shape.outputs)?;
        let variances = self.vector(&variance, shape.outputs)?;
        ensure!(
            variances.iter().all(|&variance| variance >= 0.0),
            "the tensor `{variance}` has a negative value"
        );
        for ((weights, bias), variance) in
            weights.chunks_mut(tensor.values.len() / shape.outputs).zip(&mut biases).zip(variances)
        {
            let gain = 1.0 / (variance + EPSILON).sqrt();
            for weight in weights {
                *weight *= gain;
            }
            *bias *= -gain;
        }
        Ok(FloatLayer { shape, weights, biases })
    }

    fn normalisation(&mut self, architecture: Architecture) -> Result<Normalisation> {
        Ok(match architecture {
            Architecture::TFeat
                if self.tensors.iter().any(|tensor| ["mean", "std"].contains(&&*tensor.name)) =>
            {
                let mean = self.vector("mean", 1)?[0];
                let deviation = self.vector("std", 1)?[0];
                ensure!(
                    (0.0..=1.0).contains(&mean) && (1e-3..=1.0).contains(&deviation),
                    "the tensors `mean` and `std` are {mean} and {deviation}, but pixels run from 0 to 1"
                );
                Normalisation::Fixed { mean, deviation }
            }
            Architecture::TFeat => Normalisation::Standardised(1e-5),
            Architecture::HardNet => Normalisation::Standardised(0.0),
            Architecture::Siamese | Architecture::TwoStream => Normalisation::Centred,
        })
    }
}

impl FloatNetwork {
    /// Layers are told apart by their shapes, and two branches by the order of their names.
    pub fn recognise(tensors: &[Tensor]) -> Result<Self> {
        for Tensor { name, shape, values } in tensors {
            let count = shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size));
            let given = values.len();
            ensure!(count == Some(given), "the tensor `{name}` has {given} values, but the shape {shape:?}");
            for value in values {
                ensure!(value.is_finite(), "the tensor `{name}` holds {value}");
            }
        }
        let fitting = |architecture: &Architecture| {
            architecture
                .layers()
                .iter()
                .filter(|layer| tensors.iter().any(|tensor| tensor.fits(layer)))
                .count()
        };
        let is_needed = |tensor: &&Tensor| !tensor.name.ends_with("num_batches_tracked");
        let mut unused = UnusedTensors { tensors: tensors.iter().filter(is_needed).collect() };
        unused.tensors.sort_by_key(|tensor| &tensor.name);
        let Some(architecture) =
            Architecture::ALL.into_iter().max_by_key(fitting).filter(|best| fitting(best) > 0)
        else {
            let first = unused
                .tensors
                .first()
                .map(|tensor| format!(", such as `{}` of the shape {:?},", tensor.name, tensor.shape));
            return refuse(format!(
                "its tensors{} are not those of TFeat, PN-Net, HardNet, SOSNet or DeepCompare",
                first.unwrap_or_default()
            ));
        };
        let normalisation = unused.normalisation(architecture)?;
        let branch =
            |_| architecture.layers().into_iter().map(|shape| unused.layer(architecture, shape)).collect();
        let branches = (0..architecture.branches()).map(branch).collect::<Result<_>>()?;
        match unused.tensors.first() {
            Some(tensor) => refuse(format!("the tensor `{}` is no part of {architecture}", tensor.name)),
            None => Ok(Self { architecture, normalisation, branches }),
        }
    }
}

impl Architecture {
    /// Untrained weights, for benchmarks and tests.
    pub fn random_tensors(self, seed: u64) -> Vec<Tensor> {
        let mut random = Random::new(seed);
        let mut tensors = Vec::new();
        let mut add = |name: String, shape: &[usize], centre: f32, amplitude: f32| {
            let value = |_| centre + amplitude * (random.below(2001) as f32 / 1000.0 - 1.0);
            tensors.push(Tensor {
                name,
                shape: shape.into(),
                values: (0..shape.iter().product()).map(value).collect(),
            });
        };
        for branch in &["fovea", "retina"][..self.branches()] {
            for (number, layer) in (0..).step_by(3).zip(self.layers()) {
                let amplitude = (6.0 / (layer.inputs * layer.kernel * layer.kernel) as f32).sqrt();
                add(format!("{branch}.{number}.weight"), &weight_sizes(&layer), 0.0, amplitude);
                if self == Self::HardNet {
                    add(format!("{branch}.{}.running_mean", number + 1), &[layer.outputs], 0.0, 0.3);
                    add(format!("{branch}.{}.running_var", number + 1), &[layer.outputs], 1.0, 0.6);
                } else {
                    add(format!("{branch}.{number}.bias"), &[layer.outputs], 0.0, 0.02);
                }
            }
        }
        tensors
    }
}
