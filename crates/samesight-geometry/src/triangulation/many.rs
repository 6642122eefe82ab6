//! Triangulates all tracks of a model, on the host's threads or on a device.

use std::ops::Range;

use rayon::prelude::*;

use super::gpu;
use super::intersection::{TrackPoints, Triangulator};
use crate::Accelerator;
use crate::camera::posed::{PosedLens, Ray};
use crate::linear::Vector3;
use crate::tracks::Tracks;

const TRACKS_PER_TASK: usize = 1024;
/// A device takes so many tracks at once, which need about 300 MB of it.
const TRACKS_PER_BATCH: usize = 1024 * TRACKS_PER_TASK;

/// Finds the points of each track, with `max_error` in pixels and `min_angle` in degrees.
///
/// It gives `gather` each track's index and points, in their order, and starts a new `T` for every thousand or so.
pub fn triangulate_tracks<T: Default + Send>(
    lenses: &[PosedLens],
    tracks: &impl Tracks<2>,
    [max_error, min_angle]: [f64; 2],
    accelerator: &Accelerator,
    gather: impl Fn(&mut T, usize, TrackPoints) + Sync,
) -> Vec<T> {
    let new_triangulator = || Triangulator::new(max_error, min_angle);
    let mut parts = Vec::new();
    for batch in steps(0..tracks.count(), TRACKS_PER_BATCH) {
        let found = gpu::triangulate(accelerator, lenses, tracks, batch.clone(), &new_triangulator());
        let part = |task: Range<usize>| {
            let mut part = T::default();
            let mut gather = |index: usize, points: TrackPoints| gather(&mut part, index, points);
            match &found {
                Some(found) => task.for_each(|index| gather(index, found.track(index - batch.start))),
                None => on_host(lenses, tracks, task, new_triangulator(), gather),
            }
            part
        };
        parts.par_extend(steps(batch.clone(), TRACKS_PER_TASK).into_par_iter().map(part));
    }
    parts
}

fn steps(all: Range<usize>, length: usize) -> Vec<Range<usize>> {
    all.clone().step_by(length).map(|start| start..all.end.min(start + length)).collect()
}

fn on_host(
    lenses: &[PosedLens],
    tracks: &impl Tracks<2>,
    task: Range<usize>,
    mut triangulator: Triangulator,
    mut gather: impl FnMut(usize, TrackPoints),
) {
    let mut rays = Vec::new();
    let mut labels = Vec::new();
    let mut positions: Vec<Vector3> = Vec::new();
    for index in task {
        rays.clear();
        for seen in tracks.track(index) {
            let view = &lenses[seen.view as usize];
            // A pixel that looks nowhere fails every test.
            rays.push(view.ray(seen.measured).unwrap_or(Ray {
                view,
                direction: [f64::NAN; 3],
                pixel: seen.measured,
            }));
        }
        labels.resize(rays.len(), 0);
        positions.resize(rays.len() / 2, [0.0; 3]);
        triangulator.split(&mut rays, &mut labels, &mut positions);
        gather(index, TrackPoints { labels: &labels, positions: &positions });
    }
}
