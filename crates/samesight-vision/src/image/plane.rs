//! Images as bytes, so that one copy of the code serves every pixel type.

use bytemuck::{cast_slice, cast_slice_mut};

use super::{ImageView, ImageViewMut, Pixel, PixelFormat, Rect};

/// The longest side of an image on a GPU.
pub const MAX_SIDE: usize = 1 << 24;

/// The bytes from one row to the next in a GPU's copy of an image, given the bytes in a row.
pub fn pitch_of(row: usize) -> usize {
    row.next_multiple_of(16)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
    pub format: PixelFormat,
}

impl Shape {
    pub fn row_bytes(self) -> usize {
        self.width * self.format.bytes()
    }

    /// The bytes from one row to the next on a GPU.
    pub fn gpu_pitch(self) -> usize {
        pitch_of(self.row_bytes())
    }

    /// With slack, since warps read whole words.
    pub fn gpu_bytes(self) -> usize {
        self.gpu_pitch().saturating_mul(self.height).saturating_add(16)
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn sized(self, width: usize, height: usize) -> Self {
        Self { width, height, ..self }
    }
}

/// Only planes that are not empty have their rows taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane<'a> {
    pub bytes: &'a [u8],
    pub pitch: usize,
    pub shape: Shape,
}

impl<'a> Plane<'a> {
    #[inline]
    pub fn row(self, y: usize) -> &'a [u8] {
        &self.bytes[y * self.pitch..][..self.shape.row_bytes()]
    }

    pub fn rows(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        (0..self.shape.height).map(move |y| self.row(y))
    }

    pub fn crop(self, rect: Rect) -> Self {
        let bytes = &self.bytes[rect.top * self.pitch + rect.left * self.shape.format.bytes()..];
        Self { bytes, shape: self.shape.sized(rect.width(), rect.height()), ..self }
    }
}

impl<'a, P: Pixel> From<ImageView<'a, P>> for Plane<'a> {
    fn from(ImageView { pixels, width, height, stride }: ImageView<'a, P>) -> Self {
        let shape = Shape { width, height, format: P::FORMAT };
        Self { bytes: cast_slice(pixels), pitch: stride.min(pixels.len()) * size_of::<P>(), shape }
    }
}

#[derive(Debug)]
pub(crate) struct PlaneMut<'a> {
    pub bytes: &'a mut [u8],
    pub pitch: usize,
    pub shape: Shape,
}

impl<'a> PlaneMut<'a> {
    pub fn rows(self) -> impl ExactSizeIterator<Item = &'a mut [u8]> {
        let length = self.shape.row_bytes();
        self.bytes.chunks_mut(self.pitch).take(self.shape.height).map(move |row| &mut row[..length])
    }

    pub fn crop(&mut self, rect: Rect) -> PlaneMut<'_> {
        let bytes = &mut self.bytes[rect.top * self.pitch + rect.left * self.shape.format.bytes()..];
        PlaneMut { bytes, pitch: self.pitch, shape: self.shape.sized(rect.width(), rect.height()) }
    }

    pub fn reborrow(&mut self) -> PlaneMut<'_> {
        PlaneMut { bytes: self.bytes, pitch: self.pitch, shape: self.shape }
    }

    /// Bands of `rows` rows, each with the number of its first.
    pub fn bands(self, rows: usize) -> Vec<(usize, Self)> {
        let Self { bytes, pitch, shape } = self;
        let band = |(top, bytes)| {
            (top, Self { bytes, pitch, shape: shape.sized(shape.width, rows.min(shape.height - top)) })
        };
        (0..shape.height).step_by(rows).zip(bytes.chunks_mut(rows * pitch)).map(band).collect()
    }
}

impl<'a, P: Pixel> From<ImageViewMut<'a, P>> for PlaneMut<'a> {
    fn from(ImageViewMut { pixels, width, height, stride }: ImageViewMut<'a, P>) -> Self {
        let pitch = stride.min(pixels.len()) * size_of::<P>();
        let shape = Shape { width, height, format: P::FORMAT };
        Self { bytes: cast_slice_mut(pixels), pitch, shape }
    }
}
