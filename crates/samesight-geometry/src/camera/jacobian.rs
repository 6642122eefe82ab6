//! The derivatives of a projection.

use super::model::MAX_PARAMETERS;

/// A point's pixel, with its derivatives. In each, the first row is that of x and the second that of y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// Where the point appears.
    pub pixel: [f64; 2],
    /// By the point's coordinates in the camera's frame.
    pub by_point: [[f64; 3]; 2],
    /// By the camera's parameters, in the model's order. The columns after them are zero.
    pub by_parameters: [[f64; MAX_PARAMETERS]; 2],
}

/// A 2x2 derivative, row by row.
pub type Jacobian = [[f64; 2]; 2];

pub(super) const UNCHANGED: Jacobian = [[1.0, 0.0], [0.0, 1.0]];

/// The chain rule.
#[inline]
pub(super) fn chain<const N: usize>(outer: Jacobian, inner: [[f64; N]; 2]) -> [[f64; N]; 2] {
    outer.map(|[a, b]| std::array::from_fn(|column| a * inner[0][column] + b * inner[1][column]))
}
