//! Matching on the processor. Fast products of rows, or of their projections, bound each distance from below, and
//! only the few rows that the bound cannot rule out are measured.

mod filtered;
mod kernels;
mod planes;
mod product;
mod projection;
mod query;
mod scan;

use rayon::prelude::*;
use samesight_device::Cpu;

use super::candidates::{Candidates, Request};
use super::found::{Hit, Match};
use super::thresholds::Thresholds;
use crate::features::{Element, ROW_BYTES, Row, Rows};
use product::Product;
use projection::{Axes, Bound};
use query::{Queries, QueryState, SearchGoal};
use scan::{Job, Panels, Search, Side};

/// A thread takes this many queries past the train rows; they stay in its first cache. Every kernel's tile of
/// queries divides it.
const BLOCK: usize = 120;
/// Projecting a row costs as much as it saves in about this many comparisons.
const PROJECTION_COST: usize = 256;
/// Axes are learned once this many comparisons have gone without, which take as long as learning does. After
/// that the wait is longer, in case no axes suit the rows.
const FIRST_LEARNING_DELAY: usize = 1 << 23;
const LATER_LEARNING_DELAY: usize = 1 << 28;

/// Does the multiplications of `comparisons` comparisons of whole rows on each thread, and nothing else.
pub fn multiply_only(cpu: &Cpu, comparisons: usize) {
    let product = Product::best(cpu.instruction_set(), true);
    cpu.install(|| rayon::broadcast(|_| kernels::run(product, cpu.level(), Job::Peak(comparisons))));
}

/// A query and its nearest row so far.
struct QueryHit {
    query: u32,
    hit: Hit,
}

pub(super) struct Engine {
    cpu: Cpu,
    axes: Option<Axes>,

    /// The comparisons of whole rows that are left before axes are learned.
    learning_delay: usize,
    /// Sets with fewer rows than this on average are compared whole.
    min_rows: usize,
    projections: [Vec<u8>; 2],
    panels: Panels,
}

/// Two sets, ready for scans in either direction.
struct Comparison<'a> {
    cpu: &'a Cpu,
    sides: [Side<'a>; 2],
    bound: Option<Bound>,
    panels: &'a mut Panels,
    /// The side that the panels hold.
    packed: Option<usize>,
}

impl Comparison<'_> {
    /// Takes rows of side `from` past all rows of the other.
    fn scan<'s>(&mut self, from: usize, blocks: impl IndexedParallelIterator<Item = Queries<'s>>) {
        let level = self.cpu.level();
        let bound = self.bound;
        let product = Product::best(self.cpu.instruction_set(), bound.is_some());
        let query = self.sides[from];
        let train = self.sides[1 - from];
        if blocks.len() > 0 && self.packed.replace(1 - from) != Some(1 - from) {
            self.panels.pack(product, level, train);
        }
        let panels = &*self.panels;
        blocks.for_each(|states| {
            kernels::run(product, level, Job::Search(Search { query, train, panels, bound, states }))
        });
    }

    fn search(&mut self, from: usize, goal: SearchGoal, states: &mut [QueryState]) {
        self.scan(from, states.par_chunks_mut(BLOCK).map(|block| Queries::Two(goal, block)));
    }

    fn search_all(&mut self, goal: SearchGoal) -> Vec<QueryState> {
        let mut states: Vec<_> = (0..self.sides[0].rows.len as u32).map(QueryState::new).collect();
        self.search(0, goal, &mut states);
        states
    }

    /// Keeps the matches that also pass when no row is passed over, seen from side `from`.
    fn confirm(&mut self, from: usize, thresholds: &Thresholds, matches: &mut Vec<QueryHit>) {
        let state = |&QueryHit { query, hit }: &QueryHit| {
            let ends = [query, hit.index];
            QueryState::with_hit(ends[from], Hit { index: ends[1 - from], ..hit })
        };
        let mut states: Vec<_> = matches.iter().map(state).collect();
        self.search(from, SearchGoal::Match(*thresholds), &mut states);
        let mut outcomes = states.iter().map(|state| state.nearest);
        matches.retain(|found| {
            outcomes
                .next()
                .is_some_and(|nearest| nearest[0] == state(found).nearest[0] && thresholds.accepts(nearest))
        });
    }
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        Self {
            cpu: cpu.clone(),
            axes: None,
            learning_delay: FIRST_LEARNING_DELAY,
            min_rows: 2 * PROJECTION_COST,
            projections: Default::default(),
            panels: Panels::default(),
        }
    }

    /// Projects every set from here on, with axes from these rows.
    #[cfg(test)]
    pub fn force_projections(&mut self, rows: &[Row]) {
        self.axes = Axes::learn(rows);
        self.min_rows = 0;
    }

    /// Whether `self.axes` are worth using on `sets`.
    fn choose_axes(&mut self, sets: [&[Row]; 2]) -> bool {
        let comparisons = sets[0].len().saturating_mul(sets[1].len());
        let rows = sets[0].len() + sets[1].len();
        let suit = |axes: &Option<Axes>| axes.as_ref().is_some_and(|axes| axes.suit(self.cpu.level(), sets));
        if 2 * comparisons < self.min_rows * rows {
            return false;
        }
        if self.min_rows == 0 || suit(&self.axes) {
            return true;
        }
        self.learning_delay = self.learning_delay.saturating_sub(comparisons);
        if self.learning_delay == 0 {
            self.axes = Axes::learn(sets[1]);
            self.learning_delay = LATER_LEARNING_DELAY;
            return suit(&self.axes);
        }
        false
    }

    fn compare<T: Send>(
        &mut self,
        sets: [&Rows; 2],
        length: usize,
        work: impl FnOnce(Comparison) -> T + Send,
    ) -> T {
        let pitch = sets[0].format.pitch;
        // Byte dot products take whole rows in less time than long projections and their false hits would.
        let pays = length == projection::SHORT
            || self.min_rows == 0
            || Product::best(self.cpu.instruction_set(), false) == Product::Pairs;
        let projected =
            pays && pitch == ROW_BYTES && self.choose_axes(sets.map(|rows| rows.host.as_chunks().0));
        let Self { cpu, axes, projections, panels, .. } = self;
        cpu.install(|| {
            let axes = axes.as_ref().filter(|_| projected);
            let mut sides = sets.map(|rows| Side { rows, codes: &rows.host, length: pitch });
            for (side, codes) in sides.iter_mut().zip(projections) {
                if let Some(axes) = axes {
                    axes.apply(cpu.level(), side.rows.host.as_chunks().0, length, codes);
                    *side = Side { codes, length, ..*side };
                }
            }
            work(Comparison { cpu, sides, bound: axes.map(|axes| axes.bound(length)), panels, packed: None })
        })
    }

    pub fn two_nearest(&mut self, sets: [&Rows; 2]) -> Vec<[Hit; 2]> {
        let states = self
            .compare(sets, projection::LONG, |mut comparison| comparison.search_all(SearchGoal::TwoNearest));
        states.iter().map(|state| state.nearest).collect()
    }

    pub fn find(&mut self, thresholds: &Thresholds, sets: [&Rows; 2]) -> Vec<Match> {
        let length = if thresholds.ratio == 0 { projection::LONG } else { projection::SHORT };
        self.compare(sets, length, |mut comparison| {
            let mut matches = Vec::new();
            let mut doubtful = Vec::new();
            for state in comparison.search_all(SearchGoal::Match(*thresholds)) {
                if thresholds.accepts(state.nearest) {
                    let list = if state.is_sure(thresholds) { &mut matches } else { &mut doubtful };
                    list.push(QueryHit { query: state.query, hit: state.nearest[0] });
                }
            }
            comparison.confirm(0, thresholds, &mut doubtful);
            matches.append(&mut doubtful);
            matches.sort_by_key(|found| found.query);
            if thresholds.cross_check {
                comparison.confirm(1, thresholds, &mut matches);
            }
            matches.iter().map(|found| found.hit.matched(Element::Byte, found.query)).collect()
        })
    }

    pub fn fill(&mut self, request: Request, lists: &mut [Candidates]) {
        let cpu = &self.cpu;
        match (request.filter, request.query.format.element) {
            (Some(filter), _) => cpu.install(|| filtered::fill(cpu.level(), request, filter, lists)),
            (None, Element::Byte) => {
                self.compare([request.query, request.train], projection::LONG, |mut comparison| {
                    comparison.scan(0, lists.par_chunks_mut(BLOCK).map(Queries::Lists));
                })
            }
            (None, _) => cpu.install(|| planes::fill(cpu, request, lists)),
        }
    }
}
