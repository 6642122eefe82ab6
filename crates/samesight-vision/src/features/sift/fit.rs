//! The test for an extremum and its quadratic fit, in 32-bit integers. `gpu/fit.slang` is the twin.

use super::packed::POSITION_BITS;
use super::plan::Plan;
use crate::features::PackedKeypoint;
use crate::generated::sift::SCALE_STEPS;

/// Differences of Gaussians around a sample, by layer, row and column.
pub(super) type Cube = [[[i32; 3]; 3]; 3];

/// Whether the centre is the highest or the lowest. Of equal samples, the first in the cube's order wins.
fn is_extremum(cube: &Cube) -> bool {
    let samples = cube.as_flattened().as_flattened();
    let centre = samples[13].abs();
    let sign = samples[13].signum();
    samples[..13].iter().all(|other| sign * other < centre)
        && samples[14..].iter().all(|other| sign * other <= centre)
}

/// Scales by one power of two, rounding toward zero, so that the largest magnitude has 14 bits.
fn to_14_bits<const N: usize>(values: [i32; N]) -> [i32; N] {
    let top = values.iter().fold(1, |all, value| all | value.unsigned_abs()).ilog2();
    values.map(|value| value.signum() * (value.unsigned_abs() << (31 - top) >> 18) as i32)
}

/// The feature at sample (`x`, `y`, `layer`) of `octave`, if it is an extremum that stands out and is no edge.
pub(super) fn fit(
    plan: &Plan,
    cube: &Cube,
    [x, y, layer]: [usize; 3],
    octave: usize,
) -> Option<PackedKeypoint> {
    let [below, here, above] = cube;
    let centre = here[1][1];
    if centre.abs() <= plan.min_sample || !is_extremum(cube) {
        return None;
    }
    let slope = [here[1][2] - here[1][0], here[2][1] - here[0][1], above[1][1] - below[1][1]];
    // Four times the gradient and the Hessian.
    let [gx, gy, gs, xx, yy, ss, xy, xs, ys] = to_14_bits([
        2 * slope[0],
        2 * slope[1],
        2 * slope[2],
        4 * (here[1][2] + here[1][0] - 2 * centre),
        4 * (here[2][1] + here[0][1] - 2 * centre),
        4 * (above[1][1] + below[1][1] - 2 * centre),
        here[2][2] - here[2][0] - here[0][2] + here[0][0],
        above[1][2] - above[1][0] - below[1][2] + below[1][0],
        above[2][1] - above[0][1] - below[2][1] + below[0][1],
    ]);
    let trace = xx + yy;
    let minor = xx * yy - xy * xy;
    if i64::from(minor) <= (i64::from(trace * trace) * i64::from(plan.edge_limit)) >> 32 {
        return None;
    }

    // Cramer's rule. Three products of 14-bit factors fit 30 bits.
    let [cxx, cyy, css, cxy, cxs, cys] = to_14_bits([
        yy * ss - ys * ys,
        xx * ss - xs * xs,
        minor,
        xs * ys - xy * ss,
        xy * ys - xs * yy,
        xy * xs - xx * ys,
    ]);
    let determinant = xx * cxx + xy * cxy + xs * cxs;
    let numerators =
        [gx * cxx + gy * cxy + gs * cxs, gx * cxy + gy * cyy + gs * cys, gx * cxs + gy * cys + gs * css];
    if numerators.iter().any(|numerator| numerator.abs() >= determinant.abs()) {
        return None;
    }
    let excess = determinant.unsigned_abs().ilog2().saturating_sub(21);
    let divisor = determinant.abs() >> excess;
    let offsets = numerators.map(|numerator| {
        let magnitude = ((numerator.abs() >> excess << POSITION_BITS) + divisor / 2) / divisor;
        -numerator.signum() * determinant.signum() * magnitude.min(255)
    });

    let rise: i32 = slope.iter().zip(offsets).map(|(slope, offset)| slope * offset).sum();
    let response = (centre.abs() + ((centre.signum() * rise) >> (POSITION_BITS + 2))).min(0xffff);
    if response < plan.min_response {
        return None;
    }
    let position =
        |sample: usize, offset: i32| ((sample as u32) << POSITION_BITS).wrapping_add_signed(offset);
    // Within half a layer, the size alone tells the octave and level, so a keypoint can be described again.
    let scale = (layer * SCALE_STEPS).wrapping_add_signed((offsets[2] >> 1).clamp(-64, 63) as isize);
    Some(PackedKeypoint::sift_point(
        position(x, offsets[0]),
        position(y, offsets[1]),
        octave,
        scale,
        response as u32,
    ))
}
