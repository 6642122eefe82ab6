//! A whole network in integers.

use std::sync::Arc;

use crate::layer::Layer;

/// One or more branches, each a chain of layers with an input of its own. Clones share the weights.
#[derive(Clone)]
pub struct Model {
    pub(crate) branches: Arc<[Vec<Layer>]>,
    /// The byte that stands for zero in every branch's output.
    pub output_zero: i32,
}

impl Model {
    /// The bytes that one item takes in all layers' inputs and outputs.
    pub(crate) fn activation_bytes(&self) -> usize {
        self.branches.iter().flat_map(|layers| activation_sizes(layers)).sum()
    }
}

/// The sizes of a branch's input and of each layer's output, for one item.
pub(crate) fn activation_sizes(layers: &[Layer]) -> impl Iterator<Item = usize> {
    std::iter::once(layers[0].input_size).chain(layers.iter().map(Layer::output_size))
}
