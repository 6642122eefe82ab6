//! Hides the steps in colour that remain where two views meet.
//!
//! A vertex has a node for each view around it, and each node an offset. Across a seam the offsets make up for the step,
//! and within a view they change as little as they can.

use std::array::from_fn;

use rayon::prelude::*;

use super::candidates::{Candidates, OCTAVE};
use super::labels::UNSEEN;
use super::least_squares::{Link, solve};
use super::rgb::{Mean, Rgb};
use super::triangles::{NO_NEIGHBOUR, Triangles};

/// Beside 1 for an edge within a view. A step is measured on few pixels, so it is averaged along the seam.
const SEAM_WEIGHT: f32 = 1.0;
/// For a step whose two sides no one view shows.
const UNMATCHED_WEIGHT: f32 = 0.2;
/// A view that a triangle doubts by more than this beyond its own may show something else there.
const MAX_EXTRA_DOUBT: u8 = 3 * OCTAVE as u8;
/// A step of this many levels has half the weight. Far larger ones come from an edge that the two views place differently.
const USUAL_STEP: f32 = 24.0;
/// An offset fades over about 0.5 / sqrt(LEAK) edges.
const LEAK: f32 = 0.0005;
const STEPS: usize = 60;
/// The triangles whose links one task finds.
const RUN: usize = 4096;

/// The corners of a triangle. They are 0 if no view shows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Levels {
    /// What is added to the view's colour, after its gain.
    pub offsets: [Rgb; 3],
    /// The outcome, as a mean over the corner's third.
    pub colours: [Rgb; 3],
}

/// Numbers the nodes. A vertex's first has the vertex's own index.
struct Nodes {
    first_labels: Vec<u32>,
    /// The vertex and label of each other node, in order.
    others: Vec<[u32; 2]>,
}

impl Nodes {
    fn new(triangles: &Triangles, labels: &[u32]) -> Self {
        let mut first_labels = vec![UNSEEN; triangles.positions.len()];
        let mut others = Vec::new();
        for (triangle, &label) in triangles.list.iter().zip(labels).filter(|&(_, &label)| label != UNSEEN) {
            for vertex in triangle.vertices {
                let first = &mut first_labels[vertex as usize];
                if *first == UNSEEN {
                    *first = label;
                } else if *first != label {
                    others.push([vertex, label]);
                }
            }
        }
        others.par_sort_unstable();
        others.dedup();
        Self { first_labels, others }
    }

    fn count(&self) -> usize {
        self.first_labels.len() + self.others.len()
    }

    #[inline]
    fn of(&self, vertex: u32, label: u32) -> u32 {
        if self.first_labels[vertex as usize] == label {
            return vertex;
        }
        (self.first_labels.len() + self.others.partition_point(|&other| other < [vertex, label])) as u32
    }
}

/// The weight of the step at one end of a seam's edge, and how much lighter the second view is there than the first.
///
/// Each of the two `sides` is a triangle's candidates with its corner at that end. The surface itself may change its colour from
/// one to the other. Any view that shows both tells by how much, and that is no part of the step.
fn step(sides: [(&Candidates, usize); 2], views: [u32; 2], gains: &[Rgb]) -> (f32, Rgb) {
    let colour = |side: usize, view: u32| {
        let (candidates, corner) = sides[side];
        let candidate = candidates.of_view(view)?;
        let is_fit =
            candidates.of_view(views[side])?.doubt.saturating_add(MAX_EXTRA_DOUBT) >= candidate.doubt;
        is_fit.then(|| candidate.corner_colour(corner, gains[view as usize]))
    };
    let change = |[first, second]: [u32; 2]| -> Option<Rgb> {
        let from = colour(0, first)?;
        let to = colour(1, second)?;
        Some(from_fn(|channel| to[channel] - from[channel]))
    };
    let mut of_surface = Mean::default();
    sides[0].0.iter().filter_map(|candidate| change([candidate.view; 2])).for_each(|own| of_surface.add(own));
    let (weight, of_surface) =
        of_surface.get().map_or((UNMATCHED_WEIGHT, [0.0; 3]), |mean| (SEAM_WEIGHT, mean));
    let shown = change(views).unwrap_or_default();
    let step: Rgb = from_fn(|channel| shown[channel] - of_surface[channel]);
    let size = step.iter().map(|part| part.abs()).fold(0.0, f32::max) / USUAL_STEP;
    (weight / (1.0 + size * size), step)
}

/// The levels of each triangle.
pub(super) fn level(
    triangles: &Triangles,
    neighbours: &[[u32; 3]],
    candidates: &[Candidates],
    labels: &[u32],
    gains: &[Rgb],
) -> Vec<Levels> {
    let nodes = Nodes::new(triangles, labels);
    let add_links = |triangle: usize, links: &mut Vec<Link>| {
        let label = labels[triangle];
        let vertices = triangles.list[triangle].vertices;
        for (edge, neighbour) in neighbours[triangle].into_iter().enumerate() {
            let other = neighbour as usize / 3;
            let other_label = if neighbour == NO_NEIGHBOUR { UNSEEN } else { labels[other] };
            let ends = [edge, (edge + 1) % 3];
            if other_label != label || triangle < other {
                links.push(Link {
                    nodes: ends.map(|end| nodes.of(vertices[end], label)),
                    weight: 1.0,
                    difference: [0.0; 3],
                });
            }
            if other_label != UNSEEN && label < other_label {
                let views = [label, other_label];
                // The neighbour runs along the edge the other way.
                for (end, other_end) in
                    ends.into_iter().zip([(neighbour as usize + 1) % 3, neighbour as usize % 3])
                {
                    let sides = [(&candidates[triangle], end), (&candidates[other], other_end)];
                    let (weight, difference) = step(sides, views, gains);
                    links.push(Link {
                        nodes: views.map(|view| nodes.of(vertices[end], view)),
                        weight,
                        difference,
                    });
                }
            }
        }
    };
    let links_of_run = |(run, labels): (usize, &[u32])| {
        let mut links = Vec::new();
        for (triangle, _) in (run * RUN..).zip(labels).filter(|&(_, &label)| label != UNSEEN) {
            add_links(triangle, &mut links);
        }
        links
    };
    let links: Vec<_> = labels.par_chunks(RUN).enumerate().map(links_of_run).collect();
    let offsets = solve(nodes.count(), &links, LEAK, STEPS);

    let levels = |triangle: usize| {
        let label = labels[triangle];
        let candidate = candidates[triangle].of_view(label)?;
        let offsets =
            triangles.list[triangle].vertices.map(|vertex| offsets[nodes.of(vertex, label) as usize]);
        let colours = from_fn(|corner| {
            let colour = candidate.corner_colour(corner, gains[label as usize]);
            from_fn(|channel| colour[channel] + offsets[corner][channel])
        });
        Some(Levels { offsets, colours })
    };
    (0..labels.len()).into_par_iter().map(|triangle| levels(triangle).unwrap_or_default()).collect()
}
