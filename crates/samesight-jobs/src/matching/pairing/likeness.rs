//! How alike two photos are: the number of matches among their best few features.
//!
//! A pair's score follows from its two photos alone, so further photos change no score.

use std::collections::hash_map::{Entry, HashMap};

use samesight::Device;
use samesight::features::{AnyKind, DescriptorKind, Descriptors, ResidentDescriptors};
use samesight::matching::{Match, MatchOptions, Matcher};

use super::super::Job;
use super::super::cache::Cache;
use super::super::shelf::Stored;
use super::Link;
use crate::Result;

/// Features are stored best first, which for most kinds are also the coarse ones that survive a change of view.
const FEATURES: usize = 256;
const MAX_RATIO: f64 = 0.75;
/// The share of the kind's greatest distance. With so few rivals, the ratio alone lets chance matches through.
const MAX_DISTANCE: f32 = 0.6;
/// Photos whose features are one set of queries, and that meet one other photo in a search.
const MOST_QUERIED: usize = 1024;
/// Searches between two looks at whether the job is to stop.
const BATCH: usize = 16;

impl Job<'_> {
    /// Hands `take` the links between all `photos`, by their places in that list, that have any match. `progress` gets the
    /// number of pairs compared.
    pub(super) fn compare_all(
        &self,
        photos: &[usize],
        (device, cache, shelf): (&Device, &Cache, &Stored),
        mut take: impl FnMut(Link),
        mut progress: impl FnMut(usize),
    ) -> Result<()> {
        let mut options = MatchOptions::default();
        let kind = cache.kind;
        options.max_ratio = Some(MAX_RATIO);
        options.cross_check = false;
        options.max_distance = Some(MAX_DISTANCE * kind.max_distance());
        // Within a run of photos both directions are searched, so runs are a small part of all.
        let run = (cache.capacity() / FEATURES / 4).min(photos.len() / 8).clamp(16, MOST_QUERIED);
        let mut matcher = Matcher::new(device, options)?;
        let mut done = 0;
        let mut leaders = Leaders { shelf, foreign: HashMap::new() };
        for (first_train, trains) in (0..).step_by(run).zip(photos.chunks(run)) {
            let upload = |set: &Descriptors<AnyKind>| ResidentDescriptors::upload(device, set);
            let trains = leaders.read(trains)?.iter().map(upload).collect::<samesight::Result<Vec<_>>>()?;
            for (first_query, queries) in (first_train..).step_by(run).zip(photos[first_train..].chunks(run))
            {
                let sets = leaders.read(queries)?;
                let joined = upload(&Descriptors::new(
                    kind,
                    sets.iter().map(Descriptors::as_bytes).collect::<Vec<_>>().concat(),
                )?)?;
                let owners: Vec<u32> = (first_query as u32..)
                    .zip(&sets)
                    .flat_map(|(photo, set)| std::iter::repeat_n(photo, set.len()))
                    .collect();
                for (first, batch) in (first_train..).step_by(BATCH).zip(trains.chunks(BATCH)) {
                    self.check_stop()?;
                    let found =
                        matcher.find_many(&batch.iter().map(|train| [&joined, train]).collect::<Vec<_>>())?;
                    for (train, matches) in (first..).zip(found) {
                        links(train as u32, &matches, &owners).for_each(&mut take);
                        done += first_query + queries.len() - first_query.max(train + 1);
                    }
                    progress(done);
                }
            }
        }
        Ok(())
    }
}

/// The features that stand for a photo.
struct Leaders<'a> {
    shelf: &'a Stored<'a>,
    /// Another program's are in no useful order, so its coarsest are picked, once.
    foreign: HashMap<usize, Descriptors<AnyKind>>,
}

impl Leaders<'_> {
    fn read(&mut self, photos: &[usize]) -> Result<Vec<Descriptors<AnyKind>>> {
        let Stored { catalogue, store } = self.shelf;
        let mut ours = Vec::new();
        for &photo in photos {
            if catalogue.photos[photo].hash.is_some() {
                ours.push(photo);
            } else if let Entry::Vacant(slot) = self.foreign.entry(photo) {
                let features =
                    store.ask(move |writer| Ok(writer.database.features(writer.ids.images[photo])?))?;
                let mut rows: Vec<_> =
                    features.keypoints().iter().zip(features.descriptors().iter()).collect();
                rows.sort_by(|a, b| b.0.size.total_cmp(&a.0.size));
                let bytes = rows.iter().take(FEATURES).flat_map(|(_, row)| *row).copied().collect();
                slot.insert(Descriptors::new(features.descriptors().kind(), bytes)?);
            }
        }
        let ours: Vec<_> = store.ask(move |writer| {
            let leading =
                |&photo: &usize| writer.database.leading_descriptors(writer.ids.images[photo], FEATURES);
            Ok(ours.iter().map(leading).collect::<Result<_, _>>()?)
        })?;
        let mut ours = ours.into_iter();
        Ok(photos
            .iter()
            .filter_map(|photo| self.foreign.get(photo).cloned().or_else(|| ours.next()))
            .collect())
    }
}

/// The later photo of a pair is the query. Queries that chose one row count once.
fn links(train: u32, matches: &[Match], owners: &[u32]) -> impl Iterator<Item = Link> {
    let owner = |found: &Match| owners[found.query as usize];
    matches.chunk_by(move |a, b| owner(a) == owner(b)).filter(move |own| owner(&own[0]) > train).map(
        move |own| {
            let mut chosen = [0u64; FEATURES / 64];
            own.iter().for_each(|found| chosen[found.train as usize / 64] |= 1 << (found.train % 64));
            Link { photos: [train, owner(&own[0])], score: chosen.iter().map(|bits| bits.count_ones()).sum() }
        },
    )
}
