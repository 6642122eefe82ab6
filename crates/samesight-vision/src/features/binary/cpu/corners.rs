//! FAST, suppression and Harris on one band.
#![expect(clippy::needless_range_loop, reason = "constant indices keep the vectors in registers")]

use std::array::from_fn;

use fearless_simd::{i16x8, i32x4, prelude::*, u8x16};

use super::band::{Band, HALO};
use crate::features::PackedKeypoint;
use crate::features::binary::corner::corner;
use crate::features::binary::plan::{Level, Plan, RING};
use crate::generated::binary::BORDER;
use crate::image::ImageView;

fn is_unmasked(level: &Level, mask: Option<ImageView>, corner: &PackedKeypoint) -> bool {
    mask.is_none_or(|mask| mask.row(level.image_pixel(corner.y))[level.image_pixel(corner.x)] != 0)
}

#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8], start: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[start..][..S::u8s::LEN])
}

/// The maximum, over all arcs of nine, of the darkest pixel in the arc. Two neighbouring arcs share eight pixels.
#[inline(always)]
fn brightest_arc<S: Simd>(simd: S, ring: &[S::u8s; 16]) -> S::u8s {
    let mut runs = [S::u8s::splat(simd, 0); 8];
    for i in 0..8 {
        runs[i] = ring[2 * i + 1].min(ring[(2 * i + 2) % 16]);
    }
    for half in [1, 2] {
        let shorter = runs;
        for i in 0..8 {
            runs[i] = shorter[i].min(shorter[(i + half) % 8]);
        }
    }
    let mut best = S::u8s::splat(simd, 0);
    for i in 0..8 {
        best = best.max(runs[i].min(ring[2 * i].max(ring[(2 * i + 9) % 16])));
    }
    best
}

/// How far the FAST scores of the pixels from `start` on are above the threshold.
#[inline(always)]
fn score_row<S: Simd>(simd: S, band: &[u8], stride: usize, start: usize, threshold: u8, excess: &mut [u8]) {
    let length = excess.len();
    let rows: [&[u8]; 7] = from_fn(|row| &band[start + row * stride - 3 * stride - 3..][..length + 6]);
    for (x, excess) in (0..length).step_by(S::u8s::LEN).zip(excess.chunks_exact_mut(S::u8s::LEN)) {
        let centre = load(simd, rows[3], x + 3);
        let bright = centre.saturating_add(threshold);
        let dark = centre.saturating_sub(threshold);
        // An arc holds one pixel of every opposite pair.
        let up = load(simd, rows[0], x + 3);
        let down = load(simd, rows[6], x + 3);
        let left = load(simd, rows[3], x);
        let right = load(simd, rows[3], x + 6);
        let brighter = up.max(down).min(left.max(right)).saturating_sub(bright);
        let mut scores = brighter | dark.saturating_sub(up.min(down).max(left.min(right)));
        if scores.simd_eq(0).any_false() {
            let mut ring = [centre; 16];
            macro_rules! load_ring {
                ($($index:literal)*) => {$({
                    const AT: [usize; 2] = [(RING[$index][0] + 3) as usize, (RING[$index][1] + 3) as usize];
                    ring[$index] = load(simd, rows[AT[1]], x + AT[0]);
                })*};
            }
            // As a loop, this is not unrolled.
            load_ring!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
            scores = brightest_arc(simd, &ring).saturating_sub(bright);
            for index in 0..16 {
                ring[index] = !ring[index];
            }
            scores |= dark.saturating_sub(!brightest_arc(simd, &ring));
        }
        scores.store_slice(excess);
    }
}

#[inline(always)]
fn harris_sums<S: Simd>(simd: S, band: &Band, x: usize, y: usize) -> [i32; 3] {
    let corner = band.index(x, y) - HALO * band.stride - HALO;
    let zero = i16x8::splat(simd, 0);
    let mut gaps = [zero; 9];
    let mut blurs = [zero; 9];
    for row in 0..9 {
        let (low, high) = u8x16::from_slice(simd, &band.pixels[corner + row * band.stride..][..16]).widen();
        let left = low.cast_signed();
        let high = high.cast_signed();
        let middle = left.slide::<1>(high);
        let right = left.slide::<2>(high);
        gaps[row] = right - left;
        blurs[row] = left + middle + middle + right;
    }
    let seven = i16x8::load_array(simd, [-1, -1, -1, -1, -1, -1, -1, 0]);
    let [mut xx, mut yy, mut xy] = [i32x4::splat(simd, 0); 3];
    for row in 0..7 {
        let dx = (gaps[row] + gaps[row + 1] + gaps[row + 1] + gaps[row + 2]) & seven;
        let dy = (blurs[row + 2] - blurs[row]) & seven;
        xx += dx.pairwise_dot_product(dx);
        yy += dy.pairwise_dot_product(dy);
        xy += dx.pairwise_dot_product(dy);
    }
    [xx.reduce_sum(), yy.reduce_sum(), xy.reduce_sum()]
}

#[inline(always)]
pub(super) fn find<S: Simd>(
    simd: S,
    plan: &Plan,
    level: &Level,
    band: &mut Band,
    mask: Option<ImageView>,
) -> Vec<PackedKeypoint> {
    let top = band.rows.start.max(BORDER);
    let bottom = band.rows.end.min(level.height - BORDER);
    let count = level.width - 2 * BORDER;
    let mut corners = Vec::new();
    if top >= bottom {
        return corners;
    }
    // Scores start one pixel early, for the first corner's neighbours.
    let scored = (count + 2).next_multiple_of(S::u8s::LEN);
    let pitch = scored + S::u8s::LEN;
    band.excess.resize(3 * pitch, 0);
    for y in top - 1..=bottom {
        let start = band.index(BORDER - 1, y);
        score_row(
            simd,
            &band.pixels,
            band.stride,
            start,
            plan.threshold,
            &mut band.excess[y % 3 * pitch..][..scored],
        );
        if y <= top {
            continue;
        }
        let [above, own, below] = [y - 2, y - 1, y].map(|y| &band.excess[y % 3 * pitch..][..pitch]);
        for first in (0..count).step_by(S::u8s::LEN) {
            let centre = load(simd, own, first + 1);
            if centre.simd_eq(0).all_true() {
                continue;
            }
            let before =
                load(simd, above, first).max(load(simd, above, first + 1)).max(load(simd, above, first + 2));
            let after =
                load(simd, below, first).max(load(simd, below, first + 1)).max(load(simd, below, first + 2));
            let is_maximum = centre.simd_gt(before.max(load(simd, own, first)))
                & centre.simd_ge(after.max(load(simd, own, first + 2)));
            let mut maxima = is_maximum.to_bitmask() & u64::MAX >> (64 - (count - first).min(64));
            while maxima != 0 {
                let index = first + maxima.trailing_zeros() as usize;
                let excess = [above, own, below].map(|row| [row[index], row[index + 1], row[index + 2]]);
                let x = index + BORDER;
                let y = y - 1;
                let found = corner(plan, level, [x, y], excess, harris_sums(simd, band, x, y));
                corners.extend(found.filter(|found| is_unmasked(level, mask, found)));
                maxima &= maxima - 1;
            }
        }
    }
    corners
}
