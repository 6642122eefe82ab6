//! Images in the caller's memory.

use std::ffi::c_void;
use std::ops::Range;

use samesight::image::{AnyPixel, Depth, Image, ImageView, Pixel, PixelFormat};
use samesight::warp::{Destination, Source};
use samesight_ffi::{Failure, Result};

use crate::owned::Arrays;
use crate::pointers::{array, array_mut, choice};

/// The types of a sample, which are OpenCV's CV_8U, CV_16U, CV_16S and CV_32F.
pub const SAMESIGHT_U8: u32 = 0;
pub const SAMESIGHT_U16: u32 = 2;
pub const SAMESIGHT_I16: u32 = 3;
pub const SAMESIGHT_F32: u32 = 5;

const DEPTHS: [(u32, Depth); 4] = [
    (SAMESIGHT_U8, Depth::U8),
    (SAMESIGHT_U16, Depth::U16),
    (SAMESIGHT_I16, Depth::I16),
    (SAMESIGHT_F32, Depth::F32),
];

/// An image to be read, in host memory.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightImage {
    pub data: *const c_void,
    pub width: usize,
    pub height: usize,
    /// The bytes from one row to the next, or 0 if rows are packed.
    pub stride: usize,
    /// SAMESIGHT_U8 or another sample type. Of a cv::Mat it is depth(), and not type().
    pub sample_type: u32,
    /// From 1 to 4, interleaved.
    pub channels: u32,
}

/// The same, to be written. Bytes between rows are left as they are.
#[repr(C)]
pub struct SamesightOutputImage {
    pub data: *mut c_void,
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    pub sample_type: u32,
    pub channels: u32,
}

/// An image whose layout has been checked.
#[derive(Clone, Copy)]
pub struct Rows<Bytes> {
    name: &'static str,
    bytes: Bytes,
    width: usize,
    height: usize,
    pitch: usize,
    format: PixelFormat,
}

impl SamesightImage {
    /// Gives the pixels of `image` to `arrays`, and points to them there.
    pub fn kept<P: Pixel>(image: Image<P>, arrays: &mut Arrays) -> Self {
        let is_its_type = |&(_, depth): &(u32, Depth)| depth == P::FORMAT.depth();
        Self {
            width: image.width(),
            height: image.height(),
            stride: image.width() * size_of::<P>(),
            sample_type: DEPTHS.into_iter().find(is_its_type).map_or(u32::MAX, |(constant, _)| constant),
            channels: P::FORMAT.channels() as u32,
            data: arrays.keep(image.into_pixels()).cast(),
        }
    }

    /// It has the addresses that the rows span.
    fn layout(&self, name: &'static str) -> Result<Rows<Range<usize>>> {
        let &Self { data, width, height, stride, sample_type, channels } = self;
        let format = choice("sample_type", sample_type, &DEPTHS)
            .and_then(|depth| Ok(PixelFormat::new(depth, channels as usize)?))
            .map_err(|failure| failure.in_argument(name))?;
        let row = width.saturating_mul(format.bytes());
        let pitch = if stride == 0 { row } else { stride };
        if stride.cast_signed() < 0 {
            return Err(Failure::invalid(format!(
                "{name}: stride is negative, but rows must go from the top down"
            )));
        }
        if pitch < row {
            return Err(Failure::invalid(format!("{name}: stride is {stride}, but a row has {row} bytes")));
        }
        let length =
            if row == 0 || height == 0 { 0 } else { (height - 1).saturating_mul(pitch).saturating_add(row) };
        let end = data.addr().checked_add(length);
        let end = end.ok_or_else(|| Failure::invalid(format!("{name} is larger than any memory")))?;
        Ok(Rows { name, bytes: data.addr()..end, width, height, pitch, format })
    }

    /// # Safety
    /// Its fields are true, and nothing writes its rows while the result lives.
    pub unsafe fn rows<'a>(&self, name: &'static str) -> Result<Rows<&'a [u8]>> {
        let layout = self.layout(name)?;
        // SAFETY: the caller vouches for the fields that gave the length.
        let bytes = unsafe { array(&format!("the data of {name}"), self.data.cast(), layout.bytes.len()) }?;
        Ok(layout.with(bytes))
    }
}

impl SamesightOutputImage {
    fn as_input(&self) -> SamesightImage {
        let &Self { data, width, height, stride, sample_type, channels } = self;
        SamesightImage { data, width, height, stride, sample_type, channels }
    }

    pub fn may_overlap(&self, name: &'static str, input: &[u8]) -> Result<bool> {
        let own = self.as_input().layout(name)?.bytes;
        let other = input.as_ptr_range();
        Ok(own.start < other.end.addr() && other.start.addr() < own.end)
    }

    /// # Safety
    /// Its fields are true, and nothing else uses its rows while the result lives.
    pub unsafe fn rows<'a>(&self, name: &'static str) -> Result<Rows<&'a mut [u8]>> {
        let layout = self.as_input().layout(name)?;
        // SAFETY: the caller vouches for the fields that gave the length.
        let bytes =
            unsafe { array_mut(&format!("the data of {name}"), self.data.cast(), layout.bytes.len()) }?;
        Ok(layout.with(bytes))
    }
}

impl<Bytes> Rows<Bytes> {
    pub fn with<Other>(&self, bytes: Other) -> Rows<Other> {
        let &Self { name, width, height, pitch, format, .. } = self;
        Rows { name, bytes, width, height, pitch, format }
    }

    fn require<P: Pixel>(&self) -> Result<()> {
        if self.format != P::FORMAT {
            return Err(Failure::invalid(format!(
                "{} must be {}, but is {}",
                self.name,
                P::FORMAT,
                self.format
            )));
        }
        Ok(())
    }

    pub fn require_like<P: Pixel>(&self, width: usize, height: usize) -> Result<()> {
        self.require::<P>()?;
        if (self.width, self.height) != (width, height) {
            let own = format!("{}x{}", self.width, self.height);
            return Err(Failure::invalid(format!("{} must be {width}x{height}, but is {own}", self.name)));
        }
        Ok(())
    }
}

impl<'a> Rows<&'a [u8]> {
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    pub fn grey(self) -> Result<ImageView<'a>> {
        self.require::<u8>()?;
        Ok(ImageView::new(self.width, self.height, self.pitch, self.bytes)?)
    }

    /// The same memory, if its rows are aligned and whole pixels apart.
    pub fn view<P: Pixel>(self) -> Result<Option<ImageView<'a, P>>> {
        self.require::<P>()?;
        let pixels =
            bytemuck::try_cast_slice(self.bytes).ok().filter(|_| self.pitch.is_multiple_of(size_of::<P>()));
        Ok(pixels
            .map(|pixels| ImageView::new(self.width, self.height, self.pitch / size_of::<P>(), pixels))
            .transpose()?)
    }

    pub fn to_image<P: Pixel>(self) -> Result<Image<P>> {
        self.require::<P>()?;
        let mut image = Image::zeroed(self.width, self.height)?;
        let length = self.width * size_of::<P>();
        let rows = bytemuck::cast_slice_mut::<P, u8>(image.pixels_mut()).chunks_mut(length.max(1));
        for (to, from) in rows.zip(self.bytes.chunks(self.pitch.max(1))) {
            to.copy_from_slice(&from[..length]);
        }
        Ok(image)
    }

    pub fn colour(self) -> Result<Image<[u8; 3]>> {
        if self.format != u8::FORMAT {
            return self.to_image();
        }
        let pixels = self.grey()?.rows().flatten().map(|&level| [level; 3]).collect();
        Ok(Image::new(self.width, self.height, pixels)?)
    }

    /// Integers are millimetres, as in ROS.
    pub fn metres(self) -> Result<Image<f32>> {
        if self.format != u16::FORMAT {
            return self.to_image();
        }
        let pixels = self.to_image::<u16>()?.into_pixels().into_iter().map(|depth| f32::from(depth) / 1000.0);
        Ok(Image::new(self.width, self.height, pixels.collect())?)
    }

    pub fn source(self) -> Result<Source<'a, AnyPixel>> {
        Ok(Source::from_bytes(self.width, self.height, self.format, self.pitch, self.bytes)?)
    }
}

impl<'a> Rows<&'a mut [u8]> {
    pub fn destination(self) -> Result<Destination<'a, AnyPixel>> {
        Ok(Destination::from_bytes(self.width, self.height, self.format, self.pitch, self.bytes)?)
    }

    /// The image has its size and format.
    pub fn fill<P: Pixel>(self, image: ImageView<P>) {
        for (to, from) in self.bytes.chunks_mut(self.pitch.max(1)).zip(image.rows()) {
            to[..size_of_val(from)].copy_from_slice(bytemuck::cast_slice(from));
        }
    }
}
