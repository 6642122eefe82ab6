//! A point's orientation. `gpu/describe.slang` is the twin.

use std::array::from_fn;

use super::plan::Plan;
use crate::features::PackedKeypoint;
use crate::features::angles::direction;
use crate::features::integral::Integral;
use crate::generated::features::ANGLE_STEPS;
use crate::generated::surf::{BINS, SECTOR};

/// The direction of the longest sum of Haar wavelets within a sector.
#[inline(always)]
pub(super) fn orientation(plan: &Plan, integral: &Integral, point: PackedKeypoint) -> u32 {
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
