//! The descriptor of one feature. `gpu/descriptor.slang` is the twin.

use fearless_simd::{Level, dispatch, i16x16, i32x4, i32x8, prelude::*};

use super::patch::{grid, sample};
use super::plane::Plane;
use crate::features::sift::plan::Plan;
use crate::features::{PackedKeypoint, ROW_BYTES, Row, SiftKind};
use crate::generated::sift::PATCH_SIDE as SIDE;
use crate::image::Rect;

/// The samples and the gradients between them, each padded to whole vectors.
const SAMPLES: usize = (SIDE * SIDE).next_multiple_of(16);
const GRADIENTS: usize = (SIDE * (SIDE - 1)).next_multiple_of(32);
static GRID: [[i16; 2]; SAMPLES] = grid(SIDE);

/// The weights of one row of gradients in two cells that lie side by side without overlap: by row of cells,
/// first cell, row of gradients, and straight or diagonal direction.
pub(super) struct Pooling {
    weights: [[[[[i16; 16]; 2]; 8]; 2]; 4],
}

impl Pooling {
    pub fn new(plan: &Plan) -> Self {
        use std::array::from_fn;
        let weights = &plan.cell_weights;
        let weight = |cell_row: usize, first: usize, row: usize, diagonal: usize, lane: usize| {
            (weights[0][cell_row][row] * weights[diagonal][first + lane / 8 * 2][lane % 8]) as i16
        };
        let cells = |a, b| from_fn(|c| from_fn(|d| from_fn(|lane| weight(a, b, c, d, lane))));
        Self { weights: from_fn(|a| from_fn(|b| cells(a, b))) }
    }
}

pub(super) fn describe(
    level: Level,
    plan: &Plan,
    pooling: &Pooling,
    plane: &Plane,
    region: Rect,
    feature: PackedKeypoint,
) -> Row {
    dispatch!(level, simd => {
        let mut patch = [0; SAMPLES];
        sample(simd, plane, region, feature, plan.patch_step(feature), &GRID, &mut patch);
        normalise(simd, plan.kind, pool(simd, pooling, &split_directions(simd, &patch)))
    })
}

/// Each gradient as a sum of the two nearest of eight directions. Diagonal parts lack their factor of root 2.
#[inline(always)]
fn split_directions<S: Simd>(simd: S, wide: &[i32; SAMPLES]) -> [[i16; GRADIENTS]; 8] {
    let lanes = S::i16s::LEN;
    let mut patch = [0; GRADIENTS + SIDE + 1];
    for (narrow, wide) in patch.chunks_exact_mut(lanes).zip(wide.chunks_exact(lanes)) {
        let (first, second) = wide.split_at(lanes / 2);
        S::i32s::from_slice(simd, first)
            .saturating_narrow(S::i32s::from_slice(simd, second))
            .store_slice(narrow);
    }
    let mut parts = [[0; GRADIENTS]; 8];
    for start in (0..GRADIENTS).step_by(lanes) {
        let falling = S::i16s::from_slice(simd, &patch[start + SIDE + 1..][..lanes])
            - S::i16s::from_slice(simd, &patch[start..][..lanes]);
        let rising = S::i16s::from_slice(simd, &patch[start + 1..][..lanes])
            - S::i16s::from_slice(simd, &patch[start + SIDE..][..lanes]);
        let right = rising + falling;
        let up = rising - falling;
        let left = -right;
        let down = -up;
        let all = [
            right - up.abs(),
            right.min(up),
            up - right.abs(),
            left.min(up),
            left - up.abs(),
            left.min(down),
            down - right.abs(),
            right.min(down),
        ];
        for (parts, part) in parts.iter_mut().zip(all) {
            part.max(0).store_slice(&mut parts[start..][..lanes]);
        }
    }
    parts
}

/// The sum of the lanes of each of four vectors.
#[inline(always)]
fn lane_sums<S: Simd>([a, b, c, d]: [i32x4<S>; 4]) -> i32x4<S> {
    let first = a.zip_low(c) + a.zip_high(c);
    let second = b.zip_low(d) + b.zip_high(d);
    first.zip_low(second) + first.zip_high(second)
}

/// The bins, which fill all 32 bits.
#[inline(always)]
fn pool<S: Simd>(simd: S, pooling: &Pooling, parts: &[[i16; GRADIENTS]; 8]) -> [u32; ROW_BYTES] {
    let mut bins = [0; ROW_BYTES];
    for cell_row in 0..4 {
        for first in 0..2 {
            let mut sums = [i32x8::splat(simd, 0); 8];
            for (row, weights) in pooling.weights[cell_row][first].iter().enumerate() {
                let start = (4 * cell_row + row) * SIDE + 4 * first;
                for direction in 0..8 {
                    let parts = i16x16::from_slice(simd, &parts[direction][start..][..16]);
                    sums[direction] +=
                        parts.pairwise_dot_product(i16x16::load_array(simd, weights[direction % 2]));
                }
            }
            for (group, &[a, b, c, d]) in sums.as_chunks::<4>().0.iter().enumerate() {
                let (a_low, a_high) = a.split();
                let (b_low, b_high) = b.split();
                let (c_low, c_high) = c.split();
                let (d_low, d_high) = d.split();
                let start = 8 * (4 * cell_row + first) + 4 * group;
                lane_sums([a_low, b_low, c_low, d_low]).cast_unsigned().store_slice(&mut bins[start..][..4]);
                lane_sums([a_high, b_high, c_high, d_high])
                    .cast_unsigned()
                    .store_slice(&mut bins[start + 16..][..4]);
            }
        }
    }
    bins
}

#[inline(always)]
fn length(bins: &[u32; ROW_BYTES]) -> u32 {
    bins.iter().fold(0u32, |sum, bin| sum.wrapping_add(bin.wrapping_mul(*bin))).isqrt()
}

#[inline(always)]
fn normalise<S: Simd>(simd: S, kind: SiftKind, mut bins: [u32; ROW_BYTES]) -> Row {
    let mut row = [0; ROW_BYTES];
    let Some(top) = bins.iter().fold(0, |all, bin| all | bin).checked_ilog2() else { return row };
    // With 12 bits, the sum of all squares fits 31.
    for bin in &mut bins {
        *bin = *bin << (31 - top) >> 20;
    }
    let ceiling = length(&bins) / 5;
    for bin in &mut bins {
        *bin = ceiling.min(*bin);
    }
    match kind {
        SiftKind::Root => {
            let gain = (1 << 31) / bins.iter().fold(0u32, |sum, &bin| sum.wrapping_add(bin));
            for bins in bins.chunks_exact_mut(S::u32s::LEN) {
                // Up to 2^20, a correctly rounded root has the right whole part.
                let fraction = ((S::u32s::from_slice(simd, bins) * gain) >> 11).cast_signed();
                ((fraction.to_float::<S::f32s>().sqrt().to_int::<S::i32s>() + 1) >> 1)
                    .cast_unsigned()
                    .store_slice(bins);
            }
        }
        SiftKind::Plain => {
            let gain = (1 << 30) / length(&bins);
            for bin in &mut bins {
                *bin = bin.wrapping_mul(gain).wrapping_add(1 << 20) >> 21;
            }
        }
    }
    for (byte, bin) in row.iter_mut().zip(bins) {
        *byte = bin.min(255) as u8;
    }
    row
}
