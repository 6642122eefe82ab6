//! Triangulation on a CUDA device.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use rayon::prelude::*;

use super::intersection::{TrackPoints, Triangulator};
use crate::Accelerator;
use crate::accelerator::words;
use crate::camera::posed::PosedLens;
use crate::generated::{TRIANGULATE_TRACKS, TriangulationBuffers, TriangulationParameters};
use crate::linear::Vector3;
use crate::tracks::{Tracks, split_by_lengths};

/// Gathering a track for the device and copying it take nearly as long as triangulating it on this many threads. So the device
/// gains only where the host has no more,
const MAX_THREADS: usize = 16;
/// and with this many tracks.
const MIN_TRACKS: usize = 20_000;
const TRACKS_PER_TASK: usize = 4096;

/// The points of a batch of tracks.
pub struct Found {
    /// Of each track's observations, and their end.
    starts: Vec<u32>,
    labels: Vec<u32>,
    /// A point takes two observations, so a track's begin at half its start.
    positions: Vec<Vector3>,
}

impl Found {
    pub fn track(&self, index: usize) -> TrackPoints<'_> {
        let [start, end] = [index, index + 1].map(|index| self.starts[index] as usize);
        TrackPoints { labels: &self.labels[start..end], positions: &self.positions[start / 2..] }
    }
}

/// There is no result if the host must do it.
pub fn triangulate(
    accelerator: &Accelerator,
    lenses: &[PosedLens],
    tracks: &impl Tracks<2>,
    batch: Range<usize>,
    limits: &Triangulator,
) -> Option<Found> {
    let is_large = batch.len() >= MIN_TRACKS && rayon::current_num_threads() <= MAX_THREADS;
    if !accelerator.wants(is_large) {
        return None;
    }
    let mut table = Vec::new();
    for view in lenses {
        table.extend(view.lens.as_radial()?.device_values(&view.camera_from_world).chain(view.centre));
    }
    let mut starts = vec![0u32];
    for index in batch.clone() {
        starts.push(starts[starts.len() - 1].checked_add(tracks.track(index).len() as u32)?);
    }
    let count = starts[batch.len()] as usize;
    let mut views = vec![0; count];
    let mut pixels = vec![[0.0; 2]; count];
    let tasks: Vec<Range<usize>> = (0..batch.len())
        .step_by(TRACKS_PER_TASK)
        .map(|first| first..batch.len().min(first + TRACKS_PER_TASK))
        .collect();
    let lengths = || tasks.iter().map(|task| (starts[task.end] - starts[task.start]) as usize);
    let parts = (&tasks, split_by_lengths(&mut views, lengths()), split_by_lengths(&mut pixels, lengths()));
    parts.into_par_iter().for_each(|(task, views, pixels)| {
        let observations = task.clone().flat_map(|index| tracks.track(batch.start + index));
        for ((view, pixel), seen) in views.iter_mut().zip(pixels).zip(observations) {
            assert!((seen.view as usize) < lenses.len(), "the kernel must stay inside the table");
            *view = seen.view;
            *pixel = seen.measured;
        }
    });
    let parameters = TriangulationParameters {
        max_squared_error: words(limits.max_squared_error),
        max_cosine: words(limits.max_cosine),
        tracks: batch.len() as u32,
        ..Default::default()
    };
    let (labels, positions) = accelerator.run(is_large, |session| {
        let buffers = TriangulationBuffers {
            starts: &*session.uploaded(&starts)?,
            views: &*session.uploaded(&views)?,
            pixels: &*session.uploaded(pixels.as_flattened())?,
            lenses: &*session.uploaded(&table)?,
            directions: &*session.buffer(3 * count)?,
            lists: &*session.buffer(2 * count)?,
            labels: &*session.buffer(count)?,
            positions: &*session.zeroed(3 * (count / 2))?,
        };
        let groups = parameters.tracks.div_ceil(TRIANGULATE_TRACKS.code.threads);
        // SAFETY: each thread stays within its own track's observations, whose views are all in the table.
        unsafe { session.stream.launch(&TRIANGULATE_TRACKS, groups, &parameters, buffers) }?;
        let mut positions = vec![[0.0; 3]; count / 2];
        session.stream.download_into(buffers.positions, positions.as_flattened_mut())?;
        session.stream.download_into(buffers.labels, &mut views)?;
        Ok((views, positions))
    })?;
    Some(Found { starts, labels, positions })
}
