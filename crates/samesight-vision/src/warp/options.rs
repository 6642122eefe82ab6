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

/// How a warp or a map reads its source.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WarpOptions {
    /// Linear by default.
    pub interpolation: Interpolation,
    /// Constant by default.
    pub border: Border,
    /// For each channel, rounded and clamped to the sample's range; zero by default. With any border, it is also
    /// the result where a position is not finite.
    pub border_value: [f64; 4],
}

impl WarpOptions {
    /// With a border value of zero.
    pub fn new(interpolation: Interpolation, border: Border) -> Self {
        Self { interpolation, border, border_value: [0.0; 4] }
    }
}
