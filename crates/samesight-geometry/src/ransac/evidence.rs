//! Whether a model's inliers are more than chance explains.
//!
//! The test is a contrario (Moisan and Stival, 2004): among all the samples that could have been tried, fewer than one
//! is expected to gather that many inliers from false correspondences. The chance of a false inlier is measured, by
//! pairing the same points at random.

use samesight_base::Random;

use super::Estimator;
use super::layout::Layout;
use crate::NoModel;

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
/// The inliers and the false correspondences of a first look, which nearly every real model passes.
const GLANCE_INLIERS: usize = 16;
const GLANCE_MISMATCHES: usize = 96;
/// The least number of false correspondences of the full test.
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
    min_inliers: usize,
) -> Result<(), NoModel> {
    if inliers.len() < min_inliers {
        return Err(NoModel::NoConsensus { inliers: inliers.len(), needed: min_inliers });
    }
    let evidence = Evidence { estimator, model };
    let is_degenerate =
        evidence.is_degenerate(inliers, E::MIN_INLIERS.max(MIN_DISTINCT.min(min_inliers / 2)))?;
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
        if inliers.len() >= GLANCE_INLIERS {
            let few = (0..GLANCE_INLIERS).map(|step| inliers[step * inliers.len() / GLANCE_INLIERS]);
            if Layout::new(self.estimator, few).independent.len() + 2 >= GLANCE_INLIERS {
                return Ok(false);
            }
        }
        let layout = Layout::new(self.estimator, inliers.iter().copied());
        if layout.distinct < min_distinct {
            return Err(NoModel::Repeated { distinct: layout.distinct, needed: min_distinct });
        }
        Ok(layout.has_line || (layout.distinct as f64) < CROWDED * inliers.len() as f64)
    }

    /// Requires more inliers than chance gives among all the correspondences.
    fn check_count(&self, inliers: usize, trial: Trial) -> Result<(), NoModel> {
        let count = self.estimator.count();
        let roughly_needed = self.inliers_needed(count, |index| index, trial, GLANCE_MISMATCHES);
        // Twice the excess over a sample leaves room for the error of a rough measure.
        if inliers + E::SAMPLE_SIZE >= 2 * roughly_needed {
            return Ok(());
        }
        let needed = self.inliers_needed(count, |index| index, trial, MISMATCHES.max(8 * count));
        if inliers >= needed { Ok(()) } else { Err(NoModel::NoConsensus { inliers, needed }) }
    }

    /// The same, after dropping the inliers that say nothing new.
    fn check_independent(&self, inliers: &[u32], trial: Trial) -> Result<(), NoModel> {
        let Layout { has_line, independent: mut kept, .. } =
            Layout::new(self.estimator, inliers.iter().copied());
        let distinct = kept.len();
        let is_outlier = |&index: &usize| inliers.binary_search(&(index as u32)).is_err();
        kept.extend((0..self.estimator.count()).filter(is_outlier));
        let needed =
            self.inliers_needed(kept.len(), |rank| kept[rank], trial, MISMATCHES.max(8 * kept.len()));
        if distinct >= needed {
            Ok(())
        } else if has_line {
            Err(NoModel::Collinear)
        } else {
            Err(NoModel::Repeated { distinct, needed })
        }
    }

    /// The fewest inliers among `count` correspondences that chance does not explain. `index_of` names them.
    fn inliers_needed(
        &self,
        count: usize,
        index_of: impl Fn(usize) -> usize,
        trial: Trial,
        max_mismatches: usize,
    ) -> usize {
        // A minimal sample has nothing to be tested against.
        if count <= E::SAMPLE_SIZE.max(1) {
            return E::SAMPLE_SIZE;
        }
        let possible = count.saturating_mul(count - 1);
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
        // The half keeps a chance that is too small to be seen from counting as none.
        let hits = self.estimator.count_false_inliers(self.model, &mismatches, trial.width) as f64 + 0.5;
        significant_count(count, E::SAMPLE_SIZE, hits / mismatches.len() as f64, trial.max_hypotheses)
    }
}

/// The least significant number of inliers, by Chernoff's bound on the binomial tail. It is `count + 1` if none is.
fn significant_count(count: usize, sample_size: usize, chance: f64, max_hypotheses: f64) -> usize {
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
