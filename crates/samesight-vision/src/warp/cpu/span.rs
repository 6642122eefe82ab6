//! The positions of a run of pixels in one row.

use fearless_simd::prelude::*;

use crate::generated::warp::NOWHERE;
use crate::warp::Transform;
use crate::warp::positions::{CELL, Cell, FARTHEST, QUOTIENT_SHIFT, steep_position};
use crate::warp::sampling::{FRACTION_BITS, Sampling};

pub(super) const SPAN: usize = 256;

#[repr(align(64))]
pub(super) struct Span {
    /// By axis and pixel.
    pub whole: [[i32; SPAN]; 2],
    pub fraction: [[i32; SPAN]; 2],
    /// For each pixel, the two numerators and the denominator in the next row, and their change from row to row.
    homogeneous: [[[i32; SPAN]; 3]; 2],
    /// The results, by word and pixel.
    pub words: [[i32; SPAN]; 4],
    /// Whether the positions are known to run one way along each vector.
    pub straight: bool,
}

impl Span {
    pub fn new() -> Self {
        Self {
            whole: [[0; SPAN]; 2],
            fraction: [[0; SPAN]; 2],
            homogeneous: [[[0; SPAN]; 3]; 2],
            words: [[0; SPAN]; 4],
            straight: false,
        }
    }

    /// As `Position::new`, without the ties.
    #[inline(always)]
    fn store<S: Simd>(&mut self, axis: usize, at: usize, whole: S::i32s, steps: S::i32s) {
        whole.store_slice(&mut self.whole[axis][at..][..S::i32s::LEN]);
        (steps & 255).store_slice(&mut self.fraction[axis][at..][..S::i32s::LEN]);
    }

    /// Prepares for the first row of these cells.
    #[inline(always)]
    pub fn start_cells(&mut self, cells: &[Cell]) {
        self.straight = !cells.contains(&Cell::Steep);
        for (first, cell) in (0..SPAN).step_by(CELL).zip(cells) {
            let Cell::Smooth { numerators: [x, y], denominator, .. } = *cell else { continue };
            for (index, [centre, x_step, y_step]) in [x, y, denominator].into_iter().enumerate() {
                let corner = centre - CELL as i32 / 2 * (x_step + y_step);
                for (x, value) in (0..).zip(&mut self.homogeneous[0][index][first..][..CELL]) {
                    *value = corner.wrapping_add(x_step.wrapping_mul(x));
                }
                self.homogeneous[1][index][first..][..CELL].fill(y_step);
            }
        }
    }

    #[inline(always)]
    fn next_coordinate<S: Simd>(&mut self, simd: S, index: usize, at: usize) -> S::i32s {
        let [values, steps] = &mut self.homogeneous;
        let values = &mut values[index][at..][..S::i32s::LEN];
        let steps = &steps[index][at..][..S::i32s::LEN];
        let value = S::i32s::from_slice(simd, values);
        (value + S::i32s::from_slice(simd, steps)).store_slice(values);
        value
    }

    /// The next row, `y`, of the cells, the first of which starts at `left`.
    #[inline(always)]
    pub fn apply_cells<S: Simd>(
        &mut self,
        simd: S,
        cells: &[Cell],
        transform: &Transform,
        [left, y]: [usize; 2],
        sampling: &Sampling,
    ) {
        let lanes = S::i32s::LEN;
        let ties_to_even = sampling.ties_to_even;
        for (index, cell) in (0..SPAN / CELL).zip(cells) {
            let first = index * CELL;
            let Cell::Smooth { origin, .. } = *cell else {
                self.whole[0][first..][..CELL].fill(NOWHERE);
                if *cell == Cell::Steep {
                    self.apply_steep(transform, first, [left, y], sampling);
                }
                continue;
            };
            for part in 0..CELL / lanes {
                let denominator = self.next_coordinate(simd, 2, first + part * lanes);
                let inverse =
                    S::f32s::splat(simd, (1 << QUOTIENT_SHIFT) as f32) / denominator.to_float::<S::f32s>();
                for (axis, &origin) in origin.iter().enumerate() {
                    // The float is within a quarter of the quotient, so its nearest integer is right or one too high.
                    let numerator = self.next_coordinate(simd, axis, first + part * lanes);
                    let magic = S::f32s::splat(simd, 12_582_912.0);
                    let guess = numerator.to_float::<S::f32s>().mul_add(inverse, magic).bitcast::<S::i32s>()
                        - magic.bitcast::<S::i32s>();
                    let rest = (numerator << QUOTIENT_SHIFT) - guess * denominator;
                    let steps = guess + (rest >> 31);
                    let mut whole = (steps >> FRACTION_BITS) + origin;
                    if ties_to_even {
                        whole = ((steps & 255) | rest).simd_eq(0).select(whole & !1, whole);
                    }
                    self.store::<S>(axis, first + part * lanes, whole, steps);
                }
            }
        }
    }

    #[inline(never)]
    fn apply_steep(
        &mut self,
        transform: &Transform,
        first: usize,
        [left, y]: [usize; 2],
        sampling: &Sampling,
    ) {
        for at in first..first + CELL {
            for (axis, position) in
                steep_position(transform, left + at, y, sampling).into_iter().flatten().enumerate()
            {
                self.whole[axis][at] = position.whole;
                self.fraction[axis][at] = position.fraction;
            }
        }
    }

    /// A relative map's first entry belongs to the pixel `origin`. Every step is exact, so this is `Position::at`.
    #[inline(always)]
    pub fn read_map<S: Simd>(
        &mut self,
        simd: S,
        entries: &[f32],
        origin: Option<[i32; 2]>,
        sampling: &Sampling,
    ) {
        self.straight = false;
        let lanes = S::i32s::LEN;
        let mut padded = [0.0; 32];
        for (at, mut pairs) in (0..SPAN).step_by(lanes).zip(entries.chunks(2 * lanes)) {
            if pairs.len() < 2 * lanes {
                padded[..pairs.len()].copy_from_slice(pairs);
                pairs = &padded;
            }
            let (x, y) = S::f32s::from_slice(simd, &pairs[..lanes])
                .deinterleave(S::f32s::from_slice(simd, &pairs[lanes..2 * lanes]));
            let finite = x.is_finite() & y.is_finite();
            let origins = match origin {
                Some([x, y]) => {
                    [S::i32s::from_fn(simd, |lane| lane as i32) + (x + at as i32), S::i32s::splat(simd, y)]
                }
                None => [S::i32s::splat(simd, 0); 2],
            };
            for (axis, offset) in [x, y].into_iter().enumerate() {
                let offset = offset.max(-FARTHEST as f32).min(FARTHEST as f32);
                let rest = offset - offset.trunc();
                let steps = ((rest * 512.0).floor().to_int::<S::i32s>() + sampling.bias()) >> 1;
                let mut whole = origins[axis] + offset.to_int::<S::i32s>() + (steps >> FRACTION_BITS);
                if sampling.ties_to_even {
                    whole = rest.abs().simd_eq(0.5).select(whole & !1, whole);
                }
                self.store::<S>(axis, at, finite.select(whole, S::i32s::splat(simd, NOWHERE)), steps);
            }
        }
    }
}
