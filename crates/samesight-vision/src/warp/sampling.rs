//! The one definition of a sampled value, which warps, maps and resizing share.
//!
//! Taps have integer weights that add up to a power of two. Samples are centred on zero and weighed down the columns;
//! those sums are rounded only as far as 32 bits demand, weighed along the row, and rounded.

use samesight_base::{Result, require};

use super::{Border, Interpolation, WarpOptions};
use crate::image::{Depth, PixelFormat};

/// Positions count in 1/256 of a pixel.
pub(super) const FRACTION_BITS: u32 = 8;
/// Processors differ in the NaN that they make, so every one becomes this.
pub(super) const NAN: u32 = 0x7fc0_0000;
/// The bits of a cubic or Lanczos weight.
pub(super) const LOBED_BITS: u32 = 11;

/// How weights are scaled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Precision {
    /// The weights along an axis add up to two to this power.
    pub bits: u32,
    /// With negative lobes their magnitudes add up to 1.72 at most, which over two axes takes two more bits.
    pub lobed: bool,
}

impl Precision {
    pub fn new(interpolation: Interpolation) -> Self {
        match interpolation {
            Interpolation::Nearest => Self { bits: 0, lobed: false },
            Interpolation::Linear => Self { bits: FRACTION_BITS, lobed: false },
            Interpolation::Cubic | Interpolation::Lanczos => Self { bits: LOBED_BITS, lobed: true },
            // Also bounds the taps with any weight, and so a kernel's loops.
            Interpolation::Area => Self { bits: 14, lobed: false },
        }
    }

    /// The bits to round off after the columns, and after the row.
    pub fn shifts(self, depth: Depth) -> [u32; 2] {
        let first = (8 * depth.bytes() as u32 + 2 * self.bits + 2 * u32::from(self.lobed)).saturating_sub(32);
        if depth == Depth::F32 { [0, 0] } else { [first, 2 * self.bits - first] }
    }

    /// Takes a weight to the float that `f32` pixels use.
    pub fn unit(self) -> f32 {
        1.0 / (1 << self.bits) as f32
    }
}

/// The four weights at a `fraction` of 256. The third takes up the rounding.
pub(super) fn cubic_weights(fraction: i32) -> [i32; 4] {
    let t = fraction;
    let s = 256 - fraction;
    let round = |value: i32| (value + (1 << 14)) >> 15;
    let first = -round(3 * t * s * s);
    let second = 2048 - round(t * t * (2304 - 5 * t));
    let last = -round(3 * t * t * s);
    [first, second, 2048 - first - second - last, last]
}

impl Border {
    /// The pixel that `index` stands for in a row of `length`, unless it is the border value.
    #[inline]
    pub(super) fn resolve(self, index: i32, length: i32) -> Option<usize> {
        let mirror = |period: i32, last: i32| index.rem_euclid(period).min(last - index.rem_euclid(period));
        let inside = match self {
            _ if (0..length).contains(&index) => index,
            Self::Constant => return None,
            Self::Replicate => index.clamp(0, length - 1),
            Self::Reflect => mirror(2 * length, 2 * length - 1),
            Self::Reflect101 => mirror((2 * length - 2).max(1), 2 * length - 2),
            Self::Wrap => index.rem_euclid(length),
        };
        Some(inside as usize)
    }
}

/// The options of a warp or a map, checked and in the form that the devices use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sampling {
    /// Along each axis: 1, 2 or 4.
    pub taps: usize,
    pub precision: Precision,
    pub border: Border,
    /// The border value's bytes, as a pixel.
    pub blank: [u8; 16],
    pub ties_to_even: bool,
}

impl Sampling {
    pub fn new(options: &WarpOptions, format: PixelFormat, is_affine: bool) -> Result<Self> {
        let taps = match options.interpolation {
            Interpolation::Nearest => 1,
            Interpolation::Linear => 2,
            Interpolation::Cubic => 4,
            Interpolation::Area | Interpolation::Lanczos => 0,
        };
        let name = format_args!("{:?}", options.interpolation);
        require(taps > 0, "the interpolation", name, "nearest, linear or cubic, except in resizing")?;
        let mut blank = [0; 16];
        for (bytes, &value) in
            blank[..format.bytes()].chunks_mut(format.depth.bytes()).zip(&options.border_value)
        {
            require(
                format.depth == Depth::F32 || !value.is_nan(),
                "the border value",
                value,
                "a number, for integer pixels",
            )?;
            let bits = match format.depth {
                Depth::U8 => u32::from(value.round_ties_even() as u8),
                Depth::U16 => u32::from(value.round_ties_even() as u16),
                Depth::I16 => u32::from(value.round_ties_even() as i16 as u16),
                Depth::F32 if value.is_nan() => NAN,
                // A sum of taps is never minus zero.
                Depth::F32 => (value as f32 + 0.0).to_bits(),
            };
            bytes.copy_from_slice(&bits.to_le_bytes()[..bytes.len()]);
        }
        // As in OpenCV 5.1.
        let ties_to_even = taps == 1 && !is_affine;
        Ok(Self {
            taps,
            precision: Precision::new(options.interpolation),
            border: options.border,
            blank,
            ties_to_even,
        })
    }

    /// What a position gains before it is rounded down, in 1/512 of a pixel.
    #[inline]
    pub fn bias(&self) -> i32 {
        if self.taps == 1 { 256 } else { 1 }
    }

    /// How far the first tap lies before the position's whole part.
    #[inline]
    pub fn lead(&self) -> i32 {
        self.taps as i32 / 4
    }

    #[inline]
    pub fn is_constant(&self) -> bool {
        self.border == Border::Constant
    }
}
