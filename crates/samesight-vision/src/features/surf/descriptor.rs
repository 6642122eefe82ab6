//! A feature's descriptor. `gpu/describe.slang` is the twin.

use fearless_simd::{i32x8, prelude::*};

use super::plan::Plan;
use crate::features::integral::Integral;
use crate::features::unit_length::to_bytes;
use crate::features::{DescriptorKind, PackedKeypoint, SurfKind};
use crate::generated::surf::WINDOW;

/// Fills the start of `row`.
#[inline(always)]
pub(super) fn describe<S: Simd>(
    simd: S,
    plan: &Plan,
    integral: &Integral,
    feature: PackedKeypoint,
    row: &mut [u8],
) {
    // A vector covers a block's five cells, and three more that have no weight.
    let mut samples = [0; WINDOW * WINDOW + 3];
    integral.sample(simd, feature.grid(), WINDOW, &mut samples[..WINDOW * WINDOW]);
    // Each block's dx and |dx| where dy is not negative, then where it is; and the same of dy.
    let mut blocks = [[0i32; 8]; 16];
    let zero = i32x8::splat(simd, 0);
    for (index, (block, weights)) in blocks.iter_mut().zip(&plan.weights).enumerate() {
        let mut sums = [zero; 8];
        for (y, weights) in (index / 4 * 5..).zip(weights) {
            let window = &samples[y * WINDOW + index % 4 * 5..][..WINDOW + 9];
            let weights = i32x8::load_array_ref(simd, weights);
            let falling =
                i32x8::from_slice(simd, &window[WINDOW + 1..]) - i32x8::from_slice(simd, &window[..8]);
            let rising =
                i32x8::from_slice(simd, &window[1..9]) - i32x8::from_slice(simd, &window[WINDOW..][..8]);
            let dx = falling + rising;
            let dy = falling - rising;
            for (first, own, other) in [(0, dx * weights, dy), (4, dy * weights, dx)] {
                let negative = own & (other >> 31);
                sums[first] += own - negative;
                sums[first + 1] += (own - negative).abs();
                sums[first + 2] += negative;
                sums[first + 3] += negative.abs();
            }
        }
        for (value, sum) in block.iter_mut().zip(sums) {
            *value = sum.reduce_sum();
        }
    }
    let basic = blocks.map(|[a, b, c, d, e, f, g, h]| [a + c, e + g, b + d, f + h]);
    let values = if plan.kind == SurfKind::Basic { basic.as_flattened() } else { blocks.as_flattened() };
    to_bytes(values, SurfKind::LENGTH, &mut row[..plan.kind.bytes()]);
}
