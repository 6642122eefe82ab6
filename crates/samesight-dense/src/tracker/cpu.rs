//! Tracking on the processor.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::quotient;

use super::model::{Model, Points};
use super::step::{LevelPass, SUMS, State, Sums};
use crate::frame::layout::Level;
use crate::generated::tracker::{CONSTANT, PRODUCTS, TERMS};
use crate::sampling::{Projection, blend, gather, index_of, is_inside, load, position};

/// Terms have 11 bits, so a lane's products over this many points add up within 31.
const RUN: usize = 1024;

/// The last pass's last state that was compared, and its sums.
pub fn align(
    cpu: &Cpu,
    model: &Model,
    frame: &[i32],
    passes: &[LevelPass],
    mut state: State,
) -> (State, Sums) {
    let mut compared = state;
    let mut sums = [0; SUMS];
    for pass in passes {
        for _ in 0..pass.iterations {
            if state.converged != pass.stage.number {
                compared = state;
                sums = compare(cpu, &model.levels[pass.keyframe_level], pass, frame, &state);
                state.advance(&pass.stage, &sums);
            }
        }
    }
    (compared, sums)
}

fn compare(cpu: &Cpu, points: &Points, pass: &LevelPass, frame: &[i32], state: &State) -> Sums {
    let level = &pass.frame_level;
    let projection = state.projection(&pass.stage);
    let count = points.planes[0].len();
    let run = |run: usize| {
        let planes = points.planes.each_ref().map(|plane| &plane[run * RUN..count.min((run + 1) * RUN)]);
        dispatch!(cpu.level(), simd => sums(simd, planes, level, level.quads(frame), state, projection))
    };
    let add = |a: Sums, b: Sums| std::array::from_fn(|slot| a[slot] + b[slot]);
    cpu.install(|| {
        (0..count.div_ceil(RUN)).into_par_iter().with_min_len(8).map(run).reduce(|| [0; SUMS], add)
    })
}

#[inline(always)]
fn sums<S: Simd>(
    simd: S,
    planes: [&[i32]; 5],
    level: &Level,
    quads: &[i32],
    state: &State,
    projection: Projection,
) -> Sums {
    let zero = S::i32s::splat(simd, 0);
    let mut sums = [zero; SUMS];
    for at in (0..planes[0].len()).step_by(S::i32s::LEN) {
        let own = load(simd, planes[3], at);
        let pixel = load(simd, planes[4], at);
        let mut uvw = [zero; 3];
        for (coordinate, [x, y, one, inverse]) in uvw.iter_mut().zip(projection) {
            *coordinate = (pixel << 16 >> 16) * x + (pixel >> 16) * y + (own >> 16) * inverse + one;
        }
        let landed = own.simd_gt(0) & is_inside::<S>(uvw) & uvw[2].simd_lt(1 << 30);
        if !landed.any_true() {
            continue;
        }
        let landed = landed.to_vector();
        let positions = position::<S>([uvw[0], uvw[1], uvw[2].min(1 << 30)], level.size);
        let quad = gather(simd, quads, index_of::<S>(positions, level.size[0]));
        let seen = (((blend::<S>(quad, positions) + 64) >> 7) - 1024) & landed;
        let grey = ((own & 0xff) - 128) & landed;
        let slope = (own >> 8) & 0xff & landed;
        let residual = seen - ((grey * state.gain + 256) >> 9) - state.bias;
        let size = residual.abs();
        let cutoff = slope * 12 + state.cutoff;
        let fraction = quotient::<S>(size.min(cutoff), 256, cutoff);
        let weight = (-((fraction * fraction) >> 8) + 256) & landed;
        let ab = load(simd, planes[0], at);
        let cd = load(simd, planes[1], at);
        let ef = load(simd, planes[2], at);
        let mut terms = [
            ab << 16 >> 16,
            ab >> 16,
            cd << 16 >> 16,
            cd >> 16,
            ef << 16 >> 16,
            ef >> 16,
            grey << 3,
            zero + CONSTANT,
            residual,
        ];
        for term in &mut terms {
            // In the lower halves alone, whose products are cheap.
            *term = ((*term * weight + 128) >> 8) & 0xffff;
        }
        for a in 0..TERMS {
            for b in a..TERMS {
                sums[a * (2 * TERMS - a - 1) / 2 + b] +=
                    terms[a].bitcast::<S::i16s>().pairwise_dot_product(terms[b].bitcast::<S::i16s>());
            }
        }
        let others = [
            -landed,
            weight,
            weight * size,
            grey,
            seen,
            grey * grey,
            seen * seen,
            grey * seen,
            slope * size.min(slope << 5),
            slope * slope,
        ];
        for (sum, term) in sums[PRODUCTS..].iter_mut().zip(others) {
            *sum += term;
        }
    }
    let mut totals = [0; SUMS];
    for (total, sum) in totals.iter_mut().zip(sums) {
        *total = sum.as_slice().iter().map(|&lane| i64::from(lane)).sum();
    }
    totals
}
