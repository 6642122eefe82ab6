//! `cameras.txt`: for each image, its pinhole and its pose.

use std::io::{self, Write};
use std::path::Path;

use samesight_geometry::Pose;

use crate::{Result, atomic, table};

/// One line of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct PosedCamera {
    /// The image's name.
    pub name: String,
    /// `fx fy cx cy`
    pub intrinsics: [f64; 4],
    /// In metres.
    pub camera_from_world: Pose,
}

/// Reads lines of a name, `fx fy cx cy` and the rows of `[R | t]`.
pub fn read_cameras(path: impl AsRef<Path>) -> Result<Vec<PosedCamera>> {
    table::read(path.as_ref(), |line| {
        let (name, numbers) =
            table::last_numbers::<16>(line, "a name, fx fy cx cy and the 12 numbers of [R|t]")?;
        let [intrinsics, rows @ ..]: [[f64; 4]; 4] = bytemuck::cast(numbers);
        if name.is_empty() || intrinsics[0] <= 0.0 || intrinsics[1] <= 0.0 {
            return Err("it needs a name, and then two positive focal lengths".into());
        }
        Ok(PosedCamera {
            name: name.into(),
            intrinsics,
            camera_from_world: Pose::from_rows(rows).map_err(|cause| cause.to_string())?,
        })
    })
}

/// Writes what [`read_cameras`] reads.
pub fn write_cameras(path: impl AsRef<Path>, cameras: &[PosedCamera]) -> Result<()> {
    atomic::write(path, |file| {
        for PosedCamera { name, intrinsics, camera_from_world } in cameras {
            if name.contains(['\n', '\r']) {
                return Err(io::Error::other(format!("the name {name:?} does not fit on a line")));
            }
            // Quotes keep such a name from being read as a comment.
            let quote = if name.starts_with(['#', '%']) { "\"" } else { "" };
            write!(file, "{quote}{name}{quote}")?;
            intrinsics
                .iter()
                .chain(camera_from_world.rows().as_flattened())
                .try_for_each(|number| write!(file, " {number}"))?;
            writeln!(file)?;
        }
        Ok(())
    })
}
