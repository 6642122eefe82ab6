//! Integral images, and anti-aliased samples from them. `boxes.slang` is the twin.
//!
//! Sums wrap at 32 bits. A box's sum is right all the same if it has at most 2^24 pixels, and it does not depend on
//! the row at which the sums start.

mod gpu;

#[cfg(feature = "surf")]
pub(super) use gpu::Sums;
pub(super) use gpu::{Band, GpuIntegral};

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*, u32x4};
use rayon::prelude::*;
use samesight_device::Cpu;

use super::angles::cosine_and_sine;
use super::scratch::reserve;
use crate::image::ImageView;

const STRIP: usize = 64;
/// The sums go on for a whole vector of the widest kind.
pub(super) const OVERHANG: usize = 16;

/// The limit on the samples along a grid.
const MAX_GRID_SIDE: usize = 64;

/// The sums of all pixels above and to the left, with a spare row and column for neighbours that have no weight.
#[derive(Default)]
pub(super) struct Integral {
    pub sums: Vec<u32>,
    pub pitch: usize,
    pub width: usize,
    pub height: usize,
}

/// Adds a row's running sums to `above`.
#[inline(always)]
fn accumulate(row: impl Iterator<Item = u32>, above: &mut [u32]) {
    let mut sum = 0u32;
    for (total, value) in above[1..].iter_mut().zip(row) {
        sum = sum.wrapping_add(value);
        *total = total.wrapping_add(sum);
    }
}

impl Integral {
    /// Runs on the caller's threads.
    pub fn build(&mut self, cpu: &Cpu, image: ImageView) {
        let width = image.width();
        let height = image.height();
        let pitch = image.width() + 2;
        self.width = width;
        self.height = height;
        self.pitch = pitch;
        reserve(&mut self.sums, pitch * (height + 2) + OVERHANG);
        let rows = |strip: usize| (strip * STRIP..height.min((strip + 1) * STRIP)).map(|y| image.row(y));
        let columns = |strip: usize| {
            let mut sums = vec![0u16; width];
            dispatch!(cpu.level(), _simd => for row in rows(strip) {
                for (sum, &pixel) in sums.iter_mut().zip(row) {
                    *sum = sum.wrapping_add(pixel.into());
                }
            });
            sums
        };
        let strips: Vec<_> = (0..height.div_ceil(STRIP)).into_par_iter().map(columns).collect();
        // With the sums above each strip known, the strips can be filled side by side.
        let mut running = vec![0; pitch];
        let mut starts = Vec::new();
        for columns in strips {
            starts.push(running.clone());
            accumulate(columns.into_iter().map(u32::from), &mut running);
        }
        self.sums[..pitch].fill(0);
        self.sums[pitch..].par_chunks_mut(STRIP * pitch).zip(starts).enumerate().for_each(
            |(strip, (target, mut running))| {
                for (row, target) in rows(strip).zip(target.chunks_exact_mut(pitch)) {
                    accumulate(row.iter().map(|&pixel| pixel.into()), &mut running);
                    target.copy_from_slice(&running);
                }
            },
        );
    }

    /// The sum of a box whose corner has this index.
    #[cfg(feature = "surf")]
    #[inline(always)]
    pub fn sum(&self, corner: usize, width: usize, height: usize) -> i32 {
        let above = &self.sums[corner..][..=width];
        let below = &self.sums[corner + height * self.pitch..][..=width];
        below[width].wrapping_sub(below[0]).wrapping_sub(above[width]).wrapping_add(above[0]) as i32
    }

    /// Fills `side` x `side` samples, row by row, with 6 fraction bits. Each is the mean of an upright box about as
    /// wide as the grid's spacing, moved inside the image if need be, and interpolated between whole pixels.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, grid: Grid, side: usize, samples: &mut [i32]) {
        let size = grid.box_side().min(self.width).min(self.height);
        let area = (size * size) as u32;
        // An area from 128 to 255 keeps a sum within 16 bits.
        let lift = 7u32.saturating_sub(area.ilog2());
        let drop = area.ilog2().saturating_sub(7);
        let factor = (1 << 22) / (area << lift >> drop);
        let [cosine, sine] =
            cosine_and_sine(grid.angle).map(|part| (grid.spacing as i32 * (part >> 2) + (1 << 10)) >> 11);
        let last = [self.width, self.height].map(|length| 128 * (length - size) as i32);
        let box_step = size * self.pitch;
        let pitch = self.pitch;
        let edge = |centre: u32, offset: i32, last: i32| {
            ((4 * centre as i32).wrapping_add(offset) >> 3)
                .wrapping_add(64 - 64 * size as i32)
                .max(0)
                .min(last) as u32
        };

        for (v, samples) in (1 - side as i32..).step_by(2).zip(samples.chunks_exact_mut(side)) {
            let mut xs = [0; MAX_GRID_SIDE];
            let mut ys = [0; MAX_GRID_SIDE];
            for (column, (x, y)) in (0..side as i32).zip(xs.iter_mut().zip(&mut ys)) {
                let u = column.wrapping_mul(2).wrapping_add(1 - side as i32);
                *x = edge(grid.x, u.wrapping_mul(cosine).wrapping_sub(v * sine), last[0]);
                *y = edge(grid.y, u.wrapping_mul(sine).wrapping_add(v * cosine), last[1]);
            }
            for ((sample, x), y) in samples.iter_mut().zip(xs).zip(ys) {
                let at = (y as usize / 128).wrapping_mul(pitch).wrapping_add(x as usize / 128);
                let upper = &self.sums[at..][..pitch + size + 2];
                let lower = &self.sums[at.wrapping_add(box_step)..][..pitch + size + 2];
                let sums = square(simd, lower, size, pitch)
                    - square(simd, lower, 0, pitch)
                    - square(simd, upper, size, pitch)
                    + square(simd, upper, 0, pitch);
                let weights_x = u32x4::load_array(simd, [128, 0, 128, 0])
                    + u32x4::load_array(simd, [u32::MAX, 1, u32::MAX, 1]) * (x % 128);
                let weights_y = u32x4::load_array(simd, [128, 128, 0, 0])
                    + u32x4::load_array(simd, [u32::MAX, u32::MAX, 1, 1]) * (y % 128);
                let mixed = ((sums << lift >> drop) * weights_x * weights_y).reduce_sum();
                *sample = ((mixed >> 14).wrapping_mul(factor).wrapping_add(1 << 15) >> 16) as i32;
            }
        }
    }
}

/// A sum, its right neighbour, and the two below them.
#[inline(always)]
fn square<S: Simd>(simd: S, sums: &[u32], at: usize, pitch: usize) -> u32x4<S> {
    let upper = &sums[at..at.wrapping_add(2)];
    let lower = &sums[at.wrapping_add(pitch)..at.wrapping_add(pitch).wrapping_add(2)];
    let pair = |pair: &[u32]| bytemuck::pod_read_unaligned::<u64>(bytemuck::cast_slice(pair));
    fearless_simd::u64x2::load_array(simd, [pair(upper), pair(lower)]).bitcast()
}

/// A rotated square grid. Its centre and its spacing, at most 2^18, are in 256ths of a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub x: u32,
    pub y: u32,
    pub spacing: u32,
    pub angle: u32,
}

impl Grid {
    fn box_side(self) -> usize {
        (self.spacing as usize + 128).max(256) / 256
    }

    /// The rows that `side` x `side` samples read, at any angle.
    pub fn rows(self, side: usize, height: usize) -> Range<usize> {
        let reach = side * self.spacing as usize * 3 / 4 / 256 + self.box_side() + 2;
        (self.y as usize / 256).saturating_sub(reach)..height.min(self.y as usize / 256 + reach)
    }
}

/// A position that [`check_keypoint`](super::input::check_keypoint) has passed, in 256ths of a pixel.
pub(super) fn fixed_position(position: f32) -> u32 {
    (f64::from(position) * 256.0 + 0.5) as u32
}
