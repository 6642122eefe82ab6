//! What pixels are made of.

use std::fmt;

use bytemuck::Pod;

/// The type of one channel's value, at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// `u8`
    U8,
    /// `u16`
    U16,
    /// `i16`
    I16,
    /// `f32`
    F32,
}

impl Depth {
    /// The size of a sample.
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::F32 => 4,
        }
    }
}

/// The type of a pixel, at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelFormat {
    pub(crate) depth: Depth,
    pub(crate) channels: usize,
}

impl PixelFormat {
    /// A pixel has one to four channels.
    pub fn new(depth: Depth, channels: usize) -> samesight_base::Result<Self> {
        samesight_base::require((1..=4).contains(&channels), "the number of channels", channels, "1 to 4")?;
        Ok(Self { depth, channels })
    }

    /// The type of each channel.
    pub fn depth(self) -> Depth {
        self.depth
    }

    /// The number of channels.
    pub fn channels(self) -> usize {
        self.channels
    }

    /// The size of a pixel.
    pub fn bytes(self) -> usize {
        self.depth.bytes() * self.channels
    }
}

impl fmt::Display for PixelFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.channels, format!("{:?}", self.depth).to_lowercase())
    }
}

mod sealed {
    pub trait Sealed {}
}

/// One channel's value: `u8`, `u16`, `i16` or `f32`.
pub trait Sample: Pixel {
    /// Which of them it is.
    const DEPTH: Depth;
}

/// A [`Sample`], or an array of one to four.
pub trait Pixel: Pod + Send + Sync + fmt::Debug + sealed::Sealed {
    /// The same at run time.
    const FORMAT: PixelFormat;
}

/// Stands for the pixel where its format is known only at run time.
#[derive(Clone, Copy, Debug)]
pub enum AnyPixel {}

macro_rules! pixels {
    ($($sample:ty: $depth:ident),*) => {$(
        impl Sample for $sample {
            const DEPTH: Depth = Depth::$depth;
        }
        pixels!($depth, $sample = 1, [$sample; 1] = 1, [$sample; 2] = 2, [$sample; 3] = 3, [$sample; 4] = 4);
    )*};
    ($depth:ident, $($pixel:ty = $channels:literal),*) => {$(
        impl sealed::Sealed for $pixel {}
        impl Pixel for $pixel {
            const FORMAT: PixelFormat = PixelFormat { depth: Depth::$depth, channels: $channels };
        }
    )*};
}

pixels!(u8: U8, u16: U16, i16: I16, f32: F32);
