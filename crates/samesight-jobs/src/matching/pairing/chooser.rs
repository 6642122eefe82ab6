//! Choosing pairs by order, position and similarity.

use samesight::retrieval::{MAX_FEATURES, Neighbours, Retriever, ScoredPair, SpanningEdges};
use samesight_io::pair_list::read_pairs;
use samesight_io::{Names, Position};

use super::schedule::{Chosen, Pairing};
use super::spatial;
use super::top_features::TopFeatures;
use crate::matching::cache::Cache;
use crate::matching::feature_store::{DatabaseFeatures, FeatureStore};
use crate::{JobOptions, Pairs, Phase, Result, Runtime, Shard};

/// The nearest photos that [`Pairs::Auto`] adds to the similar ones.
const AUTO_NEAREST: usize = 20;
/// Photos of different scenes seldom score this. Each still gets a few of its best, in case it is a hard view.
const CHANCE: u32 = 7;
const MIN_NEIGHBOURS: usize = 10;
/// Spanning edges are few, so weaker ones are worth trying.
const MIN_SPANNING_SIMILARITY: u32 = 3;

/// Each of `count` photos with those that lie these steps after it.
pub fn following(count: usize, steps: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = [u32; 2]> {
    (0..count).flat_map(move |first| {
        let within = steps.clone().take_while(move |&step| step < count - first);
        within.map(move |step| [first as u32, (first + step) as u32])
    })
}

pub(crate) fn read_named<'n>(pairs: &Pairs, names: &Names<'n>) -> Result<Vec<[&'n str; 2]>> {
    Ok(if let Pairs::File(path) = pairs { read_pairs(path, names)? } else { Vec::new() })
}

/// Which similar photos are wanted.
pub struct RetrievalRequest {
    /// For each photo.
    neighbours: Vec<usize>,
    /// Photos at most this far apart in the list are paired anyway, or not wanted.
    window: u32,
    /// Whether even a photo that is like no other gets neighbours, and clusters are connected by spanning edges.
    is_thorough: bool,
}

impl RetrievalRequest {
    pub fn thorough(neighbours: Vec<usize>) -> Self {
        Self { neighbours, window: 0, is_thorough: true }
    }

    pub fn loop_closures(count: usize, overlap: usize, loops: usize) -> Self {
        Self { neighbours: vec![loops; count], window: 2 * overlap.min(count) as u32, is_thorough: false }
    }

    /// Also passes over photos that are less than `distance` apart in the list.
    #[must_use]
    pub fn at_least_apart(self, distance: u32) -> Self {
        Self { window: self.window.max(distance.saturating_sub(1)), ..self }
    }
}

/// It works with ranks: a photo's rank is its index in the order of names.
pub struct PairChooser<'a, 'r> {
    pub store: &'a DatabaseFeatures<'a>,
    cache: &'a Cache,
    runtime: &'a Runtime<'r>,
    /// The index of the photo of each rank.
    pub photos: Vec<usize>,
}

impl<'a, 'r> PairChooser<'a, 'r> {
    pub fn new(store: &'a DatabaseFeatures<'a>, cache: &'a Cache, runtime: &'a Runtime<'r>) -> Self {
        Self { store, cache, runtime, photos: store.index.in_name_order() }
    }

    /// `named` are the pairs that a file lists. The `further` ones are taken whatever the options.
    pub(crate) fn choose(
        self,
        options: &JobOptions,
        named: &[[&str; 2]],
        further: &[[usize; 2]],
    ) -> Result<Pairing> {
        let count = self.photos.len();
        let positions = self.positions();
        let similar = |neighbours| self.similar(&RetrievalRequest::thorough(neighbours));
        let mut pairs = match options.pairs {
            Pairs::Auto if count > Pairs::MAX_EXHAUSTIVE => {
                let near = match self.store.index.positioned() {
                    0 => String::new(),
                    positioned => format!(", and the nearest for the {positioned} with a position"),
                };
                self.runtime.note(format_args!(
                    "{count} photos are too many for all pairs; matching similar ones{near}. See --pairs"
                ));
                [similar(vec![Pairs::NEIGHBOURS; count])?, spatial::nearest(&positions, AUTO_NEAREST)]
                    .concat()
            }
            Pairs::Auto | Pairs::Exhaustive => return Ok(self.schedule(Chosen::All(count), options.shard)),
            Pairs::Similar(neighbours) => similar(vec![neighbours; count])?,
            Pairs::Spatial(neighbours) => {
                let unpositioned =
                    positions.iter().map(|position| if position.is_some() { 0 } else { neighbours });
                [similar(unpositioned.collect())?, spatial::nearest(&positions, neighbours)].concat()
            }
            Pairs::Sequential { overlap, loops } => {
                let closures = self.similar(&RetrievalRequest::loop_closures(count, overlap, loops))?;
                following(count, 1..=overlap).chain(closures).collect()
            }
            Pairs::File(_) | Pairs::None => self.ranks_of(named),
        };
        let further: Vec<_> = further.iter().map(|pair| pair.map(|photo| self.store.name(photo))).collect();
        pairs.extend(self.ranks_of(&further));
        Ok(self.schedule(Chosen::Listed(pairs), options.shard))
    }

    pub fn schedule(self, chosen: Chosen, shard: Option<Shard>) -> Pairing {
        Pairing::new(self.photos, chosen, self.cache.block(self.store), shard)
    }

    /// By rank.
    pub fn positions(&self) -> Vec<Option<Position>> {
        self.photos.iter().map(|&photo| self.store.index.photos[photo].position).collect()
    }

    /// A photo that was skipped or not chosen has none.
    pub fn rank_of(&self, name: &str) -> Option<u32> {
        self.photos.binary_search_by_key(&name, |&photo| self.store.name(photo)).ok().map(|rank| rank as u32)
    }

    pub fn ranks_of(&self, named: &[[&str; 2]]) -> Vec<[u32; 2]> {
        named
            .iter()
            .filter_map(|[a, b]| Some([self.rank_of(a)?, self.rank_of(b)?]))
            .filter(|[a, b]| a != b)
            .collect()
    }

    pub fn similar(&self, request: &RetrievalRequest) -> Result<Vec<[u32; 2]>> {
        if request.neighbours.iter().all(|&wanted| wanted == 0) {
            return Ok(Vec::new());
        }
        let photos = &self.photos;
        self.runtime.with_device(|device| {
            let retriever = Retriever {
                device,
                kind: self.cache.kind,
                images: photos.len(),
                references: photos.len(),
                capacity: self.cache.capacity / MAX_FEATURES,
            };
            let min_neighbours = if request.is_thorough { MIN_NEIGHBOURS } else { 0 };
            let mut likely = Neighbours::new(request.neighbours.clone());
            let mut best = Neighbours::new(
                request.neighbours.iter().map(|&wanted| wanted.min(min_neighbours)).collect(),
            );
            let mut spanning = SpanningEdges::new(photos.len());
            let on_pair = |pair: ScoredPair| {
                best.offer(pair);
                if pair.similarity >= CHANCE && pair.images[1] - pair.images[0] > request.window {
                    likely.offer(pair);
                }
                let is_wanted = pair.images.iter().any(|&photo| request.neighbours[photo as usize] > 0);
                if request.is_thorough && is_wanted && pair.similarity >= MIN_SPANNING_SIMILARITY {
                    spanning.offer(pair);
                }
            };
            let on_progress = |done| self.runtime.advance(Phase::Choosing, done, retriever.pair_count());
            let mut top = TopFeatures::new(self.store);
            retriever.compare(|range| top.read(&photos[range]), on_pair, on_progress)?;
            let chosen = likely.into_lists().chain(best.into_lists()).flatten().chain(spanning.into_pairs());
            Ok(chosen.map(|pair| pair.images).collect())
        })
    }
}
