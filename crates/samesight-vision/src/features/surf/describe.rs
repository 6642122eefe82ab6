//! A feature's angle and descriptor. `describe.slang` is the twin.

use std::array::from_fn;

use fearless_simd::{i32x8, prelude::*};

use super::plan::Plan;
use super::record::{Record, WINDOW};
use crate::features::angles::{ANGLE_STEPS, direction};
use crate::features::integral::Integral;
use crate::features::unit_length::to_bytes;
use crate::features::{DescriptorKind, SurfKind};

/// Votes go by whole degrees: each multiple of five has a bin, and so have the four degrees after it.
const BINS: usize = 144;
/// Those less than 30 degrees from a multiple of five.
const SECTOR: usize = 23;

/// The direction of the longest sum of Haar wavelets within a sector.
#[inline(always)]
pub(super) fn orientation(plan: &Plan, integral: &Integral, point: Record) -> u32 {
    if plan.upright {
        return 3 * ANGLE_STEPS as u32 / 4;
    }
    // The wavelets are 2/15 of the size apart, and four times that wide.
    let size = point.size() as i32;
    let half = (point.size() as usize + 30) / 60;
    let shift = (2 * half * half).ilog2().saturating_sub(3);
    let mut bins = [[0; 2]; BINS + SECTOR];
    for &[i, j, weight] in &plan.wavelets {
        let edge = |centre: u32, offset: i32| {
            ((centre as i32 + (offset + 6) * size * 32 / 15 - 6 * size * 32 / 15) >> 8) + 1 - half as i32
        };
        let (Ok(x), Ok(y)) = (usize::try_from(edge(point.x, i)), usize::try_from(edge(point.y, j))) else {
            continue;
        };
        if x + 2 * half > integral.width || y + 2 * half > integral.height {
            continue;
        }
        let corner = y * integral.pitch + x;
        let side = 2 * half;
        let whole = integral.sum(corner, side, side);
        let left = integral.sum(corner, half, side);
        let upper = integral.sum(corner, side, half);
        let vote = [(whole - 2 * left) >> shift, (whole - 2 * upper) >> shift];
        let degrees = (direction(vote) as usize * 360 + ANGLE_STEPS / 2) / ANGLE_STEPS % 360;
        let bin = &mut bins[(degrees / 5 * 2 + usize::from(!degrees.is_multiple_of(5)) + SECTOR / 2) % BINS];
        *bin = [bin[0] + vote[0] * weight, bin[1] + vote[1] * weight];
    }
    bins.copy_within(..SECTOR, BINS);
    let add = |sum: [i32; 2], bin: &[i32; 2]| [sum[0].wrapping_add(bin[0]), sum[1].wrapping_add(bin[1])];
    let sectors: [_; BINS / 2] = from_fn(|sector| bins[2 * sector..][..SECTOR].iter().fold([0; 2], add));
    let shift =
        sectors.as_flattened().iter().fold(1, |all, part| all | part.abs()).ilog2().saturating_sub(14);
    let length =
        |sector: usize| sectors[sector].map(|part| (part.unsigned_abs() >> shift).pow(2)).iter().sum::<u32>();
    let best = (0..BINS / 2).map(|sector| length(sector) & !127 | (127 - sector as u32)).max().unwrap_or(127);
    direction(sectors[127 - best as usize % 128].map(|part| part >> shift))
}

/// Fills the start of `row`.
#[inline(always)]
pub(super) fn describe<S: Simd>(simd: S, plan: &Plan, integral: &Integral, feature: Record, row: &mut [u8]) {
    // A vector covers a block's five cells, and three more that have no weight.
    let mut samples = [0; WINDOW * WINDOW + 3];
    integral.sample(simd, feature.grid(), WINDOW, &mut samples[..WINDOW * WINDOW]);
    // Each block's dx and |dx| where dy is not negative, then where it is; and the same of dy.
    let mut blocks = [[0i32; 8]; 16];
    let zero = i32x8::splat(simd, 0);
    for (index, (block, weights)) in blocks.iter_mut().zip(&plan.weights).enumerate() {
        let mut sums = [zero; 8];
        for (y, weights) in (index / 4 * 5..).zip(weights) {
            let window = &samples[y * WINDOW + index % 4 * 5..][..WINDOW + 9];
            let weights = i32x8::load_array_ref(simd, weights);
            let falling =
                i32x8::from_slice(simd, &window[WINDOW + 1..]) - i32x8::from_slice(simd, &window[..8]);
            let rising =
                i32x8::from_slice(simd, &window[1..9]) - i32x8::from_slice(simd, &window[WINDOW..][..8]);
            let dx = falling + rising;
            let dy = falling - rising;
            for (first, own, other) in [(0, dx * weights, dy), (4, dy * weights, dx)] {
                let negative = own & (other >> 31);
                sums[first] += own - negative;
                sums[first + 1] += (own - negative).abs();
                sums[first + 2] += negative;
                sums[first + 3] += negative.abs();
            }
        }
        for (value, sum) in block.iter_mut().zip(sums) {
            *value = sum.reduce_sum();
        }
    }
    let basic = blocks.map(|[a, b, c, d, e, f, g, h]| [a + c, e + g, b + d, f + h]);
    let values = if plan.kind == SurfKind::Basic { basic.as_flattened() } else { blocks.as_flattened() };
    to_bytes(values, SurfKind::LENGTH, &mut row[..plan.kind.bytes()]);
}
