//! What searches return, and the exact forms that they work on.
//!
//! Rows are ordered by their squared distance, which is exact. For bits, taken as values of 0 and 1, it is the
//! Hamming distance.

use bytemuck::{Pod, Zeroable};

use crate::features::Element;

/// The index and the squared distance of a row that does not exist.
pub(super) const NONE: u32 = u32::MAX;

/// A row of the searched set.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Neighbour {
    /// Its index.
    pub index: u32,
    /// Its distance from the query: Euclidean, or the number of bits that differ.
    pub distance: f32,
}

impl Neighbour {
    pub(super) const NONE: Self = Self { index: NONE, distance: f32::INFINITY };

    #[inline(always)]
    pub(super) fn new(element: Element, index: u32, squared_distance: f64) -> Self {
        Self {
            index,
            distance: if element == Element::Bit { squared_distance } else { squared_distance.sqrt() } as f32,
        }
    }
}

/// The two rows nearest to one query.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct TwoNearest(pub(super) [Neighbour; 2]);

impl TwoNearest {
    /// The nearest row, unless the set is empty.
    pub fn first(&self) -> Option<Neighbour> {
        Some(self.0[0]).filter(|neighbour| neighbour.index != NONE)
    }

    /// The next nearest, if the set has two rows.
    pub fn second(&self) -> Option<Neighbour> {
        Some(self.0[1]).filter(|neighbour| neighbour.index != NONE)
    }
}

/// Two descriptors that match.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The index in the first set.
    pub query: u32,
    /// The index in the second set.
    pub train: u32,
    /// Their distance: Euclidean, or the number of bits that differ.
    pub distance: f32,
}

/// A row of bits or bytes, with its squared distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Hit {
    pub index: u32,
    pub squared_distance: u32,
}

impl Hit {
    pub const NONE: Self = Self { index: NONE, squared_distance: NONE };

    /// The squared distance is below 2^24, where rounding once gives what [`Neighbour::new`] does, at twice the speed.
    #[inline(always)]
    pub fn neighbour(self, element: Element) -> Neighbour {
        let squared_distance =
            if self.index == NONE { f32::INFINITY } else { self.squared_distance as i32 as f32 };
        Neighbour {
            index: self.index,
            distance: if element == Element::Bit { squared_distance } else { squared_distance.sqrt() },
        }
    }

    pub fn matched(self, element: Element, query: u32) -> Match {
        Match { query, train: self.index, distance: self.neighbour(element).distance }
    }
}

/// The greatest squared distance whose distance, as it is reported, is at most `distance`.
pub(super) fn max_squared_distance(element: Element, distance: f32) -> f64 {
    let rounds_up = (f64::from(distance) + f64::from(distance.next_up())) / 2.0;
    if element == Element::Bit { distance.into() } else { (rounds_up * rounds_up).next_down() }
}
