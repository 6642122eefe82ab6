//! Cuts a problem into chunks, once for all its steps.

use std::ops::Range;

use rayon::prelude::*;
use samesight_base::{Error, Result};

use super::chunk::{Chunk, Structure};
use super::views::Views;
use crate::optim::PointBlock;
use crate::optim::block_matrix::Pattern;
use crate::tracks::Tracks;

/// A problem is cut into about this many chunks, so that many threads have work,
const CHUNKS: usize = 48;
/// but a chunk has this many observations: the fewer, the more of its time goes into adding its part to the others.
const CHUNK_OBSERVATIONS: [usize; 2] = [1024, 4096];
/// It also ends when its points are seen by this many views more than its longest track has.
const CHUNK_VIEWS: usize = 96;
/// Runs of this many points are cut side by side.
const POINTS_PER_TASK: usize = 16384;
/// Blocks of 384 bytes: 6 GiB.
const MAX_ENTRIES: usize = 1 << 24;

pub struct Layout<const R: usize> {
    pub pattern: Pattern,
    pub chunks: Vec<Chunk<R>>,
    /// Where each chunk's points lie among those of all.
    pub point_ranges: Vec<Range<usize>>,
    pub observation_count: usize,
}

/// A point that has observations. Points are sorted by their first view, and then by their last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    views: [u32; 2],
    point: u32,
    length: u32,
}

impl<const R: usize> Layout<R> {
    /// It leaves out the observations that `views` cannot see.
    pub fn new(
        structure: Structure,
        views: &impl Views<R>,
        points: &[PointBlock],
        tracks: &impl Tracks<R>,
    ) -> Result<Self> {
        let keys = sorted_keys(tracks);
        let observation_count = keys.iter().map(|key| key.length as usize).sum::<usize>();
        let size = (observation_count / CHUNKS).clamp(CHUNK_OBSERVATIONS[0], CHUNK_OBSERVATIONS[1]);
        let runs: Vec<&[Key]> = keys
            .par_chunks(POINTS_PER_TASK)
            .flat_map_iter(|keys| cut(keys, tracks, structure.view_blocks.len(), size))
            .collect();
        let build = |numbers: &mut Vec<u32>, keys: &[Key]| {
            let mut chunk = Chunk::default();
            chunk.points.reserve(keys.len());
            chunk.observations.reserve(keys.iter().map(|key| key.length as usize).sum());
            for &Key { point, .. } in keys {
                let PointBlock { position, is_free } = points[point as usize];
                let visible = tracks.track(point as usize).filter(|seen| {
                    views.squared_residual(seen.view as usize, position, seen.measured).is_some()
                });
                chunk.push(point, !is_free, visible);
            }
            chunk.finish(&structure, numbers);
            chunk
        };
        let mut chunks: Vec<Chunk<R>> = runs.into_par_iter().map_init(Vec::new, build).collect();
        let pattern = join_patterns(structure, &mut chunks);
        if pattern.entry_count() > MAX_ENTRIES {
            return Err(Error::InvalidInput(format!(
                "{} pairs of views see the same points, but the limit is {MAX_ENTRIES}; use fewer of the views",
                pattern.entry_count()
            )));
        }
        let mut end = 0;
        let range = |chunk: &Chunk<R>| {
            end += chunk.points.len();
            end - chunk.points.len()..end
        };
        Ok(Self { pattern, point_ranges: chunks.iter().map(range).collect(), chunks, observation_count })
    }

    /// Consecutive chunks, each run as short as it can be with `size` adding up to `limit`.
    pub fn batches(&self, limit: usize, size: impl Fn(&Chunk<R>) -> usize) -> Vec<Range<usize>> {
        let mut batches = Vec::new();
        let mut start = 0;
        let mut total = 0;
        for (end, chunk) in (1..).zip(&self.chunks) {
            total += size(chunk);
            if total >= limit || end == self.chunks.len() {
                batches.push(start..end);
                start = end;
                total = 0;
            }
        }
        batches
    }
}

fn sorted_keys<const R: usize>(tracks: &impl Tracks<R>) -> Vec<Key> {
    let key = |point: usize| {
        let track = tracks.track(point);
        let length = track.len() as u32;
        let views = track.fold([u32::MAX, 0], |[min, max], seen| [min.min(seen.view), max.max(seen.view)]);
        Key { views, point: point as u32, length }
    };
    let mut keys: Vec<Key> = (0..tracks.count()).into_par_iter().with_min_len(4096).map(key).collect();
    keys.par_sort_unstable();
    keys.truncate(keys.partition_point(|key| key.length > 0));
    keys
}

fn cut<'a, const R: usize>(
    keys: &'a [Key],
    tracks: &impl Tracks<R>,
    view_count: usize,
    size: usize,
) -> Vec<&'a [Key]> {
    let mut runs = Vec::new();
    let mut last_run_of_view = vec![usize::MAX; view_count];
    let mut start = 0;
    let mut observations = 0;
    let mut views = 0;
    let mut longest = 0;
    for (rank, key) in keys.iter().enumerate() {
        for seen in tracks.track(key.point as usize) {
            views +=
                usize::from(std::mem::replace(&mut last_run_of_view[seen.view as usize], start) != start);
        }
        observations += key.length as usize;
        longest = longest.max(key.length as usize);
        // Its tables grow with the square of its longest track, so enough observations must share them.
        let is_full = observations >= size.max(longest * longest / 8);
        if is_full || views >= longest + CHUNK_VIEWS.max(longest / 2) || rank + 1 == keys.len() {
            runs.push(&keys[start..=rank]);
            start = rank + 1;
            observations = 0;
            views = 0;
            longest = 0;
        }
    }
    runs
}

/// The pattern of all chunks and links. It tells each chunk where its entries are in it.
fn join_patterns<const R: usize>(structure: Structure, chunks: &mut [Chunk<R>]) -> Pattern {
    // For each block, the chunks that have it and its number there.
    let mut places = vec![Vec::new(); structure.block_sizes.len()];
    for chunk in &*chunks {
        for (row, block) in chunk.blocks.iter().enumerate() {
            places[block.index].push((chunk, row));
        }
    }
    let mut linked = vec![Vec::new(); places.len()];
    for [a, b] in structure.links {
        linked[a.max(b)].push(a.min(b) as u32);
    }
    let pattern = Pattern::new(structure.block_sizes, |block, columns| {
        columns.extend(&linked[block]);
        for &(chunk, row) in &places[block] {
            columns.extend(chunk.columns(row).map(|column| chunk.blocks[column].index as u32));
        }
    });
    chunks.par_iter_mut().for_each(|chunk| {
        let mut entries = std::mem::take(&mut chunk.entries);
        entries.clear();
        for (row, block) in chunk.blocks.iter().enumerate() {
            let find = |column: usize| pattern.find(block.index, chunk.blocks[column].index);
            entries.extend(chunk.columns(row).filter_map(find).map(|entry| entry as u32));
        }
        chunk.entries = entries;
    });
    pattern
}
