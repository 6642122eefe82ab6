//! The work on all points, shared among the host's threads by chunk.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::chunk::Chunk;
use super::elimination::{self, ChunkAt, Scratch};
use super::layout::Layout;
use super::views::{Linearization, State, Views};
use crate::linear::Vector3;
use crate::optim::block_matrix::{BLOCKS_PER_TASK, Block, Row, ZERO_BLOCK, zero_blocks};
use crate::tracks::split_by_lengths;

/// The parts of chunks are held until they have this many blocks, which take 25 MB.
const ENTRIES_PER_BATCH: usize = 1 << 16;

pub struct Host {
    /// The instructions to use. All give the same bits.
    pub level: Level,
    /// Those of one batch.
    parts: Vec<Block>,
}

fn chunk_at<'a, V, const R: usize>(
    layout: &'a Layout<R>,
    at: &Linearization<'a, V>,
    index: usize,
) -> ChunkAt<'a, V, R> {
    let positions = |state: &'a State<V>| &state.positions[layout.point_ranges[index].clone()];
    ChunkAt {
        chunk: &layout.chunks[index],
        views: &at.state.views,
        positions: positions(at.state),
        weights_from: at.weights_from.map(|other| (&other.views, positions(other))),
    }
}

impl Host {
    pub fn new() -> Self {
        Self { level: Level::new(), parts: Vec::new() }
    }

    /// Sets `sums` to those of all chunks' parts, each in the chunks' order.
    pub fn reduce<V: Views<R>, const R: usize>(
        &mut self,
        layout: &Layout<R>,
        at: &Linearization<V>,
        sums: &mut [Block],
    ) {
        let level = self.level;
        sums.par_chunks_mut(4 * BLOCKS_PER_TASK).for_each(|sums| sums.fill(ZERO_BLOCK));
        for batch in layout.batches(ENTRIES_PER_BATCH, |chunk| chunk.entries.len()) {
            let chunks = &layout.chunks[batch.clone()];
            let lengths = chunks.iter().map(|chunk| chunk.entries.len());
            if self.parts.len() < lengths.clone().sum() {
                self.parts = zero_blocks(lengths.clone().sum::<usize>() * 9 / 8);
            }
            let mut parts = split_by_lengths(&mut self.parts, lengths);
            parts.par_iter_mut().zip(batch).with_max_len(2).for_each_init(
                Scratch::default,
                |scratch, (part, index)| {
                    let chunk = chunk_at(layout, at, index);
                    dispatch!(level, simd => elimination::reduce(simd, &chunk, at.damping, part, scratch));
                },
            );
            sums.par_chunks_mut(BLOCKS_PER_TASK).enumerate().for_each(|(task, sums)| {
                dispatch!(level, _simd => add_parts(chunks, &parts, task * BLOCKS_PER_TASK, sums));
            });
        }
    }

    /// The points after the views have taken `step` and become `moved`, and each chunk's cost there.
    pub fn move_points<V: Views<R>, const R: usize>(
        &self,
        layout: &Layout<R>,
        at: &Linearization<V>,
        step: &[Row],
        moved: &V,
        positions: &mut [Vector3],
    ) -> Vec<f64> {
        let move_chunk = |scratch: &mut Scratch<R>, (index, positions): (usize, &mut [Vector3])| {
            let chunk = chunk_at(layout, at, index);
            dispatch!(self.level, simd => {
                elimination::back_substitute(simd, &chunk, at.damping, step, moved, positions, scratch);
                elimination::cost(chunk.chunk, moved, positions)
            })
        };
        let parts = split_by_lengths(positions, layout.chunks.iter().map(|chunk| chunk.points.len()));
        parts.into_par_iter().enumerate().with_max_len(2).map_init(Scratch::default, move_chunk).collect()
    }

    /// Each chunk's cost.
    pub fn costs<V: Views<R>, const R: usize>(&self, layout: &Layout<R>, state: &State<V>) -> Vec<f64> {
        let chunks = layout.chunks.par_iter().zip(&layout.point_ranges);
        chunks
            .map(|(chunk, range)| elimination::cost(chunk, &state.views, &state.positions[range.clone()]))
            .collect()
    }
}

/// Adds to `sums`, which are the entries from `first` on.
#[inline(always)]
fn add_parts<const R: usize>(chunks: &[Chunk<R>], parts: &[&mut [Block]], first: usize, sums: &mut [Block]) {
    for (chunk, part) in chunks.iter().zip(parts) {
        let start = chunk.entries.partition_point(|&entry| (entry as usize) < first);
        for (&entry, block) in chunk.entries[start..].iter().zip(&part[start..]) {
            let Some(sum) = sums.get_mut(entry as usize - first) else { break };
            sum.add(block);
        }
    }
}
