//! Shortlists on a GPU, in two sweeps over all pairs.
//!
//! The first deals the train rows into k hands and finds each hand's nearest. The farthest of those bounds the k-th
//! nearest row, and only about k ln k rows lie within it. The second sweep lists these for the host to order.
#![expect(unsafe_code, reason = "kernel launches")]

use rayon::prelude::*;
use samesight_device::Buffer;

use super::{Engine, RECORD, on_device};
use crate::features::Element;
use crate::generated::{BOUND_LISTS, SWEEP_BITS, SWEEP_BYTES, SWEEP_FLOATS, SweepParameters};
use crate::matching::shortlist::{Request, Shortlist, float_measure};
use samesight_base::Result;

/// As in `sweep.slang`: a group compares this many queries with this many train rows at a time, 32 bytes a round.
const SIDE: usize = 64;
const ROUND_BYTES: usize = 32;
/// Mesa's software adapter ends a shader's loops after 65,535 rounds.
const MOST_ROUNDS: usize = 16_384;
const MOST_HANDS: usize = 2048;
const MOST_GROUPS: usize = 16_384;
/// The most rounds of single pairs in a launch: desktop drivers end one that takes seconds.
const MOST_WORK: usize = 1 << 32;
const LISTED_ROWS: usize = 1 << 19;

#[derive(Default)]
pub(super) struct Scratch {
    filter: Option<Buffer>,
    /// The queries' rows, then room for their bounds.
    seekers: Option<Buffer>,
    minima: Option<Buffer>,
    count: Option<Buffer>,
}

impl Engine {
    /// Neither the lists nor the train set are empty.
    pub fn fill(&mut self, request: Request, mut lists: &mut [Shortlist]) -> Result<()> {
        let Self { stream, uploads, output, lists: scratch, .. } = self;
        let gpu = stream.gpu().clone();
        let Request { query, train, filter, .. } = request;
        let [queries, rows] = on_device(stream, [query, train], uploads)?;
        let words = filter.map_or(&[][..], |filter| &filter.pairs.words);
        let filter_words = gpu.reserve(&mut scratch.filter, size_of_val(words))?;
        stream.write(filter_words, words)?;
        // One query's rows always fit.
        let capacity =
            gpu.budget().map_or(LISTED_ROWS, |budget| LISTED_ROWS.min(budget / 32 / RECORD)).max(train.len);
        let output = gpu.reserve(output, RECORD * capacity)?;
        let count = gpu.reserve(&mut scratch.count, 4)?;

        let element = query.format.element;
        let rounds = query.format.pitch / ROUND_BYTES;
        let (kernel, limit) = match element {
            Element::Bit => (&SWEEP_BITS, request.limit as u32),
            Element::Byte => (&SWEEP_BYTES, request.limit as u32),
            Element::Float => (&SWEEP_FLOATS, (request.limit as f32).to_bits()),
        };
        let hands = Some(request.most).filter(|&hands| hands <= MOST_HANDS.min(train.len / 16)).unwrap_or(0);
        let mut piece = (MOST_WORK / (train.len * rounds)).min((1 << 31) / train.len).clamp(1, 1 << 15);
        while !lists.is_empty() {
            // A hand is cut into as many parts as fill the card, and keep each one's loop short.
            let parts = |blocks: usize, hands: usize| {
                let tiles = train.len.div_ceil(hands * SIDE);
                let filling = (8 * gpu.multiprocessors() as usize / (blocks * hands)).clamp(1, tiles);
                tiles.div_ceil(tiles.div_ceil(filling).min(MOST_ROUNDS / rounds))
            };
            let most_blocks = MOST_GROUPS / (hands.max(1) * parts(MOST_GROUPS, hands.max(1)));
            let taken = piece.min(lists.len()).min(SIDE * most_blocks.max(1));
            let blocks = taken.div_ceil(SIDE);
            let seekers = gpu.reserve(&mut scratch.seekers, RECORD * taken)?;
            let unbounded = |list: &Shortlist| [list.query, limit, u32::MAX, 0];
            stream.write(seekers, &lists[..taken].iter().map(unbounded).collect::<Vec<_>>())?;
            stream.clear(count)?;

            for (hands, listing) in [(hands, false), (1, true)].into_iter().filter(|&(hands, _)| hands > 0) {
                let parts = parts(blocks, hands);
                let pairs = filter.map(|filter| filter.pairs);
                let parameters = SweepParameters {
                    count: taken as u32,
                    train_count: train.len as u32,
                    chunks: (query.format.pitch / 16) as u32,
                    hands: hands as u32,
                    parts: parts as u32,
                    listing: listing.into(),
                    capacity: capacity as u32,
                    shape: pairs.map_or(0, |pairs| pairs.shape as u32),
                    reversed: filter.is_some_and(|filter| filter.reversed).into(),
                    filter_queries: pairs.map_or(0, |pairs| pairs.counts[0] as u32),
                    filter_rows: pairs.map_or(0, |pairs| pairs.counts[1] as u32),
                    tolerance: pairs.map_or(0, |pairs| pairs.tolerance),
                };
                let groups = blocks * hands * parts;
                let minima = gpu.reserve(&mut scratch.minima, if listing { 0 } else { 8 * SIDE * groups })?;
                // SAFETY: the seekers are rows of `queries`, the filter has both sets' sizes, `minima` has a block
                // for each group, and the output is bounded by its capacity.
                unsafe {
                    let buffers = [queries, rows, seekers, filter_words, minima, count, output];
                    stream.launch_unnamed(kernel, groups as u32, &parameters, buffers)?;
                    if !listing {
                        stream.launch_unnamed(&BOUND_LISTS, blocks as u32, &parameters, [minima, seekers])?;
                    }
                }
            }
            let listed = stream.read::<u32>(count, 0, 1)?[0] as usize;
            if listed > capacity {
                // A full buffer never picks the survivors.
                piece = (taken * capacity / listed / 2).max(1);
                continue;
            }
            let records = stream.read::<[u32; 4]>(output, 0, listed)?;
            let measure = |&[slot, index, measure, _]: &[u32; 4]| match element {
                Element::Float => float_measure(query.row(lists[slot as usize].query), train.row(index)),
                _ => measure.into(),
            };
            let measures: Vec<f64> = records.par_iter().with_min_len(4096).map(measure).collect();
            for (&[slot, index, ..], measure) in records.iter().zip(measures) {
                lists[slot as usize].offer(index, measure);
            }
            lists = &mut lists[taken..];
        }
        Ok(())
    }
}
