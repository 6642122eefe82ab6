//! The maps that a folder's record lists, and whether their files and their model are still the same.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use samesight::geometry::Camera;
use samesight::geometry::linear::{max_abs, times};
use samesight_io::photo::{Reader, read_size};

use crate::dataset::{Dataset, find_model, listed_views};
use crate::depth::shard_in;
use crate::depth_files::record::{Encoding, Fingerprint, Place, RECORD, Record, RecordedMap};
use crate::error::{Error, Result};
use crate::project::DENSE;
use crate::runtime::{Phase, Runtime, threads};
use crate::upright::{Axes, guess_down};

/// A pose or a camera that has only been written in another format differs by less than this fraction.
const SAME_NUMBERS: f64 = 1e-9;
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
            let check = |model: &Path| check_model(&record.maps, model, &folder);
            check(&model.find_fitting(&folder, |model| check(model).is_ok()))?;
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
        let mut warnings = Vec::from_iter(shard_in(&self.folder).map(|shard| {
            format!("these are only the maps of shard {shard}; `samesight merge` joins those of all shards")
        }));
        let Some(first) = changed.first() else { return Ok(warnings) };
        if !self.has_named_photos {
            let cause = format_args!(
                "it has changed since its depth map was made; {MAKE_AGAIN}, or name its folder with --images to take \
                 it as it is"
            );
            return Err(Error::unsuitable(first, cause));
        }
        warnings.push(format!(
            "{} photo(s) are not those that the maps were made from, such as {}",
            changed.len(),
            first.display()
        ));
        Ok(warnings)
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
        let mut depth = recorded.depth.find_file(folder, Some(&recorded.fingerprint.depth));
        // A sensor's depth moves with its photos.
        if let (Place::Outside(_), Some(images), false) = (&recorded.depth, images, depth.exists()) {
            let earlier_photo = recorded.photo.find(folder);
            let earlier_root = earlier_photo.ancestors().nth(Path::new(&recorded.name).iter().count());
            if let Some(name) = earlier_root.and_then(|root| depth.strip_prefix(root).ok()) {
                depth = images.join(name);
            }
        }
        let find_mask =
            |(index, place): (usize, &Place)| place.find_file(folder, recorded.fingerprint.masks.get(index));
        Self {
            depth,
            confidence: recorded.confidence.as_ref().map(|place| place.find(folder)),
            photo,
            masks: recorded.masks.iter().enumerate().map(find_mask).collect(),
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
        let confidence = self.confidence.iter().zip(&fingerprint.confidence);
        for (path, hash) in confidence.chain(self.masks.iter().zip(&fingerprint.masks)) {
            if Fingerprint::of_file(path)? != *hash {
                let cause =
                    format_args!("it has changed since the depth map of {name} was made; {MAKE_AGAIN}");
                return Err(Error::unsuitable(path, cause));
            }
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
fn check_model(maps: &[RecordedMap], model: &Path, folder: &Path) -> Result<()> {
    let views = listed_views(model).unwrap_or_default();
    let change = |map: &RecordedMap| match views.get(&map.name) {
        None => Some("no pose"),
        Some((pose, _))
            if !is_same(pose.rows().as_flattened(), map.camera_from_world.rows().as_flattened()) =>
        {
            Some("another pose")
        }
        Some((_, camera)) => {
            (!map.camera_is_given && has_changed(camera, &map.camera)).then_some("another camera")
        }
    };
    let first = maps.iter().find_map(|map| Some((&map.name, change(map)?)));
    let Some((name, change)) = first.filter(|_| !views.is_empty()) else { return Ok(()) };
    let cause = format_args!(
        "its maps are of another model than the one that is now in {}, where {name} has {change}; {MAKE_AGAIN}",
        model.display()
    );
    Err(Error::unsuitable(folder, cause))
}

/// A camera that is `listed` with another size, or none, was fitted to its photo, and cannot be compared.
fn has_changed(listed: &Camera, recorded: &Camera) -> bool {
    [listed.width(), listed.height()] == [recorded.width(), recorded.height()]
        && (listed.model() != recorded.model() || !is_same(listed.parameters(), recorded.parameters()))
}

fn is_same(first: &[f64], second: &[f64]) -> bool {
    let tolerance = SAME_NUMBERS * max_abs(first);
    first.iter().zip(second).all(|(a, b)| (a - b).abs() <= tolerance)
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
         `samesight {command}` again, with --force if an earlier release made it"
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
