//! What a scan searches for, and so which rows it may pass over.
//!
//! A match is far nearer than every other row, so the search for one needs only rows that are far nearer than
//! the nearest so far. That finds every match, and some false ones whose second nearest was passed over; a second scan
//! of those few settles them.

use crate::matching::candidates::Candidates;
use crate::matching::found::{Hit, NONE};
use crate::matching::thresholds::Thresholds;

/// Above any squared distance.
const FARTHEST: u32 = 1 << 25;

#[derive(Clone, Copy, Debug)]
pub(super) enum SearchGoal {
    TwoNearest,
    Match(Thresholds),
}

/// One query's progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct QueryState {
    pub query: u32,
    /// Among the rows measured.
    pub nearest: [Hit; 2],
    /// Every row nearer than this has been measured.
    covered: u32,
}

impl QueryState {
    pub fn new(query: u32) -> Self {
        Self { query, nearest: [Hit::NONE; 2], covered: NONE }
    }

    /// One that has already measured a row.
    pub fn with_hit(query: u32, known: Hit) -> Self {
        Self { nearest: [known, Hit::NONE], ..Self::new(query) }
    }

    /// Returns whether the row is among the nearest two.
    #[inline(always)]
    pub fn offer(&mut self, found: Hit) -> bool {
        let key = |row: Hit| (row.squared_distance, row.index);
        let [first, second] = &mut self.nearest;
        if key(found) >= key(*second) || found == *first {
            return false;
        }
        *second = if key(found) < key(*first) { std::mem::replace(first, found) } else { found };
        true
    }

    /// From here on, rows at this squared distance or beyond may be passed over.
    #[inline(always)]
    pub fn reach(&mut self, goal: SearchGoal) -> u32 {
        let [first, second] = self.nearest.map(|row| row.squared_distance);
        let reach = match goal {
            SearchGoal::TwoNearest => second,
            SearchGoal::Match(thresholds) if thresholds.accepts(self.nearest) => {
                thresholds.second_nearest_limit(first)
            }
            SearchGoal::Match(thresholds) => thresholds.match_limit(first),
        };
        self.covered = self.covered.min(reach);
        reach.min(FARTHEST)
    }

    /// Whether no row that was passed over can fail the nearest in the ratio test.
    pub fn is_sure(&self, thresholds: &Thresholds) -> bool {
        self.covered >= thresholds.second_nearest_limit(self.nearest[0].squared_distance)
    }
}

/// The queries of one scan.
pub(super) enum Queries<'a> {
    Two(SearchGoal, &'a mut [QueryState]),
    Lists(&'a mut [Candidates]),
}

impl Queries<'_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        match self {
            Self::Two(_, states) => states.len(),
            Self::Lists(lists) => lists.len(),
        }
    }

    #[inline(always)]
    pub fn query(&self, index: usize) -> u32 {
        match self {
            Self::Two(_, states) => states[index].query,
            Self::Lists(lists) => lists[index].query,
        }
    }

    #[inline(always)]
    pub fn offer(&mut self, index: usize, found: Hit) -> bool {
        match self {
            Self::Two(_, states) => states[index].offer(found),
            Self::Lists(lists) => lists[index].offer(found.index, found.squared_distance.into()),
        }
    }

    #[inline(always)]
    pub fn reach(&mut self, index: usize) -> u32 {
        match self {
            Self::Two(goal, states) => states[index].reach(*goal),
            Self::Lists(lists) => (lists[index].reach().ceil() as u32).min(FARTHEST),
        }
    }
}

impl Thresholds {
    /// Other rows nearer than this keep one at `squared_distance` from matching, or may do so by a tie.
    fn second_nearest_limit(&self, squared_distance: u32) -> u32 {
        let scaled = (u64::from(squared_distance) << 31).checked_div(self.ratio.into());
        scaled.unwrap_or(squared_distance.into()).min(FARTHEST.into()) as u32 + 1
    }

    /// Only rows nearer than this can match in spite of one at `squared_distance`.
    fn match_limit(&self, squared_distance: u32) -> u32 {
        let scaled = match self.ratio {
            0 => squared_distance,
            ratio => (u64::from(squared_distance) * u64::from(ratio)).div_ceil(1 << 31) as u32,
        };
        if squared_distance == NONE { NONE } else { scaled }.min(self.limit + 1)
    }
}
