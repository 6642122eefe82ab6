//! The second phase: match pairs in batches on the device, and verify them on the cores.

use std::path::Path;
use std::sync::Arc;

use samesight::matching::Matcher;
use samesight::{Device, DeviceChoice};

use super::cache::{Cache, Loaded};
use super::devices::Turns;
use super::journal::Step;
use super::shelf::{Shelf, Stored};
use super::store::Writer;
use super::{Event, Job, Phase, Progress};
use crate::guided::add_guided_matches;
use crate::stage::stage;
use crate::verification::Check;
use crate::view::{Putative, View};
use crate::{Error, Result, VerifiedPair};

/// While one matcher fetches and sorts its results, the other keeps the device busy.
const MATCHERS: usize = 2;
/// Enough pairs to hide a wait for the GPU, and few enough that verification never starves.
const GPU_BATCH: usize = 16;

type Pair = [Arc<Loaded>; 2];

/// How pairs are worked.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub shelf: &'a dyn Shelf,
    /// Takes the matcher's place.
    pub given: Option<Given<'a>>,
    pub check: Check,
    /// The first photo of a pair is its query, and not the one that leads.
    pub is_directed: bool,
}

/// Matches that another step has found.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub file: &'a Path,
    pub name: &'a (dyn Fn(usize) -> &'a str + Sync),
    /// From the first photo to the second.
    pub matches: &'a (dyn Fn([usize; 2]) -> Result<Vec<[u32; 2]>> + Sync),
}

impl Given<'_> {
    fn of(&self, pair: &Pair) -> Result<Putative> {
        let matches = (self.matches)(pair.each_ref().map(|photo| photo.index))?;
        for (side, photo) in pair.iter().enumerate() {
            let count = photo.view.len();
            if let Some(index) = matches.iter().map(|ends| ends[side]).find(|&index| index as usize >= count)
            {
                let name = (self.name)(photo.index);
                let cause = format!("a match names keypoint {index} of {name}, which has {count}");
                return Err(Error::unsuitable(self.file, cause));
            }
        }
        Ok(Putative::Given(matches))
    }
}

impl Writer {
    pub fn write_relation(
        &mut self,
        photos: [usize; 2],
        VerifiedPair { matches, geometry }: &VerifiedPair,
    ) -> Result<()> {
        self.has_progress = true;
        Ok(self.database.write_pair(self.images_of(photos), matches, geometry.as_ref().ok())?)
    }
}

impl Job<'_> {
    pub(super) fn match_stored<P: Iterator<Item = [usize; 2]> + Send>(
        &self,
        pairs: impl Fn() -> P,
        shelf: &Stored,
        cache: &mut Cache,
        progress: &mut Progress,
    ) -> Result<()> {
        let pass = Pass { shelf, given: None, check: Check::Classify, is_directed: false };
        self.relate(pairs, pass, cache, progress, |photos, relation| {
            shelf.store.send(move |writer| writer.write_relation(photos, &relation))
        })
    }

    /// Hands `keep` each pair's photos and relation, in order.
    pub(super) fn relate<P: Iterator<Item = [usize; 2]> + Send>(
        &self,
        pairs: impl Fn() -> P,
        pass: Pass,
        cache: &mut Cache,
        progress: &mut Progress,
        mut keep: impl FnMut([usize; 2], VerifiedPair) -> Result<()>,
    ) -> Result<()> {
        self.options.matching.check_for(cache.kind)?;
        self.options.verification.check()?;
        let total = pairs().count();
        let mut done = 0;
        let slots = cache.slots(pass.shelf);
        let news = |done| Event::Progress { phase: Phase::Matching, done, total };
        self.on_any_device(progress, |Progress { on_event, summary, .. }| {
            let devices = &self.devices.current()?;
            let holders = if pass.given.is_none() || self.options.guided { &devices[..] } else { &[] };
            cache.unload();
            on_event(news(done));
            let pairs = pairs().skip(done).map(|indices| {
                let [a, b] = indices.map(|index| cache.get(index, pass.shelf, holders));
                let a = a?;
                let b = b?;
                Ok(if pass.is_directed || a.view.leads(&b.view) { [a, b] } else { [b, a] })
            });
            let batch_size = if devices.iter().all(|device| device.info().id == DeviceChoice::Cpu) {
                1
            } else {
                (slots / 3).clamp(1, GPU_BATCH)
            };
            self.relate_on(devices, pairs, pass, batch_size, |photos, relation| {
                self.check_stop()?;
                keep(photos, relation)?;
                done += 1;
                summary.matched += 1;
                on_event(news(done));
                Ok(())
            })
        })
    }

    fn relate_on(
        &self,
        devices: &[Device],
        mut pairs: impl Iterator<Item = Result<Pair>> + Send,
        pass: Pass,
        batch_size: usize,
        mut keep: impl FnMut([usize; 2], VerifiedPair) -> Result<()>,
    ) -> Result<()> {
        let batches = std::iter::from_fn(move || {
            let batch: Result<Vec<Pair>> = pairs.by_ref().take(batch_size).collect();
            (!batch.as_ref().is_ok_and(Vec::is_empty)).then_some(batch)
        });
        let turns = &Turns::new(devices);
        let matchers = MATCHERS * devices.len();
        let matcher = || {
            let mut match_batch = self.batch_matcher(turns.take(), pass);
            move |batch: Result<Vec<Pair>>| match batch.and_then(&mut match_batch) {
                Ok(matched) => matched.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error)],
            }
        };
        let verify = |matched: Result<(Putative, Matched)>| {
            let (putative, matched) = matched?;
            let [first, second] = &matched.views;
            let relate = || first.check(second, putative, pass.check, &self.options.verification);
            Ok((self.journal.timed(Step::Verify, relate), matched))
        };
        // Pairs that wait for guided matching hold on to their descriptors.
        let waiting = if self.options.guided { batch_size } else { 8 * self.threads };

        std::thread::scope(|scope| {
            let matched = stage(scope, matchers, matchers, batches, matcher).flatten();
            let mut verified: Box<dyn Iterator<Item = Result<(VerifiedPair, Matched)>> + Send> =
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

    fn batch_matcher(
        &self,
        (place, device): (usize, Device),
        pass: Pass,
    ) -> impl FnMut(Vec<Pair>) -> Result<Vec<(Putative, Matched)>> {
        let mut matcher = Matcher::new(&device, self.options.matching.clone());
        move |batch| {
            let found: Vec<Putative> = if let Some(given) = pass.given {
                batch.iter().map(|pair| given.of(pair)).collect::<Result<_>>()?
            } else {
                let matcher = matcher.as_mut().map_err(|error| error.clone())?;
                let sets: Vec<_> =
                    batch.iter().map(|[a, b]| [&a.descriptors[place], &b.descriptors[place]]).collect();
                let found = self.journal.timed(Step::Match, || matcher.find_many(&sets))?;
                self.journal.credit(&device, 0, found.len());
                found.into_iter().map(Putative::Found).collect()
            };
            let matched = |pair: Pair| Matched {
                photos: pair.each_ref().map(|photo| photo.index),
                views: pair.each_ref().map(|photo| photo.view.clone()),
                to_guide: self.options.guided.then_some(pair),
            };
            Ok(found.into_iter().zip(batch.into_iter().map(matched)).collect())
        }
    }

    fn guide(
        &self,
        (place, device): (usize, Device),
    ) -> impl FnMut(Result<(VerifiedPair, Matched)>) -> Result<(VerifiedPair, Matched)> + use<> {
        let mut matcher = Matcher::new(&device, self.options.matching.clone());
        let max_error = self.options.verification.max_error;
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
    to_guide: Option<Pair>,
}
