//! Millions of tracks in two arrays.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, zeroed_vec};
use rayon::prelude::*;
use samesight_geometry::tracks::{Measurement, Tracks, split_by_lengths};

const TRACKS_PER_TASK: usize = 4096;

/// A feature of one of a group's views.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Feature {
    pub view: u32,
    pub index: u32,
}

/// Each track has the features that show one point, at most one of each view, by ascending view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrackList {
    features: Vec<Feature>,
    ends: Vec<u32>,
}

impl TrackList {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn feature_count(&self) -> usize {
        self.features.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[Feature] {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.features[start as usize..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Feature]> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The indices of all, in runs that are worth a thread. They do not depend on the number of threads.
    pub fn tasks(&self) -> impl IndexedParallelIterator<Item = Range<usize>> + use<> {
        let count = self.len();
        (0..count)
            .into_par_iter()
            .step_by(TRACKS_PER_TASK)
            .map(move |start| start..count.min(start + TRACKS_PER_TASK))
    }

    /// Adds a track, if it has two features or more, and says whether it has.
    #[inline]
    pub fn push(&mut self, track: impl IntoIterator<Item = Feature>) -> bool {
        let start = self.features.len();
        self.features.extend(track);
        let is_track = self.features.len() >= start + 2;
        if is_track {
            self.ends.push(self.features.len() as u32);
        } else {
            self.features.truncate(start);
        }
        is_track
    }

    pub fn concat(parts: &[&Self]) -> Self {
        let feature_counts = parts.iter().map(|part| part.features.len());
        let track_counts = parts.iter().map(|part| part.len());
        let mut all = Self {
            features: zeroed_vec(feature_counts.clone().sum()),
            ends: zeroed_vec(track_counts.clone().sum()),
        };
        let starts: Vec<usize> =
            feature_counts.clone().scan(0, |end, count| Some(std::mem::replace(end, *end + count))).collect();
        let features = split_by_lengths(&mut all.features, feature_counts);
        let ends = split_by_lengths(&mut all.ends, track_counts);
        (parts, starts, features, ends).into_par_iter().for_each(|(part, start, features, ends)| {
            features.copy_from_slice(&part.features);
            for (end, own) in ends.iter_mut().zip(&part.ends) {
                *end = start as u32 + own;
            }
        });
        all
    }

    /// For each of `view_count` views, the number of its features in the tracks that are `wanted`.
    pub fn count_by_view(&self, view_count: usize, wanted: impl Fn(&[Feature]) -> bool + Sync) -> Vec<usize> {
        let count = |mut counts: Vec<usize>, task: Range<usize>| {
            for feature in task.map(|index| self.get(index)).filter(|track| wanted(track)).flatten() {
                counts[feature.view as usize] += 1;
            }
            counts
        };
        let add = |a: Vec<usize>, b: Vec<usize>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let zeros = || vec![0; view_count];
        self.tasks().with_min_len(4).fold(zeros, count).reduce(zeros, add)
    }
}

/// Tracks as the solvers read them: with what `measure` gives for each feature.
pub struct Measured<'a, F> {
    pub tracks: &'a TrackList,
    pub measure: F,
}

impl<F: Fn(Feature) -> [f64; R] + Sync, const R: usize> Tracks<R> for Measured<'_, F> {
    fn count(&self) -> usize {
        self.tracks.len()
    }

    #[inline]
    fn track(&self, point: usize) -> impl ExactSizeIterator<Item = Measurement<R>> {
        self.tracks
            .get(point)
            .iter()
            .map(|&feature| Measurement { view: feature.view, measured: (self.measure)(feature) })
    }
}
