//! Our `cameras.txt`, with a pinhole and a pose for each image. It can also add these to another layout.

use std::collections::HashMap;
use std::path::Path;

use samesight_io::cameras::read_cameras;

use super::colmap::is_model;
use super::input::Input;
use crate::dataset::views::{Capture, Dataset};
use crate::error::{Error, Result};

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let folder = &input.folder;
    // Of the two that `track` and `register` write, only the model has the distortion.
    let has_our_model = folder.file("trajectory.txt").is_some() && is_model(&folder.path.join("sparse"));
    let Some(table) = input.camera_table().filter(|_| !has_our_model) else { return Ok(None) };
    let model = read_cameras(&table)?;
    let mut dataset = Dataset::new(&folder.path, vec![table]);
    for (view, camera, pose) in model.posed_views() {
        let image = input.image_path(input.image_root(), &view.name);
        dataset
            .views
            .push(Capture { camera_from_world: Some(pose), ..Capture::new(&view.name, image, camera) });
    }
    Ok(Some(dataset))
}

impl Dataset {
    /// Gives all views the first camera of a `cameras.txt`.
    pub(in crate::dataset) fn take_first_camera(&mut self, table: &Path) -> Result<()> {
        let model = read_cameras(table)?;
        if let Some(first) = model.cameras().values().next() {
            self.share_camera(first, table.into());
        }
        Ok(())
    }

    /// Gives the views their poses in a `cameras.txt`, and its cameras where they have none.
    pub fn take_poses(&mut self, table: &Path) -> Result<()> {
        let model = read_cameras(table)?;
        let listed: HashMap<_, _> =
            model.views().values().map(|view| (view.name.to_lowercase(), view)).collect();
        for view in &mut self.views {
            let listed = listed.get(&view.name.to_lowercase());
            view.camera_from_world = listed.and_then(|listed| listed.camera_from_world);
            if let Some(listed) = listed.filter(|_| !view.camera.is_calibrated()) {
                view.camera.clone_from(&model.cameras()[&listed.camera]);
            }
        }
        if !self.has_poses() {
            let cause =
                format!("it names no view of {}, such as {}", self.path.display(), self.views[0].name);
            return Err(Error::unsuitable(table, cause));
        }
        self.other_files.push(table.into());
        Ok(())
    }
}
