//! The photos, cameras and pairs of a job, by index, whether or not the database has written them yet.

use std::collections::HashMap;

use samesight::geometry::Camera;
use samesight_io::Position;
use samesight_io::colmap::Database;

use super::record::Record;
use super::store::Ids;
use crate::Result;

pub(super) struct Entry {
    pub name: String,
    pub camera: usize,
    pub position: Option<Position>,
    /// Of its features, if they are ours.
    pub hash: Option<u64>,
    pub features: usize,
    /// Every photo that reaches matching in the main job has one.
    pub record: Option<Record>,
    /// The photos that earlier runs matched it with, ascending. A pair counts only if both list each other.
    pub partners: Vec<u32>,
    /// It keeps its place, so that no index moves.
    pub is_removed: bool,
}

impl Entry {
    pub fn has_features(&self) -> bool {
        self.features > 0 || self.hash.is_some()
    }
}

#[derive(Default)]
pub(super) struct Catalogue {
    pub photos: Vec<Entry>,
    pub cameras: Vec<Camera>,
}

impl Catalogue {
    pub fn read(database: &Database) -> Result<(Self, Ids)> {
        let mut catalogue = Self::default();
        let mut ids = Ids::default();
        let mut cameras = HashMap::new();
        for image in database.images()? {
            let camera = *cameras.entry(image.camera_id).or_insert_with(|| {
                catalogue.cameras.push(image.camera);
                ids.cameras.push(image.camera_id);
                ids.cameras.len() - 1
            });
            ids.images.push(image.id);
            catalogue.photos.push(Entry {
                name: image.name,
                camera,
                position: image.position,
                hash: image.feature_hash,
                features: image.feature_count,
                record: image.note.and_then(|note| serde_json::from_str(&note).ok()),
                partners: Vec::new(),
                is_removed: false,
            });
        }
        database.for_each_pair(|pair| {
            if let [Ok(a), Ok(b)] = pair.images.map(|id| ids.images.binary_search(&id)) {
                catalogue.photos[a].partners.push(b as u32);
                catalogue.photos[b].partners.push(a as u32);
            }
        })?;
        Ok((catalogue, ids))
    }

    /// The photos that are not removed.
    pub fn live(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.photos.iter().enumerate().filter(|(_, photo)| !photo.is_removed)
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
            .all(|&[one, other]| self.photos[one].partners.binary_search(&(other as u32)).is_ok())
    }

    /// The pairs that any of these photos is in, each once.
    pub fn pairs_of(&self, photos: &[usize]) -> Vec<[usize; 2]> {
        let with = |&photo: &usize| {
            self.photos[photo]
                .partners
                .iter()
                .map(move |&other| [photo.min(other as usize), photo.max(other as usize)])
        };
        let mut pairs: Vec<_> = photos.iter().flat_map(with).filter(|&pair| self.is_matched(pair)).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The same, and they count as unmatched from now on.
    pub fn take_pairs_of(&mut self, photos: &[usize]) -> Vec<[usize; 2]> {
        let pairs = self.pairs_of(photos);
        photos.iter().for_each(|&photo| self.photos[photo].partners = Vec::new());
        pairs
    }
}
