//! SURF's packed keypoints.
//!
//! The head is the inverted determinant, and positions are in 256ths of a pixel. From the top, the tag has a bit for a
//! negative trace, 19 of size in sixteenths, and 12 of angle. Until a point has its angle, those tell it from any other.

use crate::features::Keypoint;
use crate::features::angles::{from_degrees, to_degrees};
use crate::features::integral::{Grid, fixed_position};
use crate::features::packed::{PackedKeypoint, Packing};
use crate::generated::surf::WINDOW;

/// Determinants have this many fraction bits.
pub(super) const RESPONSE_BITS: u32 = 12;
/// Above that of any detected point.
const MAX_SIZE: f32 = 2047.0;

impl PackedKeypoint {
    pub(super) fn size(self) -> u32 {
        self.tag >> 12 & 0x7_ffff
    }

    pub(super) fn with_surf_angle(self, angle: u32) -> Self {
        Self { tag: self.tag & !0xfff | angle, ..self }
    }

    /// The window is 2.8 sizes wide, cut to whole pixels.
    pub(super) fn grid(self) -> Grid {
        let spacing = (self.size() * 7 / 40).max(1) * 256 / WINDOW as u32;
        Grid { x: self.x, y: self.y, spacing, angle: self.tag & 0xfff }
    }
}

#[derive(Debug)]
pub(super) struct SurfPacking;

impl Packing for SurfPacking {
    fn pack(&self, keypoints: &[Keypoint]) -> Vec<PackedKeypoint> {
        let pack = |keypoint: &Keypoint| PackedKeypoint {
            head: 0,
            y: fixed_position(keypoint.y),
            x: fixed_position(keypoint.x),
            tag: ((16.0 * keypoint.size.min(MAX_SIZE) + 0.5) as u32) << 12 | from_degrees(keypoint.angle),
        };
        keypoints.iter().map(pack).collect()
    }

    fn unpack(&self, features: &[PackedKeypoint]) -> Vec<Keypoint> {
        let unpack = |feature: &PackedKeypoint| Keypoint {
            x: feature.x as f32 / 256.0,
            y: feature.y as f32 / 256.0,
            size: feature.size() as f32 / 16.0,
            angle: to_degrees(feature.tag),
            response: !feature.head as f32 / (1 << RESPONSE_BITS) as f32,
        };
        features.iter().map(unpack).collect()
    }

    fn laplacian_signs(&self, features: &[PackedKeypoint]) -> Option<Vec<i8>> {
        Some(features.iter().map(|feature| if feature.tag >> 31 == 0 { 1 } else { -1 }).collect())
    }
}
