//! The files of one depth map, on its image's own pixels.

mod options;
mod preview;

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;
use samesight::dense::DepthMap;
use samesight::image::Image;
use samesight_io::{depth_map, photo};

use crate::dataset::images::Cameras;
use crate::{Error, Result};
pub use options::{MapFormat, MapOptions};

/// A normal comes from the points this many pixels to each side.
const REACH: f64 = 3.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Files {
    pub depth: PathBuf,
    pub normals: Option<PathBuf>,
    pub confidence: Option<PathBuf>,
    pub preview: Option<PathBuf>,
}

impl Files {
    /// For each name. Two that would share a file are an error.
    pub fn in_folder<'a>(
        folder: &Path,
        names: impl Iterator<Item = &'a str>,
        format: MapFormat,
    ) -> Result<Vec<Self>> {
        if folder.is_file() {
            return Err(Error::unsuitable(folder, "it is a file, but the output is a folder"));
        }
        let mut taken = HashMap::new();
        let files = |name: &'a str| {
            // A name must not lead out of the folder.
            let whole: PathBuf =
                Path::new(name).components().filter(|part| matches!(part, Component::Normal(_))).collect();
            let stem = whole.with_extension("");
            if let Some(other) = taken.insert(stem.to_string_lossy().to_lowercase(), name) {
                return Err(Error::unsuitable(
                    folder,
                    format_args!("the maps of {other} and {name} would have one name"),
                ));
            }
            let file = |kind: &str, name: &Path, ending: &str| {
                Some(folder.join(kind).join(name).with_added_extension(ending))
            };
            let (depth, normals) = match format {
                MapFormat::Pfm => (file("depth", &stem, "pfm"), None),
                MapFormat::Png => (file("depth", &stem, "depth.png"), None),
                MapFormat::Colmap => (
                    file("stereo/depth_maps", &whole, "geometric.bin"),
                    file("stereo/normal_maps", &whole, "geometric.bin"),
                ),
            };
            Ok(Self {
                depth: depth.unwrap_or_default(),
                normals,
                confidence: file("confidence", &stem, "png"),
                preview: file("preview", &stem, "png"),
            })
        };
        names.map(files).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = PathBuf> {
        [Some(self.depth.clone()), self.normals.clone(), self.confidence.clone(), self.preview.clone()]
            .into_iter()
            .flatten()
    }

    pub fn make_folders(&self) -> Result<()> {
        self.all().filter_map(|file| Some(file.parent()?.to_owned())).try_for_each(|folder| {
            std::fs::create_dir_all(&folder).map_err(|cause| Error::unsuitable(&folder, cause))
        })
    }

    /// It returns a warning, if there is cause.
    pub fn write(&self, map: &DepthMap, cameras: &Cameras, options: &MapOptions) -> Result<Option<String>> {
        let width = cameras.own.width();
        let height = cameras.own.height();
        let with_normals = self.normals.is_some() || self.preview.is_some();
        let is_moved = cameras.is_distorted() || cameras.is_reduced();
        let confidences = map.confidence().to_image();
        let sample = |at: usize| {
            let pixel = [(at % width) as f64, (at / width) as f64];
            let pixel @ [x, y] =
                if is_moved { cameras.working.project(cameras.own.unproject(pixel)?) } else { pixel };
            let depth = map.depth_at(pixel)?;
            let confidence =
                confidences.pixels()[(y + 0.5) as usize * confidences.width() + (x + 0.5) as usize];
            let depth = if confidence >= options.min_confidence { depth as f32 } else { 0.0 };
            Some((
                depth,
                (confidence, if with_normals && depth > 0.0 { normal(map, pixel) } else { [0.0; 3] }),
            ))
        };
        let (depth, (confidence, normals)): (Vec<_>, (Vec<_>, Vec<_>)) =
            (0..width * height).into_par_iter().map(|at| sample(at).unwrap_or_default()).unzip();
        let depth = Image::new(width, height, depth)?;
        let mut unfit = 0;
        match options.format {
            MapFormat::Pfm => depth_map::write_pfm(&self.depth, depth.view())?,
            MapFormat::Png => unfit = depth_map::write_png(&self.depth, depth.view(), options.depth_scale)?,
            MapFormat::Colmap => depth_map::write_colmap(&self.depth, [depth.view()])?,
        }
        if let Some(path) = &self.normals {
            let planes =
                [0, 1, 2].map(|axis| Image::from_fn(width, height, |x, y| normals[y * width + x][axis]));
            depth_map::write_colmap(path, planes.each_ref().map(Image::view))?;
        }
        let confidence = Image::new(width, height, confidence)?;
        let (confidence, preview) = rayon::join(
            || self.confidence.as_ref().map(|path| photo::write_png(path, confidence.view())),
            || {
                self.preview
                    .as_ref()
                    .map(|path| photo::write_png(path, preview::draw(depth.view(), &normals).view()))
            },
        );
        confidence.transpose().and(preview.transpose())?;
        let share = 100.0 * unfit as f64 / (width * height) as f64;
        let steps = options.depth_scale;
        Ok((unfit > 0).then(|| format!("{share:.1}% of its depths do not fit 16 bits at {steps} steps to the unit, and are 0; see --depth-scale")))
    }
}

/// In the camera's frame, facing the camera. On each axis it takes the side where the depth changes less.
fn normal(map: &DepthMap, [x, y]: [f64; 2]) -> [f32; 3] {
    let [fx, fy, cx, cy] = map.camera().intrinsics();
    let own = map.depth_at([x, y]).unwrap_or(1.0);
    let slope = |dx: f64, dy: f64| {
        let sides = [-REACH, REACH]
            .map(|step| map.depth_at([x + step * dx, y + step * dy]).map(|depth| (own / depth - 1.0) / step));
        match sides {
            [Some(a), Some(b)] if (a - b).abs() < 0.005 => (a + b) / 2.0,
            _ => sides.into_iter().flatten().min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0),
        }
    };
    // A plane's inverse depth is linear in the ray, and the factors are its normal.
    let across = slope(1.0, 0.0);
    let down = slope(0.0, 1.0);
    let away = [across * fx, down * fy, 1.0 - across * (x - cx) - down * (y - cy)];
    away.map(|part| (-part / away.iter().map(|part| part * part).sum::<f64>().sqrt()) as f32)
}
