//! Matching on a GPU. The cross-check searches back only from the rows that a query has chosen.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_device::{Buffer, Gpu, Kernel, Stream};

use super::{Match, Rule, Set, TwoNearest};
use crate::Result;
use crate::generated::*;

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
/// A neighbour pair, a partial result and a match are each four words.
const RECORD: usize = 16;

/// A search kernel, and how to feed it.
struct Search {
    kernel: &'static Kernel<SearchParameters, 6>,
    grouped: bool,
    /// The groups that fill the card.
    groups: usize,
    /// The most comparisons in a launch: desktop drivers end one that takes seconds.
    comparisons: usize,
}

impl Search {
    /// Those that `gpu` can run, fastest first.
    fn all_for(gpu: &Gpu) -> impl Iterator<Item = Self> {
        let (capability, multiprocessors) =
            (gpu.cuda_capability().unwrap_or(0), gpu.multiprocessors() as usize);
        let search = move |kernel, grouped, groups: usize| Self {
            kernel,
            grouped,
            groups: groups * multiprocessors,
            comparisons: if grouped { 1 << 34 } else { 1 << 31 },
        };
        let matrix_units = [
            (capability == 90).then(|| search(&SEARCH_WGMMA, true, 4)),
            (capability >= 80).then(|| search(&SEARCH_MMA, true, 12)),
        ];
        matrix_units.into_iter().flatten().chain([search(&SEARCH_DOT, false, 12)])
    }
}

/// A set of rows on the device, and where its terms start.
#[derive(Clone, Copy)]
struct Side<'a> {
    rows: &'a Buffer,
    len: usize,
    terms: usize,
}

/// Launches, with the scratch that they all share.
struct Searcher {
    search: Search,
    stream: Stream,
    terms: Option<Buffer>,
    partials: Option<Buffer>,
    /// The first counts a batch's matches, and each of the others a pair's candidates.
    counters: Buffer,
}

pub(super) struct Engine {
    gpu: Gpu,
    searcher: Searcher,
    uploads: [Option<Buffer>; 2],
    candidates: Option<Buffer>,
    output: Option<Buffer>,
}

impl Searcher {
    /// Puts both sets on the device, with their terms.
    fn stage<'a>(
        &mut self,
        [query, train]: [Set<'a>; 2],
        uploads: &'a mut [Option<Buffer>; 2],
    ) -> Result<[Side<'a>; 2]> {
        let gpu = self.stream.gpu().clone();
        let mut side = |set: Set<'a>, upload: &'a mut Option<Buffer>, terms: usize| -> Result<Side<'a>> {
            let rows = match set {
                Set::Gpu(buffer, _) => buffer,
                Set::Host(rows) => {
                    let buffer = gpu.reserve(upload, size_of_val(rows))?;
                    self.stream.write(buffer, rows)?;
                    buffer
                }
            };
            Ok(Side { rows, len: set.len(), terms })
        };
        let [first, second] = uploads;
        let (query, train) =
            (side(query, first, 0)?, side(train, second, query.len().next_multiple_of(TILE))?);
        let tiles = (train.terms + train.len).div_ceil(TILE);
        let terms = gpu.reserve(&mut self.terms, 4 * TILE * tiles)?;
        let parameters = TermParameters { first_count: query.len as u32, second_count: train.len as u32 };
        // SAFETY: the counts are the buffers' rows, and `terms` holds both in whole tiles.
        unsafe {
            self.stream.launch(
                &ROW_TERMS,
                tiles.min(65_535) as u32,
                &parameters,
                [query.rows, train.rows, terms],
            )
        }?;
        Ok([query, train])
    }

    /// Searches `train` for each query: those of `candidates` if given, of which there are at most as many as
    /// `train` has rows. `verdict` holds the parameters of `conclude`.
    ///
    /// # Safety
    /// Both sides were just staged and have rows, and `output` has room for a record a query.
    unsafe fn search(
        &mut self,
        [query, train]: [Side; 2],
        candidates: Option<&Buffer>,
        verdict: SearchParameters,
        output: &Buffer,
    ) -> Result<()> {
        let (gpu, search) = (self.stream.gpu().clone(), &self.search);
        let total = if candidates.is_some() { train.len } else { query.len };
        let piece = (search.comparisons / train.len).clamp(1, BATCH_QUERIES).next_multiple_of(BLOCK);
        for first in (0..total).step_by(piece) {
            let count = piece.min(total - first);
            let (blocks, most_slices) = (count.div_ceil(BLOCK), train.len.div_ceil(TILE).min(MOST_SLICES));
            let least_slices = train.len.div_ceil(LONGEST_SLICE).min(MOST_SLICES);
            let groups = search.groups.clamp(blocks * least_slices, blocks * most_slices);
            let parameters = SearchParameters {
                first: first as u32,
                count: count as u32,
                train_count: train.len as u32,
                query_terms: query.terms as u32,
                train_terms: train.terms as u32,
                groups: groups as u32,
                grouped: search.grouped.into(),
                ..verdict
            };
            let terms = gpu.reserve(&mut self.terms, 0)?;
            let partials = gpu.reserve(&mut self.partials, groups * BLOCK * RECORD)?;
            let (counters, candidates) = (&self.counters, candidates.unwrap_or(terms));
            // SAFETY: `partials` has a block for each group. The caller vouches for the rest.
            unsafe {
                let buffers = [query.rows, train.rows, terms, candidates, counters, partials];
                self.stream.launch(search.kernel, groups as u32, &parameters, buffers)?;
                let buffers = [query.rows, train.rows, terms, candidates, partials, counters, output];
                self.stream.launch(&CONCLUDE, count.div_ceil(CONCLUDED) as u32, &parameters, buffers)?;
            }
            if count * train.len > search.comparisons / 8 {
                self.stream.submit()?;
            }
        }
        Ok(())
    }
}

impl Engine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let searcher = Searcher {
            search: Search::all_for(gpu).next().expect("the last search runs anywhere"),
            stream: Stream::new(gpu)?,
            terms: None,
            partials: None,
            counters: gpu.allocate(4 * (1 + BATCH_PAIRS))?,
        };
        Ok(Self { gpu: gpu.clone(), searcher, uploads: [None, None], candidates: None, output: None })
    }

    /// Makes a card run a kernel meant for older ones, and names it, if it has that many.
    #[cfg(test)]
    pub fn step_down(&mut self, steps: usize) -> Option<&'static str> {
        self.searcher.search = Search::all_for(&self.gpu).nth(steps)?;
        Some(self.searcher.search.kernel.code.name)
    }

    /// Neither set is empty.
    pub fn two_nearest(&mut self, pair: [Set; 2]) -> Result<Vec<TwoNearest>> {
        let output = self.gpu.reserve(&mut self.output, RECORD * pair[0].len())?;
        let sides = self.searcher.stage(pair, &mut self.uploads)?;
        let verdict = SearchParameters { verdict: NEIGHBOURS, ..Default::default() };
        // SAFETY: see the lines above.
        unsafe { self.searcher.search(sides, None, verdict, output) }?;
        Ok(self.searcher.stream.read(output, 0, pair[0].len())?)
    }

    pub fn find(&mut self, rule: &Rule, mut pairs: &[[Set; 2]]) -> Result<Vec<Vec<Match>>> {
        let most_queries =
            self.gpu.budget().map_or(BATCH_QUERIES, |budget| (budget / 32 / RECORD).min(BATCH_QUERIES));
        let mut matches = Vec::with_capacity(pairs.len());
        while !pairs.is_empty() {
            let mut queries = 0;
            let fits = |[query, _]: &&[Set; 2]| {
                queries += query.len();
                queries <= most_queries
            };
            let (batch, rest) =
                pairs.split_at(pairs.iter().take(BATCH_PAIRS).take_while(fits).count().max(1));
            self.find_batch(rule, batch, &mut matches)?;
            pairs = rest;
        }
        Ok(matches)
    }

    fn find_batch(&mut self, rule: &Rule, pairs: &[[Set; 2]], matches: &mut Vec<Vec<Match>>) -> Result<()> {
        let counts: Vec<usize> = pairs.iter().map(|[query, _]| query.len()).collect();
        let output = self.gpu.reserve(&mut self.output, RECORD * counts.iter().sum::<usize>())?;
        let candidates =
            self.gpu.reserve(&mut self.candidates, RECORD * counts.iter().max().unwrap_or(&0))?;
        let searcher = &mut self.searcher;
        searcher.stream.clear(&searcher.counters)?;
        let mut query_base = 0;
        for (counter, &pair) in (1..).zip(pairs) {
            let (ratio, squared_distance) = (rule.ratio, rule.squared_distance);
            let forward = SearchParameters {
                verdict: FORWARD,
                query_base,
                ratio,
                squared_distance,
                ..Default::default()
            };
            query_base += pair[0].len() as u32;
            if pair.iter().any(|set| set.len() == 0) {
                continue;
            }
            let [query, train] = searcher.stage(pair, &mut self.uploads)?;
            // SAFETY: a query gives at most one candidate and one match, and both buffers have room for that.
            unsafe {
                if rule.cross_check {
                    searcher.search(
                        [query, train],
                        None,
                        SearchParameters { output_counter: counter, ..forward },
                        candidates,
                    )?;
                    let backward = SearchParameters { verdict: BACKWARD, counter, ..forward };
                    searcher.search([train, query], Some(candidates), backward, output)?;
                } else {
                    searcher.search([query, train], None, forward, output)?;
                }
            }
        }
        let count = searcher.stream.read::<u32>(&searcher.counters, 0, 1)?[0];
        sort_into(&searcher.stream.read(output, 0, count as usize)?, &counts, matches);
        Ok(())
    }
}

/// Deals records out to their pairs by ascending query. Each has its own slot, so counting bits gives its place.
fn sort_into(records: &[[u32; 4]], counts: &[usize], matches: &mut Vec<Vec<Match>>) {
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
    for &[slot, train, squared_distance, _] in records {
        sorted[place(slot as usize)] = [slot, train, squared_distance];
    }
    let mut base = 0;
    for count in counts {
        let found = |&[slot, train, squared_distance]: &[u32; 3]| Match {
            query: slot - base as u32,
            train,
            squared_distance,
        };
        matches.push(sorted[place(base)..place(base + count)].iter().map(found).collect());
        base += count;
    }
}
