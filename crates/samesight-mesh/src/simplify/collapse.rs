//! Collapses the edges of one part, the cheapest first.
//!
//! Corner `3 f + n` is the `n`th of face `f`. It also names the edge from there to the face's next corner.

use samesight_geometry::linear::{add, cross, dot, norm, squared_distance, sub, times};

use super::quadric::Quadric;
use crate::mesh::area_normal;

/// Errors are ranked in steps of about a fifth, from 2^-20 to 2^44. So the queue needs no sorting.
pub const RANKS: usize = 256;
/// The weight of moving a border along the surface, against leaving the surface. Scanned borders are ragged, and a larger weight
/// would spend faces on that.
const BORDER_WEIGHT: f64 = 0.1;
/// The same for moving any vertex. It keeps faces even where the surface is flat.
const POINT_WEIGHT: f64 = 1e-4;
/// No face turns further than this cosine allows, which is 72 degrees.
const MIN_COSINE: f64 = 0.3;
/// No face gets thinner than this: twice its area, over the sum of its sides' squares.
const MIN_ROUNDNESS: f64 = 0.01;
const NONE: u32 = u32::MAX;

/// Some faces, with their own numbers for their vertices.
pub struct Part {
    pub positions: Vec<[f64; 3]>,
    /// How many vertices of the original mesh each stands for.
    pub masses: Vec<u32>,
    /// Whether other parts use the vertex too, so that it must stay as it is.
    pub is_shared: Vec<bool>,
    pub faces: Vec<[u32; 3]>,
}

/// Two vertices that become one.
pub struct Collapse {
    pub kept: u32,
    pub removed: u32,
    pub position: [f64; 3],
    /// Of its error, or of the largest before it.
    pub rank: u8,
    /// How many faces go.
    pub faces: u8,
}

/// A face at a vertex, with its other two vertices in order.
#[derive(Clone, Copy)]
struct Wedge {
    corner: u32,
    others: [u32; 2],
}

struct Collapser<'a> {
    is_shared: &'a [bool],
    /// Positions are taken from here, so that quadrics keep their precision far from the origin.
    origin: [f64; 3],
    positions: Vec<[f64; 3]>,
    quadrics: Vec<Quadric>,
    is_on_border: Vec<bool>,
    /// The vertex at each corner, or [`NONE`] once its face has gone.
    vertices: Vec<u32>,
    /// Of each face at the start: a unit vector, or zero.
    normals: Vec<[f64; 3]>,
    /// A linked list of each vertex's corners.
    first_corners: Vec<u32>,
    next_corners: Vec<u32>,
    /// The edges of each rank. An error is brought up to date only when its turn comes, since it nearly always grows.
    queue: Vec<Vec<u32>>,
    is_queued: Vec<bool>,
    /// The faces at the two ends of the edge at hand.
    fans: [Vec<Wedge>; 2],
    /// The vertices that hold the current `mark` are in a set.
    marks: Vec<u32>,
    mark: u32,
}

/// Collapses that remove `most_faces` of the part's faces, or as many as can go. The list may be cut short anywhere.
pub fn collapses(part: &Part, most_faces: usize) -> Vec<Collapse> {
    let mut collapser = Collapser::new(part);
    let mut collapses = Vec::with_capacity(most_faces / 2 + 1);
    let mut removed_faces = 0;
    for rank in 0..RANKS {
        let mut next = 0;
        while let Some(&edge) = collapser.queue[rank].get(next) {
            if removed_faces >= most_faces {
                return collapses;
            }
            next += 1;
            if let Some(collapse) = collapser.try_edge(edge, rank) {
                removed_faces += usize::from(collapse.faces);
                collapses.push(collapse);
            }
        }
    }
    collapses
}

fn next_corner(corner: u32) -> u32 {
    if corner % 3 == 2 { corner - 2 } else { corner + 1 }
}

fn previous_corner(corner: u32) -> u32 {
    if corner.is_multiple_of(3) { corner + 2 } else { corner - 1 }
}

/// A float's exponent and the next two bits rise with its logarithm.
fn rank_of(error: f64) -> usize {
    const FIRST: usize = (1023 - 20) << 2;
    if error > 0.0 { ((error.to_bits() >> 50) as usize).saturating_sub(FIRST).min(RANKS - 1) } else { 0 }
}

/// The square of the measure of [`MIN_ROUNDNESS`], as a numerator and a denominator.
fn squared_roundness(corners @ [a, b, c]: [[f64; 3]; 3]) -> [f64; 2] {
    let normal = area_normal(corners);
    let sides = squared_distance(a, b) + squared_distance(b, c) + squared_distance(c, a);
    [dot(normal, normal), sides * sides]
}

impl<'a> Collapser<'a> {
    fn new(part: &'a Part) -> Self {
        let count = part.positions.len();
        let origin = part.positions.first().copied().unwrap_or_default();
        let vertices = part.faces.as_flattened().to_vec();
        let mut first_corners = vec![NONE; count];
        let link = |(corner, &vertex): (usize, &u32)| {
            std::mem::replace(&mut first_corners[vertex as usize], corner as u32)
        };
        let next_corners = vertices.iter().enumerate().map(link).collect();
        let mut collapser = Self {
            is_shared: &part.is_shared,
            origin,
            positions: part.positions.iter().map(|&position| sub(position, origin)).collect(),
            quadrics: vec![Quadric::default(); count],
            is_on_border: vec![false; count],
            normals: Vec::with_capacity(part.faces.len()),
            first_corners,
            next_corners,
            queue: vec![Vec::new(); RANKS],
            is_queued: vec![false; vertices.len()],
            vertices,
            fans: Default::default(),
            marks: vec![0; count],
            mark: 0,
        };
        let areas = collapser.add_faces(&part.faces);
        collapser.add_borders();
        for (vertex, &area) in areas.iter().enumerate() {
            // Lengths count in the spacing of the original vertices. So a far surface's large faces are not kept at the cost of a
            // near one's detail, and errors do not depend on the scale.
            let density = f64::from(part.masses[vertex]) / area;
            let pull = Quadric::point(collapser.positions[vertex], POINT_WEIGHT * area);
            let quadric = &mut collapser.quadrics[vertex];
            *quadric = quadric.plus(&pull).times(if density.is_finite() { density * density } else { 0.0 });
        }
        (0..collapser.vertices.len() as u32).for_each(|edge| collapser.enqueue(edge, 0));
        collapser
    }

    /// Gives each vertex the planes of its faces, and returns its share of their area.
    fn add_faces(&mut self, faces: &[[u32; 3]]) -> Vec<f64> {
        let mut areas = vec![0.0; self.positions.len()];
        for face in faces {
            let corners = face.map(|vertex| self.positions[vertex as usize]);
            let normal = area_normal(corners);
            let length = norm(normal);
            let normal = if length.is_normal() { times(normal, 1.0 / length) } else { [0.0; 3] };
            let share = length / 6.0;
            let plane = Quadric::plane(normal, corners[0], share);
            for &vertex in face {
                self.quadrics[vertex as usize] = self.quadrics[vertex as usize].plus(&plane);
                areas[vertex as usize] += share;
            }
            self.normals.push(normal);
        }
        areas
    }

    /// Gives the ends of each edge that has one face a plane through it, at right angles to the face.
    fn add_borders(&mut self) {
        for vertex in 0..self.positions.len() {
            self.gather_fan(0, vertex as u32);
            self.mark += 1;
            self.fans[0].iter().for_each(|wedge| self.marks[wedge.others[1] as usize] = self.mark);
            for wedge in self.fans[0].iter().filter(|wedge| self.marks[wedge.others[0] as usize] != self.mark)
            {
                let other = wedge.others[0] as usize;
                let along = sub(self.positions[other], self.positions[vertex]);
                let outward = cross(along, self.normals[wedge.corner as usize / 3]);
                let plane = Quadric::plane(outward, self.positions[vertex], BORDER_WEIGHT);
                for end in [vertex, other] {
                    self.quadrics[end] = self.quadrics[end].plus(&plane);
                    self.is_on_border[end] = true;
                }
            }
        }
    }

    /// Lists a vertex's faces in one of the fans.
    #[inline(always)]
    fn gather_fan(&mut self, fan: usize, vertex: u32) {
        self.fans[fan].clear();
        let mut corner = self.first_corners[vertex as usize];
        while corner != NONE {
            if self.vertices[corner as usize] != NONE {
                let others =
                    [next_corner(corner), previous_corner(corner)].map(|other| self.vertices[other as usize]);
                self.fans[fan].push(Wedge { corner, others });
            }
            corner = self.next_corners[corner as usize];
        }
    }

    /// The ends of an edge that may collapse. Of an inner edge's two directions, only one has them.
    #[inline(always)]
    fn ends(&self, edge: u32) -> Option<[usize; 2]> {
        let from = self.vertices[edge as usize] as usize;
        let to = self.vertices[next_corner(edge) as usize] as usize;
        let is_open = from != NONE as usize
            && (from < to || self.is_on_border[from] && self.is_on_border[to])
            && !self.is_shared[from]
            && !self.is_shared[to];
        is_open.then_some([from, to])
    }

    /// Where the ends are best joined, and the rank of the error.
    #[inline]
    fn rate(&self, [from, to]: [usize; 2]) -> ([f64; 3], usize) {
        let (position, error) = self.quadrics[from].plus(&self.quadrics[to]).minimum();
        // Only faces without area leave no minimum.
        if error.is_finite() { (position, rank_of(error)) } else { (self.positions[from], 0) }
    }

    #[inline]
    fn enqueue(&mut self, edge: u32, min_rank: usize) {
        if !self.is_queued[edge as usize]
            && let Some(ends) = self.ends(edge)
        {
            let (_, rank) = self.rate(ends);
            self.queue[rank.max(min_rank)].push(edge);
            self.is_queued[edge as usize] = true;
        }
    }

    /// Collapses an edge from the queue, if its error is still within `rank` and the mesh allows it.
    fn try_edge(&mut self, edge: u32, rank: usize) -> Option<Collapse> {
        self.is_queued[edge as usize] = false;
        let ends @ [kept, removed] = self.ends(edge)?;
        let (position, new_rank) = self.rate(ends);
        if new_rank > rank {
            self.queue[new_rank].push(edge);
            self.is_queued[edge as usize] = true;
            return None;
        }
        let ends = ends.map(|end| end as u32);
        self.gather_fan(0, ends[0]);
        self.gather_fan(1, ends[1]);
        let faces = self.faces_to_remove(ends)?;
        if !self.keeps_shape(ends, position) {
            return None;
        }
        self.positions[kept] = position;
        self.quadrics[kept] = self.quadrics[kept].plus(&self.quadrics[removed]);
        self.is_on_border[kept] |= self.is_on_border[removed];
        self.join_fans(ends, rank);
        let position = add(position, self.origin);
        Some(Collapse { kept: ends[0], removed: ends[1], position, rank: rank as u8, faces })
    }

    /// The number of faces at the edge, if a manifold stays one without it: the ends have no common neighbour but in those faces.
    fn faces_to_remove(&mut self, [kept, removed]: [u32; 2]) -> Option<u8> {
        let mut tips = [NONE; 2];
        self.mark += 1;
        for &Wedge { others, .. } in &self.fans[0] {
            for side in 0..2 {
                self.marks[others[side] as usize] = self.mark;
                if others[side] == removed && std::mem::replace(&mut tips[side], others[1 - side]) != NONE {
                    return None;
                }
            }
        }
        let is_inner = tips[1] != NONE;
        if is_inner {
            let would_pinch = self.is_on_border[kept as usize] && self.is_on_border[removed as usize];
            let spans_tips = |fan: &Vec<Wedge>| {
                fan.iter().any(|wedge| wedge.others.iter().all(|other| tips.contains(other)))
            };
            // With a face between the tips at both ends, this is a tetrahedron.
            if would_pinch || tips[0] == tips[1] || self.fans.iter().all(spans_tips) {
                return None;
            }
        }
        for &neighbour in self.fans[1].iter().flat_map(|wedge| &wedge.others) {
            let is_common = self.marks[neighbour as usize] == self.mark && !tips.contains(&neighbour);
            if is_common && (is_inner || !self.closes_hole(neighbour)) {
                return None;
            }
        }
        Some(1 + u8::from(is_inner))
    }

    /// Whether a border edge and this vertex surround a hole, whose other two sides the collapse would join.
    fn closes_hole(&self, vertex: u32) -> bool {
        let uses = |fan: usize| {
            [0, 1].map(|side| self.fans[fan].iter().filter(|wedge| wedge.others[side] == vertex).count())
        };
        let joined = |fan: usize| {
            let wedge = self.fans[fan].iter().find(|wedge| wedge.others.contains(&vertex));
            wedge.map(|wedge| wedge.others[0] ^ wedge.others[1])
        };
        // The two faces must not become one face's two sides.
        uses(0) == [0, 1] && uses(1) == [1, 0] && joined(0) != joined(1)
    }

    /// Whether no face that stays would flip or become a sliver.
    fn keeps_shape(&self, ends: [u32; 2], position: [f64; 3]) -> bool {
        (0..2).all(|end| {
            self.fans[end].iter().filter(|wedge| !wedge.others.contains(&ends[1 - end])).all(|wedge| {
                let [b, c] = wedge.others.map(|other| self.positions[other as usize]);
                let before = self.normals[wedge.corner as usize / 3];
                let alignment = dot(before, area_normal([position, b, c]));
                let [area, sides] = squared_roundness([position, b, c]);
                let is_no_thinner = || {
                    let [old_area, old_sides] = squared_roundness([self.positions[ends[end] as usize], b, c]);
                    area * old_sides >= old_area * sides
                };
                let is_upright = alignment > 0.0 && alignment * alignment > MIN_COSINE * MIN_COSINE * area;
                (is_upright || before == [0.0; 3])
                    && (area > MIN_ROUNDNESS * MIN_ROUNDNESS * sides || is_no_thinner())
            })
        })
    }

    /// Removes the faces at the edge, gives the others to the kept vertex, and queues their edges there.
    fn join_fans(&mut self, ends @ [kept, _]: [u32; 2], rank: usize) {
        let mut first = NONE;
        for end in 0..2 {
            for &Wedge { corner, others } in &self.fans[end] {
                if others.contains(&ends[1 - end]) {
                    self.vertices[corner as usize / 3 * 3..][..3].fill(NONE);
                } else {
                    self.vertices[corner as usize] = kept;
                    self.next_corners[corner as usize] = std::mem::replace(&mut first, corner);
                }
            }
        }
        self.first_corners[kept as usize] = first;
        let mut corner = first;
        while corner != NONE {
            self.enqueue(corner, rank);
            self.enqueue(previous_corner(corner), rank);
            corner = self.next_corners[corner as usize];
        }
    }
}
