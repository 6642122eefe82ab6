//! Features and descriptors that stay on a device between steps.

use std::sync::Arc;

use samesight_base::Result;
use samesight_device::{Buffer, Device};

use super::gpu::GpuFeatures;
use super::packed::{PackedKeypoint, Packing};
use super::{AnyKind, DescriptorKind, Descriptors, Element, Features, Format, Keypoint};

/// Descriptors that stay on a device between steps.
#[derive(Debug)]
pub struct ResidentDescriptors<K> {
    pub(crate) device: Device,
    pub(crate) host: Vec<u8>,
    pub(crate) gpu: Option<Buffer<u8>>,
    pub(crate) kind: K,
    pub(crate) len: usize,
}

impl<K: DescriptorKind> ResidentDescriptors<K> {
    /// Copies `descriptors` to `device`. Floats keep a copy in host memory, where their distances are computed.
    pub fn upload(device: &Device, descriptors: &Descriptors<K>) -> Result<Self> {
        let kind = descriptors.kind();
        let rows = descriptors.padded();
        let gpu = device.gpu().map(|gpu| gpu.buffer(rows.len())).transpose()?;
        if let Some(buffer) = &gpu {
            device.transfer(buffer, |stream| stream.upload(buffer, &rows))?;
        }
        let host =
            if gpu.is_none() || kind.element() == Element::Float { rows.into_owned() } else { Vec::new() };
        Ok(Self { device: device.clone(), host, gpu, kind, len: descriptors.len() })
    }

    /// Copies the descriptors back to host memory.
    pub fn download(&self) -> Result<Descriptors<K>> {
        let bytes = self.len * Format::new(self.kind).pitch;
        let rows = match &self.gpu {
            Some(buffer) => self.device.transfer(buffer, |stream| stream.download(buffer, 0, bytes))?,
            None => self.host.clone(),
        };
        Ok(Descriptors::from_padded(self.kind, rows))
    }

    /// What they are.
    pub fn kind(&self) -> K {
        self.kind
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

#[derive(Debug)]
enum Keypoints {
    Host { keypoints: Vec<Keypoint>, signs: Option<Vec<i8>> },
    Gpu { features: Buffer<PackedKeypoint>, packing: Arc<dyn Packing> },
}

/// Features that stay on a device between steps.
#[derive(Debug)]
pub struct ResidentFeatures<K> {
    keypoints: Keypoints,
    descriptors: ResidentDescriptors<K>,
}

impl<K: DescriptorKind> ResidentFeatures<K> {
    /// Copies `features` to `device`.
    pub fn upload(device: &Device, features: &Features<K>) -> Result<Self> {
        let descriptors = ResidentDescriptors::upload(device, features.descriptors())?;
        let keypoints =
            Keypoints::Host { keypoints: features.keypoints.clone(), signs: features.signs.clone() };
        Ok(Self { keypoints, descriptors })
    }

    pub(super) fn from_gpu(device: &Device, kind: K, packing: Arc<dyn Packing>, found: GpuFeatures) -> Self {
        let GpuFeatures { len, features, rows } = found;
        let descriptors =
            ResidentDescriptors { device: device.clone(), host: Vec::new(), gpu: Some(rows), kind, len };
        Self { keypoints: Keypoints::Gpu { features, packing }, descriptors }
    }

    pub(super) fn from_parts(keypoints: Vec<Keypoint>, descriptors: ResidentDescriptors<K>) -> Self {
        Self { keypoints: Keypoints::Host { keypoints, signs: None }, descriptors }
    }

    /// The same features, with their kind checked at run time from here on.
    pub fn into_any(self) -> ResidentFeatures<AnyKind> {
        let ResidentDescriptors { device, host, gpu, kind, len } = self.descriptors;
        let descriptors = ResidentDescriptors { device, host, gpu, kind: kind.into(), len };
        ResidentFeatures { keypoints: self.keypoints, descriptors }
    }

    pub(super) fn into_gpu(self) -> Option<GpuFeatures> {
        let Keypoints::Gpu { features, .. } = self.keypoints else { return None };
        Some(GpuFeatures { len: self.descriptors.len, features, rows: self.descriptors.gpu? })
    }

    /// The descriptors, ready for matching.
    pub fn descriptors(&self) -> &ResidentDescriptors<K> {
        &self.descriptors
    }

    /// Gives up the keypoints.
    pub fn into_descriptors(self) -> ResidentDescriptors<K> {
        self.descriptors
    }

    /// Copies the keypoints to host memory.
    pub fn download_keypoints(&self) -> Result<Vec<Keypoint>> {
        self.download_keypoints_and_signs().map(|(keypoints, _)| keypoints)
    }

    /// The same, with SURF's [signs](Features::laplacian_signs).
    pub fn download_keypoints_and_signs(&self) -> Result<(Vec<Keypoint>, Option<Vec<i8>>)> {
        match &self.keypoints {
            Keypoints::Host { keypoints, signs } => Ok((keypoints.clone(), signs.clone())),
            Keypoints::Gpu { features, packing } => {
                let device = &self.descriptors.device;
                let features =
                    device.transfer(features, |stream| stream.download(features, 0, self.len()))?;
                Ok((packing.unpack(&features), packing.laplacian_signs(&features)))
            }
        }
    }

    /// Copies keypoints and descriptors to host memory.
    pub fn download(&self) -> Result<Features<K>> {
        let (keypoints, signs) = self.download_keypoints_and_signs()?;
        Ok(Features { keypoints, descriptors: self.descriptors.download()?, signs })
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.descriptors.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.descriptors.is_empty()
    }
}
