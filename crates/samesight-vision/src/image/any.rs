use bytemuck::{cast_slice, cast_slice_mut};
use samesight_base::Result;

use super::typed::zeros;
use super::{Image, ImageView, Pixel, PixelFormat, Plane, PlaneMut, Sample, Shape};
use crate::error::ensure;

/// An owned image whose pixel format is known only at run time, such as one from a file. Rows are tightly packed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyImage {
    shape: Shape,
    /// Words are aligned for every sample.
    words: Vec<u32>,
}

impl AnyImage {
    /// An image whose samples are all zero.
    pub fn zeroed(width: usize, height: usize, format: PixelFormat) -> Result<Self> {
        let bytes = width.saturating_mul(height).saturating_mul(format.bytes());
        let words = zeros(bytes.div_ceil(4), width, height)?;
        Ok(Self { shape: Shape { width, height, format }, words })
    }

    /// Copies `width * height * channels` samples, in row order with each pixel's channels together.
    pub fn from_samples<S: Sample>(
        width: usize,
        height: usize,
        channels: usize,
        samples: &[S],
    ) -> Result<Self> {
        let format = PixelFormat::new(S::DEPTH, channels)?;
        let given = samples.len();
        ensure!(
            width.saturating_mul(height).saturating_mul(channels) == given,
            "{given} samples do not make a {width}x{height} image of {channels} channel(s)"
        );
        let mut image = Self::zeroed(width, height, format)?;
        image.as_bytes_mut().copy_from_slice(cast_slice(samples));
        Ok(image)
    }

    /// Pixels per row.
    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// Number of rows.
    pub fn height(&self) -> usize {
        self.shape.height
    }

    /// What a pixel is made of.
    pub fn format(&self) -> PixelFormat {
        self.shape.format
    }

    /// All samples, in this machine's byte order.
    pub fn as_bytes(&self) -> &[u8] {
        &cast_slice(&self.words)[..self.shape.row_bytes() * self.shape.height]
    }

    /// The same for writing.
    pub fn as_bytes_mut(&mut self) -> &mut [u8] {
        &mut cast_slice_mut(&mut self.words)[..self.shape.row_bytes() * self.shape.height]
    }

    /// All samples, if they are of the type `S`.
    pub fn samples<S: Sample>(&self) -> Option<&[S]> {
        (S::DEPTH == self.format().depth).then(|| cast_slice(self.as_bytes()))
    }

    /// The whole image, if its pixels are of the type `P`.
    pub fn view<P: Pixel>(&self) -> Option<ImageView<'_, P>> {
        let Shape { width, height, format } = self.shape;
        (P::FORMAT == format).then(|| ImageView {
            pixels: cast_slice(self.as_bytes()),
            width,
            height,
            stride: width,
        })
    }

    pub(crate) fn plane(&self) -> Plane<'_> {
        Plane { bytes: self.as_bytes(), pitch: self.shape.row_bytes(), shape: self.shape }
    }

    pub(crate) fn plane_mut(&mut self) -> PlaneMut<'_> {
        PlaneMut { pitch: self.shape.row_bytes(), shape: self.shape, bytes: self.as_bytes_mut() }
    }
}

impl<P: Pixel> From<&Image<P>> for AnyImage {
    fn from(image: &Image<P>) -> Self {
        let bytes: &[u8] = cast_slice(image.pixels());
        let mut words = vec![0; bytes.len().div_ceil(4)];
        cast_slice_mut(&mut words)[..bytes.len()].copy_from_slice(bytes);
        Self { shape: Shape { width: image.width, height: image.height, format: P::FORMAT }, words }
    }
}
