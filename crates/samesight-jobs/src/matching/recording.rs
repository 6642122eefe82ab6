//! Entering extracted photos in the catalogue, the cache and the database.

use samesight::Device;

use super::cache::Cache;
use super::cameras::{Groups, camera_hash};
use super::catalogue::{Catalogue, Entry};
use super::extraction::{Extracted, Keeper};
use super::plan::Task;
use super::positions::{Positions, position_hash};
use super::record::{Record, Written, hash_of};
use super::store::Store;
use crate::{CameraOptions, Result};

pub(super) struct Recorder<'a> {
    pub catalogue: &'a mut Catalogue,
    pub cache: &'a mut Cache,
    pub store: &'a Store,
    pub cameras: &'a CameraOptions,
    pub groups: Groups,
    pub positions: &'a Positions,
}

impl Keeper for Recorder<'_> {
    fn prepare(&mut self, devices: &[Device]) {
        self.cache.fit_to(devices);
    }

    fn keep(&mut self, task: &Task, extracted: Extracted) -> Result<()> {
        self.cache.offer(task.stored.unwrap_or(self.catalogue.photos.len()), &extracted.features);
        match task.stored {
            Some(index) => self.replace(index, extracted),
            None => self.add(task.name.into(), extracted),
        }
    }

    fn pass_over(&mut self, task: &Task) -> Result<bool> {
        Ok(task.stored.map(|index| self.remove(index)).transpose()?.is_some())
    }
}

impl Recorder<'_> {
    fn add(
        &mut self,
        name: String,
        Extracted { features, hash, source, facts, .. }: Extracted,
    ) -> Result<()> {
        let known = self.catalogue.cameras.len();
        let camera = self.groups.assign(self.cameras, &name, &facts, &mut self.catalogue.cameras)?;
        let new_camera = self.catalogue.cameras.get(known).cloned();
        let position = self.positions.of(&name, &facts);
        let written = Written { group: camera.group, camera: camera.hash, position: position_hash(position) };
        let record = Record { source, facts, written };
        let note = record.to_note();
        self.catalogue.photos.push(Entry {
            name: name.clone(),
            camera: camera.index,
            position,
            hash: Some(hash),
            features: features.len(),
            record: Some(record),
            partners: Vec::new(),
            is_removed: false,
        });
        self.store.send(move |writer| {
            if let Some(camera) = new_camera {
                writer.ids.cameras.push(writer.database.add_camera(&camera)?);
            }
            let id = writer.database.add_image(&name, writer.ids.cameras[camera.index], &features, hash)?;
            writer.ids.images.push(id);
            if position.is_some() {
                writer.database.set_position(id, position)?;
            }
            writer.has_progress = true;
            Ok(writer.database.set_note(id, &note)?)
        })
    }

    /// The photo keeps its id, and its pairs too if its features come out the same, as after a change to its tags.
    /// Its camera and position are settled once all photos are read.
    fn replace(
        &mut self,
        index: usize,
        Extracted { features, hash, source, facts, .. }: Extracted,
    ) -> Result<()> {
        let is_same = self.catalogue.photos[index].hash == Some(hash);
        let pairs = if is_same { Vec::new() } else { self.catalogue.take_pairs_of(&[index]) };
        let photo = &mut self.catalogue.photos[index];
        let adopted = || Written {
            group: hash_of(&photo.camera),
            camera: camera_hash(&self.catalogue.cameras[photo.camera]),
            position: position_hash(None),
        };
        let record = Record {
            source,
            facts,
            written: photo.record.as_ref().map_or_else(adopted, |record| record.written),
        };
        let note = record.to_note();
        photo.hash = Some(hash);
        photo.features = features.len();
        photo.record = Some(record);
        self.store.send(move |writer| {
            writer.remove_pairs(&pairs)?;
            writer.database.replace_features(writer.ids.images[index], &features, hash)?;
            writer.has_progress = true;
            Ok(writer.database.set_note(writer.ids.images[index], &note)?)
        })
    }

    /// For a stored photo that has changed and can no longer be used. Its camera may go with it, so photos that
    /// are yet to come must not be given that.
    fn remove(&mut self, index: usize) -> Result<()> {
        let pairs = self.catalogue.take_pairs_of(&[index]);
        self.catalogue.photos[index].is_removed = true;
        self.groups = Groups::of(self.catalogue);
        self.store.send(move |writer| {
            writer.remove_pairs(&pairs)?;
            Ok(writer.database.remove_image(writer.ids.images[index])?)
        })
    }
}
