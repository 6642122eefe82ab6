//! Coloured point clouds as binary PLY.

use std::io::Write;
use std::path::Path;

use samesight_geometry::Reconstruction;

use crate::{Result, atomic};

/// Floats hold a millimetre up to about this many metres.
pub(crate) const MAX_FLOAT_COORDINATE: f64 = 8192.0;
/// Fewer and larger writes than the file's own buffer makes.
const POINTS_PER_WRITE: usize = 1 << 14;

/// Writes a model's points, by ascending id, as [`write_cloud`] does.
pub fn write_model_cloud(path: impl AsRef<Path>, model: &Reconstruction) -> Result<()> {
    let points: Vec<_> = model.points().values().map(|point| (point.position, point.colour)).collect();
    write_cloud(path, &points)
}

/// Writes positions and colours. Positions are floats, or doubles if any lies far from the origin.
pub fn write_cloud(path: impl AsRef<Path>, points: &[([f64; 3], [u8; 3])]) -> Result<()> {
    let is_far =
        points.iter().any(|(position, _)| position.iter().any(|part| part.abs() > MAX_FLOAT_COORDINATE));
    atomic::write(path, |file| {
        writeln!(file, "ply\nformat binary_little_endian 1.0\nelement vertex {}", points.len())?;
        for axis in ["x", "y", "z"] {
            writeln!(file, "property {} {axis}", if is_far { "double" } else { "float" })?;
        }
        writeln!(file, "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header")?;
        let mut bytes = Vec::new();
        for chunk in points.chunks(POINTS_PER_WRITE) {
            bytes.clear();
            for (position, colour) in chunk {
                if is_far {
                    bytes.extend_from_slice(bytemuck::cast_slice(position));
                } else {
                    bytes.extend_from_slice(bytemuck::cast_slice(&position.map(|part| part as f32)));
                }
                bytes.extend_from_slice(colour);
            }
            file.write_all(&bytes)?;
        }
        Ok(())
    })
}
