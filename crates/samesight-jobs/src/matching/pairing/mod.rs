//! Which pairs are matched. The choice follows from the photos in the order of their names, and never from earlier results.

mod colmap;
mod schedule;
mod spatial;
mod top_features;

use samesight::retrieval::{MAX_FEATURES, Neighbours, Retriever, ScoredPair, SpanningEdges};
use samesight_io::Names;
use samesight_io::pair_list::read_pairs;

use super::cache::Cache;
use super::catalogue::Catalogue;
use super::shelf::Stored;
use super::{Event, Job, Phase, Progress};
use crate::{Pairs, Result, Shard};
pub(super) use schedule::Chosen;
pub use spatial::Neighbourhood;
use top_features::TopFeatures;

/// Raised whenever the same photos get other pairs, so that shards of two releases are not merged.
pub(crate) const REVISION: u32 = 1;

/// The nearest photos that [`Pairs::Auto`] adds to the similar ones.
const AUTO_NEAREST: usize = 20;
/// Photos of different scenes seldom score this. Each still gets a few of its best, in case it is a hard view.
const CHANCE: u32 = 7;
const MIN_NEIGHBOURS: usize = 10;
/// Spanning edges are few, so weaker ones are worth trying.
const MIN_SPANNING_SIMILARITY: u32 = 3;

/// The pairs of a run.
pub(super) struct Pairing {
    /// The indices of the photos, in the order of their names.
    photos: Vec<usize>,
    chosen: Chosen,
    block: usize,
    shard: Option<Shard>,
}

impl Pairing {
    /// By index.
    pub fn all(&self) -> impl Iterator<Item = [usize; 2]> + Send {
        let own =
            self.chosen.iter(self.block).filter(|&[a, b]| self.shard.is_none_or(|shard| shard.takes(a + b)));
        own.map(|pair| pair.map(|rank| self.photos[rank]))
    }

    /// Those not yet matched.
    pub fn pending<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = [usize; 2]> + Send + 'a {
        self.all().filter(|&pair| !catalogue.is_matched(pair))
    }
}

/// A photo's index in the order of names. One that was skipped or not chosen has none.
fn rank_of(name: &str, photos: &[usize], catalogue: &Catalogue) -> Option<u32> {
    photos.binary_search_by_key(&name, |&index| &catalogue.photos[index].name).ok().map(|rank| rank as u32)
}

fn ranks_of(named: &[[&str; 2]], photos: &[usize], catalogue: &Catalogue) -> Vec<[u32; 2]> {
    let rank = |name| rank_of(name, photos, catalogue);
    named.iter().filter_map(|[a, b]| Some([rank(a)?, rank(b)?])).filter(|[a, b]| a != b).collect()
}

/// Each of `count` photos with those that lie these steps after it.
fn following(count: usize, steps: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = [u32; 2]> {
    (0..count).flat_map(move |first| {
        let within = steps.clone().take_while(move |&step| step < count - first);
        within.map(move |step| [first as u32, (first + step) as u32])
    })
}

pub(super) fn read_named<'n>(pairs: &Pairs, names: &Names<'n>) -> Result<Vec<[&'n str; 2]>> {
    Ok(if let Pairs::File(path) = pairs { read_pairs(path, names)? } else { Vec::new() })
}

/// Which similar photos are wanted.
struct RetrievalRequest {
    /// For each photo.
    neighbours: Vec<usize>,
    /// Photos at most this far apart in the list are paired anyway.
    window: u32,
    /// Whether even a photo that is like no other gets neighbours, and clusters are connected by spanning edges.
    is_thorough: bool,
}

impl RetrievalRequest {
    fn thorough(neighbours: Vec<usize>) -> Self {
        Self { neighbours, window: 0, is_thorough: true }
    }

    fn loop_closures(count: usize, overlap: usize, loops: usize) -> Self {
        Self { neighbours: vec![loops; count], window: 2 * overlap.min(count) as u32, is_thorough: false }
    }
}

impl Job<'_> {
    pub(super) fn choose_pairs(
        &self,
        named: &[[&str; 2]],
        shelf: &Stored,
        cache: &Cache,
        progress: &mut Progress,
    ) -> Result<Pairing> {
        let catalogue = shelf.catalogue;
        let photos = shelf.catalogue.in_name_order();
        let count = photos.len();
        let positions = photos.iter().map(|&index| catalogue.photos[index].position).collect::<Vec<_>>();
        let positioned = positions.iter().flatten().count();
        if self.options.pairs == Pairs::Auto && count > Pairs::MAX_EXHAUSTIVE {
            let near = format!(", and the nearest for the {positioned} with a position");
            let near = if positioned > 0 { &near } else { "" };
            (progress.on_event)(Event::Note(&format!(
                "{count} photos are too many for all pairs; matching similar ones{near}. See --pairs"
            )));
        }
        let mut similar = |request: RetrievalRequest| self.similar(&photos, &request, shelf, cache, progress);
        let thorough = RetrievalRequest::thorough;
        let chosen = match self.options.pairs {
            Pairs::Exhaustive => Chosen::All(count),
            Pairs::Auto if count <= Pairs::MAX_EXHAUSTIVE => Chosen::All(count),
            Pairs::Auto => Chosen::Listed(
                [
                    similar(thorough(vec![Pairs::NEIGHBOURS; count]))?,
                    spatial::nearest(&positions, AUTO_NEAREST),
                ]
                .concat(),
            ),
            Pairs::Similar(neighbours) => Chosen::Listed(similar(thorough(vec![neighbours; count]))?),
            Pairs::Spatial(neighbours) => {
                let unpositioned =
                    positions.iter().map(|position| if position.is_some() { 0 } else { neighbours });
                Chosen::Listed(
                    [similar(thorough(unpositioned.collect()))?, spatial::nearest(&positions, neighbours)]
                        .concat(),
                )
            }
            Pairs::Sequential { overlap, loops } => {
                let closures = similar(RetrievalRequest::loop_closures(count, overlap, loops))?;
                Chosen::Listed(following(count, 1..=overlap).chain(closures).collect())
            }
            Pairs::File(_) | Pairs::None => Chosen::Listed(ranks_of(named, &photos, catalogue)),
        };
        Ok(self.schedule(photos, chosen, cache.block(shelf)))
    }

    /// `block` photos fit the cache together.
    pub(super) fn schedule(&self, photos: Vec<usize>, mut chosen: Chosen, block: usize) -> Pairing {
        chosen.sort(photos.len(), block);
        Pairing { photos, chosen, block, shard: self.options.shard }
    }

    fn similar(
        &self,
        photos: &[usize],
        request: &RetrievalRequest,
        shelf: &Stored,
        cache: &Cache,
        progress: &mut Progress,
    ) -> Result<Vec<[u32; 2]>> {
        let mut pairs = Vec::new();
        if request.neighbours.iter().all(|&wanted| wanted == 0) {
            return Ok(pairs);
        }
        self.on_any_device(progress, |progress| {
            let retriever = Retriever {
                device: &self.devices.current()?[0],
                kind: cache.kind,
                images: photos.len(),
                references: photos.len(),
                capacity: cache.capacity() / MAX_FEATURES,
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
            let total = retriever.pair_count();
            let on_progress = |done| {
                (progress.on_event)(Event::Progress { phase: Phase::Choosing, done, total });
                self.check_stop()
            };
            let mut top = TopFeatures::new(shelf);
            retriever.compare(|range| top.read(&photos[range]), on_pair, on_progress)?;
            let chosen = likely.into_lists().chain(best.into_lists()).flatten().chain(spanning.into_pairs());
            pairs = chosen.map(|pair| pair.images).collect();
            Ok(())
        })?;
        Ok(pairs)
    }
}
