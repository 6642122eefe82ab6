//! The files of one depth map, on its image's own pixels.

mod options;
mod preview;
pub(crate) mod record;
mod resampling;

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use samesight::geometry::Pose;
use samesight::image::Image;
use samesight_io::{depth_map, photo};

use crate::dataset::Cameras;
use crate::error::{Error, Result};
use crate::store::make_folder;
pub use options::{MapFormat, MapOptions};
use record::{Fingerprint, Place, RecordedMap};
pub(crate) use resampling::{MapOnImage, sample_between};

/// Paths under an output folder, or as the user has named them.
pub(crate) struct DepthFiles {
    pub depth: PathBuf,
    pub normals: Option<PathBuf>,
    pub confidence: Option<PathBuf>,
    pub preview: Option<PathBuf>,
}

impl DepthFiles {
    /// Those in `folder` for each of the images. Images that differ only in their extensions keep those in the names.
    /// Two that would still share a file are an error.
    pub fn for_images<'a>(
        folder: &Path,
        names: impl Iterator<Item = &'a str> + Clone,
        format: MapFormat,
    ) -> Result<Vec<Self>> {
        Self::for_some_images(folder, names.clone(), names, format)
    }

    /// The same for some of `all_names`, whose files are named as they would be among all.
    pub fn for_some_images<'a>(
        folder: &Path,
        names: impl Iterator<Item = &'a str>,
        all_names: impl Iterator<Item = &'a str>,
        format: MapFormat,
    ) -> Result<Vec<Self>> {
        // A name must not lead out of the folder.
        let inside = |name: &str| -> PathBuf {
            Path::new(name).components().filter(|part| matches!(part, Component::Normal(_))).collect()
        };
        let stem_key = |name: &str| inside(name).with_extension("").to_string_lossy().to_lowercase();
        let mut stem_counts = HashMap::<_, usize>::new();
        for name in all_names {
            *stem_counts.entry(stem_key(name)).or_default() += 1;
        }
        let mut taken = HashMap::new();
        let mut all = Vec::new();
        for name in names {
            let whole = inside(name);
            let is_shared = stem_counts.get(&stem_key(name)).is_some_and(|&count| count > 1);
            let stem = if is_shared { whole.clone() } else { whole.with_extension("") };
            if let Some(other) = taken.insert(stem.to_string_lossy().to_lowercase(), name) {
                return Err(Error::unsuitable(
                    folder,
                    format!("the maps of {other} and {name} would have one name; rename one of the images"),
                ));
            }
            let file = |kind: &str, name: &Path, ending: &str| {
                Path::new(kind).join(name).with_added_extension(ending)
            };
            all.push(Self {
                depth: match format {
                    MapFormat::Pfm => file("depth", &stem, "pfm"),
                    MapFormat::Png => file("depth", &stem, "depth.png"),
                    MapFormat::Colmap => file("stereo/depth_maps", &whole, "geometric.bin"),
                },
                normals: (format == MapFormat::Colmap)
                    .then(|| file("stereo/normal_maps", &whole, "geometric.bin")),
                confidence: Some(file("confidence", &stem, "png")),
                preview: Some(file("preview", &stem, "png")),
            });
        }
        Ok(all)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.depth].into_iter().chain(&self.normals).chain(&self.confidence).chain(&self.preview)
    }

    /// The same files under other paths.
    pub fn map(&self, other: impl Fn(&Path) -> PathBuf) -> Self {
        Self {
            depth: other(&self.depth),
            normals: self.normals.as_deref().map(&other),
            confidence: self.confidence.as_deref().map(&other),
            preview: self.preview.as_deref().map(&other),
        }
    }

    /// As the store names them.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.paths().map(|path| path.to_string_lossy().into())
    }

    /// Writes them under `root`. It returns a warning if depths do not fit the format.
    pub fn write(&self, root: &Path, map: &MapOnImage, options: &MapOptions) -> Result<Option<String>> {
        for folder in self.paths().filter_map(|path| path.parent()) {
            make_folder(&root.join(folder))?;
        }
        let write_confidence = |path| photo::write_drawing(root.join(path), map.confidence.view());
        let write_preview = |path| Ok(photo::write_drawing(root.join(path), preview::draw(map)?.view())?);
        let ((overflows, confidence), preview): (_, Result<()>) = rayon::join(
            || {
                rayon::join(
                    || self.write_depth(root, map, options),
                    || self.confidence.iter().try_for_each(write_confidence),
                )
            },
            || self.preview.iter().try_for_each(write_preview),
        );
        let overflows = overflows?;
        confidence?;
        preview?;
        let percent = 100.0 * overflows as f64 / map.depth.pixels().len() as f64;
        Ok((overflows > 0).then(|| {
            format!(
                "{percent:.1}% of its depths do not fit 16 bits at {} steps to the unit, and are 0; see --depth-scale",
                options.depth_scale
            )
        }))
    }

    /// With any normals. It returns the number of depths that do not fit the format.
    fn write_depth(&self, root: &Path, map: &MapOnImage, options: &MapOptions) -> Result<usize> {
        if let Some(path) = &self.normals {
            let plane = |axis: usize| map.draw(|_, normal| normal[axis]);
            let planes = [plane(0)?, plane(1)?, plane(2)?];
            depth_map::write_colmap(root.join(path), planes.each_ref().map(Image::view))?;
        }
        let path = root.join(&self.depth);
        let depth = map.depth.view();
        Ok(match options.format {
            MapFormat::Pfm => depth_map::write_pfm(path, depth).map(|()| 0),
            MapFormat::Png => depth_map::write_png(path, depth, options.depth_scale),
            MapFormat::Colmap => depth_map::write_colmap(path, [depth]).map(|()| 0),
        }?)
    }

    /// Their entry in the record, once they are written under `root`. It has no masks yet.
    pub fn recorded(&self, root: &Path, view: MapSource, options: &MapOptions) -> Result<RecordedMap> {
        let Cameras { original, working, .. } = view.cameras;
        let confidence =
            self.confidence.as_ref().map(|path| Fingerprint::of_file(&root.join(path))).transpose()?;
        Ok(RecordedMap {
            name: view.name.into(),
            depth: Place::inside(&self.depth),
            encoding: options.into(),
            confidence: self.confidence.as_ref().map(Place::inside),
            camera: original.clone(),
            camera_is_given: false,
            camera_from_world: view.camera_from_world,
            working_size: working.width().max(working.height()),
            photo: view.photo,
            masks: Vec::new(),
            fingerprint: Fingerprint {
                confidence,
                ..Fingerprint::new(&root.join(&self.depth), view.photo_file)?
            },
        })
    }
}

/// The view that a map is of.
pub(crate) struct MapSource<'a> {
    pub name: &'a str,
    pub cameras: &'a Cameras,
    pub camera_from_world: Pose,
    pub photo: Place,
    /// Where the photo is now, which for one that the job writes is not its place yet.
    pub photo_file: &'a Path,
}
