//! Learned patch descriptors in integers. `weights.rs` recognises one of the networks of `architecture.rs`, and
//! `network.rs` has it quantised. `input.rs` normalises a patch, and the crate `samesight-nn` runs the layers.

mod architecture;
mod cpu;
mod gpu;
mod input;
mod network;
mod options;
#[cfg(test)]
mod tests;
mod weights;

pub use architecture::Architecture;
pub use network::Network;
pub use options::LearnedOptions;
pub use weights::Tensor;

use samesight_base::Result;
use samesight_device::{Backend, Buffer, Device};

use super::gpu::Source;
use super::input::check_image;
use super::{
    Descriptor, Descriptors, Detector, Features, Keypoint, LearnedKind, ResidentDescriptors,
    ResidentFeatures, Sift,
};
use crate::image::{ImageView, ResidentImage};

enum Engine {
    Cpu(cpu::Engine),
    Gpu(Box<gpu::Engine>),
}

/// A neural network that describes oriented patches, at SIFT's keypoints or any others.
///
/// It keeps its scratch memory, so use one for many images. A patch is at most 1,536 pixels wide.
pub struct Learned {
    device: Device,
    options: LearnedOptions,
    sift: Sift,
    engine: Engine,
    spare: Option<Buffer<u8>>,
}

impl Learned {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = 1;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: LearnedOptions) -> Result<Self> {
        options.check()?;
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu, &options.network)),
            Backend::Gpu(gpu) => {
                let on_matrix_units = gpu.cuda_capability() >= Some(80);
                Engine::Gpu(Box::new(gpu::Engine::new(gpu, &options.network, on_matrix_units)?))
            }
        };
        Ok(Self {
            device: device.clone(),
            sift: Sift::new(device, options.sift.clone())?,
            options,
            engine,
            spare: None,
        })
    }

    /// The options that it was made with.
    pub fn options(&self) -> &LearnedOptions {
        &self.options
    }

    /// The features of `image`. Where a `mask` of the same size is zero, none are taken; the limit counts the rest.
    pub fn extract(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Features<LearnedKind>> {
        let keypoints = self.detect(image, mask)?;
        let descriptors = self.describe(image, &keypoints)?;
        Features::new(keypoints, descriptors)
    }

    /// As [`extract`](Self::extract), with the image and the features on the device. Hand back features that are
    /// no longer needed as `recycled`, and their memory is used again.
    pub fn extract_resident(
        &mut self,
        image: &ResidentImage,
        mask: Option<ImageView>,
        recycled: Option<ResidentFeatures<LearnedKind>>,
    ) -> Result<ResidentFeatures<LearnedKind>> {
        let keypoints = self.sift.extract_resident(image, mask, None)?.download_keypoints()?;
        let descriptors =
            self.describe_resident(image, &keypoints, recycled.map(ResidentFeatures::into_descriptors))?;
        Ok(ResidentFeatures::from_parts(keypoints, descriptors))
    }

    /// As [`describe`](Descriptor::describe), with the image and the descriptors on the device. Hand back descriptors
    /// that are no longer needed as `recycled`, and their memory is used again.
    pub fn describe_resident(
        &mut self,
        image: &ResidentImage,
        keypoints: &[Keypoint],
        recycled: Option<ResidentDescriptors<LearnedKind>>,
    ) -> Result<ResidentDescriptors<LearnedKind>> {
        image.require_ready_on(&self.device)?;
        self.spare = recycled.and_then(|descriptors| descriptors.gpu).or(self.spare.take());
        self.run(Source::new(image), keypoints)
    }

    fn run(&mut self, source: Source, keypoints: &[Keypoint]) -> Result<ResidentDescriptors<LearnedKind>> {
        check_image(source.size(), None)?;
        let options = &self.options;
        let len = keypoints.len();
        let network = &options.network;
        let grid = |index: usize| options.grid(index, &keypoints[index], source.size());
        let mut host = Vec::new();
        let mut gpu = None;
        match (&mut self.engine, source) {
            (Engine::Cpu(engine), Source::Host(image)) if len > 0 => {
                host = engine.describe(network, image, &(0..len).map(grid).collect::<Result<Vec<_>>>()?);
            }
            (Engine::Gpu(engine), _) if len > 0 => {
                // Without pixels, no keypoint is inside and nothing may be launched.
                grid(0)?;
                engine.describe(network, source, len, grid, &mut self.spare)?;
                gpu = self.spare.take();
            }
            _ => {}
        }
        Ok(ResidentDescriptors { device: self.device.clone(), host, gpu, kind: network.kind(), len })
    }
}

impl Detector for Learned {
    fn magnification(&self) -> f32 {
        Detector::magnification(&self.sift)
    }

    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>> {
        self.sift.detect(image, mask)
    }
}

impl Descriptor for Learned {
    type Kind = LearnedKind;

    /// SIFT's, whose sizes `patch_scale` counts.
    fn magnification(&self) -> f32 {
        Detector::magnification(&self.sift)
    }

    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<LearnedKind>> {
        let resident = self.run(Source::Host(image), keypoints)?;
        let descriptors = resident.download();
        self.spare = resident.gpu;
        descriptors
    }
}

impl std::fmt::Debug for Learned {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Learned")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
