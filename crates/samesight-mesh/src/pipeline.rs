//! From views to a textured mesh.

use samesight_base::options;
use samesight_device::Device;

use crate::mesh::Mesh;
use crate::simplify::{MIN_FACES, simplify_with_progress};
use crate::surface::{SurfaceOptions, SurfaceSummary, extract};
use crate::texture::{TextureOptions, TextureSummary, texture};
use crate::views::{Step, Views};

options! {
    /// How views become a textured mesh.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct MeshOptions {
        /// How the surface is found.
        surface: SurfaceOptions = SurfaceOptions::default();
        /// The mesh is simplified to at most this many faces.
        faces: Option<usize> = Some(500_000), in MIN_FACES as u32.., with limit();
        /// How it is textured.
        texture: TextureOptions = TextureOptions::default();
    }
}

/// What [`build`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MeshSummary {
    /// Of the surface, before it was simplified.
    pub surface: SurfaceSummary,
    /// The faces that simplification left out, since the surface had too many pieces and tunnels.
    pub omitted_faces: usize,
    /// Of the texture.
    pub texture: TextureSummary,
}

/// [Extracts](extract) the views' surface, [simplifies](crate::simplify()) it and [textures](texture()) it.
pub fn build<V: Views>(
    device: &Device,
    views: &V,
    options: &MeshOptions,
) -> Result<(Mesh, MeshSummary), V::Error> {
    options.check()?;
    let (mut mesh, surface) = extract(device, views, &options.surface)?;
    let mut omitted_faces = 0;
    if let Some(faces) = options.faces.filter(|&faces| faces < mesh.faces.len()) {
        let advance = |done, total| views.advance(Step::Simplify, done, total);
        (mesh, omitted_faces) = simplify_with_progress(device, &mesh, faces, &advance)?;
    }
    let texture = texture(device, &mut mesh, views, &options.texture)?;
    Ok((mesh, MeshSummary { surface, omitted_faces, texture }))
}
