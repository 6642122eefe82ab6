//! One layer in integers. `gpu/convolution.slang` is the twin.
//!
//! Activations are bytes, by row, column and channel. An output's window is a list of chunks at fixed offsets from its
//! start.

use bytemuck::{Pod, Zeroable};

use crate::generated::common::TABLE_RANGE;
use crate::shape::{CHUNK, Shape};

/// From one output channel's sum to its index in the table.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Channel {
    /// Within 2^30 of zero. A sum of at most 8,192 products is within 2^28.
    pub bias: i32,
    pub shift: u32,
    /// With 18 fraction bits. Its product with the limit stays below 2^30.
    pub factor: i32,
    pub limit: i32,
}

impl Channel {
    pub fn new(bias: i32, gain: f64) -> Self {
        let shift = (-4 - libm::ilogb(gain).max(-34)).max(0);
        let factor = (libm::round(libm::ldexp(gain, 18 + shift)) as i32).min(TABLE_RANGE << 18);
        Self { bias, shift: shift as u32, factor, limit: (TABLE_RANGE << 18) / factor.max(1) + 1 }
    }

    #[inline(always)]
    pub fn table_index(self, sum: i32) -> usize {
        let scaled = sum
            .wrapping_add(self.bias)
            .wrapping_shr(self.shift)
            .min(self.limit)
            .max(-self.limit)
            .wrapping_mul(self.factor);
        (((scaled + (1 << 17)) >> 18).clamp(-TABLE_RANGE, TABLE_RANGE) + TABLE_RANGE) as usize
    }
}

pub(crate) struct Layer {
    pub shape: Shape,
    /// The bytes of one input.
    pub input_size: usize,
    /// The bytes in the input from one output's window to the next one's.
    pub step_x: usize,
    pub step_y: usize,
    /// The outputs along a side, after pooling.
    pub side: usize,
    /// The zeros around the output, which are the next layer's padding.
    pub border: usize,
    /// Of a window's chunks, in bytes. Their number is a multiple of eight; the last ones may have no weight.
    pub offsets: Vec<usize>,
    /// By output channel, chunk and byte.
    pub weights: Vec<i8>,
    pub channels: Vec<Channel>,
    /// The activation function.
    pub table: Vec<u8>,
}

impl Layer {
    /// A layer on inputs of `side` pixels, still without weights, channels and table.
    pub fn new(shape: Shape, side: usize, border: usize) -> Self {
        let padded = side + 2 * shape.padding;
        let columns = shape.columns(side);
        // The first layer reads an `InputLayout`.
        let is_first = shape.inputs == 1;
        let row = if is_first { columns * CHUNK } else { padded * shape.inputs };
        let mut offsets = Vec::new();
        for y in 0..shape.kernel {
            offsets.extend((y * row..).take(shape.kernel * shape.inputs).step_by(CHUNK));
        }
        offsets.resize(offsets.len().next_multiple_of(8), 0);
        Self {
            shape,
            input_size: padded * row,
            step_x: if is_first { CHUNK } else { shape.stride * shape.inputs },
            step_y: shape.stride * row,
            side: columns >> usize::from(shape.pools),
            border,
            offsets,
            weights: Vec::new(),
            channels: Vec::new(),
            table: Vec::new(),
        }
    }

    /// The bytes of one output, with its border.
    pub fn output_size(&self) -> usize {
        (self.side + 2 * self.border).pow(2) * self.shape.outputs
    }

    /// Where an output's windows start: all four that it pools, or else four times the one.
    #[inline(always)]
    pub fn window_starts(&self, output: usize) -> [usize; 4] {
        let x = output % self.side;
        let y = output / self.side;
        let pools = usize::from(self.shape.pools);
        [[0, 0], [1, 0], [0, 1], [1, 1]]
            .map(|[i, j]| ((y << pools) + j * pools) * self.step_y + ((x << pools) + i * pools) * self.step_x)
    }

    /// Turns the pooled sums of a batch into its `outputs`, and leaves their borders alone.
    #[inline(always)]
    pub fn activate(&self, sums: &[i32], outputs: &mut [i16]) {
        let area = self.side * self.side;
        let padded = self.side + 2 * self.border;
        let channels = self.shape.outputs;
        for (output, sums) in sums.chunks_exact(channels).enumerate() {
            let x = output % self.side + self.border;
            let y = output % area / self.side + self.border;
            let target = &mut outputs[((output / area * padded + y) * padded + x) * channels..][..channels];
            for ((byte, &sum), channel) in target.iter_mut().zip(sums).zip(&self.channels) {
                *byte = channel.table_index(sum) as i16;
            }
            for byte in target {
                *byte = self.table[*byte as usize].into();
            }
        }
    }
}
