//! Exact matching of descriptors by Euclidean distance.
//!
//! Every pair of rows is compared, yet memory grows only with their number. Of equally near rows, the one with
//! the lower index wins.

mod cpu;
mod gpu;
mod options;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
pub(crate) use cpu::multiply_only;
pub use options::MatchOptions;
use options::Rule;
use samesight_device::{Backend, Buffer};

use crate::features::{DescriptorKind, Descriptors, ResidentDescriptors, Row, Rows};
use crate::{Device, Error, Result};

/// Rises whenever a result's bits change.
pub const REVISION: u32 = 1;

/// The index and the distance of a neighbour that does not exist.
const NONE: u32 = u32::MAX;

/// A row of the searched set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Neighbour {
    /// Its index.
    pub index: u32,
    /// Its squared distance from the query.
    pub squared_distance: u32,
}

/// The two rows nearest to one query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct TwoNearest([Neighbour; 2]);

impl TwoNearest {
    const NONE: Self = Self([Neighbour { index: NONE, squared_distance: NONE }; 2]);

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The index in the first set.
    pub query: u32,
    /// The index in the second set.
    pub train: u32,
    /// Their squared distance.
    pub squared_distance: u32,
}

/// Descriptors wherever they are.
#[derive(Clone, Copy)]
enum Set<'a> {
    Host(&'a [Row]),
    Gpu(&'a Buffer, usize),
}

impl Set<'_> {
    fn len(self) -> usize {
        match self {
            Self::Host(rows) => rows.len(),
            Self::Gpu(_, len) => len,
        }
    }
}

enum Engine {
    Cpu(cpu::Engine),
    Gpu(Box<gpu::Engine>),
}

/// Matches sets of descriptors. It keeps its scratch memory, so use one for many pairs.
///
/// Descriptors of different types of kind do not compile:
///
/// ```compile_fail,E0308
/// # use samesight::{features::*, matching::Matcher};
/// fn mixed(matcher: &mut Matcher, sift: &Descriptors<SiftKind>, raw: &Descriptors<RawBytes>) {
///     matcher.find(sift, raw);
/// }
/// ```
pub struct Matcher {
    device: Device,
    rule: Rule,
    engine: Engine,
}

fn check_kinds<K: DescriptorKind>(query: K, train: K) -> Result<()> {
    if query == train {
        Ok(())
    } else {
        Err(Error::KindMismatch { query: query.to_string(), train: train.to_string() })
    }
}

impl Matcher {
    /// A matcher that works on `device`.
    pub fn new(device: &Device, options: MatchOptions) -> Result<Self> {
        options.check()?;
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu::Engine::new(cpu)),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(gpu)?)),
        };
        Ok(Self { device: device.clone(), rule: Rule::new(&options), engine })
    }

    /// The matches that pass the options' tests, by ascending query index.
    pub fn find<K: DescriptorKind>(
        &mut self,
        query: &Descriptors<K>,
        train: &Descriptors<K>,
    ) -> Result<Vec<Match>> {
        check_kinds(query.kind(), train.kind())?;
        Ok(self.find_in(&[[Set::Host(&query.rows()), Set::Host(&train.rows())]])?.pop().unwrap_or_default())
    }

    /// As [`find`](Self::find), for any number of pairs of query and train sets that are on the device. A GPU
    /// works through many pairs without waiting for the host.
    pub fn find_resident<K: DescriptorKind>(
        &mut self,
        pairs: &[[&ResidentDescriptors<K>; 2]],
    ) -> Result<Vec<Vec<Match>>> {
        let pairs =
            pairs.iter().map(|&[query, train]| self.resident(query, train)).collect::<Result<Vec<_>>>()?;
        self.find_in(&pairs)
    }

    /// The two nearest rows of `train` for each row of `query`. The options play no part.
    pub fn two_nearest<K: DescriptorKind>(
        &mut self,
        query: &Descriptors<K>,
        train: &Descriptors<K>,
    ) -> Result<Vec<TwoNearest>> {
        check_kinds(query.kind(), train.kind())?;
        self.two_nearest_in([Set::Host(&query.rows()), Set::Host(&train.rows())])
    }

    /// As [`two_nearest`](Self::two_nearest), for sets that are on the device.
    pub fn two_nearest_resident<K: DescriptorKind>(
        &mut self,
        query: &ResidentDescriptors<K>,
        train: &ResidentDescriptors<K>,
    ) -> Result<Vec<TwoNearest>> {
        self.two_nearest_in(self.resident(query, train)?)
    }

    fn resident<'a, K: DescriptorKind>(
        &self,
        query: &'a ResidentDescriptors<K>,
        train: &'a ResidentDescriptors<K>,
    ) -> Result<[Set<'a>; 2]> {
        check_kinds(query.kind(), train.kind())?;
        self.device.require_same(&query.device, "the query set")?;
        self.device.require_same(&train.device, "the train set")?;
        Ok([query, train].map(|set| match &set.rows {
            Rows::Host(rows) => Set::Host(rows),
            Rows::Gpu(buffer) => Set::Gpu(buffer, set.len()),
        }))
    }

    fn find_in(&mut self, pairs: &[[Set; 2]]) -> Result<Vec<Vec<Match>>> {
        match &mut self.engine {
            Engine::Cpu(engine) => {
                pairs.iter().map(|&pair| Ok(engine.find(&self.rule, on_host(pair)?))).collect()
            }
            Engine::Gpu(engine) => engine.find(&self.rule, pairs),
        }
    }

    fn two_nearest_in(&mut self, pair: [Set; 2]) -> Result<Vec<TwoNearest>> {
        match &mut self.engine {
            _ if pair[0].len() == 0 || pair[1].len() == 0 => Ok(vec![TwoNearest::NONE; pair[0].len()]),
            Engine::Cpu(engine) => Ok(engine.two_nearest(on_host(pair)?)),
            Engine::Gpu(engine) => engine.two_nearest(pair),
        }
    }
}

fn on_host(pair: [Set<'_>; 2]) -> Result<[&[Row]; 2]> {
    match pair {
        [Set::Host(query), Set::Host(train)] => Ok([query, train]),
        _ => Err(Error::InvalidInput("descriptors on a GPU cannot be matched on the CPU".into())),
    }
}

impl std::fmt::Debug for Matcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Matcher").field("device", &self.device.info().id).field("rule", &self.rule).finish()
    }
}
