//! The files of one depth map, on its image's own pixels.

mod options;
mod preview;
pub(crate) mod record;

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;
use samesight::dense::DepthMap;
use samesight::geometry::lens::Lens;
use samesight::geometry::linear::norm;
use samesight::image::Image;
use samesight_io::{depth_map, photo};

use crate::dataset::Cameras;
use crate::error::{Error, Result};
use crate::store::make_folder;
pub use options::{MapFormat, MapOptions};

/// A normal comes from the points this many pixels to each side.
const NORMAL_RADIUS: f64 = 3.0;

/// Paths under an output folder, or as the user has named them.
pub(crate) struct DepthFiles {
    pub depth: PathBuf,
    pub normals: Option<PathBuf>,
    pub confidence: Option<PathBuf>,
    pub preview: Option<PathBuf>,
}

impl DepthFiles {
    /// Those in `folder` for each of the images. Two images that would share a file are an error.
    pub fn for_images<'a>(
        folder: &Path,
        names: impl Iterator<Item = &'a str>,
        format: MapFormat,
    ) -> Result<Vec<Self>> {
        let mut taken = HashMap::new();
        let mut all = Vec::new();
        for name in names {
            // A name must not lead out of the folder.
            let whole: PathBuf =
                Path::new(name).components().filter(|part| matches!(part, Component::Normal(_))).collect();
            let stem = whole.with_extension("");
            if let Some(other) = taken.insert(stem.to_string_lossy().to_lowercase(), name) {
                return Err(Error::unsuitable(
                    folder,
                    format!("the maps of {other} and {name} would have one name"),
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
    pub fn write(
        &self,
        root: &Path,
        map: &DepthMap,
        cameras: &Cameras,
        options: &MapOptions,
    ) -> Result<Option<String>> {
        for folder in self.paths().filter_map(|path| path.parent()) {
            make_folder(&root.join(folder))?;
        }
        let width = cameras.original.width();
        let height = cameras.original.height();
        let with_normals = self.normals.is_some() || self.preview.is_some();
        let is_warped = cameras.undistorted.is_some() || cameras.is_reduced();
        let original = Lens::new(&cameras.original);
        let working = Lens::new(&cameras.working);
        let sample = |index: usize| {
            let pixel = [(index % width) as f64, (index / width) as f64];
            let pixel @ [x, y] = if is_warped { working.project(original.unproject(pixel)?) } else { pixel };
            let depth = map.depth_at(pixel)?;
            let confidence = map.confidence().row((y + 0.5) as usize)[(x + 0.5) as usize];
            let depth = if confidence >= options.min_confidence { depth as f32 } else { 0.0 };
            let normal = if with_normals && depth > 0.0 { normal(map, pixel) } else { [0.0; 3] };
            Some((depth, (confidence, normal)))
        };
        let (depth, (confidence, normals)): (Vec<_>, (Vec<_>, Vec<_>)) =
            (0..width * height).into_par_iter().map(|index| sample(index).unwrap_or_default()).unzip();
        let depth = Image::new(width, height, depth)?;
        let confidence = Image::new(width, height, confidence)?;

        let path = root.join(&self.depth);
        let steps = options.depth_scale;
        let mut overflows = 0;
        match options.format {
            MapFormat::Pfm => depth_map::write_pfm(path, depth.view())?,
            MapFormat::Png => overflows = depth_map::write_png(path, depth.view(), steps)?,
            MapFormat::Colmap => depth_map::write_colmap(path, [depth.view()])?,
        }
        if let Some(path) = &self.normals {
            let planes =
                [0, 1, 2].map(|axis| Image::from_fn(width, height, |x, y| normals[y * width + x][axis]));
            depth_map::write_colmap(root.join(path), planes.each_ref().map(Image::view))?;
        }
        let write_confidence = |path| photo::write_drawing(root.join(path), confidence.view());
        let write_preview =
            |path| photo::write_drawing(root.join(path), preview::draw(&depth, &normals).view());
        let (confidence, preview) = rayon::join(
            || self.confidence.iter().try_for_each(write_confidence),
            || self.preview.iter().try_for_each(write_preview),
        );
        confidence.and(preview)?;
        let percent = 100.0 * overflows as f64 / (width * height) as f64;
        Ok((overflows > 0).then(|| {
            format!(
                "{percent:.1}% of its depths do not fit 16 bits at {steps} steps to the unit, and are 0; \
                 see --depth-scale"
            )
        }))
    }
}

/// In the camera's frame, facing the camera. On each axis it takes the side where the depth changes less.
fn normal(map: &DepthMap, [x, y]: [f64; 2]) -> [f32; 3] {
    let [fx, fy, cx, cy] = map.camera().intrinsics();
    let own = map.depth_at([x, y]).unwrap_or(1.0);
    let slope = |dx: f64, dy: f64| {
        let sides = [-NORMAL_RADIUS, NORMAL_RADIUS]
            .map(|step| map.depth_at([x + step * dx, y + step * dy]).map(|depth| (own / depth - 1.0) / step));
        match sides {
            [Some(a), Some(b)] if (a - b).abs() < 0.005 => (a + b) / 2.0,
            _ => sides.into_iter().flatten().min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0),
        }
    };
    // A plane's inverse depth is linear in the ray, and the factors are its normal.
    let slope_x = slope(1.0, 0.0);
    let slope_y = slope(0.0, 1.0);
    let away = [slope_x * fx, slope_y * fy, 1.0 - slope_x * (x - cx) - slope_y * (y - cy)];
    away.map(|part| (-part / norm(away)) as f32)
}
