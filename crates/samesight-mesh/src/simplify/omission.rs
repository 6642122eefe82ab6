//! Leaves faces out of a mesh that collapses alone cannot reduce.
//!
//! Sizes count in the vertices of the original mesh, as errors do. So near detail does not go before far debris.

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::norm;

use crate::mesh::{Mesh, area_normal};

/// A piece is small if its even share of the faces that stay is less than this.
const SMALL_PIECE_FACES: f64 = 16.0;

/// The mesh less `count` faces: first whole small pieces, and then the smallest faces. Without `masses`, it is the original.
pub fn without_smallest(mesh: &Mesh, masses: Option<&[u32]>, count: usize) -> Mesh {
    let mass_of = |vertex: usize| masses.map_or(1.0, |masses| f64::from(masses[vertex]));
    let faces = without_small_pieces(mesh, &mass_of, count);
    let missing = count - (mesh.faces.len() - faces.len());

    let area = |face: &[u32; 3]| norm(area_normal(face.map(|vertex| mesh.positions[vertex as usize])));
    let areas: Vec<_> = faces.par_iter().map(area).collect();
    let mut areas_around = vec![0.0; mesh.positions.len()];
    for (face, area) in faces.iter().zip(&areas) {
        face.iter().for_each(|&vertex| areas_around[vertex as usize] += area);
    }
    let with_size = |(face, area): ([u32; 3], f64)| {
        let mass: f64 = face.iter().map(|&vertex| mass_of(vertex as usize)).sum();
        let around: f64 = face.iter().map(|&vertex| areas_around[vertex as usize]).sum();
        (if area.is_normal() { mass * (area / around) } else { 0.0 }, face)
    };
    let mut by_size: Vec<_> = faces.into_par_iter().zip(areas).map(with_size).collect();
    by_size.par_sort_by(|first, second| first.0.total_cmp(&second.0));
    let faces = by_size[missing..].iter().map(|&(_, face)| face).collect();
    Mesh { positions: mesh.positions.clone(), faces, ..Mesh::default() }
}

/// The faces but for at most `count`, which are those of small pieces, from the smallest up.
fn without_small_pieces(mesh: &Mesh, mass_of: &dyn Fn(usize) -> f64, count: usize) -> Vec<[u32; 3]> {
    let vertices = mesh.positions.len();
    let mut pieces = UnionFind::new(vertices);
    for &[a, b, c] in &mesh.faces {
        pieces.join(a as usize, b as usize);
        pieces.join(a as usize, c as usize);
    }
    let roots: Vec<_> = (0..vertices).map(|vertex| pieces.root(vertex)).collect();
    let mut masses = vec![0.0; vertices];
    let mut face_counts = vec![0; vertices];
    roots.iter().enumerate().for_each(|(vertex, &root)| masses[root] += mass_of(vertex));
    mesh.faces.iter().for_each(|face| face_counts[roots[face[0] as usize]] += 1);

    let mut small: Vec<_> = (0..vertices).filter(|&root| face_counts[root] > 0).collect();
    let mass_per_face =
        small.iter().map(|&root| masses[root]).sum::<f64>() / (mesh.faces.len() - count) as f64;
    small.retain(|&root| masses[root] < SMALL_PIECE_FACES * mass_per_face);
    small.sort_by(|&first, &second| masses[first].total_cmp(&masses[second]));
    let mut is_dropped = vec![false; vertices];
    let mut missing = count;
    for root in small {
        let Some(rest) = missing.checked_sub(face_counts[root]) else { break };
        is_dropped[root] = true;
        missing = rest;
    }
    mesh.faces.iter().copied().filter(|face| !is_dropped[roots[face[0] as usize]]).collect()
}
