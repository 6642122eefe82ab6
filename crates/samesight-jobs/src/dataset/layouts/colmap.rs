//! A COLMAP project: a sparse model, and its images somewhere near it.

use std::path::{Path, PathBuf};

use samesight_io::colmap::{model_files, read_poses};

use super::input::Input;
use crate::dataset::views::{Capture, Dataset};
use crate::error::Result;

const MODEL_FOLDERS: [&str; 4] = ["", "sparse", "sparse/0", "0"];
const IMAGE_FOLDERS: [&str; 6] = ["images", ".", "../images", "../../images", "..", "../.."];

pub(super) fn is_model(folder: &Path) -> bool {
    ["images.bin", "images.txt"].iter().any(|name| folder.join(name).is_file())
}

/// The folder of a project's model.
pub(crate) fn find_model(project: &Path) -> Option<PathBuf> {
    MODEL_FOLDERS.iter().map(|name| project.join(name)).find(|folder| is_model(folder))
}

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let project = &input.folder.path;
    let Some(folder) = find_model(project) else {
        return Ok(None);
    };
    let model = read_poses(&folder)?;
    let mut views: Vec<_> = model.views().values().enumerate().collect();
    views.sort_by_key(|(_, view)| &view.name);
    let roots = IMAGE_FOLDERS.map(|name| project.join(name));
    let found =
        roots.iter().find(|root| views.iter().take(16).any(|(_, view)| root.join(&view.name).is_file()));
    let root = input.options.images.as_ref().or(found).unwrap_or(&roots[0]);
    let mut dataset = Dataset::new(project, model_files(&folder));
    for (image_index, view) in views {
        let capture =
            Capture::new(&view.name, input.image_path(root, &view.name), &model.cameras()[&view.camera]);
        dataset.views.push(Capture { camera_from_world: view.camera_from_world, image_index, ..capture });
    }
    Ok(Some(dataset))
}
