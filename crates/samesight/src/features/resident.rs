use samesight_device::Buffer;

use super::sift::{Feature, Frame};
use super::{DescriptorKind, Descriptors, Features, Keypoint, ROW_BYTES, Row};
use crate::{Device, Result};

#[derive(Debug)]
pub(crate) enum Rows {
    Host(Vec<Row>),
    Gpu(Buffer),
}

/// Descriptors that stay on a device between steps.
#[derive(Debug)]
pub struct ResidentDescriptors<K> {
    pub(crate) device: Device,
    pub(crate) rows: Rows,
    pub(super) kind: K,
    pub(super) len: usize,
}

impl<K: DescriptorKind> ResidentDescriptors<K> {
    /// Copies `descriptors` to `device`.
    pub fn upload(device: &Device, descriptors: &Descriptors<K>) -> Result<Self> {
        let rows = match device.gpu() {
            Some(gpu) => {
                let buffer = gpu.allocate(descriptors.len() * ROW_BYTES)?;
                device.transfer(&buffer, |stream| stream.write(&buffer, &descriptors.rows()))?;
                Rows::Gpu(buffer)
            }
            None => Rows::Host(descriptors.rows().into_owned()),
        };
        Ok(Self { device: device.clone(), rows, kind: descriptors.kind(), len: descriptors.len() })
    }

    /// Copies the descriptors back to host memory.
    pub fn download(&self) -> Result<Descriptors<K>> {
        let rows = match &self.rows {
            Rows::Host(rows) => rows.clone(),
            Rows::Gpu(buffer) => self.device.transfer(buffer, |stream| stream.read(buffer, 0, self.len))?,
        };
        Ok(Descriptors::from_rows(self.kind, rows))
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
pub(super) enum Keypoints {
    Host(Vec<Keypoint>),
    Sift(Buffer, Frame),
}

/// Features that stay on a device between steps.
#[derive(Debug)]
pub struct ResidentFeatures<K> {
    pub(super) keypoints: Keypoints,
    pub(super) descriptors: ResidentDescriptors<K>,
}

impl<K: DescriptorKind> ResidentFeatures<K> {
    /// Copies `features` to `device`.
    pub fn upload(device: &Device, features: &Features<K>) -> Result<Self> {
        let descriptors = ResidentDescriptors::upload(device, features.descriptors())?;
        Ok(Self { keypoints: Keypoints::Host(features.keypoints().to_vec()), descriptors })
    }

    /// The descriptors, ready for matching.
    pub fn descriptors(&self) -> &ResidentDescriptors<K> {
        &self.descriptors
    }

    /// Copies the keypoints to host memory.
    pub fn download_keypoints(&self) -> Result<Vec<Keypoint>> {
        match &self.keypoints {
            Keypoints::Host(keypoints) => Ok(keypoints.clone()),
            Keypoints::Sift(buffer, frame) => {
                let read =
                    |stream: &mut samesight_device::Stream| stream.read::<Feature>(buffer, 0, self.len());
                Ok(frame.keypoints(&self.descriptors.device.transfer(buffer, read)?))
            }
        }
    }

    /// Copies keypoints and descriptors to host memory.
    pub fn download(&self) -> Result<Features<K>> {
        Features::new(self.download_keypoints()?, self.descriptors.download()?)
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
