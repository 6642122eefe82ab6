//! Sizes, tables and scalar steps that all devices share.

use std::array::from_fn;
use std::ops::Range;
use std::sync::LazyLock;

use super::BinaryOptions;
use super::pattern::BinaryKind;
use super::record::{Frame, LOG_BITS, Record, UNIT_ZOOM};
use crate::features::angles::cosine_and_sine;

/// Corners keep this far from a level's edges, so that their discs lie inside.
pub(super) const BORDER: usize = 16;
pub(super) const DISC_RADIUS: usize = 15;
/// FAST's ring, clockwise from the top.
#[rustfmt::skip]
pub(super) const RING: [[isize; 2]; 16] = [
    [0, -3], [1, -3], [2, -2], [3, -1], [3, 0], [3, 1], [2, 2], [1, 3],
    [0, 3], [-1, 3], [-2, 2], [-3, 1], [-3, 0], [-3, -1], [-2, -2], [-1, -3],
];
/// Smoothing along one axis, with a deviation of 1.6. Both passes together fill 16 bits.
pub(super) const TAPS: [u16; 7] = [1, 2, 3, 4, 3, 2, 1];
/// LATCH's window has a sample every two pixels, column by column. A patch is 4 x 4 of them, or 7 x 7 pixels.
pub(super) const WINDOW: usize = 28;

/// The weights of the moments along x and y, by row of the disc. They fall off as a parabola, reach 123, and those of
/// one sign sum to less than 2^15; so a moment stays below 2^23.
pub(super) static DISC: LazyLock<[[[i16; 32]; 2]; 2 * DISC_RADIUS + 1]> = LazyLock::new(|| {
    let weight = |axis: usize, column: usize, row: usize| {
        let place = [column, row].map(|index| index as f64 - DISC_RADIUS as f64);
        let fall = 1.0 - (place[0] * place[0] + place[1] * place[1]) / 256.0;
        libm::round(20.0 * place[axis] * fall.max(0.0)) as i16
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
    pub scale: (u32, u32),
    /// What its size adds to a corner's strength.
    pub bias: u32,
}

impl Level {
    /// The image's pixel at a corner's position.
    pub fn image_pixel(&self, position: u32) -> usize {
        ((u64::from((position + 8) << (8 + self.scale.0)) * u64::from(self.scale.1)) >> 43) as usize
    }
}

pub(super) struct Plan {
    pub frame: Frame,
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
            frame: Frame { step: libm::round(options.scale_factor * 256.0) as usize },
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
        let step = self.frame.step;
        self.frame.scales().into_iter().enumerate().map(move |(number, scale)| {
            let (fraction, exponent) = libm::frexp(scale);
            let bias = libm::round(4.0 * libm::log2(scale) * f64::from(1 << LOG_BITS)) as u32;
            let scale = (exponent as u32 - 1, libm::ldexp(fraction, 32) as u32);
            let level = Level { number, width, height, scale, bias };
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

    /// The rows of their level that some corners or features read. A corner's zoom is still to be set.
    pub fn rows_about(&self, level: &Level, records: &[Record], are_corners: bool) -> Range<usize> {
        let about = |record: &Record| {
            let zoom = if are_corners { UNIT_ZOOM } else { record.head >> 16 } as usize;
            let y = record.pixel()[1].min(level.height - 1);
            let reach = (self.radius * zoom / 256 + 2).max(BORDER);
            y.saturating_sub(reach)..level.height.min(y + reach + 1)
        };
        records.iter().map(about).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
    }

    /// Where a pixel lies in the level before, in sixteenths.
    pub fn source(&self, target: usize) -> usize {
        ((2 * target + 1) * self.frame.step - 240) / 32
    }

    /// The first pixel that lies at or beyond `source` in the level before.
    pub fn first_target(&self, source: usize) -> usize {
        (512 * source + 240).div_ceil(self.frame.step) / 2
    }
}

fn logarithm(value: u32) -> u32 {
    let top = value.ilog2();
    top << LOG_BITS | (value << (31 - top) >> (31 - LOG_BITS) & ((1 << LOG_BITS) - 1))
}

/// The corner at a pixel, unless Harris calls it an edge. `excess` is how far the FAST scores about it are above the
/// threshold, and `sums` are those of Sobel's xx, yy and xy over 7 x 7 pixels, which stay below 2^26.
///
/// Its strength is the Harris measure times the fourth power of FAST score times size. Corners of equal strength
/// draw lots, so that a regular pattern does not lose its lower half to the limit.
#[inline(always)]
pub(super) fn corner(
    plan: &Plan,
    level: &Level,
    [x, y]: [usize; 2],
    excess: [[u8; 3]; 3],
    sums: [i32; 3],
) -> Option<Record> {
    let shift = ((sums[0] + sums[1]) | 1).ilog2().saturating_sub(14);
    let [xx, yy, xy] = sums.map(|sum| sum.abs() >> shift);
    let harris =
        u32::try_from(xx * yy - xy * xy - (xx + yy) * (xx + yy) / 25).ok().filter(|&harris| harris > 0)?;
    let harris = logarithm(harris) + (shift << (LOG_BITS + 1));
    let strength = harris + 4 * logarithm(u32::from(excess[1][1]) + u32::from(plan.threshold)) + level.bias;
    let lot = (x as u32 ^ (y as u32) << 16).wrapping_mul(0x9e37_79b9) >> 24;

    let excess = excess.map(|row| row.map(i32::from));
    let rows = excess.map(|[a, b, c]| a + b + c);
    let columns = from_fn(|at| excess[0][at] + excess[1][at] + excess[2][at]);
    let centroid = |pixel: usize, [before, own, after]: [i32; 3]| {
        (16 * pixel as i32 + (16 * (after - before) / (before + own + after)).clamp(-7, 7)) as u32
    };
    let tag = (level.number as u32) << 27 | harris;
    Some(Record { head: !(strength << 8 | lot), y: centroid(y, rows), x: centroid(x, columns), tag })
}

/// A feature's cosine and sine times its zoom, with 9 fraction bits.
#[inline(always)]
pub(super) fn turn(feature: Record) -> [i32; 2] {
    cosine_and_sine(feature.head & 0xffff).map(|part| ((feature.head >> 16) as i32 * part + (1 << 12)) >> 13)
}
