//! An image on its way to a kernel.

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use crate::image::{ImageView, Pixels, ResidentImage, pitch_of};

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Host(ImageView<'a>),
    Resident { pixels: &'a Buffer<u8>, width: usize, height: usize },
}

impl<'a> Source<'a> {
    pub fn new(image: &'a ResidentImage) -> Self {
        match &image.pixels {
            Pixels::Host(pixels) => Self::Host(pixels.view()),
            Pixels::Gpu(pixels) => Self::Resident { pixels, width: image.width(), height: image.height() },
        }
    }

    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Host(image) => image.size(),
            Self::Resident { width, height, .. } => (width, height),
        }
    }

    /// Its pixels on the GPU. Those of the host are uploaded to `slot`.
    pub fn on_gpu(self, stream: &mut Stream, slot: &'a mut Option<Buffer<u8>>) -> Result<&'a Buffer<u8>> {
        match self {
            Self::Host(image) => upload_rows(stream, slot, image.width(), image.rows()),
            Self::Resident { pixels, .. } => Ok(pixels),
        }
    }
}

/// Queues a copy of rows of `width` pixels to `slot`, where they lie as in a resident image.
pub fn upload_rows<'a, 'r>(
    stream: &mut Stream,
    slot: &'a mut Option<Buffer<u8>>,
    width: usize,
    rows: impl ExactSizeIterator<Item = &'r [u8]>,
) -> Result<&'a Buffer<u8>> {
    let buffer = stream.gpu().reserve(slot, pitch_of(width) * rows.len())?;
    stream.write_rows(buffer, pitch_of(width), rows)?;
    Ok(buffer)
}
