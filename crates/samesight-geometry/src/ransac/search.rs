//! The sampling loop, in steps that a caller can combine.

use super::evidence::check_evidence;
use super::sampler::{Sampler, trials_needed};
use super::score::FULL_GAIN;
use super::{Estimator, Fit, Refinement, Score};
use crate::{NoModel, RansacOptions};

/// The search for one model, and the best found so far.
pub struct Search<'a, E: Estimator> {
    pub estimator: &'a E,
    pub best: Option<E::Model>,
    score: Score,
    trials: usize,
}

impl<'a, E: Estimator> Search<'a, E> {
    pub fn new(estimator: &'a E) -> Self {
        Self { estimator, best: None, score: Score::default(), trials: 0 }
    }

    pub fn inlier_count(&self) -> usize {
        self.score.inliers
    }

    /// Keeps `model` if it is the best yet.
    fn offer(&mut self, model: E::Model) {
        if let Some(score) = self.estimator.score(&model, self.score) {
            self.best = Some(model);
            self.score = score;
        }
    }

    /// Offers `model` as it is and locally optimised.
    pub fn optimise(&mut self, model: E::Model) {
        let refined = self.estimator.refine(&model, Refinement::Local);
        self.offer(model);
        self.offer(refined);
    }

    /// Samples until a better model with at least `useful` inliers has become improbable.
    pub fn sample(&mut self, useful: usize, options: &RansacOptions) {
        let total = self.estimator.count();
        let useful = useful.max(options.min_inliers);
        if total < useful.max(E::SAMPLE_SIZE) {
            return;
        }
        let sought = useful.max((options.min_inlier_ratio * total as f64) as usize);
        let trials_for =
            |found: usize| trials_needed(found.max(sought), total, E::SAMPLE_SIZE, options.confidence);
        let mut needed = trials_for(self.score.inliers);
        // Raw models compete with each other: they would seldom beat an optimised one, even from a better
        // basin. One far short of what is useful or sought is not worth scoring to the end.
        let gain = (useful as u64 * FULL_GAIN / 3).max(sought as u64 * FULL_GAIN / 8);
        let mut to_beat = Score { gain, inliers: 0 };
        let mut sampler = Sampler::new(E::SAMPLE_SIZE, options.seed);
        let mut sample = vec![0; E::SAMPLE_SIZE];
        let mut models = Vec::new();
        while sampler.trials < options.max_trials
            && (sampler.trials < options.min_trials || sampler.uniform_trials < needed)
        {
            sampler.draw(total, &mut sample);
            self.estimator.solve(&sample, &mut models);
            let mut record = None;
            for model in models.drain(..) {
                if let Some(score) = self.estimator.score(&model, to_beat) {
                    record = Some(model);
                    to_beat = score;
                }
            }
            if let Some(model) = record {
                self.optimise(model);
                needed = trials_for(self.score.inliers);
            }
        }
        self.trials += sampler.trials;
    }

    /// Refines the best model on all its inliers, and keeps the result if it scores better.
    pub fn refine_best(&mut self) {
        if let Some(best) = &self.best {
            self.offer(self.estimator.refine(best, Refinement::Final));
        }
    }

    /// The best model, if its inliers amount to evidence.
    pub fn accept(self, options: &RansacOptions) -> Result<Fit<E::Model>, NoModel> {
        let needed = options.min_inliers.max(E::MIN_INLIERS);
        let model = self.best.ok_or(NoModel::NoConsensus { inliers: 0, needed })?;
        let inliers = self.estimator.inliers(&model, 1.0);
        check_evidence(self.estimator, &model, &inliers, options)?;
        Ok(Fit { model, inliers, trials: self.trials })
    }
}
