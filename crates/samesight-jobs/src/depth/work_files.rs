//! The files of unfinished work. With them memory does not grow with the number of views, and a stopped job goes on.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use samesight::dense::DepthMap;
use samesight::geometry::{Camera, Pose};
use samesight::image::Image;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::summary::ViewDepth;
use crate::dataset::ColourImage;
use crate::error::{Error, Result};
use crate::runtime::lock;
use crate::store::{Item, OutputFolder};

pub(super) const WORK_FOLDER: &str = ".samesight-depth";
/// The part of it that has the photometric maps.
pub(super) const PLANES_FOLDER: &str = ".samesight-depth/planes";

/// Where photometric maps wait for the geometric pass.
pub(super) enum PlaneStore<'a> {
    Folder {
        output: &'a OutputFolder,
        key: u64,
    },
    /// For one reference, which has only its neighbours', and no folder.
    Memory(Mutex<BTreeMap<String, Vec<u8>>>),
}

impl PlaneStore<'_> {
    /// The note of one that an earlier run has finished.
    pub fn stored<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        match self {
            Self::Folder { output, key } => output.stored(name, *key),
            Self::Memory(_) => None,
        }
    }

    /// From any thread. It can be read once what this returns has been committed.
    pub fn stage(&self, name: &str, bytes: Vec<u8>, note: &impl Serialize) -> Result<Option<Item>> {
        match self {
            Self::Folder { output, key } => output.stage_work(name, *key, &bytes, note).map(Some),
            Self::Memory(maps) => {
                lock(maps).insert(name.into(), bytes);
                Ok(None)
            }
        }
    }

    pub fn commit(&self, item: Option<Item>) -> Result<()> {
        match self {
            Self::Folder { output, .. } => output.commit(Vec::from_iter(item)),
            Self::Memory(_) => Ok(()),
        }
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        match self {
            Self::Folder { output, .. } => output.read(name),
            Self::Memory(maps) => Ok(lock(maps).get(name).cloned().unwrap_or_default()),
        }
    }
}

/// A finished map at its working size, with its colours, so that fusion needs no photo.
pub(super) struct WaitingMap {
    pub map: DepthMap,
    pub colours: ColourImage,
}

impl WaitingMap {
    /// The name of a view's file, and of its item in the store.
    pub fn name(view: usize) -> String {
        format!("{WORK_FOLDER}/maps/{view}")
    }

    /// Writes the map and then the colours.
    pub fn stage(
        output: &OutputFolder,
        view: usize,
        key: u64,
        (map, colours): (&DepthMap, &ColourImage),
        outcome: &ViewDepth,
    ) -> Result<Item> {
        let mut bytes = map.to_bytes();
        bytes.extend_from_slice(colours.pixels().as_flattened());
        output.stage_work(&Self::name(view), key, &bytes, outcome)
    }

    /// `camera` is the working one.
    pub fn read(path: &Path, camera: &Camera, camera_from_world: Pose) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(|cause| Error::unread(path, cause))?;
        let (map, colours) = bytes.split_at(bytes.len().saturating_sub(3 * camera.width() * camera.height()));
        let read = || -> samesight::Result<Self> {
            Ok(Self {
                map: DepthMap::from_bytes(camera, camera_from_world, map)?,
                colours: Image::new(camera.width(), camera.height(), colours.as_chunks().0.to_vec())?,
            })
        };
        read().map_err(|cause| Error::unsuitable(path, cause))
    }
}
