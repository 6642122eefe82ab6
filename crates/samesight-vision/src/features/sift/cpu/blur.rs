//! The separable blur, with no shuffles.
//!
//! The multiplier sums products of neighbouring 16-bit lanes. With the taps paired as (0 1)(2 3)... a load gives
//! the even outputs, and paired as (_ 0)(1 2)... the same load gives the odd ones. The pass along the rows
//! interleaves the results of two rows, which is the very form that the pass down the columns needs, and that
//! pass interleaves even and odd columns back into order.

use fearless_simd::{Level, dispatch, prelude::*};

use super::plane::{PAD, Plane};
use crate::features::sift::plan::{Blur, TAP_BITS};
use crate::image::Rect;

/// Makes `rect` of `target` the blur of `source`. Pixels beside `rect` may be overwritten with anything.
pub(super) fn blur(
    level: Level,
    blur: &Blur,
    source: &Plane,
    target: &mut Plane,
    rect: Rect,
    ring: &mut Vec<i16>,
) {
    match blur.radius {
        4 => dispatch!(level, simd => blur_with::<_, 5>(simd, blur, source, target, rect, ring)),
        5 => dispatch!(level, simd => blur_with::<_, 6>(simd, blur, source, target, rect, ring)),
        6 => dispatch!(level, simd => blur_with::<_, 7>(simd, blur, source, target, rect, ring)),
        8 => dispatch!(level, simd => blur_with::<_, 9>(simd, blur, source, target, rect, ring)),
        _ => dispatch!(level, simd => blur_with::<_, 11>(simd, blur, source, target, rect, ring)),
    }
}

/// Sums for the even and the odd outputs of two inputs.
struct Sums<S: Simd> {
    by_parity: [[S::i32s; 2]; 2],
}

impl<S: Simd> Sums<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { by_parity: [[S::i32s::splat(simd, 1 << (TAP_BITS - 1)); 2]; 2] }
    }

    #[inline(always)]
    fn add(&mut self, [first, second]: [S::i16s; 2], [even, odd]: [S::i16s; 2]) {
        self.by_parity[0][0] += first.pairwise_dot_product(even);
        self.by_parity[0][1] += second.pairwise_dot_product(even);
        self.by_parity[1][0] += first.pairwise_dot_product(odd);
        self.by_parity[1][1] += second.pairwise_dot_product(odd);
    }

    /// The even outputs of both inputs, interleaved, or the odd ones.
    #[inline(always)]
    fn rounded(&self, parity: usize) -> S::i16s {
        let [first, second] = self.by_parity[parity];
        let lower = (first.cast_unsigned() << (16 - TAP_BITS) >> 16).cast_signed();
        (lower | (second << (16 - TAP_BITS) & !0xffff)).bitcast()
    }
}

/// `PAIRS` is the radius plus one.
#[inline(always)]
fn blur_with<S: Simd, const PAIRS: usize>(
    simd: S,
    blur: &Blur,
    source: &Plane,
    target: &mut Plane,
    rect: Rect,
    ring: &mut Vec<i16>,
) {
    let lanes = S::i16s::LEN;
    let radius = PAIRS - 1;
    // Taps from the left, after one zero.
    let tap =
        |index: usize| blur.taps[..=radius].get(index.abs_diff(radius + 1)).map_or(0, |&tap| i32::from(tap));
    let zero = S::i16s::splat(simd, 0);
    // Twice over, so that any rotation is a slice.
    let mut taps = [[[zero; 2]; PAIRS]; 2];
    for (index, pair) in taps.as_flattened_mut().iter_mut().enumerate() {
        let first = 2 * (index % PAIRS);
        pair[0] = S::i32s::splat(simd, tap(first + 1) | tap(first + 2) << 16).bitcast();
        pair[1] = S::i32s::splat(simd, tap(first) | tap(first + 1) << 16).bitcast();
    }

    let left = rect.left / lanes * lanes;
    let span = (rect.right - left).next_multiple_of(lanes);
    // For each vector of columns, the last `PAIRS` pairs of rows, already blurred along the rows.
    ring.resize(ring.len().max(2 * PAIRS * span + PAD), 0);
    let aligned = ring.as_ptr().align_offset(2 * PAD).min(PAD);
    let ring = &mut ring[aligned..][..2 * PAIRS * span];

    for step in 0..radius + rect.height().div_ceil(2) {
        let y = rect.top + 2 * step;
        let upper = &source.row(y.saturating_sub(radius).min(source.height - 1))[PAD + left - radius..];
        let lower = &source.row((y + 1).saturating_sub(radius).min(source.height - 1))[PAD + left - radius..];
        let upper = &upper[..span + 2 * radius];
        let lower = &lower[..span + 2 * radius];
        let slot = step % PAIRS;
        let windows = upper.windows(lanes + 2 * radius).zip(lower.windows(lanes + 2 * radius)).step_by(lanes);
        for ((upper, lower), column) in windows.zip(ring.chunks_exact_mut(2 * PAIRS * lanes)) {
            let mut sums = Sums::new(simd);
            #[expect(clippy::needless_range_loop, reason = "constant indices keep the taps in registers")]
            for pair in 0..PAIRS {
                let range = 2 * pair..2 * pair + lanes;
                let inputs = [
                    S::i16s::from_slice(simd, &upper[range.clone()]),
                    S::i16s::from_slice(simd, &lower[range]),
                ];
                sums.add(inputs, taps[0][pair]);
            }
            let (even, odd) = column[2 * slot * lanes..][..2 * lanes].split_at_mut(lanes);
            sums.rounded(0).store_slice(even);
            sums.rounded(1).store_slice(odd);
        }
        if step < radius {
            continue;
        }

        // The taps rotate with the ring, so that the rows never move.
        let rotated = &taps.as_flattened()[radius - slot..][..PAIRS];
        let y = y - 2 * radius;
        let (upper, lower) = target.two_rows(y);
        let outputs =
            upper[PAD + left..].chunks_exact_mut(lanes).zip(lower[PAD + left..].chunks_exact_mut(lanes));
        for (column, (upper, lower)) in ring.chunks_exact(2 * PAIRS * lanes).zip(outputs) {
            let mut sums = Sums::new(simd);
            for pair in 0..PAIRS {
                let (even, odd) = column[2 * pair * lanes..][..2 * lanes].split_at(lanes);
                sums.add([S::i16s::from_slice(simd, even), S::i16s::from_slice(simd, odd)], rotated[pair]);
            }
            sums.rounded(0).store_slice(upper);
            sums.rounded(1).store_slice(lower);
        }
        target.pad_row(y);
        if y + 1 < target.height {
            target.pad_row(y + 1);
        }
    }
}
