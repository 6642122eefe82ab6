//! What a scan is after, and so which rows it may pass over.
//!
//! A match is far nearer than every other row, so the search for one needs only rows that are far nearer than
//! the nearest so far. That finds every match, and some false ones whose rivals were passed over; a second scan
//! of those few settles them.

use crate::matching::{NONE, Neighbour, Rule, TwoNearest};

/// Above any squared distance.
const FARTHEST: u32 = 1 << 23;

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
    pub nearest: TwoNearest,
    /// Every row nearer than this has been measured.
    covered: u32,
}

impl Seeker {
    pub fn new(query: u32) -> Self {
        Self { query, nearest: TwoNearest::NONE, covered: NONE }
    }

    /// One that has already measured a row.
    pub fn holding(query: u32, known: Neighbour) -> Self {
        Self { nearest: TwoNearest([known, TwoNearest::NONE.0[1]]), ..Self::new(query) }
    }

    /// Returns whether the row is among the nearest two.
    #[inline(always)]
    pub fn offer(&mut self, found: Neighbour) -> bool {
        let key = |row: Neighbour| (row.squared_distance, row.index);
        let TwoNearest([first, second]) = &mut self.nearest;
        if key(found) >= key(*second) || found == *first {
            return false;
        }
        *second = if key(found) < key(*first) { std::mem::replace(first, found) } else { found };
        true
    }

    /// From here on, rows at this squared distance or beyond may be passed over.
    #[inline(always)]
    pub fn reach(&mut self, quest: Quest) -> u32 {
        let [first, second] = self.nearest.0.map(|row| row.squared_distance);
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
        self.covered >= rule.rivals_within(self.nearest.0[0].squared_distance)
    }
}

impl Rule {
    /// Other rows nearer than this keep one at `squared_distance` from matching, or may do so by a tie.
    fn rivals_within(&self, squared_distance: u32) -> u32 {
        let scaled = (u64::from(squared_distance) << 31).checked_div(self.ratio.into());
        scaled.unwrap_or(squared_distance.into()).min(FARTHEST.into()) as u32 + 1
    }

    /// Only rows nearer than this can match in spite of one at `squared_distance`.
    fn winners_within(&self, squared_distance: u32) -> u32 {
        let scaled = match self.ratio {
            0 => squared_distance,
            ratio => (u64::from(squared_distance) * u64::from(ratio)).div_ceil(1 << 31) as u32,
        };
        if squared_distance == NONE { NONE } else { scaled }.min(self.squared_distance + 1)
    }
}
