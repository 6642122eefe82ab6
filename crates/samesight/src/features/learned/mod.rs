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
    Sift, SiftOptions,
};
use crate::error::require;
use crate::image::{ImageView, Pixels, ResidentImage};
use crate::{Device, Result};

/// In pixels. It bounds the rows that a GPU must hold at once.
const WIDEST_PATCH: f64 = 1536.0;

/// What [`Learned`] describes, and with which network.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LearnedOptions {
    /// The weights.
    pub network: Network,
    /// A patch's side in sizes of a SIFT keypoint, from 1 to 32. Default 9.
    pub patch_scale: f64,
    /// Where [`Learned::extract`] takes its keypoints from.
    pub sift: SiftOptions,
}

impl LearnedOptions {
    /// The defaults, with these weights.
    pub fn new(network: Network) -> Self {
        Self { network, patch_scale: 9.0, sift: SiftOptions::default() }
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require((1.0..=32.0).contains(&self.patch_scale), "patch_scale", self.patch_scale, "from 1 to 32")?;
        self.sift.check()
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

    /// As [`describe`](Descriptor::describe), with the image and the descriptors on the device. Hand back descriptors
    /// that are no longer needed as `recycled`, and their memory is used again.
    pub fn describe_resident(
        &mut self,
        image: &ResidentImage,
        keypoints: &[Keypoint],
        recycled: Option<ResidentDescriptors<LearnedKind>>,
    ) -> Result<ResidentDescriptors<LearnedKind>> {
        self.device.require_same(&image.device, "the image")?;
        self.spare = recycled.and_then(|descriptors| descriptors.gpu).or(self.spare.take());
        match &image.pixels {
            Pixels::Host(pixels) => self.run(Source::Host(pixels.view()), keypoints),
            Pixels::Gpu(pixels) => {
                self.run(Source::Resident(pixels, (image.width(), image.height())), keypoints)
            }
        }
    }

    fn grids(&self, keypoints: &[Keypoint], size: (usize, usize)) -> Result<Vec<Grid>> {
        check_image(size, None)?;
        let per_sample = 256.0 / self.options.network.plan.patch as f64;
        let grid = |(index, keypoint): (usize, &Keypoint)| {
            check_keypoint(index, keypoint, size)?;
            let spacing = ((f64::from(keypoint.size) * self.options.patch_scale).min(WIDEST_PATCH)
                * per_sample
                + 0.5) as u32;
            Ok(Grid {
                x: fixed_position(keypoint.x),
                y: fixed_position(keypoint.y),
                spacing,
                angle: from_degrees(keypoint.angle),
            })
        };
        let mut grids = Vec::with_capacity(keypoints.len());
        keypoints
            .iter()
            .enumerate()
            .try_for_each(|item| grid(item).map(|grid| grids.push(grid)))
            .map(|()| grids)
    }

    fn run(&mut self, source: Source, keypoints: &[Keypoint]) -> Result<ResidentDescriptors<LearnedKind>> {
        let (grids, network) = (self.grids(keypoints, source.size())?, &self.options.network);
        let (kind, device) = (network.kind(), self.device.clone());
        let (host, gpu) = match (&mut self.engine, source) {
            (Engine::Cpu(engine), Source::Host(image)) if !grids.is_empty() => {
                (engine.describe(&network.plan, image, &grids, kind.bytes()), None)
            }
            (Engine::Gpu(engine), _) if !grids.is_empty() => (
                Vec::new(),
                Some(engine.describe(&network.plan, source, &grids, kind.bytes(), self.spare.take())?),
            ),
            _ => (Vec::new(), None),
        };
        Ok(ResidentDescriptors { device, host, gpu, kind, len: grids.len() })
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
