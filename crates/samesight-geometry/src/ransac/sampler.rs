//! Which correspondences to try next, and for how long.

use samesight_base::Random;

/// The pool of best correspondences doubles about every 180 draws from it.
const GROWTH: f64 = 1.0 + 1.0 / 256.0;

/// Alternates between a growing pool of the best correspondences (after PROSAC: Chum and Matas, 2005) and all
/// of them. Only the latter draws count toward the confidence, which so holds for any order.
pub struct Sampler {
    random: Random,
    pool: f64,
    pub trials: usize,
    pub uniform_trials: usize,
}

impl Sampler {
    pub fn new(size: usize, seed: u64) -> Self {
        Self { random: Random::new(seed), pool: 2.0 * size as f64, trials: 0, uniform_trials: 0 }
    }

    /// Fills `sample` with distinct indices below `total`, of which there must be enough.
    #[inline(always)]
    pub fn draw(&mut self, total: usize, sample: &mut [usize]) {
        let mut pool = total;
        if self.trials.is_multiple_of(2) && (self.pool as usize) < pool {
            pool = self.pool as usize;
            self.pool *= GROWTH;
        } else {
            self.uniform_trials += 1;
        }
        self.trials += 1;
        // Floyd's method needs no second attempts.
        let start = pool - sample.len();
        for i in 0..sample.len() {
            let drawn = self.random.below(start + i + 1);
            let taken = sample[..i].iter().fold(false, |taken, &other| taken | (other == drawn));
            sample[i] = if taken { start + i } else { drawn };
        }
    }
}

/// The uniform draws of `size` from `total` that, with `confidence`, include one made of `inliers` alone.
pub fn trials_needed(inliers: usize, total: usize, size: usize, confidence: f64) -> usize {
    let clean =
        (0..size).fold(1.0, |chance, i| chance * inliers.saturating_sub(i) as f64 / (total - i) as f64);
    match clean {
        1.0.. => 1,
        0.0 => usize::MAX,
        _ => libm::ceil(libm::log1p(-confidence) / libm::log1p(-clean)) as usize,
    }
}
