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
pub(super) use record::{Feature, Frame};
use samesight_device::Backend;

use super::extractor::check_mask;
use super::resident::{Keypoints, Rows};
use super::{
    Descriptor, Descriptors, Detector, Features, Keypoint, ResidentDescriptors, ResidentFeatures, SiftKind,
};
use crate::image::{ImageView, Pixels, ResidentImage};
use crate::{Device, Error, Result};
use plan::Plan;
use tiles::{Found, Task};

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
    /// The longest side of an image.
    pub const MAX_SIDE: usize = 1 << 19;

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
            Descriptors::from_rows(self.plan.kind, found.rows),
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
        self.device.require_same(&image.device, "the image")?;
        let (size, task) = ((image.width(), image.height()), Task::Find { mask, describe: true });
        check_sizes(size, task)?;
        if let (Engine::Gpu(engine), Pixels::Gpu(pixels)) = (&mut self.engine, &image.pixels) {
            if let Some(ResidentFeatures { keypoints: Keypoints::Sift(features, _), descriptors }) = recycled
                && let Rows::Gpu(rows) = descriptors.rows
            {
                engine.recycle(features, rows);
            }
            if let Some((len, features, rows)) = engine.run_resident(&self.plan, pixels, size, task)? {
                let (device, kind) = (self.device.clone(), self.plan.kind);
                let descriptors = ResidentDescriptors { device, rows: Rows::Gpu(rows), kind, len };
                return Ok(ResidentFeatures {
                    keypoints: Keypoints::Sift(features, self.plan.frame),
                    descriptors,
                });
            }
        }
        // Tiles are cut in host memory.
        let features = match &image.pixels {
            Pixels::Host(pixels) => self.extract(pixels.view(), mask)?,
            Pixels::Gpu(_) => self.extract(image.download()?.view(), mask)?,
        };
        ResidentFeatures::upload(&self.device, &features)
    }

    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        check_sizes((image.width(), image.height()), task)?;
        match &mut self.engine {
            Engine::Cpu(engine) => engine.run(&self.plan, image, task),
            Engine::Gpu(engine) => engine.run(&self.plan, image, task),
        }
    }
}

fn check_sizes((width, height): (usize, usize), task: Task) -> Result<()> {
    if width.max(height) > Sift::MAX_SIDE {
        let limit = Sift::MAX_SIDE;
        return Err(Error::InvalidInput(format!(
            "the image is {width}x{height}, but SIFT takes sides up to {limit}"
        )));
    }
    match task {
        Task::Find { mask, .. } => check_mask(width, height, mask),
        Task::Describe(_) => Ok(()),
    }
}

impl Detector for Sift {
    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        let found = self.run(image, Task::Find { mask, describe: false })?;
        Ok(self.plan.frame.keypoints(&found.features))
    }
}

/// Describing SIFT's own keypoints gives what [`Sift::extract`] does, for sides up to 32,768 pixels. A keypoint
/// smaller than the first octave holds (1.6 pixels if it is doubled, else 3.2) is described at that size.
impl Descriptor for Sift {
    type Kind = SiftKind;

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<SiftKind>> {
        let features = self.plan.frame.features(keypoints, image.width(), image.height())?;
        Ok(Descriptors::from_rows(self.plan.kind, self.run(image, Task::Describe(&features))?.rows))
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
