//! One locally optimised RANSAC for every model. Matrices here act on conditioned coordinates.

mod points;
mod refine;
mod residual;
mod sampler;
mod score;

pub use points::{Pair, Points};
pub use residual::{Residual, Sampson, Transfer};
pub use score::inlier_mask;

use super::{Matrix3, NoModel, RansacOptions};
use points::LANES;
use refine::refine;
use sampler::{Sampler, trials_needed};
use score::{FULL_GAIN, Score, score, score_above};

/// Local optimisation reads this many blocks; only the winner is refined on all.
const LOCAL_BLOCKS: usize = 128;
/// Multiples of the threshold with their steps. Starting wide takes in what a noisy sample just misses.
const LOCAL_STAGES: [(f64, usize); 2] = [(2.5, 4), (1.0, 4)];
const FINAL_STEPS: usize = 8;
/// A weak model's inliers must exceed chance by this many standard deviations, being the best of thousands.
const CHANCE_DEVIATIONS: f64 = 8.0;

/// A family of 3x3 matrices to search.
pub trait Problem {
    /// The size of a minimal sample.
    const SAMPLE: usize;
    type Residual: Residual;

    /// Adds the models that fit `sample` exactly; none is an ordinary answer.
    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>);

    /// Matrices that span the directions in which `model` can move. Zero and dependent ones do no harm.
    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9];

    /// A member of the family near `matrix`.
    fn constrain(&self, matrix: &Matrix3) -> Matrix3;
}

/// The search for one model, and the best found so far.
pub struct Search<'a, P> {
    pub problem: P,
    points: &'a Points,
    pub best: Option<Matrix3>,
    score: Score,
    pub trials: usize,
}

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(problem: P, points: &'a Points) -> Self {
        Self { problem, points, best: None, score: Score::default(), trials: 0 }
    }

    pub fn inlier_count(&self) -> usize {
        self.score.inliers
    }

    /// Keeps `matrix` if it is the best yet.
    pub fn offer(&mut self, matrix: Matrix3) {
        if let Some(score) = score_above::<P::Residual>(self.points, &matrix, self.score.gain) {
            (self.best, self.score) = (Some(matrix), score);
        }
    }

    /// Offers `matrix` as it is and locally optimised.
    pub fn optimise(&mut self, mut matrix: Matrix3) {
        self.offer(matrix);
        let blocks = self.points.blocks.len().min(LOCAL_BLOCKS);
        for (width, steps) in LOCAL_STAGES {
            matrix = refine(&self.problem, self.points, matrix, width * self.points.threshold, blocks, steps);
        }
        self.offer(matrix);
    }

    /// Samples until a better model with at least `useful` inliers has become improbable.
    pub fn sample(&mut self, useful: usize, options: &RansacOptions) {
        let total = self.points.len();
        let useful = useful.max(options.min_inliers);
        if total < useful.max(P::SAMPLE) {
            return;
        }
        let sought = useful.max((options.min_inlier_ratio * total as f64) as usize);
        let trials_for =
            |found: usize| trials_needed(found.max(sought), total, P::SAMPLE, options.confidence);
        let mut needed = trials_for(self.score.inliers);
        // Raw models compete with each other: they would seldom beat an optimised one, even from a better
        // basin. One far short of what is useful or sought is not worth scoring to the end.
        let mut bar = (useful as u64 * FULL_GAIN / 3).max(sought as u64 * FULL_GAIN / 8);
        let mut sampler = Sampler::new(P::SAMPLE, options.seed);
        let (mut sample, mut models) = (vec![Pair::default(); P::SAMPLE], Vec::new());
        while sampler.trials < options.max_trials
            && (sampler.trials < options.min_trials || sampler.uniform_trials < needed)
        {
            sampler.draw(self.points, &mut sample);
            self.problem.propose(&sample, &mut models);
            let mut record = None;
            for model in models.drain(..) {
                if let Some(score) = score_above::<P::Residual>(self.points, &model, bar) {
                    (record, bar) = (Some(model), score.gain);
                }
            }
            if let Some(model) = record {
                self.optimise(model);
                needed = trials_for(self.score.inliers);
            }
        }
        self.trials += sampler.trials;
    }

    /// Refines the best model on all points.
    pub fn polish(&mut self) {
        let (Some(best), Points { threshold, blocks, .. }) = (self.best, self.points) else { return };
        self.offer(refine(&self.problem, self.points, best, *threshold, blocks.len(), FINAL_STEPS));
    }

    /// The best model and its inlier mask, if they amount to evidence.
    pub fn accept(&self, options: &RansacOptions) -> Result<(Matrix3, Vec<u8>), NoModel> {
        let (inliers, least) = (self.score.inliers, options.min_inliers.max(P::SAMPLE));
        let best = self.best.ok_or(NoModel::NoConsensus { inliers, needed: least })?;
        let expected = (options.min_inlier_ratio * self.points.len() as f64) as usize;
        let needed =
            if inliers < expected { least.max(self.clear_of_chance(&best).min(expected)) } else { least };
        if inliers < needed {
            return Err(NoModel::NoConsensus { inliers, needed });
        }
        let mask = inlier_mask::<P::Residual>(self.points, &best, self.points.threshold);
        // Detectors repeat a point for each of its orientations, so only gross repetition counts here.
        self.points.check_spread(&mask, P::SAMPLE.max(least / 2))?;
        Ok((best, mask))
    }

    /// An inlier count that false matches among these points would not give `matrix`.
    fn clear_of_chance(&self, matrix: &Matrix3) -> usize {
        let false_matches = self.points.mismatched(1024);
        let blocks = false_matches.blocks.len();
        let hits = score::<P::Residual>(&false_matches, matrix, self.points.threshold, blocks).inliers;
        let mean = hits as f64 * self.points.len() as f64 / (blocks * LANES).max(1) as f64;
        P::SAMPLE + 1 + (mean + CHANCE_DEVIATIONS * mean.sqrt()) as usize
    }
}
