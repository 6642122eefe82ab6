//! What the job reports. Serialised, it is the command's JSON.

use samesight::mesh::{Mesh, MeshSummary};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What [`mesh_folder`](crate::mesh_folder) made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MeshResult {
    /// The mesh's file, and after an OBJ file those of its material and its pages.
    pub files: Vec<String>,
    /// The number of depth maps that it was made from.
    pub maps: usize,
    /// The number of its vertices.
    pub vertices: usize,
    /// The number of its triangles.
    pub faces: usize,
    /// Their number before it was simplified.
    pub surface_faces: usize,
    /// The faces that no photo shows, which have the colours around them.
    pub unseen_faces: usize,
    /// The side of a voxel, in the units of the poses.
    pub voxel_size: f64,
    /// The width and height of each page of its texture.
    pub pages: Vec<[usize; 2]>,
    /// The direction of its world that is up in a glb file.
    pub up: [f64; 3],
    /// What else the user should know.
    pub warnings: Vec<String>,
}

impl MeshResult {
    /// As `mesh --json` prints it.
    pub fn to_json(&self) -> Value {
        json!(self)
    }

    pub(super) fn new(mesh: &Mesh, summary: &MeshSummary, maps: usize, up: [f64; 3]) -> Self {
        let surface = &summary.surface;
        let voxel_size = surface.voxel_size;
        let pages = mesh.texture.iter().flat_map(|texture| &texture.pages);
        let of_voxels = surface.wanted_voxel_size.map(|wanted| {
            format!("voxels of {wanted:.2e} would be too many or finer than the maps, so they have a side of {voxel_size:.2e}")
        });
        let omitted = summary.omitted_faces;
        let of_faces = (omitted > 0).then(|| {
            format!("the surface has too many pieces and tunnels for so few faces, so {omitted} were left out; see --faces")
        });
        let percent = 100.0 * summary.texture.scale;
        let of_texture = (percent < 99.5).then(|| {
            format!("the texture has {percent:.0}% of the photos' resolution; see --texture-megapixels")
        });
        let unseen = summary.texture.unseen_faces;
        let of_unseen = (10 * unseen > mesh.faces.len()).then(|| {
            format!(
                "no photo shows {unseen} of the {} faces, so they have the colours around them",
                mesh.faces.len()
            )
        });
        Self {
            files: Vec::new(),
            maps,
            vertices: mesh.positions.len(),
            faces: mesh.faces.len(),
            surface_faces: surface.faces,
            unseen_faces: summary.texture.unseen_faces,
            voxel_size,
            pages: pages.map(|page| [page.width(), page.height()]).collect(),
            up,
            warnings: of_voxels.into_iter().chain(of_faces).chain(of_texture).chain(of_unseen).collect(),
        }
    }
}
