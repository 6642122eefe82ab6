//! Turns a scene into pixels.

use rayon::prelude::*;

use crate::vector::{Vector, moved};
use crate::visibility::{Seen, TILE, in_tile, nearest};
use crate::{Scene, Viewpoint};

const SKY: Vector = [0.58, 0.74, 0.92];

/// Rays along each side of a pixel that shows more than one panel.
const EDGE_RAYS: usize = 4;

/// A picture with its depth, both in row order.
#[derive(Clone, Debug, PartialEq)]
pub struct Rendering {
    /// Pixels per row.
    pub width: usize,
    /// Number of rows.
    pub height: usize,
    /// Red, green and blue.
    pub rgb: Vec<[u8; 3]>,
    /// The z-depth at each pixel's centre in metres, or 0 for the sky.
    pub depth: Vec<f32>,
}

impl Rendering {
    /// The picture's BT.601 luma.
    pub fn grey(&self) -> Vec<u8> {
        let luma = |[red, green, blue]: [u32; 3]| (299 * red + 587 * green + 114 * blue + 500) / 1000;
        self.rgb.iter().map(|pixel| luma(pixel.map(u32::from)) as u8).collect()
    }
}

pub(crate) fn render(scene: &Scene, view: &Viewpoint) -> Rendering {
    let Viewpoint { width, height, .. } = *view;
    let seen = Seen::all(&scene.panels, view);
    let mut rgb = vec![[0; 3]; width * height];
    let mut depth = vec![0.0; width * height];
    let band = TILE * width.max(1);
    rgb.par_chunks_mut(band).zip(depth.par_chunks_mut(band)).enumerate().for_each(|(index, (rgb, depth))| {
        let top = index * TILE;
        for left in (0..width).step_by(TILE) {
            let tile = Tile::new(scene, &seen, left, top);
            for y in 0..TILE.min(height - top) {
                for x in 0..TILE.min(width - left) {
                    (rgb[y * width + left + x], depth[y * width + left + x]) = tile.pixel(x, y);
                }
            }
        }
    });
    Rendering { width, height, rgb, depth }
}

struct Tile<'a> {
    scene: &'a Scene,
    origin: [f64; 2],
    seen: Vec<Seen<'a>>,
    /// The panel at each pixel corner. Four that agree spare the pixel its extra rays.
    corners: [[Option<usize>; TILE + 1]; TILE + 1],
}

impl<'a> Tile<'a> {
    fn new(scene: &'a Scene, seen: &[Seen<'a>], left: usize, top: usize) -> Self {
        let seen = in_tile(seen, left, top);
        let corners = std::array::from_fn(|y| {
            std::array::from_fn(|x| nearest(&seen, [(left + x) as f64 - 0.5, (top + y) as f64 - 0.5]))
        });
        Self { scene, origin: [left as f64, top as f64], seen, corners }
    }

    fn pixel(&self, x: usize, y: usize) -> ([u8; 3], f32) {
        let pixel = [self.origin[0] + x as f64, self.origin[1] + y as f64];
        let hit = nearest(&self.seen, pixel);
        let plain = self.corners[y..y + 2].iter().all(|row| row[x] == hit && row[x + 1] == hit);
        let colour = if plain { self.shade(hit, pixel) } else { self.blend(pixel) };
        let depth = hit.map_or(0.0, |index| self.seen[index].depth(pixel));
        (colour.map(|channel| (255.0 * channel + 0.5) as u8), depth as f32)
    }

    /// Shades each panel in the pixel once, at the middle of the rays that meet it.
    fn blend(&self, pixel: [f64; 2]) -> Vector {
        let offset = |step: usize| (step as f64 + 0.5) / EDGE_RAYS as f64 - 0.5;
        let mut rays: [_; EDGE_RAYS * EDGE_RAYS] = std::array::from_fn(|index| {
            let ray = [pixel[0] + offset(index % EDGE_RAYS), pixel[1] + offset(index / EDGE_RAYS)];
            (nearest(&self.seen, ray), ray)
        });
        rays.sort_by_key(|&(hit, _)| hit);
        rays.chunk_by(|a, b| a.0 == b.0).fold([0.0; 3], |colour, group| {
            let count = group.len() as f64;
            let middle = [0, 1].map(|axis| group.iter().map(|(_, ray)| ray[axis]).sum::<f64>() / count);
            moved(colour, self.shade(group[0].0, middle), count / rays.len() as f64)
        })
    }

    fn shade(&self, hit: Option<usize>, pixel: [f64; 2]) -> Vector {
        let Some(seen) = hit.map(|index| &self.seen[index]) else { return SKY };
        let panel = seen.panel;
        let footprint = seen.footprint(pixel);
        let [u, v] = footprint.centre;
        let point = moved(moved(panel.corner, panel.axes[0], u), panel.axes[1], v);
        let paint = panel.material.colour(&footprint);
        let light = self.scene.sunlight.at(point, panel.normal);
        std::array::from_fn(|channel| paint[channel] * light[channel])
    }
}
