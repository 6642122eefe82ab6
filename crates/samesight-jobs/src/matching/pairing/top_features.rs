//! The few features of each photo by which similar photos are found.

use std::collections::hash_map::{Entry, HashMap};

use samesight::features::{AnyKind, Descriptors};
use samesight::retrieval::MAX_FEATURES;

use crate::Result;
use crate::matching::feature_store::DatabaseFeatures;

/// Reads them. Ours are stored best first.
pub(super) struct TopFeatures<'a> {
    store: &'a DatabaseFeatures<'a>,
    /// Another program's are in no useful order, so its coarsest are picked, once.
    foreign: HashMap<usize, Descriptors<AnyKind>>,
}

impl<'a> TopFeatures<'a> {
    pub fn new(store: &'a DatabaseFeatures<'a>) -> Self {
        Self { store, foreign: HashMap::new() }
    }

    pub fn read(&mut self, photos: &[usize]) -> Result<Vec<Descriptors<AnyKind>>> {
        let DatabaseFeatures { index, writer } = self.store;
        let mut ours = Vec::new();
        for &photo in photos {
            if index.photos[photo].hash.is_some() {
                ours.push(photo);
            } else if let Entry::Vacant(slot) = self.foreign.entry(photo) {
                let features =
                    writer.ask(move |writer| Ok(writer.database.features(writer.ids.images[photo])?))?;
                let mut rows: Vec<_> =
                    features.keypoints().iter().zip(features.descriptors().iter()).collect();
                rows.sort_by(|(a, _), (b, _)| b.size.total_cmp(&a.size));
                let bytes = rows.iter().take(MAX_FEATURES).flat_map(|(_, row)| *row).copied().collect();
                slot.insert(Descriptors::new(features.descriptors().kind(), bytes)?);
            }
        }
        let ours: Vec<_> = writer.ask(move |writer| {
            let leading =
                |&photo: &usize| writer.database.leading_descriptors(writer.ids.images[photo], MAX_FEATURES);
            Ok(ours.iter().map(leading).collect::<Result<_, _>>()?)
        })?;
        let mut ours = ours.into_iter();
        Ok(photos
            .iter()
            .filter_map(|photo| self.foreign.get(photo).cloned().or_else(|| ours.next()))
            .collect())
    }
}
