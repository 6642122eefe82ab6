//! The second stage: match pairs in batches on the devices, and verify them on the cores.

use std::path::Path;
use std::sync::{Arc, Mutex};

use samesight::matching::Matcher;
use samesight::{Device, DeviceChoice};

use super::cache::{Cache, Loaded};
use super::feature_store::FeatureStore;
use super::guided::add_guided_matches;
use super::verification::Check;
use super::view::{Putative, VerifiedPair, View};
use crate::runtime::{Phase, Pipeline, RunLog, Runtime, Stage, Step, lock, threads};
use crate::{Error, JobOptions, Result};

/// For each device. While one matcher fetches and sorts its results, the other keeps the device busy.
const MATCHERS: usize = 2;
/// Enough pairs to hide a wait for the GPU, and few enough that verification never starves.
const GPU_BATCH: usize = 16;
const VERIFIED_PER_THREAD: usize = 8;

/// The query first.
type LoadedPair = [Arc<Loaded>; 2];

/// Matches that another step has found.
#[derive(Clone, Copy)]
pub struct GivenMatches<'a> {
    pub file: &'a Path,
    /// From the first photo to the second.
    pub read: &'a (dyn Fn([usize; 2]) -> Result<Vec<[u32; 2]>> + Sync),
}

pub struct PairMatching<'a> {
    /// Takes the matcher's place.
    pub given: Option<GivenMatches<'a>>,
    pub check: Check,
    /// The first photo of a pair is its query, and not the one that has the lower hash.
    pub is_directed: bool,
    options: &'a JobOptions,
    store: &'a dyn FeatureStore,
    cache: Mutex<Cache>,
    log: &'a RunLog,
}

/// A pair on its way. It has let go of its descriptors, unless guided matching is to follow.
pub struct Matched<T> {
    photos: [usize; 2],
    views: [Arc<View>; 2],
    to_guide: Option<LoadedPair>,
    matches: T,
}

impl<'a> PairMatching<'a> {
    pub fn new(
        options: &'a JobOptions,
        store: &'a dyn FeatureStore,
        cache: Cache,
        runtime: &'a Runtime,
    ) -> Result<Self> {
        options.matching.check_for(cache.kind)?;
        options.verification.check()?;
        let cache = cache.into();
        Ok(Self {
            given: None,
            check: Check::Classify,
            is_directed: false,
            options,
            store,
            cache,
            log: runtime.log(),
        })
    }

    /// Hands `write` the photos of each pair, the query first, and their result. It tells how many pairs there were.
    pub fn run<I: Iterator<Item = [usize; 2]> + Send>(
        &self,
        pairs: impl Fn() -> I,
        runtime: &Runtime,
        mut write: impl FnMut([usize; 2], VerifiedPair) -> Result<()>,
    ) -> Result<usize> {
        let mut count = 0;
        runtime.run(self, pairs, |_, pair| {
            count += 1;
            write(pair.photos, pair.matches)
        })?;
        Ok(count)
    }

    fn batch_size(&self, devices: &[Device]) -> usize {
        let is_cpu = devices.iter().all(|device| device.info().id == DeviceChoice::Cpu);
        if is_cpu { 1 } else { (lock(&self.cache).slots(self.store) / 3).clamp(1, GPU_BATCH) }
    }

    /// Brings the photos of the pairs onto the devices, a batch at a time.
    fn load_batches(
        &self,
        mut pairs: impl Iterator<Item = [usize; 2]>,
        batch_size: usize,
        mut devices: Vec<Device>,
    ) -> impl Iterator<Item = Result<Vec<LoadedPair>>> {
        // What lies on a device is lost with it, so the next start begins with an empty cache.
        let mut cache = lock(&self.cache).take();
        if self.given.is_some() && !self.options.guided {
            devices.clear();
        }
        std::iter::from_fn(move || {
            let load = |[a, b]: [usize; 2]| {
                let a = cache.get(a, self.store, &devices)?;
                let b = cache.get(b, self.store, &devices)?;
                Ok(if self.is_directed || a.view.leads(&b.view) { [a, b] } else { [b, a] })
            };
            let batch: Result<Vec<_>> = pairs.by_ref().take(batch_size).map(load).collect();
            (!batch.as_ref().is_ok_and(Vec::is_empty)).then_some(batch)
        })
    }

    fn read_given(&self, given: GivenMatches, pair: &LoadedPair) -> Result<Putative> {
        let matches = (given.read)(pair.each_ref().map(|photo| photo.index))?;
        for (side, photo) in pair.iter().enumerate() {
            let count = photo.view.points.len();
            if let Some(index) = matches.iter().map(|ends| ends[side]).find(|&index| index as usize >= count)
            {
                let name = self.store.name(photo.index);
                let cause = format!("a match names keypoint {index} of {name}, which has {count}");
                return Err(Error::unsuitable(given.file, cause));
            }
        }
        Ok(Putative::Given(matches))
    }

    fn match_batch(&self, worker: &mut Worker, batch: Vec<LoadedPair>) -> Result<Vec<Matched<Putative>>> {
        let found: Vec<Putative> = if let Some(given) = self.given {
            batch.iter().map(|pair| self.read_given(given, pair)).collect::<Result<_>>()?
        } else {
            let sets: Vec<_> = batch
                .iter()
                .map(|pair| pair.each_ref().map(|photo| &photo.descriptors[worker.index]))
                .collect();
            let found = self.log.timed(Step::Match, || worker.matcher.find_many(&sets))?;
            self.log.count(&worker.device, |usage| usage.pairs += found.len());
            found.into_iter().map(Putative::Found).collect()
        };
        let matched = |(pair, matches): (LoadedPair, _)| Matched {
            photos: pair.each_ref().map(|photo| photo.index),
            views: pair.each_ref().map(|photo| photo.view.clone()),
            to_guide: self.options.guided.then_some(pair),
            matches,
        };
        Ok(batch.into_iter().zip(found).map(matched).collect())
    }

    fn verify(&self, pair: Matched<Putative>) -> Matched<VerifiedPair> {
        let Matched { photos, views, to_guide, matches } = pair;
        let verify = || views[0].verify(&views[1], matches, self.check, &self.options.verification);
        Matched { matches: self.log.timed(Step::Verify, verify), photos, views, to_guide }
    }

    fn guide(&self, worker: &mut Worker, mut pair: Matched<VerifiedPair>) -> Result<Matched<VerifiedPair>> {
        if let Some([a, b]) = pair.to_guide.take() {
            let sets = [&a, &b].map(|photo| &photo.descriptors[worker.index]);
            let max_error = self.options.verification.max_error;
            add_guided_matches(&mut pair.matches, [&a.view, &b.view], sets, &mut worker.matcher, max_error)?;
        }
        Ok(pair)
    }

    fn new_worker(&self, index: usize, device: &Device) -> Result<Worker> {
        Ok(Worker {
            index,
            device: device.clone(),
            matcher: Matcher::new(device, self.options.matching.clone())?,
        })
    }
}

/// What one thread holds on its device.
struct Worker {
    /// Of the device, among those of the job.
    index: usize,
    device: Device,
    matcher: Matcher,
}

impl Stage for PairMatching<'_> {
    type Item = [usize; 2];
    type Output = Matched<VerifiedPair>;
    const PHASE: Phase = Phase::Matching;

    fn is_stored(&self, &pair: &[usize; 2]) -> bool {
        self.given.is_none() && self.store.is_matched(pair)
    }

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        pairs: impl Iterator<Item = [usize; 2]> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let devices = pipeline.devices()?;
        let batch_size = self.batch_size(&devices);
        let batches = self.load_batches(pairs, batch_size, devices);
        let matched = pipeline.on_devices(MATCHERS, MATCHERS, batches, move |index, device| {
            let mut worker = self.new_worker(index, device)?;
            Ok(move |batch: Result<_>| self.match_batch(&mut worker, batch?))
        })?;
        let matched = matched.flat_map(|batch| match batch {
            Ok(pairs) => pairs.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        });

        // Pairs that wait for guided matching hold on to their descriptors.
        let lookahead = if self.options.guided { batch_size } else { VERIFIED_PER_THREAD * threads() };
        let verified = pipeline.on_cores(threads(), lookahead, matched, move |pair| Ok(self.verify(pair?)));
        if !self.options.guided {
            return Ok(Box::new(verified) as Box<dyn Iterator<Item = _>>);
        }
        Ok(Box::new(pipeline.on_devices(MATCHERS, MATCHERS, verified, move |index, device| {
            let mut worker = self.new_worker(index, device)?;
            Ok(move |pair: Result<_>| self.guide(&mut worker, pair?))
        })?))
    }
}
