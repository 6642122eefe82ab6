//! The sizes of a layer, and the layout of a network's input.

/// Layers read their input in chunks of this many bytes.
pub(crate) const CHUNK: usize = 8;
/// The longest side of an input, with its padding.
const MAX_INPUT_SIDE: usize = 64;
/// The byte that stands for zero in a network's input.
pub const INPUT_ZERO: i32 = 128;

/// What follows a convolution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activation {
    /// Nothing.
    None,
    /// `max(x, 0)`.
    Relu,
    /// The hyperbolic tangent.
    Tanh,
}

/// A square convolution, its activation and its pooling. A linear layer is one whose kernel covers its input.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Output channels, a multiple of 32.
    pub outputs: usize,
    /// Input channels. The first layer has one.
    pub inputs: usize,
    /// The kernel's side. The first layer's is at most 8.
    pub kernel: usize,
    /// The pixels from one output's window to the next.
    pub stride: usize,
    /// The zeros on each side of the input. Only the first layer and those after a ReLU may have any.
    pub padding: usize,
    /// What follows the convolution.
    pub activation: Activation,
    /// Whether only the maximum of each 2 x 2 outputs is kept.
    pub pools: bool,
}

impl Shape {
    /// The outputs along a side before pooling, for an input of `side` pixels.
    pub(crate) fn columns(&self, side: usize) -> usize {
        (side + 2 * self.padding - self.kernel) / self.stride + 1
    }
}

/// How the first layer wants its one channel. Each padded row holds, for every output column, the eight pixels from
/// the start of that column's window. The layer can then read whole chunks, as all others do.
#[derive(Clone, Copy, Debug)]
pub struct InputLayout {
    /// The pixels along the input. With the padding on both sides, there are at most 64.
    pub side: usize,
    /// The first layer's stride.
    pub stride: usize,
    /// The first layer's padding.
    pub padding: usize,
    /// The first layer's output columns.
    pub columns: usize,
}

impl InputLayout {
    /// The layout of an input of `side` pixels to the layer `first`.
    pub fn new(first: &Shape, side: usize) -> Self {
        Self { side, stride: first.stride, padding: first.padding, columns: first.columns(side) }
    }

    /// The values in one input.
    pub fn size(self) -> usize {
        (self.side + 2 * self.padding) * self.columns * CHUNK
    }

    /// Lays out one input in `target`. `fill_row` gives the pixels of each row, from 0 to 255.
    #[inline(always)]
    pub fn write(self, target: &mut [i16], fill_row: impl Fn(usize, &mut [i16])) {
        for (padded_y, target) in target.chunks_exact_mut(self.columns * CHUNK).enumerate() {
            let mut row = [INPUT_ZERO as i16; MAX_INPUT_SIDE + CHUNK];
            if let Some(y) = padded_y.checked_sub(self.padding).filter(|&y| y < self.side) {
                fill_row(y, &mut row[self.padding..][..self.side]);
            }
            for (x, chunk) in target.chunks_exact_mut(CHUNK).enumerate() {
                chunk.copy_from_slice(&row[x * self.stride..][..CHUNK]);
            }
        }
    }
}
