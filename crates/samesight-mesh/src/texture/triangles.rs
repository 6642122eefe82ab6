//! The triangles that photos are chosen for: the mesh's small faces, and parts of its large ones.
//!
//! One photo seldom shows all of a large face, and UVs cannot follow its perspective. The mesh itself is not changed.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_geometry::linear::{add, squared_distance, times};

use crate::mesh::Mesh;

/// The longest edge, over the typical depth. On a surface turned by 45°, perspective then bends it by about a hundredth.
const MAX_EDGE: f64 = 1.0 / 20.0;
/// Longer edges are allowed if the squares of the faces' longest would hold more squares than this. That bounds the parts.
const MAX_SQUARES: f64 = 250_000.0;
/// Corners are numbered in 32 bits, with room for the parts.
const MAX_FACES: usize = 1 << 30;
/// Of each coordinate, in a Morton code.
const MORTON_BITS: u32 = 21;

pub(super) const NO_NEIGHBOUR: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub vertices: [u32; 3],
    /// The face of the mesh that it is, or is a part of.
    pub face: u32,
    pub is_part: bool,
}

pub(super) struct Triangles {
    /// The mesh's, and then those that divide its edges.
    pub positions: Vec<[f64; 3]>,
    /// Along a Morton curve, so that a run of them lies close together.
    pub list: Vec<Triangle>,
    pub max_edge: f64,
}

impl Triangles {
    pub fn new(mesh: &Mesh, typical_depth: f64) -> Result<Self> {
        if mesh.faces.len().max(mesh.positions.len()) > MAX_FACES {
            return Err(Error::InvalidInput(format!(
                "a mesh of over {MAX_FACES} faces or vertices cannot be textured"
            )));
        }
        let squares: Vec<_> =
            mesh.faces.par_iter().map(|&face| longest_edge(&mesh.positions, face).1).collect();
        let max_edge = (MAX_EDGE * typical_depth).max((squares.iter().sum::<f64>() / MAX_SQUARES).sqrt());
        let list = Vec::with_capacity(mesh.faces.len());
        let mut triangles = Self { positions: mesh.positions.clone(), list, max_edge };
        let mut midpoints = BTreeMap::new();
        for ((face, &vertices), square) in (0..).zip(&mesh.faces).zip(squares) {
            if square > max_edge * max_edge {
                triangles.divide(Triangle { vertices, face, is_part: true }, &mut midpoints);
            } else {
                triangles.list.push(Triangle { vertices, face, is_part: false });
            }
        }
        triangles.sort();
        Ok(triangles)
    }

    /// Halves the longest edge until none is too long. That depends on the edge alone, so neighbours divide it alike.
    fn divide(&mut self, triangle: Triangle, midpoints: &mut BTreeMap<[u32; 2], u32>) {
        let (edge, square) = longest_edge(&self.positions, triangle.vertices);
        let [a, b, c] = [0, 1, 2].map(|step| triangle.vertices[(edge + step) % 3]);
        let ends = [a, b].map(|vertex| self.positions[vertex as usize]);
        let position = times(add(ends[0], ends[1]), 0.5);
        // Very far from the origin, rounding may leave an edge as long as it was.
        let is_shorter = ends.iter().all(|&end| squared_distance(end, position) < square / 2.0);
        if square <= self.max_edge * self.max_edge || !is_shorter {
            return self.list.push(triangle);
        }
        let middle = *midpoints.entry([a.min(b), a.max(b)]).or_insert_with(|| {
            self.positions.push(position);
            self.positions.len() as u32 - 1
        });
        self.divide(Triangle { vertices: [a, middle, c], ..triangle }, midpoints);
        self.divide(Triangle { vertices: [middle, b, c], ..triangle }, midpoints);
    }

    fn sort(&mut self) {
        let least =
            [0, 1, 2].map(|axis| self.positions.iter().map(|point| point[axis]).fold(f64::MAX, f64::min));
        let widths = self.positions.iter().flat_map(|point| [0, 1, 2].map(|axis| point[axis] - least[axis]));
        let cells = f64::from((1 << MORTON_BITS) - 1) / widths.fold(f64::MIN_POSITIVE, f64::max);
        let key = |index: usize| {
            let [a, b, c] = self.corners(index);
            let centroid = times(add(add(a, b), c), 1.0 / 3.0);
            let [x, y, z] = [0, 1, 2].map(|axis| spread(((centroid[axis] - least[axis]) * cells) as u64));
            (x | y << 1 | z << 2, index)
        };
        let mut keys: Vec<_> = (0..self.list.len()).into_par_iter().map(key).collect();
        keys.par_sort_unstable();
        self.list = keys.par_iter().map(|&(_, index)| self.list[index]).collect();
    }

    #[inline]
    pub fn corners(&self, triangle: usize) -> [[f64; 3]; 3] {
        self.list[triangle].vertices.map(|vertex| self.positions[vertex as usize])
    }

    /// For the edge from each corner to the next, the corner at which the same edge starts in the neighbouring triangle.
    /// Corners are numbered three to a triangle. Only an edge that has one triangle on each side has neighbours.
    pub fn neighbours(&self) -> Vec<[u32; 3]> {
        let edge = |corner: u32| {
            let vertices = self.list[corner as usize / 3].vertices;
            let from = vertices[corner as usize % 3];
            let to = vertices[(corner as usize + 1) % 3];
            (u64::from(from.min(to)) << 32 | u64::from(from.max(to)), corner, from < to)
        };
        let mut edges: Vec<_> = (0..3 * self.list.len() as u32).into_par_iter().map(edge).collect();
        edges.par_sort_unstable_by_key(|&(ends, ..)| ends);
        let mut neighbours = vec![[NO_NEIGHBOUR; 3]; self.list.len()];
        for sides in edges.chunk_by(|a, b| a.0 == b.0) {
            if let &[(_, first, first_rises), (_, second, second_rises)] = sides
                && first_rises != second_rises
            {
                neighbours.as_flattened_mut()[first as usize] = second;
                neighbours.as_flattened_mut()[second as usize] = first;
            }
        }
        neighbours
    }
}

/// The corner at which the longest edge starts, and the square of its length.
pub(super) fn longest_edge(positions: &[[f64; 3]], vertices: [u32; 3]) -> (usize, f64) {
    let corners = vertices.map(|vertex| positions[vertex as usize]);
    let edges = (0..3).map(|edge| (edge, squared_distance(corners[edge], corners[(edge + 1) % 3])));
    edges.fold((0, 0.0), |longest, edge| if edge.1 > longest.1 { edge } else { longest })
}

/// Puts two zeros before each of the lowest 21 bits.
fn spread(bits: u64) -> u64 {
    let steps = [
        (32, 0x001f_0000_0000_ffff),
        (16, 0x001f_0000_ff00_00ff),
        (8, 0x100f_00f0_0f00_f00f),
        (4, 0x10c3_0c30_c30c_30c3),
        (2, 0x1249_2492_4924_9249),
    ];
    steps.iter().fold(bits, |bits, &(shift, mask): &(u32, u64)| (bits | bits << shift) & mask)
}
