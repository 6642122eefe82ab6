//! Whether a frame's edges support a pose.
//!
//! Grey levels agree at many wrong poses, since shading changes slowly. So do long edges, since the alignment slides along them
//! to where most fit. But a motion is measured only by the edges that it would shift, and at a wrong pose those disagree for some
//! motion. So the keyframe's gradients are compared with the frame's, for every combination of the six freedoms.
//!
//! It takes about a thousand points of a coarse level, which blur and errors of depth hardly change. That is little enough for the
//! host, whichever device has aligned the frame. Its vectors always have eight lanes, so every processor adds in the same order.

use std::array::from_fn;

use fearless_simd::{dispatch, f32x8, i32x8, mask32x8, prelude::*};
use samesight_geometry::linear::{median, solve_positive};

use crate::frame::layout::Level;

/// The level is the finest whose longer side is at most this, and each cell of so many pixels a side gives its strongest gradient.
pub const MAX_SIDE: usize = 100;
const CELL: usize = 2;
/// Edges count alike if their greys differ by well over this, so that a few strong ones cannot decide.
const SATURATION: f32 = 12.0;
/// A point is taken to be hidden if the two images differ there by this much grey, plus this part of its gradient.
const HIDDEN_GREY: f32 = 15.0;
const HIDDEN_PER_GRADIENT: f32 = 0.375;
/// For every motion, gradients that agree must have this share of the weight. Equal images have 1, and unrelated ones about 0.3.
const MIN_AGREEMENT: f64 = 0.45;
/// If each edge were a pixel of this level off, the pose must be good to this, in radians and in units of the median depth.
const MAX_DEVIATION: f64 = 0.05;
const LANES: usize = 8;

/// At a motion, it is a sum over the edges that the motion would shift. Only its lower triangle is filled.
type QuadraticForm = [[f64; 6]; 6];

/// A pixel of the keyframe that has depth. Its inverse depth is in the units of the alignment.
pub struct Point {
    pub pixel: [usize; 2],
    pub inverse_depth: f64,
}

/// A vector of edges. A lane without one has no inverse depth.
#[derive(Default)]
struct Block {
    /// Their x and y at a depth of one.
    ray: [[f32; LANES]; 2],
    inverse_depth: [f32; LANES],
    /// The greys to the left and right, and above and below, from the middle of the range.
    around: [[f32; LANES]; 4],
}

/// A sample of a keyframe's gradients.
#[derive(Default)]
pub struct Edges {
    /// The number of their level among the keyframe's.
    pub level: usize,
    focal: [f64; 2],
    median_depth: f32,
    blocks: Vec<Block>,
}

/// A level of the frame, and how the alignment takes the keyframe there.
pub struct Aligned<'a> {
    pub level: &'a Level,
    pub quads: &'a [i32],
    pub frame_from_keyframe: [[f64; 4]; 3],
    /// They take the keyframe's grey to the frame's, about the middle of the range.
    pub gain: f32,
    pub bias: f32,
}

impl Edges {
    /// `points` lie inside the border of `level`, whose number is `index`.
    pub fn new(index: usize, level: &Level, greys: &[u8], points: impl Iterator<Item = Point>) -> Self {
        let [width, height] = level.size;
        let [fx, fy, cx, cy] = level.intrinsics;
        let around = |&Point { pixel: [x, y], .. }: &Point| {
            let at = y * width + x;
            [at - 1, at + 1, at - width, at + width].map(|near| f32::from(greys[near]) - 128.0)
        };
        let strength = |point: &Point| {
            let [left, right, above, below] = around(point);
            (right - left).abs() + (below - above).abs()
        };
        let columns = width.div_ceil(CELL);
        let mut cells: Vec<Option<Point>> = (0..columns * height.div_ceil(CELL)).map(|_| None).collect();
        for point in points {
            let [x, y] = point.pixel;
            let cell = &mut cells[y / CELL * columns + x / CELL];
            if cell.as_ref().is_none_or(|other| strength(&point) > strength(other)) {
                *cell = Some(point);
            }
        }
        let strongest: Vec<Point> = cells.into_iter().flatten().collect();
        let block = |points: &[Point]| {
            let mut block = Block::default();
            for (lane, point) in points.iter().enumerate() {
                let [x, y] = point.pixel;
                block.ray[0][lane] = ((x as f64 - cx) / fx) as f32;
                block.ray[1][lane] = ((y as f64 - cy) / fy) as f32;
                block.inverse_depth[lane] = point.inverse_depth as f32;
                block.around.iter_mut().zip(around(point)).for_each(|(side, grey)| side[lane] = grey);
            }
            block
        };
        let median_depth = 1.0 / median(strongest.iter().map(|point| point.inverse_depth)).unwrap_or(1.0);
        let blocks = strongest.chunks(LANES).map(block).collect();
        Self { level: index, focal: [fx, fy], median_depth: median_depth as f32, blocks }
    }

    /// Whether the edges agree for every motion, and those that agree determine the pose.
    pub fn support(&self, instructions: fearless_simd::Level, frame: &Aligned) -> bool {
        let [agreeing, all] = dispatch!(instructions, simd => self.compare(simd, frame));
        let least_information = 1.0 / (MAX_DEVIATION * MAX_DEVIATION * self.focal[0] * self.focal[0]);
        exceeds(&agreeing, |row, column| MIN_AGREEMENT * all[row][column])
            && exceeds(&agreeing, |row, column| if row == column { least_information } else { 0.0 })
    }

    /// The products of the two images' gradients where they agree, and the mean of their squares everywhere.
    #[inline(always)]
    fn compare<S: Simd>(&self, simd: S, frame: &Aligned) -> [QuadraticForm; 2] {
        let zero = f32x8::splat(simd, 0.0);
        let [step_x, step_y] = self.focal.map(|focal| (1.0 / focal) as f32);
        let steps = [[-step_x, 0.0], [step_x, 0.0], [0.0, -step_y], [0.0, step_y]];
        let uvw_from_point = frame.uvw_from_point();
        let mut agreeing = [[zero; 6]; 6];
        let mut all = [[zero; 6]; 6];
        for block in &self.blocks {
            let x = f32x8::from_slice(simd, &block.ray[0]);
            let y = f32x8::from_slice(simd, &block.ray[1]);
            let inverse_depth = f32x8::from_slice(simd, &block.inverse_depth);
            let mut is_in_view = inverse_depth.simd_gt(0.0);
            let mut own = [zero; 4];
            let mut seen = [zero; 4];
            for (side, [dx, dy]) in steps.into_iter().enumerate() {
                let mut uvw = [zero; 3];
                for (coordinate, [a, b, c, d]) in uvw.iter_mut().zip(uvw_from_point) {
                    *coordinate = ((x + dx) * a + (y + dy) * b) + (inverse_depth * d + c);
                }
                let (grey, is_inside) = frame.grey_at(simd, uvw);
                is_in_view &= is_inside;
                own[side] = f32x8::from_slice(simd, &block.around[side]);
                seen[side] = (grey - (128.0 + frame.bias)) * (1.0 / frame.gain);
            }
            let weight = is_in_view.select(visibility(own, seen), zero);
            let own = gradient(own, weight);
            let seen = gradient(seen, weight);
            let agrees = (own[0] * seen[0] + own[1] * seen[1]).simd_gt(0.0);
            let own = by_motion(own, [x, y], inverse_depth * self.median_depth);
            let seen = by_motion(seen, [x, y], inverse_depth * self.median_depth);
            for row in 0..6 {
                for column in 0..=row {
                    agreeing[row][column] +=
                        agrees.select(own[row] * seen[column] + seen[row] * own[column], zero);
                    all[row][column] += own[row] * own[column] + seen[row] * seen[column];
                }
            }
        }
        let half_total =
            |sums: f32x8<S>| 0.5 * sums.as_slice().iter().map(|&lane| f64::from(lane)).sum::<f64>();
        [agreeing, all].map(|form| form.map(|row| row.map(half_total)))
    }
}

/// From 1 where the two images have the same grey, to 0 where something else must be in the way.
#[inline(always)]
fn visibility<S: Simd>(own: [f32x8<S>; 4], seen: [f32x8<S>; 4]) -> f32x8<S> {
    let [left, right, above, below] = own;
    let difference = ((seen[0] + seen[1]) + (seen[2] + seen[3])) - ((left + right) + (above + below));
    let margin = ((right - left).abs() + (below - above).abs()) * HIDDEN_PER_GRADIENT + HIDDEN_GREY;
    let fraction = difference * 0.25 / margin;
    (-(fraction * fraction) + 1.0).max(0.0)
}

/// Its length approaches `weight` as the edge grows stronger.
#[inline(always)]
fn gradient<S: Simd>([left, right, above, below]: [f32x8<S>; 4], weight: f32x8<S>) -> [f32x8<S>; 2] {
    let x = right - left;
    let y = below - above;
    let scale = weight / (x * x + y * y + SATURATION * SATURATION).sqrt();
    [x * scale, y * scale]
}

/// How the grey on a ray changes for a step along each axis, and for a turn about it.
#[inline(always)]
fn by_motion<S: Simd>([gx, gy]: [f32x8<S>; 2], [x, y]: [f32x8<S>; 2], nearness: f32x8<S>) -> [f32x8<S>; 6] {
    let gz = -(gx * x + gy * y);
    [gx * nearness, gy * nearness, gz * nearness, y * gz - gy, gx - x * gz, x * gy - y * gx]
}

/// Whether a form is above another in every direction.
fn exceeds(form: &QuadraticForm, other: impl Fn(usize, usize) -> f64) -> bool {
    let entry = |row: usize, column: usize| form[row][column] - other(row, column);
    let difference: [[f64; 6]; 6] = from_fn(|a| from_fn(|b| entry(a.max(b), a.min(b))));
    solve_positive(difference, [0.0; 6]).is_some()
}

impl Aligned<'_> {
    /// Takes a ray of the keyframe and its inverse depth to a homogeneous pixel.
    fn uvw_from_point(&self) -> [[f32; 4]; 3] {
        let [fx, fy, cx, cy] = self.level.intrinsics;
        let [x, y, z] = self.frame_from_keyframe;
        let rows = [from_fn(|at| fx * x[at] + cx * z[at]), from_fn(|at| fy * y[at] + cy * z[at]), z];
        rows.map(|row| row.map(|factor| factor as f32))
    }

    /// The grey at a homogeneous pixel, and whether that is in view.
    #[inline(always)]
    fn grey_at<S: Simd>(&self, simd: S, [u, v, w]: [f32x8<S>; 3]) -> (f32x8<S>, mask32x8<S>) {
        let [width, height] = self.level.size;
        let zero = f32x8::splat(simd, 0.0);
        let x = u / w;
        let y = v / w;
        let is_inside = w.simd_gt(0.0)
            & x.simd_ge(0.0)
            & y.simd_ge(0.0)
            & x.simd_lt(width as f32 - 1.0)
            & y.simd_lt(height as f32 - 1.0);
        let x = is_inside.select(x, zero);
        let y = is_inside.select(y, zero);
        let column: i32x8<S> = x.to_int();
        let row: i32x8<S> = y.to_int();
        let index = row * width as i32 + column;
        let quad = i32x8::from_fn(simd, |lane| self.quads[index[lane] as usize]);
        let mut corners = [zero; 4];
        for (corner, shift) in corners.iter_mut().zip([0, 8, 16, 24]) {
            *corner = ((quad >> shift) & 0xff).to_float();
        }
        let [a, b, c, d] = corners;
        let across = x - column.to_float::<f32x8<S>>();
        let down = y - row.to_float::<f32x8<S>>();
        let upper = a + (b - a) * across;
        let lower = c + (d - c) * across;
        (upper + (lower - upper) * down, is_inside)
    }
}
