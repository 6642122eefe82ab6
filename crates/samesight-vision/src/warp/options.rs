use samesight_base::options::Range;
use samesight_base::{choices, options};

/// How a value between pixels is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// The nearest pixel, bit for bit.
    Nearest,
    /// From 2x2 pixels.
    #[default]
    Linear,
    /// From 4x4 pixels, with Keys's kernel at A = -0.75.
    Cubic,
    /// The mean over the output pixel's footprint. For resizing only.
    Area,
    /// From 8x8 pixels. For resizing only.
    Lanczos,
}

choices!(Interpolation {
    Nearest: "nearest",
    Linear: "linear" | "bilinear",
    Cubic: "cubic" | "bicubic",
    Area: "area",
    Lanczos: "lanczos" | "lanczos4",
});

/// What lies outside the source. The examples show the left of a row `abcd`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Border {
    /// The border value.
    #[default]
    Constant,
    /// `aaa|abcd`
    Replicate,
    /// `cba|abcd`
    Reflect,
    /// `dcb|abcd`
    Reflect101,
    /// `bcd|abcd`
    Wrap,
}

choices!(Border {
    Constant: "constant",
    Replicate: "replicate",
    Reflect: "reflect",
    Reflect101: "reflect-101" | "reflect101",
    Wrap: "wrap",
});

options! {
    /// How a warp or a map reads its source.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct WarpOptions {
        /// How a value between pixels is found. Area and Lanczos are for resizing.
        interpolation: Interpolation = Interpolation::Linear;
        /// What lies outside the source.
        border: Border = Border::Constant;
        /// The constant border's value for each channel.
        ///
        /// It is rounded and clamped to the sample's range. With any border, it is also the result where a position
        /// is not finite.
        border_value: [f64; 4] = [0.0; 4], in Range::Form("one number, or one for each channel"), with unset("0");
    }
}

impl WarpOptions {
    /// With a border value of zero.
    pub fn new(interpolation: Interpolation, border: Border) -> Self {
        Self { interpolation, border, border_value: [0.0; 4] }
    }
}
