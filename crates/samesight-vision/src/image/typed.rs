//! Images in host memory whose pixel type is known at compile time, and views of them.

use samesight_base::{Error, Result};

use super::pixel::Pixel;
use super::rect::Rect;
use crate::error::ensure;

/// An owned image with tightly packed rows. `P` is the pixel: `u8` for grey, `[u8; 3]` for RGB.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image<P = u8> {
    pub(super) pixels: Vec<P>,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl<P: Copy> Image<P> {
    /// Wraps `width * height` pixels in row order.
    pub fn new(width: usize, height: usize, pixels: Vec<P>) -> Result<Self> {
        let given = pixels.len();
        ensure!(
            width.checked_mul(height) == Some(given),
            "{given} pixels do not make a {width}x{height} image"
        );
        Ok(Self { pixels, width, height })
    }

    /// Fills an image from `pixel(x, y)`.
    pub fn from_fn(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> P) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { pixels, width, height }
    }

    /// Half as wide and high, with each pixel the `mean` of four. An odd last row or column is dropped.
    #[must_use]
    pub fn halved(&self, mean: impl Fn([P; 4]) -> P) -> Self {
        let view = self.view();
        Self::from_fn(self.width() / 2, self.height() / 2, |x, y| {
            let upper = &view.row(2 * y)[2 * x..][..2];
            let lower = &view.row(2 * y + 1)[2 * x..][..2];
            mean([upper[0], upper[1], lower[0], lower[1]])
        })
    }

    /// Pixels per row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// All pixels in row order.
    pub fn pixels(&self) -> &[P] {
        &self.pixels
    }

    /// All pixels in row order, for writing.
    pub fn pixels_mut(&mut self) -> &mut [P] {
        &mut self.pixels
    }

    /// Gives up the pixels, in row order.
    pub fn into_pixels(self) -> Vec<P> {
        self.pixels
    }

    /// Borrows the whole image.
    pub fn view(&self) -> ImageView<'_, P> {
        ImageView { pixels: &self.pixels, width: self.width, height: self.height, stride: self.width }
    }

    /// Borrows the whole image for writing.
    pub fn view_mut(&mut self) -> ImageViewMut<'_, P> {
        ImageViewMut { pixels: &mut self.pixels, width: self.width, height: self.height, stride: self.width }
    }
}

impl<P: Pixel> Image<P> {
    /// An image whose samples are all zero.
    pub fn zeroed(width: usize, height: usize) -> Result<Self> {
        Ok(Self { pixels: zeros(width.saturating_mul(height), width, height)?, width, height })
    }
}

/// A size that memory cannot hold is an error, not the end of the process.
pub(super) fn zeros<T: bytemuck::Zeroable>(count: usize, width: usize, height: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(count)
        .map_err(|()| Error::InvalidInput(format!("there is no memory for a {width}x{height} image")))
}

/// Refuses `given` items, which are `what`, unless they hold `height` rows of `width` that start `stride` apart.
pub(crate) fn check_layout(
    width: usize,
    height: usize,
    stride: usize,
    given: usize,
    what: &str,
) -> Result<()> {
    let needed = match height.checked_sub(1) {
        Some(last) => last.checked_mul(stride).and_then(|start| start.checked_add(width)),
        None => Some(0),
    };
    ensure!(
        stride >= width && needed.is_some_and(|needed| needed <= given),
        "{given} {what} with a stride of {stride} do not hold {height} rows of {width}"
    );
    Ok(())
}

/// A borrowed image whose rows may be padded.
#[derive(Clone, Copy, Debug)]
pub struct ImageView<'a, P = u8> {
    pub(super) pixels: &'a [P],
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) stride: usize,
}

impl<'a, P: Copy> ImageView<'a, P> {
    /// Borrows `height` rows of `width` pixels that start `stride` pixels apart.
    pub fn new(width: usize, height: usize, stride: usize, pixels: &'a [P]) -> Result<Self> {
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

    pub(crate) fn size(self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The rows, from the top.
    pub fn rows(self) -> impl ExactSizeIterator<Item = &'a [P]> {
        (0..self.height).map(move |y| self.row(y))
    }

    /// Copies the pixels.
    pub fn to_image(self) -> Image<P> {
        Image { pixels: self.rows().flatten().copied().collect(), width: self.width, height: self.height }
    }

    /// The part inside `rect`, which is not empty.
    pub(crate) fn crop(self, rect: Rect) -> Self {
        let pixels = &self.pixels[rect.top * self.stride + rect.left..];
        Self { pixels, width: rect.width(), height: rect.height(), stride: self.stride }
    }

    /// The pixels of row `y`, which must be in the image.
    pub fn row(&self, y: usize) -> &'a [P] {
        &self.pixels[y * self.stride..][..self.width]
    }
}

impl<'a, P: Copy> From<&'a Image<P>> for ImageView<'a, P> {
    fn from(image: &'a Image<P>) -> Self {
        image.view()
    }
}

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
