//! What a mesh file is written from.

use rayon::prelude::*;
use samesight_geometry::linear::{all_finite, norm};
use samesight_vision::image::Image;

use crate::ply::MAX_FLOAT_COORDINATE;

/// PLY's indices are signed.
const MAX_VERTICES: usize = i32::MAX as usize;
/// Each corner may become a vertex of its own, with an index of 32 bits.
const MAX_FACES: usize = u32::MAX as usize / 3 - 1;
/// JPEG's limit.
const MAX_PAGE_SIDE: usize = u16::MAX as usize;

/// A triangle mesh.
#[derive(Clone, Copy, Debug)]
pub struct MeshParts<'a> {
    /// The vertices.
    pub positions: &'a [[f64; 3]],
    /// The unit normal of each vertex.
    pub normals: &'a [[f32; 3]],
    /// The sRGB colour of each vertex, or none at all. Beside a texture, only PLY stores them.
    pub colours: &'a [[u8; 3]],
    /// The vertices of each triangle, anticlockwise as seen from outside.
    pub faces: &'a [[u32; 3]],
    /// The images on its faces.
    pub texture: Option<TextureParts<'a>>,
    /// The direction that is up in its world. A glb file turns it to glTF's Y. The others keep the world as it is.
    pub up: [f64; 3],
}

/// The images on a mesh.
#[derive(Clone, Copy, Debug)]
pub struct TextureParts<'a> {
    /// In sRGB.
    pub pages: &'a [Image<[u8; 3]>],
    /// The page of each face.
    pub face_pages: &'a [u32],
    /// The UVs of each face's corners, from 0 to 1 from the page's top left.
    pub face_corners: &'a [[[f32; 2]; 3]],
}

fn require(holds: bool, cause: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause.to_string()) }
}

impl MeshParts<'_> {
    /// Says why no format could store it.
    pub(super) fn check(&self) -> Result<(), String> {
        let vertices = self.positions.len();
        let faces = self.faces.len();
        check_counts(vertices, faces)?;
        require(
            self.normals.len() == vertices && [0, vertices].contains(&self.colours.len()),
            format_args!(
                "the mesh has {} normals and {} colours for {vertices} vertices",
                self.normals.len(),
                self.colours.len()
            ),
        )?;
        let is_finite = self.positions.par_iter().all(|position| all_finite(position))
            && self.normals.as_flattened().par_iter().all(|part| part.is_finite());
        require(is_finite, "a vertex or a normal of the mesh is not finite")?;
        require(
            self.faces.as_flattened().par_iter().all(|&vertex| (vertex as usize) < vertices),
            format_args!("a face names a vertex beyond the mesh's {vertices}"),
        )?;
        require(norm(self.up).is_normal(), format_args!("{:?} is no direction that could be up", self.up))?;
        self.texture.map_or(Ok(()), |texture| texture.check(faces))
    }

    /// Whether floats would lose a millimetre.
    pub(super) fn is_far(&self) -> bool {
        self.positions.as_flattened().par_iter().any(|part| part.abs() > MAX_FLOAT_COORDINATE)
    }
}

fn check_counts(vertices: usize, faces: usize) -> Result<(), String> {
    require(faces > 0, "the mesh has no faces")?;
    require(
        vertices <= MAX_VERTICES && faces <= MAX_FACES,
        format_args!(
            "the mesh has {vertices} vertices and {faces} faces, but indices of 32 bits allow {MAX_VERTICES} and \
             {MAX_FACES}: simplify it"
        ),
    )
}

impl TextureParts<'_> {
    fn check(&self, faces: usize) -> Result<(), String> {
        require(
            self.face_pages.len() == faces && self.face_corners.len() == faces,
            format_args!("the texture does not have the mesh's {faces} faces"),
        )?;
        let uvs = self.face_corners.as_flattened().as_flattened();
        let is_on_pages = self.face_pages.par_iter().all(|&page| (page as usize) < self.pages.len())
            && uvs.par_iter().all(|part| (0.0..=1.0).contains(part));
        require(is_on_pages, "a face lies outside the pages of the texture")?;
        let mut sides = self.pages.iter().flat_map(|page| [page.width(), page.height()]);
        require(
            sides.all(|side| (1..=MAX_PAGE_SIDE).contains(&side)),
            format_args!("the sides of a texture's page must be from 1 to {MAX_PAGE_SIDE}"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_beyond_32_bits_are_refused() {
        assert_eq!(check_counts(MAX_VERTICES, MAX_FACES), Ok(()));
        assert!(check_counts(MAX_VERTICES + 1, 1).unwrap_err().contains("2147483648 vertices"));
        assert!(check_counts(3, MAX_FACES + 1).unwrap_err().ends_with("simplify it"));
    }
}
