//! The windows of a vector of pixels, and what they cost in a source.

use fearless_simd::prelude::*;
use samesight_device::fixed_point::quotient;

use super::super::problem::{Problem, Source};
use crate::generated::PlaneParameters;
use crate::generated::patch_match::*;
use crate::sampling::{blend, gather, gather_all, is_inside, load, root, store};

/// The most lanes that a vector has.
const MAX_LANES: usize = 16;
const SOURCE_WORDS: usize = size_of::<Source>() / 4;

/// One plane for each pixel.
#[derive(Clone, Copy)]
pub struct PlaneVector<S: Simd> {
    pub inverse_depth: S::i32s,
    pub across: S::i32s,
    pub down: S::i32s,
}

impl<S: Simd> PlaneVector<S> {
    #[inline(always)]
    pub fn gather(simd: S, words: &[i32], indices: S::i32s) -> Self {
        let slopes = gather(simd, words, (indices << 1) + 1);
        Self {
            inverse_depth: gather(simd, words, indices << 1),
            across: (slopes << 16) >> 16,
            down: slopes >> 16,
        }
    }

    #[inline(always)]
    pub fn at(self, dx: S::i32s, dy: S::i32s, slope_gain: i32) -> S::i32s {
        self.inverse_depth + (((self.across * dx + self.down * dy) * slope_gain) >> 10)
    }

    #[inline(always)]
    pub fn or_else(self, condition: S::mask32s, other: Self) -> Self {
        Self {
            inverse_depth: condition.select(self.inverse_depth, other.inverse_depth),
            across: condition.select(self.across, other.across),
            down: condition.select(self.down, other.down),
        }
    }
}

/// `a` `b` / 2^`bits`, rounded down, where the product does not fit.
#[inline(always)]
fn shifted_product<S: Simd>(a: S::i32s, b: S::i32s, bits: u32) -> S::i32s {
    (a >> bits) * b + (((a & ((1 << bits) - 1)) * b) >> bits)
}

/// Of two values from 0 to 2^15, for which this is faster.
#[inline(always)]
fn small_product<S: Simd>(a: S::i32s, b: S::i32s) -> S::i32s {
    a.bitcast::<S::i16s>().pairwise_dot_product(b.bitcast::<S::i16s>())
}

/// In 1/32 of a pixel, along a `side` that may differ from lane to lane. `scale` is near 1 / `w`.
#[inline(always)]
fn position<S: Simd>(part: S::i32s, side: S::i32s, w: S::i32s, scale: S::f32s) -> S::i32s {
    let factor = side << 5;
    let guess = (part.to_float::<S::f32s>() * factor.to_float::<S::f32s>() * scale + 12_582_912.0)
        .bitcast::<S::i32s>()
        - 0x4b40_0000;
    guess + ((part * factor - guess * w) >> 31)
}

/// From 256 for the same grey down to 4.
#[inline(always)]
pub fn likeness<S: Simd>(a: S::i32s, b: S::i32s) -> S::i32s {
    let near = (-(a - b).abs() + GREY_REACH).max(GREY_FLOOR);
    small_product::<S>(near, near) >> 2
}

/// One source for each pixel.
#[derive(Clone, Copy)]
pub struct Sources<S: Simd> {
    /// `uvw` at infinity: of the pixel, and of those `REACH` to the right and below.
    origins: [[S::i32s; 3]; 3],
    epipole: [S::i32s; 3],
    size: [S::i32s; 2],
    start: S::i32s,
    /// In 1/32 of a pixel of the full size: how far the pixel's point moves if its inverse depth falls by a sixteenth.
    pub parallax: S::i32s,
    /// In 2^-12 of the inverse depth: how far the source's own plane may lie from it.
    tolerance: S::i32s,
    map_size: [S::i32s; 2],
    map_start: S::i32s,
    unit_w: S::i32s,
}

impl<S: Simd> Sources<S> {
    /// `inverse_depth` is the one that each pixel has at first.
    #[inline(always)]
    pub fn new(
        simd: S,
        problem: &Problem,
        numbers: S::i32s,
        [x, y]: [S::i32s; 2],
        inverse_depth: S::i32s,
        p: &PlaneParameters,
    ) -> Self {
        let table: &[i32] = bytemuck::cast_slice(&problem.sources);
        let mut words = [numbers; SOURCE_WORDS];
        if numbers.simd_eq(numbers[0]).all_true() {
            for (word, &value) in words.iter_mut().zip(&table[numbers[0] as usize * SOURCE_WORDS..]) {
                *word = S::i32s::splat(simd, value);
            }
        } else {
            for (index, word) in words.iter_mut().enumerate() {
                *word = gather(simd, &table[index..], numbers * SOURCE_WORDS as i32);
            }
        }
        let mut origins = [[x; 3]; 3];
        for row in 0..3 {
            let origin = words[4 * row] * x + words[4 * row + 1] * y + words[4 * row + 2];
            origins[0][row] = origin;
            origins[1][row] = origin + words[4 * row] * REACH;
            origins[2][row] = origin + words[4 * row + 1] * REACH;
        }
        let [.., width, height, start, map_width, map_height, map_start, unit_w] = words;
        let mut source = Self {
            origins,
            epipole: [words[3], words[7], words[11]],
            size: [width, height],
            start,
            parallax: x,
            tolerance: x,
            map_size: [map_width, map_height],
            map_start,
            unit_w,
        };
        let near = source.project(0, inverse_depth);
        let far = source.project(0, inverse_depth - (inverse_depth >> 4));
        let dx = (near.x - far.x).abs();
        let dy = (near.y - far.y).abs();
        source.parallax = (dx.max(dy) + (dx.min(dy) >> 1)).min(1 << 16) << p.level as u32;
        let tolerance = quotient::<S>(S::i32s::splat(simd, TOLERANCE_BY_PARALLAX), 1, source.parallax.max(1));
        source.tolerance = tolerance.max(MIN_TOLERANCE).min(MAX_TOLERANCE);
        source
    }

    #[inline(always)]
    fn project(&self, point: usize, inverse_depth: S::i32s) -> Projected<S> {
        let mut uvw = self.origins[point];
        for (part, &epipole) in uvw.iter_mut().zip(&self.epipole) {
            *part += shifted_product::<S>(inverse_depth, epipole, COARSE_BITS);
        }
        let [u, v, w] = uvw;
        let below = w.max(1);
        let scale = below.to_float::<S::f32s>().recip();
        Projected {
            x: position::<S>(u.max(0).min(below - 1), self.size[0], below, scale),
            y: position::<S>(v.max(0).min(below - 1), self.size[1], below, scale),
            w: below,
            is_inside: is_inside::<S>(uvw),
        }
    }

    /// In sixteenths of the tolerance: how far the source's own plane lies from a point.
    #[inline(always)]
    fn mismatch(
        &self,
        simd: S,
        planes: &[i32],
        at: &Projected<S>,
        inverse_depth: S::i32s,
        p: &PlaneParameters,
    ) -> S::i32s {
        let x = ((at.x + 16) << p.level as u32) >> 1;
        let y = ((at.y + 16) << p.level as u32) >> 1;
        let column = (x >> 5).min(self.map_size[0] - 1);
        let row = (y >> 5).min(self.map_size[1] - 1);
        let plane = PlaneVector::gather(simd, planes, self.map_start + row * self.map_size[0] + column);
        let found =
            plane.inverse_depth + ((plane.across * ((x & 31) - 16) + plane.down * ((y & 31) - 16)) >> 8);
        let depth_ratio = quotient::<S>((at.w >> 4).min((self.unit_w << 3) - 1), 1 << 16, self.unit_w);
        let found = shifted_product::<S>(depth_ratio, found.max(0), 10) >> 6;
        let tolerance = ((inverse_depth * self.tolerance) >> 12).max(1);
        let most = tolerance * (MAX_MISMATCH / 16);
        let gap = plane.inverse_depth.simd_lt(0).select(most, (found - inverse_depth).abs());
        quotient::<S>(gap.min(most), 16, tolerance)
    }
}

struct Projected<S: Simd> {
    x: S::i32s,
    y: S::i32s,
    w: S::i32s,
    is_inside: S::mask32s,
}

/// What a source says of a plane.
pub struct Evidence<S: Simd> {
    pub cost: S::i32s,
    pub mismatch: S::i32s,
}

impl<S: Simd> Evidence<S> {
    #[inline(always)]
    pub fn total(&self) -> S::i32s {
        self.cost.min(MAX_COST) + ((self.mismatch * MISMATCH_COST) >> 4)
    }
}

#[repr(align(64))]
struct Samples([i32; SAMPLES * MAX_LANES]);

/// The reference's windows.
pub struct Windows<S: Simd> {
    /// They sum to 1,024.
    weights: [S::i32s; SAMPLES],
    /// In quarters of a level.
    greys: [S::i32s; SAMPLES],
    sum: S::i32s,
    deviation: S::i32s,
    quads: Samples,
}

impl<S: Simd> Windows<S> {
    #[inline(always)]
    pub fn new(simd: S, problem: &Problem, [x, y]: [S::i32s; 2], p: &PlaneParameters) -> Self {
        let zero = S::i32s::splat(simd, 0);
        let middle = gather(simd, &problem.quads, y * p.width + x) & 0xff;
        let mut weights = [zero; SAMPLES];
        let mut greys = [zero; SAMPLES];
        let mut total = zero;
        for sample in 0..SAMPLES {
            let column = x + (2 * (sample % SIDE) as i32 - REACH);
            let row = y + (2 * (sample / SIDE) as i32 - REACH);
            let is_within = (column | row).simd_ge(0) & column.simd_lt(p.width) & row.simd_lt(p.height);
            let grey = gather(simd, &problem.quads, is_within.select(row * p.width + column, zero)) & 0xff;
            weights[sample] = is_within.select(likeness::<S>(grey, middle), zero);
            greys[sample] = grey << 2;
            total += weights[sample];
        }
        let scale = quotient::<S>(zero + 1024, 4096, total);
        let mut rest = zero + 1024;
        for weight in &mut weights {
            *weight = (*weight * scale) >> 12;
            rest -= *weight;
        }
        weights[SAMPLES / 2] += rest;
        let mut sum = zero;
        let mut squares = zero;
        for (&weight, &grey) in weights.iter().zip(&greys) {
            sum += weight * grey;
            squares += weight * grey * grey;
        }
        let variance = squares - shifted_product::<S>(sum, sum, 10);
        let deviation = root::<S>((variance + WINDOW_NOISE) << 2);
        Self { weights, greys, sum, deviation, quads: Samples([0; _]) }
    }

    #[inline(always)]
    pub fn grey(&self) -> S::i32s {
        self.greys[SAMPLES / 2] >> 2
    }

    #[inline(always)]
    pub fn compare(
        &mut self,
        simd: S,
        problem: &Problem,
        source: &Sources<S>,
        plane: PlaneVector<S>,
        p: &PlaneParameters,
    ) -> Evidence<S> {
        let zero = S::i32s::splat(simd, 0);
        let middle = source.project(0, plane.inverse_depth);
        let right = source.project(1, plane.at(zero + REACH, zero, p.slope_gain).max(0).min(TOP));
        let below = source.project(2, plane.at(zero, zero + REACH, p.slope_gain).max(0).min(TOP));
        // From one sample to the next, in 1/64 of a pixel.
        let across = [right.x - middle.x, right.y - middle.y];
        let down = [below.x - middle.x, below.y - middle.y];
        let reach_x = across[0].abs() + down[0].abs();
        let reach_y = across[1].abs() + down[1].abs();
        let area = across[0] * down[1] - across[1] * down[0];
        let margins = (middle.x - reach_x)
            | (middle.y - reach_y)
            | ((source.size[0] << 5) - 1 - middle.x - reach_x)
            | ((source.size[1] << 5) - 1 - middle.y - reach_y);
        let is_seen = middle.is_inside
            & right.is_inside
            & below.is_inside
            & margins.simd_ge(0)
            & reach_x.max(reach_y).simd_lt(MAX_REACH)
            & area.simd_gt(MIN_AREA);
        let unseen = Evidence::<S> { cost: zero + FULL_COST, mismatch: zero + p.is_geometric * MAX_MISMATCH };
        if !is_seen.any_true() {
            return unseen;
        }
        // The other lanes read the first pixel.
        let kept = is_seen.to_vector();
        let across = [across[0] & kept, across[1] & kept];
        let down = [down[0] & kept, down[1] & kept];
        let corner = [(middle.x - across[0] - down[0]) << 1, (middle.y - across[1] - down[1]) << 1];
        let corner = [corner[0] & kept, corner[1] & kept];

        let lanes = S::i32s::LEN;
        let quads = &mut self.quads.0[..SAMPLES * lanes];
        let mut first = corner;
        for row in 0..SIDE {
            let [mut x, mut y] = first;
            for sample in row * SIDE..(row + 1) * SIDE {
                store::<S>(
                    small_product::<S>(y >> 6, source.size[0]) + (x >> 6) + source.start,
                    quads,
                    sample * lanes,
                );
                x += across[0];
                y += across[1];
            }
            first = [first[0] + down[0], first[1] + down[1]];
        }
        gather_all(&problem.quads, quads);
        let mut sum = zero;
        let mut squares = zero;
        let mut products = zero;
        let mut first = corner;
        for row in 0..SIDE {
            let [mut x, mut y] = first;
            for sample in row * SIDE..(row + 1) * SIDE {
                let grey = blend::<S>(load(simd, quads, sample * lanes), [x >> 1, y >> 1]) >> 8;
                let weighted = small_product::<S>(grey, self.weights[sample]);
                sum += weighted;
                squares += weighted * grey;
                products += weighted * self.greys[sample];
                x += across[0];
                y += across[1];
            }
            first = [first[0] + down[0], first[1] + down[1]];
        }
        let deviation = root::<S>((squares - shifted_product::<S>(sum, sum, 10) + WINDOW_NOISE) << 2);
        let covariance = products - shifted_product::<S>(sum, self.sum, 10) + WINDOW_NOISE;
        let correlation = quotient::<S>(covariance, 4 * FULL_COST, deviation * self.deviation);
        let mismatch = match problem.source_planes {
            Some(all) => {
                source.mismatch(simd, bytemuck::cast_slice(&all.planes), &middle, plane.inverse_depth, p)
            }
            None => zero,
        };
        Evidence {
            cost: is_seen.select((-correlation + FULL_COST).max(0).min(FULL_COST), unseen.cost),
            mismatch: is_seen.select(mismatch, unseen.mismatch),
        }
    }
}
