//! SIFT's packed keypoints. `gpu/pyramid.slang` is the twin.
//!
//! Positions are in an octave's pixels. From the top, the tag has 5 bits of octave, 11 of scale and 16 of response. A
//! feature's head is its angle.

use super::SiftOptions;
use crate::features::Keypoint;
use crate::features::angles::{from_degrees, to_degrees};
use crate::features::packed::{PackedKeypoint, Packing};
use crate::generated::sift::SCALE_STEPS;

/// The blur of each octave's first level.
pub(super) const BASE_SIGMA: f64 = 1.6;
/// The fraction bits of a position.
pub(super) const POSITION_BITS: u32 = 8;

impl PackedKeypoint {
    pub(super) fn sift_point(x: u32, y: u32, octave: usize, scale: usize, response: u32) -> Self {
        Self { head: 0, y, x, tag: (octave as u32) << 27 | (scale as u32) << 16 | response }
    }

    pub(super) fn with_sift_angle(self, angle: u32) -> Self {
        Self { head: angle, ..self }
    }

    pub(super) fn sift_angle(self) -> u32 {
        self.head
    }

    pub(super) fn octave(self) -> usize {
        (self.tag >> 27) as usize
    }

    pub(super) fn scale(self) -> usize {
        (self.tag >> 16 & 0x7ff) as usize
    }

    pub(super) fn response(self) -> u32 {
        self.tag & 0xffff
    }
}

/// What relates octaves to the image's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct PyramidScale {
    pub doubled: bool,
    pub layers: usize,
}

impl PyramidScale {
    pub fn new(options: &SiftOptions) -> Self {
        Self { doubled: options.first_octave < 0, layers: options.layers }
    }

    /// The size of an octave's pixel in the image.
    fn pixel_size(self, octave: usize) -> f64 {
        f64::from(1u32 << octave) * if self.doubled { 0.5 } else { 1.0 }
    }

    /// Where each octave's first pixel lies in the image.
    fn origin(self) -> f64 {
        if self.doubled { -0.25 } else { 0.0 }
    }

    /// The image's pixel nearest to a position in `octave`.
    pub fn nearest_pixel(self, position: u32, octave: usize) -> usize {
        (((position << octave) + 128) >> (POSITION_BITS + u32::from(self.doubled))) as usize
    }
}

impl Packing for PyramidScale {
    fn pack(&self, keypoints: &[Keypoint]) -> Vec<PackedKeypoint> {
        let steps = self.layers * SCALE_STEPS;
        let pack = |keypoint: &Keypoint| {
            let octaves = libm::log2(f64::from(keypoint.size) / (2.0 * BASE_SIGMA * self.pixel_size(0)));
            let total = libm::round(octaves * steps as f64).max(0.0) as usize;
            let octave = total.saturating_sub(SCALE_STEPS / 2) / steps;
            let [x, y] = [keypoint.x, keypoint.y].map(|position| {
                let pixels = (f64::from(position) - self.origin()) / self.pixel_size(octave);
                libm::round(pixels * f64::from(1 << POSITION_BITS)) as u32
            });
            let point = PackedKeypoint::sift_point(x, y, octave, total - octave * steps, 0);
            point.with_sift_angle(from_degrees(keypoint.angle))
        };
        keypoints.iter().map(pack).collect()
    }

    fn unpack(&self, features: &[PackedKeypoint]) -> Vec<Keypoint> {
        let steps = self.layers * SCALE_STEPS;
        let size = |scale: usize| 2.0 * BASE_SIGMA * libm::exp2(scale as f64 / steps as f64);
        let sizes: Vec<f64> = (0..steps + SCALE_STEPS).map(size).collect();
        let unpack = |feature: &PackedKeypoint| {
            let pixel_size = self.pixel_size(feature.octave());
            let in_image = |position: u32| {
                (f64::from(position) / f64::from(1 << POSITION_BITS) * pixel_size + self.origin()) as f32
            };
            Keypoint {
                x: in_image(feature.x),
                y: in_image(feature.y),
                size: (sizes[feature.scale()] * pixel_size) as f32,
                angle: to_degrees(feature.sift_angle()),
                response: feature.response() as f32 / (255.0 * 256.0),
            }
        };
        features.iter().map(unpack).collect()
    }
}
