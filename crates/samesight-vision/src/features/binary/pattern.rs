//! The tests that make a binary descriptor's bits.

use std::sync::Arc;

use samesight_base::Result;

use crate::error::ensure;
use crate::features::{DescriptorKind, LatchKind, OrbKind};

pub trait Sealed {
    fn from_pattern(bits: usize, hash: u64) -> Self;
    fn built_in() -> &'static [i8];
}

/// [`OrbKind`] or [`LatchKind`].
pub trait BinaryKind: DescriptorKind + Sealed {
    /// The numbers in one test of a [`Pattern`].
    const COORDINATES: usize;
    /// How far from zero they may be.
    const REACH: i8;
}

impl Sealed for OrbKind {
    fn from_pattern(bits: usize, pattern: u64) -> Self {
        Self { bits, pattern }
    }

    fn built_in() -> &'static [i8] {
        static TESTS: [[i8; 4]; 256] = include!("patterns/orb.txt");
        TESTS.as_flattened()
    }
}

impl BinaryKind for OrbKind {
    const COORDINATES: usize = 4;
    const REACH: i8 = 15;
}

impl Sealed for LatchKind {
    fn from_pattern(bits: usize, pattern: u64) -> Self {
        Self { bits, pattern }
    }

    fn built_in() -> &'static [i8] {
        static TESTS: [[i8; 6]; 512] = include!("patterns/latch.txt");
        TESTS.as_flattened()
    }
}

impl BinaryKind for LatchKind {
    const COORDINATES: usize = 6;
    const REACH: i8 = 24;
}

/// The 256 or 512 tests of a binary descriptor, in pixels from a keypoint of size 31 and angle 0.
///
/// An ORB test is `x1 y1 x2 y2`, within ±15. Its bit is set if the first point is darker.
///
/// A LATCH test is the centres `ax ay bx by cx cy` of three patches, within ±24; odd ones are rounded up. Its bit is
/// set if patch a is more like b than c is.
#[derive(Clone, PartialEq, Eq)]
pub struct Pattern<K> {
    coordinates: Arc<[i8]>,
    kind: K,
}

impl<K: BinaryKind> Pattern<K> {
    /// Takes the tests' coordinates, one test after the other.
    pub fn new(coordinates: &[i8]) -> Result<Self> {
        let count = coordinates.len();
        let per_test = K::COORDINATES;
        let reach = K::REACH;
        ensure!(
            [256 * per_test, 512 * per_test].contains(&count),
            "{count} numbers are not 256 or 512 tests of {per_test}"
        );
        for (index, value) in coordinates.iter().enumerate() {
            let test = index / per_test;
            ensure!(
                (-reach..=reach).contains(value),
                "test {test} has {value}, which is not within ±{reach}"
            );
        }
        Ok(Self::unchecked(coordinates))
    }

    fn unchecked(coordinates: &[i8]) -> Self {
        // FNV-1a. Stored descriptors carry it, so it can never change.
        let mix = |hash: u64, &value: &i8| (hash ^ u64::from(value as u8)).wrapping_mul(0x100_0000_01b3);
        let hash = coordinates.iter().fold(0xcbf2_9ce4_8422_2325, mix);
        Self {
            coordinates: coordinates.into(),
            kind: K::from_pattern(coordinates.len() / K::COORDINATES, hash),
        }
    }

    /// Its first 256 tests. Those of the library's LATCH are the best.
    #[must_use]
    pub fn first_256(&self) -> Self {
        Self::unchecked(&self.coordinates[..256 * K::COORDINATES])
    }

    /// The tests' coordinates, one test after the other.
    pub fn coordinates(&self) -> &[i8] {
        &self.coordinates
    }

    /// The kind of the descriptors that it makes. They match no other pattern's.
    pub fn kind(&self) -> K {
        self.kind
    }
}

impl<K: BinaryKind> Default for Pattern<K> {
    fn default() -> Self {
        Self::unchecked(K::built_in())
    }
}

impl<K: std::fmt::Debug> std::fmt::Debug for Pattern<K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Pattern").field(&self.kind).finish()
    }
}
