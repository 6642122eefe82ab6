//! `maps.json`: the depth maps of an output folder, each with its camera, its pose and its photo.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use samesight::geometry::linear::{IDENTITY, all_finite, determinant, product, transpose};
use samesight::geometry::{Camera, CameraModel, Pose};
use samesight::options::{OptionValue, Value};
use samesight_io::atomic;
use samesight_io::photo::content_hash;
use serde::{Deserialize, Serialize};

use super::options::{MapFormat, MapOptions};
use crate::dataset::Dataset;
use crate::error::{Error, Result};
use crate::memory::{Location, folder_of};
use crate::store::{Item, OutputFolder, hash_of};

/// Its name in the output folder.
pub(crate) const RECORD: &str = "maps.json";
const VERSION: u64 = 1;

/// The maps of one folder, which are all of one world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The world's direction that is up, if it is known.
    pub up: Option<[f64; 3]>,
    /// The input that gave the poses, unless the job found them itself. It may have other poses by now.
    pub model: Option<Place>,
    /// In the order of the input.
    pub maps: Vec<RecordedMap>,
}

/// One view's map. Its depth, confidence, photo and masks are all on the pixels of `camera`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordedMap {
    /// The view's name, which is also its photo's path under a folder that `--images` names.
    pub name: String,
    /// The file of z-depths, in which 0 is unknown.
    pub depth: Place,
    #[serde(flatten)]
    pub encoding: Encoding,
    /// A grey PNG. Where it is 0, a depth was only filled in.
    pub confidence: Option<Place>,
    /// The photo's own, with its distortion.
    #[serde(with = "stored_camera")]
    pub camera: Camera,
    /// Whether options have overruled the camera of the record's model.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub camera_is_given: bool,
    #[serde(with = "stored_pose")]
    pub camera_from_world: Pose,
    /// The longer side at which the depth was found. The file has no finer detail.
    pub working_size: usize,
    pub photo: Place,
    /// A pixel is hidden if it is black in any of them.
    pub masks: Vec<Place>,
    pub fingerprint: Fingerprint,
}

/// How a file holds depth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "format", rename_all = "snake_case")]
pub(crate) enum Encoding {
    Pfm,
    /// An image of 16 bits, with this many steps in a unit of the poses.
    Png {
        steps: f64,
    },
    Colmap,
    /// A sensor's image of 16 bits. Depths beyond `max_depth` do not count.
    Sensor {
        steps: f64,
        max_depth: f64,
    },
    /// A sensor's organised point cloud, which is the photo too.
    Cloud {
        max_depth: f64,
    },
}

impl From<&MapOptions> for Encoding {
    fn from(options: &MapOptions) -> Self {
        match options.format {
            MapFormat::Pfm => Self::Pfm,
            MapFormat::Png => Self::Png { steps: options.depth_scale },
            MapFormat::Colmap => Self::Colmap,
        }
    }
}

/// The hashes of a view's files. Another depth file may be of another model, and another photo does not fit the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub depth: String,
    pub photo: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masks: Vec<String>,
}

impl Fingerprint {
    /// Of the files as they are now, for a view with no confidence and no masks.
    pub fn new(depth: &Path, photo: &Path) -> Result<Self> {
        Ok(Self {
            depth: Self::of_file(depth)?,
            photo: Self::of_file(photo)?,
            confidence: None,
            masks: Vec::new(),
        })
    }

    /// As text, since a number in JSON loses its low bits in many readers.
    pub fn of_file(path: &Path) -> Result<String> {
        Ok(format!("{:016x}", content_hash(path)?))
    }
}

/// Where a file is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Place {
    /// Its name under the output folder.
    Inside(String),
    /// It is found again if it moves together with the folder, or if the folder moves alone.
    Outside(Location),
}

impl Place {
    /// A file of the output folder, which may be only staged so far.
    pub fn inside(name: impl AsRef<Path>) -> Self {
        let parts: Vec<_> = name.as_ref().iter().map(|part| part.to_string_lossy()).collect();
        Self::Inside(parts.join("/"))
    }

    /// An input, as seen from the output `folder`.
    pub fn outside(path: &Path, folder: &Path) -> Self {
        Self::Outside(Location::new(path, &real_folder(folder)))
    }

    /// The same place for a record that is copied `from` one folder `to` another.
    pub fn seen_from(&self, from: &Path, to: &Path) -> Self {
        Self::outside(&self.find(from), to)
    }

    /// Where it is now, or else where it was, for a record in `folder`.
    pub fn find(&self, folder: &Path) -> PathBuf {
        self.find_fitting(folder, |_| true)
    }

    /// The same, but of two places that both exist it takes the one that `fits`.
    pub fn find_fitting(&self, folder: &Path, fits: impl Fn(&Path) -> bool) -> PathBuf {
        match self {
            Self::Inside(name) => folder.join(name),
            Self::Outside(location) => location.find_fitting(&real_folder(folder), fits),
        }
    }

    /// The same for a file that had this `hash`.
    pub fn find_file(&self, folder: &Path, hash: Option<&String>) -> PathBuf {
        self.find_fitting(folder, |path| Fingerprint::of_file(path).ok().as_ref() == hash)
    }
}

fn real_folder(folder: &Path) -> PathBuf {
    folder_of(&folder.join(RECORD))
}

impl RecordedMap {
    /// The path of its photo, for a record in `folder`. `images` overrides where the photos are.
    pub fn photo_path(&self, folder: &Path, images: Option<&Path>) -> PathBuf {
        match images {
            Some(images) => images.join(self.name.replace('\\', "/")),
            None => self.photo.find_file(folder, Some(&self.fingerprint.photo)),
        }
    }
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

impl Record {
    /// Reads the one in `folder`, of this release or an earlier one.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(RECORD);
        let bytes = std::fs::read(&path).map_err(|cause| Error::unread(&path, cause))?;
        let unfit =
            |cause| Error::unsuitable(&path, format_args!("it is not a list of depth maps ({cause})"));
        let stored: serde_json::Value = serde_json::from_slice(&bytes).map_err(unfit)?;
        if let Some(found) = stored["version"].as_u64().filter(|&found| found > VERSION) {
            let cause = format_args!(
                "it has format {found}, but this release reads up to {VERSION}: update samesight"
            );
            return Err(Error::unsuitable(&path, cause));
        }
        serde_json::from_value(stored).map_err(unfit)
    }

    /// Notes where the files of `dataset` are now, for a result that still holds. A folder may have no record.
    pub fn follow_input(output: &OutputFolder, dataset: &Dataset) -> Result<()> {
        if !output.is_ours(RECORD) {
            return Ok(());
        }
        let folder = output.path("");
        let earlier = Self::read(&folder)?;
        let views: HashMap<_, _> = dataset.views.iter().map(|view| (&view.name, view)).collect();
        let mut record = earlier.clone();
        for map in &mut record.maps {
            let Some(view) = views.get(&map.name) else { continue };
            let depth = view.depth_image().map_or(view.image.as_path(), |(path, _)| path);
            for (place, path) in [(&mut map.photo, view.image.as_path()), (&mut map.depth, depth)] {
                if matches!(place, Place::Outside(_)) {
                    *place = Place::outside(path, &folder);
                }
            }
        }
        if record == earlier { Ok(()) } else { output.commit(vec![record.stage_item(output)?]) }
    }

    /// Stages it as an item of its own.
    pub fn stage_item(&self, output: &OutputFolder) -> Result<Item> {
        self.stage(output)?;
        Ok(Item::new(RECORD, hash_of(self), vec![RECORD.into()], &()))
    }

    /// Stages it as [`RECORD`], which the caller lists among an item's files.
    pub fn stage(&self, output: &OutputFolder) -> Result<()> {
        Ok(atomic::write(output.staged(RECORD)?, |file| {
            serde_json::to_writer_pretty(&mut *file, &Versioned { version: VERSION, record: self })?;
            writeln!(file)
        })?)
    }
}

mod stored_camera {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Stored {
        model: String,
        width: usize,
        height: usize,
        parameters: Vec<f64>,
    }

    pub fn serialize<S: Serializer>(camera: &Camera, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            model: camera.model().name().into(),
            width: camera.width(),
            height: camera.height(),
            parameters: camera.parameters().into(),
        };
        stored.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Camera, D::Error> {
        let Stored { model, width, height, parameters } = Stored::deserialize(deserializer)?;
        let known = CameraModel::from_value(&Value::from(model.as_str()));
        let model = known.ok_or_else(|| D::Error::custom(format_args!("{model} is no camera model")))?;
        Camera::new(model, width, height, &parameters).map_err(D::Error::custom)
    }
}

/// The rows of `[R | t]`, which come back bit for bit.
mod stored_pose {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(pose: &Pose, serializer: S) -> Result<S::Ok, S::Error> {
        pose.rows().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pose, D::Error> {
        let rows = <[[f64; 4]; 3]>::deserialize(deserializer)?;
        let rotation = rows.map(|[a, b, c, _]| [a, b, c]);
        let square = product(&rotation, &transpose(&rotation));
        let mut pairs = square.as_flattened().iter().zip(IDENTITY.as_flattened());
        let is_rotation = pairs.all(|(a, b)| (a - b).abs() < 1e-6) && determinant(&rotation) > 0.0;
        if !(is_rotation && all_finite(rows.as_flattened())) {
            return Err(D::Error::custom(format_args!("{rows:?} is not a rotation and a translation")));
        }
        Ok(Pose { rotation, translation: rows.map(|row| row[3]) })
    }
}
