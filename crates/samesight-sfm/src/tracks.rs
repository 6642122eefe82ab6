//! Tracks from matches, and the few of them that suffice to find poses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use samesight_base::Random;
use samesight_geometry::graph::UnionFind;

use crate::calibration::Calibration;
use crate::draft::{Feature, Track, grid_cell};
use crate::input::Group;

const GRID: usize = 8;
/// A longer track is no more trustworthy.
const LONG_TRACK: usize = 12;
/// Observations that a selection gives each view, and tracks that it gives each link between two, where they have them.
const PER_VIEW: u32 = 150;
const PER_LINK: u32 = 15;
const END: u32 = u32::MAX;

/// Joins matches into tracks, in the order given. A match that would put two features of one view into a track is
/// passed over, so the pairs that come first decide.
pub fn build_tracks<'m>(
    feature_counts: impl Iterator<Item = usize>,
    pairs: impl Iterator<Item = ([usize; 2], &'m [[u32; 2]])>,
) -> Vec<Track> {
    let mut starts = Vec::new();
    let mut view_of: Vec<u32> = Vec::new();
    for (index, count) in (0..).zip(feature_counts) {
        starts.push(view_of.len());
        view_of.resize(view_of.len() + count, index);
    }
    let mut sets = UnionFind::new(view_of.len());
    // Each track is also an ascending list from its root, so two are compared and merged in one walk each.
    let mut next = vec![END; view_of.len()];
    for ([first, second], matches) in pairs {
        for &[a, b] in matches {
            let a = sets.root(starts[first] + a as usize);
            let b = sets.root(starts[second] + b as usize);
            if a != b && !share_a_view([a as u32, b as u32], &next, &view_of) {
                sets.join(a, b);
                merge([a as u32, b as u32], &mut next);
            }
        }
    }
    let track = |root: usize| {
        let members =
            std::iter::successors(Some(root as u32), |&at| Some(next[at as usize]).filter(|&at| at != END));
        let feature = |at: u32| {
            let view = view_of[at as usize];
            Feature { view, index: at - starts[view as usize] as u32 }
        };
        members.map(feature).collect()
    };
    (0..view_of.len()).filter(|&at| next[at] != END && sets.root(at) == at).map(track).collect()
}

fn share_a_view([mut a, mut b]: [u32; 2], next: &[u32], view_of: &[u32]) -> bool {
    while a != END && b != END {
        if view_of[a as usize] == view_of[b as usize] {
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

/// Tracks, with their indices, that give each view about `per_cell` observations in each cell of an 8x8 grid.
///
/// The longest come first. A track is also kept while one of its views has few observations at all, or while the views
/// that follow each other in it share few others, so that a weak link between well covered views survives.
pub fn select_tracks(
    group: &Group,
    calibration: &Calibration,
    tracks: &[&Track],
    per_cell: u32,
) -> Vec<(usize, Track)> {
    let mut order: Vec<usize> = (0..tracks.len()).collect();
    // Keypoints often come sorted by place or strength, so ties are shuffled.
    let random = |index: usize| Random::new(index as u64);
    order.sort_by_cached_key(|&index| {
        (Reverse(tracks[index].len().min(LONG_TRACK)), random(index).next_u64())
    });
    let mut in_cell = vec![[0; GRID * GRID]; group.views.len()];
    let mut in_view = vec![0; group.views.len()];
    let mut in_link = vec![BTreeMap::<u32, u32>::new(); group.views.len()];
    let mut chosen = Vec::new();
    let mut track = Track::new();
    for index in order {
        let has_few_observations = |feature: &Feature| in_view[feature.view as usize] < PER_VIEW;
        // A track costs the square of its length, so a video's are thinned too.
        let stride = tracks[index].len().div_ceil(2 * LONG_TRACK);
        let phase = random(index).below(stride);
        track.clear();
        track.extend(tracks[index].iter().skip(phase).step_by(stride));

        let cell = |feature: &Feature| {
            let view = feature.view as usize;
            grid_cell::<GRID>(calibration.camera_of(view), group.views[view].pixels[feature.index as usize])
                .unwrap_or(0)
        };
        let fills_cell = |feature: &&Feature| in_cell[feature.view as usize][cell(feature)] < per_cell;
        let is_weak = |both: &&[Feature]| {
            in_link[both[0].view as usize].get(&both[1].view).is_none_or(|&count| count < PER_LINK)
        };
        if track.iter().any(has_few_observations)
            || 4 * track.iter().filter(fills_cell).count() >= track.len()
            || 3 * track.windows(2).filter(is_weak).count() >= track.len() - 1
        {
            for feature in &track {
                in_cell[feature.view as usize][cell(feature)] += 1;
                in_view[feature.view as usize] += 1;
            }
            for both in track.windows(2) {
                *in_link[both[0].view as usize].entry(both[1].view).or_default() += 1;
            }
            chosen.push((index, track.clone()));
        }
    }
    chosen.sort_unstable_by_key(|&(index, _)| index);
    chosen
}
