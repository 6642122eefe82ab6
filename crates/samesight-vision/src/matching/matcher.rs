//! The public matcher: it checks its arguments and passes them to the device's engine.

use samesight_base::{Error, Result, require};
use samesight_device::Device;

use super::allowed::AllowedPairs;
use super::engine::Engine;
use super::found::{self, Match, Neighbour, TwoNearest};
use super::options::MatchOptions;
use super::thresholds::Thresholds;
use crate::error::ensure;
use crate::features::{DescriptorKind, DescriptorSet, Rows};

/// Matches sets of descriptors, in host memory or resident. It keeps its scratch memory, so use one for many pairs.
///
/// The distance follows from the kind, so bits never meet a Euclidean matcher. Two sets of one type of kind compile:
///
/// ```
/// # use samesight_vision::{features::*, matching::Matcher};
/// fn alike(matcher: &mut Matcher, a: &Descriptors<OrbKind>, b: &ResidentDescriptors<OrbKind>) {
///     matcher.find(a, b);
/// }
/// ```
///
/// Bits against bytes do not:
///
/// ```compile_fail,E0277
/// # use samesight_vision::{features::*, matching::Matcher};
/// fn mixed(matcher: &mut Matcher, a: &Descriptors<OrbKind>, b: &Descriptors<SiftKind>) {
///     matcher.find(a, b);
/// }
/// ```
///
/// Nor does ORB against LATCH:
///
/// ```compile_fail,E0277
/// # use samesight_vision::{features::*, matching::Matcher};
/// fn mixed(matcher: &mut Matcher, a: &Descriptors<OrbKind>, b: &Descriptors<LatchKind>) {
///     matcher.find(a, b);
/// }
/// ```
pub struct Matcher {
    pub(super) device: Device,
    options: MatchOptions,
    pub(super) engine: Engine,
}

impl Matcher {
    /// A matcher that works on `device`.
    pub fn new(device: &Device, options: MatchOptions) -> Result<Self> {
        options.check()?;
        Ok(Self { device: device.clone(), options, engine: Engine::new(device)? })
    }

    /// Changes the options, and keeps the scratch memory.
    pub fn set_options(&mut self, options: MatchOptions) -> Result<()> {
        options.check().map(|()| self.options = options)
    }

    /// The matches that pass the options' tests, by ascending query index.
    pub fn find<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
    ) -> Result<Vec<Match>> {
        let thresholds = Thresholds::new(&self.options, query.kind())?;
        let pair = self.rows(query, train, None)?;
        Ok(self.engine.find(&thresholds, &[pair])?.pop().unwrap_or_default())
    }

    /// As [`find`](Self::find), for any number of pairs of query and train sets of one kind. A GPU works through
    /// many pairs without waiting for the host.
    pub fn find_many<K: DescriptorKind>(
        &mut self,
        pairs: &[[&impl DescriptorSet<K>; 2]],
    ) -> Result<Vec<Vec<Match>>> {
        let Some(kind) = pairs.first().map(|[query, _]| query.kind()) else { return Ok(Vec::new()) };
        let rows = |&[query, train]: &[_; 2]| {
            check_kinds(kind, DescriptorSet::kind(query)).and_then(|()| self.rows(query, train, None))
        };
        let pairs = pairs.iter().map(rows).collect::<Result<Vec<_>>>()?;
        self.engine.find(&Thresholds::new(&self.options, kind)?, &pairs)
    }

    /// As [`find`](Self::find), as if only the `allowed` pairs existed: the others do not count in the ratio test either.
    pub fn find_among<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
        allowed: &AllowedPairs,
    ) -> Result<Vec<Match>> {
        let thresholds = Thresholds::new(&self.options, query.kind())?;
        let pair = self.rows(query, train, Some(allowed))?;
        self.engine.find_by_candidates(&thresholds, &pair, Some(allowed))
    }

    /// The two nearest rows of `train` for each row of `query`. The options play no part.
    pub fn two_nearest<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
    ) -> Result<Vec<TwoNearest>> {
        let pair = self.rows(query, train, None)?;
        self.engine.two_nearest(&pair)
    }

    /// The `k` nearest rows for each query, nearest first, or all if there are fewer. The options play no part.
    pub fn k_nearest<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
        k: usize,
        allowed: Option<&AllowedPairs>,
    ) -> Result<Vec<Vec<Neighbour>>> {
        require(k > 0, "k", k, "at least 1")?;
        let pair = self.rows(query, train, allowed)?;
        if k > 2 || allowed.is_some() {
            return self.engine.neighbours(&pair, allowed, k);
        }
        let list = |two: &TwoNearest| two.first().into_iter().chain(two.second()).take(k).collect();
        Ok(self.engine.two_nearest(&pair)?.iter().map(list).collect())
    }

    /// All rows at a distance of at most `radius` for each query, nearest first. The options play no part.
    ///
    /// More than 100 million in all are an error.
    pub fn within_radius<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
        radius: f32,
        allowed: Option<&AllowedPairs>,
    ) -> Result<Vec<Vec<Neighbour>>> {
        require(radius >= 0.0, "radius", radius, "at least 0")?;
        let limit = found::max_squared_distance(query.kind().element(), radius);
        let pair = self.rows(query, train, allowed)?;
        self.engine.within(&pair, allowed, limit, MAX_WITHIN_RADIUS)
    }

    pub(super) fn rows<'a, K: DescriptorKind>(
        &self,
        query: &'a impl DescriptorSet<K>,
        train: &'a impl DescriptorSet<K>,
        allowed: Option<&AllowedPairs>,
    ) -> Result<[Rows<'a>; 2]> {
        check_kinds(query.kind(), train.kind())?;
        let pair = [query.rows_for(&self.device)?, train.rows_for(&self.device)?];
        let queries = pair[0].len;
        let rows = pair[1].len;
        if let Some(AllowedPairs { counts, .. }) = allowed {
            ensure!(
                *counts == [queries, rows],
                "the allowed pairs are for {} queries and {} train rows, not {queries} and {rows}",
                counts[0],
                counts[1]
            );
        }
        Ok(pair)
    }
}

/// The search holds up to 32 bytes for each.
const MAX_WITHIN_RADIUS: usize = 100_000_000;

fn check_kinds<K: DescriptorKind>(query: K, train: K) -> Result<()> {
    if query == train {
        Ok(())
    } else {
        Err(Error::KindMismatch { query: query.to_string(), train: train.to_string() })
    }
}

impl std::fmt::Debug for Matcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Matcher")
            .field("device", &self.device.info().id)
            .field("options", &self.options)
            .finish()
    }
}
