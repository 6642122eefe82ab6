//! Fuses depth maps into a sparse truncated signed distance field, and meshes it.
//!
//! | Module | Does |
//! |---|---|
//! | `grid` | Lays out voxels in blocks, on levels of different sizes |
//! | `planes` | Turns a depth map into small planes |
//! | `blocks` | Chooses the blocks near the planes |
//! | `field` | Sums the views' votes on each voxel |
//! | `fusion` | Takes the views through those steps, a few at a time |
//! | `cases`, `cubes` | Marching cubes |
//! | `pieces` | Drops small pieces |

mod blocks;
mod cases;
mod cubes;
mod field;
mod fusion;
mod grid;
mod options;
mod pieces;
mod planes;
#[cfg(test)]
mod tests;

pub use options::SurfaceOptions;
use samesight_base::Error;
use samesight_device::Device;

use self::field::MAX_VIEWS;
use self::fusion::Fusion;
pub(crate) use self::planes::footprints;
use crate::host::host;
use crate::mesh::Mesh;
use crate::views::{Step, Views};

/// The most blocks of voxels. Their sums take 6 KiB each, and 960 MiB in all.
const MAX_BLOCKS: usize = 160 << 10;

/// What [`extract`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfaceSummary {
    /// The side of the smallest voxels, in the units of the poses.
    pub voxel_size: f64,
    /// The smaller size that was given or chosen, if it would have taken too many voxels.
    pub wanted_voxel_size: Option<f64>,
    /// The faces of the surface.
    pub faces: usize,
    /// The small pieces that were dropped.
    pub dropped_pieces: usize,
}

/// The surface that the views' depth maps show, with no colours. It is an error if they show none.
///
/// It takes up to 32,767 views, and about 1.3 GiB at most, beside the maps that are being loaded. What no view shows is left open.
pub fn extract<V: Views>(
    device: &Device,
    views: &V,
    options: &SurfaceOptions,
) -> Result<(Mesh, SurfaceSummary), V::Error> {
    extract_within(device, views, options, MAX_BLOCKS)
}

fn extract_within<V: Views>(
    device: &Device,
    views: &V,
    options: &SurfaceOptions,
    max_blocks: usize,
) -> Result<(Mesh, SurfaceSummary), V::Error> {
    options.check()?;
    let count = views.count();
    if !(1..=MAX_VIEWS).contains(&count) {
        return Err(
            Error::InvalidInput(format!("a mesh takes 1 to {MAX_VIEWS} depth maps, not {count}")).into()
        );
    }
    let cpu = host(device)?;
    let mut fusion = Fusion::new(&cpu, views, options.voxel_size)?;
    let wanted_voxel_size = options.voxel_size.unwrap_or(fusion.grid.voxel_size);
    let blocks = fusion.locate(max_blocks)?;
    let distances = fusion.integrate(&blocks, options.min_maps.min(count))?;
    let grid = fusion.grid;

    views.advance(Step::Triangulate, 0, 2)?;
    let whole = cpu.install(|| cubes::triangulate(&grid, &blocks, &distances));
    drop(distances);
    views.advance(Step::Triangulate, 1, 2)?;
    let (mesh, dropped_pieces) = cpu.install(|| pieces::large_pieces(&whole, options.min_piece));
    views.advance(Step::Triangulate, 2, 2)?;
    if mesh.faces.is_empty() {
        let cause = format!(
            "the depth maps show no surface: they are too sparse, they disagree, or voxels of {:.3e} are too large",
            grid.voxel_size
        );
        return Err(Error::InvalidInput(cause).into());
    }
    let summary = SurfaceSummary {
        voxel_size: grid.voxel_size,
        wanted_voxel_size: (grid.voxel_size > wanted_voxel_size).then_some(wanted_voxel_size),
        faces: mesh.faces.len(),
        dropped_pieces,
    };
    Ok((mesh, summary))
}
