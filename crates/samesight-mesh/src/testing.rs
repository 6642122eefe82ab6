//! Measures of meshes, for the tests of the surface and of simplification.

use std::collections::BTreeSet;

use samesight_geometry::linear::{dot, norm};
use samesight_testing::hash;

use crate::mesh::{Mesh, area_normal};

pub fn triangles(mesh: &Mesh) -> impl Iterator<Item = [[f64; 3]; 3]> {
    mesh.faces.iter().map(|face| face.map(|vertex| mesh.positions[vertex as usize]))
}

pub fn area(mesh: &Mesh) -> f64 {
    triangles(mesh).map(|triangle| norm(area_normal(triangle)) / 2.0).sum()
}

/// Of a closed mesh. It is negative if the faces turn inwards.
pub fn volume(mesh: &Mesh) -> f64 {
    triangles(mesh).map(|triangle| dot(triangle[0], area_normal(triangle)) / 6.0).sum()
}

/// The edges that have one face. It asserts that the others have two, which run along them in opposite directions.
#[track_caller]
pub fn border(mesh: &Mesh) -> Vec<[u32; 2]> {
    mesh.check().unwrap();
    let edges = BTreeSet::from_iter(mesh.faces.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]));
    assert_eq!(edges.len(), 3 * mesh.faces.len(), "some edges run twice in one direction");
    edges.iter().copied().filter(|&[a, b]| !edges.contains(&[b, a])).collect()
}

/// The vertices less the edges plus the faces, which is 2 for a sphere.
pub fn euler_characteristic(mesh: &Mesh) -> isize {
    let edges = (3 * mesh.faces.len() + border(mesh).len()) / 2;
    (mesh.positions.len() + mesh.faces.len()) as isize - edges as isize
}

pub fn hash_of(mesh: &Mesh) -> u64 {
    hash(&[bytemuck::cast_slice(&mesh.positions), bytemuck::cast_slice::<_, u8>(&mesh.faces)].concat())
}
