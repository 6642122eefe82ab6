//! Collapses edges by their quadric error (Garland and Heckbert, 1997), in rounds that each remove up to 60% of the faces.
//!
//! | Module | Does |
//! |---|---|
//! | `partition` | Cuts the mesh into parts, elsewhere in each round |
//! | `quadric`, `collapse` | List a part's collapses, the cheapest first |
//! | `round` | Carries out the cheapest of all parts, and joins them again |
//! | `omission` | Leaves faces out where that is not enough |

mod collapse;
mod omission;
mod partition;
mod quadric;
mod round;
#[cfg(test)]
mod tests;

use samesight_base::{Error, Result, require};
use samesight_device::Device;

use self::omission::without_smallest;
use self::round::{Reduced, reduce};
use crate::host::host;
use crate::mesh::Mesh;

/// The fewest faces that may be asked for.
pub const MIN_FACES: usize = 4;

/// The mesh with at most `faces` faces, and no colours or texture. A mesh that has no more is returned as it is.
///
/// No face flips within a round, no edge gets a third face, and borders keep their shape. Holes close and open pieces vanish once
/// they are smaller than the faces around them. A closed mesh stays closed, unless its tunnels and pieces are too many for so few
/// faces: then its smallest pieces are left out, and after those its smallest faces.
///
/// Errors are measured against the spacing of the mesh's own vertices, so its finely sampled parts keep finer detail.
pub fn simplify(device: &Device, mesh: &Mesh, faces: usize) -> Result<Mesh> {
    require(faces >= MIN_FACES, "faces", faces, format_args!("at least {MIN_FACES}"))?;
    mesh.check()?;
    simplify_with_progress(device, mesh, faces, &|_, _| Ok(())).map(|(mesh, _)| mesh)
}

/// [`simplify`] for a checked mesh. It tells `advance` how many of the faces that must go have gone, and also gives the
/// number of those that were left out.
pub fn simplify_with_progress<E: From<Error>>(
    device: &Device,
    mesh: &Mesh,
    faces: usize,
    advance: &dyn Fn(usize, usize) -> Result<(), E>,
) -> Result<(Mesh, usize), E> {
    let cpu = host(device)?;
    let surplus = mesh.faces.len().saturating_sub(faces);
    let mut reduced: Option<Reduced> = None;
    let mut omitted = 0;
    for round in 0.. {
        let current = reduced.as_ref().map_or(mesh, |reduced| &reduced.mesh);
        let masses = reduced.as_ref().map(|reduced| reduced.masses.as_slice());
        let count = current.faces.len();
        if count <= faces {
            break;
        }
        advance(mesh.faces.len() - count, surplus)?;
        // The last round is a small one, which evens out the cuts of the one before.
        let goal = if 3 * count <= 4 * faces { faces } else { (count * 2 / 5).max(faces + faces / 4) };
        let mut next = cpu.install(|| reduce(current, masses, goal, round));
        let shortfall = next.mesh.faces.len().saturating_sub(goal);
        if shortfall > (count - goal) / 4 {
            // Small tunnels hold on to their faces, and the round has ruined the rest of the mesh in their place.
            next = cpu.install(|| reduce(&without_smallest(current, masses, shortfall), masses, goal, round));
            omitted += shortfall;
        }
        reduced = Some(next);
    }
    advance(surplus, surplus)?;
    Ok((reduced.map_or_else(|| mesh.clone(), |reduced| reduced.mesh), omitted))
}
