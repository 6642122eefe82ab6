//! The model that `--model` names. It is only ever read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use samesight::geometry::{Camera, CameraId, Reconstruction, View};
use samesight_io::cameras::read_cameras;
use samesight_io::colmap::{PoseRecords, model_files};
use samesight_io::georeference::{self, Georeference};
use samesight_io::photo::content_hash;

use super::input::Input;
use crate::dataset::find_model;
use crate::error::{Error, Result};
use crate::store::hash_of;

pub(super) struct GivenModel {
    /// A folder with COLMAP's files, or a table of cameras.
    pub path: PathBuf,
    is_table: bool,
    pub files: Vec<PathBuf>,
}

impl GivenModel {
    /// `path` is a model's folder or its project's, or our `cameras.txt` or its folder.
    pub fn find(path: &Path) -> Result<Self> {
        let is_file = path.metadata().map_err(|cause| Error::unread(path, cause))?.is_file();
        let is_part = |folder: &PathBuf| model_files(folder).iter().any(|file| file == path);
        let folder =
            if is_file { find_model(&path.with_file_name("")).filter(is_part) } else { find_model(path) };
        if let Some(folder) = folder {
            let georeference = Some(folder.join(georeference::FILE_NAME)).filter(|file| file.exists());
            let files = model_files(&folder).into_iter().chain(georeference).collect();
            return Ok(Self { path: folder, is_table: false, files });
        }
        let table = if is_file { path.into() } else { path.join("cameras.txt") };
        if !table.is_file() {
            return Err(Error::unsuitable(path, "it holds neither a COLMAP model nor a cameras.txt"));
        }
        Ok(Self { files: vec![table.clone()], path: table, is_table: true })
    }

    pub fn hash(&self) -> Result<u64> {
        let hashes: Vec<_> = self.files.par_iter().map(content_hash).collect();
        Ok(hash_of(&hashes.into_iter().collect::<Result<Vec<_>, _>>()?))
    }

    pub fn georeference(&self) -> Result<Option<Georeference>> {
        let file = self.files.iter().find(|file| !self.is_table && file.ends_with(georeference::FILE_NAME));
        Ok(file.map(Georeference::read).transpose()?)
    }

    /// With its keypoints and points.
    pub fn read_whole(&self, records: &mut PoseRecords) -> Result<Reconstruction> {
        let model = if self.is_table { Reconstruction::default() } else { records.read_model(&self.path)? };
        if model.points().is_empty() {
            let cause = "it has no points to place photos among; --fixed-poses makes them from its poses";
            return Err(Error::unsuitable(&self.path, cause));
        }
        Ok(model)
    }

    /// Its cameras and poses. It is refused unless they are of the photos of `input`.
    pub fn read_poses(&self, records: &mut PoseRecords, input: &Input) -> Result<Reconstruction> {
        let model = if self.is_table {
            with_sizes(&read_cameras(&self.path)?, input)?
        } else {
            records.read_poses(&self.path)?
        };
        let scene = &input.graph.scene;
        let views = input.views_by_name();
        let mut shared = 0;
        for (view, camera, _) in model.posed_views() {
            let Some(id) = views.get(view.name.as_str()) else { continue };
            let own = &scene.cameras()[&scene.views()[id].camera];
            let [given, stored] =
                [camera, own].map(|camera| format!("{}x{}", camera.width(), camera.height()));
            if given != stored {
                let cause =
                    format_args!("its camera of {} is {given}, but the database's is {stored}", view.name);
                return Err(Error::unsuitable(&self.path, cause));
            }
            shared += 1;
        }
        if shared < 2 {
            let example = scene.views().values().next().map_or("a.jpg", |view| &view.name);
            let cause =
                format_args!("it has poses for fewer than two of the photos, by names such as {example}");
            return Err(Error::unsuitable(&self.path, cause));
        }
        Ok(model)
    }
}

/// A table gives each view a camera of its own, with no size. Here those that are equal are shared.
fn with_sizes(table: &Reconstruction, input: &Input) -> Result<Reconstruction> {
    let scene = &input.graph.scene;
    let views = input.views_by_name();
    let mut model = Reconstruction::default();
    let mut shared = HashMap::new();
    for (view, given, pose) in table.posed_views() {
        let Some(&id) = views.get(view.name.as_str()) else { continue };
        let own = &scene.cameras()[&scene.views()[&id].camera];
        let next = CameraId(shared.len() as u32 + 1);
        let camera =
            *shared.entry((given.intrinsics().map(f64::to_bits), own.width(), own.height())).or_insert(next);
        if camera == next {
            model.add_camera(
                camera,
                Camera::new(given.model(), own.width(), own.height(), given.parameters())?,
            )?;
        }
        if model.views().contains_key(&id) {
            return Err(Error::invalid(format_args!("--model has two poses for {}", view.name)));
        }
        model.add_view(id, View::new(&view.name, camera, []).with_pose(pose))?;
    }
    Ok(model)
}
