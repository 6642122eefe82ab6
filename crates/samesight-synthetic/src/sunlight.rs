//! Diffuse light from the sun and the sky, with soft shadows.

use crate::Viewpoint;
use crate::panel::Panel;
use crate::vector::{Vector, dot, moved, scaled, unit};
use crate::visibility::{Seen, TILE, in_tile, nearest};

const TOWARD_SUN: Vector = [-0.35, -0.6, 0.9];
const SUN_COLOUR: Vector = [0.52, 0.46, 0.36];
const SKY_COLOUR: Vector = [0.66, 0.69, 0.76];

const MAP_SIDE: usize = 40 * TILE;
const METRES_PER_TEXEL: f64 = 0.04;
const SUN_DISTANCE: f64 = 200.0;

/// The scene's depth as the sun sees it.
pub(crate) struct Sunlight {
    direction: Vector,
    view: Viewpoint,
    depth: Vec<f32>,
}

impl Sunlight {
    pub(crate) fn over(panels: &[Panel]) -> Self {
        let direction = unit(TOWARD_SUN);
        let focal = SUN_DISTANCE / METRES_PER_TEXEL;
        let sun = scaled(direction, SUN_DISTANCE);
        let view = Viewpoint::look_at(MAP_SIDE, MAP_SIDE, focal, sun, [0.0; 3]);
        let seen = Seen::all(panels, &view);
        let mut depth = vec![f32::INFINITY; MAP_SIDE * MAP_SIDE];
        let starts = || (0..MAP_SIDE).step_by(TILE);
        for (left, top) in starts().flat_map(|top| starts().map(move |left| (left, top))) {
            let seen = in_tile(&seen, left, top);
            for (x, y) in (0..TILE * TILE).map(|index| (left + index % TILE, top + index / TILE)) {
                let texel = [x as f64, y as f64];
                if let Some(index) = nearest(&seen, texel) {
                    depth[y * MAP_SIDE + x] = seen[index].depth(texel) as f32;
                }
            }
        }
        Self { direction, view, depth }
    }

    /// The colour of the light that falls on a surface.
    pub(crate) fn at(&self, point: Vector, normal: Vector) -> Vector {
        let facing = dot(normal, self.direction);
        if facing <= 0.0 {
            return SKY_COLOUR;
        }
        // Lifted by more than the filter's reach, a surface does not shade itself.
        moved(SKY_COLOUR, SUN_COLOUR, facing * self.lit_share(moved(point, normal, 2.2 * METRES_PER_TEXEL)))
    }

    fn lit_share(&self, point: Vector) -> f64 {
        let Some((texel, depth)) = self.view.project(point) else { return 1.0 };
        // A quadratic B-spline over 3x3 texels hides the map's grid.
        let [(left, across), (top, down)] = texel.map(|position| {
            let first = ((position - 0.5) as u32).min(MAP_SIDE as u32 - 3);
            let t = position - 0.5 - f64::from(first);
            (first as usize, [0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t])
        });
        let mut share = 0.0;
        for (y, row_weight) in (top..).zip(down) {
            for (&blocker, weight) in self.depth[y * MAP_SIDE + left..].iter().zip(across) {
                share += if blocker >= depth as f32 { row_weight * weight } else { 0.0 };
            }
        }
        share
    }
}
