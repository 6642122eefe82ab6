//! What RANSAC needs of a kind of model, and what it gives.

use super::score::Score;

/// A set of correspondences, and a kind of model that may explain them. It holds the inlier threshold.
pub trait Estimator {
    /// What is fitted.
    type Model;

    /// The size of a minimal sample.
    const SAMPLE_SIZE: usize;

    /// The fewest distinct inliers that are accepted. It exceeds the sample's size where a sample is ambiguous.
    const MIN_INLIERS: usize = Self::SAMPLE_SIZE;

    /// The number of correspondences.
    fn count(&self) -> usize;

    /// Adds the models that fit the correspondences at the indices in `sample`. None is an ordinary answer.
    fn solve(&self, sample: &[usize], models: &mut Vec<Self::Model>);

    /// The score on all correspondences, if it gains more than `to_beat`. It may give up once that is improbable.
    fn score(&self, model: &Self::Model, to_beat: Score) -> Option<Score>;

    /// The model, fitted anew to its inliers.
    fn refine(&self, model: &Self::Model, refinement: Refinement) -> Self::Model;

    /// The indices of the correspondences within `width` times the threshold, ascending.
    fn inliers(&self, model: &Self::Model, width: f64) -> Vec<u32>;

    /// How many false correspondences are within `width` times the threshold. Each joins the first half of one
    /// correspondence to the second half of another, by their indices. This measures how many inliers chance explains.
    fn count_false_inliers(&self, _model: &Self::Model, _mismatches: &[[usize; 2]], _width: f64) -> usize {
        0
    }

    /// Where the two halves of a correspondence lie, in units of the threshold. With them, inliers that crowd together
    /// or lie along a line count for no more than they determine.
    fn positions(&self, _index: usize) -> Option<[[f64; 3]; 2]> {
        None
    }
}

/// How thorough a refinement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refinement {
    /// Of a sample that set a record. It should be quick, and take in what a noisy sample just misses.
    Local,
    /// Of the winner, on all its inliers.
    Final,
}

/// A model that the correspondences support.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit<M> {
    /// The best model, refined.
    pub model: M,
    /// The indices of its inliers, ascending.
    pub inliers: Vec<u32>,
    /// How many minimal samples were drawn.
    pub trials: usize,
}
