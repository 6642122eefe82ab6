//! Descriptors as devices read them.

use std::borrow::Cow;

use samesight_device::Buffer;

use super::{DescriptorKind, Descriptors, Element, ResidentDescriptors};
use samesight_base::Result;
use samesight_device::Device;

/// The bytes of a SIFT descriptor, to whole multiples of which all rows of bytes are padded.
pub(crate) const ROW_BYTES: usize = 128;
pub(crate) type Row = [u8; ROW_BYTES];

/// What rows hold, and how far apart they lie. They are padded with zeros, which changes no distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(crate) element: Element,
    pub(crate) pitch: usize,
}

impl Format {
    pub(crate) fn of(kind: impl DescriptorKind) -> Self {
        let granule = if kind.element() == Element::Byte { ROW_BYTES } else { 32 };
        Self { element: kind.element(), pitch: kind.bytes().next_multiple_of(granule) }
    }
}

/// Rows in host memory, on a GPU or both.
pub struct Rows<'a> {
    pub(crate) format: Format,
    pub(crate) len: usize,
    /// Empty if they are on a GPU alone, which floats never are.
    pub(crate) host: Cow<'a, [u8]>,
    pub(crate) gpu: Option<&'a Buffer>,
}

impl Rows<'_> {
    #[inline(always)]
    pub(crate) fn row(&self, index: u32) -> &[u8] {
        &self.host[index as usize * self.format.pitch..][..self.format.pitch]
    }
}

pub trait Sealed {
    /// The rows, for work on `device`.
    fn rows_for(&self, device: &Device) -> Result<Rows<'_>>;
}

/// [`Descriptors`] or [`ResidentDescriptors`]: what a matcher takes.
pub trait DescriptorSet<K>: Sealed {
    /// What they are.
    fn kind(&self) -> K;
}

impl<K: DescriptorKind> Sealed for Descriptors<K> {
    fn rows_for(&self, _: &Device) -> Result<Rows<'_>> {
        Ok(Rows { format: Format::of(self.kind()), len: self.len(), host: self.padded(), gpu: None })
    }
}

impl<K: DescriptorKind> DescriptorSet<K> for Descriptors<K> {
    fn kind(&self) -> K {
        self.kind()
    }
}

impl<K: DescriptorKind> Sealed for ResidentDescriptors<K> {
    fn rows_for(&self, device: &Device) -> Result<Rows<'_>> {
        device.require_same(&self.device, "a set of descriptors")?;
        let host = Cow::from(&self.host);
        let gpu = self.gpu.as_ref();
        Ok(Rows { format: Format::of(self.kind), len: self.len, host, gpu })
    }
}

impl<K: DescriptorKind> DescriptorSet<K> for ResidentDescriptors<K> {
    fn kind(&self) -> K {
        self.kind
    }
}
