//! A sequence of the TUM RGB-D benchmark: `rgb.txt`, with `depth.txt` for depth and `groundtruth.txt` for poses.

use samesight::geometry::Camera;
use samesight_io::tum;

use super::input::{Input, Purpose};
use crate::dataset::cameras::{opencv_camera, unknown_camera};
use crate::dataset::odometry::MAX_POSE_LAG;
use crate::dataset::views::{Capture, Dataset, Depth};
use crate::error::Result;

/// Those that the benchmark recommends for an uncalibrated Kinect.
const DEFAULT_INTRINSICS: [f64; 4] = [525.0, 525.0, 319.5, 239.5];

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let Some(colours) = input.folder.file("rgb.txt") else { return Ok(None) };
    let mut dataset = Dataset::new(&input.folder.path, vec![colours.clone()]);
    let camera = camera(input, &mut dataset)?;
    let root = input.image_root();
    let capture = |name: &str, time| Capture {
        time: Some(time),
        ..Capture::new(name, input.image_path(root, name), &camera)
    };

    if input.purpose == Purpose::RgbdViews {
        let Some(depths) = input.folder.file("depth.txt") else { return Ok(None) };
        for tum::Association { time, colour, depth, .. } in tum::read_sequence(colours, &depths)? {
            let depth =
                depth.map(|name| Depth::Image { path: root.join(name), steps_per_metre: tum::DEPTH_SCALE });
            dataset.views.push(Capture { depth, ..capture(&colour, time.into()) });
        }
        dataset.other_files.push(depths);
        return Ok(Some(dataset));
    }

    let mut trajectory = Vec::new();
    if input.purpose == Purpose::PosedImages {
        let file = input.folder.file("groundtruth.txt");
        let file =
            file.ok_or_else(|| dataset.unsuitable("it has rgb.txt, but no groundtruth.txt with the poses"))?;
        trajectory = tum::read_trajectory(&file)?;
        trajectory.sort_by(|a, b| a.time.total_cmp(&b.time));
        dataset.other_files.push(file);
    }
    for (time, name) in tum::read_exact_listing(colours)? {
        let camera_from_world =
            tum::pose_at(&trajectory, time.seconds(), MAX_POSE_LAG).map(|pose| pose.inverse());
        dataset.views.push(Capture { camera_from_world, ..capture(&name, time) });
    }
    Ok(Some(dataset))
}

/// The published camera that the path mentions. A `cameras.txt` beside the lists takes its place.
fn camera(input: &Input, dataset: &mut Dataset) -> Result<Camera> {
    if !input.needs_camera {
        return Ok(unknown_camera());
    }
    let path = &input.folder.path;
    let name = std::path::absolute(path).unwrap_or_default().to_string_lossy().into_owned();
    let intrinsics @ [fx, fy, cx, cy] = tum::intrinsics_of(&name).unwrap_or(DEFAULT_INTRINSICS);
    if input.options.intrinsics.is_none() {
        if input.camera_table().is_some() {
            return Ok(unknown_camera());
        }
        dataset.warn(format_args!("taking the intrinsics as {fx},{fy},{cx},{cy}; see --intrinsics"));
    }
    // The benchmark advises against undistorting colour that depth has been registered to.
    let distortion = tum::distortion_of(&name).filter(|_| input.purpose != Purpose::RgbdViews);
    Ok(opencv_camera([0, 0], intrinsics, distortion.as_ref().map_or(&[], |found| found))?)
}
