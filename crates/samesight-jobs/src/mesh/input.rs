//! The maps that a folder's record lists, and whether their files and their model are still the same.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use samesight::geometry::Pose;
use samesight::geometry::linear::{max_abs, times};
use samesight_io::photo::{Reader, read_size};

use crate::dataset::{Dataset, find_model, listed_poses};
use crate::depth_files::record::{Encoding, Fingerprint, Place, RECORD, Record, RecordedMap};
use crate::error::{Error, Result};
use crate::project::DENSE;
use crate::runtime::{Phase, Runtime, threads};
use crate::upright::{Axes, guess_down};

/// A pose that has only been written in another format differs by less than this fraction.
const SAME_POSE: f64 = 1e-9;
const MAKE_AGAIN: &str = "run the command that made the maps again";

/// A map, with the places where its files are now.
pub(super) struct View {
    pub recorded: RecordedMap,
    pub depth: PathBuf,
    pub confidence: Option<PathBuf>,
    pub photo: PathBuf,
    pub masks: Vec<PathBuf>,
}

pub(super) struct Input {
    /// The one that has the record.
    pub folder: PathBuf,
    /// There is at least one.
    pub views: Vec<View>,
    /// Those of the views, for a loader.
    pub photos: Dataset,
    up: Option<[f64; 3]>,
    /// Whether the user has named the photos, and so may have changed them on purpose.
    has_named_photos: bool,
}

impl Input {
    /// `images` is the folder of the photos, if it is not the recorded one.
    pub fn open(named: &Path, images: Option<&Path>) -> Result<Self> {
        if !named.metadata().map_err(|cause| Error::unread(named, cause))?.is_dir() {
            return Err(Error::unsuitable(
                named,
                "it is a file; name the output folder that has the depth maps",
            ));
        }
        let folder =
            [named.to_owned(), named.join(DENSE)].into_iter().find(|folder| folder.join(RECORD).exists());
        let folder = folder.ok_or_else(|| Error::unsuitable(named, lack_of_record(named)))?;
        let record = Record::read(&folder)?;
        if record.maps.is_empty() {
            return Err(Error::unsuitable(&folder, lack_of_maps(&folder)));
        }
        if let Some(model) = &record.model {
            check_poses(&record.maps, &model.find(&folder), &folder)?;
        }
        let views: Vec<_> = record.maps.into_iter().map(|map| View::find(map, &folder, images)).collect();
        let photos =
            Dataset::of_photos(&folder, views.iter().map(|view| (&*view.recorded.name, &*view.photo)));
        Ok(Self { folder, views, photos, up: record.up, has_named_photos: images.is_some() })
    }

    /// All that the mesh is made from, which it may not replace.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.views.iter().flat_map(|view| {
            [&view.depth, &view.photo].into_iter().chain(&view.confidence).chain(&view.masks)
        })
    }

    /// Refuses now the files that would fail during the work, or give a wrong mesh. It gives any warning.
    pub fn check_files(&self, runtime: &Runtime) -> Result<Vec<String>> {
        let mut changed = Vec::new();
        let batch_size = 2 * threads();
        for (index, batch) in self.views.chunks(batch_size).enumerate() {
            runtime.advance(Phase::Checking, index * batch_size, self.views.len())?;
            let checked: Vec<_> = batch.par_iter().map(View::check).collect();
            for (view, has_its_photo) in batch.iter().zip(checked) {
                changed.extend((!has_its_photo?).then_some(&view.photo));
            }
        }
        let Some(first) = changed.first() else { return Ok(Vec::new()) };
        if !self.has_named_photos {
            let cause = format_args!(
                "it has changed since its depth map was made; {MAKE_AGAIN}, or name its folder with --images to take \
                 it as it is"
            );
            return Err(Error::unsuitable(first, cause));
        }
        Ok(vec![format!(
            "{} photo(s) are not those that the maps were made from, such as {}",
            changed.len(),
            first.display()
        )])
    }

    /// The world's direction that is up: the recorded one, or else as the photos were held.
    pub fn up(&self) -> [f64; 3] {
        if let Some(up) = self.up {
            return up;
        }
        let axes = |view: &View| {
            // A cloud has no tags.
            let exif = Reader::default().exif(&view.photo).unwrap_or_default();
            Axes::new(&view.recorded.camera_from_world, exif.orientation)
        };
        let cameras: Vec<_> = self.views.par_iter().map(axes).collect();
        times(guess_down(&cameras).unwrap_or(cameras[0].down), -1.0)
    }
}

impl View {
    fn find(recorded: RecordedMap, folder: &Path, images: Option<&Path>) -> Self {
        let photo = recorded.photo_path(folder, images);
        let mut depth = recorded.depth.find(folder);
        // A sensor's depth moves with its photos.
        if let (Place::Outside(_), Some(images), false) = (&recorded.depth, images, depth.exists()) {
            let earlier_photo = recorded.photo.find(folder);
            let earlier_root = earlier_photo.ancestors().nth(Path::new(&recorded.name).iter().count());
            if let Some(name) = earlier_root.and_then(|root| depth.strip_prefix(root).ok()) {
                depth = images.join(name);
            }
        }
        Self {
            depth,
            confidence: recorded.confidence.as_ref().map(|place| place.find(folder)),
            photo,
            masks: recorded.masks.iter().map(|place| place.find(folder)).collect(),
            recorded,
        }
    }

    /// Tells whether its photo is the one that the map was made from.
    fn check(&self) -> Result<bool> {
        let RecordedMap { name, encoding, fingerprint, .. } = &self.recorded;
        let require = |path: &Path, what: &str, remedy: &str| {
            if path.exists() {
                return Ok(());
            }
            Err(Error::unsuitable(
                path,
                format_args!("the {what} of {name} is missing; put it back, or {remedy}"),
            ))
        };
        require(&self.photo, "photo", "name the photos' folder with --images")?;
        require(&self.depth, "depth map", MAKE_AGAIN)?;
        self.confidence.iter().try_for_each(|path| require(path, "confidence", MAKE_AGAIN))?;
        self.masks.iter().try_for_each(|path| require(path, "mask", MAKE_AGAIN))?;

        let found = Fingerprint::new(&self.depth, &self.photo)?;
        if found.depth != fingerprint.depth {
            let cause = format_args!(
                "it is not the map that {RECORD} lists, so it has been changed or is of another model; {MAKE_AGAIN}"
            );
            return Err(Error::unsuitable(&self.depth, cause));
        }
        let photo = (!matches!(encoding, Encoding::Cloud { .. })).then_some(&self.photo);
        for path in photo.into_iter().chain(&self.confidence).chain(&self.masks) {
            self.check_size(path, read_size(path)?)?;
        }
        Ok(found.photo == fingerprint.photo)
    }

    /// Refuses one of its files if that has another size than its camera.
    pub fn check_size(&self, path: &Path, [width, height]: [usize; 2]) -> Result<()> {
        let RecordedMap { name, camera, .. } = &self.recorded;
        if [width, height] == [camera.width(), camera.height()] {
            return Ok(());
        }
        let cause = format_args!(
            "it is {width}x{height}, but the camera of {name} is {}x{}",
            camera.width(),
            camera.height()
        );
        Err(Error::unsuitable(path, cause))
    }
}

/// Refuses maps whose `model` has been made again since. The record has all that a mesh needs, so the model may be gone.
fn check_poses(maps: &[RecordedMap], model: &Path, folder: &Path) -> Result<()> {
    let poses: HashMap<_, _> = listed_poses(model).unwrap_or_default().into_iter().collect();
    let is_current =
        |map: &&RecordedMap| poses.get(&map.name).is_some_and(|pose| is_same(pose, &map.camera_from_world));
    let Some(map) = maps.iter().find(|map| !poses.is_empty() && !is_current(map)) else { return Ok(()) };
    let cause = format_args!(
        "its maps are of another model than the one that is now in {}, where {} has another pose or none; {MAKE_AGAIN}",
        model.display(),
        map.name
    );
    Err(Error::unsuitable(folder, cause))
}

fn is_same(first: &Pose, second: &Pose) -> bool {
    let rows = [first, second].map(|pose| pose.rows());
    let tolerance = SAME_POSE * max_abs(rows[0].as_flattened());
    rows[0].as_flattened().iter().zip(rows[1].as_flattened()).all(|(a, b)| (a - b).abs() <= tolerance)
}

/// Why a folder has no record, by what else it holds.
fn lack_of_record(folder: &Path) -> String {
    let has = |name: &str| folder.join(name).exists();
    let has_maps = has("confidence") && (has("depth") || has("stereo"));
    let command = match (has("trajectory.txt"), has_maps) {
        (true, _) if has("above.png") => "register",
        (true, true) => "track",
        (false, true) => "depth",
        (_, false) => return lack_of_maps(folder).into(),
    };
    format!(
        "it has no {RECORD}, which an earlier release did not write and an unfinished job has not yet; run its \
         `samesight {command}` again"
    )
}

fn lack_of_maps(folder: &Path) -> &'static str {
    if folder.join("trajectory.txt").exists() {
        "it has poses but no depth maps; run `samesight track` without --poses-only"
    } else if find_model(folder).is_some() || folder.join("cameras.txt").exists() {
        "it has poses but no depth maps; run `samesight depth` on it and name that output, or `samesight reconstruct` \
         with --mesh"
    } else {
        "it has no depth maps; name the output folder of `samesight depth`, `track`, `register` or `reconstruct --dense`"
    }
}
