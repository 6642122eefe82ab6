//! Which pairs are matched. The choice follows from the photos in the order of their names, and never from earlier results.

mod colmap;
mod likeness;
mod partners;
mod schedule;
mod spatial;

use samesight_io::Names;
use samesight_io::pair_list::read_pairs;

use super::cache::Cache;
use super::catalogue::Catalogue;
use super::shelf::Stored;
use super::{Event, Job, Phase, Progress};
use crate::{Pairs, Result, Shard};
use partners::{Bridges, Partners};
pub(super) use schedule::Chosen;
pub use spatial::Neighbourhood;

/// Raised whenever the same photos get other pairs, so that shards of two releases are not merged.
pub(crate) const REVISION: u32 = 1;

/// The nearest photos that [`Pairs::Auto`] adds to the similar ones.
const AUTO_NEAREST: usize = 20;
/// Photos of different scenes seldom score this. Each still gets a few of its best, in case it is a hard view.
const CHANCE: u32 = 7;
const LEAST_PARTNERS: usize = 10;
/// A bridge is worth trying on less, being one of few.
const WEAKEST_BRIDGE: u32 = 3;

/// Two photos by their places in the order of names, the earlier first.
#[derive(Clone, Copy)]
struct Link {
    photos: [u32; 2],
    score: u32,
}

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
        let own = self
            .chosen
            .iter(self.block)
            .filter(|&[a, b]| self.shard.is_none_or(|shard| (a + b) % shard.count() == shard.number() - 1));
        own.map(|pair| pair.map(|place| self.photos[place]))
    }

    /// Those not yet matched.
    pub fn pending<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = [usize; 2]> + Send + 'a {
        self.all().filter(|&pair| !catalogue.is_matched(pair))
    }
}

/// A photo that was skipped or not chosen has no place.
fn place_of(name: &str, photos: &[usize], catalogue: &Catalogue) -> Option<u32> {
    photos.binary_search_by_key(&name, |&index| &catalogue.photos[index].name).ok().map(|place| place as u32)
}

fn places_of(named: &[[&str; 2]], photos: &[usize], catalogue: &Catalogue) -> Vec<[u32; 2]> {
    let place = |name| place_of(name, photos, catalogue);
    named.iter().filter_map(|[a, b]| Some([place(a)?, place(b)?])).filter(|[a, b]| a != b).collect()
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

/// What is asked of the photos' likeness.
struct Wish {
    /// For each photo.
    partners: Vec<usize>,
    /// Photos at most this many places apart are paired anyway.
    window: u32,
    /// Whether even a photo that is like no other gets partners, and groups get bridges.
    is_thorough: bool,
}

impl Wish {
    fn thorough(partners: Vec<usize>) -> Self {
        Self { partners, window: 0, is_thorough: true }
    }

    fn loop_closures(count: usize, overlap: usize, loops: usize) -> Self {
        Self { partners: vec![loops; count], window: 2 * overlap.min(count) as u32, is_thorough: false }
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
        if self.options.pairs == Pairs::Auto && count > Pairs::MOST_EXHAUSTIVE {
            (progress.on_event)(Event::PairsNarrowed { photos: count, positioned });
        }
        let mut similar = |wish: Wish| self.similar(&photos, &wish, shelf, cache, progress);
        let thorough = Wish::thorough;
        let chosen = match self.options.pairs {
            Pairs::Exhaustive => Chosen::All(count),
            Pairs::Auto if count <= Pairs::MOST_EXHAUSTIVE => Chosen::All(count),
            Pairs::Auto => Chosen::Listed(
                [
                    similar(thorough(vec![Pairs::PARTNERS; count]))?,
                    spatial::nearest(&positions, AUTO_NEAREST),
                ]
                .concat(),
            ),
            Pairs::Similar(partners) => Chosen::Listed(similar(thorough(vec![partners; count]))?),
            Pairs::Spatial(partners) => {
                let unfixed = positions.iter().map(|position| if position.is_some() { 0 } else { partners });
                Chosen::Listed(
                    [similar(thorough(unfixed.collect()))?, spatial::nearest(&positions, partners)].concat(),
                )
            }
            Pairs::Sequential { overlap, loops } => {
                let closures = similar(Wish::loop_closures(count, overlap, loops))?;
                Chosen::Listed(following(count, 1..=overlap).chain(closures).collect())
            }
            Pairs::File(_) | Pairs::None => Chosen::Listed(places_of(named, &photos, catalogue)),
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
        wish: &Wish,
        shelf: &Stored,
        cache: &Cache,
        progress: &mut Progress,
    ) -> Result<Vec<[u32; 2]>> {
        let mut pairs = Vec::new();
        let total = photos.len() * photos.len().saturating_sub(1) / 2;
        if wish.partners.iter().all(|&wanted| wanted == 0) {
            return Ok(pairs);
        }
        self.on_any_device(progress, |progress| {
            let few = wish
                .partners
                .iter()
                .map(|&wanted| if wish.is_thorough { wanted.min(LEAST_PARTNERS) } else { 0 });
            let mut likely = Partners::new(wish.partners.clone());
            let mut best = Partners::new(few.collect());
            let mut bridges = Bridges::new(photos.len());
            let take = |link: Link| {
                best.offer(link);
                if link.score >= CHANCE && link.photos[1] - link.photos[0] > wish.window {
                    likely.offer(link);
                }
                let is_wanted = link.photos.iter().any(|&photo| wish.partners[photo as usize] > 0);
                if wish.is_thorough && is_wanted && link.score >= WEAKEST_BRIDGE {
                    bridges.offer(link);
                }
            };
            let mut news =
                |done| (progress.on_event)(Event::Progress { phase: Phase::Choosing, done, total });
            news(0);
            self.compare_all(photos, (&self.devices.current()?[0], cache, shelf), take, news)?;
            pairs = likely.into_pairs().chain(best.into_pairs()).chain(bridges.into_pairs()).collect();
            Ok(())
        })?;
        Ok(pairs)
    }
}
