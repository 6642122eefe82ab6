//! KITTI: a sequence of the odometry benchmark with `image_0` to `image_3`, or a raw drive with `image_00/data` to
//! `image_03/data`. One of those folders may be given in its place.

use std::path::{Path, PathBuf};

use samesight::geometry::Camera;
use samesight_io::photo::read_size;
use samesight_io::{Timestamp, kitti};

use super::input::{CameraFolder, Input};
use crate::dataset::cameras::unknown_camera;
use crate::dataset::listing::{Folder, find_near, folder_name, stem};
use crate::dataset::views::{Capture, Dataset};
use crate::error::{Error, Result};

/// The left cameras come first, and of those the grey one, whose path is the published truth.
const ODOMETRY_FOLDERS: [&str; 4] = ["image_0", "image_2", "image_1", "image_3"];
const RAW_FOLDERS: [&str; 4] = ["image_00", "image_02", "image_01", "image_03"];

pub(super) fn read_odometry(input: &Input) -> Result<Option<Dataset>> {
    let is_camera = |folder: &Path| ODOMETRY_FOLDERS.contains(&&*folder_name(folder));
    let Some(folder) = input.camera_folder(&ODOMETRY_FOLDERS, is_camera) else { return Ok(None) };
    let mut dataset = list_frames(input, &folder)?;
    match first_file(&folder, &["../times.txt"]) {
        Some(table) => take_times(&mut dataset, &kitti::read_times(&table)?, table)?,
        None => dataset.warn("times.txt is missing, so the frames' numbers are their times"),
    }
    if input.needs_camera {
        let read = |table: &Path| kitti::read_odometry_camera(table, camera_number(&folder));
        take_camera(&mut dataset, first_file(&folder, &["../calib.txt"]), "calib.txt", read)?;
    }
    Ok(Some(dataset))
}

pub(super) fn read_raw(input: &Input) -> Result<Option<Dataset>> {
    let is_camera =
        |folder: &Path| RAW_FOLDERS.contains(&&*folder_name(folder)) && folder.join("data").is_dir();
    let Some(folder) = input.camera_folder(&RAW_FOLDERS, is_camera) else { return Ok(None) };
    let mut dataset = list_frames(input, &folder)?;
    match first_file(&folder, &["timestamps.txt"]) {
        Some(table) => take_times(&mut dataset, &kitti::read_dates(&table)?, table)?,
        None => dataset.warn("timestamps.txt is missing, so the frames' numbers are their times"),
    }
    if input.needs_camera {
        let size = dataset.views.iter().find_map(|view| read_size(&view.image).ok()).unwrap_or_default();
        // It is published for a day, whose folder holds the drives.
        let table = first_file(&folder, &["../calib_cam_to_cam.txt", "../../calib_cam_to_cam.txt"]);
        let read = |table: &Path| kitti::read_raw_camera(table, camera_number(&folder), size);
        take_camera(&mut dataset, table, "calib_cam_to_cam.txt", read)?;
    }
    Ok(Some(dataset))
}

fn camera_number(folder: &CameraFolder) -> usize {
    folder_name(&folder.path).trim_start_matches("image_").parse().unwrap_or_default()
}

fn first_file(folder: &CameraFolder, names: &[&str]) -> Option<PathBuf> {
    find_near(&folder.path, names).map(|(file, _)| file)
}

/// From its name, so that frames may have been deleted.
fn frame_number(view: &Capture) -> Option<usize> {
    stem(view.name.rsplit('/').next()?).parse().ok()
}

/// Until they are given times, the frames have their numbers.
fn list_frames(input: &Input, folder: &CameraFolder) -> Result<Dataset> {
    let mut dataset = Dataset::new(&input.folder.path, Vec::new());
    for image in Folder::open(&input.image_root().join(&folder.frame_prefix))?.images() {
        let name = format!("{}{}", folder.frame_prefix, image.name);
        let view = Capture::new(&name, image.path.clone(), &unknown_camera());
        dataset.views.push(Capture { time: frame_number(&view).map(Timestamp::from_number), ..view });
    }
    Ok(dataset)
}

fn take_times(dataset: &mut Dataset, times: &[Timestamp], table: PathBuf) -> Result<()> {
    for view in &mut dataset.views {
        let Some(&time) = frame_number(view).and_then(|number| times.get(number)) else {
            let cause = format!("it has {} time(s), and none for {}", times.len(), view.name);
            return Err(Error::unsuitable(&table, cause));
        };
        view.time = Some(time);
    }
    dataset.other_files.push(table);
    Ok(())
}

fn take_camera(
    dataset: &mut Dataset,
    table: Option<PathBuf>,
    table_name: &str,
    read: impl Fn(&Path) -> samesight_io::Result<Camera>,
) -> Result<()> {
    match table {
        Some(table) => dataset.share_camera(&read(&table)?, table),
        None => dataset.warn_of_no_calibration(table_name),
    }
    Ok(())
}
