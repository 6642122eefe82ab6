//! A depth map as small planes, one for each square cell of pixels.
//!
//! A cell is a little smaller than a voxel, so averaging it loses noise and no detail. Its plane gives a voxel's distance at right
//! angles to the surface, which views from all sides agree on.

use rayon::prelude::*;
use samesight_dense::DepthMap;
use samesight_geometry::Matrix3;
use samesight_geometry::linear::{quantile, times};

use super::grid::{Grid, voxel_side};

/// Depth that changes by more than this many pixel widths from one pixel to the next is an edge. That is a slant of 84 degrees.
const MAX_SLOPE: f64 = 10.0;
const MAX_CELL_SIDE: usize = 16;
/// About how many pixels stand for a map's footprints.
const SAMPLES: usize = 4096;

/// The vector `n` of a plane, whose points `p` in the camera's frame have `n . p = 1`, and then its weight from 0 to 1.
pub type Cell = [f32; 4];

/// Lengths are in grid coordinates.
pub struct Planes {
    pub size: [usize; 2],
    /// In rows, and then an empty one for whatever lies outside them.
    pub cells: Vec<Cell>,
    /// They take a ray to a position whose whole part is its cell.
    pub intrinsics: [f64; 4],
    /// Of the depth map, in its pixels.
    pub focal_length: f64,
    /// With `translation`, it takes grid coordinates to the camera's frame.
    pub rotation: Matrix3,
    pub translation: [f64; 3],
    pub reach: Reach,
}

/// How deep the planes go, anywhere in their cells.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub depth: f32,
    /// The most that the depth grows for each unit of distance behind a plane.
    pub slant: f32,
}

impl Reach {
    fn union(self, other: Self) -> Self {
        Self { depth: self.depth.max(other.depth), slant: self.slant.max(other.slant) }
    }
}

/// A cell's inverse depth and weight, with the change of the former to the next cell across and down. It is empty at weight 0.
#[derive(Clone, Copy, Default)]
struct Patch {
    inverse_depth: f32,
    slopes: [f32; 2],
    weight: f32,
}

impl Patch {
    /// Of the `cell` that was made of it.
    #[inline]
    fn reach(self, [x, y, z, weight]: Cell) -> Reach {
        if weight == 0.0 {
            return Reach::default();
        }
        // At the farthest corner, and a little beyond for rounding. A plane that the ray there misses has no end.
        let least = self.inverse_depth - 0.51 * (self.slopes[0].abs() + self.slopes[1].abs());
        let depth = if least > 0.0 { 1.0 / least } else { f32::INFINITY };
        Reach { depth, slant: depth * (x.abs() + y.abs() + z.abs()) }
    }
}

/// The widths in the world of some supported pixels, from all over the map.
pub fn footprints(map: &DepthMap) -> Vec<f64> {
    let camera = map.camera();
    let focal_length = camera.focal_length();
    let sample = |step: usize| {
        let rows = map.depth().rows().zip(map.confidence().rows()).skip(step / 2).step_by(step);
        let pixels = rows.flat_map(|(depths, confidences)| depths.iter().zip(confidences).step_by(step));
        let supported = pixels.filter(|&(&depth, &confidence)| depth > 0.0 && confidence > 0);
        supported.map(|(&depth, _)| f64::from(depth) / focal_length).collect::<Vec<_>>()
    };
    let spread = sample((camera.width() * camera.height() / SAMPLES).isqrt().max(1));
    if !spread.is_empty() {
        return spread;
    }
    // What little the map shows may lie between the samples.
    let all = sample(1);
    all.iter().copied().step_by(all.len() / SAMPLES + 1).collect()
}

impl Planes {
    pub fn new(map: &DepthMap, grid: &Grid) -> Self {
        let camera = map.camera();
        let side = cell_side(map, grid);
        let size @ [width, height] = [camera.width() / side, camera.height() / side];
        let [fx, fy, cx, cy] = camera.intrinsics();
        let pose = map.camera_from_world();
        let mut planes = Self {
            size,
            cells: Vec::new(),
            intrinsics: [fx, fy, cx + 0.5, cy + 0.5].map(|pixels| pixels / side as f64),
            focal_length: camera.focal_length(),
            rotation: pose.rows().map(|[x, y, z, _]| [x, y, z]),
            translation: times(pose.apply(grid.origin), 1.0 / grid.voxel_size),
            reach: Reach::default(),
        };
        let max_step = (MAX_SLOPE * side as f64 / planes.focal_length) as f32;
        let smoothed_row = |y: Option<usize>| {
            let Some(y) = y.filter(|&y| y < height) else { return vec![Patch::default(); width] };
            let means = average_row(map, y, side, grid.voxel_size as f32, max_step);
            means.windows(3).map(|three| smooth([three[0], three[1], three[2]], 0, max_step)).collect()
        };
        // A strip computes the rows above and below it again, which saves a pass through memory.
        const STRIP: usize = 32;
        let mut cells = vec![[0.0; 4]; width * height + 1];
        let fill_strip = |(strip, cells): (usize, &mut [Cell])| {
            let top = strip * STRIP;
            let mut rows = [Vec::new(), smoothed_row(top.checked_sub(1)), smoothed_row(Some(top))];
            let mut reach = Reach::default();
            for (y, cells) in (top..).zip(cells.chunks_mut(width)) {
                rows.rotate_left(1);
                rows[2] = smoothed_row(Some(y + 1));
                for (x, cell) in cells.iter_mut().enumerate() {
                    let patch = smooth([rows[0][x], rows[1][x], rows[2][x]], 1, max_step);
                    *cell = planes.cell([x, y], patch);
                    reach = reach.union(patch.reach(*cell));
                }
            }
            reach
        };
        let strips = cells[..width * height].par_chunks_mut(STRIP * width.max(1));
        planes.reach = strips.enumerate().map(fill_strip).reduce(Reach::default, Reach::union);
        planes.cells = cells;
        planes
    }

    /// The point at a depth of one behind a cell's centre.
    #[inline]
    pub fn ray(&self, [x, y]: [usize; 2]) -> [f64; 3] {
        let [fx, fy, cx, cy] = self.intrinsics;
        [(x as f64 + 0.5 - cx) / fx, (y as f64 + 0.5 - cy) / fy, 1.0]
    }

    #[inline]
    fn cell(&self, position: [usize; 2], patch: Patch) -> Cell {
        // Squares of the others would leave the range of a float.
        if patch.weight == 0.0 || !(1e-12..1e6).contains(&patch.inverse_depth) {
            return [0.0; 4];
        }
        let [across, down, _] = self.ray(position).map(|part| part as f32);
        let x = patch.slopes[0] * self.intrinsics[0] as f32;
        let y = patch.slopes[1] * self.intrinsics[1] as f32;
        let z = patch.inverse_depth - x * across - y * down;
        let lengths = ((x * x + y * y + z * z) * (across * across + down * down + 1.0)).sqrt();
        let cosine = (patch.inverse_depth / lengths).min(1.0);
        // A plane that is seen at a slant reaches far along the ray, where it says little of the true surface.
        [x, y, z, patch.weight * cosine * cosine]
    }
}

/// In pixels: about two thirds of the voxels that look smallest in the map.
fn cell_side(map: &DepthMap, grid: &Grid) -> usize {
    let pixels_per_voxel = |footprint| grid.voxel_size * voxel_side(grid.level_of(footprint)) / footprint;
    let fewest = quantile(footprints(map).into_iter().map(pixels_per_voxel), 0.1).unwrap_or(f64::MAX);
    side_for(fewest)
}

/// That of a map whose voxels look as small as the grid allows.
pub fn least_cell_side(grid: &Grid) -> usize {
    side_for(grid.voxel_size / grid.max_footprint)
}

fn side_for(pixels_per_voxel: f64) -> usize {
    ((pixels_per_voxel / 1.5 + 0.85) as usize).clamp(1, MAX_CELL_SIDE)
}

/// The means of the supported pixels in a row of cells, with an empty cell at each end. A cell across an edge is empty too.
fn average_row(map: &DepthMap, row: usize, side: usize, voxel_size: f32, max_step: f32) -> Vec<Patch> {
    let width = map.camera().width();
    let mut sums = vec![0.0; width];
    let mut counts = vec![0.0; width];
    let mut weights = vec![0.0; width];
    let mut nearest = vec![f32::MAX; width];
    let mut farthest = vec![0.0; width];
    // Down the columns first, without branches, so that the compiler can use vectors.
    for y in row * side..(row + 1) * side {
        let depths = &map.depth().row(y)[..width];
        let confidences = &map.confidence().row(y)[..width];
        for x in 0..width {
            let is_supported = (depths[x] > 0.0) & (confidences[x] > 0);
            let depth = if is_supported { depths[x] } else { 0.0 };
            sums[x] += depth;
            counts[x] += if is_supported { 1.0 } else { 0.0 };
            weights[x] += if is_supported { f32::from(confidences[x]) } else { 0.0 };
            nearest[x] = if is_supported & (depth < nearest[x]) { depth } else { nearest[x] };
            farthest[x] = if depth > farthest[x] { depth } else { farthest[x] };
        }
    }
    let full_weight = f32::from(u8::MAX) * (side * side) as f32;
    let mut means = vec![Patch::default(); width / side + 2];
    for (cell, mean) in means[1..=width / side].iter_mut().enumerate() {
        let [mut sum, mut count, mut weight, mut near, mut far] = [0.0, 0.0, 0.0, f32::MAX, 0.0];
        for x in cell * side..(cell + 1) * side {
            sum += sums[x];
            count += counts[x];
            weight += weights[x];
            near = if nearest[x] < near { nearest[x] } else { near };
            far = if farthest[x] > far { farthest[x] } else { far };
        }
        if count > 0.0 && far - near <= max_step * near {
            mean.inverse_depth = voxel_size * count / sum;
            mean.weight = weight / full_weight;
        }
    }
    means
}

/// The middle patch with its slope along `axis`, smoothed by those beside it on the same surface. A plane stays as it is. With
/// neither beside it, the patch has no slope and is emptied.
#[inline]
fn smooth([before, middle, after]: [Patch; 3], axis: usize, max_step: f32) -> Patch {
    let joins = |other: Patch| {
        let step = (other.inverse_depth - middle.inverse_depth).abs();
        other.weight > 0.0 && step < max_step * middle.inverse_depth
    };
    let mut patch = middle;
    match (joins(before), joins(after)) {
        (true, true) => {
            let blend = |before: f32, middle: f32, after: f32| 0.25 * (before + after) + 0.5 * middle;
            patch.inverse_depth = blend(before.inverse_depth, middle.inverse_depth, after.inverse_depth);
            patch.slopes[0] = blend(before.slopes[0], middle.slopes[0], after.slopes[0]);
            patch.slopes[axis] = 0.5 * (after.inverse_depth - before.inverse_depth);
        }
        (true, false) => patch.slopes[axis] = middle.inverse_depth - before.inverse_depth,
        (false, true) => patch.slopes[axis] = after.inverse_depth - middle.inverse_depth,
        (false, false) => patch = Patch::default(),
    }
    patch
}
