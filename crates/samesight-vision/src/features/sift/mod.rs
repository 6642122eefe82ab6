//! SIFT in integers. `definition.rs` states the result plainly; `cpu` and `gpu` reach it fast.

mod cpu;
#[cfg(test)]
mod definition;
mod fit;
mod gpu;
mod options;
mod peaks;
mod plan;
mod record;
#[cfg(test)]
mod tests;
mod tiles;

pub use options::SiftOptions;
pub(super) use record::Frame;
use samesight_device::Backend;

use super::input::check_image;
use super::{Descriptor, Descriptors, Detector, Features, Keypoint, ResidentFeatures, SiftKind, resident};
use crate::image::{ImageView, Pixels, ResidentImage};
use plan::Plan;
use samesight_base::Result;
use samesight_device::Device;
use tiles::{Found, Task};

/// A descriptor's four cells are each three sigmas wide, and a keypoint's size is two.
const MAGNIFICATION: f32 = 6.0;

enum Engine {
    Cpu(cpu::Engine),
    Gpu(Box<gpu::Engine>),
}

/// Lowe's scale-invariant feature transform.
///
/// Features come strongest first, by response times size. Ties go to the smaller y, then x, in the octave's own
/// pixels; a point's orientations follow each other, strongest first. The extractor keeps its scratch memory, so
/// use one for many images.
pub struct Sift {
    device: Device,
    options: SiftOptions,
    plan: Plan,
    engine: Engine,
}

impl Sift {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = 1;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: SiftOptions) -> Result<Self> {
        options.check()?;
        let plan = Plan::new(&options);
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu, &plan)),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu, &plan)?)),
        };
        Ok(Self { device: device.clone(), options, plan, engine })
    }

    /// The options that it was made with.
    pub fn options(&self) -> &SiftOptions {
        &self.options
    }

    /// The features of `image`. Where a `mask` of the same size is zero, none are taken; the limit counts the rest.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<SiftKind>> {
        let found = self.run(image, Task::Find { mask, describe: true })?;
        Features::new(
            self.plan.frame.keypoints(&found.features),
            Descriptors::from_padded(self.plan.kind, found.rows.into_flattened()),
        )
    }

    /// As [`extract`](Self::extract), with the image and the features on the device. Hand back features that are
    /// no longer needed as `recycled`, and their memory is used again.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
        recycled: Option<ResidentFeatures<SiftKind>>,
    ) -> Result<ResidentFeatures<SiftKind>> {
        image.require_ready_on(&self.device)?;
        let size = (image.width(), image.height());
        let task = Task::Find { mask, describe: true };
        check_image(size, mask)?;
        if let (Engine::Gpu(engine), Pixels::Gpu(pixels)) = (&mut self.engine, &image.pixels) {
            if let Some(buffers) = recycled.and_then(ResidentFeatures::into_buffers) {
                engine.recycle(buffers.records, buffers.rows);
            }
            if let Some(buffers) = engine.run_resident(&self.plan, pixels, size, task)? {
                let frame = resident::Frame::Sift(self.plan.frame);
                return Ok(ResidentFeatures::from_buffers(&self.device, self.plan.kind, frame, buffers));
            }
        }
        // Tiles are cut in host memory.
        let features = self.extract(image.on_host()?.view(), mask)?;
        ResidentFeatures::upload(&self.device, &features)
    }

    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let mask = if let Task::Find { mask, .. } = task { mask } else { None };
        check_image((image.width(), image.height()), mask)?;
        match &mut self.engine {
            Engine::Cpu(engine) => engine.run(&self.plan, image, task),
            Engine::Gpu(engine) => engine.run(&self.plan, image, task),
        }
    }
}

impl Detector for Sift {
    fn magnification(&self) -> f32 {
        MAGNIFICATION
    }

    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        let found = self.run(image, Task::Find { mask, describe: false })?;
        Ok(self.plan.frame.keypoints(&found.features))
    }
}

/// Describing SIFT's own keypoints gives what [`Sift::extract`] does, for sides up to 32,768 pixels. A keypoint
/// smaller than the first octave holds (1.6 pixels if it is doubled, else 3.2) is described at that size.
impl Descriptor for Sift {
    type Kind = SiftKind;

    fn magnification(&self) -> f32 {
        MAGNIFICATION
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<SiftKind>> {
        let features = self.plan.frame.features(keypoints, image.width(), image.height())?;
        let rows = self.run(image, Task::Describe(&features))?.rows;
        Ok(Descriptors::from_padded(self.plan.kind, rows.into_flattened()))
    }
}

impl std::fmt::Debug for Sift {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sift")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
