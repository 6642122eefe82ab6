//! Cuts a mesh into parts that threads can simplify apart. The cuts depend on the mesh and the round alone.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use samesight_geometry::linear::{Matrix3, dot, small_rotation};

/// The most faces in a part, roughly. Its tables then stay in a core's cache.
const PART_FACES: usize = 12_000;
/// How many faces of each part place the cuts.
const SAMPLES: usize = 32;
const UNUSED: u32 = 0;
const SHARED: u32 = u32::MAX;

/// A plane, with the points whose product with `normal` is below `offset` on its first side.
#[derive(Clone, Copy, Default)]
struct Cut {
    normal: [f64; 3],
    offset: f64,
}

pub struct Partition {
    /// The faces of each part.
    pub parts: Vec<Vec<[u32; 3]>>,
    /// For each vertex, one more than the part that uses it, or [`UNUSED`] or [`SHARED`].
    users: Vec<AtomicU32>,
}

impl Partition {
    /// Faces that repeat a vertex are left out.
    pub fn new(positions: &[[f64; 3]], faces: &[[u32; 3]], round: usize) -> Self {
        let count = faces.len().div_ceil(PART_FACES).next_power_of_two();
        let place = |face: &[u32; 3]| positions[face[0].min(face[1]).min(face[2]) as usize];
        let mut samples =
            Vec::from_iter(faces.iter().step_by(faces.len() / (SAMPLES * count) + 1).map(place));
        // Other axes in each round move the cuts, along which nothing can collapse.
        let axes = small_rotation([0.9, 0.5, 0.7].map(|turn| turn * (round % 7) as f64));
        let mut cuts = vec![Cut::default(); count];
        place_cuts(&mut samples, &axes, 1, &mut cuts);

        let sort_chunk = |faces: &[[u32; 3]]| {
            let mut parts = vec![Vec::new(); count];
            for face in faces.iter().filter(|[a, b, c]| a != b && b != c && c != a) {
                let point = place(face);
                let mut node = 1;
                while let Some(cut) = cuts.get(node) {
                    node = 2 * node + usize::from(dot(cut.normal, point) >= cut.offset);
                }
                parts[node - count].push(*face);
            }
            parts
        };
        let chunks: Vec<_> = faces.par_chunks(faces.len() / 128 + 1).map(sort_chunk).collect();
        let users: Vec<_> = positions.par_iter().map(|_| AtomicU32::new(UNUSED)).collect();
        let collect_part = |part: usize| {
            let faces = Vec::from_iter(chunks.iter().map(|chunk| chunk[part].as_slice())).concat();
            let name = part as u32 + 1;
            for &vertex in faces.as_flattened() {
                let user = &users[vertex as usize];
                if user.load(Relaxed) != name
                    && user.compare_exchange(UNUSED, name, Relaxed, Relaxed).is_err()
                {
                    user.store(SHARED, Relaxed);
                }
            }
            faces
        };
        let parts = (0..count).into_par_iter().map(collect_part).collect();
        Self { parts, users }
    }

    /// Whether several parts use a vertex.
    pub fn is_shared(&self, vertex: u32) -> bool {
        self.users[vertex as usize].load(Relaxed) == SHARED
    }
}

/// Halves the points along their longest axis, and so on. The children of `node` are twice that and the next.
fn place_cuts(points: &mut [[f64; 3]], axes: &Matrix3, node: usize, cuts: &mut [Cut]) {
    if node >= cuts.len() || points.is_empty() {
        return;
    }
    let extent = |axis: [f64; 3]| {
        let along = points.iter().map(|&point| dot(axis, point));
        along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min)
    };
    let extents = axes.map(extent);
    let normal = axes[(1..3).fold(0, |best, axis| if extents[axis] > extents[best] { axis } else { best })];
    // A stable sort leaves no tie to the library's choice.
    points.sort_by(|&a, &b| dot(normal, a).total_cmp(&dot(normal, b)));
    let (first, second) = points.split_at_mut(points.len() / 2);
    cuts[node] = Cut { normal, offset: dot(normal, second[0]) };
    place_cuts(first, axes, 2 * node, cuts);
    place_cuts(second, axes, 2 * node + 1, cuts);
}
