//! A feature as integers, the same on the host and in `record.slang`, and its keypoint.

use bytemuck::{Pod, Zeroable};

use super::options::MOST_LEVELS;
use crate::features::Keypoint;
use crate::features::angles::{from_degrees, to_degrees};
use crate::features::input::check_keypoint;
use samesight_base::Result;

/// A keypoint's size, in its level's pixels.
const PATCH: f64 = 31.0;
/// The zoom of a patch that has exactly its level's scale.
pub(super) const UNIT_ZOOM: u32 = 256;
/// The square root of 2, which is as far as a size can be from a level's.
pub(super) const MOST_ZOOM: u32 = 362;
/// Logarithms to base 2 have this many fraction bits, which are the mantissa's.
pub(super) const LOG_BITS: u32 = 12;

/// A corner or a feature. Corners sort into the canonical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Record {
    /// A corner's inverted rank, which from the top is 4 bits of reign, 20 of strength and 8 of lot. A feature has its
    /// zoom in the upper half and its angle in the lower.
    pub(super) head: u32,
    /// In sixteenths of the level's pixels.
    pub(super) y: u32,
    pub(super) x: u32,
    /// The level in the top 5 bits, and the logarithm of the Harris measure below.
    pub(super) tag: u32,
}

impl Record {
    pub(super) fn level(self) -> usize {
        (self.tag >> 27) as usize
    }

    /// The nearest pixel of its level.
    pub(super) fn pixel(self) -> [usize; 2] {
        [self.x, self.y].map(|position| (position as usize + 8) / 16)
    }

    pub(super) fn turned(self, angle: u32) -> Self {
        Self { head: UNIT_ZOOM << 16 | angle, ..self }
    }
}

/// What relates levels to the image's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// A level's pixel, in 256ths of the one before's.
    pub(super) step: usize,
}

impl Frame {
    /// The size of each level's pixel in the image.
    pub(super) fn scales(self) -> [f64; MOST_LEVELS] {
        let mut next = 1.0;
        [(); MOST_LEVELS].map(|()| {
            let scale = next;
            next *= self.step as f64 / 256.0;
            scale
        })
    }

    pub(crate) fn keypoints(self, features: &[Record]) -> Vec<Keypoint> {
        let scales = self.scales();
        let keypoint = |feature: &Record| {
            let scale = scales[feature.level()];
            let place = |position: u32| (f64::from(position + 8) / 16.0 * scale - 0.5) as f32;
            let harris = f32::from_bits(((feature.tag & 0x7ff_ffff) + (127 << LOG_BITS)) << (23 - LOG_BITS));
            Keypoint {
                x: place(feature.x),
                y: place(feature.y),
                size: (PATCH * scale) as f32,
                angle: to_degrees(feature.head),
                // OpenCV divides each gradient by 4 * 7 * 255.
                response: harris / (7140.0 * 7140.0 * 7140.0 * 7140.0),
            }
        };
        features.iter().map(keypoint).collect()
    }

    /// The features nearest to the keypoints of an image of `size`.
    pub(super) fn features(self, keypoints: &[Keypoint], size: (usize, usize)) -> Result<Vec<Record>> {
        let scales = self.scales();
        let borders: Vec<f64> = scales.windows(2).map(|pair| PATCH * (pair[0] * pair[1]).sqrt()).collect();
        let feature = |(index, keypoint): (usize, &Keypoint)| {
            check_keypoint(index, keypoint, size)?;
            let level = borders.partition_point(|&border| border < keypoint.size.into());
            let zoom =
                (f64::from(keypoint.size) / (PATCH * scales[level]) * f64::from(UNIT_ZOOM) + 0.5) as u32;
            let position = |place: f32| ((f64::from(place) + 0.5) / scales[level] * 16.0 - 7.5) as u32;
            Ok(Record {
                head: zoom.clamp(UNIT_ZOOM / 2, MOST_ZOOM) << 16 | from_degrees(keypoint.angle),
                y: position(keypoint.y),
                x: position(keypoint.x),
                tag: (level as u32) << 27,
            })
        };
        keypoints.iter().enumerate().map(feature).collect()
    }
}
