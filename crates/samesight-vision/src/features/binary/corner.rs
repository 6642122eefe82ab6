//! A corner's strength and position. `add_corner` in `gpu/level.slang` is the twin.

use std::array::from_fn;

use super::plan::{Level, Plan};
use crate::features::PackedKeypoint;
use crate::generated::binary::LOG_BITS;

fn logarithm(value: u32) -> u32 {
    let top = value.ilog2();
    top << LOG_BITS | (value << (31 - top) >> (31 - LOG_BITS) & ((1 << LOG_BITS) - 1))
}

/// The corner at a pixel, unless Harris calls it an edge. `excess` is how far the FAST scores around it are above the
/// threshold, and `sums` are those of Sobel's xx, yy and xy over 7 x 7 pixels, which stay below 2^26.
///
/// Its strength is the Harris measure times the fourth power of FAST score times size. Corners of equal strength
/// are ordered by a hash of their position, so that a regular pattern does not lose its lower half to the limit.
#[inline(always)]
pub(super) fn corner(
    plan: &Plan,
    level: &Level,
    [x, y]: [usize; 2],
    excess: [[u8; 3]; 3],
    sums: [i32; 3],
) -> Option<PackedKeypoint> {
    let shift = ((sums[0] + sums[1]) | 1).ilog2().saturating_sub(14);
    let [xx, yy, xy] = sums.map(|sum| sum.abs() >> shift);
    let harris =
        u32::try_from(xx * yy - xy * xy - (xx + yy) * (xx + yy) / 25).ok().filter(|&harris| harris > 0)?;
    let harris = logarithm(harris) + (shift << (LOG_BITS + 1));
    let strength = harris + 4 * logarithm(u32::from(excess[1][1]) + u32::from(plan.threshold)) + level.bias;
    let tie_break = (x as u32 ^ (y as u32) << 16).wrapping_mul(0x9e37_79b9) >> 24;

    let excess = excess.map(|row| row.map(i32::from));
    let rows = excess.map(|[a, b, c]| a + b + c);
    let columns = from_fn(|at| excess[0][at] + excess[1][at] + excess[2][at]);
    let centroid = |pixel: usize, [before, own, after]: [i32; 3]| {
        (16 * pixel as i32 + (16 * (after - before) / (before + own + after)).clamp(-7, 7)) as u32
    };
    let tag = (level.number as u32) << 27 | harris;
    Some(PackedKeypoint {
        head: !(strength << 8 | tie_break),
        y: centroid(y, rows),
        x: centroid(x, columns),
        tag,
    })
}
