//! One Gauss-Newton step, from the sums of a comparison to the next pose. `align.slang` does the same operations in the same order.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::model::INVERSE_UNIT;
use crate::frame::layout::Level;
use crate::generated::tracker::{MAX_CUTOFF, MIN_CUTOFF, PRODUCTS, PROJECTION_BITS, TERMS};
use crate::sampling::{Projection, ray_from_offset, uvw_from_ray};

/// After the products come the sums of one, the weight and the weighted size of the residual; of the two greys, their squares and
/// their product; and of the slope times the residual's size, and the slope's square.
pub const SUMS: usize = PRODUCTS + 10;

pub type Matrix4 = [[f64; 4]; 4];
pub type Sums = [i64; SUMS];

/// What is known of a frame between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    pub frame_from_keyframe: Matrix4,
    /// In 2^-12, and in eighths of a grey level. They take the keyframe's grey to the frame's, about the middle of the range.
    pub gain: i32,
    pub bias: i32,
    pub cutoff: i32,
    /// The number of the last stage whose steps became small, from 1.
    pub converged: i32,
}

/// A level, and which unknowns move on it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Stage {
    pub uvw_from_ray: Matrix4,
    pub ray_from_point: Matrix4,
    pub inverse_focal: f64,
    /// A bit for each unknown that is fixed.
    pub fixed: u32,
    pub number: i32,
}

/// Some iterations of a stage, with the levels that it compares.
pub struct LevelPass {
    pub stage: Stage,
    pub keyframe_level: usize,
    pub frame_level: Level,
    pub iterations: usize,
}

impl Stage {
    /// The translation and the gain.
    pub const ALL_BUT_ROTATION: u32 = 0b100_0111;

    pub fn new(number: usize, keyframe: &Level, frame: &Level, fixed: u32) -> Self {
        let widen = |matrix: [[f64; 3]; 3], last: f64| {
            let [x, y, z] = matrix.map(|[a, b, c]| [a, b, c, 0.0]);
            [x, y, z, [0.0, 0.0, 0.0, last]]
        };
        Self {
            uvw_from_ray: widen(uvw_from_ray(frame.intrinsics, frame.size), 1.0),
            ray_from_point: widen(
                ray_from_offset(keyframe.intrinsics, keyframe.size.map(|side| side / 2)),
                1.0 / INVERSE_UNIT,
            ),
            inverse_focal: 1.0 / keyframe.intrinsics[0],
            fixed,
            number: number as i32,
        }
    }
}

fn product(a: &Matrix4, b: &Matrix4) -> Matrix4 {
    let entry = |[p, q, r, s]: [f64; 4]| (p + q) + (r + s);
    from_fn(|row| from_fn(|column| entry(from_fn(|k| a[row][k] * b[k][column]))))
}

/// `value` if its magnitude is below 2^`power`, and else zero.
fn below(value: f64, power: i32) -> f64 {
    if value.abs() < libm::ldexp(1.0, power) { value } else { 0.0 }
}

fn floor(value: f64, power: i32) -> i32 {
    libm::floor(libm::ldexp(value, power)) as i32
}

/// The unknowns: the twist in pixels, and then the changes of gain and bias.
pub fn solve(sums: &Sums, fixed: u32) -> [f64; 8] {
    let mut rows: [[f64; TERMS]; 8] = from_fn(|row| {
        from_fn(|column| {
            let a = row.min(column);
            let b = row.max(column);
            let sum = sums[a * (2 * TERMS - a - 1) / 2 + b] as f64;
            let prior = libm::ldexp(1.0, if fixed >> row & 1 == 1 { 70 } else { 10 });
            if row == column { sum * (1.0 + 1.0 / 16384.0) + prior } else { sum }
        })
    });
    // Gauss-Jordan without division, which WGSL would have to do bit by bit. A power of two keeps the rows' size.
    for pivot in 0..8 {
        let leading = rows[pivot];
        let shrink = libm::ldexp(1.0, -libm::ilogb(rows[pivot][pivot]));
        for (_, row) in rows.iter_mut().enumerate().filter(|&(row, _)| row != pivot) {
            *row = from_fn(|column| (row[column] * leading[pivot] - row[pivot] * leading[column]) * shrink);
        }
    }
    from_fn(|row| rows[row][8] * (1.0 / rows[row][row]))
}

impl State {
    /// Takes a point's x, y, one and inverse depth into the frame.
    pub fn projection(&self, stage: &Stage) -> Projection {
        let exact = product(&stage.uvw_from_ray, &product(&self.frame_from_keyframe, &stage.ray_from_point));
        from_fn(|row| exact[row].map(|factor| floor(below(factor, 3), PROJECTION_BITS)))
    }

    /// Takes the step that `sums` ask for.
    pub fn advance(&mut self, stage: &Stage, sums: &Sums) {
        if sums[PRODUCTS + 1] == 0 {
            return;
        }
        let unknowns = solve(sums, stage.fixed);
        // The frame's slopes are the keyframe's times the gain. A poor fit shows as a low gain, and must not lengthen the step.
        let length = stage.inverse_focal * (f64::from((1 << 24) / self.gain.max(3072)) / 4096.0);
        let [x, y, z, a, b, c] = from_fn(|part| below(unknowns[part] * length, -1));
        // The derivatives are the keyframe's own, so the motion that they give is undone.
        let twist = [[0.0, c, -b, -x], [-c, 0.0, a, -y], [b, -a, 0.0, -z], [0.0; 4]];
        let square = product(&twist, &twist);
        let motion = from_fn(|row| {
            from_fn(|column| square[row][column] * 0.5 + (twist[row][column] + f64::from(row == column)))
        });
        self.frame_from_keyframe = product(&self.frame_from_keyframe, &motion);
        self.gain = (self.gain + floor(below(unknowns[6], 2), 12)).clamp(1024, 16384);
        self.bias = (self.bias + floor(below(unknowns[7], 4), 8)).clamp(-2048, 2048);
        let mean = sums[PRODUCTS + 2] as f64 * (1.0 / sums[PRODUCTS + 1] as f64);
        self.cutoff = (5 * floor(mean, 4) / 16).clamp(MIN_CUTOFF, MAX_CUTOFF);
        if unknowns[..6].iter().all(|pixels| pixels.abs() < 1.0 / 32.0) {
            self.converged = stage.number;
        }
    }
}
