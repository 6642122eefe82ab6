//! An image as cost volumes and trackers read it.
#![expect(unsafe_code, reason = "kernel launches")]

pub(crate) mod layout;

use std::fmt;

use samesight_device::{Backend, Buffer, Cpu, Stream};

use crate::MAX_SIDE;
use crate::generated::{HALVE_FRAME, HalveParameters, PACK_FRAME, PackParameters};
use crate::sampling::size_of_camera;
use layout::Level;
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Camera;
use samesight_geometry::lens::Lens;
use samesight_vision::image::{Depth, ImageView, Pixel, pitch_of};

pub(crate) enum Words {
    Cpu(Cpu, Vec<i32>),
    Gpu { words: Buffer, upload: Buffer },
}

/// An image and its pinhole camera on a device, ready to be tracked and added to cost volumes.
pub struct Frame {
    device: Device,
    camera: Camera,
    pub(crate) levels: Vec<Level>,
    pub(crate) words: Words,
}

/// Refuses a camera that dense work cannot use.
pub(crate) fn check_camera(camera: &Camera) -> Result<()> {
    let [width, height] = size_of_camera(camera);
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::InvalidInput(format!(
            "the camera is {width}x{height}, but dense depth takes sides from 1 to {MAX_SIDE}"
        )));
    }
    if !Lens::new(camera).is_pinhole() {
        return Err(Error::InvalidInput("the camera has distortion; undistort its images first".into()));
    }
    Ok(())
}

/// Refuses an image that is not of bytes, or not the camera's.
pub(crate) fn check_image<P: Pixel>(image: ImageView<P>, camera: &Camera) -> Result<()> {
    let [width, height] = [image.width(), image.height()];
    let [across, down] = size_of_camera(camera);
    if P::FORMAT.depth() != Depth::U8 {
        return Err(Error::InvalidInput(format!("the image's pixels are {}, not bytes", P::FORMAT)));
    }
    if [width, height] != [across, down] {
        return Err(Error::InvalidInput(format!(
            "the image is {width}x{height}, but its camera is {across}x{down}"
        )));
    }
    check_camera(camera)
}

impl Frame {
    /// Copies an image of bytes to `device`. It is grey or RGB; a further channel is ignored.
    pub fn new<P: Pixel>(device: &Device, image: ImageView<P>, camera: &Camera) -> Result<Self> {
        check_image(image, camera)?;
        let levels = layout::levels(size_of_camera(camera), camera.intrinsics());
        let count = levels.last().map_or(0, Level::end);
        let words = match device.backend() {
            Backend::Cpu(cpu) => Words::Cpu(cpu.clone(), vec![0; count]),
            Backend::Gpu(gpu) => Words::Gpu {
                words: gpu.allocate(4 * count)?,
                upload: gpu.allocate(pitch_of(4 * image.width()) * image.height())?,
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
            Words::Gpu { words, upload } => self
                .device
                .run_ahead(words.gpu(), |stream| pack_on_gpu(stream, image, &self.levels, upload, words))?,
        }
        Ok(())
    }

    /// Its pinhole camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        size_of_camera(&self.camera)
    }

    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    /// Of a frame that is known to be on the processor.
    pub(crate) fn on_cpu(&self) -> &[i32] {
        match &self.words {
            Words::Cpu(_, words) => words,
            Words::Gpu { .. } => unreachable!("the frame's device was checked"),
        }
    }

    /// Of a frame that is known to be on a GPU.
    pub(crate) fn on_gpu(&self) -> &Buffer {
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

fn pack_on_gpu<P: Pixel>(
    stream: &mut Stream,
    image: ImageView<P>,
    levels: &[Level],
    upload: &Buffer,
    words: &Buffer,
) -> Result<()> {
    let groups = |level: &Level| level.pixels().div_ceil(256).min(1 << 15) as u32;
    let pitch = pitch_of(size_of::<P>() * image.width());
    let [width, height] = levels[0].size.map(|side| side as u32);
    stream.write_rows(upload, pitch, image.rows())?;
    let channels = P::FORMAT.channels() as u32;
    let threads = 256 * groups(&levels[0]);
    let parameters = PackParameters { width, height, threads, pitch: pitch as u32, channels };
    // SAFETY: `upload` holds the image's rows, and `words` all the levels. Neighbours are clamped to the image.
    unsafe { stream.launch_unnamed(&PACK_FRAME, threads / 256, &parameters, [upload, words]) }?;
    for (finer, level) in levels.iter().zip(&levels[1..]) {
        let [width, height] = level.size.map(|side| side as u32);
        let threads = 256 * groups(level);
        let [start, finer_start, finer_width] = [level.start, finer.start, finer.size[0]].map(|n| n as u32);
        let parameters = HalveParameters { width, height, threads, start, finer_start, finer_width };
        // SAFETY: both levels are in `words`, and the finer is at least twice as large each way.
        unsafe { stream.launch_unnamed(&HALVE_FRAME, threads / 256, &parameters, [words]) }?;
    }
    Ok(())
}
