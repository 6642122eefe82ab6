//! The second phase: match pairs in batches on the device, and verify them on the cores.

use std::sync::Arc;

use samesight::DeviceChoice;
use samesight::matching::{Match, Matcher};

use super::cache::{Cache, Loaded};
use super::catalogue::Catalogue;
use super::pairing::Pairing;
use super::store::{Request, Store};
use super::{Event, Job, Phase};
use crate::Result;
use crate::stage::stage;
use crate::view::View;

/// While one matcher fetches and sorts its results, the other keeps the device busy.
const MATCHERS: usize = 2;
/// Enough pairs to hide a wait for the GPU, and few enough that verification never starves.
const GPU_BATCH: usize = 16;

type Pair = [Arc<Loaded>; 2];

impl Job<'_> {
    /// Returns the number of pairs matched.
    pub(super) fn match_pairs(
        &self,
        pairing: &Pairing,
        catalogue: &Catalogue,
        cache: &mut Cache,
        store: &Store,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<usize> {
        let device = self.device()?;
        let largest = catalogue.photos.iter().map(|photo| photo.features).max().unwrap_or(0);
        let slots = cache.capacity() / largest.max(1);
        let block = slots.saturating_sub(2).max(1);
        let batch_size =
            if device.info().id == DeviceChoice::Cpu { 1 } else { (slots / 3).clamp(1, GPU_BATCH) };
        let total = pairing.pending(catalogue, block).count();
        let progress = |done| Event::Progress { phase: Phase::Matching, done, total };

        let mut pairs = pairing.pending(catalogue, block).map(|indices| -> Result<Pair> {
            let [a, b] =
                indices.map(|index| cache.get(index, self.options.features.kind(), catalogue, store, device));
            let (a, b) = (a?, b?);
            Ok(if a.view.leads(&b.view) { [a, b] } else { [b, a] })
        });
        let batches = std::iter::from_fn(move || {
            let batch: Result<Vec<Pair>> = pairs.by_ref().take(batch_size).collect();
            (!batch.as_ref().is_ok_and(Vec::is_empty)).then_some(batch)
        });
        let matcher = || {
            let mut matcher = Matcher::new(device, self.options.matching.clone());
            move |batch: Result<Vec<Pair>>| match batch.and_then(|batch| match_batch(&mut matcher, batch)) {
                Ok(matched) => matched.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error)],
            }
        };
        let verify = |matched: Result<Matched>| {
            let Matched { photos, views: [first, second], matches } = matched?;
            Ok(Request::AddPair {
                photos,
                relation: first.relate(&second, &matches, &self.options.verification),
            })
        };

        std::thread::scope(|scope| {
            on_event(progress(0));
            let matched = stage(scope, MATCHERS, MATCHERS, batches, matcher).flatten();
            for (done, request) in
                (1..).zip(stage(scope, self.threads, 8 * self.threads, matched, move || verify))
            {
                request.and_then(|request| store.send(request))?;
                on_event(progress(done));
            }
            Ok(total)
        })
    }
}

/// A pair that has let go of its descriptors.
struct Matched {
    photos: [usize; 2],
    views: [Arc<View>; 2],
    matches: Vec<Match>,
}

fn match_batch(matcher: &mut samesight::Result<Matcher>, batch: Vec<Pair>) -> Result<Vec<Matched>> {
    let sets: Vec<_> = batch.iter().map(|[a, b]| [&a.descriptors, &b.descriptors]).collect();
    let found = matcher.as_mut().map_err(|error| error.clone())?.find_resident(&sets)?;
    let matched = |([a, b], matches): (&Pair, _)| Matched {
        photos: [a.index, b.index],
        views: [a.view.clone(), b.view.clone()],
        matches,
    };
    Ok(batch.iter().zip(found).map(matched).collect())
}
