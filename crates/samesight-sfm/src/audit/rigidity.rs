//! Which views have one scale.
//!
//! Two views fix the points that they both see with parallax, and a view that sees enough fixed points is fixed in turn.
//! Parts that share only one view, or only views taken from one spot, are never joined that way.

use rayon::prelude::*;
use samesight_geometry::linear::{Vector3, dot};

use crate::tracks::{Feature, Seen, TrackList};

/// Points that determine a view's pose. It is not 15, since RANSAC lowers that default when there are few points.
pub const MIN_FIXED_POINTS: usize = 16;
/// A sample of the tracks with about this many observations for each view usually holds most views together.
const SAMPLED_PER_VIEW: usize = 200;

/// For each view, whether it is in the largest rigid part, or in that of the `held` views if there are any. `ray` gives the
/// direction of a track's feature in the world, and `min_parallax` is in degrees.
pub fn largest_rigid_part(
    view_count: usize,
    held: &[usize],
    tracks: &TrackList,
    ray: impl Fn(usize, Feature) -> Vector3,
    min_parallax: f64,
) -> Vec<bool> {
    let max_cosine = libm::cos(min_parallax.to_radians());
    let growth = |chosen: Vec<usize>| Growth::new(view_count, tracks, chosen, &ray, max_cosine);
    let members = |part: &[usize]| {
        let mut is_member = vec![false; view_count];
        for &view in part {
            is_member[view] = true;
        }
        is_member
    };
    let mut core = held.to_vec();
    if core.is_empty() {
        let stride = (tracks.feature_count() / (SAMPLED_PER_VIEW * view_count).max(1)).max(1);
        core = growth((0..tracks.len()).step_by(stride).collect()).largest_part();
        if 2 * core.len() <= view_count {
            return members(&growth((0..tracks.len()).collect()).largest_part());
        }
    }
    // More tracks only add to a part, and only those that leave it can.
    let is_member = members(&core);
    let leaves = |&index: &usize| tracks.get(index).iter().any(|feature| !is_member[feature.view as usize]);
    let leaving = tracks.tasks().flat_map_iter(|task| task.filter(leaves)).collect();
    members(&growth(leaving).grow(core))
}

#[derive(Clone, Copy)]
enum TrackState {
    Unseen,
    /// By the part so far, along this ray or one with no parallax to it.
    Seen(Vector3),
    Fixed,
}

struct Growth<'a, R> {
    tracks: &'a TrackList,
    /// The indices of the tracks that count. A `Seen` here has an index into these.
    chosen: Vec<usize>,
    seen_by: Vec<Vec<Seen>>,
    ray: R,
    max_cosine: f64,
    states: Vec<TrackState>,
}

impl<'a, R: Fn(usize, Feature) -> Vector3> Growth<'a, R> {
    fn new(view_count: usize, tracks: &'a TrackList, chosen: Vec<usize>, ray: R, max_cosine: f64) -> Self {
        let mut seen_by = vec![Vec::new(); view_count];
        for (point, &index) in chosen.iter().enumerate() {
            for &feature in tracks.get(index) {
                seen_by[feature.view as usize].push(Seen { point, feature });
            }
        }
        Self { tracks, seen_by, ray, max_cosine, states: vec![TrackState::Unseen; chosen.len()], chosen }
    }

    /// Each part grows from a view and the one that fixes the most points with it.
    fn largest_part(mut self) -> Vec<usize> {
        let mut seeds: Vec<usize> = (0..self.seen_by.len()).collect();
        seeds.sort_by_key(|&view| std::cmp::Reverse(self.seen_by[view].len()));
        let mut is_covered = vec![false; seeds.len()];
        let mut largest = Vec::new();
        for seed in seeds {
            if !is_covered[seed]
                && self.seen_by[seed].len() >= MIN_FIXED_POINTS
                && let Some(neighbour) = self.best_neighbour(seed)
            {
                let part = self.grow(vec![seed, neighbour]);
                for &view in &part {
                    is_covered[view] = true;
                }
                if part.len() > largest.len() {
                    largest = part;
                }
            }
        }
        largest
    }

    /// Adds all views that `part` fixes.
    fn grow(&mut self, mut part: Vec<usize>) -> Vec<usize> {
        // For each view, how many fixed points it sees.
        let mut fixed_points = vec![0; self.seen_by.len()];
        for &view in &part {
            fixed_points[view] = MIN_FIXED_POINTS;
        }
        let mut next = 0;
        while let Some(&view) = part.get(next) {
            next += 1;
            for &Seen { point, feature } in &self.seen_by[view] {
                let ray = || (self.ray)(self.chosen[point], feature);
                match self.states[point] {
                    TrackState::Unseen => self.states[point] = TrackState::Seen(ray()),
                    TrackState::Seen(first) if dot(first, ray()) < self.max_cosine => {
                        self.states[point] = TrackState::Fixed;
                        for other in
                            self.tracks.get(self.chosen[point]).iter().map(|feature| feature.view as usize)
                        {
                            fixed_points[other] += 1;
                            if fixed_points[other] == MIN_FIXED_POINTS {
                                part.push(other);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
        for seen in part.iter().flat_map(|&view| &self.seen_by[view]) {
            self.states[seen.point] = TrackState::Unseen;
        }
        part
    }

    fn best_neighbour(&self, seed: usize) -> Option<usize> {
        let mut counts = vec![0; self.seen_by.len()];
        for &Seen { point, feature } in &self.seen_by[seed] {
            let track = self.chosen[point];
            let own = (self.ray)(track, feature);
            for &other in self.tracks.get(track) {
                counts[other.view as usize] +=
                    usize::from(dot(own, (self.ray)(track, other)) < self.max_cosine);
            }
        }
        (0..counts.len()).max_by_key(|&view| counts[view]).filter(|&view| counts[view] >= MIN_FIXED_POINTS)
    }
}
