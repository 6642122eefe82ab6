//! The search that keeps the two nearest rows of bits, or of 128 bytes. The cross-check searches back only from the
//! rows that a query has chosen.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Kernel, Stream};

use super::pace::Pace;
use super::workspace::{Record, Uploads, Workspace, on_device, records_in_budget};
use crate::features::{Element, Format, Rows};
use crate::generated::matching::{BACKWARD, BLOCK, FILTERED_QUERIES, FORWARD, MAX_SLICES, NEIGHBOURS, TILE};
use crate::generated::*;
use crate::matching::found::{Hit, Match};
use crate::matching::thresholds::Thresholds;

/// Mesa's software adapter ends a shader's loops after 65,535 rounds.
const MAX_SLICE_ROWS: usize = 16_384;
/// The queries and the pairs that are matched between two waits.
const BATCH_QUERIES: usize = 1 << 20;
const BATCH_PAIRS: usize = 255;

/// A search kernel, and how to feed it.
struct Search {
    kernel: &'static Kernel<SearchParameters, SearchBuffers<'static>>,
    on_matrix_units: bool,
    /// The groups that fill a multiprocessor.
    groups: usize,
}

impl Search {
    /// Those that `gpu` can run, fastest first.
    fn all_for(gpu: &Gpu, format: Format) -> impl Iterator<Item = Self> {
        let [hopper, ampere, general] = match (format.element, format.pitch) {
            (Element::Bit, 32) => [&SEARCH_WGMMA_BITS, &SEARCH_MMA_BITS, &SEARCH_256_BITS],
            (Element::Bit, _) => [&SEARCH_WGMMA_BITS, &SEARCH_MMA_BITS, &SEARCH_512_BITS],
            _ => [&SEARCH_WGMMA, &SEARCH_MMA, &SEARCH_DOT],
        };
        let capability = gpu.cuda_capability().unwrap_or(0);
        let searches = [
            (capability == 90).then_some(Self { kernel: hopper, on_matrix_units: true, groups: 4 }),
            (capability >= 80).then_some(Self { kernel: ampere, on_matrix_units: true, groups: 12 }),
            Some(Self { kernel: general, on_matrix_units: false, groups: 12 }),
        ];
        searches.into_iter().flatten()
    }

    /// How many of its comparisons count as one for the [`Pace`].
    fn speed_up(&self) -> usize {
        if self.on_matrix_units { 8 } else { 1 }
    }
}

/// A set of rows on the device, and where its terms start.
#[derive(Clone, Copy)]
struct Side<'a> {
    rows: &'a Buffer<u8>,
    format: Format,
    len: usize,
    terms: usize,
}

#[derive(Default)]
pub(in crate::matching) struct TwoNearestSearch {
    searcher: Searcher,
    /// The matches that wait for their cross-check.
    candidates: Option<Buffer<Record>>,
    /// The first counts a batch's matches, and each of the others a pair's candidates.
    counters: Option<Buffer<u32>>,
}

#[derive(Default)]
struct Searcher {
    /// How many of the fastest kernels are passed over, which tests alone do.
    steps_down: usize,
    pace: Pace,
    terms: Option<Buffer<i32>>,
    partials: Option<Buffer<[i32; 4]>>,
}

impl Searcher {
    /// Puts both sets on the device, with their terms.
    fn stage<'a>(
        &mut self,
        stream: &mut Stream,
        [query, train]: &'a [Rows; 2],
        [query_upload, train_upload]: &'a mut Uploads,
    ) -> Result<[Side<'a>; 2]> {
        let first = on_device(stream, query, query_upload)?;
        let second = on_device(stream, train, train_upload)?;
        let format = query.format;
        let train_terms = query.len.next_multiple_of(TILE);
        let tiles = (train_terms + train.len).div_ceil(TILE);
        let terms = stream.gpu().reserve(&mut self.terms, TILE * tiles)?;
        let parameters = TermParameters {
            first_count: query.len as u32,
            second_count: train.len as u32,
            chunks: format.pitch as u32 / 16,
        };
        // SAFETY: the counts are the buffers' rows, and `terms` holds both in whole tiles.
        unsafe {
            stream.launch(
                &ROW_TERMS,
                tiles.min(65_535) as u32,
                &parameters,
                TermBuffers { first, second, terms },
            )
        }?;
        Ok([
            Side { rows: first, format, len: query.len, terms: 0 },
            Side { rows: second, format, len: train.len, terms: train_terms },
        ])
    }

    /// Searches `train` for each query: those of `candidates` if given, of which there are at most as many as
    /// `train` has rows. `mode` holds the parameters of `filter_matches`.
    ///
    /// # Safety
    /// Both sides were just staged and have rows, and `output` has room for a record a query.
    unsafe fn search(
        &mut self,
        stream: &mut Stream,
        [query, train]: [Side; 2],
        candidates: Option<&Buffer<Record>>,
        mode: SearchParameters,
        counters: &Buffer<u32>,
        output: &Buffer<Record>,
    ) -> Result<()> {
        let gpu = stream.gpu().clone();
        let search =
            Search::all_for(&gpu, query.format).nth(self.steps_down).expect("the last runs anywhere");
        let total = if candidates.is_some() { train.len } else { query.len };
        let mut first = 0;
        while first < total {
            let max_comparisons = self.pace.limit() * search.speed_up();
            let piece = (max_comparisons / train.len).clamp(1, BATCH_QUERIES).next_multiple_of(BLOCK);
            let count = piece.min(total - first);
            let blocks = count.div_ceil(BLOCK);
            let max_slices = train.len.div_ceil(TILE).min(MAX_SLICES);
            let min_slices = train.len.div_ceil(MAX_SLICE_ROWS).min(MAX_SLICES);
            let filling = search.groups * gpu.multiprocessors() as usize;
            let groups = filling.clamp(blocks * min_slices, blocks * max_slices);
            let parameters = SearchParameters {
                first: first as u32,
                count: count as u32,
                train_count: train.len as u32,
                chunks: query.format.pitch as u32 / 16,
                query_terms: query.terms as u32,
                train_terms: train.terms as u32,
                groups: groups as u32,
                grouped: search.on_matrix_units.into(),
                ..mode
            };
            let terms = gpu.reserve(&mut self.terms, 0)?;
            let partials = gpu.reserve(&mut self.partials, groups * BLOCK)?;
            // Only the device knows how many candidates there are.
            let is_exact = candidates.is_none();
            // Without candidates the kernels do not read them, so any buffer will do.
            let candidates = candidates.unwrap_or(terms.cast());
            let queries = query.rows;
            // SAFETY: `partials` has a block for each group. The caller vouches for the rest.
            unsafe {
                let buffers =
                    SearchBuffers { queries, train: train.rows, terms, candidates, counters, partials };
                stream.launch(search.kernel, groups as u32, &parameters, buffers)?;
                let buffers = FilterMatchesBuffers {
                    queries,
                    train: train.rows,
                    terms,
                    candidates,
                    partials,
                    counters,
                    output,
                };
                stream.launch(
                    &FILTER_MATCHES,
                    count.div_ceil(FILTERED_QUERIES) as u32,
                    &parameters,
                    buffers,
                )?;
            }
            self.pace.after_launch(stream, count * train.len / search.speed_up(), is_exact)?;
            first += count;
        }
        Ok(())
    }
}

impl TwoNearestSearch {
    /// Makes a GPU run the kernels meant for older ones, if it has that many.
    #[cfg(test)]
    pub fn step_down(&mut self, gpu: &Gpu, steps: usize) -> bool {
        self.searcher.steps_down = steps;
        Search::all_for(gpu, Format { element: Element::Bit, pitch: 32 }).count() > steps
    }

    /// Neither set is empty.
    pub fn neighbours(&mut self, workspace: &mut Workspace, pair: &[Rows; 2]) -> Result<Vec<[Hit; 2]>> {
        let Workspace { stream, uploads, output } = workspace;
        let Self { searcher, counters, .. } = self;
        let output = stream.gpu().reserve(output, pair[0].len)?;
        let counters = stream.gpu().reserve(counters, 1 + BATCH_PAIRS)?;
        searcher.pace.restart();
        let sides = searcher.stage(stream, pair, uploads)?;
        let mode = SearchParameters { mode: NEIGHBOURS, ..Default::default() };
        // SAFETY: both sides were just staged, and the output has a record for each query.
        unsafe { searcher.search(stream, sides, None, mode, counters, output) }?;
        Ok(stream.download(output.cast(), 0, pair[0].len)?)
    }

    pub fn find(
        &mut self,
        workspace: &mut Workspace,
        thresholds: &Thresholds,
        mut pairs: &[[Rows; 2]],
    ) -> Result<Vec<Vec<Match>>> {
        let max_queries = records_in_budget(workspace.stream.gpu(), BATCH_QUERIES);
        let mut matches = Vec::with_capacity(pairs.len());
        while !pairs.is_empty() {
            let mut queries = 0;
            let fits = |[query, _]: &&[Rows; 2]| {
                queries += query.len;
                queries <= max_queries
            };
            let (batch, rest) =
                pairs.split_at(pairs.iter().take(BATCH_PAIRS).take_while(fits).count().max(1));
            self.find_batch(workspace, thresholds, batch, &mut matches)?;
            pairs = rest;
        }
        Ok(matches)
    }

    fn find_batch(
        &mut self,
        workspace: &mut Workspace,
        thresholds: &Thresholds,
        pairs: &[[Rows; 2]],
        matches: &mut Vec<Vec<Match>>,
    ) -> Result<()> {
        let Workspace { stream, uploads, output } = workspace;
        let Self { searcher, candidates, counters } = self;
        let counts: Vec<usize> = pairs.iter().map(|[query, _]| query.len).collect();
        let output = stream.gpu().reserve(output, counts.iter().sum::<usize>())?;
        let candidates = stream.gpu().reserve(candidates, *counts.iter().max().unwrap_or(&0))?;
        let counters = stream.gpu().reserve(counters, 1 + BATCH_PAIRS)?;
        searcher.pace.restart();
        stream.clear(counters)?;
        let mut query_base = 0;
        for (counter, pair) in (1..).zip(pairs) {
            let Thresholds { ratio, margin, limit, .. } = *thresholds;
            let forward =
                SearchParameters { mode: FORWARD, query_base, ratio, margin, limit, ..Default::default() };
            query_base += pair[0].len as u32;
            if pair.iter().any(|rows| rows.len == 0) {
                continue;
            }
            let [query, train] = searcher.stage(stream, pair, uploads)?;
            // SAFETY: a query gives at most one candidate and one match, and both buffers have room for that.
            unsafe {
                if thresholds.cross_check {
                    let choosing = SearchParameters { output_counter: counter, ..forward };
                    searcher.search(stream, [query, train], None, choosing, counters, candidates)?;
                    let backward = SearchParameters { mode: BACKWARD, counter, ..forward };
                    searcher.search(stream, [train, query], Some(candidates), backward, counters, output)?;
                } else {
                    searcher.search(stream, [query, train], None, forward, counters, output)?;
                }
            }
        }
        let count = stream.download(counters, 0, 1)?[0];
        sort_into(&stream.download(output, 0, count as usize)?, &counts, pairs[0][0].format.element, matches);
        Ok(())
    }
}

/// Sorts records into their pairs by ascending query. Each has its own slot, so counting bits gives its rank.
fn sort_into(records: &[Record], counts: &[usize], element: Element, matches: &mut Vec<Vec<Match>>) {
    let mut taken = vec![0u64; counts.iter().sum::<usize>() / 64 + 1];
    for &[slot, ..] in records {
        taken[slot as usize / 64] |= 1 << (slot % 64);
    }
    let mut taken_before = vec![0; taken.len()];
    for word in 1..taken.len() {
        taken_before[word] = taken_before[word - 1] + taken[word - 1].count_ones() as usize;
    }
    let rank = |slot: usize| {
        taken_before[slot / 64] + (taken[slot / 64] & !(!0 << (slot % 64))).count_ones() as usize
    };
    let mut sorted = vec![[0; 3]; records.len()];
    for &[slot, index, squared_distance, _] in records {
        sorted[rank(slot as usize)] = [slot, index, squared_distance];
    }
    let mut base = 0;
    for count in counts {
        let found = |&[slot, index, squared_distance]: &[u32; 3]| {
            Hit { index, squared_distance }.matched(element, slot - base as u32)
        };
        matches.push(sorted[rank(base)..rank(base + count)].iter().map(found).collect());
        base += count;
    }
}
