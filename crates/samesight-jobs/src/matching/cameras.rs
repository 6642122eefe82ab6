//! Which photos share a camera. It follows from the photos in the order of their ids, and from the options.

use std::collections::HashMap;
use std::path::Path;

use samesight::geometry::Camera;

use crate::store::database::{Entry, ImageIndex, ImageMetadata, WriterHandle};
use crate::store::{Overwrite, hash_of};
use crate::{CameraOptions, CameraSharing, Result, Runtime, Warning, WarningKind};

pub fn camera_hash(camera: &Camera) -> u64 {
    hash_of(&(
        camera.model().name(),
        camera.width(),
        camera.height(),
        camera.parameters(),
        camera.is_calibrated(),
    ))
}

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').unwrap_or_default().0
}

/// What the options say that a photo has in common with those that share its camera.
fn asserted_group<'a>(options: &CameraOptions, name: &'a str) -> Option<&'a str> {
    match options.sharing {
        CameraSharing::PerFolder => Some(folder_of(name)),
        CameraSharing::PerPhoto => Some(name),
        CameraSharing::Auto | CameraSharing::ByExif if options.parameters.is_none() => None,
        _ => Some(""),
    }
}

/// A camera has one size, whatever the options say.
fn group_of(options: &CameraOptions, name: &str, metadata: &ImageMetadata) -> u64 {
    match (asserted_group(options, name), &metadata.camera_key) {
        (Some(group), _) => hash_of(&("asserted", group, metadata.size)),
        (_, Some(key)) => hash_of(&("exif", key)),
        _ if options.sharing == CameraSharing::ByExif => own_group(name),
        _ => hash_of(&("folder", folder_of(name), metadata.size, metadata.focal, &metadata.camera_tags)),
    }
}

/// The group of a photo that shares its camera with no other.
fn own_group(name: &str) -> u64 {
    hash_of(&("alone", name))
}

/// A photo's camera.
#[derive(Clone, Copy)]
pub(super) struct Assigned {
    pub index: usize,
    pub group: u64,
    /// Of the camera as a job made it. Another program may have refined it since.
    pub hash: u64,
}

/// The camera of each group of photos, which is that of its first.
#[derive(Default)]
pub struct CameraGroups {
    known: HashMap<u64, Assigned>,
    /// A stored camera that all photos get.
    pub only: Option<usize>,
}

impl CameraGroups {
    pub fn from_photos<'a>(photos: impl Iterator<Item = &'a Entry>) -> Self {
        let mut known = HashMap::new();
        for photo in photos {
            if let Some(written) = photo.record.as_ref().map(|record| record.written) {
                let assigned = Assigned { index: photo.camera, group: written.group, hash: written.camera };
                known.entry(written.group).or_insert(assigned);
            }
        }
        Self { known, only: None }
    }

    /// The first photo of a group adds its camera to `cameras`.
    pub(super) fn assign(
        &mut self,
        options: &CameraOptions,
        name: &str,
        metadata: &ImageMetadata,
        cameras: &mut Vec<Camera>,
    ) -> Result<Assigned> {
        let group = group_of(options, name, metadata);
        if let Some(index) = self.only {
            // No hash, since no job made it.
            return Ok(Assigned { index, group, hash: 0 });
        }
        if let Some(&assigned) = self.known.get(&group) {
            return Ok(assigned);
        }
        let camera = options.camera(metadata.size, metadata.focal)?;
        let assigned = Assigned { index: cameras.len(), group, hash: camera_hash(&camera) };
        cameras.push(camera);
        self.known.insert(group, assigned);
        Ok(assigned)
    }
}

/// Whether another program has changed a camera, or which photos share one.
fn are_edited(index: &ImageIndex) -> bool {
    let mut camera_of_group = HashMap::new();
    let mut group_of_camera = HashMap::new();
    index.live().any(|(_, photo)| {
        photo.record.as_ref().map(|record| record.written).is_some_and(|written| {
            written.camera != camera_hash(&index.cameras[photo.camera])
                || *camera_of_group.entry(written.group).or_insert(photo.camera) != photo.camera
                || *group_of_camera.entry(photo.camera).or_insert(written.group) != written.group
        })
    })
}

/// Makes the cameras those of a first run, if a photo or an option has changed them. The pairs that were verified with
/// other cameras go.
pub(super) fn update_cameras(
    options: &CameraOptions,
    overwrite: Overwrite,
    index: &mut ImageIndex,
    writer: &WriterHandle,
) -> Result<()> {
    let mut groups = CameraGroups::default();
    let mut cameras = Vec::new();
    let mut assignments = Vec::new();
    let mut is_stale = false;
    // Whether nothing changes but that equal cameras become one.
    let mut only_joins = options.sharing == CameraSharing::Auto;
    for (photo, entry) in index.live() {
        // A photo without a record is about to be read.
        let Some(record) = &entry.record else { return Ok(()) };
        let assigned = groups.assign(options, &entry.name, &record.metadata, &mut cameras)?;
        is_stale |= assigned.group != record.written.group || assigned.hash != record.written.camera;
        only_joins &= assigned.hash == record.written.camera
            && [assigned.group, own_group(&entry.name)].contains(&record.written.group);
        assignments.push((photo, assigned));
    }
    if !is_stale {
        return Ok(());
    }
    if are_edited(index) || writer.ask(|writer| Ok(writer.database.has_foreign_cameras()?))? {
        // The user has changed nothing, so the other program's cameras are not in the way.
        if only_joins && !overwrite.force {
            return Ok(());
        }
        overwrite.check("cameras or rigs")?;
    }

    let mut changed = Vec::new();
    let mut notes = Vec::new();
    for &(photo, assigned) in &assignments {
        let entry = &mut index.photos[photo];
        if index.cameras[entry.camera] != cameras[assigned.index] {
            changed.push(photo);
        }
        entry.camera = assigned.index;
        if let Some(record) = &mut entry.record {
            record.written.group = assigned.group;
            record.written.camera = assigned.hash;
            notes.push((photo, record.to_note()));
        }
    }
    index.cameras = cameras.clone();
    let pairs = index.take_pairs_of(&changed);
    let at_risk = pairs.clone();
    index.check_foreign_pair(overwrite, || writer.ask(move |writer| writer.first_foreign_pair(&at_risk)))?;
    writer.send(move |writer| {
        writer.remove_pairs(&pairs)?;
        let users: Vec<_> =
            assignments.iter().map(|&(photo, assigned)| (writer.ids.images[photo], assigned.index)).collect();
        writer.ids.cameras = writer.database.replace_cameras(&cameras, &users)?;
        notes.iter().try_for_each(|(photo, note)| writer.set_note(*photo, note))
    })
}

/// Names the first photo of each further size among those that were to share a camera.
pub(super) fn warn_of_other_sizes(
    folder: &Path,
    options: &CameraOptions,
    index: &ImageIndex,
    runtime: &Runtime,
) {
    let parameters = if options.parameters.is_some() { ", with the same --camera-params" } else { "" };
    let mut sizes = HashMap::<_, Vec<_>>::new();
    for (_, photo) in index.live() {
        let Some(group) = asserted_group(options, &photo.name) else { break };
        let camera = &index.cameras[photo.camera];
        let size = format!("{}x{}", camera.width(), camera.height());
        let known = sizes.entry(group).or_default();
        if known.contains(&size) {
            continue;
        }
        if let Some(first) = known.first() {
            let path = folder.join(&photo.name);
            let message = format_args!(
                "{} is {size}, not {first}, so photos of its size get another camera{parameters}",
                path.display()
            );
            runtime.warn(Warning::new(&photo.name, WarningKind::OtherSize, message));
        }
        known.push(size);
    }
}
