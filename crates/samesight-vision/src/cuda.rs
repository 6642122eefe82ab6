//! Sharing a card's memory and streams with another CUDA library in this process, such as PyTorch.
//!
//! All work here goes to the device's one queue, as that of warps does. [`Device::follow`] and [`Device::lead`] order it
//! with another stream, and [`Device::wait`] with the host.

use samesight_device::Buffer;
pub use samesight_device::{CudaRows, CudaStream};

use crate::features::{DescriptorKind, Descriptors, Element, Format, ResidentDescriptors};
use crate::image::{AnyImage, Pixel, PixelFormat, Pixels, ResidentImage, Shape};
use samesight_base::{Error, Result};
use samesight_device::Device;

/// Kernels move 16 bytes of an image at a time, and the matrix units a whole descriptor.
const IMAGE_ALIGNMENT: u64 = 16;
const DESCRIPTOR_ALIGNMENT: u64 = 128;

/// An image on a CUDA device, in our memory or in the caller's. Warps read and write it.
#[derive(Debug)]
pub struct CudaImage {
    pub(crate) device: Device,
    pub(crate) buffer: Buffer,
    pub(crate) shape: Shape,
}

fn shape_of(width: usize, height: usize, format: PixelFormat) -> Result<Shape> {
    if !(1..=crate::warp::MAX_SIDE).contains(&width) || height == 0 {
        return Err(Error::InvalidInput(format!("a CUDA image cannot be {width}x{height}")));
    }
    Ok(Shape { width, height, format })
}

fn check_rows(rows: CudaRows, count: usize, length: usize) -> Result<()> {
    if (rows.count(), rows.length()) == (count, length) {
        return Ok(());
    }
    let given = format!("{} rows of {} bytes", rows.count(), rows.length());
    Err(Error::InvalidInput(format!("{given} were given, but {count} of {length} are needed")))
}

impl CudaImage {
    /// One in our own memory, whose samples are all zero.
    pub fn zeroed(device: &Device, width: usize, height: usize, format: PixelFormat) -> Result<Self> {
        let shape = shape_of(width, height, format)?;
        let buffer = device.cuda()?.allocate(shape.gpu_bytes())?;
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

    /// Borrows `rows`, or else queues a copy of them on the card.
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
        let rows = image.plane_mut().rows();
        self.device.wait()?;
        self.device.transfer(&self.buffer, |stream| stream.read_rows(&self.buffer, self.pitch(), rows))?;
        Ok(image)
    }

    /// The same memory for extractors and as a map, if its pixels are of the type `P`.
    pub fn into_resident<P: Pixel>(self) -> Result<ResidentImage<P>> {
        let Self { device, buffer, shape } = self;
        if shape.format != P::FORMAT {
            return Err(Error::InvalidInput(format!(
                "the image's pixels are {}, not {}",
                shape.format,
                P::FORMAT
            )));
        }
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

impl<K: DescriptorKind> ResidentDescriptors<K> {
    /// Takes one descriptor from each of the caller's `rows`, once the device's queue is through.
    ///
    /// It borrows them if they start at a multiple of 128 bytes and are packed, with a multiple of 128 bytes or 256 bits
    /// in each. Others are copied on the card, and floats through the host.
    pub fn from_cuda(device: &Device, kind: K, rows: CudaRows) -> Result<Self> {
        let len = rows.count();
        let pitch = Format::of(Descriptors::new(kind, Vec::new())?.kind()).pitch;
        check_rows(rows, len, kind.bytes())?;
        let size = len.saturating_mul(pitch);
        let buffer = match device.borrow(rows, pitch, size, DESCRIPTOR_ALIGNMENT)? {
            Some(buffer) if pitch == kind.bytes() && len > 0 => buffer,
            _ => {
                let buffer = device.cuda()?.allocate(size)?;
                device.on_queue(|queue| {
                    queue.clear(&buffer).and_then(|()| queue.copy_in(rows, &buffer, pitch))
                })?;
                buffer
            }
        };
        device.wait()?;
        let resident = Self { device: device.clone(), host: Vec::new(), gpu: Some(buffer), kind, len };
        if kind.element() == Element::Float || kind.spare_bits() != 0 {
            return Self::upload(device, &Descriptors::new(kind, resident.download()?.into_bytes())?);
        }
        Ok(resident)
    }

    /// Where the first starts and the bytes from one to the next, if they are on a CUDA device.
    pub fn cuda_layout(&self) -> Option<(u64, usize)> {
        Some((self.gpu.as_ref()?.cuda_address()?, Format::of(self.kind).pitch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::SiftKind;
    use samesight_testing::{devices, gpus, scramble};

    #[expect(unsafe_code, reason = "our own image stands for another library's memory")]
    fn part(image: &CudaImage, skipped: u64, length: usize, count: usize) -> CudaRows {
        // SAFETY: each test stays within its image, and keeps it.
        unsafe { CudaRows::new(image.address() + skipped, length, count, image.pitch()) }
    }

    fn noise(device: &Device, width: usize, height: usize) -> (crate::image::Image, CudaImage) {
        let host = crate::image::Image::from_fn(width, height, |x, y| scramble(y * width + x) as u8);
        let mut card = CudaImage::zeroed(device, width, height, u8::FORMAT).unwrap();
        let source =
            crate::warp::Source::from_bytes(width, height, u8::FORMAT, width, host.pixels()).unwrap();
        crate::warp::Warper::new(device)
            .resize(source, crate::warp::Interpolation::Nearest, &mut card)
            .unwrap();
        (host, card)
    }

    #[test]
    fn only_a_cuda_device_holds_cuda_images() {
        for device in devices() {
            let is_cuda = matches!(device.info().id, samesight_device::DeviceChoice::Cuda(_));
            assert_eq!(CudaImage::zeroed(&device, 4, 4, u8::FORMAT).is_ok(), is_cuda);
        }
    }

    #[test]
    fn rows_that_lie_as_ours_are_borrowed_and_others_copied() {
        for device in gpus().iter().filter(|device| device.cuda().is_ok()) {
            let (host, card) = noise(device, 128, 9);
            for (skipped, length) in [(0, 128), (3, 101)] {
                let rows = part(&card, skipped as u64, length, 8);
                let image = CudaImage::import(device, rows, u8::FORMAT).unwrap();
                assert_eq!(image.address() == card.address(), skipped == 0);
                let expected: Vec<u8> =
                    host.view().rows().take(8).flat_map(|row| &row[skipped..][..length]).copied().collect();
                assert_eq!(image.download().unwrap().as_bytes(), expected);
            }
            let descriptors =
                ResidentDescriptors::from_cuda(device, SiftKind::Root, part(&card, 0, 128, 9)).unwrap();
            assert_eq!(descriptors.cuda_layout(), Some((card.address(), 128)));
            assert_eq!(descriptors.download().unwrap().as_bytes(), host.pixels());

            CudaImage::zeroed(device, 5, 2, u8::FORMAT).unwrap().copy_to(part(&card, 1, 5, 2)).unwrap();
            let mut expected = host.into_pixels();
            [1, 129].into_iter().for_each(|start| expected[start..][..5].fill(0));
            assert_eq!(card.download().unwrap().as_bytes(), expected);
        }
    }
}
