//! Diffuse light from the sun and the sky, with soft shadows.

use crate::panel::Panel;
use crate::vector::{Vector3, dot, moved, normalize, times};
use crate::viewpoint::Viewpoint;
use crate::visibility::{ProjectedPanel, TILE, in_tile, nearest};

const TOWARD_SUN: Vector3 = [-0.35, -0.6, 0.9];
const SUN_COLOUR: Vector3 = [0.52, 0.46, 0.36];
const SKY_COLOUR: Vector3 = [0.66, 0.69, 0.76];

const MAP_SIDE: usize = 40 * TILE;
const METRES_PER_TEXEL: f64 = 0.04;
const SUN_DISTANCE: f64 = 200.0;

/// The scene's depth as the sun sees it.
pub(crate) struct Sunlight {
    direction: Vector3,
    view: Viewpoint,
    depth: Vec<f32>,
}

impl Sunlight {
    pub(crate) fn over(panels: &[Panel]) -> Self {
        let direction = normalize(TOWARD_SUN);
        let focal = SUN_DISTANCE / METRES_PER_TEXEL;
        let sun = times(direction, SUN_DISTANCE);
        let view = Viewpoint::look_at(MAP_SIDE, MAP_SIDE, focal, sun, [0.0; 3]);
        let projected = ProjectedPanel::all_facing(panels, &view);
        let mut depth = vec![f32::INFINITY; MAP_SIDE * MAP_SIDE];
        let starts = || (0..MAP_SIDE).step_by(TILE);
        for (left, top) in starts().flat_map(|top| starts().map(move |left| (left, top))) {
            let projected = in_tile(&projected, left, top);
            for (x, y) in (0..TILE * TILE).map(|index| (left + index % TILE, top + index / TILE)) {
                let texel = [x as f64, y as f64];
                if let Some(index) = nearest(&projected, texel) {
                    depth[y * MAP_SIDE + x] = projected[index].depth(texel) as f32;
                }
            }
        }
        Self { direction, view, depth }
    }

    /// The colour of the light that falls on a surface.
    pub(crate) fn at(&self, point: Vector3, normal: Vector3) -> Vector3 {
        let facing = dot(normal, self.direction);
        if facing <= 0.0 {
            return SKY_COLOUR;
        }
        // Lifted by more than the filter's reach, a surface does not shade itself.
        moved(
            SKY_COLOUR,
            SUN_COLOUR,
            facing * self.lit_fraction(moved(point, normal, 2.2 * METRES_PER_TEXEL)),
        )
    }

    fn lit_fraction(&self, point: Vector3) -> f64 {
        let Some((texel, depth)) = self.view.project(point) else { return 1.0 };
        // A quadratic B-spline over 3x3 texels hides the map's grid.
        let [(left, x_weights), (top, y_weights)] = texel.map(|position| {
            let first = ((position - 0.5) as u32).min(MAP_SIDE as u32 - 3);
            let t = position - 0.5 - f64::from(first);
            (first as usize, [0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t])
        });
        let mut fraction = 0.0;
        for (y, row_weight) in (top..).zip(y_weights) {
            for (&blocker, weight) in self.depth[y * MAP_SIDE + left..].iter().zip(x_weights) {
                fraction += if blocker >= depth as f32 { row_weight * weight } else { 0.0 };
            }
        }
        fraction
    }
}
