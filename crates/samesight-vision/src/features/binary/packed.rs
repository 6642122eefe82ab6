//! The packed keypoints of ORB and LATCH. `gpu/packed.slang` is the twin.
//!
//! Positions are in sixteenths of a level's pixels. The tag has the level in its top 5 bits, and the logarithm of the
//! Harris measure below. A corner's head is the inverse of 4 bits of suppression level, 20 of strength and 8 of
//! tie-break. A feature's head has its zoom in the upper half and its angle in the lower.

use super::options::MAX_LEVELS;
use crate::features::Keypoint;
use crate::features::angles::{cosine_and_sine, from_degrees, to_degrees};
use crate::features::packed::{PackedKeypoint, Packing};
use crate::generated::binary::{LOG_BITS, UNIT_ZOOM};

/// A keypoint's size, in its level's pixels.
const PATCH: f64 = 31.0;
/// The square root of 2, which is as far as a size can be from a level's.
const MAX_ZOOM: u32 = 362;

impl PackedKeypoint {
    pub(super) fn level(self) -> usize {
        (self.tag >> 27) as usize
    }

    /// The nearest pixel of its level.
    pub(super) fn pixel(self) -> [usize; 2] {
        [self.x, self.y].map(|position| (position as usize + 8) / 16)
    }

    pub(super) fn with_corner_angle(self, angle: u32) -> Self {
        Self { head: UNIT_ZOOM << 16 | angle, ..self }
    }

    pub(super) fn zoom(self) -> u32 {
        self.head >> 16
    }

    /// A feature's cosine and sine times its zoom, with 9 fraction bits.
    #[inline(always)]
    pub(super) fn rotation(self) -> [i32; 2] {
        cosine_and_sine(self.head & 0xffff).map(|part| (self.zoom() as i32 * part + (1 << 12)) >> 13)
    }
}

/// What relates levels to the image's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct PyramidScale {
    /// A level's pixel, in 256ths of the one before's.
    pub step: usize,
}

impl PyramidScale {
    pub fn new(scale_factor: f64) -> Self {
        Self { step: libm::round(scale_factor * 256.0) as usize }
    }

    /// The size of each level's pixel in the image.
    pub fn pixel_sizes(self) -> [f64; MAX_LEVELS] {
        let mut sizes = [1.0; MAX_LEVELS];
        for level in 1..MAX_LEVELS {
            sizes[level] = sizes[level - 1] * (self.step as f64 / 256.0);
        }
        sizes
    }
}

impl Packing for PyramidScale {
    fn pack(&self, keypoints: &[Keypoint]) -> Vec<PackedKeypoint> {
        let sizes = self.pixel_sizes();
        let borders: Vec<f64> = sizes.windows(2).map(|pair| PATCH * (pair[0] * pair[1]).sqrt()).collect();
        let pack = |keypoint: &Keypoint| {
            let level = borders.partition_point(|&border| border < keypoint.size.into());
            let zoom =
                (f64::from(keypoint.size) / (PATCH * sizes[level]) * f64::from(UNIT_ZOOM) + 0.5) as u32;
            let in_level = |position: f32| ((f64::from(position) + 0.5) / sizes[level] * 16.0 - 7.5) as u32;
            PackedKeypoint {
                head: zoom.clamp(UNIT_ZOOM / 2, MAX_ZOOM) << 16 | from_degrees(keypoint.angle),
                y: in_level(keypoint.y),
                x: in_level(keypoint.x),
                tag: (level as u32) << 27,
            }
        };
        keypoints.iter().map(pack).collect()
    }

    fn unpack(&self, features: &[PackedKeypoint]) -> Vec<Keypoint> {
        let sizes = self.pixel_sizes();
        let unpack = |feature: &PackedKeypoint| {
            let pixel_size = sizes[feature.level()];
            let in_image = |position: u32| (f64::from(position + 8) / 16.0 * pixel_size - 0.5) as f32;
            let harris = f32::from_bits(((feature.tag & 0x7ff_ffff) + (127 << LOG_BITS)) << (23 - LOG_BITS));
            Keypoint {
                x: in_image(feature.x),
                y: in_image(feature.y),
                size: (PATCH * pixel_size) as f32,
                angle: to_degrees(feature.head),
                // OpenCV divides each gradient by 4 * 7 * 255.
                response: harris / (7140.0 * 7140.0 * 7140.0 * 7140.0),
            }
        };
        features.iter().map(unpack).collect()
    }
}
