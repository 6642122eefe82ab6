//! The search that suits all rows and all questions: up to some number of rows, within some squared distance.

use std::collections::BinaryHeap;
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::allowed::Filter;
use super::found::Neighbour;
use crate::features::{Element, Rows};

/// Lists draw on their shared room this many rows at a time, so that threads seldom meet.
const ROWS_PER_DRAW: usize = 64;

/// What is asked.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub query: &'a Rows<'a>,
    pub train: &'a Rows<'a>,
    pub filter: Option<Filter<'a>>,
    /// At least 1.
    pub max_rows: usize,
    pub limit: f64,
    /// The rows that all lists together may still take. They stop growing when they have taken more.
    pub room: Option<&'a Arc<AtomicIsize>>,
}

impl<'a> Request<'a> {
    pub fn nearest(max_rows: usize, query: &'a Rows, train: &'a Rows, filter: Option<Filter<'a>>) -> Self {
        Self { query, train, filter, max_rows, limit: f64::MAX, room: None }
    }
}

/// One query's nearest rows so far.
pub(super) struct Candidates {
    pub query: u32,
    max_rows: usize,
    limit: f64,
    /// A squared distance's bits order as it does, since it is not negative.
    rows: BinaryHeap<(u64, u32)>,
    room: Option<Arc<AtomicIsize>>,
}

impl Candidates {
    pub fn new(request: &Request, query: u32) -> Self {
        Self {
            query,
            max_rows: request.max_rows,
            limit: request.limit,
            rows: BinaryHeap::new(),
            room: request.room.cloned(),
        }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    fn push(&mut self, row: (u64, u32)) {
        self.rows.push(row);
        if let Some(room) = &self.room
            && self.rows.len().is_multiple_of(ROWS_PER_DRAW)
            && room.fetch_sub(ROWS_PER_DRAW as isize, Relaxed) < ROWS_PER_DRAW as isize
        {
            self.max_rows = self.rows.len();
        }
    }

    /// Returns whether the row is kept.
    #[inline]
    pub fn offer(&mut self, index: u32, squared_distance: f64) -> bool {
        let row = (squared_distance.to_bits(), index);
        if self.rows.len() < self.max_rows {
            return (squared_distance <= self.limit).then(|| self.push(row)).is_some();
        }
        self.rows.peek_mut().filter(|last| row < **last).map(|mut last| *last = row).is_some()
    }

    /// Rows with a higher index than all so far are wanted only if their squared distance is below this.
    #[inline]
    pub fn reach(&self) -> f64 {
        match self.rows.peek() {
            Some(&(last, _)) if self.rows.len() == self.max_rows => f64::from_bits(last),
            _ => self.limit.next_up(),
        }
    }

    /// Indices and squared distances, nearest first.
    pub fn into_sorted(self) -> impl Iterator<Item = (u32, f64)> {
        self.rows
            .into_sorted_vec()
            .into_iter()
            .map(|(squared_distance, index)| (index, f64::from_bits(squared_distance)))
    }

    pub fn into_neighbours(self, element: Element) -> impl Iterator<Item = Neighbour> {
        self.into_sorted()
            .map(move |(index, squared_distance)| Neighbour::new(element, index, squared_distance))
    }
}

/// The definition of the squared distance of two rows of floats: sums in `f64` over eight lanes, in this order.
#[inline(always)]
pub(super) fn float_distance(a: &[u8], b: &[u8]) -> f64 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0) {
        for ((sum, &a), &b) in sums.iter_mut().zip(a.as_chunks().0).zip(b.as_chunks().0) {
            let gap = f64::from(f32::from_le_bytes(a)) - f64::from(f32::from_le_bytes(b));
            *sum += gap * gap;
        }
    }
    sums.iter().sum()
}

/// A bound on the `f32` estimate of every row that is truly no farther than one whose squared distance, or its estimate, is
/// `squared_distance`. `sweep.slang` has the twin.
///
/// An estimate sums at most 512 squares. In any order and with any rounding, it is off by less than 2^-13 of the
/// squared distance, and by less than 2^-100 for what underflows. The 2^13 steps added here are at least 2^-11.
pub(super) fn float_bound(squared_distance: f32) -> f32 {
    const MIN_BOUND: u32 = (127 - 80) << 23;
    f32::from_bits((squared_distance.to_bits().max(MIN_BOUND) + (1 << 13)).min(f32::INFINITY.to_bits()))
}
