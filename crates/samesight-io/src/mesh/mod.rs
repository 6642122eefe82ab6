//! Triangle meshes as binary PLY, glb or OBJ.
//!
//! | Module | Does |
//! |---|---|
//! | `parts`, `format` | What is written, and in which format |
//! | `ply`, `glb`, `obj` | One format each |
//! | `seams`, `jpeg` | Split the vertices of a texture's seams, and compress its pages |
//! | `records` | Encodes vertices and faces on all threads |
//! | `side_files` | Names the material and the pages of an OBJ file |
//! | `authorship` | Tells the files that we wrote from all others |

mod authorship;
mod format;
mod glb;
mod jpeg;
mod obj;
mod parts;
mod ply;
mod records;
mod seams;
mod side_files;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use authorship::is_ours;
pub use format::MeshFormat;
pub use parts::{MeshParts, TextureParts};
use side_files::SideFiles;
pub use side_files::existing_side_files;

use crate::atomic::commit_together;
use crate::{Error, Result};

/// Writes a mesh in the format that the extension names. A failure leaves every earlier file as it was.
///
/// It replaces all of [`files_of`], whoever wrote them. Those of the [`existing_side_files`] that the mesh no longer needs
/// are removed if they are [ours](is_ours) and can be. The work is spread over the current rayon pool.
pub fn write_mesh(path: impl AsRef<Path>, mesh: &MeshParts) -> Result<()> {
    let path = path.as_ref();
    let format = MeshFormat::from_path(path)?;
    mesh.check().map_err(|cause| Error::unwritable(path, cause))?;
    let staged = match format {
        MeshFormat::Ply => vec![ply::stage(path, mesh)?],
        MeshFormat::Glb => vec![glb::stage(path, mesh)?],
        MeshFormat::Obj => obj::stage(path, mesh)?,
    };
    commit_together(staged)?;
    let written = BTreeSet::from_iter(files_of(path, mesh));
    for stale in existing_side_files(path).iter().filter(|&file| !written.contains(file) && is_ours(file)) {
        // The mesh is whole, and does not name this file.
        let _ = std::fs::remove_file(stale);
    }
    Ok(())
}

/// The files that [`write_mesh`] makes: `path`, and for a textured OBJ file its material and its pages.
pub fn files_of(path: &Path, mesh: &MeshParts) -> Vec<PathBuf> {
    let mut files = vec![path.to_owned()];
    if let (Ok(MeshFormat::Obj), Some(texture)) = (MeshFormat::from_path(path), &mesh.texture) {
        let names = SideFiles::of(path);
        files.push(path.with_file_name(names.material()));
        files.extend((0..texture.pages.len()).map(|page| path.with_file_name(names.page(page))));
    }
    files
}
