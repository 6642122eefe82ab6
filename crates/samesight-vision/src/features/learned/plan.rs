//! A network in integers, and its scalar steps. The kernels have their twins.
//!
//! Activations are bytes, by row, column and channel. A layer reads *chunks* of eight, at fixed offsets from each
//! output's place. To make that hold for the first layer too, its input has eight pixels of a row for each output column.

use bytemuck::{Pod, Zeroable};

use super::architecture::{Normalisation, Shape};

pub(super) const CHUNK: usize = 8;
/// A scaled sum is clamped to this and its negative, and then looked up in its layer's table.
pub(super) const REACH: i32 = 1023;
/// The byte of a patch's mean.
pub(super) const INPUT_ZERO: i32 = 128;

/// How a patch's samples, which have 6 fraction bits, become bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Input {
    /// Else the patch's own.
    pub mean: Option<u32>,
    /// With 16 fraction bits. If it is zero, a deviation is made 32 steps, after adding `epsilon` to its square.
    pub gain: u32,
    pub epsilon: u32,
}

impl Input {
    /// Also gives the value of one step.
    pub fn new(normalisation: Normalisation) -> (Self, f64) {
        const WHITE: f64 = 255.0 * 64.0;
        let step = |gain: u32| 65_536.0 / f64::from(gain) / WHITE;
        match normalisation {
            // Three quarters of a step for a grey level leave room for a bright spot on a dark patch.
            Normalisation::Centred => (Self { mean: None, gain: 768, epsilon: 0 }, step(768)),
            Normalisation::Standardised(epsilon) => {
                (Self { mean: None, gain: 0, epsilon: (epsilon * WHITE * WHITE) as u32 + 1 }, 1.0 / 32.0)
            }
            Normalisation::Fixed { mean, deviation } => {
                let gain = (127.0 * 65_536.0 / (mean.max(1.0 - mean) * WHITE)) as u32;
                (Self { mean: Some((mean * WHITE + 0.5) as u32), gain, epsilon: 0 }, step(gain) / deviation)
            }
        }
    }

    /// A patch's mean and gain. One that is standardised has 1,024 samples.
    #[inline(always)]
    pub fn levels(self, samples: &[i32]) -> (i32, i32) {
        let count = samples.len() as i32;
        let mean =
            self.mean.map_or_else(|| (samples.iter().sum::<i32>() + count / 2) / count, |mean| mean as i32);
        let squares = || samples.iter().map(|sample| sample.abs_diff(mean).pow(2) >> 4).sum::<u32>();
        (
            mean,
            if self.gain == 0 { (32 << 16) / ((squares() >> 6) + self.epsilon).isqrt() } else { self.gain }
                as i32,
        )
    }
}

/// The part of a patch that a stream sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct View {
    pub side: usize,
    /// The samples skipped at the top and the left.
    pub margin: usize,
    /// 2 if a pixel is the mean of four samples.
    pub step: usize,
}

impl View {
    /// Fills the first layer's input. A patch has `patch` samples along.
    #[inline(always)]
    pub fn spread(
        self,
        layer: &Layer,
        samples: &[i32],
        patch: usize,
        (mean, gain): (i32, i32),
        target: &mut [i16],
    ) {
        let Shape { stride, padding, .. } = layer.shape;
        for (y, target) in target.chunks_exact_mut(layer.row).enumerate() {
            let mut row = [INPUT_ZERO as i16; 64 + CHUNK];
            if let Some(y) = y.checked_sub(padding).filter(|&y| y < self.side) {
                let [upper, lower] = [0, self.step - 1]
                    .map(|down| &samples[(self.margin + self.step * y + down) * patch + self.margin..]);
                for (x, byte) in row[padding..][..self.side].iter_mut().enumerate() {
                    let left = self.step * x;
                    let right = self.step * x + self.step - 1;
                    let sample = (upper[left] + upper[right] + lower[left] + lower[right] + 2) >> 2;
                    *byte = (INPUT_ZERO + (((sample - mean) * gain + (1 << 15)) >> 16)).clamp(0, 255) as i16;
                }
            }
            target
                .chunks_exact_mut(CHUNK)
                .enumerate()
                .for_each(|(x, chunk)| chunk.copy_from_slice(&row[x * stride..][..CHUNK]));
        }
    }
}

/// From one output channel's sum to its place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Channel {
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
        let factor = (libm::round(libm::ldexp(gain, 18 + shift)) as i32).min(REACH << 18);
        Self { bias, shift: shift as u32, factor, limit: (REACH << 18) / factor.max(1) + 1 }
    }

    #[inline(always)]
    pub fn place(self, sum: i32) -> usize {
        let scaled = sum
            .wrapping_add(self.bias)
            .wrapping_shr(self.shift)
            .min(self.limit)
            .max(-self.limit)
            .wrapping_mul(self.factor);
        (((scaled + (1 << 17)) >> 18).clamp(-REACH, REACH) + REACH) as usize
    }
}

pub(super) struct Layer {
    pub shape: Shape,
    /// The input's bytes: all, those of a row, and those from one output column's place to the next.
    pub input: usize,
    pub row: usize,
    pub across: usize,
    /// The outputs along a side after pooling, and the border of zeros that the next layer wants.
    pub side: usize,
    pub border: usize,
    /// Of the chunks, in bytes. There is a multiple of eight; the last ones may have no weight.
    pub offsets: Vec<usize>,
    /// By output channel, chunk and byte.
    pub weights: Vec<i8>,
    pub channels: Vec<Channel>,
    pub table: Vec<u8>,
}

impl Layer {
    pub fn output(&self) -> usize {
        (self.side + 2 * self.border).pow(2) * self.shape.outputs
    }

    /// Where the sums of an output read their input: all four that it pools, or else four times the one.
    #[inline(always)]
    pub fn places(&self, output: usize) -> [usize; 4] {
        let x = output % self.side;
        let y = output / self.side;
        let spread = usize::from(self.shape.pools);
        [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[i, j]| {
            ((y << spread) + j * spread) * self.shape.stride * self.row
                + ((x << spread) + i * spread) * self.across
        })
    }

    /// Where an output's channels go.
    #[inline(always)]
    pub fn target(&self, output: usize) -> usize {
        ((output / self.side + self.border) * (self.side + 2 * self.border)
            + output % self.side
            + self.border)
            * self.shape.outputs
    }
}

pub(super) struct Stream {
    pub view: View,
    pub layers: Vec<Layer>,
}

pub(super) struct Plan {
    /// The samples along a patch.
    pub patch: usize,
    pub input: Input,
    pub streams: Vec<Stream>,
    /// The byte of zero in the last layers' outputs, which follow each other in a descriptor.
    pub zero: i32,
}
