//! The triangles that photos are chosen for: the mesh's small faces, and parts of its large ones.
//!
//! One photo seldom shows all of a large face, and UVs cannot follow its perspective. The mesh itself is not changed.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_geometry::linear::{add, squared_distance, times};

use super::viewpoints::Viewpoints;
use crate::mesh::Mesh;

/// The longest edge, over its middle's distance from the nearest camera. On a surface turned by 45°, perspective then bends it by
/// about a hundredth.
const MAX_EDGE: f64 = 1.0 / 20.0;
/// No edge counts as nearer than this, over the typical depth. A camera may lie on a face.
const MIN_DISTANCE: f64 = 1.0 / 100.0;
/// Longer edges are allowed if the squares of the faces' longest would hold more squares than this.
const MAX_SQUARES: f64 = 250_000.0;
/// That misjudges a face that passes close by many cameras. So they are also allowed if there would be more cuts than this.
const MAX_CUTS: usize = 1 << 21;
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
}

/// Measures edges by how long they look from the nearest camera.
struct Gauge {
    viewpoints: Viewpoints,
    min_distance: f64,
}

impl Gauge {
    /// The square of an edge's length over its distance.
    fn square(&self, [from, to]: [[f64; 3]; 2]) -> f64 {
        let nearest = self.viewpoints.nearest(times(add(from, to), 0.5), f64::MAX);
        squared_distance(from, to) / nearest.max(self.min_distance * self.min_distance)
    }
}

impl Triangles {
    pub fn new(mesh: &Mesh, centres: Vec<[f64; 3]>, typical_depth: f64) -> Result<Self> {
        if mesh.faces.len().max(mesh.positions.len()) > MAX_FACES {
            return Err(Error::InvalidInput(format!(
                "a mesh of over {MAX_FACES} faces or vertices cannot be textured"
            )));
        }
        let gauge =
            Gauge { viewpoints: Viewpoints::new(centres), min_distance: MIN_DISTANCE * typical_depth };
        let square = |&face: &[u32; 3]| {
            let (edge, _) = longest_edge(&mesh.positions, face);
            gauge.square([edge, (edge + 1) % 3].map(|corner| mesh.positions[face[corner] as usize]))
        };
        let squares: Vec<_> = mesh.faces.par_iter().map(square).collect();
        let mut max_square = (MAX_EDGE * MAX_EDGE).max(squares.iter().sum::<f64>() / MAX_SQUARES);
        loop {
            if let Some(mut triangles) = Self::divided(mesh, &gauge, &squares, max_square) {
                triangles.sort();
                return Ok(triangles);
            }
            max_square *= 4.0;
        }
    }

    /// Halves edges until none is too long, unless that takes too many cuts. `squares` are those of the faces' longest edges.
    fn divided(mesh: &Mesh, gauge: &Gauge, squares: &[f64], max_square: f64) -> Option<Self> {
        let mut positions = mesh.positions.clone();
        let mut list = Vec::with_capacity(mesh.faces.len());
        let mut midpoints = BTreeMap::new();
        let mut pending = Vec::new();
        let mut cuts = 0;
        // The middles of a face's other edges are at most half its longest edge nearer.
        let margin = 1.0 + max_square.sqrt() / 2.0;
        let surely_short = max_square / (margin * margin);
        for ((face, &vertices), &square) in (0..).zip(&mesh.faces).zip(squares) {
            let whole = Triangle { vertices, face, is_part: false };
            if square <= surely_short {
                list.push(whole);
                continue;
            }
            pending.push(whole);
            while let Some(triangle) = pending.pop() {
                let Some([a, b, c]) = edge_to_halve(&positions, triangle.vertices, gauge, max_square) else {
                    list.push(triangle);
                    continue;
                };
                cuts += 1;
                if cuts > MAX_CUTS {
                    return None;
                }
                let middle = *midpoints.entry([a.min(b), a.max(b)]).or_insert_with(|| {
                    positions.push(times(add(positions[a as usize], positions[b as usize]), 0.5));
                    positions.len() as u32 - 1
                });
                let part = |vertices| Triangle { vertices, face, is_part: true };
                pending.extend([[middle, b, c], [a, middle, c]].map(part));
            }
        }
        Some(Self { positions, list })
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

/// The vertices, starting with the longest edge that is too long. Whether one is depends on it alone, so neighbours divide it alike.
fn edge_to_halve(
    positions: &[[f64; 3]],
    [a, b, c]: [u32; 3],
    gauge: &Gauge,
    max_square: f64,
) -> Option<[u32; 3]> {
    let mut chosen = None;
    let mut longest = 0.0;
    for vertices @ [from, to, _] in [[a, b, c], [b, c, a], [c, a, b]] {
        let ends = [from, to].map(|vertex| positions[vertex as usize]);
        let square = squared_distance(ends[0], ends[1]);
        let middle = times(add(ends[0], ends[1]), 0.5);
        // Very far from the origin, rounding may leave an edge as long as it was.
        let gets_shorter = || ends.iter().all(|&end| squared_distance(end, middle) < square / 2.0);
        if square > longest && gauge.square(ends) > max_square && gets_shorter() {
            chosen = Some(vertices);
            longest = square;
        }
    }
    chosen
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
