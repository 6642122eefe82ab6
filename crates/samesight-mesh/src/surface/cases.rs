//! The triangles of marching cubes, for each choice of the corners that are inside.
//!
//! Bit `n` of a corner's number is its coordinate along axis `n`.

use std::sync::LazyLock;

/// An edge of the cube, from a corner along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub corner: usize,
    pub axis: usize,
}

/// By the set of corners that are inside. A triangle's vertices lie on these edges, anticlockwise from outside.
pub static CASES: LazyLock<Vec<Vec<[Edge; 3]>>> = LazyLock::new(|| (0..256).map(triangles).collect());

impl Edge {
    fn between(first: usize, second: usize) -> Self {
        Self { corner: first & second, axis: (first ^ second).trailing_zeros() as usize }
    }

    pub fn shares_a_face_with(self, other: Self) -> bool {
        (0..3).any(|axis| {
            axis != self.axis && axis != other.axis && (self.corner ^ other.corner) >> axis & 1 == 0
        })
    }
}

/// The lines along which the surface meets the cube's faces.
///
/// Each line cuts off one run of inside corners, so two of them on a face's diagonal stay apart. The cube beyond that face sees
/// the same corners and draws the same lines, which leaves no gaps.
fn outline(inside: usize) -> Vec<[Edge; 2]> {
    let is_inside = |corner: usize| inside >> corner & 1 == 1;
    let mut lines = Vec::new();
    for axis in 0..3 {
        let across = 1 << ((axis + 1) % 3);
        let up = 1 << ((axis + 2) % 3);
        let near_face = [0, up, across | up, across];
        let far_face = [0, across, across | up, up].map(|corner| corner | 1 << axis);
        // Both are anticlockwise from outside the cube.
        for face in [near_face, far_face] {
            let side = |index: usize| [face[index % 4], face[(index + 1) % 4]];
            for entry in (0..4).filter(|&index| side(index).map(is_inside) == [false, true]) {
                let exit = (entry..entry + 4).find(|&index| side(index).map(is_inside) == [true, false]);
                lines.extend(
                    exit.map(|exit| [entry, exit].map(side).map(|[from, to]| Edge::between(from, to))),
                );
            }
        }
    }
    lines
}

/// Joins the outline into loops, and fills each with a fan.
fn triangles(inside: usize) -> Vec<[Edge; 3]> {
    let mut lines = outline(inside);
    let mut triangles = Vec::new();
    while let Some([_, first]) = lines.pop() {
        let mut ring = vec![first];
        while let Some(next) = lines.iter().position(|line| Some(&line[0]) == ring.last()) {
            ring.push(lines.remove(next)[1]);
        }
        // The next cube could draw the same diagonal in their common face, and four triangles would meet there.
        let count = ring.len();
        let is_clear = |&apex: &usize| {
            (2..count - 1).all(|step| !ring[apex].shares_a_face_with(ring[(apex + step) % count]))
        };
        let apex = (0..count).find(is_clear).unwrap_or(0);
        ring.rotate_left(apex);
        triangles.extend(ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]]));
    }
    triangles
}
