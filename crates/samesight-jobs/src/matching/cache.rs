//! The features that matching works on: a bounded number at a time, and the rest on their shelf.

use std::collections::HashMap;
use std::sync::Arc;

use samesight::Device;
use samesight::features::{AnyKind, DescriptorKind, Descriptors, Features, ResidentDescriptors};
use samesight_io::colmap::stored_position;

use super::shelf::Shelf;
use crate::Result;
use crate::view::View;

const MOST_BYTES: usize = 256 << 20;
/// Shorter descriptors take as much on a device, or with their keypoints.
const LEAST_FEATURE_BYTES: usize = 128;

pub(super) struct Loaded {
    pub index: usize,
    pub view: Arc<View>,
    /// On each device, if they are needed.
    pub descriptors: Vec<ResidentDescriptors<AnyKind>>,
}

pub(super) struct Cache {
    pub kind: AnyKind,
    /// In features.
    capacity: usize,
    held: usize,
    /// Kept from extraction, which saves reading them back.
    fresh: HashMap<usize, Arc<Features<AnyKind>>>,
    /// With the time of their last use.
    loaded: HashMap<usize, (Arc<Loaded>, u64)>,
    clock: u64,
}

impl Cache {
    /// It has no room until it is fitted.
    pub fn new(kind: AnyKind) -> Self {
        Self { kind, capacity: 0, held: 0, fresh: HashMap::new(), loaded: HashMap::new(), clock: 0 }
    }

    pub fn fit_to(&mut self, devices: &[Device]) {
        // Batches under way hold on to some features that the cache has already dropped.
        let affordable = devices.iter().filter_map(Device::memory_budget).map(|bytes| bytes / 4);
        self.capacity = affordable.fold(MOST_BYTES, usize::min) / self.kind.bytes().max(LEAST_FEATURE_BYTES);
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Keeps the first photos, which are the first to be matched.
    pub fn offer(&mut self, index: usize, features: &Arc<Features<AnyKind>>) {
        if self.held + features.len() <= self.capacity {
            self.held += features.len();
            self.fresh.insert(index, features.clone());
        }
    }

    /// How many photos fit together.
    pub fn slots(&self, shelf: &dyn Shelf) -> usize {
        self.capacity / shelf.most_features().max(1)
    }

    /// How many of them can stay while others pass by.
    pub fn block(&self, shelf: &dyn Shelf) -> usize {
        self.slots(shelf).saturating_sub(2).max(1)
    }

    /// With no devices, it reads no descriptors.
    pub fn get(&mut self, index: usize, shelf: &dyn Shelf, devices: &[Device]) -> Result<Arc<Loaded>> {
        self.clock += 1;
        if let Some((loaded, used)) = self.loaded.get_mut(&index) {
            *used = self.clock;
            return Ok(loaded.clone());
        }
        let upload = |set: &Descriptors<AnyKind>| {
            devices
                .iter()
                .map(|device| ResidentDescriptors::upload(device, set))
                .collect::<samesight::Result<_>>()
        };
        let (points, descriptors) = match self.fresh.remove(&index) {
            Some(features) => {
                (features.keypoints().iter().map(stored_position).collect(), upload(features.descriptors())?)
            }
            None => {
                let (points, descriptors) = shelf.read(index, !devices.is_empty())?;
                self.make_room(points.len());
                (points, descriptors.as_ref().map_or(Ok(Vec::new()), upload)?)
            }
        };
        let loaded = Arc::new(Loaded { index, view: Arc::new(shelf.view(index, points)), descriptors });
        self.loaded.insert(index, (loaded.clone(), self.clock));
        Ok(loaded)
    }

    /// Lets go of all that lies on a device, which may have failed.
    pub fn unload(&mut self) {
        self.held -= self.loaded.drain().map(|(_, (loaded, _))| loaded.view.len()).sum::<usize>();
    }

    fn make_room(&mut self, features: usize) {
        self.held += features;
        while self.held > self.capacity {
            let unused = self.fresh.keys().max().copied().and_then(|index| self.fresh.remove(&index));
            let oldest = || self.loaded.iter().min_by_key(|(_, (_, used))| *used).map(|(&index, _)| index);
            self.held -= match unused {
                Some(features) => features.len(),
                None => match oldest().and_then(|index| self.loaded.remove(&index)) {
                    Some((loaded, _)) => loaded.view.len(),
                    None => return,
                },
            };
        }
    }
}
