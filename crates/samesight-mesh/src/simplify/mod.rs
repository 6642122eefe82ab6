//! Collapses edges by their quadric error.

use samesight_base::{Error, Result};
use samesight_device::Device;

use crate::mesh::Mesh;

/// The fewest faces that may be asked for.
pub const MIN_FACES: usize = 4;

/// The mesh with at most `faces` faces, and no colours or texture.
pub fn simplify(device: &Device, mesh: &Mesh, faces: usize) -> Result<Mesh> {
    simplify_with_progress(device, mesh, faces, &|_, _| Ok(()))
}

/// [`simplify`], which tells `advance` how many of the faces that must go have gone.
pub fn simplify_with_progress<E: From<Error>>(
    _device: &Device,
    _mesh: &Mesh,
    _faces: usize,
    _advance: &dyn Fn(usize, usize) -> Result<(), E>,
) -> Result<Mesh, E> {
    Err(Error::InvalidInput("simplification is not implemented".into()).into())
}
