//! The photos and cameras of a job, by index, whether or not the database has written them yet.

use std::collections::{HashMap, HashSet};

use samesight::geometry::Camera;
use samesight_io::colmap::{CameraId, Database, ImageId};
use samesight_io::photo::Photo;

use crate::{CameraOptions, CameraSharing, Result};

pub(super) struct Entry {
    pub name: String,
    pub camera: usize,
    pub hash: u64,
    pub features: usize,
}

#[derive(Default)]
pub(super) struct Catalogue {
    pub photos: Vec<Entry>,
    pub cameras: Vec<Camera>,
    /// The camera of each group of photos that share one.
    groups: HashMap<String, usize>,
    /// The ids of the photos and cameras that earlier runs stored, and the pairs that they matched.
    pub image_ids: Vec<ImageId>,
    pub camera_ids: Vec<CameraId>,
    pub matched: HashSet<[usize; 2]>,
}

/// The name of the setting that holds a camera's group.
pub(super) fn group_setting(CameraId(id): CameraId) -> String {
    format!("camera_group.{id}")
}

/// What a photo has in common with those that share its camera, unless it shares with none.
pub(super) fn group_of(options: &CameraOptions, name: &str, photo: &Photo) -> Option<String> {
    let (width, height) = (photo.image.width(), photo.image.height());
    match options.sharing {
        CameraSharing::Single => Some("all".into()),
        CameraSharing::PerFolder => Some(format!("folder {}", name.rsplit_once('/').unwrap_or_default().0)),
        CameraSharing::Auto if options.parameters.is_some() => Some(format!("size {width}x{height}")),
        CameraSharing::Auto => photo.exif.camera_key(width, height),
    }
}

impl Catalogue {
    pub fn read(database: &Database) -> Result<Self> {
        let mut catalogue = Self::default();
        let mut cameras = HashMap::new();
        for image in database.images()? {
            let known = catalogue.cameras.len();
            let camera = *cameras.entry(image.camera_id).or_insert(known);
            if camera == known {
                catalogue.add_camera(image.camera, database.setting(&group_setting(image.camera_id))?);
                catalogue.camera_ids.push(image.camera_id);
            }
            let hash = image.feature_hash.unwrap_or_default();
            catalogue.photos.push(Entry { name: image.name, camera, hash, features: image.feature_count });
            catalogue.image_ids.push(image.id);
        }
        let index = |id| catalogue.image_ids.binary_search(&id).ok();
        catalogue.matched =
            database.pairs()?.into_iter().filter_map(|[a, b]| Some([index(a)?, index(b)?])).collect();
        Ok(catalogue)
    }

    pub fn shared_camera(&self, group: Option<&str>) -> Option<usize> {
        self.groups.get(group?).copied()
    }

    pub fn add_camera(&mut self, camera: Camera, group: Option<String>) -> usize {
        self.groups.extend(group.map(|group| (group, self.cameras.len())));
        self.cameras.push(camera);
        self.cameras.len() - 1
    }

    pub fn indices_by_name(&self) -> HashMap<&str, usize> {
        self.photos.iter().enumerate().map(|(index, photo)| (photo.name.as_str(), index)).collect()
    }
}
