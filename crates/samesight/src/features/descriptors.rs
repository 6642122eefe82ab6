use std::borrow::Cow;

use super::{AnyKind, DescriptorKind, Keypoint, ROW_BYTES, Row};
use crate::error::require;
use crate::{Error, Result};

/// Descriptors of one kind, in host memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Descriptors<K> {
    kind: K,
    bytes: Vec<u8>,
}

impl<K: DescriptorKind> Descriptors<K> {
    /// Wraps packed descriptors.
    pub fn new(kind: K, bytes: Vec<u8>) -> Result<Self> {
        require(
            (1..=ROW_BYTES).contains(&kind.bytes()),
            "the descriptor length",
            kind.bytes(),
            "1 to 128 bytes",
        )?;
        if !bytes.len().is_multiple_of(kind.bytes()) {
            let (given, each) = (bytes.len(), kind.bytes());
            return Err(Error::InvalidInput(format!(
                "{given} bytes are not whole {kind} descriptors of {each}"
            )));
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

    pub(crate) fn from_rows(kind: K, rows: Vec<Row>) -> Self {
        let bytes = match kind.bytes() {
            ROW_BYTES => rows.into_flattened(),
            length => rows.iter().flat_map(|row| &row[..length]).copied().collect(),
        };
        Self { kind, bytes }
    }

    pub(crate) fn rows(&self) -> Cow<'_, [Row]> {
        let padded = |bytes: &[u8]| std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0));
        match self.kind.bytes() {
            ROW_BYTES => Cow::Borrowed(self.bytes.as_chunks().0),
            _ => self.iter().map(padded).collect(),
        }
    }
}

/// Keypoints with one descriptor each, in host memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Features<K> {
    pub(super) keypoints: Vec<Keypoint>,
    pub(super) descriptors: Descriptors<K>,
}

impl<K: DescriptorKind> Features<K> {
    /// Pairs keypoints with as many descriptors.
    pub fn new(keypoints: Vec<Keypoint>, descriptors: Descriptors<K>) -> Result<Self> {
        if keypoints.len() != descriptors.len() {
            let counts = format!("{} keypoints and {} descriptors", keypoints.len(), descriptors.len());
            return Err(Error::InvalidInput(format!("{counts} do not pair up")));
        }
        Ok(Self { keypoints, descriptors })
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
    pub fn into_any(self) -> Features<AnyKind>
    where
        K: Into<AnyKind>,
    {
        let Descriptors { kind, bytes } = self.descriptors;
        Features { keypoints: self.keypoints, descriptors: Descriptors { kind: kind.into(), bytes } }
    }
}
