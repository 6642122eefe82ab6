//! Finds the panel that a pixel's ray meets first.

use crate::panel::Panel;
use crate::texture::Footprint;
use crate::vector::{Vector3, dot, moved, sub, times};
use crate::viewpoint::Viewpoint;

/// The side of the squares of pixels that share a list of candidate panels.
pub(crate) const TILE: usize = 16;

/// Metres added around each panel, so that rounding opens no crack between neighbours.
const OVERLAP: f64 = 1e-9;

/// A panel in one view. Each `Vector3` holds the coefficients of `(x, y, 1)` for a quantity that, once divided
/// by depth, is linear in the pixel, so a ray is tested without any division.
#[derive(Clone, Copy)]
pub(crate) struct ProjectedPanel<'a> {
    pub(crate) panel: &'a Panel,
    inverse_depth: Vector3,
    texture_axes: [Vector3; 2],
    /// All four are positive inside the panel.
    edges: [Vector3; 4],
}

fn at(linear: Vector3, [x, y]: [f64; 2]) -> f64 {
    linear[0] * x + linear[1] * y + linear[2]
}

impl<'a> ProjectedPanel<'a> {
    /// The panels that face the camera.
    pub(crate) fn all_facing(panels: &'a [Panel], view: &Viewpoint) -> Vec<Self> {
        let centre = view.centre();
        let facing = |panel: &'a Panel| {
            let eye = sub(centre, panel.corner);
            let clearance = dot(eye, panel.normal);
            let inverse_depth = times(view.along_rays(panel.normal), -1.0 / clearance);
            let [u, v] = panel.axes.map(|axis| moved(view.along_rays(axis), inverse_depth, dot(eye, axis)));
            let edges =
                [(u, 0.0), (v, 0.0), (times(u, -1.0), panel.size[0]), (times(v, -1.0), panel.size[1])]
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
pub(crate) fn in_tile<'a>(
    projected: &[ProjectedPanel<'a>],
    left: usize,
    top: usize,
) -> Vec<ProjectedPanel<'a>> {
    let reach = TILE as f64 / 2.0;
    let middle = [left, top].map(|start| start as f64 - 0.5 + reach);
    let reaches = |edge: &Vector3| at(*edge, middle) + reach * (edge[0].abs() + edge[1].abs()) >= 0.0;
    projected.iter().filter(|projected| projected.edges.iter().all(reaches)).copied().collect()
}

/// The index of the nearest panel at `pixel`. The earlier one wins a tie.
pub(crate) fn nearest(projected: &[ProjectedPanel], pixel: [f64; 2]) -> Option<usize> {
    let mut found = None;
    let mut nearest = 0.0;
    for (index, projected) in projected.iter().enumerate() {
        let inverse_depth = at(projected.inverse_depth, pixel);
        if inverse_depth > nearest && projected.edges.iter().all(|&edge| at(edge, pixel) >= 0.0) {
            found = Some(index);
            nearest = inverse_depth;
        }
    }
    found
}
