use super::{Image, check_layout};
use samesight_base::Result;

/// An image that is borrowed for writing, whose rows may be padded. The padding is never touched.
#[derive(Debug)]
pub struct ImageViewMut<'a, P = u8> {
    pub(super) pixels: &'a mut [P],
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) stride: usize,
}

impl<'a, P: Copy> ImageViewMut<'a, P> {
    /// Borrows `height` rows of `width` pixels that start `stride` pixels apart.
    pub fn new(width: usize, height: usize, stride: usize, pixels: &'a mut [P]) -> Result<Self> {
        check_layout(width, height, stride, pixels.len(), "pixels")?;
        Ok(Self { pixels, width, height, stride })
    }

    /// Pixels per row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Number of rows.
    pub fn height(&self) -> usize {
        self.height
    }
}

impl<'a, P: Copy> From<&'a mut Image<P>> for ImageViewMut<'a, P> {
    fn from(image: &'a mut Image<P>) -> Self {
        image.view_mut()
    }
}
