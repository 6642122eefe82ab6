//! Fuses depth maps into a truncated signed distance field, and meshes it.

mod options;

pub use options::SurfaceOptions;
use samesight_base::Error;
use samesight_device::Device;

use crate::host::host;
use crate::mesh::Mesh;
use crate::views::Views;

/// What [`extract`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfaceSummary {
    /// The side of a voxel, in the units of the poses.
    pub voxel_size: f64,
    /// The smaller size that was given or chosen, if it would have taken too many voxels.
    pub wanted_voxel_size: Option<f64>,
    /// The faces of the surface.
    pub faces: usize,
    /// The small pieces that were dropped.
    pub dropped_pieces: usize,
}

/// The surface that the views' depth maps show, with no colours. It is an error if they show none.
pub fn extract<V: Views>(
    device: &Device,
    _views: &V,
    options: &SurfaceOptions,
) -> Result<(Mesh, SurfaceSummary), V::Error> {
    options.check()?;
    host(device)?;
    Err(Error::InvalidInput("surface extraction is not implemented".into()).into())
}
