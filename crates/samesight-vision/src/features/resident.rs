use bytemuck::cast_slice;
use samesight_device::{Buffer, Stream};

use super::{AnyKind, DescriptorKind, Descriptors, Element, Features, Format, Keypoint, binary, sift};
use samesight_base::Result;
use samesight_device::Device;

/// Descriptors that stay on a device between steps.
#[derive(Debug)]
pub struct ResidentDescriptors<K> {
    pub(crate) device: Device,
    pub(crate) host: Vec<u8>,
    pub(crate) gpu: Option<Buffer>,
    pub(crate) kind: K,
    pub(crate) len: usize,
}

impl<K: DescriptorKind> ResidentDescriptors<K> {
    /// Copies `descriptors` to `device`. Floats keep a copy in host memory, where their distances are settled.
    pub fn upload(device: &Device, descriptors: &Descriptors<K>) -> Result<Self> {
        let kind = descriptors.kind();
        let rows = descriptors.padded();
        let gpu = device.gpu().map(|gpu| gpu.allocate(rows.len())).transpose()?;
        if let Some(buffer) = &gpu {
            device.transfer(buffer, |stream| stream.write(buffer, &rows))?;
        }
        let host =
            if gpu.is_none() || kind.element() == Element::Float { rows.into_owned() } else { Vec::new() };
        Ok(Self { device: device.clone(), host, gpu, kind, len: descriptors.len() })
    }

    /// Copies the descriptors back to host memory.
    pub fn download(&self) -> Result<Descriptors<K>> {
        let bytes = self.len * Format::of(self.kind).pitch;
        let rows = match &self.gpu {
            Some(buffer) => self.device.transfer(buffer, |stream| stream.read(buffer, 0, bytes))?,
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

/// What turns a detector's 16-byte records into keypoints.
#[derive(Clone, Copy, Debug)]
pub(super) enum Frame {
    Sift(sift::Frame),
    Binary(binary::Frame),
    #[cfg(feature = "surf")]
    Surf,
}

#[derive(Debug)]
enum Keypoints {
    /// With their signs.
    Host(Vec<Keypoint>, Option<Vec<i8>>),
    Gpu(Buffer, Frame),
}

/// What an extractor leaves on a GPU.
pub(super) struct Buffers {
    pub len: usize,
    pub records: Buffer,
    pub rows: Buffer,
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
        Ok(Self {
            keypoints: Keypoints::Host(features.keypoints().to_vec(), features.signs.clone()),
            descriptors,
        })
    }

    pub(super) fn from_buffers(
        device: &Device,
        kind: K,
        frame: Frame,
        Buffers { len, records, rows }: Buffers,
    ) -> Self {
        let descriptors =
            ResidentDescriptors { device: device.clone(), host: Vec::new(), gpu: Some(rows), kind, len };
        Self { keypoints: Keypoints::Gpu(records, frame), descriptors }
    }

    pub(super) fn from_parts(keypoints: Vec<Keypoint>, descriptors: ResidentDescriptors<K>) -> Self {
        Self { keypoints: Keypoints::Host(keypoints, None), descriptors }
    }

    /// The same features, with their kind checked at run time from here on.
    pub fn into_any(self) -> ResidentFeatures<AnyKind>
    where
        K: Into<AnyKind>,
    {
        let ResidentDescriptors { device, host, gpu, kind, len } = self.descriptors;
        let descriptors = ResidentDescriptors { device, host, gpu, kind: kind.into(), len };
        ResidentFeatures { keypoints: self.keypoints, descriptors }
    }

    pub(super) fn into_buffers(self) -> Option<Buffers> {
        let Keypoints::Gpu(records, _) = self.keypoints else { return None };
        Some(Buffers { len: self.descriptors.len, records, rows: self.descriptors.gpu? })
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
        Ok(self.download_keypoints_and_signs()?.0)
    }

    /// The same, with SURF's [signs](Features::laplacian_signs).
    pub fn download_keypoints_and_signs(&self) -> Result<(Vec<Keypoint>, Option<Vec<i8>>)> {
        match &self.keypoints {
            Keypoints::Host(keypoints, signs) => Ok((keypoints.clone(), signs.clone())),
            Keypoints::Gpu(buffer, frame) => {
                let read = |stream: &mut Stream| stream.read::<[u32; 4]>(buffer, 0, self.len());
                let records = self.descriptors.device.transfer(buffer, read)?;
                Ok(match frame {
                    Frame::Sift(frame) => (frame.keypoints(cast_slice(&records)), None),
                    Frame::Binary(frame) => (frame.keypoints(cast_slice(&records)), None),
                    #[cfg(feature = "surf")]
                    Frame::Surf => {
                        use super::surf::{keypoints, laplacian_signs};
                        (keypoints(cast_slice(&records)), Some(laplacian_signs(cast_slice(&records))))
                    }
                })
            }
        }
    }

    /// Copies keypoints and descriptors to host memory.
    pub fn download(&self) -> Result<Features<K>> {
        let (keypoints, signs) = self.download_keypoints_and_signs()?;
        let mut features = Features::new(keypoints, self.descriptors.download()?)?;
        features.signs = signs;
        Ok(features)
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
