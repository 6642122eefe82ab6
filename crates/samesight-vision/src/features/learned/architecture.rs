//! The networks that are known: their patches and their layers.

use std::fmt;

use samesight_nn::{Activation, Shape};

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

impl Architecture {
    pub(super) const ALL: [Self; 4] = [Self::TFeat, Self::HardNet, Self::Siamese, Self::TwoStream];

    /// The samples along a patch.
    pub(super) fn patch_side(self) -> usize {
        if matches!(self, Self::TFeat | Self::HardNet) { 32 } else { 64 }
    }

    /// Two branches take the patch's middle, and then all of it at half the size.
    pub(super) fn branches(self) -> usize {
        1 + usize::from(self == Self::TwoStream)
    }

    /// The layers of each branch.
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
        let mut shapes = Vec::new();
        let mut inputs = 1;
        for &(outputs, kernel, stride, activation, pools) in layers {
            let padding = usize::from(self == Self::HardNet && kernel == 3);
            shapes.push(Shape { outputs, inputs, kernel, stride, padding, activation, pools });
            inputs = outputs;
        }
        shapes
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
