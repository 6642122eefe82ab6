//! OpenDTAM's sequences: a `scene_NNN.txt` with the camera beside each `scene_NNN.png`.

use samesight_io::opendtam::read_camera;
use samesight_io::photo::read_size;

use super::input::{Input, Purpose};
use super::plain;
use crate::dataset::listing::stem;
use crate::dataset::views::Dataset;
use crate::error::Result;

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    if input.purpose == Purpose::Frames && (input.options.intrinsics.is_some() || !input.needs_camera) {
        return Ok(None);
    }
    let mut dataset = plain::read(input)?;
    for view in &mut dataset.views {
        let name = format!("{}.txt", stem(&view.name)).to_lowercase();
        if let Some(table) = input.folder.file(&name).filter(|_| name.starts_with("scene_")) {
            // The job names a damaged image when it comes to it.
            let [width, height] = read_size(&view.image).unwrap_or([1, 1]);
            let (camera, camera_from_world) = read_camera(&table, width, height)?;
            view.camera = camera;
            view.camera_from_world = Some(camera_from_world);
            dataset.other_files.push(table);
        }
    }
    Ok((!dataset.other_files.is_empty()).then_some(dataset))
}
