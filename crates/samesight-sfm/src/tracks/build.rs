//! Tracks from matches.
//!
//! The connected sets of features do not depend on the order of the matches, so all threads find them together. Most are
//! tracks as they are. Only a set with two features of one view goes through its matches again, in their order.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;

use super::list::{Feature, TrackList};

const END: u32 = u32::MAX;
const CONFLICTS_PER_TASK: usize = 64;

/// Joins the `matches` of each pair into tracks, in the order given. A match that would put two features of one view into
/// a track is passed over, so the pairs that come first decide.
pub fn build_tracks<I: Iterator<Item = [u32; 2]>>(
    feature_counts: &[usize],
    pairs: &[[usize; 2]],
    matches: impl Fn(usize) -> I + Sync,
) -> TrackList {
    let sets = Sets::new(feature_counts);
    let numbered = |pair: usize| {
        let [first, second] = pairs[pair].map(|view| sets.starts[view]);
        matches(pair).map(move |[a, b]| [first + a, second + b])
    };
    // Pairs of the same views touch the same memory.
    let mut by_views: Vec<usize> = (0..pairs.len()).collect();
    by_views.par_sort_unstable_by_key(|&pair| pairs[pair]);
    by_views.par_iter().with_min_len(16).for_each(|&pair| numbered(pair).for_each(|both| sets.join(both)));
    sets.list_members();

    let (clean, conflicts): (Vec<TrackList>, Vec<Vec<Vec<Feature>>>) =
        (0..feature_counts.len()).into_par_iter().map(|view| sets.take_sets_of(view)).unzip();
    let conflicts: Vec<Vec<Feature>> = conflicts.into_iter().flatten().collect();
    sets.number_conflicts(&conflicts);
    let in_conflicts = |pair: usize| numbered(pair).filter_map(|both| sets.place_in_conflict(both));
    let mut disputed: Vec<(u32, [u32; 2])> =
        (0..pairs.len()).into_par_iter().with_min_len(16).flat_map_iter(in_conflicts).collect();
    disputed.par_sort_by_key(|&(conflict, _)| conflict);
    let disputed: Vec<&[(u32, [u32; 2])]> = disputed.chunk_by(|a, b| a.0 == b.0).collect();
    let resolve_some = |some: &[&[(u32, [u32; 2])]]| {
        let mut tracks = TrackList::default();
        for matches in some {
            resolve(&conflicts[matches[0].0 as usize], matches.iter().map(|&(_, both)| both), &mut tracks);
        }
        tracks
    };
    let resolved: Vec<TrackList> = disputed.par_chunks(CONFLICTS_PER_TASK).map(resolve_some).collect();
    drop(sets);
    TrackList::concat(&clean.iter().chain(&resolved).collect::<Vec<_>>())
}

/// Disjoint sets of the features of all views, which threads may join at once. A set's root is its smallest member.
struct Sets {
    /// The number of each view's first feature, and the end.
    starts: Vec<u32>,
    /// Once the sets are taken, `END` or a feature's conflict.
    parents: Vec<AtomicU32>,
    /// A list of each set from its root. Once the sets are taken, a feature's index in its conflict.
    next: Vec<AtomicU32>,
}

impl Sets {
    fn new(feature_counts: &[usize]) -> Self {
        let mut starts = vec![0];
        for &count in feature_counts {
            starts.push(starts[starts.len() - 1] + count as u32);
        }
        let all = || (0..starts[feature_counts.len()]).into_par_iter().with_min_len(1 << 14);
        Self {
            parents: all().map(AtomicU32::new).collect(),
            next: all().map(|_| END.into()).collect(),
            starts,
        }
    }

    #[inline]
    fn root(&self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize].load(Relaxed);
            let grandparent = self.parents[parent as usize].load(Relaxed);
            if parent == grandparent {
                return parent;
            }
            // Whatever other threads do, it is still an ancestor.
            self.parents[member as usize].store(grandparent, Relaxed);
            member = grandparent;
        }
    }

    #[inline]
    fn join(&self, both: [u32; 2]) {
        loop {
            let [a, b] = both.map(|member| self.root(member));
            let larger = a.max(b);
            if a == b
                || self.parents[larger as usize].compare_exchange(larger, a.min(b), Relaxed, Relaxed).is_ok()
            {
                return;
            }
        }
    }

    fn list_members(&self) {
        (0..self.next.len() as u32).into_par_iter().with_min_len(1 << 14).for_each(|member| {
            let root = self.root(member);
            if root != member {
                self.next[member as usize].store(self.next[root as usize].swap(member, Relaxed), Relaxed);
            }
        });
    }

    /// The sets whose roots are in `view`: those that are tracks, and those with a conflict.
    fn take_sets_of(&self, view: usize) -> (TrackList, Vec<Vec<Feature>>) {
        let mut tracks = TrackList::default();
        let mut conflicts = Vec::new();
        let mut members = Vec::new();
        let mut features = Vec::new();
        for root in self.starts[view]..self.starts[view + 1] {
            if self.parents[root as usize].swap(END, Relaxed) != root {
                continue;
            }
            members.clear();
            members.extend(list_from(root, |member| self.next[member as usize].load(Relaxed)));
            members.sort_unstable();
            features.clear();
            let mut view = view;
            for &member in &members {
                view = self.view_of(member, view);
                features.push(Feature { view: view as u32, index: member - self.starts[view] });
            }
            if features.windows(2).any(|both| both[0].view == both[1].view) {
                conflicts.push(features.clone());
            } else {
                tracks.push(features.iter().copied());
            }
        }
        (tracks, conflicts)
    }

    /// It is `earliest` or a later one, and mostly near.
    #[inline]
    fn view_of(&self, member: u32, earliest: usize) -> usize {
        let later = &self.starts[earliest + 1..];
        let near = later.get(..4).filter(|near| near[3] > member);
        earliest + near.unwrap_or(later).partition_point(|&start| start <= member)
    }

    fn number_conflicts(&self, conflicts: &[Vec<Feature>]) {
        conflicts.par_iter().enumerate().with_min_len(CONFLICTS_PER_TASK).for_each(|(conflict, features)| {
            for (index, feature) in (0..).zip(features) {
                let member = (self.starts[feature.view as usize] + feature.index) as usize;
                self.parents[member].store(conflict as u32, Relaxed);
                self.next[member].store(index, Relaxed);
            }
        });
    }

    /// The conflict that a match is in, and the indices of its features there.
    #[inline]
    fn place_in_conflict(&self, both: [u32; 2]) -> Option<(u32, [u32; 2])> {
        let conflict = self.parents[both[0] as usize].load(Relaxed);
        (conflict != END).then(|| (conflict, both.map(|member| self.next[member as usize].load(Relaxed))))
    }
}

fn list_from(first: u32, next: impl Fn(u32) -> u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(first), move |&member| Some(next(member)).filter(|&member| member != END))
}

/// Adds the tracks of a set, whose `features` ascend. The `matches` have indices into them.
fn resolve(features: &[Feature], matches: impl Iterator<Item = [u32; 2]>, tracks: &mut TrackList) {
    let mut sets = UnionFind::new(features.len());
    // Each track is also an ascending list from its root, so two are compared and merged in one walk each.
    let mut next = vec![END; features.len()];
    for both in matches {
        let roots @ [a, b] = both.map(|member| sets.root(member as usize) as u32);
        if a != b && !share_a_view(roots, &next, features) {
            sets.join(a as usize, b as usize);
            merge(roots, &mut next);
        }
    }
    for root in (0..features.len()).filter(|&member| sets.root(member) == member) {
        tracks.push(
            list_from(root as u32, |member| next[member as usize]).map(|member| features[member as usize]),
        );
    }
}

fn share_a_view([mut a, mut b]: [u32; 2], next: &[u32], features: &[Feature]) -> bool {
    while a != END && b != END {
        if features[a as usize].view == features[b as usize].view {
            return true;
        }
        let lower = if a < b { &mut a } else { &mut b };
        *lower = next[*lower as usize];
    }
    false
}

fn merge([a, b]: [u32; 2], next: &mut [u32]) {
    let mut tail = a.min(b);
    let mut other = a.max(b);
    while other != END {
        if next[tail as usize] > other {
            std::mem::swap(&mut next[tail as usize], &mut other);
        }
        tail = next[tail as usize];
    }
}

#[cfg(test)]
mod tests {
    use samesight_base::Random;

    use super::*;

    #[test]
    fn any_threads_give_the_tracks_of_one_walk_through_all_matches() {
        const FEATURES: usize = 300;
        let random = &mut Random::new(1);
        let pairs: Vec<[usize; 2]> =
            (0..9).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
        let mut one_match = || {
            let point = random.below(FEATURES);
            [point, if random.below(25) == 0 { random.below(FEATURES) } else { point }]
                .map(|index| index as u32)
        };
        let matches: Vec<Vec<[u32; 2]>> =
            pairs.iter().map(|_| (0..40).map(|_| one_match()).collect()).collect();

        let feature =
            |number: usize| Feature { view: (number / FEATURES) as u32, index: (number % FEATURES) as u32 };
        let features: Vec<Feature> = (0..9 * FEATURES).map(feature).collect();
        let numbered = pairs.iter().zip(&matches).flat_map(|(views, matches)| {
            matches.iter().map(|both| [0, 1].map(|side| (views[side] * FEATURES) as u32 + both[side]))
        });
        let mut expected = TrackList::default();
        resolve(&features, numbered, &mut expected);

        let on_threads = |threads: usize| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| build_tracks(&[FEATURES; 9], &pairs, |pair| matches[pair].iter().copied()))
        };
        let found = on_threads(1);
        assert_eq!(found, on_threads(7));
        let mut sorted: Vec<&[Feature]> = found.iter().collect();
        sorted.sort();
        assert_eq!(sorted, expected.iter().collect::<Vec<_>>());
    }
}
