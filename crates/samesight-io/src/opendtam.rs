//! The cameras of POV-Ray sequences as OpenDTAM reads them: a `scene_NNN.txt` beside each `scene_NNN.png`.
//!
//! The file's world is left-handed with y up. Swapping y and z makes it ours.

use std::io::{self, Write};
use std::path::Path;

use samesight_geometry::Pose;

use crate::{Error, Result, atomic, table};

/// The length of `cam_right` in the published sequences.
const USUAL_WIDTH: f64 = 1.33;

/// One frame's camera. Its principal point is the middle of the image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneCamera {
    /// fx over the image's width, and fy over its height.
    pub relative_focal: [f64; 2],
    /// In the file's units.
    pub camera_from_world: Pose,
}

impl SceneCamera {
    /// `fx fy cx cy` for an image of this size.
    pub fn intrinsics(&self, width: usize, height: usize) -> [f64; 4] {
        let [fx, fy] = self.relative_focal;
        let [width, height] = [width as f64, height as f64];
        [fx * width, fy * height, (width - 1.0) / 2.0, (height - 1.0) / 2.0]
    }
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Reads `cam_pos`, `cam_dir` and `cam_up`, and the length of `cam_right` if it is there.
pub fn read_camera(path: impl AsRef<Path>) -> Result<SceneCamera> {
    const NAMES: [&str; 4] = ["cam_pos", "cam_dir", "cam_up", "cam_right"];
    let path = path.as_ref();
    let lines = table::read(path, |line| {
        let line = line.replace(['=', '[', ']', '\''], " ");
        let mut fields = table::fields(&line);
        let Some(index) =
            fields.next().and_then(|name| NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)))
        else {
            return Ok(None);
        };
        match fields.map(table::number).collect::<Result<Vec<_>, _>>()?[..] {
            [x, y, z] => Ok(Some((index, [x, z, y]))),
            _ => Err(format!("{} does not have three numbers; decimals take a point", NAMES[index])),
        }
    })?;
    let unfit = |cause: String| Error::Read { path: path.into(), cause: io::Error::other(cause) };
    let vector = |index: usize| {
        let found = lines.iter().flatten().rfind(|line| line.0 == index);
        found
            .map(|line| line.1)
            .ok_or_else(|| unfit(format!("it has no line `{} = [x, y, z]`", NAMES[index])))
    };
    let position = vector(0)?;
    let ahead = vector(1)?;
    let up = vector(2)?;
    let length = |vector| dot(vector, vector).sqrt();
    let z = ahead.map(|part| part / length(ahead));
    let y = up.map(|part| -part / length(up));
    let x = [y[1] * z[2] - y[2] * z[1], y[2] * z[0] - y[0] * z[2], y[0] * z[1] - y[1] * z[0]];
    let rotation = Pose::from_rows([x, y, z].map(|[a, b, c]| [a, b, c, 0.0]));
    let rotation = rotation.map_err(|_| unfit("its cam_dir and cam_up are not at right angles".into()))?;
    Ok(SceneCamera {
        relative_focal: [vector(3).map_or(USUAL_WIDTH, length), length(up)].map(|side| length(ahead) / side),
        camera_from_world: rotation * Pose::from_rotation_vector([0.0; 3], position.map(|part| -part)),
    })
}

/// Writes what [`read_camera`] reads.
pub fn write_camera(path: impl AsRef<Path>, camera: &SceneCamera) -> Result<()> {
    let [x, y, z] = camera.camera_from_world.rows();
    let [fx, fy] = camera.relative_focal;
    let scaled = |row: [f64; 4], factor: f64| [row[0], row[1], row[2]].map(|part| part * factor);
    let vectors = [
        ("cam_pos", camera.camera_from_world.inverse().translation()),
        ("cam_dir", scaled(z, 1.0)),
        ("cam_up", scaled(y, -1.0 / fy)),
        ("cam_right", scaled(x, 1.0 / fx)),
    ];
    atomic::write(path, |file| {
        vectors.iter().try_for_each(|(name, [x, y, z])| writeln!(file, "{name:12} = [{x}, {z}, {y}]';"))
    })
}
