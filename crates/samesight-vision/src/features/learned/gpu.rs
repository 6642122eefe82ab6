//! A network on a GPU, one launch for each layer of a batch of patches.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_device::{Buffer, Gpu, Kernel, Stream};

use super::plan::{CHUNK, Layer, Plan};
use crate::features::integral::{GpuIntegral, Grid, Source};
use crate::features::{LearnedKind, angles};
use crate::generated::*;
use samesight_base::Result;

/// As in `convolution.slang`: a group has this many channels, and this many tiles of four sums each.
const CHANNELS: usize = 32;
const TILES: usize = 32;
/// A batch's activations take about this much, and its first layer fewer than 65,536 groups.
const BATCH_BYTES: usize = 160 << 20;

/// A layer's constants.
struct Loaded {
    weights: Buffer,
    /// The chunks' offsets, then the channels, then the table.
    words: Buffer,
}

pub(super) struct Engine {
    stream: Stream,
    kernel: &'static Kernel<ConvolutionParameters, ConvolutionBuffers<'static>>,
    integral: GpuIntegral,
    tables: Buffer,
    /// By stream and layer.
    layers: Vec<Vec<Loaded>>,
    /// By stream: its input, and each layer's output.
    activations: Vec<Vec<Option<Buffer>>>,
    grids: Option<Buffer>,
}

/// In the order in which matrix units take them: by 32 channels, four chunks, two pairs of channels, and lane.
fn arranged(layer: &Layer, signed: bool) -> Vec<u8> {
    let chunks = layer.offsets.len();
    let byte = |index: usize| {
        let byte = index % CHUNK;
        let odd = index / 8 % 2;
        let lane = index / 16 % 32;
        let half = index / 512 % 2;
        let step = index / 1024;
        let channel = step / (chunks / 4) * CHANNELS + lane / 8 * 8 + 4 * half + 2 * odd + lane / 4 % 2;
        layer.weights[(channel * chunks + step % (chunks / 4) * 4 + lane % 4) * CHUNK + byte] as u8
            ^ if signed { 0 } else { 0x80 }
    };
    (0..layer.weights.len()).map(byte).collect()
}

fn upload<T: bytemuck::Pod>(stream: &mut Stream, values: &[T]) -> Result<Buffer> {
    let buffer = stream.gpu().allocate(size_of_val(values))?;
    stream.write(&buffer, values)?;
    Ok(buffer)
}

impl Engine {
    pub fn new(gpu: &Gpu, plan: &Plan) -> Result<Self> {
        Self::with_kernel(gpu, plan, gpu.cuda_capability() >= Some(80))
    }

    pub fn with_kernel(gpu: &Gpu, plan: &Plan, on_matrix_units: bool) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        let mut load = |layer: &Layer| {
            let mut words: Vec<u32> = layer.offsets.iter().map(|offset| (offset / CHUNK) as u32).collect();
            // Those that a warp reads together follow each other.
            let channel = |place: usize| {
                layer.channels[place / CHANNELS * CHANNELS + place % 4 * 8 + place % CHANNELS / 4]
            };
            words.extend(
                (0..layer.channels.len()).flat_map(|place| bytemuck::cast::<_, [u32; 4]>(channel(place))),
            );
            words.extend(layer.table.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)));
            Ok(Loaded {
                weights: upload(&mut stream, &arranged(layer, on_matrix_units))?,
                words: upload(&mut stream, &words)?,
            })
        };
        let layers = plan
            .streams
            .iter()
            .map(|stream| stream.layers.iter().map(&mut load).collect())
            .collect::<Result<_>>()?;
        Ok(Self {
            tables: upload(&mut stream, &angles::table_words())?,
            stream,
            kernel: if on_matrix_units { &CONVOLVE_MMA } else { &CONVOLVE },
            integral: GpuIntegral::new(gpu),
            layers,
            activations: plan
                .streams
                .iter()
                .map(|stream| (0..=stream.layers.len()).map(|_| None).collect())
                .collect(),
            grids: None,
        })
    }

    /// The descriptors of `total` grids, at least one, in `spare` if that has room. A batch's grids are made while the
    /// device works on the one before.
    pub fn describe(
        &mut self,
        plan: &Plan,
        source: Source,
        total: usize,
        grid: impl Fn(usize) -> Result<Grid>,
        length: usize,
        spare: Option<Buffer>,
    ) -> Result<Buffer> {
        let gpu = self.stream.gpu().clone();
        let (width, height) = source.size();
        let sizes = |layers: &[Layer]| {
            [layers[0].input].into_iter().chain(layers.iter().map(Layer::output)).collect::<Vec<_>>()
        };
        let sizes: Vec<_> = plan.streams.iter().map(|stream| sizes(&stream.layers)).collect();
        let room = gpu.budget().map_or(BATCH_BYTES, |budget| BATCH_BYTES.min(budget / 8));
        let batch = (room / sizes.iter().flatten().sum::<usize>()).clamp(1, total.min(most_patches(plan)));
        for (slot, size) in self.activations.iter_mut().flatten().zip(sizes.iter().flatten()) {
            if slot.as_ref().is_none_or(|buffer| buffer.size() < batch * size) {
                // No layer writes the borders.
                self.stream.clear(gpu.reserve(slot, batch * size)?)?;
            }
        }
        let rows = spare.filter(|buffer| buffer.size() >= total * length && buffer.gpu().is(&gpu));
        let rows = rows.map_or_else(|| gpu.allocate(total * length), Ok)?;
        let bands = match height <= self.integral.most_rows(width) {
            true => vec![(0..height, (0..total).collect())],
            false => {
                let needs = (0..total)
                    .map(|index| Ok(grid(index)?.rows(plan.patch, height)))
                    .collect::<Result<Vec<_>>>()?;
                self.integral.bands(width, needs.into_iter())
            }
        };
        let Self { stream, kernel, integral, tables, layers, activations, .. } = self;
        let activations: Vec<Vec<&Buffer>> =
            activations.iter().map(|slots| slots.iter().flatten().collect()).collect();
        for (band, members) in bands {
            let (sums, integral) = integral.build(stream, source, band)?;
            for members in members.chunks(batch) {
                // As `ends.slang` reads it: with the index of its row.
                let placed = |&index: &usize| {
                    grid(index)
                        .map(|Grid { x, y, spacing, angle }| [x, y, spacing << 12 | angle, index as u32])
                };
                let placed = members.iter().map(placed).collect::<Result<Vec<_>>>()?;
                let count = members.len();
                let grids = gpu.reserve(&mut self.grids, batch * size_of::<Grid>())?;
                stream.write(grids, &placed)?;
                let ends = |end: fn(&[&'_ Buffer]) -> usize| {
                    [0, activations.len() - 1].map(|index| activations[index][end(&activations[index])])
                };
                let [input, second_input] = ends(|_| 0);
                let [output, second_output] = ends(|all| all.len() - 1);
                // A network of one stream never writes the second input.
                let second_input = if plan.streams.len() == 1 { output } else { second_input };
                let cutting = cut_parameters(plan, integral);
                // SAFETY: the band was cut for these grids, and every tensor has room for a batch. A row's index is a grid's.
                unsafe {
                    stream.launch_unnamed(
                        &CUT_PATCHES,
                        count as u32,
                        &cutting,
                        [sums, tables, grids, input, second_input],
                    )?;
                    for ((own, loaded), tensors) in plan.streams.iter().zip(&*layers).zip(&activations) {
                        for ((layer, Loaded { weights, words }), pair) in
                            own.layers.iter().zip(loaded).zip(tensors.windows(2))
                        {
                            let (groups, parameters) = convolution(layer, count);
                            stream.launch_unnamed(
                                kernel,
                                groups,
                                &parameters,
                                [pair[0], weights, words, pair[1]],
                            )?;
                        }
                    }
                    let values = length as u32;
                    let each = (length / plan.streams.len()) as u32;
                    let parameters =
                        RowParameters { values, each, zero: plan.zero, length: LearnedKind::LENGTH };
                    stream.launch_unnamed(
                        &FINISH_ROWS,
                        count as u32,
                        &parameters,
                        [output, second_output, grids, &rows],
                    )?;
                }
                stream.submit()?;
            }
        }
        stream.wait()?;
        Ok(rows)
    }
}

/// Up to here, an output's number times a divisor stays below 2^31, so that `reciprocal` divides exactly.
fn most_patches(plan: &Plan) -> usize {
    let layers = plan.streams.iter().flat_map(|stream| &stream.layers);
    (1 << 31) / layers.map(|layer| layer.side.pow(4)).max().unwrap_or(1)
}

fn reciprocal(divisor: usize) -> u32 {
    (1usize << 31).div_ceil(divisor) as u32
}

fn cut_parameters(plan: &Plan, integral: [u32; 4]) -> CutParameters {
    let view = plan.streams[0].view;
    let layer = &plan.streams[0].layers[0];
    CutParameters {
        integral,
        patch: plan.patch as u32,
        mean: plan.input.mean.map_or(-1, |mean| mean as i32),
        gain: plan.input.gain,
        epsilon: plan.input.epsilon,
        streams: plan.streams.len() as u32,
        side: view.side as u32,
        stride: layer.shape.stride as u32,
        border: layer.shape.padding as u32,
        columns: (layer.row / CHUNK) as u32,
        ..Default::default()
    }
}

/// The groups and parameters of a layer on `count` patches. Sizes count chunks.
fn convolution(layer: &Layer, count: usize) -> (u32, ConvolutionParameters) {
    let outputs = count * layer.side * layer.side;
    let tiles = if layer.shape.pools { outputs } else { outputs.div_ceil(4) };
    let parameters = ConvolutionParameters {
        outputs: outputs as u32,
        channels: layer.shape.outputs as u32,
        chunks: layer.offsets.len() as u32,
        input: (layer.input / CHUNK) as u32,
        down: (layer.shape.stride * layer.row / CHUNK) as u32,
        across: (layer.across / CHUNK) as u32,
        side: layer.side as u32,
        per_side: reciprocal(layer.side),
        per_patch: reciprocal(layer.side * layer.side),
        border: layer.border as u32,
        pools: layer.shape.pools.into(),
    };
    ((tiles.div_ceil(TILES) * layer.shape.outputs / CHANNELS) as u32, parameters)
}
