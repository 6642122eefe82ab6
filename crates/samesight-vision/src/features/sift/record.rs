//! A feature as integers, the same on the host and in `record.slang`, and its keypoint.

use std::cmp::Reverse;

use bytemuck::{Pod, Zeroable};

use super::plan::{BASE_SIGMA, Plan, SIGMA_BITS};
use crate::features::Keypoint;
use crate::features::angles::{from_degrees, to_degrees};
use crate::features::input::check_keypoint;
use samesight_base::Result;

/// Positions have 8 fraction bits, in an octave's pixels.
pub(super) const POSITION_BITS: u32 = 8;
/// Steps of scale from one level to the next.
pub(super) const SCALE_STEPS: usize = 128;

/// A point of scale space and one of its orientations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Feature {
    pub(super) angle: u32,
    pub(super) y: u32,
    pub(super) x: u32,
    /// From the top: 5 bits of octave, 11 of scale and 16 of response.
    tag: u32,
}

impl Feature {
    pub(super) fn new(x: u32, y: u32, octave: usize, scale: usize, response: u32) -> Self {
        Self { angle: 0, y, x, tag: (octave as u32) << 27 | (scale as u32) << 16 | response }
    }

    pub(super) fn turned(self, angle: u32) -> Self {
        Self { angle, ..self }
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

    /// The level that its patches are cut from.
    pub(super) fn level(self, plan: &Plan) -> usize {
        ((self.scale() + SCALE_STEPS / 2) / SCALE_STEPS).clamp(1, plan.layers())
    }

    /// Response times size, as an 8-bit exponent and a 24-bit mantissa.
    pub(super) fn score(self, plan: &Plan) -> u32 {
        let product = self.response() * plan.sigmas[self.scale()];
        let top = product.checked_ilog2().unwrap_or(SIGMA_BITS);
        (top + self.octave() as u32) << 24 | (product << (31 - top) >> 7 & 0xff_ffff)
    }

    /// Its point's place in the canonical order. No two points share one.
    pub(super) fn rank(self, plan: &Plan) -> (Reverse<u32>, u32, u32, u32) {
        (Reverse(self.score(plan)), self.y, self.x, self.tag)
    }
}

/// What relates octaves to the image's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(super) doubled: bool,
    pub(super) layers: usize,
}

impl Frame {
    /// The size of an octave's pixel, and where its first pixel lies in the image.
    fn grid(self, octave: usize) -> (f64, f64) {
        let step = f64::from(1u32 << octave);
        if self.doubled { (step / 2.0, -0.25) } else { (step, 0.0) }
    }

    /// The image's pixel nearest to a position in `octave`.
    pub(super) fn nearest_pixel(self, position: u32, octave: usize) -> usize {
        (((position << octave) + 128) >> (POSITION_BITS + u32::from(self.doubled))) as usize
    }

    pub(crate) fn keypoints(self, features: &[Feature]) -> Vec<Keypoint> {
        let steps = self.layers * SCALE_STEPS;
        let size = |scale: usize| 2.0 * BASE_SIGMA * libm::exp2(scale as f64 / steps as f64);
        let sizes: Vec<f64> = (0..steps + SCALE_STEPS).map(size).collect();
        let keypoint = |feature: &Feature| {
            let (step, origin) = self.grid(feature.octave());
            let place =
                |position: u32| (f64::from(position) / f64::from(1 << POSITION_BITS) * step + origin) as f32;
            Keypoint {
                x: place(feature.x),
                y: place(feature.y),
                size: (sizes[feature.scale()] * step) as f32,
                angle: to_degrees(feature.angle),
                response: feature.response() as f32 / (255.0 * 256.0),
            }
        };
        features.iter().map(keypoint).collect()
    }

    /// The features nearest to the keypoints of a `width` x `height` image.
    pub(super) fn features(
        self,
        keypoints: &[Keypoint],
        width: usize,
        height: usize,
    ) -> Result<Vec<Feature>> {
        let feature = |(index, keypoint): (usize, &Keypoint)| {
            check_keypoint(index, keypoint, (width, height))?;
            let [x, y, size] = [keypoint.x, keypoint.y, keypoint.size].map(f64::from);
            let steps = self.layers * SCALE_STEPS;
            let height_in_steps = libm::log2(size / (2.0 * BASE_SIGMA * self.grid(0).0)) * steps as f64;
            let total = libm::round(height_in_steps).max(0.0) as usize;
            let octave = total.saturating_sub(SCALE_STEPS / 2) / steps;
            let (step, origin) = self.grid(octave);
            let position =
                |place: f64| libm::round((place - origin) / step * f64::from(1 << POSITION_BITS)) as u32;
            let angle = from_degrees(keypoint.angle);
            Ok(Feature::new(position(x), position(y), octave, total - octave * steps, 0).turned(angle))
        };
        keypoints.iter().enumerate().map(feature).collect()
    }
}
