//! Truncated quadratic (MSAC) scores, summed as integers.

use std::ops::Range;

use fearless_simd::{Select, Simd, SimdBase, SimdFloat, SimdMask, dispatch, f32x8, i32x8};

use super::points::{LANES, Points};
use super::residual::{Residual, splat};
use crate::Matrix3;

/// What an exact inlier gains. One run of `RUN * LANES = 2^10` points sums to at most 2^30.
pub const FULL_GAIN: u64 = 1 << 20;
const RUN: usize = 128;
/// The blocks scored before a model can first be rejected.
const FIRST_LOOK: usize = 4;
/// A model is rejected when it trails by this many standard deviations.
const DEVIATIONS: f64 = 3.0;

/// Ordered by gain, then by inliers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Each inlier adds `FULL_GAIN * (1 - (error / threshold)^2)`.
    pub gain: u64,
    pub inliers: usize,
}

/// The score on the first `blocks` blocks.
pub fn score<R: Residual>(points: &Points, matrix: &Matrix3, threshold: f64, blocks: usize) -> Score {
    let mut score = Score::default();
    for start in (0..blocks).step_by(RUN) {
        let run = start..blocks.min(start + RUN);
        dispatch!(points.level, simd => add_run::<_, R>(simd, points, matrix, threshold, run, &mut score));
    }
    score
}

/// The score if it gains more than `bar`. Gives up as soon as the points so far make that improbable
/// (the bail-out test of Capel, 2005).
pub fn score_above<R: Residual>(points: &Points, matrix: &Matrix3, bar: u64) -> Option<Score> {
    let (mut score, mut done) = (Score::default(), 0);
    let mean = bar as f64 / (FULL_GAIN as f64 * points.len() as f64);
    loop {
        let run = done..points.blocks.len().min(done + done.clamp(FIRST_LOOK, RUN));
        done = run.end;
        dispatch!(points.level, simd => add_run::<_, R>(simd, points, matrix, points.threshold, run, &mut score));
        if done == points.blocks.len() {
            return (score.gain > bar).then_some(score);
        }
        // Gains lie between none and full, so their variance is at most that of a coin.
        let seen = (done * LANES) as f64;
        let variance = seen * mean * (1.0 - mean) * (1.0 - seen / points.len() as f64);
        let shortfall = seen * mean - score.gain as f64 / FULL_GAIN as f64 - 1.0;
        if shortfall > 0.0 && shortfall * shortfall > DEVIATIONS * DEVIATIONS * variance {
            return None;
        }
    }
}

/// A byte per block, with a bit set for each inlier.
pub fn inlier_mask<R: Residual>(points: &Points, matrix: &Matrix3, threshold: f64) -> Vec<u8> {
    let mut mask = vec![0; points.blocks.len()];
    dispatch!(points.level, simd => fill_mask::<_, R>(simd, points, matrix, threshold, &mut mask));
    mask
}

#[inline(always)]
fn fill_mask<S: Simd, R: Residual>(
    simd: S,
    points: &Points,
    matrix: &Matrix3,
    threshold: f64,
    mask: &mut [u8],
) {
    let (model, limit) = (splat(simd, matrix), (threshold * threshold) as f32);
    for (i, (block, bits)) in points.blocks.iter().zip(mask).enumerate() {
        *bits = R::squared(simd, &model, block, points.stretches.get(i)).simd_lt(limit).to_bitmask() as u8;
    }
}

#[inline(always)]
fn add_run<S: Simd, R: Residual>(
    simd: S,
    points: &Points,
    matrix: &Matrix3,
    threshold: f64,
    run: Range<usize>,
    score: &mut Score,
) {
    let (model, limit) = (splat(simd, matrix), (threshold * threshold) as f32);
    // Finite even for a vanishing limit, since CPUs differ in how they convert what is out of range.
    let to_loss = (FULL_GAIN as f32 / limit).min(f32::MAX);
    let (zero, one) = (i32x8::splat(simd, 0), i32x8::splat(simd, 1));
    let (mut losses, mut inliers) = (zero, zero);
    for i in run {
        let squared = R::squared(simd, &model, &points.blocks[i], points.stretches.get(i));
        let inside = squared.simd_lt(limit);
        losses += inside.select(squared * to_loss, f32x8::splat(simd, 0.0)).to_int::<i32x8<S>>();
        inliers += inside.select(one, zero);
    }
    let inliers = inliers.reduce_sum() as usize;
    score.gain += (inliers as u64 * FULL_GAIN).saturating_sub(losses.reduce_sum() as u64);
    score.inliers += inliers;
}
