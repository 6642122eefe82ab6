//! The order of the pairs. A block of photos meets all its partners before the next block starts, so only that block needs to
//! stay in memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Pairs of places in a list of photos.
pub(crate) enum Chosen {
    /// Every pair of so many.
    All(usize),
    Listed(Vec<[u32; 2]>),
}

impl Chosen {
    /// Each pair once, with its lower place first.
    pub fn sort(&mut self, photos: usize, block: usize) {
        let Self::Listed(pairs) = self else { return };
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        let turns = turns(pairs, photos, block);
        pairs.sort_unstable_by_key(|pair| {
            let [a, b] = pair.map(|photo| turns[photo as usize]);
            (a.min(b) / block, a.max(b), a.min(b))
        });
    }

    pub fn iter(&self, block: usize) -> Box<dyn Iterator<Item = [usize; 2]> + Send + '_> {
        match *self {
            Self::Listed(ref pairs) => Box::new(pairs.iter().map(|pair| pair.map(|photo| photo as usize))),
            Self::All(count) => Box::new((0..count).step_by(block).flat_map(move |start| {
                (start..count)
                    .flat_map(move |later| (start..later.min(start + block)).map(move |first| [first, later]))
            })),
        }
    }
}

/// Each photo's turn. Names need not follow places, so a block grows by the photo that has the most partners in it.
fn turns(pairs: &[[u32; 2]], photos: usize, block: usize) -> Vec<usize> {
    let mut partners = vec![Vec::new(); photos];
    for &[a, b] in pairs {
        partners[a as usize].push(b as usize);
        partners[b as usize].push(a as usize);
    }
    let mut turns = vec![usize::MAX; photos];
    let mut pulls = vec![(0, 0); photos];
    let mut waiting = BinaryHeap::new();
    let mut unplaced = 0..photos;
    for turn in 0..photos {
        let pulled = std::iter::from_fn(|| waiting.pop()).map(|(_, Reverse(photo))| photo);
        let Some(photo) = pulled.chain(&mut unplaced).find(|&photo: &usize| turns[photo] == usize::MAX)
        else {
            break;
        };
        turns[photo] = turn;
        for &other in partners[photo].iter().filter(|&&other| turns[other] == usize::MAX) {
            // The block and the count, so that the pull of an earlier block yields to any of this one.
            pulls[other] =
                (turn / block, 1 + if pulls[other].0 == turn / block { pulls[other].1 } else { 0 });
            waiting.push((pulls[other], Reverse(other)));
        }
    }
    turns
}

#[test]
fn shuffled_names_cost_few_more_reads_than_photos() {
    // A ring of 2,000 photos, each with the next 10.
    let place = |along: usize| (along % 2000 * 877 % 2000) as u32;
    let mut chosen = Chosen::Listed(
        (0..2000).flat_map(|along| (1..=10).map(move |step| [place(along + step), place(along)])).collect(),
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
