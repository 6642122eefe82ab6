//! Which pairs are matched. The choice follows from the photos in the order of their names, and never from earlier results.

mod likeness;
mod partners;
mod schedule;
mod spatial;

use samesight_io::Names;
use samesight_io::pair_list::read_pairs;

use super::cache::Cache;
use super::catalogue::Catalogue;
use super::store::Store;
use super::{Event, Job, Phase, Progress};
use crate::{Pairs, Result, Shard};
use partners::{Bridges, Partners};
use schedule::Chosen;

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
    /// Those not yet matched, by index.
    pub fn pending<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = [usize; 2]> + Send + 'a {
        let own = self
            .chosen
            .iter(self.block)
            .filter(|&[a, b]| self.shard.is_none_or(|shard| (a + b) % shard.count() == shard.number() - 1));
        own.map(|pair| pair.map(|place| self.photos[place])).filter(|&pair| !catalogue.is_matched(pair))
    }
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

impl Job<'_> {
    /// `block` photos fit the cache together.
    pub(super) fn choose_pairs(
        &self,
        named: &[[&str; 2]],
        catalogue: &Catalogue,
        (cache, store, block): (&Cache, &Store, usize),
        progress: &mut Progress,
    ) -> Result<Pairing> {
        let mut photos: Vec<usize> = catalogue.live().map(|(index, _)| index).collect();
        photos.sort_by_key(|&index| &catalogue.photos[index].name);
        let (count, positions) =
            (photos.len(), photos.iter().map(|&index| catalogue.photos[index].position).collect::<Vec<_>>());
        let positioned = positions.iter().flatten().count();
        if self.options.pairs == Pairs::Auto && count > Pairs::MOST_EXHAUSTIVE {
            (progress.on_event)(Event::PairsNarrowed { photos: count, positioned });
        }
        let mut similar = |wish: Wish| self.similar(&photos, &wish, cache, store, progress);
        let thorough = |partners| Wish { partners, window: 0, is_thorough: true };
        let mut chosen = match self.options.pairs {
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
                let overlap = overlap.min(count);
                let next = (0..count).flat_map(|first| {
                    (first + 1..count.min(first + overlap + 1)).map(move |later| [first as u32, later as u32])
                });
                let closures = similar(Wish {
                    partners: vec![loops; count],
                    window: 2 * overlap as u32,
                    is_thorough: false,
                })?;
                Chosen::Listed(next.chain(closures).collect())
            }
            Pairs::File(_) | Pairs::None => {
                // A photo that was skipped or not chosen has no place.
                let place = |name: &str| {
                    photos
                        .binary_search_by_key(&name, |&index| &catalogue.photos[index].name)
                        .ok()
                        .map(|place| place as u32)
                };
                Chosen::Listed(
                    named
                        .iter()
                        .filter_map(|[a, b]| Some([place(a)?, place(b)?]))
                        .filter(|[a, b]| a != b)
                        .collect(),
                )
            }
        };
        chosen.sort(count, block);
        Ok(Pairing { photos, chosen, block, shard: self.options.shard })
    }

    fn similar(
        &self,
        photos: &[usize],
        wish: &Wish,
        cache: &Cache,
        store: &Store,
        progress: &mut Progress,
    ) -> Result<Vec<[u32; 2]>> {
        let (mut pairs, total) = (Vec::new(), photos.len() * photos.len().saturating_sub(1) / 2);
        if wish.partners.iter().all(|&wanted| wanted == 0) {
            return Ok(pairs);
        }
        self.on_any_device(progress, |progress| {
            let few = wish
                .partners
                .iter()
                .map(|&wanted| if wish.is_thorough { wanted.min(LEAST_PARTNERS) } else { 0 });
            let (mut likely, mut best, mut bridges) = (
                Partners::new(wish.partners.clone()),
                Partners::new(few.collect()),
                Bridges::new(photos.len()),
            );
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
            self.compare_all(photos, (&self.devices.current()?[0], cache, store), take, news)?;
            pairs = likely.into_pairs().chain(best.into_pairs()).chain(bridges.into_pairs()).collect();
            Ok(())
        })?;
        Ok(pairs)
    }
}
