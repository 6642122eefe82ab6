//! Picks pairs from a stream of scored links, in memory that grows with the photos and not with the links.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use samesight::geometry::graph::UnionFind;

use super::Link;

/// Every way of parting the photos in two is crossed by at least this many of its best links.
const BRIDGES: usize = 8;

/// Better links come first. Of equal ones, those of earlier photos do, so that further photos change no order.
type Rank = (Reverse<u32>, [u32; 2]);

fn rank(link: Link) -> Rank {
    (Reverse(link.score), link.photos)
}

/// Each photo's best links.
pub(super) struct Partners {
    wanted: Vec<usize>,
    kept: Vec<BinaryHeap<Rank>>,
}

impl Partners {
    /// For photos that want so many each.
    pub fn new(wanted: Vec<usize>) -> Self {
        Self { kept: vec![BinaryHeap::new(); wanted.len()], wanted }
    }

    pub fn offer(&mut self, link: Link) {
        for photo in link.photos.map(|photo| photo as usize) {
            if self.kept[photo].len() < self.wanted[photo] {
                self.kept[photo].push(rank(link));
            } else if let Some(mut worst) = self.kept[photo].peek_mut().filter(|worst| rank(link) < **worst) {
                *worst = rank(link);
            }
        }
    }

    pub fn into_pairs(self) -> impl Iterator<Item = [u32; 2]> {
        self.kept.into_iter().flatten().map(|(_, photos)| photos)
    }
}

/// The links that hold groups together, which no photo may count among its own best.
///
/// They are a maximum spanning forest, then one of the links that are left, and so on. Dropping a link that is in none of the
/// forests of some links changes none of the forests of all.
pub(super) struct Bridges {
    photos: usize,
    links: Vec<Rank>,
}

impl Bridges {
    pub fn new(photos: usize) -> Self {
        Self { photos, links: Vec::new() }
    }

    pub fn offer(&mut self, link: Link) {
        self.links.push(rank(link));
        if self.links.len() >= 4 * BRIDGES * self.photos {
            self.thin();
        }
    }

    fn thin(&mut self) {
        let mut forests = vec![UnionFind::new(self.photos); BRIDGES];
        self.links.sort_unstable();
        self.links
            .retain(|&(_, [a, b])| forests.iter_mut().any(|forest| forest.join(a as usize, b as usize)));
    }

    pub fn into_pairs(mut self) -> impl Iterator<Item = [u32; 2]> {
        self.thin();
        self.links.into_iter().map(|(_, photos)| photos)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two groups of 60 whose own links all beat those between them.
    fn links() -> Vec<Link> {
        let link = |[a, b]: [u32; 2]| Link {
            photos: [a, b],
            score: (a * 7919 + b * b * 31) % 90 + if a / 60 == b / 60 { 100 } else { 0 },
        };
        (0..120).flat_map(|a| (a + 1..120).map(move |b| link([a, b]))).collect()
    }

    fn crosses(photos: &[u32; 2]) -> bool {
        photos[0] / 60 != photos[1] / 60
    }

    #[test]
    fn each_photo_gets_its_best_links() {
        let mut partners = Partners::new((0..120).map(|photo| if photo == 5 { 3 } else { 0 }).collect());
        links().into_iter().for_each(|link| partners.offer(link));
        let mut own: Vec<_> = links().into_iter().filter(|link| link.photos.contains(&5)).map(rank).collect();
        own.sort();
        let found: Vec<_> = partners.into_pairs().collect();
        assert!(found.len() == 3 && own[..3].iter().all(|best| found.contains(&best.1)));
    }

    #[test]
    fn the_best_links_between_groups_are_kept_in_any_order() {
        let bridges = |links: Vec<Link>| {
            let mut bridges = Bridges::new(120);
            links.into_iter().for_each(|link| bridges.offer(link));
            bridges.into_pairs().collect::<Vec<_>>()
        };
        let found = bridges(links());
        let mut between =
            links().into_iter().filter(|link| crosses(&link.photos)).map(rank).collect::<Vec<_>>();
        between.sort();
        assert!(found.iter().copied().filter(crosses).eq(between[..BRIDGES].iter().map(|best| best.1)));
        assert_eq!(found, bridges(links().into_iter().rev().collect()));
    }
}
