//! Descriptors as devices read them.

use std::borrow::Cow;

use samesight_device::Buffer;

use super::{DescriptorKind, Element};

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
    pub(crate) fn new(kind: impl DescriptorKind) -> Self {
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
    pub(crate) gpu: Option<&'a Buffer<u8>>,
}

impl Rows<'_> {
    #[inline(always)]
    pub(crate) fn row(&self, index: u32) -> &[u8] {
        &self.host[index as usize * self.format.pitch..][..self.format.pitch]
    }
}
