//! Matching on the processor. Fast products of rows, or of their sketches, bound each distance from below, and
//! only the few rows that the bound cannot rule out are measured.

mod filtered;
mod planes;
mod product;
mod quest;
mod scan;
mod sketch;

use rayon::prelude::*;
use samesight_device::Cpu;

use super::found::{Hit, Match};
use super::options::Rule;
use super::shortlist::{Request, Shortlist};
use crate::features::{Element, ROW_BYTES, Row, Rows};
use product::Product;
use quest::{Quest, Seeker, Seekers};
use scan::{Job, Panels, Search, Side};
use sketch::{Axes, Bound};

/// A thread takes this many queries past the train rows; they stay in its first cache. Every kernel's tile of
/// queries divides it.
const BLOCK: usize = 120;
/// Sketching a row costs as much as it saves in about this many comparisons.
const SKETCH_COST: usize = 256;
/// Axes are learned once this many comparisons have gone without, which take as long as learning does. After
/// that the wait is longer, in case no axes suit the rows.
const FIRST_PATIENCE: usize = 1 << 23;
const LATER_PATIENCE: usize = 1 << 28;

/// Does the multiplications of `comparisons` comparisons of whole rows on each thread, and nothing else.
pub fn multiply_only(cpu: &Cpu, comparisons: usize) {
    let product = Product::best(cpu.instruction_set(), true);
    cpu.install(|| rayon::broadcast(|_| product.scan(cpu.level(), Job::Peak(comparisons))));
}

pub(super) struct Engine {
    cpu: Cpu,
    axes: Option<Axes>,
    patience: usize,
    /// Sets with fewer rows than this on average are compared whole.
    least_rows: usize,
    sketches: [Vec<u8>; 2],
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
    fn scan<'s>(&mut self, from: usize, blocks: impl IndexedParallelIterator<Item = Seekers<'s>>) {
        let level = self.cpu.level();
        let bound = self.bound;
        let product = Product::best(self.cpu.instruction_set(), bound.is_some());
        let query = self.sides[from];
        let train = self.sides[1 - from];
        if blocks.len() > 0 && self.packed.replace(1 - from) != Some(1 - from) {
            self.panels.pack(product, level, train);
        }
        let panels = &*self.panels;
        blocks.for_each(|seekers| {
            product.scan(level, Job::Search(Search { query, train, panels, bound, seekers }))
        });
    }

    fn seek(&mut self, from: usize, quest: Quest, seekers: &mut [Seeker]) {
        self.scan(from, seekers.par_chunks_mut(BLOCK).map(|block| Seekers::Two(quest, block)));
    }

    fn seek_all(&mut self, quest: Quest) -> Vec<Seeker> {
        let mut seekers: Vec<_> = (0..self.sides[0].rows.len as u32).map(Seeker::new).collect();
        self.seek(0, quest, &mut seekers);
        seekers
    }

    /// Keeps the matches that also pass when every row is heard, seen from side `from`.
    fn confirm(&mut self, from: usize, rule: &Rule, matches: &mut Vec<(u32, Hit)>) {
        let seeker = |&(query, hit): &(u32, Hit)| {
            let ends = [query, hit.index];
            Seeker::holding(ends[from], Hit { index: ends[1 - from], ..hit })
        };
        let mut seekers: Vec<_> = matches.iter().map(seeker).collect();
        self.seek(from, Quest::Match(*rule), &mut seekers);
        let mut outcomes = seekers.iter().map(|seeker| seeker.nearest);
        matches.retain(|found| {
            outcomes
                .next()
                .is_some_and(|nearest| nearest[0] == seeker(found).nearest[0] && rule.accepts(nearest))
        });
    }
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        let (sketches, panels) = Default::default();
        Self {
            cpu: cpu.clone(),
            axes: None,
            patience: FIRST_PATIENCE,
            least_rows: 2 * SKETCH_COST,
            sketches,
            panels,
        }
    }

    /// Sketches every set from here on, with axes from these rows.
    #[cfg(test)]
    pub fn force_sketches(&mut self, rows: &[Row]) {
        self.axes = Axes::learn(rows);
        self.least_rows = 0;
    }

    /// Whether `self.axes` are worth using on `sets`.
    fn choose_axes(&mut self, sets: [&[Row]; 2]) -> bool {
        let comparisons = sets[0].len().saturating_mul(sets[1].len());
        let rows = sets[0].len() + sets[1].len();
        let suit = |axes: &Option<Axes>| axes.as_ref().is_some_and(|axes| axes.suit(self.cpu.level(), sets));
        if 2 * comparisons < self.least_rows * rows {
            return false;
        }
        if self.least_rows == 0 || suit(&self.axes) {
            return true;
        }
        self.patience = self.patience.saturating_sub(comparisons);
        if self.patience == 0 {
            self.axes = Axes::learn(sets[1]);
            self.patience = LATER_PATIENCE;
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
        // Byte dot products take whole rows in less time than long sketches and their false hits would.
        let pays = length == sketch::SHORT
            || self.least_rows == 0
            || Product::best(self.cpu.instruction_set(), false) == Product::Pairs;
        let sketched =
            pays && pitch == ROW_BYTES && self.choose_axes(sets.map(|rows| rows.host.as_chunks().0));
        let Self { cpu, axes, sketches, panels, .. } = self;
        cpu.install(|| {
            let axes = axes.as_ref().filter(|_| sketched);
            let mut sides = sets.map(|rows| Side { rows, codes: &rows.host, length: pitch });
            for (side, codes) in sides.iter_mut().zip(sketches) {
                if let Some(axes) = axes {
                    axes.apply(cpu.level(), side.rows.host.as_chunks().0, length, codes);
                    *side = Side { codes, length, ..*side };
                }
            }
            work(Comparison { cpu, sides, bound: axes.map(|axes| axes.bound(length)), panels, packed: None })
        })
    }

    pub fn two_nearest(&mut self, sets: [&Rows; 2]) -> Vec<[Hit; 2]> {
        let seekers =
            self.compare(sets, sketch::LONG, |mut comparison| comparison.seek_all(Quest::TwoNearest));
        seekers.iter().map(|seeker| seeker.nearest).collect()
    }

    pub fn find(&mut self, rule: &Rule, sets: [&Rows; 2]) -> Vec<Match> {
        let length = if rule.ratio == 0 { sketch::LONG } else { sketch::SHORT };
        self.compare(sets, length, |mut comparison| {
            let mut matches = Vec::new();
            let mut doubtful = Vec::new();
            for seeker in comparison.seek_all(Quest::Match(*rule)) {
                if rule.accepts(seeker.nearest) {
                    let list = if seeker.is_sure(rule) { &mut matches } else { &mut doubtful };
                    list.push((seeker.query, seeker.nearest[0]));
                }
            }
            comparison.confirm(0, rule, &mut doubtful);
            matches.append(&mut doubtful);
            matches.sort_by_key(|&(query, _)| query);
            if rule.cross_check {
                comparison.confirm(1, rule, &mut matches);
            }
            matches.iter().map(|&(query, hit)| hit.matched(Element::Byte, query)).collect()
        })
    }

    pub fn fill(&mut self, request: Request, lists: &mut [Shortlist]) {
        let cpu = &self.cpu;
        match (request.filter, request.query.format.element) {
            (Some(filter), _) => cpu.install(|| filtered::fill(cpu.level(), request, filter, lists)),
            (None, Element::Byte) => {
                self.compare([request.query, request.train], sketch::LONG, |mut comparison| {
                    comparison.scan(0, lists.par_chunks_mut(BLOCK).map(Seekers::Lists));
                })
            }
            (None, _) => cpu.install(|| planes::fill(cpu, request, lists)),
        }
    }
}
