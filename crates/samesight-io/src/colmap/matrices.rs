//! A pair's matrices in COLMAP's pixels and direction.

use std::array::from_fn;

use samesight_geometry::{Matrix3, TwoViewGeometry};

use super::ORIGIN;

const COLMAP_FROM_OURS: Matrix3 = [[1.0, 0.0, ORIGIN], [0.0, 1.0, ORIGIN], [0.0, 0.0, 1.0]];
const OURS_FROM_COLMAP: Matrix3 = [[1.0, 0.0, -ORIGIN], [0.0, 1.0, -ORIGIN], [0.0, 0.0, 1.0]];

/// F, E and H, leading from the second view to the first if `swapped`.
pub(super) fn stored(geometry: &TwoViewGeometry, swapped: bool) -> [Option<Matrix3>; 3] {
    let fundamental =
        geometry.fundamental.map(|f| product(transposed(OURS_FROM_COLMAP), product(f, OURS_FROM_COLMAP)));
    let homography = geometry.homography.map(|h| product(COLMAP_FROM_OURS, product(h, OURS_FROM_COLMAP)));
    if swapped {
        [fundamental.map(transposed), geometry.essential.map(transposed), homography.and_then(inverse)]
    } else {
        [fundamental, geometry.essential, homography]
    }
}

fn product(a: Matrix3, b: Matrix3) -> Matrix3 {
    a.map(|row| from_fn(|column| row[0] * b[0][column] + row[1] * b[1][column] + row[2] * b[2][column]))
}

fn transposed(matrix: Matrix3) -> Matrix3 {
    from_fn(|column| matrix.map(|row| row[column]))
}

fn inverse(matrix: Matrix3) -> Option<Matrix3> {
    let cofactor = |row: usize, column: usize| {
        let at = |down: usize, right: usize| matrix[(row + down) % 3][(column + right) % 3];
        at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1)
    };
    let determinant: f64 = (0..3).map(|column| matrix[0][column] * cofactor(0, column)).sum();
    determinant.is_normal().then(|| from_fn(|row| from_fn(|column| cofactor(column, row) / determinant)))
}
