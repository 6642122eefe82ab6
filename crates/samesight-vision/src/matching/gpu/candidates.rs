//! Lists of candidates on a GPU, in two sweeps over all pairs.
//!
//! The first splits the train rows into k subsets and finds each subset's nearest. The farthest of those bounds the
//! k-th nearest row, and only about k ln k rows lie within it. The second sweep lists these for the host to order.
#![expect(unsafe_code, reason = "kernel launches")]

use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Buffer;

use super::pace::Pace;
use super::workspace::{Record, Workspace, on_device, records_in_budget};
use crate::features::Element;
use crate::generated::matching::SIDE;
use crate::generated::*;
use crate::matching::allowed::Filter;
use crate::matching::candidates::{Candidates, Request, float_distance};

/// A round of the kernel takes this many bytes of each row.
const ROUND_BYTES: usize = 32;
/// Mesa's software adapter ends a shader's loops after 65,535 rounds.
const MAX_ROUNDS: usize = 16_384;
const MAX_SUBSETS: usize = 2048;
const MAX_GROUPS: usize = 16_384;
const LISTED_ROWS: usize = 1 << 19;

#[derive(Default)]
pub(in crate::matching) struct CandidateSearch {
    filter: Option<Buffer<i32>>,
    /// Each query's row, and the squared distance and index of the last train row that it wants.
    states: Option<Buffer<Record>>,
    minima: Option<Buffer<[u32; 2]>>,
    count: Option<Buffer<u32>>,
    pace: Pace,
}

impl CandidateSearch {
    /// Neither the lists nor the train set are empty.
    pub fn fill(
        &mut self,
        workspace: &mut Workspace,
        request: Request,
        mut lists: &mut [Candidates],
    ) -> Result<()> {
        let Workspace { stream, uploads: [query_upload, train_upload], output } = workspace;
        let gpu = stream.gpu().clone();
        let Request { query, train, filter, .. } = request;
        let queries = on_device(stream, query, query_upload)?;
        let rows = on_device(stream, train, train_upload)?;
        let words = filter.map_or(&[][..], |filter| &filter.pairs.words);
        let filter_words = gpu.reserve(&mut self.filter, words.len())?;
        stream.upload(filter_words, words)?;
        // One query's rows always fit.
        let capacity = records_in_budget(&gpu, LISTED_ROWS).max(train.len);
        let output = gpu.reserve(output, capacity)?;
        let count = gpu.reserve(&mut self.count, 1)?;

        let element = query.format.element;
        let rounds = query.format.pitch / ROUND_BYTES;
        let (kernel, limit) = match element {
            Element::Bit => (&SWEEP_BITS, request.limit as u32),
            Element::Byte => (&SWEEP_BYTES, request.limit as u32),
            Element::Float => (&SWEEP_FLOATS, (request.limit as f32).to_bits()),
        };
        let subsets =
            Some(request.max_rows).filter(|&subsets| subsets <= MAX_SUBSETS.min(train.len / 16)).unwrap_or(0);
        // Two sweeps, in which four rounds make one of the pace's comparisons.
        let query_work = (2 * train.len * rounds).div_ceil(4);
        let mut piece = ((1 << 31) / train.len).clamp(1, 1 << 15);
        while !lists.is_empty() {
            // A subset is cut into as many parts as fill the GPU, and keep each one's loop short.
            let parts = |blocks: usize, subsets: usize| {
                let tiles = train.len.div_ceil(subsets * SIDE);
                let filling = (8 * gpu.multiprocessors() as usize / (blocks * subsets)).clamp(1, tiles);
                tiles.div_ceil(tiles.div_ceil(filling).min(MAX_ROUNDS / rounds))
            };
            let max_blocks = MAX_GROUPS / (subsets.max(1) * parts(MAX_GROUPS, subsets.max(1)));
            // Fewer queries than a block take as long as a block.
            let affordable = (self.pace.limit() / query_work).max(SIDE);
            let taken = piece.min(affordable).min(lists.len()).min(SIDE * max_blocks.max(1));
            let blocks = taken.div_ceil(SIDE);
            let states = gpu.reserve(&mut self.states, taken)?;
            let unbounded = |list: &Candidates| [list.query, limit, u32::MAX, 0];
            self.pace.restart();
            stream.upload(states, &lists[..taken].iter().map(unbounded).collect::<Vec<_>>())?;
            stream.clear(count)?;

            for (subsets, listing) in
                [(subsets, false), (1, true)].into_iter().filter(|&(subsets, _)| subsets > 0)
            {
                let parts = parts(blocks, subsets);
                let parameters = SweepParameters {
                    count: taken as u32,
                    train_count: train.len as u32,
                    chunks: (query.format.pitch / 16) as u32,
                    subsets: subsets as u32,
                    parts: parts as u32,
                    listing: listing.into(),
                    capacity: capacity as u32,
                    ..filter.map(filter_parameters).unwrap_or_default()
                };
                let groups = blocks * subsets * parts;
                let minima = gpu.reserve(&mut self.minima, if listing { 0 } else { SIDE * groups })?;
                // SAFETY: the states name rows of `queries`, the filter has both sets' sizes, `minima` has a block
                // for each group, and the output is bounded by its capacity.
                unsafe {
                    let buffers = SweepBuffers {
                        queries,
                        train: rows,
                        states,
                        filter: filter_words,
                        minima,
                        count,
                        output,
                    };
                    stream.launch(kernel, groups as u32, &parameters, buffers)?;
                    if !listing {
                        stream.launch(
                            &BOUND_LISTS,
                            blocks as u32,
                            &parameters,
                            BoundListsBuffers { minima, states },
                        )?;
                    }
                }
            }
            self.pace.after_launch(stream, taken * query_work, true)?;
            let listed = stream.download(count, 0, 1)?[0] as usize;
            if listed > capacity {
                // The output overflowed, so try again with fewer queries: no row may be lost.
                piece = (taken * capacity / listed / 2).max(1);
                continue;
            }
            let records = stream.download(output, 0, listed)?;
            let squared_distance = |&[slot, index, squared_distance, _]: &[u32; 4]| match element {
                Element::Float => float_distance(query.row(lists[slot as usize].query), train.row(index)),
                _ => squared_distance.into(),
            };
            let squared_distances: Vec<f64> =
                records.par_iter().with_min_len(4096).map(squared_distance).collect();
            for (&[slot, index, ..], squared_distance) in records.iter().zip(squared_distances) {
                lists[slot as usize].offer(index, squared_distance);
            }
            lists = &mut lists[taken..];
        }
        Ok(())
    }
}

fn filter_parameters(Filter { pairs, reversed }: Filter) -> SweepParameters {
    SweepParameters {
        shape: pairs.shape as u32,
        reversed: reversed.into(),
        filter_queries: pairs.counts[0] as u32,
        filter_rows: pairs.counts[1] as u32,
        tolerance: pairs.tolerance,
        ..Default::default()
    }
}
