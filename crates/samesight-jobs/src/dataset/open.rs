//! Opening an input for each purpose, and what must hold of it then.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use samesight::geometry::{Camera, Pose};

use super::layouts::{self, Input, Purpose};
use super::lens::LensOptions;
use super::options::InputOptions;
use super::views::Dataset;
use crate::error::Result;
use crate::runtime::Runtime;
use crate::store::OutputFolder;

/// The images that exist and have a pose.
pub(crate) fn open_posed_images(path: &Path, options: &InputOptions, runtime: &Runtime) -> Result<Dataset> {
    let mut dataset = layouts::read(&Input::open(path, Purpose::PosedImages, options)?)?;
    if !dataset.has_poses() {
        return Err(dataset.unsuitable(
            "it has no posed image: cameras.txt, a COLMAP sparse model, rgb.txt and groundtruth.txt with times that meet, \
             or scene_NNN.png with scene_NNN.txt. `samesight track` finds poses",
        ));
    }
    dataset.leave_out("have no pose", |view| view.camera_from_world.is_none());
    // A layout that sorts its views has given them their own order.
    let mut listed: Vec<_> = dataset.views.iter_mut().collect();
    listed.sort_by_key(|view| view.image_index);
    for (index, view) in listed.into_iter().enumerate() {
        view.image_index = index;
    }
    let first = dataset.views[0].image.display().to_string();
    dataset.leave_out("are missing", |view| !view.image.is_file());
    if dataset.views.is_empty() {
        let cause = format!("its images are missing, such as {first}; name their folder with --images");
        return Err(dataset.unsuitable(cause));
    }
    let mut seen = HashSet::new();
    if let Some(twice) = dataset.views.iter().find(|view| !seen.insert(&view.image)) {
        return Err(dataset.unsuitable(format_args!("{} is listed twice", twice.name)));
    }
    dataset.tell_warnings(runtime);
    Ok(dataset)
}

/// The `camera_from_world` and the camera of each view that has a pose, whether its image exists or not. A camera is
/// 0 by 0 if the layout gives no size.
pub(crate) fn listed_views(path: &Path) -> Result<HashMap<String, (Pose, Camera)>> {
    let dataset = layouts::read(&Input::open(path, Purpose::PosedImages, &InputOptions::default())?)?;
    Ok(dataset
        .views
        .into_iter()
        .filter_map(|view| Some((view.name, (view.camera_from_world?, view.camera))))
        .collect())
}

/// The frames of a video, in their order.
pub(super) fn open_frame_folder(
    path: &Path,
    options: &InputOptions,
    lens: &LensOptions,
    runtime: &Runtime,
) -> Result<Dataset> {
    let needs_camera = lens.needs_listed_camera(options);
    let input = Input { needs_camera, ..Input::open(path, Purpose::Frames, options)? };
    let mut dataset = layouts::read(&input)?;
    // A run that has written into its input must be able to run again.
    let is_own_output = OutputFolder::is_of(path, "track");
    let takes_table = needs_camera && options.intrinsics.is_none() && !is_own_output;
    if let Some(table) = input.camera_table().filter(|_| takes_table) {
        dataset.take_first_camera(&table)?;
    }
    dataset.tell_warnings(runtime);
    if dataset.views.len() < 2 {
        let remedy = match input.folder.videos().next() {
            Some(video) => format!("name the video file itself, as in {}", video.path.display()),
            None => "name a folder of frames, or a video file".into(),
        };
        return Err(dataset.unsuitable(format_args!("it has fewer than two frames; {remedy}")));
    }
    Ok(dataset)
}

/// The views that have depth. A `cameras.txt` among them is read only if the caller `needs_poses`, or for intrinsics.
pub(crate) fn open_rgbd_views(
    path: &Path,
    options: &InputOptions,
    needs_poses: bool,
    runtime: &Runtime,
) -> Result<Dataset> {
    let input = Input::open(path, Purpose::RgbdViews, options)?;
    let mut dataset = layouts::read(&input)?;
    dataset.needs_depth = true;
    dataset.leave_out("have no depth", |view| view.depth.is_none());
    if dataset.views.is_empty() {
        return Err(dataset.unsuitable(
            "it has no RGB-D view: NAME.jpg with NAME.depth.png, rgb.txt and depth.txt with times that meet, \
             or a room.xml with clouds",
        ));
    }
    if let Some(table) = input.camera_table().filter(|_| needs_poses || options.intrinsics.is_none()) {
        dataset.take_poses(&table)?;
    }
    let unknown = dataset.views.iter().find(|view| !view.camera.is_calibrated());
    if let Some(view) = unknown.filter(|_| options.intrinsics.is_none()) {
        let name = &view.name;
        return Err(
            dataset.unsuitable(format!("the camera of {name} is not known; give --intrinsics fx,fy,cx,cy"))
        );
    }
    dataset.tell_warnings(runtime);
    Ok(dataset)
}
