//! The one interface of SIFT, SURF, ORB and LATCH.

use std::fmt;
use std::sync::Arc;

use samesight_base::Result;
use samesight_base::options::{OptionField, OptionInfo};
use samesight_device::{Backend, Cpu, Device, Gpu};

use super::gpu::{GpuEngine, Source};
use super::input::{check_image, check_keypoint};
use super::packed::Packing;
use super::task::{CpuEngine, Found, Task};
use super::{Descriptor, DescriptorKind, Descriptors, Detector, Features, Keypoint, ResidentFeatures};
use crate::image::{ImageView, ResidentImage};

/// What an algorithm brings. Its options implement this.
pub trait Algorithm: OptionField + fmt::Debug {
    type Kind: DescriptorKind;
    const REVISION: u32;
    /// See [`Detector::magnification`].
    const MAGNIFICATION: f32;

    fn descriptor_kind(&self) -> Self::Kind;
    fn packing(&self) -> Arc<dyn Packing>;
    fn cpu_engine(&self, cpu: &Cpu) -> Box<dyn CpuEngine>;
    fn gpu_engine(&self, gpu: &Gpu) -> Result<Box<dyn GpuEngine>>;
}

enum Engine {
    Cpu(Box<dyn CpuEngine>),
    Gpu(Box<dyn GpuEngine>),
}

/// The extractor for the options `O`: [`Sift`](super::Sift), `Surf`, [`Orb`](super::Orb) or [`Latch`](super::Latch).
///
/// It keeps its scratch memory, so use one for many images.
pub struct Handcrafted<O> {
    device: Device,
    options: O,
    packing: Arc<dyn Packing>,
    engine: Engine,
}

impl<O: Algorithm> Handcrafted<O> {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = O::REVISION;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: O) -> Result<Self> {
        options.check_field(&OptionInfo::default())?;
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(options.cpu_engine(cpu)),
            Backend::Gpu(gpu) => Engine::Gpu(options.gpu_engine(gpu)?),
        };
        Ok(Self { device: device.clone(), packing: options.packing(), options, engine })
    }

    /// The options that it was made with.
    pub fn options(&self) -> &O {
        &self.options
    }

    /// The features of `image`. Where a `mask` of the same size is zero, none are taken; the limit counts the rest.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<O::Kind>> {
        let Found { features, rows } = self.run(image, Task::Find { mask, describe: true })?;
        Ok(Features {
            keypoints: self.packing.unpack(&features),
            descriptors: Descriptors::from_padded(self.options.descriptor_kind(), rows),
            signs: self.packing.laplacian_signs(&features),
        })
    }

    /// As [`extract`](Self::extract), with the image and the features on the device. Hand back features that are
    /// no longer needed as `recycled`, and their memory is used again.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
        recycled: Option<ResidentFeatures<O::Kind>>,
    ) -> Result<ResidentFeatures<O::Kind>> {
        image.require_ready_on(&self.device)?;
        let source = Source::new(image);
        check_image(source.size(), mask)?;
        let recycled = recycled.and_then(ResidentFeatures::into_gpu);
        if let (Engine::Gpu(engine), Source::Resident { .. }) = (&mut self.engine, source)
            && let Some(features) = engine.run_resident(source, mask, recycled)?
        {
            let kind = self.options.descriptor_kind();
            return Ok(ResidentFeatures::from_gpu(&self.device, kind, self.packing.clone(), features));
        }
        // The parts of a large image are cut and put together in host memory.
        let features = self.extract(image.on_host()?.view(), mask)?;
        ResidentFeatures::upload(&self.device, &features)
    }

    pub(super) fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        check_image(image.size(), task.mask())?;
        match &mut self.engine {
            _ if image.width().min(image.height()) == 0 => Ok(Found::default()),
            Engine::Cpu(engine) => engine.run(image, task),
            Engine::Gpu(engine) => engine.run(image, task),
        }
    }
}

impl<O: Algorithm> Detector for Handcrafted<O> {
    fn magnification(&self) -> f32 {
        O::MAGNIFICATION
    }

    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        let found = self.run(image, Task::Find { mask, describe: false })?;
        Ok(self.packing.unpack(&found.features))
    }
}

impl<O: Algorithm> Descriptor for Handcrafted<O> {
    type Kind = O::Kind;

    fn magnification(&self) -> f32 {
        O::MAGNIFICATION
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<O::Kind>> {
        for (index, keypoint) in keypoints.iter().enumerate() {
            check_keypoint(index, keypoint, image.size())?;
        }
        let features = self.packing.pack(keypoints);
        let rows = self.run(image, Task::Describe(&features))?.rows;
        Ok(Descriptors::from_padded(self.options.descriptor_kind(), rows))
    }
}

impl<O: Algorithm> fmt::Debug for Handcrafted<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handcrafted")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
