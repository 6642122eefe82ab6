//! Learned patch descriptors in integers. `architecture.rs` recognises a network, `quantise.rs` turns it into the
//! `plan.rs` that `cpu` and `gpu` run.

mod architecture;
mod cpu;
mod gpu;
mod network;
mod plan;
mod quantise;
mod sums;
#[cfg(test)]
mod tests;

pub use architecture::{Architecture, Tensor};
pub use network::Network;
use samesight_device::{Backend, Buffer};

use super::angles::from_degrees;
use super::input::{check_image, check_keypoint};
use super::integral::{Grid, Source, fixed_position};
use super::{
    Descriptor, DescriptorKind, Descriptors, Detector, Features, Keypoint, LearnedKind, ResidentDescriptors,
    ResidentFeatures, Sift, SiftOptions,
};
use crate::image::{ImageView, Pixels, ResidentImage};
use samesight_base::Result;
use samesight_base::options;
use samesight_device::Device;

/// In pixels. It bounds the rows that a GPU must hold at once.
const WIDEST_PATCH: f64 = 1536.0;

options! {
    /// What [`Learned`] describes, and with which network.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct LearnedOptions {
        /// A patch's side, in sizes of a SIFT keypoint.
        patch_scale: f64 = 9.0, in 1.0..=32.0;
        /// Where [`Learned::extract`] takes its keypoints from.
        sift: SiftOptions = SiftOptions::default();
    }
    rust_only {
        /// The weights.
        network: Network = network;
    }
    new(network: Network);
}

impl LearnedOptions {
    fn grid(&self, index: usize, keypoint: &Keypoint, size: (usize, usize)) -> Result<Grid> {
        check_keypoint(index, keypoint, size)?;
        let side = (f64::from(keypoint.size) * self.patch_scale).min(WIDEST_PATCH);
        let spacing = (256.0 * side / self.network.plan.patch as f64 + 0.5) as u32;
        Ok(Grid {
            x: fixed_position(keypoint.x),
            y: fixed_position(keypoint.y),
            spacing,
            angle: from_degrees(keypoint.angle),
        })
    }
}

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
    spare: Option<Buffer>,
}

impl Learned {
    /// Rises whenever a result's bits change.
    pub const REVISION: u32 = 1;

    /// An extractor that works on `device`.
    pub fn new(device: &Device, options: LearnedOptions) -> Result<Self> {
        options.check()?;
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu, &options.network.plan)),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu, &options.network.plan)?)),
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
        match &image.pixels {
            Pixels::Host(pixels) => self.run(Source::Host(pixels.view()), keypoints),
            Pixels::Gpu(pixels) => {
                self.run(Source::Resident(pixels, (image.width(), image.height())), keypoints)
            }
        }
    }

    fn run(&mut self, source: Source, keypoints: &[Keypoint]) -> Result<ResidentDescriptors<LearnedKind>> {
        check_image(source.size(), None)?;
        let options = &self.options;
        let len = keypoints.len();
        let plan = &options.network.plan;
        let kind = options.network.kind();
        let grid = |index: usize| options.grid(index, &keypoints[index], source.size());
        let mut host = Vec::new();
        let mut gpu = None;
        match (&mut self.engine, source) {
            (Engine::Cpu(engine), Source::Host(image)) if len > 0 => {
                host = engine.describe(
                    plan,
                    image,
                    &(0..len).map(grid).collect::<Result<Vec<_>>>()?,
                    kind.bytes(),
                );
            }
            (Engine::Gpu(engine), _) if len > 0 => {
                // Without pixels, no keypoint is inside and nothing may be launched.
                grid(0)?;
                gpu = Some(engine.describe(plan, source, len, grid, kind.bytes(), self.spare.take())?);
            }
            _ => {}
        }
        Ok(ResidentDescriptors { device: self.device.clone(), host, gpu, kind, len })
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
