//! The ways in which folders hold views. To add one, write a file with a `read` function and list it in [`LAYOUTS`].

pub(super) mod camera_table;
mod colmap;
mod euroc;
mod input;
mod kitti;
mod opendtam;
mod plain;
mod seven_scenes;
mod strands;
mod tum;

use super::views::Dataset;
use crate::error::Result;
use Purpose::{Frames, PosedImages, RgbdViews};
pub(crate) use colmap::find_model;
pub(super) use input::{Input, Purpose};

struct Layout {
    /// Gives `None` if the input has another layout.
    read: fn(&Input) -> Result<Option<Dataset>>,
    purposes: &'static [Purpose],
}

/// In the order in which they are tried.
const LAYOUTS: [Layout; 9] = [
    Layout { read: strands::read, purposes: &[RgbdViews] },
    Layout { read: camera_table::read, purposes: &[PosedImages] },
    Layout { read: colmap::read, purposes: &[PosedImages] },
    Layout { read: tum::read, purposes: &[PosedImages, Frames, RgbdViews] },
    Layout { read: euroc::read, purposes: &[Frames] },
    Layout { read: kitti::read_raw, purposes: &[Frames] },
    Layout { read: kitti::read_odometry, purposes: &[Frames] },
    Layout { read: seven_scenes::read, purposes: &[Frames] },
    Layout { read: opendtam::read, purposes: &[PosedImages, Frames] },
];

/// An input that has none of the layouts is a plain folder of images.
pub(super) fn read(input: &Input) -> Result<Dataset> {
    for layout in LAYOUTS.iter().filter(|layout| layout.purposes.contains(&input.purpose)) {
        if let Some(dataset) = (layout.read)(input)? {
            return Ok(dataset);
        }
    }
    plain::read(input)
}
