//! The points of a model in the making.

use std::sync::Arc;

use bytemuck::zeroed_vec;
use rayon::prelude::*;
use samesight_geometry::linear::Vector3;
use samesight_geometry::tracks::split_by_lengths;

use crate::tracks::{Feature, TrackList};

#[derive(Clone, Copy, Debug)]
pub struct Point<'a> {
    pub position: Vector3,
    pub track: &'a [Feature],
}

/// Clones share the tracks, which an adjustment does not change.
#[derive(Clone, Debug, Default)]
pub struct Points {
    pub positions: Vec<Vector3>,
    pub tracks: Arc<TrackList>,
}

/// Some points, as one thread makes them.
#[derive(Default)]
pub struct NewPoints {
    positions: Vec<Vector3>,
    tracks: TrackList,
}

impl NewPoints {
    /// Adds a point, if its track has two features or more, and says whether it has.
    #[inline]
    pub fn push(&mut self, position: Vector3, track: impl IntoIterator<Item = Feature>) -> bool {
        let is_track = self.tracks.push(track);
        self.positions.extend(is_track.then_some(position));
        is_track
    }
}

impl Points {
    pub fn concat<'a>(parts: impl IntoIterator<Item = &'a NewPoints>) -> Self {
        let parts: Vec<&NewPoints> = parts.into_iter().collect();
        let tracks = TrackList::concat(&parts.iter().map(|part| &part.tracks).collect::<Vec<_>>());
        let mut positions = zeroed_vec(tracks.len());
        let targets = split_by_lengths(&mut positions, parts.iter().map(|part| part.positions.len()));
        targets.into_par_iter().zip(parts).for_each(|(target, part)| target.copy_from_slice(&part.positions));
        Self { positions, tracks: tracks.into() }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Point<'_> {
        Point { position: self.positions[index], track: self.tracks.get(index) }
    }

    /// At most `count`, at even steps.
    pub fn sample(&self, count: usize) -> impl Iterator<Item = Point<'_>> + Clone {
        let count = count.min(self.len());
        (0..count).map(move |index| self.get(index * self.len() / count))
    }

    /// What `rebuild` adds for each point, which it is given in runs.
    pub fn rebuilt(&self, rebuild: impl Fn(&mut dyn Iterator<Item = Point>, &mut NewPoints) + Sync) -> Self {
        let part = |task: std::ops::Range<usize>| {
            let mut part = NewPoints::default();
            rebuild(&mut task.map(|index| self.get(index)), &mut part);
            part
        };
        Self::concat(&self.tracks.tasks().map(part).collect::<Vec<_>>())
    }

    /// With only the observations that are `kept`, and the points that then have two.
    pub fn filtered(&self, is_kept: impl Fn(Vector3, Feature) -> bool + Sync) -> Self {
        self.rebuilt(|points, kept| {
            for Point { position, track } in points {
                kept.push(position, track.iter().copied().filter(|&feature| is_kept(position, feature)));
            }
        })
    }

    /// The sum over all observations, in an order that no number of threads changes.
    pub fn sum(&self, value: impl Fn(Vector3, Feature) -> f64 + Sync) -> f64 {
        let of_point =
            |Point { position, track }| track.iter().map(|&feature| value(position, feature)).sum::<f64>();
        let sums: Vec<f64> =
            self.tracks.tasks().map(|task| task.map(|index| of_point(self.get(index))).sum()).collect();
        sums.iter().sum()
    }
}
