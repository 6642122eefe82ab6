//! A sequence of EuRoC or TUM-VI: `mav0/cam0` with `data`, `data.csv` and a calibration, given at any of those levels.

use std::path::Path;

use samesight::geometry::Camera;
use samesight_io::euroc;

use super::input::{CameraFolder, Input};
use crate::dataset::cameras::unknown_camera;
use crate::dataset::listing::{find_near, folder_name};
use crate::dataset::views::{Capture, Dataset};
use crate::error::Result;

const LISTING: &str = "data.csv";
/// Where Kalibr's file may be, from the camera's folder.
const CAMCHAINS: [&str; 3] = ["../../dso/camchain.yaml", "../../camchain.yaml", "../camchain.yaml"];

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let is_camera = |folder: &Path| folder.join(LISTING).is_file() && folder.join("data").is_dir();
    let Some(folder) = input.camera_folder(&["mav0/cam0", "cam0"], is_camera) else { return Ok(None) };
    let listing = folder.path.join(LISTING);
    let mut dataset = Dataset::new(&input.folder.path, vec![listing.clone()]);
    let camera = if input.needs_camera { read_camera(&folder, &mut dataset)? } else { unknown_camera() };
    for (time, file) in euroc::read_listing(listing)? {
        let name = format!("{}{file}", folder.frame_prefix);
        let image = input.image_path(input.image_root(), &name);
        dataset.views.push(Capture { time: Some(time), ..Capture::new(&name, image, &camera) });
    }
    dataset.leave_out("are missing", |view| !view.image.is_file());
    Ok(Some(dataset))
}

fn read_camera(folder: &CameraFolder, dataset: &mut Dataset) -> Result<Camera> {
    let sensor = folder.path.join("sensor.yaml");
    let (camera, file) = match find_near(&folder.path, &CAMCHAINS) {
        _ if sensor.is_file() => (euroc::read_sensor(&sensor)?, sensor),
        Some((camchain, place)) => (euroc::read_camchain(&camchain, &folder_name(&place))?, camchain),
        None => {
            dataset.warn_of_no_calibration("sensor.yaml or dso/camchain.yaml");
            return Ok(unknown_camera());
        }
    };
    dataset.other_files.push(file);
    Ok(camera)
}
