//! The formats of meshes.

use std::path::Path;

use crate::{Error, Result};

/// How a mesh is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MeshFormat {
    /// Binary PLY, with a colour for each vertex.
    Ply,
    /// Binary glTF 2.0, with the texture inside.
    Glb,
    /// Wavefront OBJ, with the material and the texture in files beside it.
    Obj,
}

impl MeshFormat {
    /// The format that the extension names.
    pub fn from_path(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("ply") => Ok(Self::Ply),
            Some("glb") => Ok(Self::Glb),
            Some("obj") => Ok(Self::Obj),
            _ => Err(Error::unwritable(path, "the name of a mesh must end in .ply, .glb or .obj")),
        }
    }

    /// Whether it stores a texture. If not, none need be made.
    pub fn has_texture(self) -> bool {
        self != Self::Ply
    }
}
