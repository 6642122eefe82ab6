//! Tracks from matches, and the few of them that suffice to find poses.

use std::cmp::Reverse;

use samesight_base::Random;
use samesight_geometry::graph::UnionFind;

use crate::calibration::Calibration;
use crate::draft::{Feature, Track, grid_cell};
use crate::input::Group;

const GRID: usize = 8;
const END: u32 = u32::MAX;

/// Joins matches into tracks, in the order given. A match that would put two features of one view into a track is
/// passed over, so the pairs that come first decide.
pub fn build_tracks<'m>(
    group: &Group,
    pairs: impl Iterator<Item = ([usize; 2], &'m [[u32; 2]])>,
) -> Vec<Track> {
    let mut starts = Vec::new();
    let mut view_of: Vec<u32> = Vec::new();
    for (index, view) in (0..).zip(&group.views) {
        starts.push(view_of.len());
        view_of.resize(view_of.len() + view.pixels.len(), index);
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

/// The indices of tracks that give each view about `per_cell` observations in each cell of an 8x8 grid, ascending.
///
/// The longest come first. A track is also kept while two views that follow each other in it share few others, so that a
/// weak link between well covered views survives.
pub fn select_tracks(
    group: &Group,
    calibration: &Calibration,
    tracks: &[&Track],
    per_cell: u32,
) -> Vec<usize> {
    /// Tracks beyond this length are no more trustworthy, and cost its square.
    const LONG: usize = 12;
    const PER_LINK: u8 = 20;
    let mut order: Vec<usize> = (0..tracks.len()).collect();
    // Keypoints often come sorted by place or strength, so ties are shuffled.
    order.sort_by_cached_key(|&index| {
        (Reverse(tracks[index].len().min(LONG)), Random::new(index as u64).next_u64())
    });
    let mut filled = vec![[0; GRID * GRID]; group.views.len()];
    let mut links = vec![std::collections::BTreeMap::<u32, u8>::new(); group.views.len()];
    let mut chosen = Vec::new();
    for index in order {
        let track = tracks[index];
        let cell = |feature: &Feature| {
            let view = feature.view as usize;
            let pixel = group.views[view].pixels[feature.index as usize];
            grid_cell::<GRID>(calibration.camera_of(view), pixel).unwrap_or(0)
        };
        let fills_a_cell =
            track.iter().any(|feature| filled[feature.view as usize][cell(feature)] < per_cell);
        let is_weak = |both: &[Feature]| {
            links[both[0].view as usize].get(&both[1].view).is_none_or(|&count| count < PER_LINK)
        };
        if fills_a_cell || track.windows(2).any(is_weak) {
            for feature in track {
                filled[feature.view as usize][cell(feature)] += 1;
            }
            for both in track.windows(2) {
                let count = links[both[0].view as usize].entry(both[1].view).or_default();
                *count = count.saturating_add(1);
            }
            chosen.push(index);
        }
    }
    chosen.sort_unstable();
    chosen
}
