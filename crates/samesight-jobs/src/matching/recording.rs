//! Entering extracted photos in the index, the cache and the database.

use samesight::Device;

use super::cache::Cache;
use super::cameras::{CameraGroups, camera_hash};
use super::extraction::{Extracted, FeatureSink, Task};
use super::positions::Positions;
use crate::store::database::{Entry, ImageIndex, Record, WriterHandle, Written, position_hash};
use crate::store::hash_of;
use crate::{CameraOptions, JobOptions, Result};

pub struct Recorder<'a> {
    pub index: &'a mut ImageIndex,
    pub groups: CameraGroups,
    pub(super) cache: Cache,
    writer: &'a WriterHandle,
    cameras: &'a CameraOptions,
    positions: &'a Positions,
}

impl FeatureSink for Recorder<'_> {
    fn write(&mut self, task: &Task, extracted: Extracted, devices: &[Device]) -> Result<()> {
        self.cache.fit_to(devices);
        self.cache.offer(task.stored.unwrap_or(self.index.photos.len()), &extracted.features);
        match task.stored {
            Some(photo) => self.replace(photo, extracted),
            None => self.add(task.name.clone(), extracted),
        }
    }
}

impl<'a> Recorder<'a> {
    pub fn new(
        index: &'a mut ImageIndex,
        writer: &'a WriterHandle,
        options: &'a JobOptions,
        groups: CameraGroups,
        positions: &'a Positions,
    ) -> Self {
        Self {
            index,
            groups,
            cache: Cache::new(options.features.kind()),
            writer,
            cameras: &options.cameras,
            positions,
        }
    }

    fn add(
        &mut self,
        name: String,
        Extracted { features, hash, source, metadata, .. }: Extracted,
    ) -> Result<()> {
        let known = self.index.cameras.len();
        let camera = self.groups.assign(self.cameras, &name, &metadata, &mut self.index.cameras)?;
        let new_camera = self.index.cameras.get(known).cloned();
        let position = self.positions.get(&name, &metadata);
        let written = Written {
            group: camera.group,
            camera: camera.hash,
            position: position_hash(position),
            is_from_table: Some(self.positions.lists(&name)),
        };
        let record = Record { source, metadata, written };
        let note = record.to_note();
        self.index.photos.push(Entry {
            name: name.clone(),
            camera: camera.index,
            position,
            hash: Some(hash),
            features: features.len(),
            record: Some(record),
            neighbours: Vec::new(),
            is_removed: false,
        });
        self.writer.send(move |writer| {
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
    /// Its camera and position are updated once all photos are read.
    fn replace(
        &mut self,
        photo: usize,
        Extracted { features, hash, source, metadata, .. }: Extracted,
    ) -> Result<()> {
        let is_same = self.index.photos[photo].hash == Some(hash);
        let pairs = if is_same { Vec::new() } else { self.index.take_pairs_of(&[photo]) };
        let entry = &mut self.index.photos[photo];
        let adopted = || Written {
            group: hash_of(&entry.camera),
            camera: camera_hash(&self.index.cameras[entry.camera]),
            position: position_hash(None),
            is_from_table: Some(false),
        };
        // The tags that tell where a released record's position came from are about to be replaced.
        let kept =
            |record: &Record| Written { is_from_table: Some(record.has_table_position()), ..record.written };
        let record = Record { source, metadata, written: entry.record.as_ref().map_or_else(adopted, kept) };
        let note = record.to_note();
        entry.hash = Some(hash);
        entry.features = features.len();
        entry.record = Some(record);
        self.writer.send(move |writer| {
            writer.remove_pairs(&pairs)?;
            writer.database.replace_features(writer.ids.images[photo], &features, hash)?;
            writer.has_progress = true;
            writer.set_note(photo, &note)
        })
    }
}
