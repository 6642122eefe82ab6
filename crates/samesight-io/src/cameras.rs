//! `cameras.txt`: for each image, its pinhole and its pose.

use std::io::{self, Write};
use std::path::Path;

use samesight_geometry::{Camera, CameraModel, Pose, Reconstruction};

use crate::photo::is_photo_name;
use crate::{Result, atomic, table};

/// Reads lines of a name, `fx fy cx cy` and the rows of `[R | t]`, as views in the file's order.
///
/// Each view has a pinhole camera of its own. The file gives no image size, so that is 0 by 0.
pub fn read_cameras(path: impl AsRef<Path>) -> Result<Reconstruction> {
    let mut model = Reconstruction::default();
    table::each_record(path.as_ref(), table::MAX_FILE_SIZE, |row| {
        let (numbers, name) = row.last_numbers::<16>("a name, fx fy cx cy and the 12 numbers of [R|t]")?;
        if table::mentions_a_photo(name) && !is_photo_name(name) {
            return Err(format!(
                "`{name}` is more than a name; write 16 numbers, with no mark between thousands"
            ));
        }
        let [intrinsics, rows @ ..]: [[f64; 4]; 4] = bytemuck::cast(numbers);
        let camera = Camera::new(CameraModel::Pinhole, 0, 0, &intrinsics).ok().filter(|_| !name.is_empty());
        let camera = camera.ok_or("it needs a name, and then two positive focal lengths")?;
        Pose::from_rows(rows)
            .and_then(|pose| model.push_view(name, camera, Some(pose), None))
            .map_err(|cause| cause.to_string())
    })?;
    Ok(model)
}

/// Writes the registered views as [`read_cameras`] reads them, without their distortion.
pub fn write_cameras(path: impl AsRef<Path>, model: &Reconstruction) -> Result<()> {
    atomic::write(path, |file| {
        for (view, camera, camera_from_world) in model.posed_views() {
            let name = &view.name;
            if name.contains(['\n', '\r']) {
                return Err(io::Error::other(format!("the name {name:?} does not fit on a line")));
            }
            // Quotes keep such a name from being read as a comment.
            let quote = if name.starts_with(['#', '%']) { "\"" } else { "" };
            write!(file, "{quote}{name}{quote}")?;
            for number in camera.intrinsics().iter().chain(camera_from_world.rows().as_flattened()) {
                write!(file, " {number}")?;
            }
            writeln!(file)?;
        }
        Ok(())
    })
}
