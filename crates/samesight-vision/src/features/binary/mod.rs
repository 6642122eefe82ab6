//! ORB and LATCH in integers. They share their corners, their pyramid and the way that a patch is sampled.
//! `definition.rs` states the result plainly; `cpu` and `gpu` reach it fast.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod options;
mod pattern;
mod plan;
mod record;
mod selection;
#[cfg(test)]
mod tests;

pub use options::BinaryOptions;
pub use pattern::{BinaryKind, Pattern};
pub(super) use record::Frame;
use samesight_device::Backend;

use super::input::check_image;
use super::{
    Descriptor, Descriptors, Detector, Features, Keypoint, LatchKind, OrbKind, ResidentFeatures, resident,
};
use crate::image::{ImageView, Pixels, ResidentImage};
use plan::{Level, Plan};
use record::Record;
use samesight_base::Result;
use samesight_device::Device;

/// Oriented FAST corners, described by comparisons of two pixels (Rublee et al., 2011).
pub type Orb = Binary<OrbKind>;
/// The options of [`Orb`].
pub type OrbOptions = BinaryOptions<OrbKind>;
/// ORB's corners, described by comparisons of three patches (Levi and Hassner, 2016).
pub type Latch = Binary<LatchKind>;
/// The options of [`Latch`].
pub type LatchOptions = BinaryOptions<LatchKind>;

type Task<'a> = super::task::Task<'a, Record>;
type Found = super::task::Found<Record>;

/// The levels that `task` needs of an image.
fn levels(plan: &Plan, size: (usize, usize), task: Task) -> Vec<Level> {
    match task {
        Task::Find { .. } => plan.searched(size),
        Task::Describe(features) => plan
            .pyramid(size)
            .take(features.iter().map(|feature| feature.level() + 1).max().unwrap_or(0))
            .collect(),
    }
}

enum Engine {
    Cpu(cpu::Engine),
    Gpu(Box<gpu::Engine>),
}

/// An extractor of binary features: [`Orb`] or [`Latch`].
///
/// Features come strongest first: by the Harris measure, times the fourth power of FAST score times size. With
/// `spread`, those that are the strongest of a larger area come before. A lower limit gives the first of the same
/// features. The extractor keeps its scratch memory, so use one for many images.
pub struct Binary<K> {
    device: Device,
    options: BinaryOptions<K>,
    plan: Plan,
    engine: Engine,
}

impl<K: BinaryKind> Binary<K> {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = 1;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: BinaryOptions<K>) -> Result<Self> {
        options.check()?;
        let plan = Plan::new(&options);
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu)),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu, &plan)?)),
        };
        Ok(Self { device: device.clone(), options, plan, engine })
    }

    /// The options that it was made with.
    pub fn options(&self) -> &BinaryOptions<K> {
        &self.options
    }

    /// The features of `image`. Where a `mask` of the same size is zero, none are taken; the limit counts the rest.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<K>> {
        let Found { features, rows } = self.run(image, Task::Find { mask, describe: true })?;
        Features::new(
            self.plan.frame.keypoints(&features),
            Descriptors::from_padded(self.options.pattern.kind(), rows),
        )
    }

    /// As [`extract`](Self::extract), with the image and the features on the device. Hand back features that are
    /// no longer needed as `recycled`, and their memory is used again.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
        recycled: Option<ResidentFeatures<K>>,
    ) -> Result<ResidentFeatures<K>> {
        image.require_ready_on(&self.device)?;
        let size = (image.width(), image.height());
        let task = Task::Find { mask, describe: true };
        check_image(size, mask)?;
        if let (Engine::Gpu(engine), Pixels::Gpu(pixels)) = (&mut self.engine, &image.pixels)
            && let Some(buffers) = engine.run_resident(
                &self.plan,
                pixels,
                size,
                task,
                recycled.and_then(ResidentFeatures::into_buffers),
            )?
        {
            let kind = self.options.pattern.kind();
            let frame = resident::Frame::Binary(self.plan.frame);
            return Ok(ResidentFeatures::from_buffers(&self.device, kind, frame, buffers));
        }
        // Bands are cut in host memory.
        let features = self.extract(image.on_host()?.view(), mask)?;
        ResidentFeatures::upload(&self.device, &features)
    }

    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        let size = (image.width(), image.height());
        check_image(size, task.mask())?;
        let levels = levels(&self.plan, size, task);
        match &mut self.engine {
            _ if levels.is_empty() => Ok(Found::default()),
            Engine::Cpu(engine) => Ok(engine.run(&self.plan, &levels, image, task)),
            Engine::Gpu(engine) => engine.run(&self.plan, &levels, image, task),
        }
    }
}

impl<K: BinaryKind> Detector for Binary<K> {
    fn magnification(&self) -> f32 {
        1.0
    }

    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        let found = self.run(image, Task::Find { mask, describe: false })?;
        Ok(self.plan.frame.keypoints(&found.features))
    }
}

/// The pattern follows each keypoint's size and angle, and edge pixels are repeated outward. Sizes count from 15.5
/// pixels up to 44 of the 32nd level's, which is about 12,000 by default.
/// Describing the extractor's own keypoints gives what [`Binary::extract`] does.
impl<K: BinaryKind> Descriptor for Binary<K> {
    type Kind = K;

    fn magnification(&self) -> f32 {
        1.0
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<K>> {
        let features = self.plan.frame.features(keypoints, (image.width(), image.height()))?;
        let rows = self.run(image, Task::Describe(&features))?.rows;
        Ok(Descriptors::from_padded(self.options.pattern.kind(), rows))
    }
}

impl<K: BinaryKind> std::fmt::Debug for Binary<K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Binary")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
