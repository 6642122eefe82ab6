//! A mesh's file.

use std::path::{Path, PathBuf};

use samesight::mesh::Mesh;
use samesight_io::mesh::{MeshFormat, MeshParts, TextureParts, existing_side_files, files_of, write_mesh};

use crate::error::{Error, Result};
use crate::store::OutputKind;

/// Writes `mesh` as PLY, glb or OBJ, by the extension of `path`, and gives the files. `up` is the direction of its world
/// that is up in a glb file.
///
/// Without `force`, it replaces only files that samesight wrote and nobody has changed.
pub fn save_mesh(path: &Path, mesh: &Mesh, up: [f64; 3], force: bool) -> Result<Vec<PathBuf>> {
    format_of(path)?;
    mesh.check()?;
    check_output(path, &[], force)?;
    write(path, mesh, up, &[], force)
}

pub(super) fn format_of(path: &Path) -> Result<MeshFormat> {
    MeshFormat::from_path(path).map_err(Error::usage)
}

/// Refuses a `path` that may not be replaced, or any of whose side files may not.
pub(super) fn check_output(path: &Path, inputs: &[&Path], force: bool) -> Result<()> {
    OutputKind::Mesh.check(path, inputs, force)?;
    existing_side_files(path).iter().try_for_each(|file| OutputKind::Mesh.check(file, inputs, force))
}

/// It checks each file that it will write, since another may have come during the work.
pub(super) fn write(
    path: &Path,
    mesh: &Mesh,
    up: [f64; 3],
    inputs: &[&Path],
    force: bool,
) -> Result<Vec<PathBuf>> {
    let faces = mesh.texture.iter().flat_map(|texture| &texture.faces);
    let (face_pages, face_corners): (Vec<_>, Vec<_>) = faces.map(|face| (face.page, face.corners)).unzip();
    let texture = mesh.texture.as_ref().map(|texture| TextureParts {
        pages: &texture.pages,
        face_pages: &face_pages,
        face_corners: &face_corners,
    });
    let parts = MeshParts {
        positions: &mesh.positions,
        normals: &mesh.normals(),
        colours: &mesh.colours,
        faces: &mesh.faces,
        texture,
        up,
    };
    let files = files_of(path, &parts);
    files.iter().try_for_each(|file| OutputKind::Mesh.check(file, inputs, force))?;
    write_mesh(path, &parts)?;
    Ok(files)
}
