//! Which maps show the same surfaces. Poses alone cannot tell, and a view's stereo neighbours are only some of them.

use samesight_geometry::linear::{Vector3, max_abs, norm};
use samesight_geometry::{Camera, Pose};

use super::options::FusionOptions;
use super::points::footprint_level;
use crate::depth_map::DepthMap;
use crate::pinhole::image_size;

/// The cells along a map's longer side.
const CELLS: usize = 32;
/// A map is compared with at most this many, or with twice `min_views` if that is more.
const MAX_OTHERS: usize = 16;
/// What a view is worth for a sample that so many chosen ones show already.
const WORTH: [u32; 8] = [64, 48, 32, 16, 8, 4, 2, 1];
/// The same among those that show it in more detail. Without one of these, the surface would appear twice.
const WORTH_OF_FINER: [u32; 4] = [2048, 256, 32, 0];

/// The least and the greatest supported depth in a square of pixels.
#[derive(Clone, Copy, Debug)]
struct Cell {
    near: f32,
    far: f32,
}

/// What is kept of a map while it is not in memory: at most 20 KiB.
#[derive(Clone, Debug)]
pub struct CoarseMap {
    camera: Camera,
    camera_from_world: Pose,
    /// In pixels.
    cell_side: usize,
    grid_size: [usize; 2],
    cells: Vec<Cell>,
    /// A point for each cell that has any, in the camera's frame.
    samples: Vec<[f32; 3]>,
    /// No point of the map is farther from its camera.
    radius: f64,
}

/// A view that shows some samples of the fused map, by their indices.
struct Candidate {
    view: usize,
    shown: Vec<u16>,
    /// Those that it shows in more detail.
    finer: Vec<u16>,
}

impl CoarseMap {
    /// Of the pixels that `options` let count.
    pub fn new(map: &DepthMap, options: &FusionOptions) -> Self {
        let [width, height] = image_size(&map.camera);
        let cell_side = width.max(height).div_ceil(CELLS);
        let grid_size = [width, height].map(|side| side.div_ceil(cell_side));
        let mut coarse = Self {
            camera: map.camera.clone(),
            camera_from_world: map.camera_from_world,
            cell_side,
            grid_size,
            cells: Vec::new(),
            samples: Vec::new(),
            radius: 0.0,
        };
        for top in (0..height).step_by(cell_side) {
            for left in (0..width).step_by(cell_side) {
                coarse.add_cell(map, [left, top], options.least_confidence());
            }
        }
        coarse
    }

    fn add_cell(&mut self, map: &DepthMap, [left, top]: [usize; 2], least_confidence: u8) {
        let [width, height] = image_size(&self.camera);
        let columns = left..width.min(left + self.cell_side);
        let rows = top..height.min(top + self.cell_side);
        let supported_in = |y: usize| {
            let depths = &map.depth.view().row(y)[columns.clone()];
            let confidences = &map.confidence.view().row(y)[columns.clone()];
            let pixels = depths.iter().zip(confidences);
            pixels.map(move |(&depth, &confidence)| if confidence >= least_confidence { depth } else { 0.0 })
        };
        // Positive floats have the order of their bits, whose least and greatest the compiler finds with SIMD.
        let mut least = u32::MAX;
        let mut greatest = 0;
        for y in rows.clone() {
            for bits in supported_in(y).map(f32::to_bits) {
                least = least.min(bits.wrapping_sub(1));
                greatest = greatest.max(bits);
            }
        }
        let cell = Cell { near: f32::from_bits(least.wrapping_add(1)), far: f32::from_bits(greatest) };
        self.cells.push(cell);

        // The first from the cell's middle on, or else from its start.
        let middle = [left + columns.len() / 2, top + rows.len() / 2];
        let from = |[first_x, first_y]: [usize; 2]| {
            (first_y..rows.end).find_map(|y| {
                let (x, depth) =
                    (left..).zip(supported_in(y)).skip(first_x - left).find(|&(_, depth)| depth > 0.0)?;
                Some(map.point([x as f64, y as f64], depth.into()))
            })
        };
        if let Some(point) = from(middle).or_else(|| from([left, top])) {
            self.samples.push(point.map(|part| part as f32));
            self.radius = self.radius.max(norm(point) / point[2] * f64::from(cell.far));
        }
    }

    /// About the largest coordinate that any of its points can have in the world.
    pub fn reach(&self) -> f64 {
        max_abs(&self.camera_from_world.centre()) + self.radius
    }

    /// The indices of the maps to fuse `all[own]` with, where each map's number is its index.
    ///
    /// Of many, it takes a few that together show every part of it several times, and first those that show it in more detail.
    pub fn overlapping(all: &[Self], own: usize, options: &FusionOptions) -> Vec<usize> {
        let others = (0..all.len()).filter(|&view| view != own);
        let mut candidates: Vec<_> =
            others.filter_map(|view| Self::compare(all, own, view, options)).collect();
        let sample_count = all[own].samples.len();
        let mut times_shown = vec![0; sample_count];
        let mut times_finer = vec![0; sample_count];
        let mut chosen = Vec::new();
        while chosen.len() < MAX_OTHERS.max(options.min_views.saturating_mul(2)) {
            let worth = |samples: &[u16], counts: &[usize], table: &[u32]| -> u32 {
                samples.iter().map(|&sample| table[counts[usize::from(sample)].min(table.len() - 1)]).sum()
            };
            let best = (0..candidates.len()).rev().max_by_key(|&index| {
                let Candidate { shown, finer, .. } = &candidates[index];
                worth(shown, &times_shown, &WORTH) + worth(finer, &times_finer, &WORTH_OF_FINER)
            });
            let Some(best) = best else { break };
            let Candidate { view, shown, finer } = candidates.remove(best);
            chosen.push(view);
            for sample in shown {
                times_shown[usize::from(sample)] += 1;
            }
            for sample in finer {
                times_finer[usize::from(sample)] += 1;
            }
        }
        chosen
    }

    /// There is none if `view` shows no sample of `own`, and sees through none.
    fn compare(all: &[Self], own: usize, view: usize, options: &FusionOptions) -> Option<Candidate> {
        let fused = &all[own];
        let other = &all[view];
        let other_from_own = other.camera_from_world * fused.camera_from_world.inverse();
        if other_from_own.distance() > fused.radius + other.radius {
            return None;
        }
        let own_focal = fused.camera.focal_length() as f32;
        let other_focal = other.camera.focal_length() as f32;
        let intrinsics = other.camera.intrinsics();
        let mut candidate = Candidate { view, shown: Vec::new(), finer: Vec::new() };
        for (index, sample) in (0..).zip(&fused.samples) {
            let point @ [.., z] = other_from_own.apply(sample.map(f64::from));
            let Some(cell) = other.cell_at(point, intrinsics) else { continue };
            if z > f64::from(cell.far) * (1.0 + options.tolerance) {
                continue;
            }
            candidate.shown.push(index);
            let may_agree = z > f64::from(cell.near) * (1.0 - options.tolerance);
            let rank = (footprint_level(z as f32, other_focal), view);
            if may_agree && rank < (footprint_level(sample[2], own_focal), own) {
                candidate.finer.push(index);
            }
        }
        (!candidate.shown.is_empty()).then_some(candidate)
    }

    /// A sample stands for a whole cell of its own map, so one just beyond the edge counts too.
    fn cell_at(&self, [x, y, z]: Vector3, [fx, fy, cx, cy]: [f64; 4]) -> Option<Cell> {
        let [columns, rows] = self.grid_size;
        let index_of = |pixel: f64, count: usize| {
            let position = (pixel + 0.5) / self.cell_side as f64;
            (-0.5..count as f64 + 0.5).contains(&position).then(|| (position as usize).min(count - 1))
        };
        if z <= 0.0 {
            return None;
        }
        Some(self.cells[index_of(fy * y / z + cy, rows)? * columns + index_of(fx * x / z + cx, columns)?])
    }
}
