//! Drops the small connected pieces of a mesh.

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;

use crate::chunks::concatenate;
use crate::mesh::Mesh;

const CHUNK: usize = 1 << 14;

/// The largest piece and those with at least `min_faces`, without unused vertices, and the number of pieces dropped.
pub fn large_pieces(mesh: &Mesh, min_faces: usize) -> (Mesh, usize) {
    let mut pieces = UnionFind::new(mesh.positions.len());
    let mut sizes = vec![0_u32; mesh.positions.len()];
    for &[a, b, c] in &mesh.faces {
        pieces.join(a as usize, b as usize);
        pieces.join(a as usize, c as usize);
        sizes[a as usize] += 1;
    }
    for vertex in 0..sizes.len() {
        let size = std::mem::take(&mut sizes[vertex]);
        sizes[pieces.root(vertex)] += size;
    }
    let largest = sizes.par_iter().copied().max().unwrap_or(0);
    let least = min_faces.min(largest as usize).max(1) as u32;
    let dropped = sizes.par_iter().filter(|size| (1..least).contains(size)).count();

    // A vertex is kept if the number after its own is higher.
    let mut numbers = Vec::with_capacity(sizes.len() + 1);
    numbers.push(0);
    for vertex in 0..sizes.len() {
        numbers.push(numbers[vertex] + u32::from(sizes[pieces.root(vertex)] >= least));
    }
    let is_kept = |vertex: usize| numbers[vertex + 1] > numbers[vertex];
    let kept_positions = |(chunk, positions): (usize, &[[f64; 3]])| {
        let kept = (chunk * CHUNK..).zip(positions).filter(|&(vertex, _)| is_kept(vertex));
        Vec::from_iter(kept.map(|(_, &position)| position))
    };
    let kept_faces = |faces: &[[u32; 3]]| {
        let kept = faces.iter().filter(|face| is_kept(face[0] as usize));
        Vec::from_iter(kept.map(|face| face.map(|vertex| numbers[vertex as usize])))
    };
    let positions: Vec<_> = mesh.positions.par_chunks(CHUNK).enumerate().map(kept_positions).collect();
    let positions = concatenate(&Vec::from_iter(positions.iter().map(Vec::as_slice)));
    let faces: Vec<_> = mesh.faces.par_chunks(CHUNK).map(kept_faces).collect();
    let faces = concatenate(&Vec::from_iter(faces.iter().map(Vec::as_slice)));
    (Mesh { positions, faces, ..Mesh::default() }, dropped)
}
