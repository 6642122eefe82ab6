//! A feature as integers, the same on the host and in the kernels, and its keypoint.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::features::Keypoint;
use crate::features::angles::{from_degrees, to_degrees};
use crate::features::input::check_keypoint;
use crate::features::integral::{Grid, fixed_position};
use samesight_base::Result;

/// Determinants have this many fraction bits.
pub(super) const RESPONSE_BITS: u32 = 12;
/// The samples along a side of a descriptor's window.
pub(super) const WINDOW: usize = 21;
/// Above that of any detected point.
const LARGEST_SIZE: f32 = 2047.0;

/// A point or a feature. Points sort into the canonical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Record {
    /// The inverted determinant.
    pub(super) head: u32,
    /// In 256ths of a pixel.
    pub(super) y: u32,
    pub(super) x: u32,
    /// From the top: a bit for a negative trace, 19 of size in sixteenths, and 12 of angle. Until a point has its
    /// angle, those tell it from any other.
    pub(super) tag: u32,
}

impl Record {
    pub(super) fn size(self) -> u32 {
        self.tag >> 12 & 0x7_ffff
    }

    pub(super) fn turned(self, angle: u32) -> Self {
        Self { tag: self.tag & !0xfff | angle, ..self }
    }

    /// The window is 2.8 sizes wide, cut to whole pixels.
    pub(super) fn grid(self) -> Grid {
        let spacing = (self.size() * 7 / 40).max(1) * 256 / WINDOW as u32;
        Grid { x: self.x, y: self.y, spacing, angle: self.tag & 0xfff }
    }

    /// The rows that its angle and descriptor read.
    pub(super) fn rows(self, height: usize) -> Range<usize> {
        self.grid().rows(WINDOW, height)
    }
}

pub(crate) fn keypoints(features: &[Record]) -> Vec<Keypoint> {
    let keypoint = |feature: &Record| Keypoint {
        x: feature.x as f32 / 256.0,
        y: feature.y as f32 / 256.0,
        size: feature.size() as f32 / 16.0,
        angle: to_degrees(feature.tag),
        response: !feature.head as f32 / (1 << RESPONSE_BITS) as f32,
    };
    features.iter().map(keypoint).collect()
}

pub(crate) fn laplacian_signs(features: &[Record]) -> Vec<i8> {
    features.iter().map(|feature| if feature.tag >> 31 == 0 { 1 } else { -1 }).collect()
}

/// The features nearest to the keypoints of an image of `size`.
pub(super) fn features(keypoints: &[Keypoint], size: (usize, usize)) -> Result<Vec<Record>> {
    let feature = |(index, keypoint): (usize, &Keypoint)| {
        check_keypoint(index, keypoint, size)?;
        let tag =
            ((16.0 * keypoint.size.min(LARGEST_SIZE) + 0.5) as u32) << 12 | from_degrees(keypoint.angle);
        Ok(Record { head: 0, y: fixed_position(keypoint.y), x: fixed_position(keypoint.x), tag })
    };
    keypoints.iter().enumerate().map(feature).collect()
}
