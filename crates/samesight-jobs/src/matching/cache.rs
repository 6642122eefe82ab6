//! The features that matching works on: a bounded number at a time, and the rest in their store.

use std::collections::HashMap;
use std::sync::Arc;

use samesight::Device;
use samesight::features::{AnyKind, DescriptorKind, Descriptors, Features, ResidentDescriptors};
use samesight_io::colmap::stored_position;
use xxhash_rust::xxh3::xxh3_64;

use super::feature_store::{FeatureStore, StoredFeatures};
use super::view::View;
use crate::error::Result;

const MAX_BYTES: usize = 256 << 20;
/// Shorter descriptors take as much on a device, or with their keypoints.
const MIN_FEATURE_BYTES: usize = 128;

pub(super) struct Loaded {
    pub index: usize,
    pub view: Arc<View>,
    /// On each device, if they are needed.
    pub descriptors: Vec<ResidentDescriptors<AnyKind>>,
}

struct Slot {
    photo: Arc<Loaded>,
    last_use: u64,
}

pub struct Cache {
    pub kind: AnyKind,
    /// In features.
    pub(super) capacity: usize,
    used: usize,
    /// Kept from extraction, which saves reading them back.
    fresh: HashMap<usize, Arc<Features<AnyKind>>>,
    loaded: HashMap<usize, Slot>,
    clock: u64,
}

impl Cache {
    /// It has no room until it is fitted.
    pub fn new(kind: AnyKind) -> Self {
        Self { kind, capacity: 0, used: 0, fresh: HashMap::new(), loaded: HashMap::new(), clock: 0 }
    }

    pub fn fit_to(&mut self, devices: &[Device]) {
        // Batches under way hold on to some features that the cache has already dropped.
        let affordable = devices.iter().filter_map(Device::memory_budget).map(|bytes| bytes / 4);
        self.capacity = affordable.fold(MAX_BYTES, usize::min) / self.kind.bytes().max(MIN_FEATURE_BYTES);
    }

    /// Takes the contents, and leaves an empty cache of the same size.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { capacity: self.capacity, ..Self::new(self.kind) })
    }

    /// Keeps the first photos, which are the first to be matched.
    pub(super) fn offer(&mut self, index: usize, features: &Arc<Features<AnyKind>>) {
        if self.used + features.len() <= self.capacity {
            self.used += features.len();
            self.fresh.insert(index, features.clone());
        }
    }

    /// How many photos fit together.
    pub(super) fn slots(&self, store: &dyn FeatureStore) -> usize {
        self.capacity / store.max_features().max(1)
    }

    /// How many of them can stay while others pass by.
    pub fn block(&self, store: &dyn FeatureStore) -> usize {
        self.slots(store).saturating_sub(2).max(1)
    }

    /// With no devices, it reads no descriptors.
    pub(super) fn get(
        &mut self,
        index: usize,
        store: &dyn FeatureStore,
        devices: &[Device],
    ) -> Result<Arc<Loaded>> {
        self.clock += 1;
        if let Some(slot) = self.loaded.get_mut(&index) {
            slot.last_use = self.clock;
            return Ok(slot.photo.clone());
        }
        let upload = |set: &Descriptors<AnyKind>| -> samesight::Result<_> {
            devices.iter().map(|device| ResidentDescriptors::upload(device, set)).collect()
        };
        let (points, descriptors) = match self.fresh.remove(&index) {
            Some(features) => {
                (features.keypoints().iter().map(stored_position).collect(), upload(features.descriptors())?)
            }
            None => {
                let StoredFeatures { points, descriptors } = store.read(index, !devices.is_empty())?;
                self.make_room(points.len());
                (points, descriptors.as_ref().map_or(Ok(Vec::new()), upload)?)
            }
        };
        let hash = store.feature_hash(index).unwrap_or_else(|| xxh3_64(bytemuck::cast_slice(&points)));
        let view = Arc::new(View { camera: store.camera(index).clone(), hash, points });
        let photo = Arc::new(Loaded { index, view, descriptors });
        self.loaded.insert(index, Slot { photo: photo.clone(), last_use: self.clock });
        Ok(photo)
    }

    fn make_room(&mut self, features: usize) {
        self.used += features;
        while self.used > self.capacity {
            let Some(freed) = self.evict() else { return };
            self.used -= freed;
        }
    }

    /// Drops the fresh photo that is needed last, or else the one used longest ago, and tells its number of features.
    fn evict(&mut self) -> Option<usize> {
        if let Some(&index) = self.fresh.keys().max() {
            return Some(self.fresh.remove(&index)?.len());
        }
        let oldest = self.loaded.values().min_by_key(|slot| slot.last_use)?.photo.index;
        Some(self.loaded.remove(&oldest)?.photo.view.points.len())
    }
}
