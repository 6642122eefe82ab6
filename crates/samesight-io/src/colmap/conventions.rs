//! Keypoints and matrices as COLMAP stores them.

use samesight_geometry::linear::{cofactors, dot, product, pull_back, transpose};
use samesight_geometry::{Matrix3, TwoViewGeometry};
use samesight_vision::features::Keypoint;

/// COLMAP's x and y of the centre of the first pixel.
pub(super) const ORIGIN: f64 = 0.5;
pub(super) const ORIGIN_F32: f32 = ORIGIN as f32;

const COLMAP_FROM_OURS: Matrix3 = [[1.0, 0.0, ORIGIN], [0.0, 1.0, ORIGIN], [0.0, 0.0, 1.0]];
const OURS_FROM_COLMAP: Matrix3 = [[1.0, 0.0, -ORIGIN], [0.0, 1.0, -ORIGIN], [0.0, 0.0, 1.0]];

/// A keypoint's x and y as reading it back from a database gives them.
///
/// Adding half a pixel can round away the last bit of a coordinate that lies just under a power of two, and
/// more of one near zero. Verifying on these positions makes a resumed job agree with an unbroken one.
pub fn stored_position(keypoint: &Keypoint) -> [f32; 2] {
    [keypoint.x, keypoint.y].map(|coordinate| (coordinate + ORIGIN_F32) - ORIGIN_F32)
}

/// The position, then the affine shape row by row.
pub(super) fn keypoint_to_row(keypoint: &Keypoint) -> [f32; 6] {
    let (sin, cos) = libm::sincosf(keypoint.angle.to_radians());
    let scale = keypoint.size / 2.0;
    [keypoint.x + ORIGIN_F32, keypoint.y + ORIGIN_F32, scale * cos, -scale * sin, scale * sin, scale * cos]
}

/// Reads a row of 2, 4 or 6 columns.
pub(super) fn keypoint_from_row(row: &[f32]) -> Option<Keypoint> {
    let (x, y, scale, angle) = match *row {
        [x, y] => (x, y, 1.0, 0.0),
        [x, y, scale, angle] => (x, y, scale, angle),
        [x, y, a11, a12, a21, a22] => {
            (x, y, (libm::hypotf(a11, a21) + libm::hypotf(a12, a22)) / 2.0, libm::atan2f(a21, a11))
        }
        _ => return None,
    };
    // `rem_euclid` rounds a tiny negative angle up to 360.
    let angle = angle.to_degrees().rem_euclid(360.0) % 360.0;
    Some(Keypoint { x: x - ORIGIN_F32, y: y - ORIGIN_F32, size: 2.0 * scale, angle, response: 0.0 })
}

/// F, E and H, leading from the second view to the first if `swapped`.
pub(super) fn stored_matrices(geometry: &TwoViewGeometry, swapped: bool) -> [Option<Matrix3>; 3] {
    let convert = |left: Matrix3, matrix: Matrix3| product(&left, &product(&matrix, &OURS_FROM_COLMAP));
    let fundamental = geometry.fundamental.map(|f| convert(transpose(&OURS_FROM_COLMAP), f));
    let homography = geometry.homography.map(|h| convert(COLMAP_FROM_OURS, h));
    if swapped {
        [
            fundamental.as_ref().map(transpose),
            geometry.essential.as_ref().map(transpose),
            homography.and_then(inverse),
        ]
    } else {
        [fundamental, geometry.essential, homography]
    }
}

/// The inverse of what [`stored_matrices`] does to F.
pub(super) fn fundamental_from_stored(stored: &Matrix3) -> Matrix3 {
    pull_back(stored, &[COLMAP_FROM_OURS; 2])
}

/// It divides where `linear::inverse` multiplies by a reciprocal, which would change the stored bits.
fn inverse(matrix: Matrix3) -> Option<Matrix3> {
    let cofactors = cofactors(&matrix);
    let determinant = dot(matrix[0], cofactors[0]);
    determinant.is_normal().then(|| transpose(&cofactors).map(|row| row.map(|value| value / determinant)))
}
