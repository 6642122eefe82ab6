//! The photos, cameras and pairs of a job, by index, whether or not the database has written them yet.

use std::collections::HashMap;

use samesight::geometry::Camera;
use samesight_io::Position;
use samesight_io::colmap::{CameraId, Database, ImageId};

use super::record::{Record, Source};
use crate::error::Result;
use crate::store::guard::Overwrite;

pub struct Entry {
    pub name: String,
    pub camera: usize,
    pub position: Option<Position>,
    /// Of its features, if they are ours.
    pub hash: Option<u64>,
    pub features: usize,
    /// Every photo that reaches matching in the main job has one.
    pub record: Option<Record>,
    /// The photos that earlier runs matched it with, ascending. A pair counts only if both list each other.
    pub neighbours: Vec<u32>,
    /// It stays in the list, so that no index moves.
    pub is_removed: bool,
}

impl Entry {
    pub fn has_features(&self) -> bool {
        self.features > 0 || self.hash.is_some()
    }

    /// Whether a job of ours added it.
    pub fn was_ours(&self) -> bool {
        self.hash.is_some() || self.record.is_some()
    }

    /// Where its features came from, if they are ours and were made with these settings.
    pub fn source(&self, settings_hash: u64) -> Option<Source> {
        let source = self.hash.and(self.record.as_ref())?.source;
        (source.settings_hash == settings_hash).then_some(source)
    }
}

/// The database's ids of the photos and cameras.
#[derive(Default)]
pub struct Ids {
    pub images: Vec<ImageId>,
    pub cameras: Vec<CameraId>,
}

#[derive(Default)]
pub struct ImageIndex {
    pub photos: Vec<Entry>,
    pub cameras: Vec<Camera>,
}

impl ImageIndex {
    pub fn read(database: &Database) -> Result<(Self, Ids)> {
        let mut index = Self::default();
        let mut ids = Ids::default();
        let mut cameras = HashMap::new();
        for image in database.images()? {
            let camera = *cameras.entry(image.camera_id).or_insert_with(|| {
                index.cameras.push(image.camera);
                ids.cameras.push(image.camera_id);
                ids.cameras.len() - 1
            });
            ids.images.push(image.id);
            index.photos.push(Entry {
                name: image.name,
                camera,
                position: image.position,
                hash: image.feature_hash,
                features: image.feature_count,
                record: Record::from_note(image.note.as_deref()),
                neighbours: Vec::new(),
                is_removed: false,
            });
        }
        database.for_each_pair(|pair| {
            if let [Ok(a), Ok(b)] = pair.images.map(|id| ids.images.binary_search(&id)) {
                index.photos[a].neighbours.push(b as u32);
                index.photos[b].neighbours.push(a as u32);
            }
        })?;
        Ok((index, ids))
    }

    /// The photos that are not removed.
    pub fn live(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.photos.iter().enumerate().filter(|(_, photo)| !photo.is_removed)
    }

    /// How many of them have a position.
    pub fn positioned(&self) -> usize {
        self.live().filter(|(_, photo)| photo.position.is_some()).count()
    }

    pub fn in_name_order(&self) -> Vec<usize> {
        let mut photos: Vec<usize> = self.live().map(|(index, _)| index).collect();
        photos.sort_by_key(|&index| &self.photos[index].name);
        photos
    }

    pub fn indices_by_name(&self) -> HashMap<&str, usize> {
        self.live().map(|(index, photo)| (photo.name.as_str(), index)).collect()
    }

    pub fn is_matched(&self, [a, b]: [usize; 2]) -> bool {
        [[a, b], [b, a]]
            .iter()
            .all(|&[one, other]| self.photos[one].neighbours.binary_search(&(other as u32)).is_ok())
    }

    /// The pairs that any of these photos is in, each once.
    pub fn pairs_of(&self, photos: &[usize]) -> Vec<[usize; 2]> {
        let with = |&photo: &usize| {
            self.photos[photo]
                .neighbours
                .iter()
                .map(move |&other| [photo.min(other as usize), photo.max(other as usize)])
        };
        let mut pairs: Vec<_> = photos.iter().flat_map(with).filter(|&pair| self.is_matched(pair)).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The number of pairs that earlier runs matched, and that still count.
    pub fn pair_count(&self) -> usize {
        let with_later = |(photo, entry): (usize, &Entry)| {
            let others = entry.neighbours.iter().map(|&other| other as usize);
            others.filter(|&other| other > photo && self.is_matched([photo, other])).count()
        };
        self.live().map(with_later).sum()
    }

    /// As [`pairs_of`](Self::pairs_of), and they count as unmatched from now on.
    pub fn take_pairs_of(&mut self, photos: &[usize]) -> Vec<[usize; 2]> {
        let pairs = self.pairs_of(photos);
        for &photo in photos {
            self.photos[photo].neighbours = Vec::new();
        }
        pairs
    }

    /// Refuses to remove a pair of another program's, if `find` finds one.
    pub fn check_foreign_pair(
        &self,
        overwrite: Overwrite,
        find: impl FnOnce() -> Result<Option<[usize; 2]>>,
    ) -> Result<()> {
        if !overwrite.force
            && let Some(pair) = find()?
        {
            let [a, b] = pair.map(|photo| &self.photos[photo].name);
            overwrite.check(format_args!("the matches of {a} and {b}"))?;
        }
        Ok(())
    }
}
