//! The networks that are known, and how each is recognised among a file's tensors.

use std::fmt;

use samesight_base::{Error, Result};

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

/// A family of patch descriptors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Architecture {
    /// TFeat, or PN-Net if the tensors `mean` and `std` say how to normalise a patch.
    TFeat,
    /// HardNet and SOSNet.
    HardNet,
    /// DeepCompare's siamese network.
    Siamese,
    /// DeepCompare's siamese network with two streams.
    TwoStream,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Activation {
    None,
    Relu,
    Tanh,
}

/// A convolution, its activation, and perhaps the greatest of each 2 x 2. A linear layer is one that covers its input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub outputs: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
    pub activation: Activation,
    pub pools: bool,
}

/// What is done to a patch's pixels, which run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Normalisation {
    /// Less their mean.
    Centred,
    /// And over the root of their variance plus this.
    Standardised(f64),
    Fixed {
        mean: f64,
        deviation: f64,
    },
}

/// With batch normalisation folded in. Weights are by output, input, row and column.
pub(super) struct FloatLayer {
    pub shape: Shape,
    pub weights: Vec<f64>,
    pub biases: Vec<f64>,
}

pub(super) struct FloatNetwork {
    pub architecture: Architecture,
    pub normalisation: Normalisation,
    /// Two streams take the patch's middle, and then all of it at half the size.
    pub streams: Vec<Vec<FloatLayer>>,
}

impl Architecture {
    pub(super) const ALL: [Self; 4] = [Self::TFeat, Self::HardNet, Self::Siamese, Self::TwoStream];

    /// The samples along a patch.
    pub(super) fn patch(self) -> usize {
        if matches!(self, Self::TFeat | Self::HardNet) { 32 } else { 64 }
    }

    pub(super) fn streams(self) -> usize {
        1 + usize::from(self == Self::TwoStream)
    }

    pub(super) fn layers(self) -> Vec<Shape> {
        use Activation::{None, Relu, Tanh};
        // Outputs, kernel, stride, activation and pooling.
        let layers: &[_] = match self {
            Self::TFeat => &[(32, 7, 1, Tanh, true), (64, 6, 1, Tanh, false), (128, 8, 1, Tanh, false)],
            Self::HardNet => &[
                (32, 3, 1, Relu, false),
                (32, 3, 1, Relu, false),
                (64, 3, 2, Relu, false),
                (64, 3, 1, Relu, false),
                (128, 3, 2, Relu, false),
                (128, 3, 1, Relu, false),
                (128, 8, 1, None, false),
            ],
            Self::Siamese => &[(96, 7, 3, Relu, true), (192, 5, 1, Relu, true), (256, 3, 1, Relu, false)],
            Self::TwoStream => &[
                (96, 4, 2, Relu, true),
                (192, 3, 1, Relu, false),
                (256, 3, 1, Relu, false),
                (256, 3, 1, Relu, false),
            ],
        };
        let shape = |inputs: &mut usize,
                     &(outputs, kernel, stride, activation, pools): &(
            usize,
            usize,
            usize,
            Activation,
            bool,
        )| {
            let padding = usize::from(self == Self::HardNet && kernel == 3);
            Some(Shape {
                outputs,
                inputs: std::mem::replace(inputs, outputs),
                kernel,
                stride,
                padding,
                activation,
                pools,
            })
        };
        layers.iter().scan(1, shape).collect()
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TFeat => "TFeat or PN-Net",
            Self::HardNet => "HardNet or SOSNet",
            Self::Siamese => "DeepCompare siam",
            Self::TwoStream => "DeepCompare siam2stream",
        })
    }
}

impl Shape {
    pub fn of_weights(&self) -> [usize; 4] {
        [self.outputs, self.inputs, self.kernel, self.kernel]
    }

    fn fits(&self, tensor: &Tensor) -> bool {
        let linear = [self.outputs, self.inputs * self.kernel * self.kernel];
        tensor.name.ends_with("weight") && (tensor.shape == self.of_weights() || tensor.shape == linear)
    }
}

fn refuse<T>(cause: String) -> Result<T> {
    Err(Error::InvalidInput(cause))
}

/// The tensors that no layer has taken yet, by name.
struct Untaken<'a>(Vec<&'a Tensor>);

impl Untaken<'_> {
    fn vector(&mut self, name: &str, length: usize) -> Result<Vec<f64>> {
        match self.0.extract_if(.., |tensor| tensor.name == name).next() {
            Some(tensor) if tensor.values.len() == length => {
                Ok(tensor.values.iter().map(|&value| value.into()).collect())
            }
            Some(tensor) => {
                refuse(format!("the tensor `{name}` has the shape {:?}, not [{length}]", tensor.shape))
            }
            None => refuse(format!("the tensor `{name}` is missing")),
        }
    }

    fn layer(&mut self, architecture: Architecture, shape: Shape) -> Result<FloatLayer> {
        let Some(tensor) = self.0.extract_if(.., |tensor| shape.fits(tensor)).next() else {
            let known = |tensor: &Tensor| architecture.layers().iter().any(|layer| layer.fits(tensor));
            let stray = self.0.iter().find(|tensor| tensor.shape.len() > 1 && !known(tensor));
            let instead =
                stray.map(|tensor| format!("; the tensor `{}` has {:?}", tensor.name, tensor.shape));
            return refuse(format!(
                "{architecture} needs weights of the shape {:?}{}",
                shape.of_weights(),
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
        if variances.iter().any(|&variance| variance < 0.0) {
            return refuse(format!("the tensor `{variance}` has a negative value"));
        }
        for ((weights, bias), variance) in
            weights.chunks_mut(tensor.values.len() / shape.outputs).zip(&mut biases).zip(variances)
        {
            let gain = 1.0 / (variance + EPSILON).sqrt();
            weights.iter_mut().for_each(|weight| *weight *= gain);
            *bias *= -gain;
        }
        Ok(FloatLayer { shape, weights, biases })
    }

    fn normalisation(&mut self, architecture: Architecture) -> Result<Normalisation> {
        Ok(match architecture {
            Architecture::TFeat if self.0.iter().any(|tensor| ["mean", "std"].contains(&&*tensor.name)) => {
                let mean = self.vector("mean", 1)?[0];
                let deviation = self.vector("std", 1)?[0];
                if !(0.0..=1.0).contains(&mean) || !(1e-3..=1.0).contains(&deviation) {
                    return refuse(format!(
                        "the tensors `mean` and `std` are {mean} and {deviation}, but pixels run from 0 to 1"
                    ));
                }
                Normalisation::Fixed { mean, deviation }
            }
            Architecture::TFeat => Normalisation::Standardised(1e-5),
            Architecture::HardNet => Normalisation::Standardised(0.0),
            Architecture::Siamese | Architecture::TwoStream => Normalisation::Centred,
        })
    }
}

impl FloatNetwork {
    /// Layers are told apart by their shapes, and two streams by the order of their names.
    pub fn recognise(tensors: &[Tensor]) -> Result<Self> {
        for Tensor { name, shape, values } in tensors {
            if shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size)) != Some(values.len()) {
                return refuse(format!(
                    "the tensor `{name}` has {} values, but the shape {shape:?}",
                    values.len()
                ));
            }
            if let Some(value) = values.iter().find(|value| !value.is_finite()) {
                return refuse(format!("the tensor `{name}` holds {value}"));
            }
        }
        let fitting = |architecture: &Architecture| {
            architecture
                .layers()
                .iter()
                .filter(|layer| tensors.iter().any(|tensor| layer.fits(tensor)))
                .count()
        };
        let mut untaken =
            Untaken(tensors.iter().filter(|tensor| !tensor.name.ends_with("num_batches_tracked")).collect());
        untaken.0.sort_by_key(|tensor| &tensor.name);
        let Some(architecture) =
            Architecture::ALL.into_iter().max_by_key(fitting).filter(|best| fitting(best) > 0)
        else {
            let first = untaken
                .0
                .first()
                .map(|tensor| format!(", such as `{}` of the shape {:?},", tensor.name, tensor.shape));
            return refuse(format!(
                "its tensors{} are not those of TFeat, PN-Net, HardNet, SOSNet or DeepCompare",
                first.unwrap_or_default()
            ));
        };
        let normalisation = untaken.normalisation(architecture)?;
        let stream =
            |_| architecture.layers().into_iter().map(|shape| untaken.layer(architecture, shape)).collect();
        let streams = (0..architecture.streams()).map(stream).collect::<Result<_>>()?;
        match untaken.0.first() {
            Some(tensor) => refuse(format!("the tensor `{}` is no part of {architecture}", tensor.name)),
            None => Ok(Self { architecture, normalisation, streams }),
        }
    }
}
