//! The search that keeps the two nearest rows of bits, or of 128 bytes. The cross-check searches back only from the
//! rows that a query has chosen.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_device::{Buffer, Gpu, Kernel, Stream};

use super::{Engine, RECORD, on_device};
use crate::features::{Element, Format, Rows};
use crate::generated::*;
use crate::matching::found::{Hit, Match};
use crate::matching::options::Rule;
use samesight_base::Result;

/// As in `search.slang` and `conclude.slang`.
const BLOCK: usize = 256;
const TILE: usize = 128;
const MOST_SLICES: usize = 64;
const CONCLUDED: usize = 32;
const NEIGHBOURS: u32 = 0;
const FORWARD: u32 = 1;
const BACKWARD: u32 = 2;

/// Mesa's software adapter ends a shader's loops after 65,535 rounds.
const LONGEST_SLICE: usize = 16_384;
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
        let [hopper, ampere, portable] = match (format.element, format.pitch) {
            (Element::Bit, 32) => [&SEARCH_WGMMA_BITS, &SEARCH_MMA_BITS, &SEARCH_256_BITS],
            (Element::Bit, _) => [&SEARCH_WGMMA_BITS, &SEARCH_MMA_BITS, &SEARCH_512_BITS],
            _ => [&SEARCH_WGMMA, &SEARCH_MMA, &SEARCH_DOT],
        };
        let capability = gpu.cuda_capability().unwrap_or(0);
        let searches = [
            (capability == 90).then_some(Self { kernel: hopper, on_matrix_units: true, groups: 4 }),
            (capability >= 80).then_some(Self { kernel: ampere, on_matrix_units: true, groups: 12 }),
            Some(Self { kernel: portable, on_matrix_units: false, groups: 12 }),
        ];
        searches.into_iter().flatten()
    }

    /// The most comparisons in a launch: desktop drivers end one that takes seconds.
    fn comparisons(&self) -> usize {
        if self.on_matrix_units { 1 << 34 } else { 1 << 31 }
    }
}

/// A set of rows on the device, and where its terms start.
#[derive(Clone, Copy)]
struct Side<'a> {
    rows: &'a Buffer,
    format: Format,
    len: usize,
    terms: usize,
}

#[derive(Default)]
pub(super) struct Scratch {
    searcher: Searcher,
    candidates: Option<Buffer>,
    /// The first counts a batch's matches, and each of the others a pair's candidates.
    counters: Option<Buffer>,
}

#[derive(Default)]
struct Searcher {
    /// How many of the fastest kernels are passed over, which tests alone do.
    steps_down: usize,
    terms: Option<Buffer>,
    partials: Option<Buffer>,
}

impl Searcher {
    /// Puts both sets on the device, with their terms.
    fn stage<'a>(
        &mut self,
        stream: &mut Stream,
        [query, train]: &'a [Rows; 2],
        uploads: &'a mut [Option<Buffer>; 2],
    ) -> Result<[Side<'a>; 2]> {
        let [first, second] = on_device(stream, [query, train], uploads)?;
        let format = query.format;
        let train_terms = query.len.next_multiple_of(TILE);
        let tiles = (train_terms + train.len).div_ceil(TILE);
        let terms = stream.gpu().reserve(&mut self.terms, 4 * TILE * tiles)?;
        let parameters = TermParameters {
            first_count: query.len as u32,
            second_count: train.len as u32,
            chunks: format.pitch as u32 / 16,
        };
        // SAFETY: the counts are the buffers' rows, and `terms` holds both in whole tiles.
        unsafe {
            stream.launch_unnamed(&ROW_TERMS, tiles.min(65_535) as u32, &parameters, [first, second, terms])
        }?;
        Ok([
            Side { rows: first, format, len: query.len, terms: 0 },
            Side { rows: second, format, len: train.len, terms: train_terms },
        ])
    }

    /// Searches `train` for each query: those of `candidates` if given, of which there are at most as many as
    /// `train` has rows. `verdict` holds the parameters of `conclude`.
    ///
    /// # Safety
    /// Both sides were just staged and have rows, and `output` has room for a record a query.
    unsafe fn search(
        &mut self,
        stream: &mut Stream,
        [query, train]: [Side; 2],
        candidates: Option<&Buffer>,
        verdict: SearchParameters,
        [counters, output]: [&Buffer; 2],
    ) -> Result<()> {
        let gpu = stream.gpu().clone();
        let search =
            Search::all_for(&gpu, query.format).nth(self.steps_down).expect("the last runs anywhere");
        let total = if candidates.is_some() { train.len } else { query.len };
        let piece = (search.comparisons() / train.len).clamp(1, BATCH_QUERIES).next_multiple_of(BLOCK);
        for first in (0..total).step_by(piece) {
            let count = piece.min(total - first);
            let blocks = count.div_ceil(BLOCK);
            let most_slices = train.len.div_ceil(TILE).min(MOST_SLICES);
            let least_slices = train.len.div_ceil(LONGEST_SLICE).min(MOST_SLICES);
            let filling = search.groups * gpu.multiprocessors() as usize;
            let groups = filling.clamp(blocks * least_slices, blocks * most_slices);
            let parameters = SearchParameters {
                first: first as u32,
                count: count as u32,
                train_count: train.len as u32,
                chunks: query.format.pitch as u32 / 16,
                query_terms: query.terms as u32,
                train_terms: train.terms as u32,
                groups: groups as u32,
                grouped: search.on_matrix_units.into(),
                ..verdict
            };
            let terms = gpu.reserve(&mut self.terms, 0)?;
            let partials = gpu.reserve(&mut self.partials, groups * BLOCK * RECORD)?;
            let candidates = candidates.unwrap_or(terms);
            // SAFETY: `partials` has a block for each group. The caller vouches for the rest.
            unsafe {
                let buffers = [query.rows, train.rows, terms, candidates, counters, partials];
                stream.launch_unnamed(search.kernel, groups as u32, &parameters, buffers)?;
                let buffers = [query.rows, train.rows, terms, candidates, partials, counters, output];
                stream.launch_unnamed(&CONCLUDE, count.div_ceil(CONCLUDED) as u32, &parameters, buffers)?;
            }
            if count * train.len > search.comparisons() / 8 {
                stream.submit()?;
            }
        }
        Ok(())
    }
}

impl Engine {
    /// Makes a card run the kernels meant for older ones, if it has that many.
    #[cfg(test)]
    pub fn step_down(&mut self, steps: usize) -> bool {
        self.two.searcher.steps_down = steps;
        Search::all_for(self.stream.gpu(), Format { element: Element::Bit, pitch: 32 }).count() > steps
    }

    /// Neither set is empty.
    pub fn two_nearest(&mut self, pair: &[Rows; 2]) -> Result<Vec<[Hit; 2]>> {
        let Self { stream, uploads, output, two: Scratch { searcher, counters, .. }, .. } = self;
        let output = stream.gpu().reserve(output, RECORD * pair[0].len)?;
        let counters = stream.gpu().reserve(counters, 4 * (1 + BATCH_PAIRS))?;
        let sides = searcher.stage(stream, pair, uploads)?;
        let verdict = SearchParameters { verdict: NEIGHBOURS, ..Default::default() };
        // SAFETY: see the lines above.
        unsafe { searcher.search(stream, sides, None, verdict, [counters, output]) }?;
        Ok(stream.read(output, 0, pair[0].len)?)
    }

    pub fn find(&mut self, rule: &Rule, mut pairs: &[[Rows; 2]]) -> Result<Vec<Vec<Match>>> {
        let most_queries = self
            .stream
            .gpu()
            .budget()
            .map_or(BATCH_QUERIES, |budget| (budget / 32 / RECORD).min(BATCH_QUERIES));
        let mut matches = Vec::with_capacity(pairs.len());
        while !pairs.is_empty() {
            let mut queries = 0;
            let fits = |[query, _]: &&[Rows; 2]| {
                queries += query.len;
                queries <= most_queries
            };
            let (batch, rest) =
                pairs.split_at(pairs.iter().take(BATCH_PAIRS).take_while(fits).count().max(1));
            self.find_batch(rule, batch, &mut matches)?;
            pairs = rest;
        }
        Ok(matches)
    }

    fn find_batch(&mut self, rule: &Rule, pairs: &[[Rows; 2]], matches: &mut Vec<Vec<Match>>) -> Result<()> {
        let Self { stream, uploads, output, two: Scratch { searcher, candidates, counters }, .. } = self;
        let counts: Vec<usize> = pairs.iter().map(|[query, _]| query.len).collect();
        let output = stream.gpu().reserve(output, RECORD * counts.iter().sum::<usize>())?;
        let candidates = stream.gpu().reserve(candidates, RECORD * counts.iter().max().unwrap_or(&0))?;
        let counters = stream.gpu().reserve(counters, 4 * (1 + BATCH_PAIRS))?;
        stream.clear(counters)?;
        let mut query_base = 0;
        for (counter, pair) in (1..).zip(pairs) {
            let Rule { ratio, margin, limit, .. } = *rule;
            let forward =
                SearchParameters { verdict: FORWARD, query_base, ratio, margin, limit, ..Default::default() };
            query_base += pair[0].len as u32;
            if pair.iter().any(|rows| rows.len == 0) {
                continue;
            }
            let [query, train] = searcher.stage(stream, pair, uploads)?;
            // SAFETY: a query gives at most one candidate and one match, and both buffers have room for that.
            unsafe {
                if rule.cross_check {
                    let choosing = SearchParameters { output_counter: counter, ..forward };
                    searcher.search(stream, [query, train], None, choosing, [counters, candidates])?;
                    let backward = SearchParameters { verdict: BACKWARD, counter, ..forward };
                    searcher.search(
                        stream,
                        [train, query],
                        Some(candidates),
                        backward,
                        [counters, output],
                    )?;
                } else {
                    searcher.search(stream, [query, train], None, forward, [counters, output])?;
                }
            }
        }
        let count = stream.read::<u32>(counters, 0, 1)?[0];
        sort_into(&stream.read(output, 0, count as usize)?, &counts, pairs[0][0].format.element, matches);
        Ok(())
    }
}

/// Deals records out to their pairs by ascending query. Each has its own slot, so counting bits gives its place.
fn sort_into(records: &[[u32; 4]], counts: &[usize], element: Element, matches: &mut Vec<Vec<Match>>) {
    let mut taken = vec![(0u64, 0usize); counts.iter().sum::<usize>() / 64 + 1];
    for &[slot, ..] in records {
        taken[slot as usize / 64].0 |= 1 << (slot % 64);
    }
    taken.iter_mut().fold(0, |sum, (bits, before)| {
        *before = sum;
        sum + bits.count_ones() as usize
    });
    let place =
        |slot: usize| taken[slot / 64].1 + (taken[slot / 64].0 & !(!0 << (slot % 64))).count_ones() as usize;
    let mut sorted = vec![[0; 3]; records.len()];
    for &[slot, index, measure, _] in records {
        sorted[place(slot as usize)] = [slot, index, measure];
    }
    let mut base = 0;
    for count in counts {
        let found =
            |&[slot, index, measure]: &[u32; 3]| Hit { index, measure }.matched(element, slot - base as u32);
        matches.push(sorted[place(base)..place(base + count)].iter().map(found).collect());
        base += count;
    }
}
