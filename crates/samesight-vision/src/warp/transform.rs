use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Matrix3;
use samesight_geometry::linear::{cofactors, dot, is_finite, transpose};

use crate::error::ensure;
use crate::image::Image;

/// An entry this far below the largest counts as zero, so that no position overflows.
const MIN_EXPONENT: i32 = -900;

/// An affine or perspective map between the source's pixels and the destination's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Scaled by a power of two, so that no entry reaches one.
    pub(super) source_from_destination: Matrix3,
    pub(super) is_affine: bool,
}

impl Transform {
    /// It must be finite and not singular.
    pub fn affine(destination_from_source: [[f64; 3]; 2]) -> Result<Self> {
        let [first, second] = destination_from_source;
        Self::new(invert(&[first, second, [0.0, 0.0, 1.0]])?, true)
    }

    /// It must be finite and not singular.
    pub fn perspective(destination_from_source: Matrix3) -> Result<Self> {
        Self::new(invert(&destination_from_source)?, false)
    }

    /// It must be finite, and is used as given.
    pub fn inverse_affine(source_from_destination: [[f64; 3]; 2]) -> Result<Self> {
        let [first, second] = source_from_destination;
        Self::new([first, second, [0.0, 0.0, 1.0]], true)
    }

    /// It must be finite, and is used as given.
    pub fn inverse_perspective(source_from_destination: Matrix3) -> Result<Self> {
        Self::new(source_from_destination, false)
    }

    /// Turns the source anticlockwise about its point `centre`, which lands on the destination's point `target`.
    /// Quarter turns are exact.
    pub fn rotation(degrees: f64, centre: [f64; 2], target: [f64; 2]) -> Result<Self> {
        samesight_base::require(degrees.is_finite(), "the angle", degrees, "finite")?;
        let angle = libm::fmod(degrees, 360.0);
        let (mut sin, mut cos) = libm::sincos(angle.to_radians());
        if libm::fmod(angle, 90.0) == 0.0 {
            sin = sin.round();
            cos = cos.round();
        }
        let row = |a: f64, b: f64, centre: f64| [a, b, centre - a * target[0] - b * target[1]];
        Self::inverse_affine([row(cos, -sin, centre[0]), row(sin, cos, centre[1])])
    }

    fn new(matrix: Matrix3, is_affine: bool) -> Result<Self> {
        require_finite(&matrix)?;
        let largest = matrix.as_flattened().iter().fold(0.0, |largest, entry| entry.abs().max(largest));
        let scale = |entry| match libm::scalbn(entry, -libm::frexp(largest).1) {
            scaled if libm::ilogb(scaled) < MIN_EXPONENT => 0.0,
            scaled => scaled,
        };
        Ok(Self { source_from_destination: matrix.map(|row| row.map(scale)), is_affine })
    }

    /// The homogeneous point of the source that the destination's (x, y) shows.
    #[inline]
    pub(super) fn homogeneous(&self, x: f64, y: f64) -> [f64; 3] {
        let coordinate = |[a, b, c]: [f64; 3]| a * x + b * y + c;
        let [u, v, w] = self.source_from_destination;
        [coordinate(u), coordinate(v), coordinate(w)]
    }

    /// The point of the source that a point of the destination shows. There is none on the horizon.
    #[inline]
    pub fn source_of(&self, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        let [u, v, w] = self.homogeneous(x, y);
        (w != 0.0).then(|| [u * (1.0 / w), v * (1.0 / w)])
    }

    /// The map for [`Warper::remap`](super::Warper::remap) of a destination of this size. The horizon is NaN.
    pub fn map(&self, width: usize, height: usize) -> Result<Image<[f32; 2]>> {
        let mut map = Image::zeroed(width, height)?;
        self.fill_map(&mut map);
        Ok(map)
    }

    pub(super) fn fill_map(&self, map: &mut Image<[f32; 2]>) {
        let narrow = |value: f64| if value.abs() < f32::MIN_POSITIVE.into() { 0.0 } else { value as f32 };
        let width = map.width().max(1);
        map.pixels_mut().par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            for (x, entry) in row.iter_mut().enumerate() {
                let point = self.source_of([f64::from(x as i32), y as f64]);
                *entry = point.map_or([f32::from_bits(super::sampling::NAN); 2], |point| point.map(narrow));
            }
        });
    }
}

fn require_finite(matrix: &Matrix3) -> Result<()> {
    ensure!(is_finite(matrix), "the matrix {matrix:?} is not finite");
    Ok(())
}

fn invert(matrix: &Matrix3) -> Result<Matrix3> {
    require_finite(matrix)?;
    // Along the last row, so that an affine matrix keeps it exactly.
    let cofactors = cofactors(matrix);
    let determinant = dot(matrix[2], cofactors[2]);
    let [a, b, c] = matrix.map(|row| row.map(f64::abs));
    let terms = dot(c, [a[1] * b[2] + a[2] * b[1], a[2] * b[0] + a[0] * b[2], a[0] * b[1] + a[1] * b[0]]);
    let inverse = transpose(&cofactors).map(|row| row.map(|entry| entry / determinant));
    // A determinant within the rounding of its terms could as well be zero.
    ensure!(
        determinant.abs() > 4.0 * f64::EPSILON * terms && is_finite(&inverse),
        "the matrix {matrix:?} is singular, or too nearly so to invert"
    );
    Ok(inverse)
}
