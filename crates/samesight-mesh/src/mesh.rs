//! A triangle mesh and its texture.

use samesight_base::{Error, Result};
use samesight_geometry::linear::{add, all_finite, cross, norm, sub};
use samesight_vision::image::Image;

/// Triangles that share their vertices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// The vertices, in the world of the poses.
    pub positions: Vec<[f64; 3]>,
    /// The vertices of each triangle, anticlockwise as seen from outside.
    pub faces: Vec<[u32; 3]>,
    /// The sRGB colour of each vertex, or none at all.
    pub colours: Vec<[u8; 3]>,
    /// The images on its faces.
    pub texture: Option<Texture>,
}

/// The images on a mesh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texture {
    /// In sRGB.
    pub pages: Vec<Image<[u8; 3]>>,
    /// One for each face of the mesh.
    pub faces: Vec<FaceTexture>,
}

/// Where a face lies in a [`Texture`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FaceTexture {
    /// The index of its page.
    pub page: u32,
    /// The UV of each corner, from 0 to 1 from the page's top left.
    pub corners: [[f32; 2]; 3],
}

impl Mesh {
    /// Refuses a mesh whose parts do not fit together, or whose numbers are not finite.
    pub fn check(&self) -> Result<()> {
        let refuse = |cause: String| Err(Error::InvalidInput(cause));
        let vertices = self.positions.len();
        let faces = self.faces.len();
        if vertices.max(faces) >= u32::MAX as usize {
            return refuse(format!(
                "the mesh has {vertices} vertices and {faces} faces, too many for 32 bits"
            ));
        }
        if let Some(vertex) = self.positions.iter().position(|position| !all_finite(position)) {
            return refuse(format!("vertex {vertex} of the mesh is not finite"));
        }
        let is_outside = |face: &[u32; 3]| face.iter().any(|&vertex| vertex as usize >= vertices);
        if let Some(face) = self.faces.iter().position(is_outside) {
            return refuse(format!("face {face} names a vertex beyond the mesh's {vertices}"));
        }
        if !self.colours.is_empty() && self.colours.len() != vertices {
            return refuse(format!("the mesh has {} colours for {vertices} vertices", self.colours.len()));
        }
        let Some(texture) = &self.texture else { return Ok(()) };
        if texture.faces.len() != faces {
            return refuse(format!(
                "the texture has {} faces, but the mesh has {faces}",
                texture.faces.len()
            ));
        }
        let is_off_page = |face: &FaceTexture| {
            face.page as usize >= texture.pages.len()
                || !face.corners.as_flattened().iter().all(|part| (0.0..=1.0).contains(part))
        };
        match texture.faces.iter().position(is_off_page) {
            Some(face) => refuse(format!("face {face} lies outside the pages of the texture")),
            None => Ok(()),
        }
    }

    /// The unit normal of each vertex: the mean of its faces', weighted by their areas. Where that vanishes, it is along z.
    ///
    /// It panics on a face that [`check`](Self::check) would refuse.
    pub fn normals(&self) -> Vec<[f32; 3]> {
        let mut sums = vec![[0.0; 3]; self.positions.len()];
        for face in &self.faces {
            let normal = area_normal(face.map(|vertex| self.positions[vertex as usize]));
            for &vertex in face {
                sums[vertex as usize] = add(sums[vertex as usize], normal);
            }
        }
        let unit = |sum: [f64; 3]| {
            let length = norm(sum);
            if length.is_normal() { sum.map(|part| (part / length) as f32) } else { [0.0, 0.0, 1.0] }
        };
        sums.into_iter().map(unit).collect()
    }
}

/// A triangle's normal, as long as twice its area.
#[inline]
pub(crate) fn area_normal([a, b, c]: [[f64; 3]; 3]) -> [f64; 3] {
    cross(sub(b, a), sub(c, a))
}
