//! Turns a scene into pixels.

use rayon::prelude::*;

use crate::scene::Scene;
use crate::vector::{Vector3, moved};
use crate::viewpoint::Viewpoint;
use crate::visibility::{ProjectedPanel, TILE, in_tile, nearest};

const SKY: Vector3 = [0.58, 0.74, 0.92];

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

impl Scene {
    /// Takes an anti-aliased picture, with depth.
    pub fn render(&self, view: &Viewpoint) -> Rendering {
        let Viewpoint { width, height, .. } = *view;
        let projected = ProjectedPanel::all_facing(&self.panels, view);
        let mut rgb = vec![[0; 3]; width * height];
        let mut depth = vec![0.0; width * height];
        let band = TILE * width.max(1);
        rgb.par_chunks_mut(band).zip(depth.par_chunks_mut(band)).enumerate().for_each(
            |(index, (rgb, depth))| {
                let top = index * TILE;
                for left in (0..width).step_by(TILE) {
                    let tile = Tile::new(self, &projected, left, top);
                    for y in 0..TILE.min(height - top) {
                        for x in 0..TILE.min(width - left) {
                            (rgb[y * width + left + x], depth[y * width + left + x]) = tile.pixel(x, y);
                        }
                    }
                }
            },
        );
        Rendering { width, height, rgb, depth }
    }
}

struct Tile<'a> {
    scene: &'a Scene,
    origin: [f64; 2],
    projected: Vec<ProjectedPanel<'a>>,
    /// The panel at each pixel corner. Four that agree spare the pixel its extra rays.
    corners: [[Option<usize>; TILE + 1]; TILE + 1],
}

impl<'a> Tile<'a> {
    fn new(scene: &'a Scene, projected: &[ProjectedPanel<'a>], left: usize, top: usize) -> Self {
        let projected = in_tile(projected, left, top);
        let corners = std::array::from_fn(|y| {
            std::array::from_fn(|x| nearest(&projected, [(left + x) as f64 - 0.5, (top + y) as f64 - 0.5]))
        });
        Self { scene, origin: [left as f64, top as f64], projected, corners }
    }

    fn pixel(&self, x: usize, y: usize) -> ([u8; 3], f32) {
        let pixel = [self.origin[0] + x as f64, self.origin[1] + y as f64];
        let hit = nearest(&self.projected, pixel);
        let plain = self.corners[y..y + 2].iter().all(|row| row[x] == hit && row[x + 1] == hit);
        let colour = if plain { self.shade(hit, pixel) } else { self.blend(pixel) };
        let depth = hit.map_or(0.0, |index| self.projected[index].depth(pixel));
        (colour.map(|channel| (255.0 * channel + 0.5) as u8), depth as f32)
    }

    /// Shades each panel in the pixel once, at the middle of the rays that meet it.
    fn blend(&self, pixel: [f64; 2]) -> Vector3 {
        let offset = |step: usize| (step as f64 + 0.5) / EDGE_RAYS as f64 - 0.5;
        let mut rays: [_; EDGE_RAYS * EDGE_RAYS] = std::array::from_fn(|index| {
            let ray = [pixel[0] + offset(index % EDGE_RAYS), pixel[1] + offset(index / EDGE_RAYS)];
            (nearest(&self.projected, ray), ray)
        });
        rays.sort_by_key(|&(hit, _)| hit);
        let mut colour = [0.0; 3];
        for group in rays.chunk_by(|(a, _), (b, _)| a == b) {
            let (hit, _) = group[0];
            let count = group.len() as f64;
            let middle = [0, 1].map(|axis| group.iter().map(|(_, ray)| ray[axis]).sum::<f64>() / count);
            colour = moved(colour, self.shade(hit, middle), count / rays.len() as f64);
        }
        colour
    }

    fn shade(&self, hit: Option<usize>, pixel: [f64; 2]) -> Vector3 {
        let Some(projected) = hit.map(|index| &self.projected[index]) else { return SKY };
        let panel = projected.panel;
        let footprint = projected.footprint(pixel);
        let [u, v] = footprint.centre;
        let point = moved(moved(panel.corner, panel.axes[0], u), panel.axes[1], v);
        let paint = panel.material.colour(&footprint);
        let light = self.scene.sunlight.at(point, panel.normal);
        std::array::from_fn(|channel| paint[channel] * light[channel])
    }
}
