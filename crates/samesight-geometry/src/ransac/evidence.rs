//! Whether a model's inliers are more than chance explains.
//!
//! The test is a contrario (Moisan and Stival, 2004): among all the samples that could have been tried, fewer than one
//! is expected to gather that many inliers from false correspondences. The chance of a false inlier is measured, by
//! pairing the same points at random.

use samesight_base::Random;

use super::Estimator;
use super::layout::Layout;
use crate::NoModel;

/// Refinement explores far more models than are sampled, but not all there are.
const MAX_HYPOTHESES: f64 = 1e7;
/// The inliers and the false correspondences of a first look, which nearly every real model passes.
const GLANCE_INLIERS: usize = 20;
const GLANCE_MISMATCHES: usize = 128;
/// The least number of false correspondences of the full test.
const MISMATCHES: usize = 8192;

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
    if is_clear_at_a_glance(estimator, model, inliers) {
        return Ok(());
    }
    let layout = Layout::new(estimator, inliers.iter().map(|&index| index as usize));
    // Detectors repeat a point for each of its orientations, so `min_inliers` allows for some repetition.
    let min_distinct = E::MIN_INLIERS.max(min_inliers / 2);
    if layout.distinct < min_distinct {
        return Err(NoModel::Repeated { distinct: layout.distinct, needed: min_distinct });
    }

    let independent = layout.independent.len();
    let mut population = layout.independent;
    population
        .extend((0..estimator.count()).filter(|&index| inliers.binary_search(&(index as u32)).is_err()));
    let mismatches = MISMATCHES.max(8 * population.len());
    let needed = inliers_needed(estimator, model, population.len(), |rank| population[rank], mismatches);
    if independent >= needed {
        Ok(())
    } else if layout.has_line {
        Err(NoModel::Collinear)
    } else if 2 * independent < inliers.len() {
        Err(NoModel::Repeated { distinct: independent, needed })
    } else {
        Err(NoModel::NoConsensus { inliers: independent, needed })
    }
}

/// Whether a few inliers are well spread, and there are twice as many in all as a rough measure of chance needs.
fn is_clear_at_a_glance<E: Estimator>(estimator: &E, model: &E::Model, inliers: &[u32]) -> bool {
    if inliers.len() < GLANCE_INLIERS {
        return false;
    }
    let few = (0..GLANCE_INLIERS).map(|step| inliers[step * inliers.len() / GLANCE_INLIERS] as usize);
    Layout::new(estimator, few).independent.len() + 2 >= GLANCE_INLIERS
        && inliers.len() / 2
            >= inliers_needed(estimator, model, estimator.count(), |rank| rank, GLANCE_MISMATCHES)
}

/// The fewest inliers among `count` correspondences that chance does not explain. `index_of` names them.
fn inliers_needed<E: Estimator>(
    estimator: &E,
    model: &E::Model,
    count: usize,
    index_of: impl Fn(usize) -> usize,
    max_mismatches: usize,
) -> usize {
    // A minimal sample has nothing to be tested against.
    if count <= E::SAMPLE_SIZE.max(1) {
        return E::SAMPLE_SIZE;
    }
    let possible = count.saturating_mul(count - 1);
    let mut random = Random::new(0);
    let mut mismatches = Vec::with_capacity(possible.min(max_mismatches));
    for step in 0..possible.min(max_mismatches) {
        let (first, offset) = if possible <= max_mismatches {
            (step % count, step / count)
        } else {
            (random.below(count), random.below(count - 1))
        };
        mismatches.push([index_of(first), index_of(offset + usize::from(offset >= first))]);
    }
    // The half keeps a chance that is too small to be seen from counting as none.
    let hits = estimator.count_false_inliers(model, &mismatches) as f64 + 0.5;
    significant_count(count, E::SAMPLE_SIZE, hits / mismatches.len() as f64)
}

/// The least significant number of inliers, by Chernoff's bound on the binomial tail. It is `count + 1` if none is.
fn significant_count(count: usize, sample_size: usize, chance: f64) -> usize {
    let samples = (0..sample_size).fold(1.0, |samples, i| samples * (count - i) as f64 / (i + 1) as f64);
    let required = libm::log(samples.min(MAX_HYPOTHESES));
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
