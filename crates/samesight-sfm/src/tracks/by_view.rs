//! Tracks from the side of their views.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::list::{Feature, TrackList};

const NO_TRACK: u32 = u32::MAX;

/// A view's observation.
#[derive(Clone, Copy)]
pub struct Seen {
    /// The index of the track, which is that of its point.
    pub point: usize,
    pub feature: Feature,
}

/// The track of each feature of each view.
pub struct ByView(Vec<Vec<AtomicU32>>);

impl ByView {
    pub fn new(feature_counts: &[usize], tracks: &TrackList) -> Self {
        let empty = |&count: &usize| (0..count).map(|_| NO_TRACK.into()).collect();
        let views: Vec<Vec<AtomicU32>> = feature_counts.par_iter().with_min_len(8).map(empty).collect();
        tracks.tasks().for_each(|task| {
            for index in task {
                for feature in tracks.get(index) {
                    views[feature.view as usize][feature.index as usize].store(index as u32, Relaxed);
                }
            }
        });
        Self(views)
    }

    #[inline]
    pub fn point_of(&self, view: usize, feature: u32) -> Option<usize> {
        let track = self.0[view][feature as usize].load(Relaxed);
        (track != NO_TRACK).then_some(track as usize)
    }

    /// By feature.
    pub fn observations(&self, view: usize) -> Vec<Seen> {
        let seen = |index: u32| {
            Some(Seen { point: self.point_of(view, index)?, feature: Feature { view: view as u32, index } })
        };
        (0..self.0[view].len() as u32).filter_map(seen).collect()
    }
}
