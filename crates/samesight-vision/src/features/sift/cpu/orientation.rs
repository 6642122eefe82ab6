//! The histogram of gradient directions around a point, whose peaks are its orientations.
//! `gpu/orientation.slang` is the twin.

use fearless_simd::{Level, dispatch, prelude::*};

use super::patch::{grid, sample};
use super::plane::Plane;
use crate::features::PackedKeypoint;
use crate::features::sift::plan::Plan;
use crate::generated::sift::{BINS, ORIENTATION_SIDE as SIDE};
use crate::image::Rect;

static GRID: [[i16; 2]; SIDE * SIDE] = grid(SIDE);
/// The last row has no gradients.
const VOTES: usize = SIDE * (SIDE - 1);

pub(super) fn histogram(
    level: Level,
    plan: &Plan,
    plane: &Plane,
    region: Rect,
    point: PackedKeypoint,
) -> [u32; BINS] {
    dispatch!(level, simd => histogram_with(simd, plan, plane, region, point))
}

#[inline(always)]
fn histogram_with<S: Simd>(
    simd: S,
    plan: &Plan,
    plane: &Plane,
    region: Rect,
    point: PackedKeypoint,
) -> [u32; BINS] {
    let lanes = S::i32s::LEN;
    let mut patch = [0; SIDE * SIDE + 1];
    sample(simd, plane, region, point, [plan.orientation_step(point), 0], &GRID, &mut patch);

    let weights = plan.orientation_weights.map(|weight| weight as i32);
    let mut bins = [0; VOTES];
    let mut parts = [[0; 2]; VOTES];
    for start in (0..VOTES).step_by(lanes) {
        let falling = S::i32s::from_slice(simd, &patch[start + SIDE + 1..][..lanes])
            - S::i32s::from_slice(simd, &patch[start..][..lanes]);
        let rising = S::i32s::from_slice(simd, &patch[start + 1..][..lanes])
            - S::i32s::from_slice(simd, &patch[start + SIDE..][..lanes]);
        let dx = falling + rising;
        let dy = falling - rising;
        let larger = dx.abs().max(dy.abs());
        let smaller = dx.abs().min(dy.abs());
        // Both operands are below 2^24, where a correctly rounded quotient has the right whole part.
        let ratio: S::i32s =
            ((smaller << 8).to_float::<S::f32s>() / larger.max(1).to_float::<S::f32s>()).to_int();

        let octant = (ratio * (ratio * -400 + (1152 + 400) * 256)) >> 16;
        let quadrant = dy.abs().simd_gt(dx.abs()).select(-octant + 2304, octant);
        let half = dx.simd_lt(0).select(-quadrant + 4608, quadrant);
        let direction = dy.simd_lt(0).select(-half + 9216, half);

        let square = ratio * ratio;
        let secant = ((square * (-((square * 315) >> 16) + 2011)) >> 16) + 4096;
        let weight = S::i32s::from_slice(simd, &weights[start % SIDE..][..lanes]) * weights[start / SIDE];
        let vote = (((larger * secant) >> 12) * weight) >> 6;
        let next = (vote * (direction & 255)) >> 8;
        (direction >> 8).store_slice(&mut bins[start..][..lanes]);
        let (first, second) = (vote - next).interleave(next);
        let (first_half, second_half) = parts[start..][..lanes].as_flattened_mut().split_at_mut(lanes);
        first.store_slice(first_half);
        second.store_slice(second_half);
    }

    // A bin's own part and the next bin's go in one addition. Two tables halve the waits on repeated bins.
    let mut tables = [[0u64; 64]; 2];
    for (bins, parts) in bins.as_chunks::<2>().0.iter().zip(parts.as_chunks::<2>().0) {
        for ((table, bin), &[own, next]) in tables.iter_mut().zip(bins).zip(parts) {
            let sum = &mut table[(bin & 63) as usize];
            *sum = sum.wrapping_add(u64::from(own as u32) | u64::from(next as u32) << 32);
        }
    }
    let mut histogram = [0; BINS];
    for bin in 0..=BINS {
        let sum = tables[0][bin] + tables[1][bin];
        histogram[bin % BINS] += sum as u32;
        histogram[(bin + 1) % BINS] += (sum >> 32) as u32;
    }
    histogram
}
