//! SURF in integers. `hessian.rs` and `describe.rs` state the result for one point; `cpu` and `gpu` find the points fast.

mod cpu;
mod describe;
mod gpu;
mod hessian;
mod options;
mod plan;
mod record;
#[cfg(test)]
mod tests;

pub use options::SurfOptions;
pub(super) use record::{keypoints, laplacian_signs};
use samesight_device::Backend;

use super::input::check_image;
use super::integral::Source;
use super::resident::Frame;
use super::task::{Found, Task};
use super::{Descriptor, Descriptors, Detector, Features, Keypoint, ResidentFeatures, SurfKind};
use crate::image::{ImageView, Pixels, ResidentImage};
use plan::Plan;
use record::Record;
use samesight_base::Result;
use samesight_device::Device;

/// A descriptor's window, in sizes of its keypoint.
const MAGNIFICATION: f32 = 2.8;

enum Engine {
    Cpu(cpu::Engine),
    Gpu(Box<gpu::Engine>),
}

/// Speeded-up robust features (Bay et al., 2006), with OpenCV's conventions.
///
/// Features come strongest first, and ties go to the smaller y, then x. They have
/// [`laplacian_signs`](Features::laplacian_signs). The extractor keeps its scratch memory, so use one for many images.
pub struct Surf {
    device: Device,
    options: SurfOptions,
    plan: Plan,
    engine: Engine,
}

impl Surf {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = 1;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: SurfOptions) -> Result<Self> {
        options.check()?;
        let plan = Plan::new(&options);
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu)),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu, &plan)?)),
        };
        Ok(Self { device: device.clone(), options, plan, engine })
    }

    /// The options that it was made with.
    pub fn options(&self) -> &SurfOptions {
        &self.options
    }

    /// The features of `image`. Where a `mask` of the same size is zero, none are taken; the limit counts the rest.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<SurfKind>> {
        let Found { features, rows } = self.run(image, Task::Find { mask, describe: true })?;
        Features::new(keypoints(&features), Descriptors::from_padded(self.plan.kind, rows))?
            .with_laplacian_signs(laplacian_signs(&features))
    }

    /// As [`extract`](Self::extract), with the image and the features on the device. Hand back features that are
    /// no longer needed as `recycled`, and their memory is used again.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
        recycled: Option<ResidentFeatures<SurfKind>>,
    ) -> Result<ResidentFeatures<SurfKind>> {
        image.require_ready_on(&self.device)?;
        let size = (image.width(), image.height());
        check_image(size, mask)?;
        if let (Engine::Gpu(engine), Pixels::Gpu(pixels)) = (&mut self.engine, &image.pixels)
            && let Some(buffers) = engine.run_resident(
                &self.plan,
                Source::Resident(pixels, size),
                mask,
                recycled.and_then(ResidentFeatures::into_buffers),
            )?
        {
            return Ok(ResidentFeatures::from_buffers(&self.device, self.plan.kind, Frame::Surf, buffers));
        }
        // The features of several bands are put together in host memory.
        let features = self.extract(image.on_host()?.view(), mask)?;
        ResidentFeatures::upload(&self.device, &features)
    }

    fn run(&mut self, image: ImageView, task: Task<Record>) -> Result<Found<Record>> {
        check_image((image.width(), image.height()), task.mask())?;
        match &mut self.engine {
            _ if image.width().min(image.height()) == 0 => Ok(Found::default()),
            Engine::Cpu(engine) => Ok(engine.run(&self.plan, image, task)),
            Engine::Gpu(engine) => engine.run(&self.plan, Source::Host(image), task),
        }
    }
}

impl Detector for Surf {
    fn magnification(&self) -> f32 {
        MAGNIFICATION
    }

    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        Ok(keypoints(&self.run(image, Task::Find { mask, describe: false })?.features))
    }
}

/// Unlike OpenCV's, it keeps the angles that it is given. A keypoint larger than 2,047 pixels is described at that
/// size. Describing SURF's own keypoints gives what [`Surf::extract`] does, for sides up to 65,536 pixels.
impl Descriptor for Surf {
    type Kind = SurfKind;

    fn magnification(&self) -> f32 {
        MAGNIFICATION
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<SurfKind>> {
        let features = record::features(keypoints, (image.width(), image.height()))?;
        Ok(Descriptors::from_padded(self.plan.kind, self.run(image, Task::Describe(&features))?.rows))
    }
}

impl std::fmt::Debug for Surf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Surf")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
