//! Gives a vertex one copy for each place that it has in the texture.

use std::ops::Range;

use rayon::prelude::*;

use super::parts::TextureParts;

/// A vertex at one place on a page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TexturedVertex {
    page: u32,
    /// Its index in the mesh.
    pub vertex: u32,
    uv_bits: [u32; 2],
}

impl TexturedVertex {
    pub fn uv(&self) -> [f32; 2] {
        self.uv_bits.map(f32::from_bits)
    }
}

/// What lies on one page.
pub(super) struct Section {
    pub page: usize,
    pub vertices: Range<usize>,
    pub faces: Range<usize>,
}

/// A mesh with its seams split, in the order of its pages.
pub(super) struct SplitMesh {
    pub vertices: Vec<TexturedVertex>,
    /// Indices of those.
    pub faces: Vec<[u32; 3]>,
    /// One for each page that has a face.
    pub sections: Vec<Section>,
}

pub(super) fn split(faces: &[[u32; 3]], texture: &TextureParts) -> SplitMesh {
    let mut order: Vec<_> = (0..faces.len() as u32).collect();
    order.par_sort_by_key(|&face| texture.face_pages[face as usize]);
    let place = |corner: u32| {
        let face = order[corner as usize / 3] as usize;
        let within = corner as usize % 3;
        let vertex = TexturedVertex {
            page: texture.face_pages[face],
            vertex: faces[face][within],
            uv_bits: texture.face_corners[face][within].map(f32::to_bits),
        };
        (vertex, corner)
    };
    let mut corners: Vec<_> = (0..3 * faces.len() as u32).into_par_iter().map(place).collect();
    corners.par_sort_unstable_by_key(|&(vertex, _)| vertex);

    let mut vertices = Vec::new();
    let mut split_faces = vec![[0; 3]; faces.len()];
    let mut sections = Vec::<Section>::new();
    for on_page in corners.chunk_by(|(a, _), (b, _)| a.page == b.page) {
        let first_vertex = vertices.len();
        let first_face = sections.last().map_or(0, |section| section.faces.end);
        for &(vertex, corner) in on_page {
            if vertices.last() != Some(&vertex) {
                vertices.push(vertex);
            }
            split_faces.as_flattened_mut()[corner as usize] = vertices.len() as u32 - 1;
        }
        sections.push(Section {
            page: on_page[0].0.page as usize,
            vertices: first_vertex..vertices.len(),
            faces: first_face..first_face + on_page.len() / 3,
        });
    }
    SplitMesh { vertices, faces: split_faces, sections }
}
