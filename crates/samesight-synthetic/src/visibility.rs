//! Finds the panel that a pixel's ray meets first.

use crate::Viewpoint;
use crate::panel::Panel;
use crate::texture::Footprint;
use crate::vector::{Vector, dot, moved, scaled};

/// The side of the squares of pixels that share a list of candidate panels.
pub(crate) const TILE: usize = 16;

/// Metres added around each panel, so that rounding opens no crack between neighbours.
const OVERLAP: f64 = 1e-9;

/// A panel in one view. Each `Vector` holds the coefficients of `(x, y, 1)` for a quantity that, once divided
/// by depth, is linear in the pixel, so a ray is tested without any division.
#[derive(Clone, Copy)]
pub(crate) struct Seen<'a> {
    pub(crate) panel: &'a Panel,
    inverse_depth: Vector,
    texture_axes: [Vector; 2],
    /// All four are positive inside the panel.
    edges: [Vector; 4],
}

fn at(linear: Vector, [x, y]: [f64; 2]) -> f64 {
    linear[0] * x + linear[1] * y + linear[2]
}

impl<'a> Seen<'a> {
    /// The panels that face the camera.
    pub(crate) fn all(panels: &'a [Panel], view: &Viewpoint) -> Vec<Self> {
        let centre = view.centre();
        let facing = |panel: &'a Panel| {
            let eye = moved(centre, panel.corner, -1.0);
            let clearance = dot(eye, panel.normal);
            let inverse_depth = scaled(view.along_rays(panel.normal), -1.0 / clearance);
            let [u, v] = panel.axes.map(|axis| moved(view.along_rays(axis), inverse_depth, dot(eye, axis)));
            let edges =
                [(u, 0.0), (v, 0.0), (scaled(u, -1.0), panel.size[0]), (scaled(v, -1.0), panel.size[1])]
                    .map(|(axis, limit)| moved(axis, inverse_depth, limit + OVERLAP));
            (clearance > 0.0).then_some(Self { panel, inverse_depth, texture_axes: [u, v], edges })
        };
        panels.iter().filter_map(facing).collect()
    }

    /// The z-depth of the panel's plane.
    pub(crate) fn depth(&self, pixel: [f64; 2]) -> f64 {
        1.0 / at(self.inverse_depth, pixel)
    }

    /// The part of the texture that a pixel covers.
    pub(crate) fn footprint(&self, pixel: [f64; 2]) -> Footprint {
        let depth = self.depth(pixel);
        let centre = self.texture_axes.map(|axis| at(axis, pixel) * depth);
        let step = |along: usize| {
            [0, 1].map(|i| (self.texture_axes[i][along] - centre[i] * self.inverse_depth[along]) * depth)
        };
        Footprint { centre, steps: [step(0), step(1)] }
    }
}

/// The panels that may show in the tile whose first pixel is `(left, top)`.
pub(crate) fn in_tile<'a>(seen: &[Seen<'a>], left: usize, top: usize) -> Vec<Seen<'a>> {
    let reach = TILE as f64 / 2.0;
    let middle = [left, top].map(|start| start as f64 - 0.5 + reach);
    let reaches = |edge: &Vector| at(*edge, middle) + reach * (edge[0].abs() + edge[1].abs()) >= 0.0;
    seen.iter().filter(|seen| seen.edges.iter().all(reaches)).copied().collect()
}

/// The index of the nearest panel at `pixel`. The earlier one wins a tie.
pub(crate) fn nearest(seen: &[Seen], pixel: [f64; 2]) -> Option<usize> {
    let mut winner = None;
    let mut nearest = 0.0;
    for (index, seen) in seen.iter().enumerate() {
        let inverse_depth = at(seen.inverse_depth, pixel);
        if inverse_depth > nearest && seen.edges.iter().all(|&edge| at(edge, pixel) >= 0.0) {
            winner = Some(index);
            nearest = inverse_depth;
        }
    }
    winner
}
