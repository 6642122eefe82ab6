//! Linear sampling of single bytes, the commonest case, in 16-bit lanes: twice the pixels for each instruction.

use fearless_simd::prelude::*;

use super::span::{SPAN, Span};
use super::windows::{GROUP, MAX_ROWS};
use crate::image::Plane;

/// Fills the pixels whose neighbours read close by. It returns a bit for each group that it had to leave.
#[inline(always)]
pub(super) fn linear<S: Simd>(simd: S, source: Plane, span: &Span, row: &mut [u8]) -> u32 {
    let lanes = S::u16s::LEN;
    let half = S::i32s::LEN;
    let groups = (1 << lanes.div_ceil(GROUP)) - 1;
    let columns = (source.shape.width + 1).saturating_sub(2 * lanes);
    let mut skipped = if row.len().is_multiple_of(lanes) {
        0
    } else {
        (1 << row.len().div_ceil(GROUP)) - (1 << (row.len() / lanes * lanes / GROUP))
    };
    // Even lanes hold the first half of the pixels, and odd lanes the second.
    let upper_bytes = S::u8s::from_fn(simd, |pixel| (pixel % half * 4 + pixel / half % 2 * 2 + 1) as u8);
    let mut widest = 0;
    for (vector, pixels) in (0..SPAN / lanes).zip(row.chunks_exact_mut(lanes)) {
        let at = vector * lanes;
        let x = &span.whole[0][at..][..lanes];
        let y = &span.whole[1][at..][..lanes];
        let first = x[0].min(x[lanes - 1]);
        let top = y[0].min(y[lanes - 1]);
        let spread = y[0].abs_diff(y[lanes - 1]);
        let max_offset = 2 * lanes as u32 - 2;
        let near = match span.straight {
            true => x[0].abs_diff(x[lanes - 1]) <= max_offset,
            false => within(simd, x, first, max_offset) && within(simd, y, top, spread),
        };
        let x_offsets = in_halves(simd, x, first);
        let mut rows_to_go = in_halves(simd, y, top);
        widest = if spread < 2 * MAX_ROWS { widest.max(spread) } else { widest };
        let first = first as u32 as usize;
        let top = top as u32 as usize;
        let rows = widest as usize + 2;
        if !near || spread >= 2 * MAX_ROWS || first >= columns || top + rows > source.shape.height {
            skipped |= groups << (at / GROUP);
            continue;
        }
        let indices = (x_offsets * 0x0101 + 0x0100).bitcast::<S::u8s>();
        let mut upper = x_offsets;
        let mut lower = x_offsets;
        let mut started = S::mask16s::splat(simd, false);
        let mut start = top.wrapping_mul(source.pitch).wrapping_add(first);
        for _ in 0..rows {
            let bytes = S::u8s::from_slice(simd, &source.bytes[start..start.wrapping_add(2 * lanes)]);
            let pairs = bytes.swizzle_dyn(indices).bitcast::<S::u16s>();
            lower = started.select(pairs, lower);
            started = rows_to_go.simd_eq(0);
            upper = started.select(pairs, upper);
            rows_to_go -= 1;
            start = start.wrapping_add(source.pitch);
        }
        let x_fraction = in_halves(simd, &span.fraction[0][at..][..lanes], 0);
        let y_fraction = in_halves(simd, &span.fraction[1][at..][..lanes], 0);
        let upper = mix::<S>(upper & 255, upper >> 8, x_fraction);
        let lower = mix::<S>(lower & 255, lower >> 8, x_fraction);
        // The sum has 24 bits, so its upper and lower parts are mixed apart.
        let sum = mix::<S>(upper >> 8, lower >> 8, y_fraction)
            + (mix::<S>(upper & 255, lower & 255, y_fraction) >> 8)
            + 128;
        pixels.copy_from_slice(&sum.bitcast::<S::u8s>().swizzle_dyn(upper_bytes).as_slice()[..lanes]);
    }
    skipped
}

#[inline(always)]
fn mix<S: Simd>(first: S::u16s, second: S::u16s, fraction: S::u16s) -> S::u16s {
    (first << 8) + (second - first) * fraction
}

#[inline(always)]
fn in_halves<S: Simd>(simd: S, values: &[i32], origin: i32) -> S::u16s {
    let (first, second) = values.split_at(S::i32s::LEN);
    (S::i32s::from_slice(simd, first) + (S::i32s::from_slice(simd, second) << 16)
        - origin.wrapping_mul(0x1_0001))
    .bitcast()
}

#[inline(always)]
fn within<S: Simd>(simd: S, values: &[i32], origin: i32, max_offset: u32) -> bool {
    let (first, second) = values.split_at(S::i32s::LEN);
    let first = S::i32s::from_slice(simd, first) - origin;
    let second = S::i32s::from_slice(simd, second) - origin;
    first.bitcast::<S::u32s>().max(second.bitcast::<S::u32s>()).simd_le(max_offset).all_true()
}
