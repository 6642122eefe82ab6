//! The similarity of two images is the number of matches among their best few features.
//!
//! It follows from the two images alone, so further images change no score.

use std::cmp::Reverse;
use std::ops::Range;

use samesight_base::{Error, require};
use samesight_device::Device;

use crate::features::{DescriptorKind, Descriptors, ResidentDescriptors};
use crate::matching::{Match, MatchOptions, Matcher};

/// The limit on an image's features. Take its best, which for most kinds are the coarse ones that survive a change of view.
pub const MAX_FEATURES: usize = 256;
const MAX_RATIO: f64 = 0.75;
/// A fraction of the kind's greatest distance. Among so few rows, the ratio test alone lets chance matches through.
const MAX_DISTANCE: f32 = 0.6;
const MAX_BLOCK: usize = 1024;
/// Searches between two reports of progress.
const BATCH: usize = 16;

/// Two images and their similarity.
///
/// The more similar pair sorts first. Of equal ones, that of the earlier images does, so further images change no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredPair {
    /// Their indices, the lower first.
    pub images: [u32; 2],
    /// The number of their matches.
    pub similarity: u32,
}

impl Ord for ScoredPair {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (Reverse(self.similarity), self.images).cmp(&(Reverse(other.similarity), other.images))
    }
}

impl PartialOrd for ScoredPair {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Scores the pairs among some images.
#[derive(Clone, Copy, Debug)]
pub struct Retriever<'a, K> {
    /// Where the matching runs.
    pub device: &'a Device,
    /// That of all the descriptors.
    pub kind: K,
    /// The number of images.
    pub images: usize,
    /// So many images, from the first on, are compared with all others. The rest are not compared with each other.
    pub references: usize,
    /// About how many images' features may be on the device at once. It changes no result.
    pub capacity: usize,
}

impl<K: DescriptorKind> Retriever<'_, K> {
    /// The number of pairs that are compared.
    pub fn pair_count(&self) -> usize {
        self.references * (2 * self.images).saturating_sub(self.references + 1) / 2
    }

    /// Gives `on_pair` every pair that has a match. `read` supplies up to [`MAX_FEATURES`] descriptors for each image of
    /// a range. `on_progress` gets the number of pairs compared, and stops the work by failing.
    pub fn compare<E: From<Error>>(
        &self,
        mut read: impl FnMut(Range<usize>) -> Result<Vec<Descriptors<K>>, E>,
        mut on_pair: impl FnMut(ScoredPair),
        mut on_progress: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { device, kind, images, references, capacity } = *self;
        require(references <= images, "references", references, "at most the number of images")?;
        let Comparer { mut matcher, .. } = Comparer::new(device, kind)?;
        // Within a block both directions are searched, so a block is a small part of all.
        let block = (capacity / 4).min(images / 8).clamp(16, MAX_BLOCK);
        let mut done = 0;
        on_progress(done)?;
        for first_train in (0..references).step_by(block) {
            let mut trains = Vec::new();
            for set in read(first_train..references.min(first_train + block))? {
                require(set.len() <= MAX_FEATURES, "an image's features", set.len(), "at most 256")?;
                trains.push(ResidentDescriptors::upload(device, &set)?);
            }
            for first_query in (first_train..images).step_by(block) {
                // One search serves a whole block of images.
                let end = images.min(first_query + block);
                let (rows, owners) = joined(kind, first_query, &read(first_query..end)?)?;
                let queries = ResidentDescriptors::upload(device, &rows)?;
                for (first, batch) in (first_train..).step_by(BATCH).zip(trains.chunks(BATCH)) {
                    let searches: Vec<_> = batch.iter().map(|train| [&queries, train]).collect();
                    for (train, matches) in (first..).zip(matcher.find_many(&searches)?) {
                        count_matches(train as u32, &matches, &owners, &mut on_pair);
                        done += end - first_query.max(train + 1);
                    }
                    on_progress(done)?;
                }
            }
        }
        Ok(())
    }
}

/// Scores one image against others, again and again, as the frames of a video need.
#[derive(Debug)]
pub struct Comparer<K> {
    matcher: Matcher,
    kind: K,
}

impl<K: DescriptorKind> Comparer<K> {
    /// For descriptors of `kind`.
    pub fn new(device: &Device, kind: K) -> Result<Self, Error> {
        let options = MatchOptions {
            max_ratio: Some(MAX_RATIO),
            cross_check: false,
            max_distance: Some(MAX_DISTANCE * kind.max_distance()),
            ..MatchOptions::default()
        };
        Ok(Self { matcher: Matcher::new(device, options)?, kind })
    }

    /// The similarity of `image` with each of the `others`. Each has up to [`MAX_FEATURES`] descriptors.
    pub fn similarities(
        &mut self,
        image: &Descriptors<K>,
        others: &[Descriptors<K>],
    ) -> Result<Vec<u32>, Error> {
        require(image.len() <= MAX_FEATURES, "an image's features", image.len(), "at most 256")?;
        let (rows, owners) = joined(self.kind, 1, others)?;
        let mut similarities = vec![0; others.len()];
        count_matches(0, &self.matcher.find(&rows, image)?, &owners, |pair| {
            similarities[pair.images[1] as usize - 1] = pair.similarity;
        });
        Ok(similarities)
    }
}

/// The rows of the images from `first` on, and the image of each row.
fn joined<K: DescriptorKind>(
    kind: K,
    first: usize,
    sets: &[Descriptors<K>],
) -> Result<(Descriptors<K>, Vec<u32>), Error> {
    let mut rows = Vec::new();
    let mut owners = Vec::new();
    for (image, set) in (first as u32..).zip(sets) {
        rows.extend_from_slice(set.as_bytes());
        owners.resize(owners.len() + set.len(), image);
    }
    Ok((Descriptors::new(kind, rows)?, owners))
}

/// The later image of a pair is the query. Queries that chose the same row count once.
fn count_matches(train: u32, matches: &[Match], owners: &[u32], mut on_pair: impl FnMut(ScoredPair)) {
    let owner = |found: &Match| owners[found.query as usize];
    for own in matches.chunk_by(|a, b| owner(a) == owner(b)).filter(|own| owner(&own[0]) > train) {
        let mut chosen = [0u64; MAX_FEATURES / 64];
        for found in own {
            chosen[found.train as usize / 64] |= 1 << (found.train % 64);
        }
        let similarity = chosen.iter().map(|bits| bits.count_ones()).sum();
        on_pair(ScoredPair { images: [train, owner(&own[0])], similarity });
    }
}
