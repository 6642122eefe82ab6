//! Which views have one scale.
//!
//! Two views fix the points that they both see with parallax, and a view that sees enough fixed points is fixed in turn.
//! Parts that share only one view, or only views taken from one spot, are never joined that way.

use samesight_geometry::linear::{Vector3, dot};

use crate::draft::{Feature, Track, features_by_view};

/// Points that determine a view's pose. It is not 15, since RANSAC lowers that default when there are few points.
pub const MIN_FIXED_POINTS: usize = 16;

/// For each view, whether it is in the largest rigid part. `ray` gives the direction of a track's feature in the world,
/// and `min_parallax` is in degrees.
pub fn largest_rigid_part(
    view_count: usize,
    tracks: &[&Track],
    ray: impl Fn(usize, Feature) -> Vector3,
    min_parallax: f64,
) -> Vec<bool> {
    let seen_by = features_by_view(view_count, tracks.iter().copied());
    let mut seeds: Vec<usize> = (0..view_count).collect();
    seeds.sort_by_key(|&view| std::cmp::Reverse(seen_by[view].len()));
    let mut growth = Growth {
        tracks,
        seen_by: &seen_by,
        ray,
        max_cosine: libm::cos(min_parallax.to_radians()),
        states: vec![TrackState::Unseen; tracks.len()],
        fixed_points: vec![0; view_count],
    };
    let mut is_covered = vec![false; view_count];
    let mut largest = Vec::new();
    for seed in seeds {
        if !is_covered[seed] && seen_by[seed].len() >= MIN_FIXED_POINTS {
            let part = growth.part_from(seed);
            for &view in &part {
                is_covered[view] = true;
            }
            if part.len() > largest.len() {
                largest = part;
            }
        }
    }
    let mut is_rigid = vec![false; view_count];
    for view in largest {
        is_rigid[view] = true;
    }
    is_rigid
}

#[derive(Clone, Copy)]
enum TrackState {
    Unseen,
    /// By the part so far, along this ray or one with no parallax to it.
    Seen(Vector3),
    Fixed,
}

struct Growth<'a, R> {
    tracks: &'a [&'a Track],
    seen_by: &'a [Vec<(usize, Feature)>],
    ray: R,
    max_cosine: f64,
    states: Vec<TrackState>,
    /// For each view, how many fixed points it sees.
    fixed_points: Vec<usize>,
}

impl<R: Fn(usize, Feature) -> Vector3> Growth<'_, R> {
    /// The part that grows from `seed` and the view that fixes the most points with it. It is empty if none fixes enough.
    fn part_from(&mut self, seed: usize) -> Vec<usize> {
        let Some(neighbour) = self.best_neighbour(seed) else { return Vec::new() };
        self.fixed_points.fill(0);
        let mut part = vec![seed, neighbour];
        let mut next = 0;
        while let Some(&view) = part.get(next) {
            next += 1;
            for &(track, feature) in &self.seen_by[view] {
                let ray = (self.ray)(track, feature);
                match self.states[track] {
                    TrackState::Unseen => self.states[track] = TrackState::Seen(ray),
                    TrackState::Seen(first) if dot(first, ray) < self.max_cosine => {
                        self.states[track] = TrackState::Fixed;
                        for other in self.tracks[track].iter().map(|feature| feature.view as usize) {
                            self.fixed_points[other] += 1;
                            if self.fixed_points[other] == MIN_FIXED_POINTS
                                && other != seed
                                && other != neighbour
                            {
                                part.push(other);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
        for &(track, _) in part.iter().flat_map(|&view| &self.seen_by[view]) {
            self.states[track] = TrackState::Unseen;
        }
        part
    }

    fn best_neighbour(&self, seed: usize) -> Option<usize> {
        let mut counts = vec![0; self.seen_by.len()];
        for &(track, feature) in &self.seen_by[seed] {
            let own = (self.ray)(track, feature);
            for &other in self.tracks[track] {
                counts[other.view as usize] +=
                    usize::from(dot(own, (self.ray)(track, other)) < self.max_cosine);
            }
        }
        (0..counts.len()).max_by_key(|&view| counts[view]).filter(|&view| counts[view] >= MIN_FIXED_POINTS)
    }
}
