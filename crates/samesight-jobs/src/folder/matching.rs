//! The second phase: match pairs in batches on the device, and verify them on the cores.

use std::sync::Arc;

use samesight::matching::{Match, Matcher};
use samesight::{Device, DeviceChoice};

use super::cache::{Cache, Loaded};
use super::catalogue::Catalogue;
use super::devices::Turns;
use super::journal::Step;
use super::store::Store;
use super::{Event, Job, Phase, Progress};
use crate::guided::add_guided_matches;
use crate::stage::stage;
use crate::view::View;
use crate::{Relation, Result};

/// While one matcher fetches and sorts its results, the other keeps the device busy.
const MATCHERS: usize = 2;
/// Enough pairs to hide a wait for the GPU, and few enough that verification never starves.
const GPU_BATCH: usize = 16;

type Pair = [Arc<Loaded>; 2];

impl Job<'_> {
    pub(super) fn match_pairs(
        &self,
        named: &[[&str; 2]],
        catalogue: &Catalogue,
        cache: &mut Cache,
        store: &Store,
        progress: &mut Progress,
    ) -> Result<()> {
        let largest = catalogue.live().map(|(_, photo)| photo.features).max().unwrap_or(0);
        let slots = cache.capacity() / largest.max(1);
        let block = slots.saturating_sub(2).max(1);
        let pairing = self.choose_pairs(named, catalogue, (cache, store, block), progress)?;
        let total = pairing.pending(catalogue).count();
        let news = |done| Event::Progress { phase: Phase::Matching, done, total };
        self.on_any_device(progress, |Progress { on_event, summary, .. }| {
            let devices = &self.devices.current()?;
            cache.unload();
            on_event(news(summary.matched));
            let pairs = pairing.pending(catalogue).skip(summary.matched).map(|indices| {
                let [a, b] = indices.map(|index| cache.get(index, catalogue, store, devices));
                let (a, b) = (a?, b?);
                Ok(if a.view.leads(&b.view) { [a, b] } else { [b, a] })
            });
            let batch_size = if devices.iter().all(|device| device.info().id == DeviceChoice::Cpu) {
                1
            } else {
                (slots / 3).clamp(1, GPU_BATCH)
            };
            self.relate_pairs(devices, pairs, batch_size, |photos, Relation { matches, geometry }| {
                store.send(move |writer| {
                    writer.has_progress = true;
                    Ok(writer.database.write_pair(
                        writer.images_of(photos),
                        &matches,
                        geometry.as_ref().ok(),
                    )?)
                })?;
                summary.matched += 1;
                on_event(news(summary.matched));
                Ok(())
            })
        })
    }

    /// Hands `keep` each pair's photos and relation, in order.
    fn relate_pairs(
        &self,
        devices: &[Device],
        mut pairs: impl Iterator<Item = Result<Pair>> + Send,
        batch_size: usize,
        mut keep: impl FnMut([usize; 2], Relation) -> Result<()>,
    ) -> Result<()> {
        let batches = std::iter::from_fn(move || {
            let batch: Result<Vec<Pair>> = pairs.by_ref().take(batch_size).collect();
            (!batch.as_ref().is_ok_and(Vec::is_empty)).then_some(batch)
        });
        let (turns, matchers) = (&Turns::new(devices), MATCHERS * devices.len());
        let matcher = || {
            let (place, device) = turns.take();
            let mut matcher = Matcher::new(&device, self.options.matching.clone());
            move |batch: Result<Vec<Pair>>| match batch.and_then(|batch| {
                self.journal.timed(Step::Match, || self.match_batch(&mut matcher, place, batch))
            }) {
                Ok(matched) => {
                    self.journal.credit(&device, 0, matched.len());
                    matched.into_iter().map(Ok).collect()
                }
                Err(error) => vec![Err(error)],
            }
        };
        let verify = |matched: Result<Matched>| {
            let matched = matched?;
            let [first, second] = &matched.views;
            let relate = || first.relate(second, &matched.matches, &self.options.verification);
            Ok((self.journal.timed(Step::Verify, relate), matched))
        };
        // Pairs that wait for guided matching hold on to their descriptors.
        let waiting = if self.options.guided { batch_size } else { 8 * self.threads };

        std::thread::scope(|scope| {
            let matched = stage(scope, matchers, matchers, batches, matcher).flatten();
            let mut verified: Box<dyn Iterator<Item = Result<(Relation, Matched)>> + Send> =
                Box::new(stage(scope, self.threads, waiting, matched, move || verify));
            if self.options.guided {
                let turns = Turns::new(devices);
                verified =
                    Box::new(stage(scope, matchers, matchers, verified, move || self.guide(turns.take())));
            }
            verified.try_for_each(|verified| {
                verified.and_then(|(relation, matched)| keep(matched.photos, relation))
            })
        })
    }

    fn match_batch(
        &self,
        matcher: &mut samesight::Result<Matcher>,
        place: usize,
        batch: Vec<Pair>,
    ) -> Result<Vec<Matched>> {
        let sets: Vec<_> =
            batch.iter().map(|[a, b]| [&a.descriptors[place], &b.descriptors[place]]).collect();
        let found = matcher.as_mut().map_err(|error| error.clone())?.find_many(&sets)?;
        let matched = |(pair, matches): (Pair, _)| Matched {
            photos: pair.each_ref().map(|photo| photo.index),
            views: pair.each_ref().map(|photo| photo.view.clone()),
            matches,
            to_guide: self.options.guided.then_some(pair),
        };
        Ok(batch.into_iter().zip(found).map(matched).collect())
    }

    fn guide(
        &self,
        (place, device): (usize, Device),
    ) -> impl FnMut(Result<(Relation, Matched)>) -> Result<(Relation, Matched)> + use<> {
        let (mut matcher, max_error) =
            (Matcher::new(&device, self.options.matching.clone()), self.options.verification.max_error);
        move |verified| {
            let (mut relation, mut matched) = verified?;
            if let Some([a, b]) = matched.to_guide.take() {
                let matcher = matcher.as_mut().map_err(|error| error.clone())?;
                add_guided_matches(
                    &mut relation,
                    [&a.view, &b.view],
                    [&a.descriptors[place], &b.descriptors[place]],
                    matcher,
                    max_error,
                )?;
            }
            Ok((relation, matched))
        }
    }
}

/// A pair that has let go of its descriptors, unless guided matching is to follow.
struct Matched {
    photos: [usize; 2],
    views: [Arc<View>; 2],
    matches: Vec<Match>,
    to_guide: Option<Pair>,
}
