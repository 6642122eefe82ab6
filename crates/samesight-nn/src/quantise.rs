//! From floats to integers. The range of each layer's output is found by running sample inputs through the integer
//! layers before it, which gives the same on every machine.

use fearless_simd::Level;
use samesight_device::InstructionSet;

use crate::cpu::sums::{PackedWeights, Sums};
use crate::generated::common::TABLE_RANGE;
use crate::layer::{Channel, Layer};
use crate::model::Model;
use crate::shape::{Activation, CHUNK, INPUT_ZERO, InputLayout, Shape};

/// Real inputs may drive a layer this much further than the samples.
const HEADROOM: f64 = 1.25;
/// Beyond this, a tanh is within a tenth of a step of its end.
const TANH_RANGE: f64 = 4.0;

/// A layer as it was trained, with any batch normalisation folded in.
pub struct FloatLayer {
    /// Its sizes.
    pub shape: Shape,
    /// By output channel, input channel, row and column.
    pub weights: Vec<f64>,
    /// By output channel.
    pub biases: Vec<f64>,
}

/// A chain of layers, and what it is calibrated on.
pub struct FloatBranch<'a> {
    /// At least one. Each takes the channels that the one before makes.
    pub layers: &'a [FloatLayer],
    /// The layout of its input.
    pub input: InputLayout,
    /// Typical inputs in that layout, one after the other.
    pub samples: Vec<i16>,
}

/// Makes weights signed bytes with a scale for each output channel, and activations bytes with a scale for each layer.
/// `input_step` is the value of one step of an input's bytes.
pub fn quantise(branches: Vec<FloatBranch>, input_step: f64) -> Model {
    let mut chains = Vec::new();
    let mut last_layers = Vec::new();
    for FloatBranch { layers: floats, input, samples } in branches {
        let scale = Scale { step: input_step, zero: INPUT_ZERO };
        let mut activations = Activations { side: input.side, scale, values: samples };
        let mut layers = Vec::new();
        for [float, next] in floats.array_windows() {
            let measured = MeasuredLayer::new(float, next.shape.padding, &activations);
            let range = measured.range();
            let (layer, outputs) = measured.finish(range);
            layers.push(layer);
            activations = outputs;
        }
        last_layers.extend(floats.last().map(|last| MeasuredLayer::new(last, 0, &activations)));
        chains.push(layers);
    }
    // The branches end in one vector, so they have one scale. Few values have shown its range, hence more headroom.
    let range = last_layers.iter().map(MeasuredLayer::range).fold(0.0, f64::max) * HEADROOM;
    let mut output_zero = 0;
    for (layers, last) in chains.iter_mut().zip(last_layers) {
        let (layer, outputs) = last.finish(range);
        layers.push(layer);
        output_zero = outputs.scale.zero;
    }
    Model { branches: chains.into(), output_zero }
}

/// A byte's value is `step` times its distance from `zero`.
#[derive(Clone, Copy)]
struct Scale {
    step: f64,
    zero: i32,
}

/// What the samples have become at the input of a layer.
struct Activations {
    side: usize,
    scale: Scale,
    values: Vec<i16>,
}

/// An output channel's value is `step` times its sum plus `bias`.
struct ChannelScale {
    bias: i32,
    step: f64,
}

/// A layer whose weights are integers, and its sums for the samples.
struct MeasuredLayer {
    layer: Layer,
    channels: Vec<ChannelScale>,
    /// By sample, output and channel.
    sums: Vec<i32>,
}

impl MeasuredLayer {
    fn new(float: &FloatLayer, border: usize, inputs: &Activations) -> Self {
        let Shape { inputs: depth, kernel, .. } = float.shape;
        let input = inputs.scale;
        let row_bytes = (kernel * depth).next_multiple_of(CHUNK);
        let mut layer = Layer::new(float.shape, inputs.side, border);
        let mut channels = Vec::new();
        for (weights, &bias) in float.weights.chunks(depth * kernel * kernel).zip(&float.biases) {
            let largest = weights.iter().fold(1e-30, |largest, weight| weight.abs().max(largest));
            // A coarser step keeps a large bias within its bits.
            let step = (largest / 127.0).max(bias.abs() / input.step / f64::from(1 << 29));
            // A window runs by row, column and channel.
            let mut window = vec![0; layer.offsets.len() * CHUNK];
            for (index, weight) in weights.iter().enumerate() {
                let x = index % kernel;
                let y = index / kernel % kernel;
                let channel = index / (kernel * kernel);
                window[y * row_bytes + x * depth + channel] = libm::round(weight / step) as i8;
            }
            let total: i32 = window.iter().map(|&weight| i32::from(weight)).sum();
            let step = step * input.step;
            channels.push(ChannelScale { bias: libm::round(bias / step) as i32 - input.zero * total, step });
            layer.weights.extend(window);
        }
        let mut sums = Sums::default();
        let packed = PackedWeights::new(&layer, InstructionSet::Baseline);
        packed.run(Level::new(), &layer, &inputs.values, &mut sums);
        Self { layer, channels, sums: sums.values }
    }

    /// The largest value that its activation must cover.
    fn range(&self) -> f64 {
        let sums = self.sums.iter().zip(self.channels.iter().cycle());
        let values = sums.map(|(&sum, channel)| f64::from(sum + channel.bias) * channel.step);
        match self.layer.shape.activation {
            Activation::Tanh => TANH_RANGE,
            Activation::Relu => HEADROOM * values.fold(1e-30, f64::max),
            Activation::None => HEADROOM * values.map(f64::abs).fold(1e-30, f64::max),
        }
    }

    /// The finished layer, and its outputs for the samples.
    fn finish(self, range: f64) -> (Layer, Activations) {
        let Self { mut layer, channels, sums } = self;
        let activation = layer.shape.activation;
        let scale = match activation {
            Activation::Tanh => Scale { step: 1.0 / 127.0, zero: 128 },
            Activation::Relu => Scale { step: range / 255.0, zero: 0 },
            Activation::None => Scale { step: range / 127.0, zero: 128 },
        };
        for index in -TABLE_RANGE..=TABLE_RANGE + 1 {
            let value = range * f64::from(index) / f64::from(TABLE_RANGE);
            // The cast clamps negative values, which is the ReLU.
            let value = if activation == Activation::Tanh { libm::tanh(value) } else { value };
            layer.table.push((libm::round(value / scale.step) + f64::from(scale.zero)) as u8);
        }
        for ChannelScale { bias, step } in channels {
            layer.channels.push(Channel::new(bias, step / range * f64::from(TABLE_RANGE)));
        }
        let samples = sums.len() / (layer.side * layer.side * layer.shape.outputs);
        let mut values = vec![0; samples * layer.output_size()];
        layer.activate(&sums, &mut values);
        let outputs = Activations { side: layer.side, scale, values };
        (layer, outputs)
    }
}
