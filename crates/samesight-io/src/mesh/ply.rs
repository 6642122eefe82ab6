//! Binary PLY, with normals and colours.

use std::path::Path;

use bytemuck::bytes_of;

use super::authorship::{BLANK_SEAL, stage_sealed};
use super::parts::MeshParts;
use super::records::write_records;
use crate::Result;
use crate::atomic::Staged;

/// Positions are floats, or doubles if any lies far from the origin.
pub(super) fn stage(path: &Path, mesh: &MeshParts) -> Result<Staged> {
    let is_far = mesh.is_far();
    stage_sealed(path, &|file| {
        writeln!(file, "ply\nformat binary_little_endian 1.0\ncomment {BLANK_SEAL}")?;
        writeln!(file, "element vertex {}", mesh.positions.len())?;
        for axis in ["x", "y", "z"] {
            writeln!(file, "property {} {axis}", if is_far { "double" } else { "float" })?;
        }
        writeln!(file, "property float nx\nproperty float ny\nproperty float nz")?;
        if !mesh.colours.is_empty() {
            writeln!(file, "property uchar red\nproperty uchar green\nproperty uchar blue")?;
        }
        writeln!(file, "element face {}", mesh.faces.len())?;
        writeln!(file, "property list uchar int vertex_indices\nend_header")?;
        write_records(file, 0..mesh.positions.len(), &|bytes, vertex| {
            let position = mesh.positions[vertex];
            if is_far {
                bytes.extend(bytes_of(&position));
            } else {
                bytes.extend(bytes_of(&position.map(|part| part as f32)));
            }
            bytes.extend(bytes_of(&mesh.normals[vertex]));
            bytes.extend(mesh.colours.get(vertex).into_iter().flatten());
        })?;
        write_records(file, 0..mesh.faces.len(), &|bytes, face| {
            bytes.push(3);
            bytes.extend(bytes_of(&mesh.faces[face]));
        })
    })
}
