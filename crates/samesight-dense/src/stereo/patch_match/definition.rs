//! What the two steps do to one pixel, stated plainly, in numbers that are wide enough.

use std::array::from_fn;

use super::plane::Plane;
use super::problem::{Problem, Source};
use super::rating::Rating;
use super::schedule::Step;
use crate::generated::PlaneParameters;
use crate::generated::patch_match::*;

pub fn run(problem: &Problem, steps: &[Step], planes: &mut [Plane], ratings: &mut [Rating]) {
    for step in steps {
        let (Step::Rate(p) | Step::Improve(p)) = step;
        let before = planes.to_vec();
        for index in 0..planes.len() {
            let pixel = [index as i32 % p.width, index as i32 / p.width];
            let task = Task { problem, p, planes: &before, pixel };
            match step {
                Step::Rate(_) => ratings[index] = task.rate(),
                Step::Improve(_) if (pixel[0] + pixel[1]) % 2 == p.colour => {
                    planes[index] = task.improve(ratings[index])
                }
                Step::Improve(_) => {}
            }
        }
    }
}

struct Task<'a> {
    problem: &'a Problem<'a>,
    p: &'a PlaneParameters,
    planes: &'a [Plane],
    pixel: [i32; 2],
}

const DIRECTIONS: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

fn likeness(a: i32, b: i32) -> i32 {
    (GREY_REACH - (a - b).abs()).max(GREY_FLOOR).pow(2) / 4
}

fn scrambled(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x2c1b_3c6d);
    let value = (value ^ value >> 15).wrapping_mul(0x297a_2d39);
    value ^ value >> 16
}

fn draws_of(random: u32) -> [i32; 3] {
    [0, 10, 20].map(|shift| (random >> shift & 1023) as i32)
}

impl Task<'_> {
    fn index(&self, [dx, dy]: [i32; 2]) -> Option<usize> {
        let x = self.pixel[0] + dx;
        let y = self.pixel[1] + dy;
        ((0..self.p.width).contains(&x) && (0..self.p.height).contains(&y))
            .then(|| (y * self.p.width + x) as usize)
    }

    fn grey(&self, offset: [i32; 2]) -> Option<i32> {
        Some(self.problem.quads[self.index(offset)?] & 0xff)
    }

    fn plane(&self, offset: [i32; 2]) -> Option<Plane> {
        Some(self.planes[self.index(offset)?])
    }

    /// Another pixel's plane, as it is at this one.
    fn borrowed(&self, offset: [i32; 2]) -> Option<Plane> {
        let plane = self.plane(offset)?;
        Some(Plane { inverse_depth: plane.at(offset.map(|step| -step), self.p.slope_gain), ..plane })
    }

    /// A point's position in 1/32 of a pixel and moved into the source, its w, and whether it was inside.
    fn project(&self, source: &Source, [dx, dy]: [i32; 2], inverse_depth: i32) -> ([i32; 2], i64, bool) {
        let [u, v, w] = source.projection.map(|row| {
            let [across, down, one, epipole] = row.map(i64::from);
            let at_infinity =
                across * i64::from(self.pixel[0] + dx) + down * i64::from(self.pixel[1] + dy) + one;
            i64::from((at_infinity + ((epipole * i64::from(inverse_depth)) >> COARSE_BITS)) as i32)
        });
        let along =
            |part: i64, side: i32| (part.clamp(0, w.max(1) - 1) * 32 * i64::from(side) / w.max(1)) as i32;
        (
            [along(u, source.size[0]), along(v, source.size[1])],
            w.max(1),
            (0..w).contains(&u) && (0..w).contains(&v),
        )
    }

    fn parallax(&self, source: &Source) -> i32 {
        let own = self.plane([0, 0]).unwrap().inverse_depth;
        let [near, far] = [own, own - own / 16].map(|depth| self.project(source, [0, 0], depth).0);
        let [dx, dy] = [0, 1].map(|axis| (near[axis] - far[axis]).abs());
        (dx.max(dy) + dx.min(dy) / 2).min(1 << 16) << self.p.level
    }

    /// The source's samples in quarters of a level, if it sees the whole window.
    fn seen(&self, source: &Source, plane: Plane) -> Option<[i64; SAMPLES]> {
        let position = |offset| {
            let (position, _, is_inside) =
                self.project(source, offset, plane.at(offset, self.p.slope_gain).clamp(0, TOP));
            is_inside.then_some(position)
        };
        let middle = position([0, 0])?;
        let [across, down] = [position([REACH, 0])?, position([0, REACH])?]
            .map(|end| [end[0] - middle[0], end[1] - middle[1]]);
        let fits = |axis: usize| {
            let reach = across[axis].abs() + down[axis].abs();
            reach < MAX_REACH && middle[axis] >= reach && middle[axis] + reach < 32 * source.size[axis]
        };
        let sample = |sample: usize| {
            let [column, row] = [sample % SIDE, sample / SIDE].map(|step| step as i32 - 2);
            let [x, y] = [0, 1].map(|axis| (2 * middle[axis] + column * across[axis] + row * down[axis]) / 2);
            let quad = self.problem.quads[(source.start + y / 32 * source.size[0] + x / 32) as usize];
            let [a, b, c, d] = quad.to_le_bytes().map(i32::from);
            let [x, y] = [x % 32, y % 32];
            i64::from(((a * (32 - x) + b * x) * (32 - y) + (c * (32 - x) + d * x) * y) / 256)
        };
        (fits(0) && fits(1) && across[0] * down[1] - across[1] * down[0] > MIN_AREA).then(|| from_fn(sample))
    }

    /// One less the weighted correlation.
    fn cost(&self, seen: [i64; SAMPLES]) -> i32 {
        let greys: [_; SAMPLES] =
            from_fn(|at| self.grey([at % SIDE, at / SIDE].map(|step| 2 * step as i32 - REACH)));
        let weights = greys.map(|grey| grey.map_or(0, |grey| likeness(grey, self.grey([0, 0]).unwrap())));
        let scale = (1 << 22) / weights.iter().sum::<i32>();
        let mut weights = weights.map(|weight| i64::from((weight * scale) >> 12));
        weights[SAMPLES / 2] += 1024 - weights.iter().sum::<i64>();
        let own = greys.map(|grey| 4 * i64::from(grey.unwrap_or(0)));
        let sum = |a: [i64; SAMPLES], b: [i64; SAMPLES]| {
            (0..SAMPLES).map(|at| weights[at] * a[at] * b[at]).sum::<i64>()
        };
        let covariance =
            |a, b| sum(a, b) - sum(a, [1; SAMPLES]) * sum(b, [1; SAMPLES]) / 1024 + i64::from(WINDOW_NOISE);
        let deviations = (4 * covariance(own, own)).isqrt() * (4 * covariance(seen, seen)).isqrt();
        (FULL_COST - (4 * i64::from(FULL_COST) * covariance(own, seen)).div_euclid(deviations) as i32)
            .clamp(0, FULL_COST)
    }

    /// How far the source's own plane lies from a point, in sixteenths of the tolerance.
    fn mismatch(&self, source: &Source, planes: &[Plane], inverse_depth: i32) -> i32 {
        let (position, w, _) = self.project(source, [0, 0], inverse_depth);
        let position = position.map(|part| ((part + 16) << self.p.level) / 2);
        let [column, row] = [0, 1].map(|axis| (position[axis] / 32).min(source.map_size[axis] - 1));
        let plane = planes[(source.map_start + row * source.map_size[0] + column) as usize];
        if plane.inverse_depth < 0 {
            return MAX_MISMATCH;
        }
        let rise: i32 = (0..2).map(|axis| i32::from(plane.slopes[axis]) * (position[axis] % 32 - 16)).sum();
        let unit_w = i64::from(source.unit_w);
        let depth_ratio = ((w / 16).min(8 * unit_w - 1) << 16) / unit_w;
        let found = (depth_ratio * i64::from((plane.inverse_depth + (rise >> 8)).max(0))) >> 16;
        let fraction =
            (TOLERANCE_BY_PARALLAX / self.parallax(source).max(1)).clamp(MIN_TOLERANCE, MAX_TOLERANCE);
        let tolerance = ((inverse_depth * fraction) >> 12).max(1);
        (16 * (found as i32 - inverse_depth).abs() / tolerance).min(MAX_MISMATCH)
    }

    /// The cost, the mismatch, and what they count for together.
    fn evidence(&self, source: &Source, plane: Plane) -> [i32; 3] {
        let seen = self.seen(source, plane);
        let cost = seen.map_or(FULL_COST, |seen| self.cost(seen));
        let mismatch = match (self.problem.source_planes, seen) {
            (None, _) => 0,
            (Some(_), None) => MAX_MISMATCH,
            (Some(all), Some(_)) => self.mismatch(source, &all.planes, plane.inverse_depth),
        };
        [cost, mismatch, cost.min(MAX_COST) + mismatch * MISMATCH_COST / 16]
    }

    fn rate(&self) -> Rating {
        let mut ranked = Vec::new();
        let mut confirming_costs = Vec::new();
        for (number, source) in self.problem.sources.iter().enumerate() {
            let [cost, mismatch, total] = self.evidence(source, self.plane([0, 0]).unwrap());
            let parallax = self.parallax(source);
            ranked
                .push((total + (GOOD_PARALLAX - parallax).max(0) * NO_PARALLAX_COST / GOOD_PARALLAX, number));
            if cost < CONFIRMING_COST && mismatch < 16 && parallax >= MIN_PARALLAX {
                confirming_costs.push(cost);
            }
        }
        ranked.sort_unstable();
        let chosen: i32 = ranked.iter().take(self.p.chosen as usize).map(|(_, number)| 1 << number).sum();
        let least_cost = confirming_costs.iter().min().unwrap_or(&FULL_COST);
        Rating(chosen | (confirming_costs.len().min(7) as i32) << 16 | least_cost << 19)
    }

    fn energy(&self, plane: Plane, Rating(chosen): Rating) -> i32 {
        let p = self.p;
        let roughness = |offset: [i32; 2]| {
            let gap = (plane.at(offset, p.slope_gain) - self.plane(offset)?.inverse_depth).abs()
                + (plane.inverse_depth - self.borrowed(offset)?.inverse_depth).abs();
            Some(
                ((gap.min(p.pixel_step) * p.gap_weight) >> 12)
                    * likeness(self.grey(offset)?, self.grey([0, 0])?),
            )
        };
        let roughness: i32 =
            DIRECTIONS.iter().filter_map(|direction| roughness(direction.map(|step| SPACING * step))).sum();
        let sources = self.problem.sources.iter().enumerate().filter(|(number, _)| chosen >> number & 1 == 1);
        let mut totals: Vec<_> =
            sources.map(|(_, source)| self.evidence(source, plane)[2]).chain([FULL_COST; 3]).collect();
        totals.sort_unstable();
        roughness / 1024 + FIRST_WEIGHT * totals[0] + SECOND_WEIGHT * totals[1] + THIRD_WEIGHT * totals[2]
    }

    fn candidate(&self, kind: i32, best: Plane) -> Plane {
        let p = self.p;
        let own = self.plane([0, 0]).unwrap();
        let random = scrambled(
            (self.index([0, 0]).unwrap() as u32)
                .wrapping_add(((p.seed + kind) as u32).wrapping_mul(0x3c6e_f35f)),
        );
        let draws = draws_of(random);
        let [first, second, third] = draws.map(|draw| draw - 512);
        let near = DIRECTIONS.map(|direction| direction.map(|step| SPACING * step));
        let slopes = best.slopes.map(i32::from);
        let tilt = best.inverse_depth / 256 + (slopes[0].abs() + slopes[1].abs()) / 2;
        let tilted =
            |bits: u32| [slopes[0] + ((first * tilt) >> bits), slopes[1] + ((second * tilt) >> bits)];
        let shifted = |bits: u32| best.inverse_depth + ((third * p.pixel_step) >> bits);
        let more = draws_of(scrambled(random));
        // A product of two draws, since near things are rare.
        let anywhere = p.bottom + (more[0] + 1) * more[1] / 512 * (TOP - p.bottom) / 2048;
        match kind {
            ..DISTANT => self.borrowed(near[kind as usize]).unwrap_or(own),
            DISTANT..FITTED => {
                let [dx, dy] = DIRECTIONS[(kind - DISTANT) as usize];
                let along = (draws[0] * DISTANT_REACH / 1024) | 1;
                let aside = ((second * DISTANT_REACH) >> 10) & !1;
                self.borrowed([along * dx + aside * dy.abs(), along * dy + aside * dx.abs()]).unwrap_or(best)
            }
            FITTED => {
                let sum: i32 =
                    near.iter().map(|&offset| self.borrowed(offset).unwrap_or(own).inverse_depth).sum();
                let slope = |axis: usize| {
                    let rise = self.plane(near[2 * axis + 1])?.inverse_depth
                        - self.plane(near[2 * axis])?.inverse_depth;
                    let run = SPACING * p.slope_gain;
                    Some((512 * rise.clamp(1 - 64 * run, 64 * run - 1)).div_euclid(run))
                };
                Plane::new((sum + 2) >> 2, [0, 1].map(|axis| slope(axis).unwrap_or(slopes[axis])))
            }
            RANDOM => Plane::new(anywhere, [first, second].map(|draw| (draw * anywhere) >> 17)),
            GROUND => Plane::new(anywhere, [(first * anywhere) >> 19, draws[1] * p.ground_slope / 1024]),
            LONG_SHIFT => Plane::new(shifted(7), slopes),
            TILT => Plane::new(best.inverse_depth, tilted(9)),
            SHIFT_AND_TILT => Plane::new(shifted(9), tilted(11)),
            _ => Plane::new(shifted(10), slopes),
        }
    }

    /// A tie keeps the earlier plane.
    fn improve(&self, rating: Rating) -> Plane {
        let in_range =
            |plane: Plane| Plane { inverse_depth: plane.inverse_depth.clamp(self.p.bottom, TOP), ..plane };
        let mut best = in_range(self.plane([0, 0]).unwrap());
        let mut least_energy = self.energy(best, rating);
        for kind in (0..KINDS).filter(|kind| self.p.candidates >> kind & 1 == 1) {
            let plane = in_range(self.candidate(kind, best));
            let energy = self.energy(plane, rating);
            if energy < least_energy {
                best = plane;
                least_energy = energy;
            }
        }
        best
    }
}
