//! A network on a GPU, with one launch for each layer of a batch.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use crate::generated::common::{CHANNELS, TILES};
use crate::generated::{CONVOLVE, CONVOLVE_MMA, ConvolutionBuffers, ConvolutionParameters};
use crate::layer::Layer;
use crate::model::{Model, activation_sizes};
use crate::shape::CHUNK;

/// A batch's activations take about this much, which also keeps a launch below 65,536 groups.
const BATCH_BYTES: usize = 160 << 20;

/// A layer's constants.
struct GpuLayer {
    weights: Buffer<u8>,
    /// The chunks' offsets, then the channels, then the table.
    words: Buffer<u32>,
}

/// A [`Model`] on a GPU, with the inputs, activations and outputs of one batch.
pub struct GpuModel {
    model: Model,
    on_matrix_units: bool,
    /// By branch and layer.
    layers: Vec<Vec<GpuLayer>>,
    /// By branch: its input, and each layer's output.
    activations: Vec<Vec<Buffer<u8>>>,
    /// The items for which they have room.
    capacity: usize,
}

impl GpuModel {
    /// Queues the upload of the weights. Matrix units need CUDA's compute capability 8.0.
    pub fn new(stream: &mut Stream, model: &Model, on_matrix_units: bool) -> Result<Self> {
        let mut upload = |layer: &Layer| {
            let weights = stream.uploaded(&arranged_weights(layer, on_matrix_units))?;
            Ok(GpuLayer { weights, words: stream.uploaded(&layer_words(layer))? })
        };
        let branches = model.branches.iter().map(|layers| layers.iter().map(&mut upload).collect());
        let layers = branches.collect::<Result<_>>()?;
        Ok(Self { model: model.clone(), on_matrix_units, layers, activations: Vec::new(), capacity: 0 })
    }

    /// Makes room for `wanted` items, or for as many as suit the device, and returns their number.
    pub fn reserve(&mut self, stream: &mut Stream, wanted: usize) -> Result<usize> {
        let bytes = stream.gpu().budget().map_or(BATCH_BYTES, |budget| BATCH_BYTES.min(budget / 8));
        // An output's number times a divisor must stay below 2^31, so that `reciprocal` divides exactly.
        let max_side = self.model.branches.iter().flatten().map(|layer| layer.side).max().unwrap_or(1);
        let count = wanted.min(bytes / self.model.activation_bytes()).min((1 << 31) / max_side.pow(4)).max(1);
        if count > self.capacity {
            self.capacity = 0;
            self.activations.clear();
            // No layer writes the borders.
            let mut zeros = |size| {
                let buffer = stream.gpu().buffer(count * size)?;
                stream.clear(&buffer)?;
                Ok(buffer)
            };
            let branches = self.model.branches.iter();
            let branches = branches.map(|layers| activation_sizes(layers).map(&mut zeros).collect());
            self.activations = branches.collect::<Result<_>>()?;
            self.capacity = count;
        }
        Ok(count)
    }

    /// Where a branch's reserved inputs go, each in its [`InputLayout`](crate::InputLayout).
    pub fn input(&self, branch: usize) -> &Buffer<u8> {
        &self.activations[branch][0]
    }

    /// A branch's outputs, one item after the other.
    pub fn output(&self, branch: usize) -> &Buffer<u8> {
        &self.activations[branch][self.layers[branch].len()]
    }

    /// Queues all layers on the first `count` items.
    ///
    /// # Safety
    /// So many items are reserved, and the model's layers keep the rules that [`Shape`](crate::Shape) states.
    pub unsafe fn run(&self, stream: &mut Stream, count: usize) -> Result<()> {
        let kernel = if self.on_matrix_units { &CONVOLVE_MMA } else { &CONVOLVE };
        for (branch, layers) in self.model.branches.iter().enumerate() {
            for (index, layer) in layers.iter().enumerate() {
                let GpuLayer { weights, words } = &self.layers[branch][index];
                let inputs = &self.activations[branch][index];
                let outputs = &self.activations[branch][index + 1];
                let buffers = ConvolutionBuffers { inputs, weights, words, outputs };
                let pixels = count * layer.side * layer.side;
                let tiles = if layer.shape.pools { pixels } else { pixels.div_ceil(4) };
                let groups = tiles.div_ceil(TILES) * layer.shape.outputs / CHANNELS;
                // SAFETY: both activations have room for `count` items, and every window lies inside its item.
                unsafe { stream.launch(kernel, groups as u32, &parameters(layer, pixels), buffers) }?;
            }
        }
        Ok(())
    }
}

/// In the order in which matrix units take them: by 32 channels, four chunks, two pairs of channels, and lane.
fn arranged_weights(layer: &Layer, signed: bool) -> Vec<u8> {
    let chunks = layer.offsets.len();
    let bias = if signed { 0 } else { 0x80 };
    let byte = |index: usize| {
        let odd = index / 8 % 2;
        let lane = index / 16 % 32;
        let half = index / 512 % 2;
        let step = index / 1024;
        let channel = step / (chunks / 4) * CHANNELS + lane / 8 * 8 + 4 * half + 2 * odd + lane / 4 % 2;
        let chunk = step % (chunks / 4) * 4 + lane % 4;
        layer.weights[(channel * chunks + chunk) * CHUNK + index % CHUNK] as u8 ^ bias
    };
    (0..layer.weights.len()).map(byte).collect()
}

fn layer_words(layer: &Layer) -> Vec<u32> {
    let mut words: Vec<u32> = layer.offsets.iter().map(|offset| (offset / CHUNK) as u32).collect();
    for index in 0..layer.channels.len() {
        // The channels that a warp reads together follow each other.
        let channel = layer.channels[index / CHANNELS * CHANNELS + index % 4 * 8 + index % CHANNELS / 4];
        words.extend(bytemuck::cast::<_, [u32; 4]>(channel));
    }
    words.extend(layer.table.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)));
    words
}

fn reciprocal(divisor: usize) -> u32 {
    (1usize << 31).div_ceil(divisor) as u32
}

fn parameters(layer: &Layer, pixels: usize) -> ConvolutionParameters {
    ConvolutionParameters {
        outputs: pixels as u32,
        channels: layer.shape.outputs as u32,
        chunks: layer.offsets.len() as u32,
        patch_step: (layer.input_size / CHUNK) as u32,
        step_y: (layer.step_y / CHUNK) as u32,
        step_x: (layer.step_x / CHUNK) as u32,
        side: layer.side as u32,
        per_side: reciprocal(layer.side),
        per_patch: reciprocal(layer.side * layer.side),
        border: layer.border as u32,
        pools: layer.shape.pools.into(),
    }
}
