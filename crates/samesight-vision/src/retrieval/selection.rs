//! Picks pairs from a stream, in memory that grows with the images and not with the pairs.

use std::collections::BinaryHeap;

use samesight_geometry::graph::UnionFind;

use super::similarity::ScoredPair;

/// Every way of splitting the images in two is crossed by at least this many of its best pairs.
const FORESTS: usize = 8;

/// Each image's most similar pairs.
#[derive(Clone, Debug)]
pub struct Neighbours {
    wanted: Vec<usize>,
    kept: Vec<BinaryHeap<ScoredPair>>,
}

impl Neighbours {
    /// For images that want so many each.
    pub fn new(wanted: Vec<usize>) -> Self {
        Self { kept: vec![BinaryHeap::new(); wanted.len()], wanted }
    }

    /// Keeps `pair` for each of its images that has no better ones.
    pub fn offer(&mut self, pair: ScoredPair) {
        for image in pair.images.map(|image| image as usize) {
            if self.kept[image].len() < self.wanted[image] {
                self.kept[image].push(pair);
            } else if let Some(mut worst) = self.kept[image].peek_mut().filter(|worst| pair < **worst) {
                *worst = pair;
            }
        }
    }

    /// The pairs of each image, the most similar first.
    pub fn into_lists(self) -> impl Iterator<Item = Vec<ScoredPair>> {
        self.kept.into_iter().map(BinaryHeap::into_sorted_vec)
    }
}

/// The pairs that connect clusters of images, which no image may count among its own best.
///
/// They are a maximum spanning forest, then one of the pairs that are left, and so on. A pair that is in none of the
/// forests of some pairs is in none of the forests of all, so it can be dropped early.
#[derive(Clone, Debug)]
pub struct SpanningEdges {
    images: usize,
    pairs: Vec<ScoredPair>,
}

impl SpanningEdges {
    /// Among so many images.
    pub fn new(images: usize) -> Self {
        Self { images, pairs: Vec::new() }
    }

    /// Keeps `pair` for as long as it is in a forest.
    pub fn offer(&mut self, pair: ScoredPair) {
        self.pairs.push(pair);
        if self.pairs.len() >= 4 * FORESTS * self.images {
            self.prune();
        }
    }

    fn prune(&mut self) {
        let mut forests = vec![UnionFind::new(self.images); FORESTS];
        self.pairs.sort_unstable();
        self.pairs.retain(|&ScoredPair { images: [a, b], .. }| {
            forests.iter_mut().any(|forest| forest.join(a as usize, b as usize))
        });
    }

    /// The most similar first.
    pub fn into_pairs(mut self) -> Vec<ScoredPair> {
        self.prune();
        self.pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two clusters of 60 whose own pairs all beat those between them.
    fn pairs() -> impl DoubleEndedIterator<Item = ScoredPair> {
        let pair = |a: u32, b: u32| ScoredPair {
            images: [a, b],
            similarity: (a * 7919 + b * b * 31) % 90 + if a / 60 == b / 60 { 100 } else { 0 },
        };
        (0..120).flat_map(move |a| (a + 1..120).map(move |b| pair(a, b)))
    }

    #[test]
    fn each_image_gets_its_best_pairs() {
        let mut neighbours = Neighbours::new((0..120).map(|image| if image == 5 { 3 } else { 0 }).collect());
        pairs().for_each(|pair| neighbours.offer(pair));
        let mut own: Vec<_> = pairs().filter(|pair| pair.images.contains(&5)).collect();
        own.sort_by_key(|pair| u32::MAX - pair.similarity);
        assert_eq!(neighbours.into_lists().flatten().collect::<Vec<_>>(), own[..3]);
    }

    #[test]
    fn the_best_pairs_between_clusters_are_kept_in_any_order() {
        let spanning = |pairs: &mut dyn Iterator<Item = ScoredPair>| {
            let mut edges = SpanningEdges::new(120);
            pairs.for_each(|pair| edges.offer(pair));
            edges.into_pairs()
        };
        let crosses = |pair: &ScoredPair| pair.images[0] / 60 != pair.images[1] / 60;
        let found = spanning(&mut pairs());
        let mut between: Vec<_> = pairs().filter(crosses).collect();
        between.sort();
        assert_eq!(found.iter().copied().filter(crosses).collect::<Vec<_>>(), between[..FORESTS]);
        assert_eq!(found, spanning(&mut pairs().rev()));
    }
}
