//! Derivatives of maps of the image plane.

/// A 2x2 derivative, row by row.
pub type Jacobian = [[f64; 2]; 2];

pub(super) const UNCHANGED: Jacobian = [[1.0, 0.0], [0.0, 1.0]];

/// The chain rule.
#[inline]
pub(super) fn chain<const N: usize>(outer: Jacobian, inner: [[f64; N]; 2]) -> [[f64; N]; 2] {
    outer.map(|[a, b]| std::array::from_fn(|column| a * inner[0][column] + b * inner[1][column]))
}
