//! Descriptors in host memory or on a device, as a matcher takes them.

use std::borrow::Cow;

use samesight_base::Result;
use samesight_device::Device;

use super::{DescriptorKind, Descriptors, Format, ResidentDescriptors, Rows};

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
        Ok(Rows { format: Format::new(self.kind()), len: self.len(), host: self.padded(), gpu: None })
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
        Ok(Rows { format: Format::new(self.kind), len: self.len, host, gpu })
    }
}

impl<K: DescriptorKind> DescriptorSet<K> for ResidentDescriptors<K> {
    fn kind(&self) -> K {
        self.kind
    }
}
