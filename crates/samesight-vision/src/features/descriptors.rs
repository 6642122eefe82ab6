//! Descriptors and features in host memory.

use std::borrow::Cow;

use samesight_base::{Result, require};

use super::{AnyKind, DescriptorKind, Element, Format, Keypoint, RawFloats};
use crate::error::ensure;

/// Twice this, squared and taken 512 times, still fits an `f32`.
const MAX_FLOAT: f32 = 1e17;

/// Descriptors of one kind, in host memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Descriptors<K> {
    kind: K,
    bytes: Vec<u8>,
}

impl<K: DescriptorKind> Descriptors<K> {
    /// Wraps packed descriptors. Bits take whole bytes, whose spare ones are cleared, and floats lie within ±1e17.
    pub fn new(kind: K, mut bytes: Vec<u8>) -> Result<Self> {
        let max_bytes = match kind.element() {
            Element::Bit => 64,
            Element::Byte => 512,
            Element::Float => 2048,
        };
        let length = kind.bytes();
        require((1..=max_bytes).contains(&length), "the kind", kind, "1 to 512 values long")?;
        let given = bytes.len();
        ensure!(given.is_multiple_of(length), "{given} bytes are not whole {kind} descriptors of {length}");
        if kind.element() == Element::Float {
            for (index, &value) in bytes.as_chunks().0.iter().enumerate() {
                let value = f32::from_le_bytes(value);
                ensure!(
                    (0.0..=MAX_FLOAT).contains(&value.abs()),
                    "descriptor {} holds {value:e}, but values must be numbers within ±{MAX_FLOAT:e}",
                    4 * index / length
                );
            }
        }
        let spare_bits = kind.into().spare_bits();
        if spare_bits != 0 {
            for row in bytes.chunks_exact_mut(length) {
                row[length - 1] &= !spare_bits;
            }
        }
        Ok(Self { kind, bytes })
    }

    /// What they are.
    pub fn kind(&self) -> K {
        self.kind
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.bytes.len() / self.kind.bytes()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Each descriptor in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.bytes.chunks_exact(self.kind.bytes())
    }

    /// All descriptors, packed.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Gives up the packed descriptors.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The same descriptors, with their kind checked at run time from here on.
    pub fn into_any(self) -> Descriptors<AnyKind> {
        Descriptors { kind: self.kind.into(), bytes: self.bytes }
    }

    pub(crate) fn from_padded(kind: K, rows: Vec<u8>) -> Self {
        let pitch = Format::new(kind).pitch;
        let length = kind.bytes();
        let packed = || rows.chunks_exact(pitch).flat_map(|row| &row[..length]).copied().collect();
        Self { kind, bytes: if pitch == length { rows } else { packed() } }
    }

    pub(crate) fn padded(&self) -> Cow<'_, [u8]> {
        let pitch = Format::new(self.kind).pitch;
        let length = self.kind.bytes();
        if pitch == length {
            return Cow::from(&self.bytes);
        }
        let mut rows = vec![0; self.len() * pitch];
        for (row, bytes) in rows.chunks_exact_mut(pitch).zip(self.iter()) {
            row[..length].copy_from_slice(bytes);
        }
        rows.into()
    }
}

impl Descriptors<RawFloats> {
    /// Copies rows of `length` values. A row with a NaN, or a value beyond ±1e17, is refused by its index.
    pub fn from_floats(length: usize, values: &[f32]) -> Result<Self> {
        Self::new(RawFloats(length), values.iter().flat_map(|value| value.to_le_bytes()).collect())
    }
}

/// Keypoints with one descriptor each, in host memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Features<K> {
    pub(super) keypoints: Vec<Keypoint>,
    pub(super) descriptors: Descriptors<K>,
    pub(super) signs: Option<Vec<i8>>,
}

impl<K: DescriptorKind> Features<K> {
    /// Pairs keypoints with as many descriptors.
    pub fn new(keypoints: Vec<Keypoint>, descriptors: Descriptors<K>) -> Result<Self> {
        ensure!(
            keypoints.len() == descriptors.len(),
            "{} keypoints and {} descriptors do not pair up",
            keypoints.len(),
            descriptors.len()
        );
        Ok(Self { keypoints, descriptors, signs: None })
    }

    /// Adds a sign for each keypoint; see [`laplacian_signs`](Self::laplacian_signs).
    pub fn with_laplacian_signs(self, signs: Vec<i8>) -> Result<Self> {
        require(signs.len() == self.len(), "the number of signs", signs.len(), "that of the keypoints")?;
        Ok(Self { signs: Some(signs), ..self })
    }

    /// SURF's sign of each keypoint's Laplacian: -1 for a bright blob, and 1 for a dark one.
    pub fn laplacian_signs(&self) -> Option<&[i8]> {
        self.signs.as_deref()
    }

    /// The keypoints.
    pub fn keypoints(&self) -> &[Keypoint] {
        &self.keypoints
    }

    /// Their descriptors, in the same order.
    pub fn descriptors(&self) -> &Descriptors<K> {
        &self.descriptors
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.keypoints.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.keypoints.is_empty()
    }

    /// Gives up both parts.
    pub fn into_parts(self) -> (Vec<Keypoint>, Descriptors<K>) {
        (self.keypoints, self.descriptors)
    }

    /// The same features, with their kind checked at run time from here on.
    pub fn into_any(self) -> Features<AnyKind> {
        Features { keypoints: self.keypoints, descriptors: self.descriptors.into_any(), signs: self.signs }
    }
}
