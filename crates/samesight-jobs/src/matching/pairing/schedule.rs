//! The order of the pairs. A block of photos meets all its neighbours before the next block starts, so only that block needs to
//! stay in memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::runtime::Shard;

/// The pairs of a run.
pub struct Pairing {
    photos: Vec<usize>,
    chosen: Chosen,
    block: usize,
    shard: Option<Shard>,
}

impl Pairing {
    /// `chosen` refers to the list `photos`, of which `block` fit the cache together.
    pub fn new(photos: Vec<usize>, mut chosen: Chosen, block: usize, shard: Option<Shard>) -> Self {
        chosen.sort(photos.len(), block);
        Self { photos, chosen, block, shard }
    }

    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + Send {
        let own =
            self.chosen.iter(self.block).filter(|&[a, b]| self.shard.is_none_or(|shard| shard.takes(a + b)));
        own.map(|pair| pair.map(|rank| self.photos[rank]))
    }
}

/// Pairs of indices into a list of photos.
pub enum Chosen {
    /// Every pair of so many.
    All(usize),
    Listed(Vec<[u32; 2]>),
}

impl Chosen {
    /// Each pair once, with its lower index first.
    fn sort(&mut self, photos: usize, block: usize) {
        let Self::Listed(pairs) = self else { return };
        for pair in pairs.iter_mut() {
            pair.sort_unstable();
        }
        pairs.sort_unstable();
        pairs.dedup();
        let ranks = ranks(pairs, photos, block);
        pairs.sort_unstable_by_key(|pair| {
            let [a, b] = pair.map(|photo| ranks[photo as usize]);
            (a.min(b) / block, a.max(b), a.min(b))
        });
    }

    fn iter(&self, block: usize) -> Box<dyn Iterator<Item = [usize; 2]> + Send + '_> {
        match *self {
            Self::Listed(ref pairs) => Box::new(pairs.iter().map(|pair| pair.map(|photo| photo as usize))),
            Self::All(count) => Box::new((0..count).step_by(block).flat_map(move |start| {
                (start..count)
                    .flat_map(move |later| (start..later.min(start + block)).map(move |first| [first, later]))
            })),
        }
    }
}

/// How many neighbours a photo has in a block. Any count in a later block beats those of earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    block: usize,
    neighbours: usize,
}

/// Each photo's rank in the schedule. Names need not follow positions, so a block grows by the photo that has the most neighbours in it.
fn ranks(pairs: &[[u32; 2]], photos: usize, block: usize) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); photos];
    for &[a, b] in pairs {
        neighbours[a as usize].push(b as usize);
        neighbours[b as usize].push(a as usize);
    }
    let mut ranks = vec![usize::MAX; photos];
    let mut priorities = vec![Priority::default(); photos];
    let mut waiting = BinaryHeap::new();
    let mut in_order = 0..photos;
    for rank in 0..photos {
        let queued = std::iter::from_fn(|| waiting.pop()).map(|(_, Reverse(photo))| photo);
        let Some(photo) = queued.chain(&mut in_order).find(|&photo: &usize| ranks[photo] == usize::MAX)
        else {
            break;
        };
        ranks[photo] = rank;
        for &other in neighbours[photo].iter().filter(|&&other| ranks[other] == usize::MAX) {
            let earlier =
                if priorities[other].block == rank / block { priorities[other].neighbours } else { 0 };
            priorities[other] = Priority { block: rank / block, neighbours: earlier + 1 };
            waiting.push((priorities[other], Reverse(other)));
        }
    }
    ranks
}

#[test]
fn shuffled_names_cost_few_more_reads_than_photos() {
    // A ring of 2,000 photos, each with the next 10.
    let index = |along: usize| (along % 2000 * 877 % 2000) as u32;
    let mut chosen = Chosen::Listed(
        (0..2000).flat_map(|along| (1..=10).map(move |step| [index(along + step), index(along)])).collect(),
    );
    chosen.sort(2000, 100);
    let mut cache = Vec::new();
    let mut reads = 0;
    for photo in chosen.iter(100).flatten() {
        reads += usize::from(!cache.contains(&photo));
        cache.retain(|&other| other != photo);
        cache.insert(0, photo);
        cache.truncate(102);
    }
    assert!(chosen.iter(100).count() == 20_000 && reads < 3000, "{reads}");
}
