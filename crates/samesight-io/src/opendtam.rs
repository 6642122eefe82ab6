//! The cameras of POV-Ray sequences as OpenDTAM reads them: a `scene_NNN.txt` beside each `scene_NNN.png`.
//!
//! The file's world is left-handed with y up. Swapping y and z makes it ours.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use samesight_geometry::linear::{cross, norm, times};
use samesight_geometry::{Camera, CameraModel, Pose};

use crate::{Error, Result, atomic, table};

/// The length of `cam_right` in the published sequences.
const USUAL_WIDTH: f64 = 1.33;

/// Reads `cam_pos`, `cam_dir` and `cam_up`, and the length of `cam_right` if it is there.
///
/// Returns the centred pinhole of an image of this size, and its `camera_from_world` in the file's units.
pub fn read_camera(path: impl AsRef<Path>, width: usize, height: usize) -> Result<(Camera, Pose)> {
    let path = path.as_ref();
    let mut vectors = BTreeMap::new();
    table::each_record(path, table::MAX_FILE_SIZE, |row| {
        let line = row.text.replace(['=', '[', ']', '\''], " ").to_ascii_lowercase();
        let mut words = table::words(&line);
        if let Some(name @ ("cam_pos" | "cam_dir" | "cam_up" | "cam_right")) = words.next() {
            let [x, y, z] = words.map(table::number).collect::<Result<Vec<_>, _>>()?[..] else {
                return Err(format!("{name} does not have three numbers; decimals take a point"));
            };
            vectors.insert(name.to_owned(), [x, z, y]);
        }
        Ok(())
    })?;
    let vector = |name: &str| {
        let missing = || Error::unreadable(path, format_args!("it has no line `{name} = [x, y, z]`"));
        vectors.get(name).copied().ok_or_else(missing)
    };
    let position = vector("cam_pos")?;
    let ahead = vector("cam_dir")?;
    let up = vector("cam_up")?;
    let z = ahead.map(|part| part / norm(ahead));
    let y = up.map(|part| -part / norm(up));
    let rotation = Pose::from_rows([cross(y, z), y, z].map(|[a, b, c]| [a, b, c, 0.0]))
        .map_err(|_| Error::unreadable(path, "its cam_dir and cam_up are not at right angles"))?;
    let fx = norm(ahead) / vector("cam_right").map_or(USUAL_WIDTH, norm) * width as f64;
    let fy = norm(ahead) / norm(up) * height as f64;
    let [cx, cy] = [width, height].map(|side| (side as f64 - 1.0) / 2.0);
    let camera = Camera::new(CameraModel::Pinhole, width, height, &[fx, fy, cx, cy])
        .map_err(|cause| Error::unreadable(path, cause))?;
    Ok((camera, rotation * Pose::from_rotation_vector([0.0; 3], position.map(|part| -part))))
}

/// Writes what [`read_camera`] reads. The file has no place for a principal point or distortion.
pub fn write_camera(path: impl AsRef<Path>, camera: &Camera, camera_from_world: Pose) -> Result<()> {
    let [x, y, z] = camera_from_world.rotation;
    let [fx, fy, ..] = camera.intrinsics();
    let vectors = [
        ("cam_pos", camera_from_world.centre()),
        ("cam_dir", z),
        ("cam_up", times(y, -1.0 / (fy / camera.height() as f64))),
        ("cam_right", times(x, 1.0 / (fx / camera.width() as f64))),
    ];
    atomic::write(path, |file| {
        vectors.iter().try_for_each(|(name, [x, y, z])| writeln!(file, "{name:12} = [{x}, {z}, {y}]';"))
    })
}
