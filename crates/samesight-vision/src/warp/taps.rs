//! Resizing and pyramids as a table of taps for each axis, which all devices share.

use std::f64::consts::PI;
use std::ops::Range;

use samesight_base::{Error, Result};

use super::sampling::{LOBED_BITS, Precision, cubic_weights};
use super::{Border, Interpolation};
use crate::image::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filter {
    Resize(Interpolation),
    PyramidDown,
    PyramidUp,
}

impl Filter {
    pub fn precision(self) -> Precision {
        match self {
            Self::Resize(interpolation) => Precision::new(interpolation),
            Self::PyramidDown => Precision { bits: 4, lobed: false },
            Self::PyramidUp => Precision { bits: 3, lobed: false },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scaling {
    pub filter: Filter,
    pub from: Shape,
    pub to: Shape,
}

impl Scaling {
    pub fn check(self) -> Result<()> {
        let sides = [(self.from.width, self.to.width), (self.from.height, self.to.height)];
        let direction = match self.filter {
            Filter::PyramidDown if sides.iter().any(|&(from, to)| from.abs_diff(2 * to) > 1) => "down",
            Filter::PyramidUp if sides.iter().any(|&(from, to)| to.div_ceil(2) != from) => "up",
            _ => return Ok(()),
        };
        let Self { from, to, .. } = self;
        Err(Error::InvalidInput(format!(
            "a pyramid's step {direction} from {}x{} cannot give {}x{}",
            from.width, from.height, to.width, to.height
        )))
    }

    /// Along the rows, and down the columns.
    pub fn axes(self) -> [Axis; 2] {
        [(self.from.width, self.to.width), (self.from.height, self.to.height)]
            .map(|(from, to)| Axis::new(self.filter, from, to))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tap {
    pub index: u32,
    /// Never zero, so that a float that is not finite reaches only the results that it counts in.
    pub weight: i32,
}

/// The taps of every output along one axis.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    taps: Vec<Tap>,
    /// Where each output's taps start, and where the last one's end.
    starts: Vec<u32>,
}

impl Axis {
    fn collect(outputs: usize, mut add: impl FnMut(usize, &mut Vec<Tap>)) -> Self {
        let mut taps = Vec::new();
        let mut starts = vec![0];
        for output in 0..outputs {
            add(output, &mut taps);
            starts.push(taps.len() as u32);
        }
        Self { taps, starts }
    }

    /// Each output is its own input, with this weight.
    pub fn identity(length: usize, weight: i32) -> Self {
        Self::collect(length, |index, taps| taps.push(Tap { index: index as u32, weight }))
    }

    pub fn new(filter: Filter, from: usize, to: usize) -> Self {
        let mut lanczos = [None; 256];
        Self::collect(to, |output, taps| {
            let mut add = |first: i64, weights: &[i32], border: Border| {
                let index = |index: i64| border.resolve(index as i32, from as i32).unwrap_or(0) as u32;
                let weighted = (first..).zip(weights).filter(|(_, weight)| **weight != 0);
                taps.extend(weighted.map(|(at, &weight)| Tap { index: index(at), weight }));
            };
            let x = output as i64;
            let source = from as i64;
            let target = to as i64;
            // (x + 1/2) source / target - 1/2, to the nearest 1/256.
            let steps = (256 * ((2 * x + 1) * source - target) + target).div_euclid(2 * target);
            let whole = steps >> 8;
            let fraction = (steps & 255) as i32;
            match filter {
                Filter::Resize(Interpolation::Nearest) => {
                    // OpenCV's own rounding, which decides the pixel where the product is whole.
                    add((x as f64 * (1.0 / (to as f64 / from as f64))) as i64, &[1], Border::Replicate);
                }
                Filter::Resize(Interpolation::Linear) => {
                    add(whole, &[256 - fraction, fraction], Border::Replicate)
                }
                Filter::Resize(Interpolation::Cubic) => {
                    add(whole - 1, &cubic_weights(fraction), Border::Replicate)
                }
                Filter::Resize(Interpolation::Lanczos) => {
                    let weights = lanczos[fraction as usize].get_or_insert_with(|| lanczos_weights(fraction));
                    add(whole - 3, weights, Border::Replicate);
                }
                Filter::Resize(Interpolation::Area) => {
                    // Positions count in 1/target of a source pixel, so that every edge is an integer.
                    let start = x * source;
                    let end = (x + 1) * source;
                    let bits = filter.precision().bits;
                    let covered = |pixel: i64| {
                        ((((pixel * target).clamp(start, end) - start) << bits) + source / 2) / source
                    };
                    for pixel in start / target..(end + target - 1) / target {
                        add(pixel, &[(covered(pixel + 1) - covered(pixel)) as i32], Border::Replicate);
                    }
                }
                Filter::PyramidDown => add(2 * x - 2, &[1, 4, 6, 4, 1], Border::Reflect101),
                // As in OpenCV, the two ends differ.
                Filter::PyramidUp if x == 0 => add(-1, &[1, 6, 1], Border::Reflect101),
                Filter::PyramidUp => {
                    add(x / 2 - 1, if x % 2 == 0 { &[1, 6, 1] } else { &[0, 4, 4] }, Border::Replicate)
                }
            }
        })
    }

    pub fn outputs(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn taps(&self, output: usize) -> &[Tap] {
        self.taps_of(output..output + 1)
    }

    #[inline]
    pub fn taps_of(&self, outputs: Range<usize>) -> &[Tap] {
        &self.taps[self.starts[outputs.start] as usize..self.starts[outputs.end] as usize]
    }

    /// The inputs that these outputs read.
    pub fn reach(&self, outputs: Range<usize>) -> Range<usize> {
        let indices = || self.taps_of(outputs.clone()).iter().map(|tap| tap.index as usize);
        indices().min().unwrap_or(0)..indices().max().map_or(0, |last| last + 1)
    }

    pub fn max_taps(&self) -> usize {
        (0..self.outputs()).map(|output| self.taps(output).len()).max().unwrap_or(0)
    }
}

fn lanczos_weights(fraction: i32) -> [i32; 8] {
    let kernel = |tap: usize| match PI * (f64::from(fraction) / 256.0 + 3.0 - tap as f64) {
        0.0 => 1.0,
        angle => 4.0 * libm::sin(angle) * libm::sin(angle / 4.0) / (angle * angle),
    };
    // Rounding the running sum keeps the total exact.
    let before = |tap: usize| (0..tap).map(kernel).sum::<f64>();
    let rounded = |tap: usize| (before(tap) / before(8) * f64::from(1 << LOBED_BITS)).round() as i32;
    std::array::from_fn(|tap| rounded(tap + 1) - rounded(tap))
}
