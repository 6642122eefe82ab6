use std::borrow::Cow;

use samesight_base::Result;
use samesight_device::{Buffer, Device};

use super::{Image, ImageView, Pixel, PlaneMut, Shape};

#[derive(Debug)]
pub(crate) enum Pixels<P = u8> {
    Host(Image<P>),
    Gpu(Buffer<u8>),
}

/// An image that stays on a device between steps. On a GPU it must fit in one buffer.
#[derive(Debug)]
pub struct ResidentImage<P = u8> {
    pub(crate) device: Device,
    pub(crate) pixels: Pixels<P>,
    pub(crate) shape: Shape,
}

impl<P: Pixel> ResidentImage<P> {
    /// An image on `device` whose samples are all zero.
    pub fn zeroed(device: &Device, width: usize, height: usize) -> Result<Self> {
        let image = Self::unfilled(device, width, height)?;
        if let Pixels::Gpu(buffer) = &image.pixels {
            device.transfer(buffer, |stream| stream.clear(buffer))?;
        }
        Ok(image)
    }

    fn unfilled(device: &Device, width: usize, height: usize) -> Result<Self> {
        let shape = Shape { width, height, format: P::FORMAT };
        let pixels = match device.gpu() {
            Some(gpu) if !shape.is_empty() => {
                // A width that no buffer holds must not overflow on its way to being refused.
                Pixels::Gpu(gpu.buffer(shape.sized(width.min(gpu.largest_buffer()), height).gpu_bytes())?)
            }
            _ => Pixels::Host(Image::zeroed(width, height)?),
        };
        Ok(Self { device: device.clone(), pixels, shape })
    }

    /// Copies `image` to `device`.
    pub fn upload(device: &Device, image: ImageView<P>) -> Result<Self> {
        let mut resident = Self::unfilled(device, image.width(), image.height())?;
        resident.fill(image)?;
        Ok(resident)
    }

    /// Replaces the pixels with those of `image`, such as a video's next frame. At the same size, nothing is
    /// allocated.
    pub fn replace(&mut self, image: ImageView<P>) -> Result<()> {
        if image.size() != (self.width(), self.height()) {
            *self = Self::upload(&self.device, image)?;
            return Ok(());
        }
        self.device.wait()?;
        self.fill(image)
    }

    fn fill(&mut self, image: ImageView<P>) -> Result<()> {
        match &mut self.pixels {
            Pixels::Gpu(buffer) => self
                .device
                .transfer(buffer, |stream| stream.write_rows(buffer, self.shape.gpu_pitch(), image.rows())),
            Pixels::Host(own) => {
                let rows = own.pixels_mut().chunks_mut(image.width().max(1));
                rows.zip(image.rows()).for_each(|(own, given)| own.copy_from_slice(given));
                Ok(())
            }
        }
    }

    /// Copies the image back to host memory, after the work that is queued on it.
    pub fn download(&self) -> Result<Image<P>> {
        match &self.pixels {
            Pixels::Host(image) => Ok(image.clone()),
            Pixels::Gpu(buffer) => {
                let mut image = Image::zeroed(self.width(), self.height())?;
                download(&self.device, buffer, image.view_mut().into())?;
                Ok(image)
            }
        }
    }

    pub(crate) fn on_host(&self) -> Result<Cow<'_, Image<P>>> {
        match &self.pixels {
            Pixels::Host(image) => Ok(Cow::Borrowed(image)),
            Pixels::Gpu(_) => self.download().map(Cow::Owned),
        }
    }

    /// Refuses another device than its own, and waits for the warps that may still be writing it.
    pub(crate) fn require_ready_on(&self, device: &Device) -> Result<()> {
        device.require_same(&self.device, "the image")?;
        device.wait()
    }

    /// Pixels per row.
    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// Number of rows.
    pub fn height(&self) -> usize {
        self.shape.height
    }
}

/// Waits for the queued warps, which may still be writing `buffer`, and copies it to `target`.
pub(super) fn download(device: &Device, buffer: &Buffer<u8>, target: PlaneMut) -> Result<()> {
    device.wait()?;
    device.transfer(buffer, |stream| stream.read_rows(buffer, target.shape.gpu_pitch(), target.rows()))
}
