//! The colours of the vertices.

use rayon::prelude::*;

use super::labels::UNSEEN;
use super::levelling::Levels;
use super::rgb::{Mean, Rgb};
use super::triangles::Triangles;

/// For a piece of the mesh that no view shows at all.
const GREY: Rgb = [128.0; 3];

/// The mean of the surface around each vertex. Where no view shows that, the colours spread inwards from its border.
pub(super) fn of_vertices(triangles: &Triangles, labels: &[u32], levels: &[Levels]) -> Vec<Rgb> {
    let mut means = vec![Mean::default(); triangles.positions.len()];
    let mut unseen = Vec::new();
    for ((triangle, &label), levels) in triangles.list.iter().zip(labels).zip(levels) {
        if label == UNSEEN {
            unseen.push(triangle.vertices);
        } else {
            (0..3).for_each(|corner| means[triangle.vertices[corner] as usize].add(levels.colours[corner]));
        }
    }
    spread(&mut means, &unseen);
    means.par_iter().map(|mean| mean.get().unwrap_or(GREY)).collect()
}

/// Ring by ring, gives each vertex without a colour the mean of its neighbours in the ring before.
fn spread(means: &mut [Mean], faces: &[[u32; 3]]) {
    let mut is_known: Vec<_> = means.iter().map(|mean| mean.get().is_some()).collect();
    let edges = faces.iter().flat_map(|&[a, b, c]| [[a, b], [b, a], [b, c], [c, b], [c, a], [a, c]]);
    let mut edges: Vec<_> = edges.filter(|&[_, to]| !is_known[to as usize]).collect();
    edges.par_sort_unstable();
    edges.dedup();
    let mut ring: Vec<_> =
        edges.iter().map(|&[from, _]| from).filter(|&from| is_known[from as usize]).collect();
    ring.dedup();
    while !ring.is_empty() {
        let mut next = Vec::new();
        for from in ring {
            let colour = means[from as usize].get().unwrap_or(GREY);
            let onward = edges[edges.partition_point(|edge| edge[0] < from)..]
                .iter()
                .take_while(|edge| edge[0] == from);
            for &[_, to] in onward.filter(|&&[_, to]| !is_known[to as usize]) {
                if means[to as usize].get().is_none() {
                    next.push(to);
                }
                means[to as usize].add(colour);
            }
        }
        next.iter().for_each(|&vertex| is_known[vertex as usize] = true);
        ring = next;
    }
}
