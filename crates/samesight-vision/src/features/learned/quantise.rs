//! From floats to integers. The range of each layer's output is found by running generated patches through the integer
//! layers before it, which gives the same on every machine.

use fearless_simd::Level;
use samesight_device::InstructionSet;

use super::architecture::{Activation, FloatLayer, FloatNetwork};
use super::cpu::activate;
use super::plan::{CHUNK, Channel, INPUT_ZERO, Input, Layer, Plan, REACH, Stream, View};
use super::sums::{Packed, Sums};
use samesight_base::Random;

const PATCHES: usize = 32;
/// Real patches may drive a layer this much further than the generated ones.
const HEADROOM: f64 = 1.25;
/// Beyond this, a tanh is within a tenth of a step of its end.
const TANH_RANGE: f64 = 4.0;

/// Blobs and edges of all sizes, scaled to contrasts up to the greatest.
fn generated_patch(side: usize, number: usize) -> Vec<i32> {
    let mut random = Random::new(number as u64);
    let mut pixels = vec![0; side * side];
    for _ in 0..4 << (number % 4) {
        let [x, y, radius, grey] = [side, side, side, 256].map(|bound| random.below(bound) as i32);
        let squared = 4 + radius.pow(4) / (side * side) as i32;
        for (index, pixel) in (0..).zip(&mut pixels) {
            let inside = squared - (index % side as i32 - x).pow(2) - (index / side as i32 - y).pow(2);
            *pixel += (grey - 128) * (8 * inside / (radius + 2)).clamp(0, 32);
        }
    }
    let (least, most) =
        pixels.iter().fold((0, 1), |(least, most), &pixel| (pixel.min(least), pixel.max(most)));
    let contrast = 4080 * (1 + number as i64 / 4 % 4);
    pixels
        .iter()
        .map(|&pixel| {
            (8160 - contrast / 2 + i64::from(pixel - least) * contrast / i64::from(most - least)) as i32
        })
        .collect()
}

/// A layer's sizes and chunks, and its weights in their order. It has no channels yet.
fn arranged(float: &FloatLayer, side: usize, border: usize) -> (Layer, Vec<f64>) {
    let shape = float.shape;
    let padded = side + 2 * shape.padding;
    let is_first = shape.inputs == 1;
    let columns = (padded - shape.kernel) / shape.stride + 1;
    let (row, across) = if is_first {
        (columns * CHUNK, CHUNK)
    } else {
        (padded * shape.inputs, shape.stride * shape.inputs)
    };
    let width = shape.kernel * shape.inputs;
    let mut chunks: Vec<_> = (0..shape.kernel)
        .flat_map(|y| (0..width).step_by(CHUNK).map(move |start| Some((y, start))))
        .collect();
    chunks.resize(chunks.len().next_multiple_of(8), None);

    let weight = |output: usize, chunk: Option<(usize, usize)>, byte: usize| {
        let (y, place) = chunk.map(|(y, start)| (y, start + byte)).filter(|&(_, place)| place < width)?;
        Some(
            float.weights[((output * shape.inputs + place % shape.inputs) * shape.kernel + y) * shape.kernel
                + place / shape.inputs],
        )
    };
    let depth = chunks.len() * CHUNK;
    let weights = (0..shape.outputs * depth)
        .map(|index| weight(index / depth, chunks[index % depth / CHUNK], index % CHUNK).unwrap_or(0.0));
    let layer = Layer {
        shape,
        input: padded * row,
        row,
        across,
        side: columns >> usize::from(shape.pools),
        border,
        offsets: chunks.iter().map(|chunk| chunk.map_or(0, |(y, start)| y * row + start)).collect(),
        weights: Vec::new(),
        channels: Vec::new(),
        table: Vec::new(),
    };
    (layer, weights.collect())
}

/// A byte's value is `step` times its distance from `zero`.
#[derive(Clone, Copy)]
struct Scale {
    step: f64,
    zero: i32,
}

/// A layer whose weights are integers, and what its sums mean.
struct Measured {
    layer: Layer,
    /// Each channel's bias, and the value of one step of its sum.
    channels: Vec<(i32, f64)>,
    /// Of each generated patch, by output and channel.
    sums: Vec<Vec<i32>>,
}

impl Measured {
    fn new(
        float: &FloatLayer,
        (mut layer, weights): (Layer, Vec<f64>),
        input: Scale,
        patches: &[Vec<i16>],
    ) -> Self {
        let mut channels = Vec::new();
        for (weights, &bias) in weights.chunks(weights.len() / float.shape.outputs).zip(&float.biases) {
            let largest = weights.iter().fold(1e-30, |largest, weight| weight.abs().max(largest));
            let step = (largest / 127.0).max(bias.abs() / input.step / f64::from(1 << 29));
            let rounded: Vec<_> = weights.iter().map(|weight| libm::round(weight / step) as i8).collect();
            let total: i32 = rounded.iter().map(|&weight| i32::from(weight)).sum();
            channels.push((
                libm::round(bias / (step * input.step)) as i32 - input.zero * total,
                step * input.step,
            ));
            layer.weights.extend(rounded);
        }
        let packed = Packed::new(&layer, InstructionSet::Baseline);
        let sums = |patch: &Vec<i16>| {
            let mut sums = Sums::default();
            packed.run(Level::new(), &layer, patch, &mut sums);
            sums.values
        };
        Self { sums: patches.iter().map(sums).collect(), layer, channels }
    }

    /// The greatest value that its activation must cover.
    fn range(&self) -> f64 {
        let values = self.sums.iter().flat_map(|sums| sums.iter().zip(self.channels.iter().cycle()));
        let values = values.map(|(&sum, &(bias, step))| f64::from(sum + bias) * step);
        match self.layer.shape.activation {
            Activation::Tanh => TANH_RANGE,
            Activation::Relu => HEADROOM * values.fold(1e-30, f64::max),
            Activation::None => HEADROOM * values.map(f64::abs).fold(1e-30, f64::max),
        }
    }

    /// The layer, the scale of its output, and that output for each patch.
    fn finish(self, range: f64) -> (Layer, Scale, Vec<Vec<i16>>) {
        let Self { mut layer, channels, sums } = self;
        let activation = layer.shape.activation;
        let scale = match activation {
            Activation::Tanh => Scale { step: 1.0 / 127.0, zero: 128 },
            Activation::Relu => Scale { step: range / 255.0, zero: 0 },
            Activation::None => Scale { step: range / 127.0, zero: 128 },
        };
        let entry = |place: i32| {
            let value = range * f64::from(place) / f64::from(REACH);
            (libm::round(if activation == Activation::Tanh { libm::tanh(value) } else { value } / scale.step)
                + f64::from(scale.zero)) as u8
        };
        layer.table = (-REACH..=REACH + 1).map(entry).collect();
        layer.channels = channels
            .iter()
            .map(|&(bias, step)| Channel::new(bias, step / range * f64::from(REACH)))
            .collect();
        let output = |sums: &Vec<i32>| {
            let mut output = vec![0; layer.output()];
            activate(&layer, sums, &mut output);
            output
        };
        let outputs = sums.iter().map(output).collect();
        (layer, scale, outputs)
    }
}

pub(super) fn quantise(network: &FloatNetwork) -> Plan {
    let patch = network.architecture.patch();
    let (input, step) = Input::new(network.normalisation);
    let views = match network.streams.len() {
        1 => vec![View { side: patch, margin: 0, step: 1 }],
        _ => vec![
            View { side: patch / 2, margin: patch / 4, step: 1 },
            View { side: patch / 2, margin: 0, step: 2 },
        ],
    };
    let samples: Vec<_> = (0..PATCHES).map(|number| generated_patch(patch, number)).collect();
    let mut streams = Vec::new();
    let mut lasts = Vec::new();
    for (floats, view) in network.streams.iter().zip(views) {
        let mut layers = Vec::<Layer>::new();
        let mut scale = Scale { step, zero: INPUT_ZERO };
        let mut patches = Vec::new();
        for (index, float) in floats.iter().enumerate() {
            let next = floats.get(index + 1);
            let arranged = arranged(
                float,
                layers.last().map_or(view.side, |layer| layer.side),
                next.map_or(0, |next| next.shape.padding),
            );
            if index == 0 {
                patches = vec![vec![0; arranged.0.input]; PATCHES];
                patches.iter_mut().zip(&samples).for_each(|(target, samples)| {
                    view.spread(&arranged.0, samples, patch, input.levels(samples), target)
                });
            }
            let measured = Measured::new(float, arranged, scale, &patches);
            if next.is_none() {
                lasts.push(measured);
                break;
            }
            let range = measured.range();
            let (layer, next_scale, outputs) = measured.finish(range);
            scale = next_scale;
            patches = outputs;
            layers.push(layer);
        }
        streams.push(Stream { view, layers });
    }
    // The streams end in one descriptor, so they share a scale. Few values have shown it, hence more headroom.
    let range = lasts.iter().map(Measured::range).fold(0.0, f64::max) * HEADROOM;
    let mut zero = 0;
    for (stream, last) in streams.iter_mut().zip(lasts) {
        let (layer, scale, _) = last.finish(range);
        stream.layers.push(layer);
        zero = scale.zero;
    }
    Plan { patch, input, streams, zero }
}
