//! A feature's angle and bits, from its smoothed level.

use fearless_simd::{i16x16, i16x32, i32x8, i32x16, prelude::*, u8x16, u8x32};

use crate::features::PackedKeypoint;
use crate::features::angles::direction;
use crate::features::binary::plan::{DISC, Plan};
use crate::generated::binary::{DISC_RADIUS, WINDOW};

/// Two for each of 512 tests, which is more than LATCH's window has.
const MAX_SAMPLES: usize = 1024;

pub(super) struct Samples {
    indices: [i32; MAX_SAMPLES],
    values: [u8; MAX_SAMPLES],
    /// With four columns of LATCH's window interleaved, each patch is sixteen bytes in a row.
    quads: [u32; MAX_SAMPLES + 3],
}

impl Default for Samples {
    fn default() -> Self {
        Self { indices: [0; _], values: [0; _], quads: [0; _] }
    }
}

/// The rows of a smoothed level from `top` up to `bottom`.
#[derive(Clone, Copy)]
pub(super) struct Plane<'a> {
    pub pixels: &'a [u8],
    pub width: usize,
    pub top: usize,
    pub bottom: usize,
}

impl Plane<'_> {
    #[inline(always)]
    pub fn orientation<S: Simd>(self, simd: S, corner: PackedKeypoint) -> u32 {
        let [left, top] = corner.pixel().map(|position| position - DISC_RADIUS);
        let [mut moment_x, mut moment_y] = [i32x8::splat(simd, 0); 2];
        for (y, [x_weights, y_weights]) in (top - self.top..).zip(&*DISC) {
            let (low, high) = u8x32::from_slice(simd, &self.pixels[y * self.width + left..][..32]).widen();
            for (start, pixels) in [(0, low.cast_signed()), (16, high.cast_signed())] {
                moment_x += pixels.pairwise_dot_product(i16x16::from_slice(simd, &x_weights[start..][..16]));
                moment_y += pixels.pairwise_dot_product(i16x16::from_slice(simd, &y_weights[start..][..16]));
            }
        }
        direction([moment_x.reduce_sum(), moment_y.reduce_sum()])
    }

    #[inline(always)]
    fn sample<S: Simd>(
        self,
        simd: S,
        plan: &Plan,
        feature: PackedKeypoint,
        Samples { indices, values, .. }: &mut Samples,
    ) {
        let [cosine, sine] = feature.rotation();
        let pair = |low: i32, high: i32| low & 0xffff | high << 16;
        let to_x: i16x32<S> = i32x16::splat(simd, pair(cosine, -sine)).bitcast();
        let to_y: i16x32<S> = i32x16::splat(simd, pair(sine, cosine)).bitcast();
        let [x, y] = [feature.x, feature.y].map(|position| 32 * position as i32 + 256);
        let top = self.top as i32;
        let last = self.bottom as i32 - 1;
        for (points, indices) in plan.samples.as_chunks::<16>().0.iter().zip(indices.as_chunks_mut().0) {
            let points = i16x32::from_slice(simd, points.as_flattened());
            let column = ((points.pairwise_dot_product(to_x) + x) >> 9).max(0).min(self.width as i32 - 1);
            let row = ((points.pairwise_dot_product(to_y) + y) >> 9).max(top).min(last);
            ((row - top) * self.width as i32 + column).store_array(indices);
        }
        for (samples, indices) in
            values[..plan.samples.len()].as_chunks_mut::<8>().0.iter_mut().zip(indices.as_chunks::<8>().0)
        {
            for (sample, &index) in samples.iter_mut().zip(indices) {
                *sample = self.pixels[index as u32 as usize];
            }
        }
    }

    #[inline(always)]
    pub fn describe<S: Simd>(
        self,
        simd: S,
        plan: &Plan,
        feature: PackedKeypoint,
        samples: &mut Samples,
        row: &mut [u8],
    ) {
        self.sample(simd, plan, feature, samples);
        if !plan.triplets.is_empty() {
            return compare_patches(simd, plan, samples, row);
        }
        let (first, second) = samples.values.split_at(plan.bits);
        for ((first, second), word) in
            first.as_chunks().0.iter().zip(second.as_chunks().0).zip(row.as_chunks_mut().0)
        {
            let darker = u8x32::load_array_ref(simd, first).simd_lt(u8x32::load_array_ref(simd, second));
            *word = (darker.to_bitmask() as u32).to_le_bytes();
        }
    }
}

#[inline(always)]
fn compare_patches<S: Simd>(
    simd: S,
    plan: &Plan,
    Samples { values, quads, .. }: &mut Samples,
    row: &mut [u8],
) {
    for (index, quad) in quads[..WINDOW * (WINDOW - 3)].iter_mut().enumerate() {
        let column = |step: usize| u32::from(values[index + step * WINDOW]) << (8 * step);
        *quad = column(0) | column(1) | column(2) | column(3);
    }
    let quads: &[u8] = bytemuck::cast_slice(quads);
    for (triplets, byte) in plan.triplets.as_chunks::<8>().0.iter().zip(row) {
        let mut sums = [i32x8::splat(simd, 0); 8];
        for (sum, &[a, b, c]) in sums.iter_mut().zip(triplets) {
            let a = patch(simd, quads, a);
            let b = patch(simd, quads, b);
            let c = patch(simd, quads, c);
            // The difference of two squares.
            *sum = (a - c).pairwise_dot_product(a + c - b - b);
        }
        for count in [4, 2, 1] {
            for pair in 0..count {
                let (even, odd) = sums[2 * pair].deinterleave(sums[2 * pair + 1]);
                sums[pair] = even + odd;
            }
        }
        *byte = sums[0].simd_lt(0).to_bitmask() as u8;
    }
}

#[inline(always)]
fn patch<S: Simd>(simd: S, quads: &[u8], first: u16) -> i16x16<S> {
    let (low, high) = u8x16::from_slice(simd, &quads[4 * (usize::from(first) % MAX_SAMPLES)..][..16]).widen();
    low.combine(high).cast_signed()
}
