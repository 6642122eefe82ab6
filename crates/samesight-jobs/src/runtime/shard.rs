//! Sharing a job among several runs.

use std::fmt;

/// One of several runs that share a job, as in `2/8`. [`merge_shards`](crate::merge_shards) joins their databases,
/// and [`merge_depth_shards`](crate::merge_depth_shards) their folders of depth maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which one it is, from 1.
    pub(crate) number: usize,
    /// How many there are.
    pub(crate) count: usize,
}

impl Shard {
    /// `number` is from 1 to `count`, and that is at most 100,000.
    pub fn new(number: usize, count: usize) -> Option<Self> {
        ((1..=count).contains(&number) && count <= 100_000).then_some(Self { number, count })
    }

    /// From text such as `2/8`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (number, count) = text.split_once('/')?;
        Self::new(number.trim().parse().ok()?, count.trim().parse().ok()?)
    }

    /// Whether it does item `index`, where items are dealt in turn.
    pub(crate) fn takes(self, index: usize) -> bool {
        index % self.count == self.number - 1
    }

    /// Its run of a list.
    pub(crate) fn part_of<T>(self, all: &[T]) -> &[T] {
        &all[all.len() * (self.number - 1) / self.count..all.len() * self.number / self.count]
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
