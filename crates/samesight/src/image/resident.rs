use std::borrow::Cow;

use samesight_device::Buffer;

use super::{Image, ImageView, Rect};
use crate::{Device, Result};

/// The bytes from one row to the next in a GPU's copy of a grey image.
pub(crate) fn pitch_of(width: usize) -> usize {
    width.next_multiple_of(16)
}

#[derive(Debug)]
pub(crate) enum Pixels {
    Host(Image),
    Gpu(Buffer),
}

/// A grey image that stays on a device between steps.
#[derive(Debug)]
pub struct ResidentImage {
    pub(crate) device: Device,
    pub(crate) pixels: Pixels,
    width: usize,
    height: usize,
}

impl ResidentImage {
    /// Copies `image` to `device`.
    pub fn upload(device: &Device, image: ImageView) -> Result<Self> {
        let (width, height) = (image.width(), image.height());
        let pixels = match device.gpu() {
            Some(gpu) if width * height > 0 => {
                let buffer = gpu.allocate(pitch_of(width) * height)?;
                device
                    .transfer(&buffer, |stream| stream.write_rows(&buffer, pitch_of(width), image.rows()))?;
                Pixels::Gpu(buffer)
            }
            _ => Pixels::Host(image.to_image()),
        };
        Ok(Self { device: device.clone(), pixels, width, height })
    }

    /// Copies the image back to host memory.
    pub fn download(&self) -> Result<Image> {
        match &self.pixels {
            Pixels::Host(image) => Ok(image.clone()),
            Pixels::Gpu(buffer) => {
                let pitch = pitch_of(self.width);
                let padded =
                    self.device.transfer(buffer, |stream| stream.read(buffer, 0, pitch * self.height))?;
                Ok(Image::new(pitch, self.height, padded)?
                    .view()
                    .crop(Rect::whole(self.width, self.height))
                    .to_image())
            }
        }
    }

    pub(crate) fn on_host(&self) -> Result<Cow<'_, Image>> {
        match &self.pixels {
            Pixels::Host(image) => Ok(Cow::Borrowed(image)),
            Pixels::Gpu(_) => self.download().map(Cow::Owned),
        }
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
