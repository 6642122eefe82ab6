//! Comparisons on the processor. A run of pixels gets its terms in 32-bit lanes, and then their products in 16-bit ones.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::scaled_quotient;

use super::pyramid::Level;
use super::sums::TERMS;
use super::task::{PairTask, Task};
use crate::generated::dense::{CONSTANT, DEPTH, GREY, HOMOGENEOUS_BITS, PRODUCTS};

/// Terms have 11 bits, so the products of this many pixels add up within 31.
const RUN: usize = 256;

pub(super) fn compare(cpu: &Cpu, levels: &[&Level], tasks: &[PairTask]) -> Vec<[i64; TERMS]> {
    let run = |PairTask { pair, task }: &PairTask| dispatch!(cpu.level(), simd => totals(simd, task, levels[pair[0]], levels[pair[1]]));
    cpu.install(|| tasks.par_iter().map(run).collect())
}

/// The pixels that landed on depth, each as its position, its moved inverse depth, its grey and the pixel there.
#[repr(align(64))]
struct Run {
    pixels: [[i32; RUN]; 7],
    terms: [[i32; RUN]; GREY + DEPTH],
    count: usize,
}

#[inline(always)]
fn totals<S: Simd>(simd: S, task: &Task, first: &Level, second: &Level) -> [i64; TERMS] {
    let lanes = S::i32s::LEN;
    let mut totals = [0; TERMS];
    let mut run = Run { pixels: [[0; RUN]; 7], terms: [[0; RUN]; GREY + DEPTH], count: 0 };
    let width = second.image.width() as i32;
    let height = second.image.height() as i32;
    let targets = second.image.pixels();
    let counting = S::i32s::from_fn(simd, |lane| lane as i32 - first.image.width() as i32 / 2);
    for (y, row) in (-(first.image.height() as i32 / 2)..).zip(first.image.view().rows()) {
        for (left, own) in (0..).step_by(lanes).zip(row.chunks(lanes)) {
            let words = S::i32s::from_fn(simd, |lane| own.get(lane).map_or(0, |pixel| pixel[0]));
            let x = counting + left;
            let inverse = words & 0xffff;
            let [u, v, w] = [
                coordinate::<S>(task.homogeneous[0], x, y, inverse),
                coordinate::<S>(task.homogeneous[1], x, y, inverse),
                coordinate::<S>(task.homogeneous[2], x, y, inverse),
            ];
            let seen = inverse.simd_gt(0)
                & w.simd_ge(1 << (HOMOGENEOUS_BITS - 1))
                & w.simd_lt(4 << HOMOGENEOUS_BITS)
                & u.abs().max(v.abs()).simd_lt(w);
            if !seen.any_true() {
                continue;
            }
            let scale = S::f32s::splat(simd, 1.0) / w.to_float::<S::f32s>();
            let target_x = scaled_quotient::<S>(u, 1 << 14, w, scale);
            let target_y = scaled_quotient::<S>(v, 1 << 14, w, scale);
            let moved = scaled_quotient::<S>(inverse, 8 << HOMOGENEOUS_BITS, w, scale);
            let column = (target_x >> 6) + width / 2;
            let line = (target_y >> 6) + height / 2;
            let inside = seen & (column | line).simd_ge(0) & column.simd_lt(width) & line.simd_lt(height);
            let index = line * width + column;
            let mut remaining = inside.to_bitmask();
            while remaining != 0 {
                let lane = remaining.trailing_zeros() as usize % lanes;
                let [there, shading, slopes] = targets[index[lane] as usize];
                for (pixels, value) in run.pixels.iter_mut().zip([
                    target_x[lane],
                    target_y[lane],
                    moved[lane],
                    words[lane],
                    there,
                    shading,
                    slopes,
                ]) {
                    pixels[run.count % RUN] = value;
                }
                run.count += usize::from(there & 0xffff != 0);
                remaining &= remaining - 1;
            }
            if run.count + lanes > RUN {
                run.add(simd, task, &mut totals);
            }
        }
    }
    run.add(simd, task, &mut totals);
    totals
}

#[inline(always)]
fn coordinate<S: Simd>([a, b, c, d]: [i32; 4], x: S::i32s, y: i32, inverse: S::i32s) -> S::i32s {
    x * a + inverse * d + b.wrapping_mul(y).wrapping_add(c)
}

#[inline(always)]
fn round<S: Simd>(value: S::i32s, bits: u32) -> S::i32s {
    (value + (1 << (bits - 1))) >> bits
}

#[inline(always)]
fn weight<S: Simd>(simd: S, task: &Task, residual: S::i32s, kind: usize, counts: S::mask32s) -> S::i32s {
    let fraction = (residual.abs() * task.inverse_cutoffs[kind]) >> 12;
    (counts & residual.abs().simd_lt(task.cutoffs[kind]))
        .select(-((fraction * fraction) >> 8) + 256, S::i32s::splat(simd, 0))
}

#[inline(always)]
fn derivatives<S: Simd>(
    task: &Task,
    slopes: S::i32s,
    own: S::i32s,
    [x, y]: [S::i32s; 2],
    inverse_depth: S::i32s,
) -> [S::i32s; 6] {
    let gx = slopes << 16 >> 16;
    let gy = round::<S>((slopes >> 16) * task.aspect, 12);
    let gz = own - round::<S>(gx * x + gy * y, 12);
    let tx = round::<S>(gx * inverse_depth, 11);
    let ty = round::<S>(gy * inverse_depth, 11);
    let tz = round::<S>(gz * inverse_depth, 11);
    [tx, ty, tz, round::<S>(y * gz, 12) - gy, gx - round::<S>(x * gz, 12), round::<S>(x * gy - y * gx, 12)]
}

impl Run {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, task: &Task, totals: &mut [i64; TERMS]) {
        let lanes = S::i32s::LEN;
        let zero = S::i32s::splat(simd, 0);
        let padded = self.count.next_multiple_of(2 * lanes).min(RUN);
        let mut counts = [zero; 6];
        for at in (0..padded).step_by(lanes) {
            let mut pixel = [zero; 7];
            for (vector, values) in pixel.iter_mut().zip(&self.pixels) {
                *vector = S::i32s::from_slice(simd, &values[at..][..lanes]);
            }
            let [target_x, target_y, moved, own, there, shading, slopes] = pixel;
            let landed = (S::i32s::from_fn(simd, |lane| lane as i32) + at as i32).simd_lt(self.count as i32);
            let dx = ((target_x & 63) << 1) - 63;
            let dy = ((target_y & 63) << 1) - 63;
            let grey = (own >> 16) - 2048;
            let depth_residual = ((there & 0xffff) << 3)
                + round::<S>((slopes << 16 >> 16) * dx + (slopes >> 16) * dy, 7)
                - moved;
            let shade = (there >> 16) + round::<S>((shading << 16 >> 16) * dx + (shading >> 16) * dy, 7);
            let grey_residual = shade - round::<S>(grey * task.exposure[0], 12) - (2048 + task.exposure[1]);
            let depth_weight = weight(simd, task, depth_residual, 1, landed);
            let agrees = depth_weight.simd_gt(0);
            let grey_weight = weight(simd, task, grey_residual, 0, agrees);
            let ray = [
                ((target_x - task.principal_point[0]) * task.inverse_focal[0]) >> 16,
                ((target_y - task.principal_point[1]) * task.inverse_focal[1]) >> 16,
            ];
            let [a, b, c, d, e, f] = derivatives::<S>(task, shading, zero, ray, moved >> 4);
            let [g, h, i, j, k, l] = derivatives::<S>(
                task,
                slopes,
                round::<S>((moved >> 4) * (task.inverse_focal[0] >> 4), 14),
                ray,
                moved >> 4,
            );
            let terms =
                [a, b, c, d, e, f, grey, zero + CONSTANT, grey_residual, g, h, i, j, k, l, depth_residual];
            for (index, (term, stored)) in terms.into_iter().zip(&mut self.terms).enumerate() {
                let weighted = round::<S>(term * if index < GREY { grey_weight } else { depth_weight }, 8)
                    .max(-2047)
                    .min(2047);
                // Every second vector goes into the upper halves of the one before.
                let stored = &mut stored[at / (2 * lanes) * lanes..][..lanes];
                let word = if at % (2 * lanes) == 0 {
                    weighted & 0xffff
                } else {
                    S::i32s::from_slice(simd, stored) | weighted << 16
                };
                word.store_slice(stored);
            }
            let flags =
                [landed, landed & !agrees & depth_residual.simd_lt(0), agrees, grey_weight.simd_gt(0)];
            for (count, flag) in counts.iter_mut().zip(flags) {
                *count -= flag.to_vector();
            }
            counts[4] += landed.select(-depth_weight + 256, zero);
            counts[5] += agrees.select(-grey_weight + 256, zero);
        }
        let mut sums = totals.iter_mut();
        for terms in [&self.terms[..GREY], &self.terms[GREY..]] {
            for (at, first) in terms.iter().enumerate() {
                for (second, sum) in terms[at..].iter().zip(&mut sums) {
                    let mut products = zero;
                    for (a, b) in first[..padded / 2].chunks_exact(lanes).zip(second.chunks_exact(lanes)) {
                        let a = S::i32s::from_slice(simd, a);
                        let b = S::i32s::from_slice(simd, b);
                        products += a.bitcast::<S::i16s>().pairwise_dot_product(b.bitcast::<S::i16s>());
                    }
                    *sum += i64::from(products.reduce_sum());
                }
            }
        }
        for (sum, count) in totals[PRODUCTS..].iter_mut().zip(counts) {
            *sum += i64::from(count.reduce_sum());
        }
        self.count = 0;
    }
}
