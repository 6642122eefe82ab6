//! Sharing a job among several runs.

use std::fmt;
use std::str::FromStr;

use samesight::Error;

/// One of several runs that share a job, as in `2/8`. [`merge_shards`](crate::merge_shards) joins their databases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    count: usize,
}

fn invalid(value: String) -> Error {
    Error::InvalidOption {
        name: "shard",
        value,
        allowed: "I/N, with I from 1 to N and N at most 100,000".into(),
    }
}

impl Shard {
    /// `number` counts from 1.
    pub fn new(number: usize, count: usize) -> Result<Self, Error> {
        let holds = (1..=count).contains(&number) && count <= 100_000;
        holds.then_some(Self { number, count }).ok_or_else(|| invalid(format!("{number}/{count}")))
    }

    /// Which one it is, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.count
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

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once('/').map(|(number, count)| [number, count].map(|part| part.trim().parse())) {
            Some([Ok(number), Ok(count)]) => Self::new(number, count),
            _ => Err(invalid(text.into())),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
