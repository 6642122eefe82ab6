//! Some rows of a level with their edges repeated outward, and the two images that are made of them.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{prelude::*, u8x16, u8x32, u16x16};

use crate::features::binary::plan::{Level, Plan, TAPS};

/// As far as Harris looks, and FAST at a neighbour.
pub(super) const HALO: usize = 4;
/// Two of the widest vectors, so that no load at the right edge needs care.
const OVERHANG: usize = 128;

#[derive(Default)]
pub(super) struct Band {
    pub pixels: Vec<u8>,
    pub stride: usize,
    pub rows: Range<usize>,
    /// FAST's scores of three rows.
    pub excess: Vec<u8>,
    width: usize,
    sums: Vec<u16>,
}

/// How each sixteen pixels of the next level are made of two loads from a row.
pub(super) struct Columns {
    width: usize,
    groups: Vec<Group>,
}

struct Group {
    starts: [usize; 2],
    pairs: [u8; 32],
    fractions: [u16; 16],
}

impl Columns {
    pub fn new(plan: &Plan, width: usize) -> Self {
        let group = |first: usize| {
            let starts = [first, first + 8].map(|x| plan.source(x) / 16);
            Group {
                starts,
                pairs: from_fn(|byte| {
                    (plan.source(first + byte / 2) / 16 - starts[byte / 16] + byte % 2) as u8
                }),
                fractions: from_fn(|pixel| (plan.source(first + pixel) % 16) as u16),
            }
        };
        Self { width, groups: (0..width).step_by(16).map(group).collect() }
    }
}

impl Band {
    pub fn load<'a>(&mut self, level: &Level, rows: Range<usize>, row: impl Fn(usize) -> &'a [u8]) {
        self.width = level.width;
        self.stride = level.width.next_multiple_of(64) + OVERHANG + 64;
        self.pixels.resize((rows.len() + 2 * HALO) * self.stride, 0);
        for (y, padded) in (rows.start..).zip(self.pixels.chunks_exact_mut(self.stride)) {
            let row = row(y.saturating_sub(HALO).min(level.height - 1));
            padded[..HALO].fill(row[0]);
            padded[HALO..][..row.len()].copy_from_slice(row);
            padded[HALO + row.len()..][..HALO].fill(row[row.len() - 1]);
        }
        self.rows = rows;
    }

    /// Where a pixel of the level lies.
    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        (y + HALO - self.rows.start) * self.stride + x + HALO
    }

    #[inline(always)]
    pub fn smooth<S: Simd>(&mut self, _: S, target: &mut [u8]) {
        let width = self.width;
        let padded = self.width + TAPS.len() - 1;
        self.sums.resize(padded, 0);
        for (y, target) in self.rows.clone().zip(target.chunks_exact_mut(width)) {
            let corner = self.index(0, y) - 3 * self.stride - 3;
            let rows: [&[u8]; 7] = from_fn(|tap| &self.pixels[corner + tap * self.stride..][..padded]);
            convolve(rows, &mut self.sums[..padded], |sum| sum);
            let columns: [&[u16]; 7] = from_fn(|tap| &self.sums[tap..][..width]);
            convolve(columns, target, |sum| (sum.wrapping_add(128) >> 8) as u8);
        }
    }

    /// Fills the next level's rows from `first` on.
    #[inline(always)]
    pub fn shrink<S: Simd>(&self, simd: S, plan: &Plan, columns: &Columns, first: usize, target: &mut [u8]) {
        for (y, target) in (first..).zip(target.chunks_exact_mut(columns.width.max(1))) {
            let upper = self.index(0, plan.source(y) / 16);
            let fraction = (plan.source(y) % 16) as u16;
            let rows = [upper, upper + self.stride].map(|start| &self.pixels[start..][..self.stride - HALO]);
            for (group, target) in columns.groups.iter().zip(target.chunks_mut(16)) {
                let above = group.interpolate(simd, rows[0]);
                let below = group.interpolate(simd, rows[1]);
                let (low, high) = (((above << 4) + (below - above) * fraction + 128) >> 8).split();
                let pixels = low.relaxed_narrow(high);
                match <&mut [u8; 16]>::try_from(&mut *target) {
                    Ok(whole) => pixels.store_array(whole),
                    Err(_) => target.copy_from_slice(&pixels.as_slice()[..target.len()]),
                }
            }
        }
    }
}

impl Group {
    #[inline(always)]
    fn interpolate<S: Simd>(&self, simd: S, row: &[u8]) -> u16x16<S> {
        let low = &row[self.starts[0]..][..16];
        let high = &row[self.starts[1]..][..16];
        let bytes = u8x16::from_slice(simd, low).combine(u8x16::from_slice(simd, high));
        let pairs: u16x16<S> =
            bytes.swizzle_dyn_within_blocks(u8x32::load_array_ref(simd, &self.pairs)).bitcast();
        let left = pairs & 255;
        let right = pairs >> 8;
        (left << 4) + (right - left) * u16x16::load_array_ref(simd, &self.fractions)
    }
}

#[inline(always)]
fn convolve<T: Copy + Into<u16>, U>(sources: [&[T]; 7], target: &mut [U], finish: impl Fn(u16) -> U) {
    let [a, b, c, d, e, f, g] = sources;
    let length = target.len();
    let sources =
        [&a[..length], &b[..length], &c[..length], &d[..length], &e[..length], &f[..length], &g[..length]];
    for x in 0..length {
        let mut sum = 0u16;
        for tap in 0..TAPS.len() {
            sum = sum.wrapping_add(TAPS[tap].wrapping_mul(sources[tap][x].into()));
        }
        target[x] = finish(sum);
    }
}
