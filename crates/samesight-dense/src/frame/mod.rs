//! An image as cost volumes and trackers read it.

mod gpu;
pub mod layout;

use std::fmt;

use samesight_base::Result;
use samesight_device::{Backend, Buffer, Cpu, Device};
use samesight_geometry::Camera;
use samesight_vision::image::{ImageView, Pixel, pitch_of};

use crate::pinhole::{check_image, image_size};
use layout::Level;

enum Words {
    Cpu(Cpu, Vec<i32>),
    Gpu { words: Buffer<u32>, staging: Buffer<u8> },
}

/// An image and its pinhole camera on a device, ready to be tracked and added to cost volumes.
pub struct Frame {
    pub(crate) device: Device,
    pub(crate) levels: Vec<Level>,
    camera: Camera,
    words: Words,
}

impl Frame {
    /// Copies an image of bytes to `device`. It is grey or RGB; a further channel is ignored.
    pub fn new<P: Pixel>(device: &Device, image: ImageView<P>, camera: &Camera) -> Result<Self> {
        check_image(image, camera)?;
        let levels = layout::levels(camera);
        let count = levels.last().map_or(0, Level::end);
        let words = match device.backend() {
            Backend::Cpu(cpu) => Words::Cpu(cpu.clone(), vec![0; count]),
            Backend::Gpu(gpu) => Words::Gpu {
                words: gpu.buffer(count)?,
                staging: gpu.buffer(pitch_of(4 * image.width()) * image.height())?,
            },
        };
        let mut frame = Self { device: device.clone(), camera: camera.clone(), levels, words };
        frame.fill(image)?;
        Ok(frame)
    }

    /// Takes the same camera's next image, and allocates nothing on the device.
    pub fn replace<P: Pixel>(&mut self, image: ImageView<P>) -> Result<()> {
        check_image(image, &self.camera)?;
        self.device.wait()?;
        self.fill(image)
    }

    fn fill<P: Pixel>(&mut self, image: ImageView<P>) -> Result<()> {
        match &mut self.words {
            Words::Cpu(cpu, words) => layout::pack(cpu, image, &self.levels, words),
            Words::Gpu { words, staging } => self
                .device
                .run_ahead(words.gpu(), |stream| gpu::pack(stream, image, &self.levels, staging, words))?,
        }
        Ok(())
    }

    /// Its pinhole camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        image_size(&self.camera)
    }

    /// Of a frame that is known to be on the processor.
    pub(crate) fn on_cpu(&self) -> &[i32] {
        match &self.words {
            Words::Cpu(_, words) => words,
            Words::Gpu { .. } => unreachable!("the frame's device was checked"),
        }
    }

    /// Of a frame that is known to be on a GPU.
    pub(crate) fn on_gpu(&self) -> &Buffer<u32> {
        match &self.words {
            Words::Gpu { words, .. } => words,
            Words::Cpu(..) => unreachable!("the frame's device was checked"),
        }
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame({:?} on {})", self.camera, self.device.info().id)
    }
}
