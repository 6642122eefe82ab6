//! Which photos share a camera. It follows from the photos in the order of their ids, and from the options.

use std::collections::HashMap;

use samesight::geometry::Camera;
use samesight_io::colmap::camera_model_name;

use super::catalogue::{Catalogue, Entry};
use super::record::{Facts, hash_of};
use super::store::Store;
use super::{Job, Warning, WarningKind};
use crate::{CameraOptions, CameraSharing, Result};

pub(super) fn camera_hash(camera: &Camera) -> u64 {
    hash_of(&(
        camera_model_name(camera.model()),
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
fn group_of(options: &CameraOptions, name: &str, facts: &Facts) -> u64 {
    match (asserted_group(options, name), &facts.camera_key) {
        (Some(group), _) => hash_of(&("asserted", group, facts.size)),
        (_, Some(key)) => hash_of(&("exif", key)),
        _ if options.sharing == CameraSharing::ByExif => own_group(name),
        _ => hash_of(&("folder", folder_of(name), facts.size, facts.focal, &facts.camera_tags)),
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
pub(super) struct Groups {
    known: HashMap<u64, Assigned>,
    /// A stored camera that all photos get.
    pub only: Option<usize>,
}

impl Groups {
    pub fn of(catalogue: &Catalogue) -> Self {
        Self::of_photos(catalogue.live().map(|(_, photo)| photo))
    }

    pub fn of_photos<'a>(photos: impl Iterator<Item = &'a Entry>) -> Self {
        let mut known = HashMap::new();
        for (index, written) in
            photos.filter_map(|photo| Some((photo.camera, photo.record.as_ref()?.written)))
        {
            known.entry(written.group).or_insert(Assigned {
                index,
                group: written.group,
                hash: written.camera,
            });
        }
        Self { known, only: None }
    }

    /// The first photo of a group adds its camera to `cameras`.
    pub fn assign(
        &mut self,
        options: &CameraOptions,
        name: &str,
        facts: &Facts,
        cameras: &mut Vec<Camera>,
    ) -> Result<Assigned> {
        let group = group_of(options, name, facts);
        if let Some(index) = self.only {
            // No hash, since no job made it.
            return Ok(Assigned { index, group, hash: 0 });
        }
        if let Some(&assigned) = self.known.get(&group) {
            return Ok(assigned);
        }
        let camera = options.camera(facts.size, facts.focal)?;
        let assigned = Assigned { index: cameras.len(), group, hash: camera_hash(&camera) };
        cameras.push(camera);
        self.known.insert(group, assigned);
        Ok(assigned)
    }
}

/// Whether another program has changed a camera, or which photos share one.
fn are_edited(catalogue: &Catalogue) -> bool {
    let mut camera_of_group = HashMap::new();
    let mut group_of_camera = HashMap::new();
    catalogue.live().any(|(_, photo)| {
        photo.record.as_ref().map(|record| record.written).is_some_and(|written| {
            written.camera != camera_hash(&catalogue.cameras[photo.camera])
                || *camera_of_group.entry(written.group).or_insert(photo.camera) != photo.camera
                || *group_of_camera.entry(photo.camera).or_insert(written.group) != written.group
        })
    })
}

impl Job<'_> {
    /// Makes the cameras those of a first run, if a photo or an option has changed them. The pairs that were verified
    /// with other cameras go.
    pub(super) fn settle_cameras(&self, catalogue: &mut Catalogue, store: &Store) -> Result<()> {
        let mut groups = Groups::default();
        let mut cameras = Vec::new();
        let mut users = Vec::new();
        let mut is_stale = false;
        // Whether nothing changes but that equal cameras become one.
        let mut only_joins = self.options.cameras.sharing == CameraSharing::Auto;
        for (index, photo) in catalogue.live() {
            // A photo without a record is about to be read.
            let Some(record) = &photo.record else { return Ok(()) };
            let assigned = groups.assign(&self.options.cameras, &photo.name, &record.facts, &mut cameras)?;
            is_stale |= (assigned.group, assigned.hash) != (record.written.group, record.written.camera);
            only_joins &= assigned.hash == record.written.camera
                && [assigned.group, own_group(&photo.name)].contains(&record.written.group);
            users.push((index, assigned));
        }
        if !is_stale {
            return Ok(());
        }
        if are_edited(catalogue) || store.ask(|writer| Ok(writer.database.has_foreign_cameras()?))? {
            // The user has changed nothing, so the other program's cameras are not in the way.
            if only_joins && !self.options.force {
                return Ok(());
            }
            self.overwrite("cameras or rigs")?;
        }
        let changes = |(index, assigned): &&(usize, Assigned)| {
            catalogue.cameras[catalogue.photos[*index].camera] != cameras[assigned.index]
        };
        let changed: Vec<_> = users.iter().filter(changes).map(|&(index, _)| index).collect();
        let pairs = catalogue.take_pairs_of(&changed);
        self.guard_pairs(pairs.clone(), catalogue, |pairs| {
            store.ask(move |writer| writer.first_foreign_pair(&pairs))
        })?;

        let mut notes = Vec::new();
        for &(index, assigned) in &users {
            let photo = &mut catalogue.photos[index];
            photo.camera = assigned.index;
            if let Some(record) = &mut photo.record {
                record.written.group = assigned.group;
                record.written.camera = assigned.hash;
                notes.push((index, record.to_note()));
            }
        }
        catalogue.cameras = cameras.clone();
        store.send(move |writer| {
            writer.remove_pairs(&pairs)?;
            let users: Vec<_> =
                users.iter().map(|&(index, assigned)| (writer.ids.images[index], assigned.index)).collect();
            writer.ids.cameras = writer.database.replace_cameras(&cameras, &users)?;
            Ok(notes
                .iter()
                .try_for_each(|(index, note)| writer.database.set_note(writer.ids.images[*index], note))?)
        })
    }

    /// Names the first photo of each further size among those that were to share a camera.
    pub(super) fn other_sizes(&self, catalogue: &Catalogue) -> Vec<Warning> {
        let mut sizes = HashMap::<_, Vec<_>>::new();
        let mut notices = Vec::new();
        for (_, photo) in catalogue.live() {
            let Some(group) = asserted_group(&self.options.cameras, &photo.name) else { break };
            let camera = &catalogue.cameras[photo.camera];
            let size = format!("{}x{}", camera.width(), camera.height());
            let known = sizes.entry(group).or_default();
            if let Some(first) = known.first().filter(|_| !known.contains(&size)) {
                let parameters = if self.options.cameras.parameters.is_some() {
                    ", with the same --camera-params"
                } else {
                    ""
                };
                let path = self.folder.join(&photo.name);
                let message = format_args!(
                    "{} is {size}, not {first}, so photos of its size get another camera{parameters}",
                    path.display()
                );
                notices.push(Warning::new(&photo.name, WarningKind::OtherSize, message));
            }
            if !known.contains(&size) {
                known.push(size);
            }
        }
        notices
    }
}
