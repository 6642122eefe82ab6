//! Sizes and tables that all devices share.

use std::array::from_fn;
use std::ops::Range;
use std::sync::LazyLock;

use super::BinaryOptions;
use super::packed::PyramidScale;
use super::pattern::BinaryKind;
use crate::features::PackedKeypoint;
use crate::features::task::Task;
use crate::generated::binary::{BORDER, DISC_RADIUS, LOG_BITS, UNIT_ZOOM, WINDOW};

/// FAST's ring, clockwise from the top.
#[rustfmt::skip]
pub(super) const RING: [[isize; 2]; 16] = [
    [0, -3], [1, -3], [2, -2], [3, -1], [3, 0], [3, 1], [2, 2], [1, 3],
    [0, 3], [-1, 3], [-2, 2], [-3, 1], [-3, 0], [-3, -1], [-2, -2], [-1, -3],
];
/// Smoothing along one axis, with a deviation of 1.6. Both passes together fill 16 bits.
pub(super) const TAPS: [u16; 7] = [1, 2, 3, 4, 3, 2, 1];

/// The weights of the moments along x and y, by row of the disc. They fall off as a parabola, reach 123, and those of
/// one sign sum to less than 2^15; so a moment stays below 2^23.
pub(super) static DISC: LazyLock<[[[i16; 32]; 2]; 2 * DISC_RADIUS + 1]> = LazyLock::new(|| {
    let weight = |axis: usize, column: usize, row: usize| {
        let offset = [column, row].map(|index| index as f64 - DISC_RADIUS as f64);
        let fall = 1.0 - (offset[0] * offset[0] + offset[1] * offset[1]) / 256.0;
        libm::round(20.0 * offset[axis] * fall.max(0.0)) as i16
    };
    from_fn(|row| from_fn(|axis| from_fn(|column| weight(axis, column, row))))
});

/// One level of an image's pyramid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Level {
    pub number: usize,
    pub width: usize,
    pub height: usize,
    /// The size of its pixel in the image: a power of two, and a factor from 1 to 2 with 31 fraction bits.
    pub scale_power: u32,
    pub scale_factor: u32,
    /// What its size adds to a corner's strength.
    pub bias: u32,
}

impl Level {
    /// The image's pixel at a corner's position.
    pub fn image_pixel(&self, position: u32) -> usize {
        ((u64::from((position + 8) << (8 + self.scale_power)) * u64::from(self.scale_factor)) >> 43) as usize
    }
}

pub(super) struct Plan {
    pub scale: PyramidScale,
    pub levels: usize,
    pub threshold: u8,
    pub upright: bool,
    pub spread: bool,
    pub limit: usize,
    pub bits: usize,
    /// Where a patch is sampled: ORB's first points and then its second ones, or LATCH's window.
    pub samples: Vec<[i16; 2]>,
    /// The first samples of LATCH's patches. ORB has none.
    pub triplets: Vec<[u16; 3]>,
    /// No sample is farther from its feature.
    radius: usize,
}

impl Plan {
    pub fn new<K: BinaryKind>(options: &BinaryOptions<K>) -> Self {
        let coordinates = options.pattern.coordinates();
        let points = coordinates.as_chunks::<2>().0.iter().map(|point| point.map(i16::from));
        let (samples, triplets): (Vec<[i16; 2]>, _) = if K::COORDINATES == 4 {
            (points.clone().step_by(2).chain(points.skip(1).step_by(2)).collect(), Vec::new())
        } else {
            let sample = |index: usize| {
                [index / WINDOW, index % WINDOW].map(|step| 2 * step as i16 + 1 - WINDOW as i16)
            };
            let patches: Vec<_> =
                points.map(|[x, y]| ((x + 25) / 2 * WINDOW as i16 + (y + 25) / 2) as u16).collect();
            ((0..WINDOW * WINDOW).map(sample).collect(), patches.as_chunks().0.to_vec())
        };
        Self {
            scale: PyramidScale::new(options.scale_factor),
            levels: options.levels,
            threshold: options.threshold,
            upright: options.upright,
            spread: options.spread,
            limit: options.max_features.unwrap_or(usize::MAX),
            bits: coordinates.len() / K::COORDINATES,
            radius: samples.iter().map(|[u, v]| (u * u + v * v).isqrt() as usize + 1).max().unwrap_or(0),
            samples,
            triplets,
        }
    }

    /// All levels of an image, down to single pixels.
    pub fn pyramid(&self, (mut width, mut height): (usize, usize)) -> impl Iterator<Item = Level> {
        let step = self.scale.step;
        self.scale.pixel_sizes().into_iter().enumerate().map(move |(number, scale)| {
            let (fraction, exponent) = libm::frexp(scale);
            let bias = libm::round(4.0 * libm::log2(scale) * f64::from(1 << LOG_BITS)) as u32;
            let scale_power = exponent as u32 - 1;
            let scale_factor = libm::ldexp(fraction, 32) as u32;
            let level = Level { number, width, height, scale_power, scale_factor, bias };
            width = (width * 256 / step).max(1);
            height = (height * 256 / step).max(1);
            level
        })
    }

    /// Those in which corners are sought.
    pub fn searched(&self, size: (usize, usize)) -> Vec<Level> {
        self.pyramid(size)
            .take(self.levels)
            .filter(|level| level.width.min(level.height) > 2 * BORDER)
            .collect()
    }

    /// Those that `task` needs.
    pub fn needed(&self, size: (usize, usize), task: Task) -> Vec<Level> {
        let Task::Describe(features) = task else { return self.searched(size) };
        let count = features.iter().map(|feature| feature.level() + 1).max().unwrap_or(0);
        self.pyramid(size).take(count).collect()
    }

    /// The rows of their level that some corners or features read. A corner's zoom is still to be set.
    pub fn rows_around(
        &self,
        level: &Level,
        keypoints: &[PackedKeypoint],
        are_corners: bool,
    ) -> Range<usize> {
        let around = |keypoint: &PackedKeypoint| {
            let zoom = if are_corners { UNIT_ZOOM } else { keypoint.zoom() } as usize;
            let y = keypoint.pixel()[1].min(level.height - 1);
            let reach = (self.radius * zoom / 256 + 2).max(BORDER);
            y.saturating_sub(reach)..level.height.min(y + reach + 1)
        };
        keypoints.iter().map(around).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
    }

    /// Where a pixel lies in the level before, in sixteenths.
    pub fn source(&self, target: usize) -> usize {
        ((2 * target + 1) * self.scale.step - 240) / 32
    }

    /// The first pixel that lies at or beyond `source` in the level before.
    pub fn first_target(&self, source: usize) -> usize {
        (512 * source + 240).div_ceil(self.scale.step) / 2
    }
}
