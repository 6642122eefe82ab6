//! Chooses the blocks that hold the surface.

use std::array::from_fn;

use rayon::prelude::*;
use samesight_geometry::linear::{apply, dot, sub, times, transpose};

use super::grid::{Block, Grid, LEVELS, SIDE, voxel_side};
use super::planes::Planes;

/// The corners of a cube that the surface crosses lie within this many voxels of it.
const MARGIN: f64 = 2.0;

/// The blocks from the first coordinates to the second on a level.
type Span = (u32, [[i32; 3]; 2]);

/// The blocks near a view's planes, each on the level that suits its pixels. They are sorted and distinct.
pub fn touched_blocks(planes: &Planes, grid: &Grid) -> Vec<Block> {
    const STRIP: usize = 16;
    let [width, height] = planes.size;
    let touch_strip = |strip: usize| {
        let mut blocks = Vec::new();
        // Most cells touch what the cell above or the one before did.
        let mut above = vec![None; width];
        let mut before = None;
        for y in strip * STRIP..height.min((strip + 1) * STRIP) {
            for (x, above) in above.iter_mut().enumerate() {
                let Some(span @ (level, [low, high])) = span_of(planes, grid, [x, y]) else { continue };
                if !covers(*above, span) && !covers(before, span) {
                    for z in low[2]..=high[2] {
                        for y in low[1]..=high[1] {
                            blocks.extend((low[0]..=high[0]).filter_map(|x| Block::new(level, [x, y, z])));
                        }
                    }
                }
                *above = Some(span);
                before = Some(span);
            }
        }
        blocks.sort_unstable();
        blocks.dedup();
        blocks
    };
    distinct((0..height.div_ceil(STRIP)).into_par_iter().flat_map_iter(touch_strip).collect())
}

fn covers(outer: Option<Span>, (level, [low, high]): Span) -> bool {
    outer.is_some_and(|(outer_level, [first, last])| {
        outer_level == level && (0..3).all(|axis| first[axis] <= low[axis] && high[axis] <= last[axis])
    })
}

/// The blocks within the margin of a cell's piece of its plane.
#[inline]
fn span_of(planes: &Planes, grid: &Grid, position @ [x, y]: [usize; 2]) -> Option<Span> {
    let [normal @ .., weight] = planes.cells[y * planes.size[0] + x].map(f64::from);
    if weight == 0.0 {
        return None;
    }
    let ray = planes.ray(position);
    let depth = 1.0 / dot(normal, ray);
    let grid_from_camera = transpose(&planes.rotation);
    let centre = apply(&grid_from_camera, sub(times(ray, depth), planes.translation));
    let direction = apply(&grid_from_camera, ray);
    let half_width = 0.5 * depth / planes.intrinsics[0].min(planes.intrinsics[1]);
    let half_depth = half_width * depth * (normal[0].abs() + normal[1].abs());
    let extent = direction.map(|part| part.abs() * half_depth + half_width);
    // A coarser level takes what is out of the grid's reach, or so wide a cell that its blocks would be many.
    (grid.level_of(depth * grid.voxel_size / planes.focal_length)..LEVELS).find_map(|level| {
        let scale = 1.0 / (voxel_side(level) * SIDE as f64);
        let corner = |sign: f64| -> [i32; 3] {
            from_fn(|axis| floor((centre[axis] + sign * extent[axis]) * scale + sign * MARGIN / SIDE as f64))
        };
        let span = [corner(-1.0), corner(1.0)];
        let fits = span.iter().all(|&corner| Block::new(level, corner).is_some());
        (fits && extent.iter().all(|extent| extent * scale < 2.0)).then_some((level, span))
    })
}

/// `f64::floor` is a slow call on processors before SSE4.
#[inline]
fn floor(value: f64) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(f64::from(whole) > value))
}

pub fn distinct(mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.par_sort_unstable();
    blocks.dedup();
    blocks
}

/// Sorted blocks that cover the `touched` ones and do not overlap: one that holds a finer block is split into its eighths.
pub fn leaves(touched: &[Block]) -> Vec<Block> {
    let top = touched.last().map_or(0, |block| block.level());
    let on_level = |level| touched.iter().copied().filter(move |block| block.level() == level);
    let mut ancestors = vec![Vec::new()];
    for level in 0..top {
        let below = on_level(level).chain(ancestors[level as usize].iter().copied());
        ancestors.push(distinct(below.filter_map(Block::parent).collect()));
    }
    let mut leaves = Vec::new();
    let mut eighths = Vec::new();
    for level in (0..=top).rev() {
        eighths.extend(on_level(level));
        for block in distinct(std::mem::take(&mut eighths)) {
            match ancestors[level as usize].binary_search(&block) {
                Ok(_) => eighths.extend(block.children()),
                Err(_) => leaves.push(block),
            }
        }
    }
    distinct(leaves)
}
