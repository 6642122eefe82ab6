//! The `camera-intrinsics.txt` that copies of 7-Scenes, and datasets in its layout, have beside their frames.

use std::path::Path;

use samesight_geometry::{Camera, CameraModel};

use crate::{Error, Result, table};

/// Reads the three rows of a calibration matrix. The file gives no image size, so that is 0 by 0.
pub fn read_intrinsics(path: impl AsRef<Path>) -> Result<Camera> {
    let path = path.as_ref();
    let rows = table::read(path, |row| match row.first_numbers("three numbers")? {
        (numbers, "") => Ok(numbers),
        _ => Err("it has more than three numbers".into()),
    })?;
    let [[fx, 0.0, cx], [0.0, fy, cy], [0.0, 0.0, 1.0]] = rows[..] else {
        return Err(Error::unreadable(path, "its rows are not `fx 0 cx`, `0 fy cy` and `0 0 1`"));
    };
    Camera::new(CameraModel::Pinhole, 0, 0, &[fx, fy, cx, cy]).map_err(|cause| Error::unreadable(path, cause))
}
