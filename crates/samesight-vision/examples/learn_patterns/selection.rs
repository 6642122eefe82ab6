//! Picks tests one by one, each time the one that moves the distances of like and unlike corners the most
//! deviations apart. That favours tests that are steady, balanced and unlike those already picked.

use rayon::prelude::*;

/// The pairs of like corners, and as many unlike ones.
pub const CORNERS: usize = 1 << 15;
/// A match must beat thousands of unlike corners, so their spread counts for more.
const VARIANCE_WEIGHTS: [f64; 2] = [0.25, 1.0];

/// Where one test's bits differ: between like corners, and between unlike ones.
pub struct Trial {
    differences: [Vec<u64>; 2],
    means: [f64; 2],
}

fn fraction_in_both(a: &[u64], b: &[u64]) -> f64 {
    a.iter().zip(b).fold(0u64, |sum, (a, b)| sum.wrapping_add((a & b).count_ones().into())) as f64
        / CORNERS as f64
}

impl Trial {
    /// From its bits in the first views and in the second.
    pub fn new(first: &[u64], second: &[u64]) -> Self {
        let differ = |skipped| {
            first.iter().zip(second.iter().cycle().skip(skipped)).map(|(a, b)| a ^ b).collect::<Vec<_>>()
        };
        let differences = [differ(0), differ(1)];
        Self { means: differences.each_ref().map(|bits| fraction_in_both(bits, bits)), differences }
    }

    fn covariance(&self, other: &Self) -> f64 {
        let in_class = |class: usize| {
            fraction_in_both(&self.differences[class], &other.differences[class])
                - self.means[class] * other.means[class]
        };
        VARIANCE_WEIGHTS[0] * in_class(0) + VARIANCE_WEIGHTS[1] * in_class(1)
    }

    fn gap(&self) -> f64 {
        self.means[1] - self.means[0]
    }
}

pub fn select(trials: &[Trial], count: usize) -> Vec<usize> {
    let mut picked = Vec::new();
    let mut gap = 0.0;
    let mut variance = 0.0;
    // What each test would add to the variance.
    let mut costs: Vec<f64> = trials.iter().map(|trial| trial.covariance(trial)).collect();
    while picked.len() < count {
        let merit = |index: usize| (gap + trials[index].gap()) / (variance + costs[index] + 1e-3).sqrt();
        let best =
            (0..trials.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).expect("there are trials");
        gap += trials[best].gap();
        variance += costs[best];
        costs
            .par_iter_mut()
            .zip(trials)
            .for_each(|(cost, trial)| *cost += 2.0 * trial.covariance(&trials[best]));
        costs[best] = f64::INFINITY;
        picked.push(best);
    }
    picked
}
