//! The two steps on the processor, for a vector of pixels of one row at a time.

mod window;

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::quotient;

use super::plane::Plane;
use super::problem::Problem;
use super::rating::Rating;
use super::schedule::Step;
use crate::generated::PlaneParameters;
use crate::generated::patch_match::*;
use crate::sampling::gather;
use window::{PlaneVector, Sources, Windows, likeness};

pub fn run(cpu: &Cpu, problem: &Problem, steps: &[Step], planes: &mut [Plane], ratings: &mut [Rating]) {
    let ratings: &mut [i32] = bytemuck::cast_slice_mut(ratings);
    let width = problem.size[0];
    let mut improved = vec![Plane::default(); width.div_ceil(2) * problem.size[1]];
    cpu.install(|| {
        for step in steps {
            match step {
                Step::Rate(p) => {
                    let task = Task { problem, planes: bytemuck::cast_slice(planes), p };
                    ratings.par_chunks_mut(width).enumerate().for_each(|(y, row)| {
                        dispatch!(cpu.level(), simd => task.rate_row(simd, y as i32, row));
                    });
                }
                Step::Improve(p) => {
                    let task = Task { problem, planes: bytemuck::cast_slice(planes), p };
                    improved.par_chunks_mut(width.div_ceil(2)).enumerate().for_each(|(y, row)| {
                        dispatch!(cpu.level(), simd => task.improve_row(simd, y as i32, ratings, row));
                    });
                    let rows = planes.par_chunks_mut(width).zip(improved.par_chunks(width.div_ceil(2)));
                    rows.enumerate().with_min_len(64).for_each(|(y, (row, improved))| {
                        let own = row.iter_mut().skip((y + p.colour as usize) % 2).step_by(2);
                        own.zip(improved).for_each(|(plane, improved)| *plane = *improved);
                    });
                }
            }
        }
    });
}

struct Task<'a> {
    problem: &'a Problem<'a>,
    planes: &'a [i32],
    p: &'a PlaneParameters,
}

/// Puts a value in its place among the least so far, and drops the greatest.
#[inline(always)]
fn keep_least<S: Simd>(least: &mut [S::i32s], mut value: S::i32s) {
    for kept in least {
        (*kept, value) = ((*kept).min(value), (*kept).max(value));
    }
}

/// 32 bits that look random.
#[inline(always)]
fn scrambled<S: Simd>(value: S::i32s) -> S::i32s {
    let value = (value ^ ((value >> 16) & 0xffff)) * 0x2c1b_3c6d;
    let value = (value ^ ((value >> 15) & 0x1_ffff)) * 0x297a_2d39;
    value ^ ((value >> 16) & 0xffff)
}

/// Ten bits of a random word, from -512 to 511.
#[inline(always)]
fn signed_draw<S: Simd>(random: S::i32s, index: u32) -> S::i32s {
    ((random >> (10 * index)) & 1023) - 512
}

/// A pixel of the other colour.
#[derive(Clone, Copy)]
struct Neighbour<S: Simd> {
    /// As it is at its own pixel.
    inverse_depth: S::i32s,
    /// As it is at the pixel that is being improved.
    plane: PlaneVector<S>,
    offset: [S::i32s; 2],
    index: S::i32s,
    is_within: S::mask32s,
}

impl Task<'_> {
    #[inline(always)]
    fn rate_row<S: Simd>(&self, simd: S, y: i32, row: &mut [i32]) {
        let Self { problem, p, .. } = *self;
        let zero = S::i32s::splat(simd, 0);
        let lanes = S::i32s::from_fn(simd, |lane| lane as i32);
        for (index, ratings) in row.chunks_mut(S::i32s::LEN).enumerate() {
            let x = (lanes + (index * S::i32s::LEN) as i32).min(p.width - 1);
            let pixel = [x, zero + y];
            let plane = PlaneVector::gather(simd, self.planes, x + y * p.width);
            let mut windows = Windows::new(simd, problem, pixel, p);
            let mut least = [zero + i32::MAX; MAX_CHOSEN];
            let least = &mut least[..p.chosen as usize];
            let mut supporters = zero;
            let mut least_cost = zero + FULL_COST;
            for number in 0..p.sources {
                let source = Sources::new(simd, problem, zero + number, pixel, plane.inverse_depth, p);
                let evidence = windows.compare(simd, problem, &source, plane, p);
                let parallax = source.parallax;
                let lack = ((-parallax + GOOD_PARALLAX).max(0) * NO_PARALLAX_COST) >> GOOD_PARALLAX.ilog2();
                keep_least::<S>(least, ((evidence.total() + lack) << 4) + number);
                let supports = evidence.cost.simd_lt(CONFIRMING_COST)
                    & evidence.mismatch.simd_lt(16)
                    & parallax.simd_ge(MIN_PARALLAX);
                supporters -= supports.to_vector();
                least_cost = supports.select(least_cost.min(evidence.cost), least_cost);
            }
            let mut chosen = zero;
            for &ranked in &*least {
                chosen |= (zero + 1) << (ranked & 15);
            }
            let rating = chosen | (supporters.min(7) << 16) | (least_cost << 19);
            ratings.copy_from_slice(&rating.as_slice()[..ratings.len()]);
        }
    }

    #[inline(always)]
    fn neighbour<S: Simd>(
        &self,
        simd: S,
        [x, y]: [S::i32s; 2],
        [dx, dy]: [S::i32s; 2],
        own: PlaneVector<S>,
    ) -> Neighbour<S> {
        let p = self.p;
        let column = x + dx;
        let row = y + dy;
        let is_within = (column | row).simd_ge(0) & column.simd_lt(p.width) & row.simd_lt(p.height);
        let index = is_within.select(row * p.width + column, y * p.width + x);
        let found = PlaneVector::gather(simd, self.planes, index);
        let plane =
            PlaneVector { inverse_depth: found.at(-dx, -dy, p.slope_gain), ..found }.or_else(is_within, own);
        Neighbour { inverse_depth: found.inverse_depth, plane, offset: [dx, dy], index, is_within }
    }

    #[inline(always)]
    fn improve_row<S: Simd>(&self, simd: S, y: i32, ratings: &[i32], row: &mut [Plane]) {
        let p = self.p;
        let lanes = S::i32s::from_fn(simd, |lane| 2 * lane as i32);
        for (index, planes) in row.chunks_mut(S::i32s::LEN).enumerate() {
            let x = (lanes + ((2 * index * S::i32s::LEN) as i32 + (y + p.colour) % 2)).min(p.width - 1);
            let best =
                self.improve(simd, [x, S::i32s::splat(simd, y)], gather(simd, ratings, x + y * p.width));
            for (lane, plane) in planes.iter_mut().enumerate() {
                let slopes = [best.across[lane] as i16, best.down[lane] as i16];
                *plane = Plane { inverse_depth: best.inverse_depth[lane], slopes };
            }
        }
    }

    #[inline(always)]
    fn improve<S: Simd>(&self, simd: S, pixel: [S::i32s; 2], rating: S::i32s) -> PlaneVector<S> {
        let Self { problem, p, .. } = *self;
        let zero = S::i32s::splat(simd, 0);
        let index = pixel[1] * p.width + pixel[0];
        let own = PlaneVector::gather(simd, self.planes, index);
        let mut windows = Windows::new(simd, problem, pixel, p);
        let mut sources = [Sources::new(simd, problem, zero, pixel, zero, p); MAX_CHOSEN];
        let sources = &mut sources[..p.chosen as usize];
        let mut left = rating & 0xffff;
        for source in &mut *sources {
            *source =
                Sources::new(simd, problem, ((left & -left) - 1).count_ones(), pixel, own.inverse_depth, p);
            left &= left - 1;
        }
        let step = zero + SPACING;
        let near = [
            self.neighbour(simd, pixel, [-step, zero], own),
            self.neighbour(simd, pixel, [step, zero], own),
            self.neighbour(simd, pixel, [zero, -step], own),
            self.neighbour(simd, pixel, [zero, step], own),
        ];
        let mut links = [zero; 4];
        for (link, neighbour) in links.iter_mut().zip(&near) {
            let grey = gather(simd, &problem.quads, neighbour.index) & 0xff;
            *link = neighbour.is_within.select(likeness::<S>(grey, windows.grey()), zero);
        }

        let mut best = own;
        let mut least_energy = zero + i32::MAX;
        for kind in -1..KINDS {
            if kind >= 0 && p.candidates >> kind & 1 == 0 {
                continue;
            }
            let random = scrambled::<S>(index + (p.seed + kind).wrapping_mul(0x3c6e_f35f));
            let plane = if kind < 0 { own } else { self.candidate(simd, kind, pixel, &near, best, random) };
            let plane = PlaneVector::<S> {
                inverse_depth: plane.inverse_depth.max(p.bottom).min(TOP),
                across: plane.across.max(-32767).min(32767),
                down: plane.down.max(-32767).min(32767),
            };
            let mut roughness = zero;
            for (neighbour, &link) in near.iter().zip(&links) {
                let [dx, dy] = neighbour.offset;
                let gap = (plane.at(dx, dy, p.slope_gain) - neighbour.inverse_depth).abs()
                    + (plane.inverse_depth - neighbour.plane.inverse_depth).abs();
                roughness += ((gap.min(p.pixel_step) * p.gap_weight) >> 12) * link;
            }
            let mut energy = roughness >> 10;
            // Costs only add to it.
            if !energy.simd_lt(least_energy).any_true() {
                continue;
            }
            let mut least = [zero + FULL_COST; 3];
            for source in &*sources {
                keep_least::<S>(&mut least, windows.compare(simd, problem, source, plane, p).total());
            }
            for (&cost, weight) in least.iter().zip([FIRST_WEIGHT, SECOND_WEIGHT, THIRD_WEIGHT]) {
                energy += cost * weight;
            }
            best = plane.or_else(energy.simd_lt(least_energy), best);
            least_energy = least_energy.min(energy);
        }
        best
    }

    #[inline(always)]
    fn candidate<S: Simd>(
        &self,
        simd: S,
        kind: i32,
        pixel: [S::i32s; 2],
        near: &[Neighbour<S>; 4],
        best: PlaneVector<S>,
        random: S::i32s,
    ) -> PlaneVector<S> {
        let p = self.p;
        if kind < DISTANT {
            return near[kind as usize].plane;
        }
        if kind < FITTED {
            // An odd step along one of the four directions, and an even one across it.
            let along = (((random & 1023) * DISTANT_REACH) >> 10) | 1;
            let along = if kind % 2 == 0 { -along } else { along };
            let aside = ((signed_draw::<S>(random, 1) * DISTANT_REACH) >> 10) & !1;
            let offset = if kind < DISTANT + 2 { [along, aside] } else { [aside, along] };
            return self.neighbour(simd, pixel, offset, best).plane;
        }
        if kind == FITTED {
            let [left, right, above, below] = near;
            let sum = left.plane.inverse_depth
                + right.plane.inverse_depth
                + above.plane.inverse_depth
                + below.plane.inverse_depth;
            let run = S::i32s::splat(simd, SPACING * p.slope_gain);
            let limit = (run << 6) - 1;
            let across =
                quotient::<S>((right.inverse_depth - left.inverse_depth).max(-limit).min(limit), 512, run);
            let down =
                quotient::<S>((below.inverse_depth - above.inverse_depth).max(-limit).min(limit), 512, run);
            return PlaneVector {
                inverse_depth: (sum + 2) >> 2,
                across: (left.is_within & right.is_within).select(across, best.across),
                down: (above.is_within & below.is_within).select(down, best.down),
            };
        }
        // A slope of a 256th of the inverse depth is a tilt of 45 degrees.
        if kind < LONG_SHIFT {
            let more = scrambled::<S>(random);
            let draw = (((more & 1023) + 1) * ((more >> 10) & 1023)) >> 9;
            let inverse_depth = ((draw * (TOP - p.bottom)) >> 11) + p.bottom;
            let across = (signed_draw::<S>(random, 0) * inverse_depth) >> 17;
            let down = (signed_draw::<S>(random, 1) * inverse_depth) >> 17;
            // The ground, seen from just above it, is far steeper than anything else.
            let ground = (((random >> 10) & 1023) * p.ground_slope) >> 10;
            return if kind == RANDOM {
                PlaneVector { inverse_depth, across, down }
            } else {
                PlaneVector { inverse_depth, across: across >> 2, down: ground }
            };
        }
        let tilt = (best.inverse_depth >> 8) + ((best.across.abs() + best.down.abs()) >> 1);
        let shift = signed_draw::<S>(random, 2) * p.pixel_step;
        let inverse_depth = match kind {
            LONG_SHIFT => best.inverse_depth + (shift >> 7),
            SHIFT_AND_TILT => best.inverse_depth + (shift >> 9),
            SHORT_SHIFT => best.inverse_depth + (shift >> 10),
            _ => best.inverse_depth,
        };
        let bits = match kind {
            TILT => 9,
            SHIFT_AND_TILT => 11,
            _ => return PlaneVector { inverse_depth, ..best },
        };
        PlaneVector {
            inverse_depth,
            across: best.across + ((signed_draw::<S>(random, 0) * tilt) >> bits),
            down: best.down + ((signed_draw::<S>(random, 1) * tilt) >> bits),
        }
    }
}
