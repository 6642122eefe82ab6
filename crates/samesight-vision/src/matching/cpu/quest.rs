//! What a scan is after, and so which rows it may pass over.
//!
//! A match is far nearer than every other row, so the search for one needs only rows that are far nearer than
//! the nearest so far. That finds every match, and some false ones whose rivals were passed over; a second scan
//! of those few settles them.

use crate::matching::found::{Hit, NONE};
use crate::matching::options::Rule;
use crate::matching::shortlist::Shortlist;

/// Above any squared distance.
const FARTHEST: u32 = 1 << 25;

#[derive(Clone, Copy, Debug)]
pub(super) enum Quest {
    TwoNearest,
    Match(Rule),
}

/// One query's progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seeker {
    pub query: u32,
    /// Among the rows measured.
    pub nearest: [Hit; 2],
    /// Every row nearer than this has been measured.
    covered: u32,
}

impl Seeker {
    pub fn new(query: u32) -> Self {
        Self { query, nearest: [Hit::NONE; 2], covered: NONE }
    }

    /// One that has already measured a row.
    pub fn holding(query: u32, known: Hit) -> Self {
        Self { nearest: [known, Hit::NONE], ..Self::new(query) }
    }

    /// Returns whether the row is among the nearest two.
    #[inline(always)]
    pub fn offer(&mut self, found: Hit) -> bool {
        let key = |row: Hit| (row.measure, row.index);
        let [first, second] = &mut self.nearest;
        if key(found) >= key(*second) || found == *first {
            return false;
        }
        *second = if key(found) < key(*first) { std::mem::replace(first, found) } else { found };
        true
    }

    /// From here on, rows at this squared distance or beyond may be passed over.
    #[inline(always)]
    pub fn reach(&mut self, quest: Quest) -> u32 {
        let [first, second] = self.nearest.map(|row| row.measure);
        let reach = match quest {
            Quest::TwoNearest => second,
            Quest::Match(rule) if rule.accepts(self.nearest) => rule.rivals_within(first),
            Quest::Match(rule) => rule.winners_within(first),
        };
        self.covered = self.covered.min(reach);
        reach.min(FARTHEST)
    }

    /// Whether no row that was passed over can be a rival of the nearest.
    pub fn is_sure(&self, rule: &Rule) -> bool {
        self.covered >= rule.rivals_within(self.nearest[0].measure)
    }
}

/// The queries of one scan.
pub(super) enum Seekers<'a> {
    Two(Quest, &'a mut [Seeker]),
    Lists(&'a mut [Shortlist]),
}

impl Seekers<'_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        match self {
            Self::Two(_, seekers) => seekers.len(),
            Self::Lists(lists) => lists.len(),
        }
    }

    #[inline(always)]
    pub fn query(&self, index: usize) -> u32 {
        match self {
            Self::Two(_, seekers) => seekers[index].query,
            Self::Lists(lists) => lists[index].query,
        }
    }

    #[inline(always)]
    pub fn offer(&mut self, index: usize, found: Hit) -> bool {
        match self {
            Self::Two(_, seekers) => seekers[index].offer(found),
            Self::Lists(lists) => lists[index].offer(found.index, found.measure.into()),
        }
    }

    #[inline(always)]
    pub fn reach(&mut self, index: usize) -> u32 {
        match self {
            Self::Two(quest, seekers) => seekers[index].reach(*quest),
            Self::Lists(lists) => (lists[index].reach().ceil() as u32).min(FARTHEST),
        }
    }
}

impl Rule {
    /// Other rows nearer than this keep one at `measure` from matching, or may do so by a tie.
    fn rivals_within(&self, measure: u32) -> u32 {
        let scaled = (u64::from(measure) << 31).checked_div(self.ratio.into());
        scaled.unwrap_or(measure.into()).min(FARTHEST.into()) as u32 + 1
    }

    /// Only rows nearer than this can match in spite of one at `measure`.
    fn winners_within(&self, measure: u32) -> u32 {
        let scaled = match self.ratio {
            0 => measure,
            ratio => (u64::from(measure) * u64::from(ratio)).div_ceil(1 << 31) as u32,
        };
        if measure == NONE { NONE } else { scaled }.min(self.limit + 1)
    }
}
