//! A batch of chunks as the kernels read it: one table of words, with a header for each chunk at its start.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use crate::generated::schur::{FLAG, HEADER};
use crate::optim::schur::chunk::Chunk;
use crate::optim::schur::layout::Layout;
use crate::tracks::split_by_lengths;

/// A slot is one block of one point. Each list of the chunk is given by where it starts in the table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    counts: Counts,
    mask_words: u32,
    /// In the problem: the chunk's, and that of its first point.
    number: u32,
    first_position: u32,
    /// Those of the batch's earlier chunks.
    earlier: Counts,
    /// Each view's index in the problem, and its two blocks or `FLAG`.
    views: u32,
    /// Each point's first observation, with `FLAG` if it is constant. The end follows.
    points: u32,
    /// Each observation's view and point, as two halves.
    observations: u32,
    /// Each block's index in the problem, its first slot and its first row. The ends follow.
    blocks: u32,
    /// Each slot's block and point, as two halves, by block.
    slots: u32,
    /// For each block, a bit for each point that has it.
    masks: u32,
    /// By block, each of its observations times two, and one more where it is the view's second block.
    rows: u32,
    /// Each entry's row and column, as two halves, with `FLAG` if it is direct.
    entries: u32,
    end: u32,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Counts {
    pub points: u32,
    pub observations: u32,
    pub slots: u32,
    pub entries: u32,
}

pub struct Tables {
    pub words: Vec<u32>,
    pub measured: Vec<f64>,
    pub totals: Counts,
    /// Where the blocks of the pattern that the batch adds to are listed, each with where its parts are listed. An end
    /// follows.
    pub first_target: u32,
    pub targets: u32,
}

/// Whether its numbers fit half a word, and no view has more than two blocks.
pub fn fits<const R: usize>(chunk: &Chunk<R>) -> bool {
    chunk.points.len().max(chunk.views.len()).max(chunk.blocks.len()) < 1 << 15
        && chunk.views.iter().all(|view| view.blocks().len() <= 2)
}

impl Tables {
    pub fn new<const R: usize>(layout: &Layout<R>, batch: Range<usize>) -> Self {
        let chunks = &layout.chunks[batch.clone()];
        let mut totals = Counts::default();
        let mut end = HEADER * chunks.len();
        let mut headers = Vec::new();
        for (chunk, number) in chunks.iter().zip(batch) {
            let counts = Counts {
                points: chunk.points.len() as u32,
                observations: chunk.observations.len() as u32,
                slots: chunk.point_blocks.len() as u32,
                entries: chunk.entries.len() as u32,
            };
            let mask_words = chunk.points.len().div_ceil(32);
            let mut list = |length: usize| {
                end += length;
                (end - length) as u32
            };
            headers.push(Header {
                counts,
                mask_words: mask_words as u32,
                number: number as u32,
                first_position: layout.point_ranges[number].start as u32,
                earlier: totals,
                views: list(3 * chunk.views.len()),
                points: list(chunk.points.len() + 1),
                observations: list(chunk.observations.len()),
                blocks: list(3 * chunk.blocks.len() + 3),
                slots: list(chunk.point_blocks.len()),
                masks: list(chunk.blocks.len() * mask_words),
                rows: list(2 * chunk.observations.len()),
                entries: list(chunk.entries.len()),
                end: list(0),
            });
            totals.points += counts.points;
            totals.observations += counts.observations;
            totals.slots += counts.slots;
            totals.entries += counts.entries;
        }

        let (targets, merging) = merging_lists(chunks, end);
        let mut words = vec![0; end + merging.len()];
        let mut measured = vec![0.0; R * totals.observations as usize];
        let (header_words, lists) = words.split_at_mut(HEADER * chunks.len());
        header_words.copy_from_slice(bytemuck::cast_slice(&headers));
        let lists =
            split_by_lengths(lists, headers.iter().map(|header| (header.end - header.views) as usize));
        let values = split_by_lengths(&mut measured, chunks.iter().map(|chunk| R * chunk.observations.len()));
        (chunks, &headers, lists, values).into_par_iter().for_each(|(chunk, header, lists, values)| {
            fill_lists(chunk, header, lists);
            for (values, seen) in values.chunks_exact_mut(R).zip(&chunk.observations) {
                values.copy_from_slice(&seen.measured);
            }
        });
        words[end..].copy_from_slice(&merging);
        Self { words, measured, totals, first_target: end as u32, targets }
    }
}

/// `words` are those of the chunk's own lists.
fn fill_lists<const R: usize>(chunk: &Chunk<R>, header: &Header, words: &mut [u32]) {
    let at = |list: u32, index: usize| (list - header.views) as usize + index;
    for (index, view) in chunk.views.iter().enumerate() {
        let block = |slot: usize| view.blocks().get(slot).copied().unwrap_or(FLAG);
        words[at(header.views, 3 * index)..][..3].copy_from_slice(&[view.index as u32, block(0), block(1)]);
    }

    // A counting sort by block. Each block's counts start one place further on, and so add up to where it starts.
    let mut next_slot = vec![0; chunk.blocks.len() + 1];
    let mut next_row = next_slot.clone();
    for &block in &chunk.point_blocks {
        next_slot[block as usize + 1] += 1;
    }
    for &block in chunk.observations.iter().flat_map(|seen| chunk.views[seen.view as usize].blocks()) {
        next_row[block as usize + 1] += 1;
    }
    for (block, own) in chunk.blocks.iter().enumerate() {
        next_slot[block + 1] += next_slot[block];
        next_row[block + 1] += next_row[block];
        words[at(header.blocks, 3 * block)] = own.index as u32;
        words[at(header.blocks, 3 * block + 4)] = next_slot[block + 1] as u32;
        words[at(header.blocks, 3 * block + 5)] = next_row[block + 1] as u32;
    }

    for (index, point) in chunk.points.iter().enumerate() {
        words[at(header.points, index)] = point.observations.start | if point.is_constant { FLAG } else { 0 };
        for &block in chunk.blocks_of(point) {
            words[at(header.slots, next_slot[block as usize])] = block << 16 | index as u32;
            next_slot[block as usize] += 1;
            words[at(header.masks, (block * header.mask_words) as usize + index / 32)] |= 1 << (index % 32);
        }
        for (observation, seen) in point.observations.clone().zip(chunk.observations_of(point)) {
            words[at(header.observations, observation as usize)] = seen.view << 16 | index as u32;
            for (slot, &block) in (0..).zip(chunk.views[seen.view as usize].blocks()) {
                words[at(header.rows, next_row[block as usize])] = 2 * observation + slot;
                next_row[block as usize] += 1;
            }
        }
    }
    words[at(header.points, chunk.points.len())] = header.counts.observations;

    let pairs =
        (0..chunk.blocks.len()).flat_map(|row| chunk.columns(row).map(move |column| row << 16 | column));
    for (entry, pair) in pairs.enumerate() {
        words[at(header.entries, entry)] = pair as u32;
    }
    for &entry in &chunk.direct_entries {
        words[at(header.entries, entry as usize)] |= FLAG;
    }
}

/// The number of targets, and their list followed by those of their parts, for a place in the table at `first`.
fn merging_lists<const R: usize>(chunks: &[Chunk<R>], first: usize) -> (u32, Vec<u32>) {
    let entries = chunks.iter().flat_map(|chunk| &chunk.entries);
    let mut parts: Vec<(u32, u32)> = entries.copied().zip(0..).collect();
    parts.par_sort_unstable();
    let targets = || parts.chunk_by(|a, b| a.0 == b.0);
    let count = targets().count();
    let mut start = (first + 2 * count + 2) as u32;
    let mut words = Vec::with_capacity(2 * count + 2 + parts.len());
    for own in targets() {
        words.extend([own[0].0, start]);
        start += own.len() as u32;
    }
    words.extend([0, start]);
    words.extend(parts.iter().map(|&(_, part)| part));
    (count as u32, words)
}
