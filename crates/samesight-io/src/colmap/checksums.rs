//! The hashes that are stored with our features and pairs.
//!
//! The fingerprint says whether rows are ours. The checksums cover every byte, part by part, and so also say what has
//! changed. Rows of the first release have only the fingerprint.

use bytemuck::{Pod, Zeroable, cast_slice};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Checksums of another version count as absent.
const VERSION: u64 = 1;

/// Whatever rewrites descriptors changes the first ones too.
pub(super) const FINGERPRINTED_BYTES: usize = 8192;
/// The search for similar images reads only so many descriptors, so they have a checksum of their own.
pub(super) const LEADING_ROWS: usize = 256;
/// The position, and the affine shape.
pub(super) const KEYPOINT_COLUMNS: usize = 6;

pub(super) fn fingerprint(first: &[u8], second: &[u8]) -> i64 {
    xxh3_64_with_seed(second, xxh3_64(first)).cast_signed()
}

pub(super) fn features_fingerprint(keypoints: &[u8], descriptors: &[u8]) -> i64 {
    fingerprint(keypoints, &descriptors[..descriptors.len().min(FINGERPRINTED_BYTES)])
}

/// Of a blob.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Digest {
    pub rows: u64,
    pub hash: u64,
}

impl Digest {
    pub fn new(rows: usize, bytes: &[u8]) -> Self {
        Self { rows: rows as u64, hash: xxh3_64(bytes) }
    }
}

/// Hashes of two interleaved parts of some numbers. A program that computes the numbers anew changes both, and a
/// flipped bit only one.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Halves([u64; 2]);

impl Halves {
    /// The first and the second of every `stride` values.
    fn new<T: Pod>(values: &[T], stride: usize) -> Self {
        Self([0, 1].map(|first| {
            let half: Vec<T> = values.iter().skip(first).step_by(stride).copied().collect();
            xxh3_64(cast_slice(&half))
        }))
    }

    /// The x and the y of keypoints.
    pub fn of_positions(keypoints: &[f32]) -> Self {
        Self::new(keypoints, KEYPOINT_COLUMNS)
    }

    /// The even and the odd entries. An absent matrix has no bytes.
    pub fn of_matrix(bytes: &[u8]) -> Self {
        Self::new(&bytemuck::pod_collect_to_vec::<u8, u64>(bytes), 2)
    }

    pub fn both_differ(self, other: Self) -> bool {
        self.0[0] != other.0[0] && self.0[1] != other.0[1]
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct FeatureChecksums {
    version: u64,
    pub keypoints: Digest,
    pub positions: Halves,
    /// It has the number of all descriptors.
    pub leading_descriptors: Digest,
    pub descriptors: Digest,
}

impl FeatureChecksums {
    pub fn new(keypoints: &[[f32; KEYPOINT_COLUMNS]], descriptors: &[u8], descriptor_bytes: usize) -> Self {
        let rows = keypoints.len();
        Self {
            version: VERSION,
            keypoints: Digest::new(rows, cast_slice(keypoints)),
            positions: Halves::of_positions(keypoints.as_flattened()),
            leading_descriptors: Digest::new(rows, &descriptors[..rows.min(LEADING_ROWS) * descriptor_bytes]),
            descriptors: Digest::new(rows, descriptors),
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PairChecksums {
    version: u64,
    pub matches: Digest,
    pub inliers: Digest,
    pub config: i64,
    /// F, E and H.
    pub matrices: [Halves; 3],
}

impl PairChecksums {
    pub fn new(matches: &[[u32; 2]], inliers: &[[u32; 2]], config: u8, matrices: [Option<&[u8]>; 3]) -> Self {
        Self {
            version: VERSION,
            matches: Digest::new(matches.len(), cast_slice(matches)),
            inliers: Digest::new(inliers.len(), cast_slice(inliers)),
            config: config.into(),
            matrices: matrices.map(|matrix| Halves::of_matrix(matrix.unwrap_or_default())),
        }
    }
}

/// What we stored with an image's features or with a pair.
pub(super) struct Written<T> {
    pub fingerprint: i64,
    pub checksums: Option<T>,
}

impl<T: Pod> Written<T> {
    pub fn new(fingerprint: i64, checksums: Option<Vec<u8>>) -> Self {
        let known = checksums.filter(|bytes| bytes.starts_with(&VERSION.to_le_bytes()));
        Self { fingerprint, checksums: known.and_then(|bytes| bytemuck::try_pod_read_unaligned(&bytes).ok()) }
    }
}
