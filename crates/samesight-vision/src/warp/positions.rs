//! Where each pixel of the destination reads the source, in 1/256 of a pixel. `positions.slang` is the twin.
//!
//! A matrix is applied in double precision once for each cell of 32x32 pixels. Within the cell, the position is then
//! an exact quotient of two linear functions in small integers.

use super::Transform;
use super::operands::Input;
use super::sampling::{FRACTION_BITS, Sampling};
pub(super) use crate::generated::warp::{CELL, FARTHEST};

/// A numerator counts in 2^-21 pixels. Slopes under 32 keep it within 2^30 and a little.
const NUMERATOR_BITS: i32 = 21;
/// The denominator is one at the centre, and changes by at most a half.
pub(super) const DENOMINATOR_BITS: i32 = 28;
/// Takes their quotient to 1/256 of a pixel.
pub(super) const QUOTIENT_SHIFT: u32 = (DENOMINATOR_BITS - NUMERATOR_BITS) as u32 + FRACTION_BITS;

#[derive(Clone, Copy, Debug)]
pub(super) enum Positions<'a> {
    Matrix(&'a Transform),
    Map { map: Input<'a>, relative: bool },
}

impl Positions<'_> {
    pub fn is_affine(self) -> bool {
        matches!(self, Self::Matrix(transform) if transform.is_affine)
    }
}

/// A position along one axis. For the nearest pixel, `whole` is that pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Position {
    pub whole: i32,
    pub fraction: i32,
}

impl Position {
    /// `steps` of 1/256 from `origin`. A `tie` lies exactly between two pixels, and has been rounded up.
    #[inline]
    pub fn new(origin: i32, steps: i32, tie: bool, sampling: &Sampling) -> Self {
        let whole = origin + (steps >> FRACTION_BITS);
        Self { whole: whole & !i32::from(tie && sampling.ties_to_even), fraction: steps & 255 }
    }

    /// `offset` is a number.
    #[inline]
    pub fn at(origin: i32, offset: f64, sampling: &Sampling) -> Self {
        let offset = offset.clamp((-FARTHEST).into(), FARTHEST.into());
        let whole = offset.floor();
        let rest = offset - offset.floor();
        Self::new(
            origin + whole as i32,
            ((512.0 * rest) as i32 + sampling.bias()) >> 1,
            rest == 0.5,
            sampling,
        )
    }
}

/// A linear function of the pixel: its value at a cell's centre, and its change to the right and downwards.
pub(super) type Linear = [i32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    /// It lies wholly in a constant border.
    Blank,
    /// It is near the horizon, far out or much reduced, so each pixel takes double precision.
    Steep,
    Smooth {
        origin: [i32; 2],
        numerators: [Linear; 2],
        denominator: Linear,
    },
}

impl Cell {
    /// The cell whose first pixel is (`left`, `top`), for a source of this `size`.
    #[inline(always)]
    pub fn new(
        transform: &Transform,
        [left, top]: [usize; 2],
        size: [usize; 2],
        sampling: &Sampling,
    ) -> Self {
        let matrix = &transform.source_from_destination;
        let point = transform.homogeneous((left + CELL / 2) as f64, (top + CELL / 2) as f64);
        if point[2] == 0.0 {
            return Self::Steep;
        }
        let scale = 1.0 / point[2];
        let tilt = [matrix[2][0] * scale, matrix[2][1] * scale];
        let bend = tilt[0].abs() + tilt[1].abs();
        if bend >= 1.0 / 32.0 {
            return Self::Steep;
        }
        let mut origin = [0; 2];
        let mut numerators = [[0; 3]; 2];
        let mut steep = false;
        for axis in 0..2 {
            let centre = point[axis] * scale;
            let slopes =
                [matrix[axis][0] * scale - centre * tilt[0], matrix[axis][1] * scale - centre * tilt[1]];
            let slope = slopes[0].abs() + slopes[1].abs();
            // Half a cell over the smallest denominator, and the taps.
            let reach = slope * if bend < 1.0 / 512.0 { 17.0 } else { 32.0 } + 4.0;
            if sampling.is_constant() && (centre + reach < 0.0 || size[axis] as f64 + reach - centre < 0.0) {
                return Self::Blank;
            }
            steep |= slope >= 32.0 || centre.abs() >= f64::from(FARTHEST / 2);
            if !steep {
                let rest = centre - centre.floor() + f64::from(sampling.bias()) / 512.0;
                let terms = [rest, slopes[0] + rest * tilt[0], slopes[1] + rest * tilt[1]];
                origin[axis] = centre.floor() as i32;
                numerators[axis] = fixed(terms, NUMERATOR_BITS);
            }
        }
        let denominator = fixed([1.0, tilt[0], tilt[1]], DENOMINATOR_BITS);
        if steep { Self::Steep } else { Self::Smooth { origin, numerators, denominator } }
    }
}

#[inline(always)]
fn fixed(terms: [f64; 3], bits: i32) -> Linear {
    let mut linear = [0; 3];
    for (fixed, term) in linear.iter_mut().zip(terms) {
        *fixed = ((term * f64::from(2 << bits)).floor() as i32 + 1) >> 1;
    }
    linear
}

/// The position of a pixel in a steep cell.
#[inline]
pub(super) fn steep_position(
    transform: &Transform,
    x: usize,
    y: usize,
    sampling: &Sampling,
) -> Option<[Position; 2]> {
    Some(transform.source_of([x as f64, y as f64])?.map(|offset| Position::at(0, offset, sampling)))
}
