//! Truncated quadratic (MSAC) scores, summed as integers.

use std::ops::Range;

use fearless_simd::{Level, Select, Simd, SimdBase, SimdFloat, SimdMask, dispatch, f32x8, i32x8};

use super::points::LANES;

/// What an exact inlier gains. One run of `RUN * LANES = 2^10` points sums to at most 2^30.
pub const FULL_GAIN: u64 = 1 << 20;
const RUN: usize = 128;
/// The blocks scored before a model can first be rejected.
const FIRST_LOOK: usize = 4;
/// A model is rejected when it trails by this many standard deviations.
const DEVIATIONS: f64 = 3.0;

/// How well a model fits. The higher gain wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Each inlier adds `2^20 * (1 - (error / threshold)^2)`.
    pub gain: u64,
    /// The number of errors under the threshold.
    pub inliers: usize,
}

impl Score {
    /// The score of a model with these errors. One that is not a number is an outlier's.
    pub fn from_errors(errors: impl IntoIterator<Item = f64>, threshold: f64) -> Self {
        let mut score = Self::default();
        for error in errors {
            let ratio = error / threshold;
            if ratio.abs() < 1.0 {
                score.gain += FULL_GAIN - (ratio * ratio * FULL_GAIN as f64) as u64;
                score.inliers += 1;
            }
        }
        score
    }
}

/// One model's errors, a SIMD block of correspondences at a time.
pub trait BlockErrors {
    /// The squared errors. Unused lanes are NaN, which is never an inlier.
    fn squared<S: Simd>(&self, simd: S, block: usize) -> f32x8<S>;
}

/// Scores the errors of `count` correspondences, whose blocks are in random order.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub level: Level,
    pub count: usize,
    pub threshold: f64,
}

impl Scorer {
    /// The score on the first `blocks` blocks.
    pub fn score(&self, errors: &impl BlockErrors, blocks: usize) -> Score {
        let mut score = Score::default();
        for start in (0..blocks).step_by(RUN) {
            let run = start..blocks.min(start + RUN);
            dispatch!(self.level, simd => add_run(simd, errors, self.threshold, run, &mut score));
        }
        score
    }

    /// The score if it gains more than `to_beat`. Gives up as soon as the points so far make that improbable
    /// (the bail-out test of Capel, 2005).
    #[inline]
    pub fn score_above(&self, errors: &impl BlockErrors, to_beat: Score) -> Option<Score> {
        let blocks = self.count.div_ceil(LANES);
        let mean = to_beat.gain as f64 / (FULL_GAIN as f64 * self.count as f64);
        let mut score = Score::default();
        let mut done = 0;
        loop {
            let run = done..blocks.min(done + done.clamp(FIRST_LOOK, RUN));
            done = run.end;
            dispatch!(self.level, simd => add_run(simd, errors, self.threshold, run, &mut score));
            if done == blocks {
                return (score.gain > to_beat.gain).then_some(score);
            }
            // Gains lie between none and full, so their variance is at most that of a coin.
            let seen = (done * LANES) as f64;
            let variance = seen * mean * (1.0 - mean) * (1.0 - seen / self.count as f64);
            let shortfall = seen * mean - score.gain as f64 / FULL_GAIN as f64 - 1.0;
            if shortfall > 0.0 && shortfall * shortfall > DEVIATIONS * DEVIATIONS * variance {
                return None;
            }
        }
    }

    /// A byte per block, with a bit set for each inlier.
    pub fn inlier_mask(&self, errors: &impl BlockErrors) -> Vec<u8> {
        let mut mask = vec![0; self.count.div_ceil(LANES)];
        dispatch!(self.level, simd => fill_mask(simd, errors, self.threshold, &mut mask));
        mask
    }
}

#[inline(always)]
fn fill_mask<S: Simd>(simd: S, errors: &impl BlockErrors, threshold: f64, mask: &mut [u8]) {
    let limit = (threshold * threshold) as f32;
    for (block, bits) in mask.iter_mut().enumerate() {
        *bits = errors.squared(simd, block).simd_lt(limit).to_bitmask() as u8;
    }
}

#[inline(always)]
fn add_run<S: Simd>(
    simd: S,
    errors: &impl BlockErrors,
    threshold: f64,
    run: Range<usize>,
    score: &mut Score,
) {
    let limit = (threshold * threshold) as f32;
    // Finite even for a vanishing limit, since CPUs differ in how they convert what is out of range.
    let to_loss = (FULL_GAIN as f32 / limit).min(f32::MAX);
    let zero = i32x8::splat(simd, 0);
    let one = i32x8::splat(simd, 1);
    let mut losses = zero;
    let mut inliers = zero;
    for block in run {
        let squared = errors.squared(simd, block);
        let inside = squared.simd_lt(limit);
        losses += inside.select(squared * to_loss, f32x8::splat(simd, 0.0)).to_int::<i32x8<S>>();
        inliers += inside.select(one, zero);
    }
    let inliers = inliers.reduce_sum() as usize;
    score.gain += (inliers as u64 * FULL_GAIN).saturating_sub(losses.reduce_sum() as u64);
    score.inliers += inliers;
}
