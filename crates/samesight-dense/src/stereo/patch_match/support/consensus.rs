//! Holds each plane to the confirmed planes around it.
//!
//! One pixel's sources confirm or miss it partly by chance. So a plane stays if enough planes around it agree with it, and it
//! needs the fewer of them, the more sources confirm it. It then becomes their mean.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::quotient;

use super::super::plane::Plane;
use super::Rated;
use crate::generated::patch_match::TOP;
use crate::sampling::load;

/// The planes around a pixel are 5x5, two pixels apart.
const MARGIN: usize = 4;
/// The depth is the mean of the nearest 3x3 alone, which keeps fine relief.
const MEAN_REACH: usize = 2;
/// In 2^-12: planes agree within 1% of the depth, or half a pixel of parallax, but never beyond 3%.
const TOLERANCE: i32 = 40;
/// Those of the 25 that must agree with a plane which enough sources confirm, too few, or none.
const LEAST_IF_CONFIRMED: i32 = 6;
const LEAST_IF_HALF_CONFIRMED: i32 = 10;
const LEAST_IF_UNCONFIRMED: i32 = 16;
/// Room for the last vector of a row.
const MAX_LANES: usize = 16;

/// The planes with a margin, each number in an image of its own.
struct Padded {
    pitch: usize,
    inverse_depths: Vec<i32>,
    /// The two halves of each word.
    slopes: Vec<i32>,
    /// The sources that confirm each, less those that must. It is negative in the margin.
    surpluses: Vec<i32>,
}

/// A pixel that has no plane any more gets [`Plane::NONE`].
pub fn agreed_planes(cpu: &Cpu, rated: &Rated) -> Vec<Plane> {
    let [width, height] = rated.planes.size;
    let pitch = width + 2 * MARGIN + MAX_LANES;
    let padded = |outside: i32, value: &(dyn Fn(usize) -> i32 + Sync)| {
        let mut values = vec![outside; pitch * (height + 2 * MARGIN)];
        values[MARGIN * pitch..].par_chunks_mut(pitch).take(height).enumerate().for_each(|(y, row)| {
            row[MARGIN..][..width].iter_mut().zip(y * width..).for_each(|(to, index)| *to = value(index));
        });
        values
    };
    let pixels = &rated.planes.pixels;
    let padded = Padded {
        pitch,
        inverse_depths: padded(0, &|index| pixels[index].inverse_depth),
        slopes: padded(0, &|index| bytemuck::cast(pixels[index].slopes)),
        surpluses: padded(-1, &|index| rated.ratings[index].supporters() - rated.needed),
    };
    let mut planes = vec![Plane::NONE; pixels.len()];
    planes.par_chunks_mut(width).enumerate().for_each(|(y, row)| {
        dispatch!(cpu.level(), simd => padded.agree_row(simd, rated, y, row));
    });
    planes
}

impl Padded {
    #[inline(always)]
    fn agree_row<S: Simd>(&self, simd: S, rated: &Rated, y: usize, row: &mut [Plane]) {
        let zero = S::i32s::splat(simd, 0);
        for (index, planes) in row.chunks_mut(S::i32s::LEN).enumerate() {
            let corner = y * self.pitch + index * S::i32s::LEN;
            let middle = corner + MARGIN * self.pitch + MARGIN;
            let own = load(simd, &self.inverse_depths, middle);
            let tolerance = ((own * TOLERANCE) >> 12).max(rated.search.pixel_step / 2).min(own >> 5);
            let mut agreeing = zero;
            let mut near = zero;
            let mut sums = [zero; 3];
            for dy in (0..=2 * MARGIN).step_by(2) {
                for dx in (0..=2 * MARGIN).step_by(2) {
                    let at = corner + dy * self.pitch + dx;
                    let slopes = load(simd, &self.slopes, at);
                    let across = (slopes << 16) >> 16;
                    let down = slopes >> 16;
                    let rise = across * (MARGIN as i32 - dx as i32) + down * (MARGIN as i32 - dy as i32);
                    let gap =
                        load(simd, &self.inverse_depths, at) + ((rise * rated.planes.slope_gain) >> 10) - own;
                    let agrees = (gap.abs().simd_le(tolerance) & load(simd, &self.surpluses, at).simd_ge(0))
                        .to_vector();
                    agreeing -= agrees;
                    if dx.abs_diff(MARGIN).max(dy.abs_diff(MARGIN)) <= MEAN_REACH {
                        near -= agrees;
                        sums[0] += gap & agrees;
                    }
                    sums[1] += across & agrees;
                    sums[2] += down & agrees;
                }
            }
            let surplus = load(simd, &self.surpluses, middle);
            let least = surplus.simd_ge(0).select(
                zero + LEAST_IF_CONFIRMED,
                surplus
                    .simd_gt(-rated.needed)
                    .select(zero + LEAST_IF_HALF_CONFIRMED, zero + LEAST_IF_UNCONFIRMED),
            );
            // A plane at a limit of the search would rather be beyond it.
            let is_free = own.simd_gt(rated.search.settings.bottom()) & own.simd_lt(TOP);
            let inverse_depth = own + quotient::<S>(sums[0] + (near >> 1), 1, near.max(1));
            let inverse_depth = (agreeing.simd_ge(least) & is_free).select(inverse_depth, zero - 1);
            let across = quotient::<S>(sums[1], 1, agreeing.max(1));
            let down = quotient::<S>(sums[2], 1, agreeing.max(1));
            for (lane, plane) in planes.iter_mut().enumerate() {
                *plane = Plane {
                    inverse_depth: inverse_depth[lane],
                    slopes: [across[lane] as i16, down[lane] as i16],
                };
            }
        }
    }
}
