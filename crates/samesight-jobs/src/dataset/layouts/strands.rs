//! A STRANDS observation: a `room.xml`, and a point cloud beside it for each view.

use samesight_io::strands::{Room, read_room};

use super::input::Input;
use crate::dataset::views::{Capture, Dataset, Depth};
use crate::error::Result;

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let path = &input.folder.path;
    let Some(file) = input.folder.file("room.xml").or_else(|| path.is_file().then(|| path.clone())) else {
        return Ok(None);
    };
    let Room { model, odometry, .. } = read_room(&file)?;
    // Some files give all views one time, which no trajectory could tell apart.
    let has_times = model.views().values().is_sorted_by(|a, b| a.time.is_some() && a.time < b.time);
    let mut dataset = Dataset::new(path, vec![file.clone()]);
    for (view, odometry) in model.views().values().zip(odometry) {
        dataset.views.push(Capture {
            time: view.time.filter(|_| has_times).map(Into::into),
            camera_from_world: view.camera_from_world,
            odometry,
            depth: Some(Depth::Cloud),
            ..Capture::new(&view.name, file.with_file_name(&view.name), &model.cameras()[&view.camera])
        });
    }
    Ok(Some(dataset))
}
