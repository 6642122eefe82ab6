//! Which views to compare, where all pairs would be too many.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::Member;
use samesight_base::Random;
use samesight_vision::features::{Descriptors, SiftKind};

const WORD_BITS: usize = 20;
const WORDS_EACH: usize = 2;
/// A word in more views than this tells little, and counting it would take quadratic time.
const COMMONEST: usize = 40;
/// Each view meets those this many places later.
const STEPS: [usize; 3] = [1, 2, 5];
const SIMILAR: usize = 5;

/// Each bit says which of two fixed sets of dimensions is the larger, so similar descriptors often share a word.
pub(super) fn words(descriptors: &Descriptors<SiftKind>) -> Vec<u32> {
    let mut random = Random::new(0);
    // Whole cells are alike in all descriptors, so both sides take theirs from the same three.
    let mut test = || {
        [(); 3]
            .map(|()| (8 * random.below(16), random.below(8), 1 + random.below(7)))
            .map(|(cell, bin, turn)| [cell + bin, cell + (bin + turn) % 8])
    };
    let tests: Vec<_> = (0..WORDS_EACH * WORD_BITS).map(|_| test()).collect();
    let mut words = Vec::new();
    for row in descriptors.iter() {
        let bit = |test: &[[usize; 2]; 3]| {
            test.iter().map(|&[a, b]| i32::from(row[a]) - i32::from(row[b])).sum::<i32>() > 0
        };
        words.extend((0..).zip(tests.chunks(WORD_BITS)).map(|(table, tests)| {
            tests.iter().fold(table, |word: u32, test| word << 1 | u32::from(bit(test)))
        }));
    }
    words.sort_unstable();
    words.dedup();
    words
}

pub(super) struct Pairing {
    /// For each member, the others by falling similarity. It is empty if all pairs are tried.
    ranked: Vec<Vec<usize>>,
    pub tried: BTreeSet<[usize; 2]>,
}

impl Pairing {
    pub fn new(members: &[Member], most: usize) -> Self {
        let count = members.len();
        let all = || {
            (0..count)
                .flat_map(|a| (a + 1..count).map(move |b| [a, b]))
                .filter(|&[a, b]| members[a].node != members[b].node)
        };
        if all().nth(most).is_none() {
            return Self { ranked: Vec::new(), tried: all().collect() };
        }
        let mut pairing = Self { ranked: rank(members), tried: BTreeSet::new() };
        for (a, ranked) in pairing.ranked.iter().enumerate() {
            let mut partners: Vec<_> = STEPS
                .iter()
                .map(|step| a + step)
                .filter(|&b| b < count && members[a].node != members[b].node)
                .collect();
            // In a video the most similar views are neighbours of each other, and would crowd out every loop.
            let mut distinct = vec![a];
            for &b in ranked {
                if distinct.len() <= SIMILAR && distinct.iter().all(|taken| taken.abs_diff(b) > STEPS[2]) {
                    distinct.push(b);
                }
            }
            partners.extend(ranked.first().into_iter().chain(&distinct[1..]));
            pairing.tried.extend(partners.into_iter().map(|b| [a.min(b), a.max(b)]));
        }
        pairing
    }

    /// More pairs, between members that `group` still tells apart.
    pub fn across(&mut self, group: impl Fn(usize) -> usize) -> Vec<[usize; 2]> {
        let mut added = Vec::new();
        for (a, ranked) in self.ranked.iter().enumerate() {
            let pairs = ranked.iter().filter(|&&b| group(a) != group(b)).map(|&b| [a.min(b), a.max(b)]);
            added.extend(pairs.take(SIMILAR).filter(|&pair| self.tried.insert(pair)));
        }
        added
    }
}

fn rank(members: &[Member]) -> Vec<Vec<usize>> {
    let postings = |(index, member): (u32, &Member)| {
        member.view.words.iter().map(|&word| (word, index)).collect::<Vec<_>>()
    };
    let mut postings: Vec<_> = (0..).zip(members).flat_map(postings).collect();
    postings.sort_unstable();
    let mut votes = vec![BTreeMap::<usize, usize>::new(); members.len()];
    for sharing in postings.chunk_by(|a, b| a.0 == b.0).filter(|sharing| sharing.len() <= COMMONEST) {
        for (a, b) in sharing.iter().flat_map(|a| sharing.iter().map(|b| (a.1 as usize, b.1 as usize))) {
            if members[a].node != members[b].node {
                *votes[a].entry(b).or_default() += 1000 / sharing.len();
            }
        }
    }
    let ranking = |votes: BTreeMap<usize, usize>| {
        let mut others: Vec<_> = votes.into_iter().collect();
        others.sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
        others.into_iter().take(100).map(|(other, _)| other).collect()
    };
    votes.into_iter().map(ranking).collect()
}
