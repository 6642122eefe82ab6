//! A sequence of 7-Scenes: `frame-000000.color.png`, beside depth images and poses that are no frames.

use samesight::geometry::{Camera, CameraModel};
use samesight_io::Timestamp;
use samesight_io::seven_scenes::read_intrinsics;

use super::input::Input;
use crate::dataset::listing::{Folder, find_near, stem};
use crate::dataset::views::{Capture, Dataset};
use crate::error::{Error, Result};

/// The usual one of a Kinect's colour camera at 640x480. The dataset's own 585 is that of its depth camera.
const FOCAL_GUESS: f64 = 525.0;
const INTRINSICS_FILES: [&str; 2] = ["camera-intrinsics.txt", "../camera-intrinsics.txt"];

pub(super) fn read(input: &Input) -> Result<Option<Dataset>> {
    let path = &input.folder.path;
    let guess = Camera::centred(CameraModel::SimpleRadial, 640, 480, Some(FOCAL_GUESS)).into_uncalibrated();
    let mut dataset = Dataset::new(path, Vec::new());
    for image in Folder::open(input.image_root())?.images() {
        if let Some(number) = frame_number(&image.name) {
            let time = Some(Timestamp::from_number(number));
            dataset.views.push(Capture { time, ..Capture::new(&image.name, image.path.clone(), &guess) });
        }
    }
    if dataset.views.is_empty() {
        if input.has_no_frames() && path.join("seq-01").is_dir() {
            return Err(Error::unsuitable(path, "it holds several videos; name one of them, such as seq-01"));
        }
        return Ok(None);
    }
    if let Some((table, _)) = find_near(path, &INTRINSICS_FILES).filter(|_| input.needs_camera) {
        dataset.share_camera(&read_intrinsics(&table)?, table);
    }
    Ok(Some(dataset))
}

fn frame_number(name: &str) -> Option<usize> {
    stem(name).to_lowercase().strip_prefix("frame-")?.strip_suffix(".color")?.parse().ok()
}
