//! An image whose memory is shared with another CUDA library.

use samesight_base::Result;
use samesight_device::{Buffer, CudaRows, Device};

use super::resident::download;
use super::{AnyImage, MAX_SIDE, Pixel, PixelFormat, Pixels, ResidentImage, Shape};
use crate::error::ensure;

/// Kernels move 16 bytes of an image at a time.
const IMAGE_ALIGNMENT: u64 = 16;

/// An image on a CUDA device, in our memory or in the caller's. Warps read and write it.
#[derive(Debug)]
pub struct CudaImage {
    pub(crate) device: Device,
    pub(crate) buffer: Buffer<u8>,
    pub(crate) shape: Shape,
}

fn shape_of(width: usize, height: usize, format: PixelFormat) -> Result<Shape> {
    ensure!((1..=MAX_SIDE).contains(&width) && height > 0, "a CUDA image cannot be {width}x{height}");
    Ok(Shape { width, height, format })
}

pub(crate) fn check_rows(rows: CudaRows, count: usize, length: usize) -> Result<()> {
    ensure!(
        rows.count() == count && rows.length() == length,
        "{} rows of {} bytes were given, but {count} of {length} are needed",
        rows.count(),
        rows.length()
    );
    Ok(())
}

impl CudaImage {
    /// One in our own memory, whose samples are all zero.
    pub fn zeroed(device: &Device, width: usize, height: usize, format: PixelFormat) -> Result<Self> {
        let shape = shape_of(width, height, format)?;
        let buffer = device.cuda()?.buffer(shape.gpu_bytes())?;
        device.on_queue(|queue| queue.clear(&buffer))?;
        Ok(Self { device: device.clone(), buffer, shape })
    }

    /// The caller's `rows` themselves, if they lie as ours do: each at the next multiple of 16 bytes, and the last not
    /// within 16 bytes of the end of its allocation.
    pub fn borrow(device: &Device, rows: CudaRows, format: PixelFormat) -> Result<Option<Self>> {
        let shape = shape_of(rows.length() / format.bytes(), rows.count(), format)?;
        check_rows(rows, shape.height, shape.row_bytes())?;
        let buffer = device.borrow(rows, shape.gpu_pitch(), shape.gpu_bytes(), IMAGE_ALIGNMENT)?;
        Ok(buffer.map(|buffer| Self { device: device.clone(), buffer, shape }))
    }

    /// Borrows `rows`, or else queues a copy of them on the GPU.
    pub fn import(device: &Device, rows: CudaRows, format: PixelFormat) -> Result<Self> {
        if let Some(image) = Self::borrow(device, rows, format)? {
            return Ok(image);
        }
        let image = Self::zeroed(device, rows.length() / format.bytes(), rows.count(), format)?;
        device.on_queue(|queue| queue.copy_in(rows, &image.buffer, image.pitch())).map(|()| image)
    }

    /// Queues a copy to `rows`.
    pub fn copy_to(&self, rows: CudaRows) -> Result<()> {
        check_rows(rows, self.shape.height, self.shape.row_bytes())?;
        self.device.on_queue(|queue| queue.copy_out(&self.buffer, self.pitch(), rows))
    }

    /// Copies it to host memory, after the work that is queued on it.
    pub fn download(&self) -> Result<AnyImage> {
        let mut image = AnyImage::zeroed(self.shape.width, self.shape.height, self.shape.format)?;
        download(&self.device, &self.buffer, image.plane_mut())?;
        Ok(image)
    }

    /// The same memory for extractors and as a map, if its pixels are of the type `P`.
    pub fn into_resident<P: Pixel>(self) -> Result<ResidentImage<P>> {
        let Self { device, buffer, shape } = self;
        ensure!(shape.format == P::FORMAT, "the image's pixels are {}, not {}", shape.format, P::FORMAT);
        Ok(ResidentImage { device, pixels: Pixels::Gpu(buffer), shape })
    }

    /// Where its first row starts.
    pub fn address(&self) -> u64 {
        self.buffer.cuda_address().unwrap_or_default()
    }

    /// The bytes from one row to the next.
    pub fn pitch(&self) -> usize {
        self.shape.gpu_pitch()
    }
}
