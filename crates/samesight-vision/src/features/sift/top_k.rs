//! The best scores so far, which let a tile skip the features that cannot be within the limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Mutex;

use crate::features::scratch::lock;

/// Which tiles came first changes the work spent, never the features kept.
pub(super) struct TopK {
    limit: usize,
    scores: Mutex<BinaryHeap<Reverse<u32>>>,
}

impl TopK {
    pub fn new(limit: usize) -> Self {
        Self { limit, scores: Mutex::default() }
    }

    /// Adds the scores of new features, and returns the lowest score that can still be kept.
    pub fn insert(&self, new_scores: impl IntoIterator<Item = u32>) -> u32 {
        if self.limit == usize::MAX {
            return 0;
        }
        let mut scores = lock(&self.scores);
        for score in new_scores {
            if scores.len() < self.limit {
                scores.push(Reverse(score));
            } else if let Some(mut lowest) = scores.peek_mut().filter(|lowest| lowest.0 < score) {
                *lowest = Reverse(score);
            }
        }
        scores.peek().filter(|_| scores.len() == self.limit).map_or(0, |&Reverse(lowest)| lowest)
    }

    pub fn min_score(&self) -> u32 {
        self.insert([])
    }
}
