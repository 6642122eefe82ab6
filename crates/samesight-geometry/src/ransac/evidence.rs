//! Whether a model's inliers are more than chance explains.
//!
//! The test is a contrario (Moisan and Stival, 2004): among all the samples that could have been tried, fewer than one
//! is expected to gather that many inliers from false correspondences. The chance of a false inlier is measured, by
//! pairing the same points at random.

use samesight_base::Random;

use super::Estimator;
use super::layout::Layout;
use crate::{NoModel, RansacOptions};

/// A threshold at which inliers are counted, and a bound on the number of models that could have fitted that well.
#[derive(Clone, Copy)]
struct Trial {
    width: f64,
    max_hypotheses: f64,
}

/// Refinement explores far more models than are sampled, but not all there are.
const FULL_WIDTH: Trial = Trial { width: 1.0, max_hypotheses: 1.2e6 };
/// True inliers are mostly well within the threshold and false ones are not, which tells a weak model from chance. The
/// search did not aim at this width, so fewer models compete.
const HALF_WIDTH: Trial = Trial { width: 0.5, max_hypotheses: 2.2e4 };
/// A model under `min_inlier_ratio` has more false correspondences to pick from, and the search has run to its end.
const WEAK_MODEL: Trial = Trial { width: 1.0, max_hypotheses: 3e7 };
/// Quick tests of the inliers: how many are taken, and how many of those must be independent for all to pass.
const QUICK_TESTS: [(usize, usize); 2] = [(16, 14), (48, 36)];
/// The false correspondences of quick tests of chance, which nearly every real model passes.
const QUICK_MISMATCHES: [usize; 2] = [64, 512];
/// The minimum number of false correspondences of the full test.
const MISMATCHES: usize = 8192;
/// Inliers are crowded if less than this fraction of them is distinct.
const CROWDED: f64 = 0.6;
/// Detectors repeat a point for each of its orientations, so half of `min_inliers` must be distinct, up to this many.
const MIN_DISTINCT: usize = 7;

/// Requires `min_inliers`, and that the inliers which say something new stand clear of chance.
pub fn check_evidence<E: Estimator>(
    estimator: &E,
    model: &E::Model,
    inliers: &[u32],
    options: &RansacOptions,
) -> Result<(), NoModel> {
    let min_inliers = options.min_inliers.max(E::MIN_INLIERS);
    if inliers.len() < min_inliers {
        return Err(NoModel::NoConsensus { inliers: inliers.len(), needed: min_inliers });
    }
    let evidence = Evidence { estimator, model };
    let is_degenerate =
        evidence.is_degenerate(inliers, E::MIN_INLIERS.max(MIN_DISTINCT.min(min_inliers / 2)))?;
    if inliers.len() < (options.min_inlier_ratio * estimator.count() as f64) as usize {
        evidence.check_count(inliers.len(), WEAK_MODEL)?;
        // Among few inliers, even a small cluster tips the balance.
        return evidence.check_independent(inliers, FULL_WIDTH);
    }
    let check = |inliers: &[u32], trial: Trial| {
        if is_degenerate {
            evidence.check_independent(inliers, Trial { width: trial.width, ..FULL_WIDTH })?;
        }
        evidence.check_count(inliers.len(), trial)
    };
    check(inliers, FULL_WIDTH)
        .or_else(|reason| check(&estimator.inliers(model, HALF_WIDTH.width), HALF_WIDTH).map_err(|_| reason))
}

struct Evidence<'a, E: Estimator> {
    estimator: &'a E,
    model: &'a E::Model,
}

impl<E: Estimator> Evidence<'_, E> {
    /// Whether the inliers are crowded or mostly on a line. Fails if fewer than `min_distinct` are distinct.
    fn is_degenerate(&self, inliers: &[u32], min_distinct: usize) -> Result<bool, NoModel> {
        for (taken, needed) in QUICK_TESTS {
            let few = (0..taken).map(|step| inliers[step * inliers.len() / taken]);
            if inliers.len() >= taken && Layout::new(self.estimator, few).independent.len() >= needed {
                return Ok(false);
            }
        }
        let layout = Layout::new(self.estimator, inliers.iter().copied());
        if layout.distinct < min_distinct {
            return Err(NoModel::Crowded { distinct: layout.distinct, needed: min_distinct });
        }
        Ok(layout.has_line || (layout.distinct as f64) < CROWDED * inliers.len() as f64)
    }

    /// Requires more inliers than chance gives among all the correspondences.
    fn check_count(&self, inliers: usize, trial: Trial) -> Result<(), NoModel> {
        let count = self.estimator.count();
        let needed_at = |chance| significant_count(count, E::SAMPLE_SIZE, chance, trial.max_hypotheses);
        for mismatches in QUICK_MISMATCHES {
            if inliers >= needed_at(self.chance(count, |index| index, trial.width, mismatches).upper_bound())
            {
                return Ok(());
            }
        }
        let needed =
            needed_at(self.chance(count, |index| index, trial.width, MISMATCHES.max(8 * count)).estimate());
        if inliers >= needed { Ok(()) } else { Err(NoModel::NoConsensus { inliers, needed }) }
    }

    /// The same, after dropping the inliers that say nothing new.
    fn check_independent(&self, inliers: &[u32], trial: Trial) -> Result<(), NoModel> {
        let Layout { has_line, independent: mut kept, .. } =
            Layout::new(self.estimator, inliers.iter().copied());
        let distinct = kept.len();
        let is_outlier = |&index: &usize| inliers.binary_search(&(index as u32)).is_err();
        kept.extend((0..self.estimator.count()).filter(is_outlier));
        let chance = self.chance(kept.len(), |rank| kept[rank], trial.width, MISMATCHES.max(8 * kept.len()));
        let needed = significant_count(kept.len(), E::SAMPLE_SIZE, chance.estimate(), trial.max_hypotheses);
        if distinct >= needed {
            Ok(())
        } else if has_line {
            Err(NoModel::Collinear)
        } else if (distinct as f64) < CROWDED * inliers.len() as f64 {
            Err(NoModel::Crowded { distinct, needed })
        } else {
            Err(NoModel::NoConsensus { inliers: distinct, needed })
        }
    }

    /// Tries false correspondences among `count` true ones, which `index_of` names.
    fn chance(
        &self,
        count: usize,
        index_of: impl Fn(usize) -> usize,
        width: f64,
        max_mismatches: usize,
    ) -> Chance {
        let possible = count.saturating_mul(count.saturating_sub(1));
        let mut random = Random::new(0);
        let mut mismatches = Vec::with_capacity(possible.min(max_mismatches));
        let mut add = |first: usize, other: usize| {
            mismatches.push([index_of(first), index_of(other + usize::from(other >= first))]);
        };
        if possible <= max_mismatches {
            for first in 0..count {
                for other in 0..count - 1 {
                    add(first, other);
                }
            }
        } else {
            for _ in 0..max_mismatches {
                add(random.below(count), random.below(count - 1));
            }
        }
        let hits = self.estimator.count_false_inliers(self.model, &mismatches, width);
        Chance { hits: hits as f64, tried: mismatches.len() as f64 }
    }
}

/// How often a false correspondence was an inlier.
struct Chance {
    hits: f64,
    tried: f64,
}

impl Chance {
    /// The half keeps a chance that is too small to be seen from counting as none.
    fn estimate(&self) -> f64 {
        (self.hits + 0.5) / self.tried
    }

    /// What the true chance exceeds less than once in a thousand times.
    fn upper_bound(&self) -> f64 {
        (self.hits + 3.5 * self.hits.sqrt() + 7.0) / self.tried
    }
}

/// The least significant number of inliers, by Chernoff's bound on the binomial tail. It is `count + 1` if none is.
fn significant_count(count: usize, sample_size: usize, chance: f64, max_hypotheses: f64) -> usize {
    // A minimal sample has nothing to be tested against.
    if count <= sample_size {
        return sample_size;
    }
    let samples = (0..sample_size).fold(1.0, |samples, i| samples * (count - i) as f64 / (i + 1) as f64);
    let required = libm::log(samples.min(max_hypotheses));
    let others = count - sample_size;
    let is_significant = |extra: usize| {
        let fraction = extra as f64 / others as f64;
        let term =
            |seen: f64, expected: f64| if seen > 0.0 { seen * libm::log(seen / expected) } else { 0.0 };
        fraction > chance
            && others as f64 * (term(fraction, chance) + term(1.0 - fraction, 1.0 - chance)) > required
    };
    let mut too_few = 0;
    let mut enough = others + 1;
    while too_few + 1 < enough {
        let middle = (too_few + enough) / 2;
        if is_significant(middle) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    sample_size + enough
}
