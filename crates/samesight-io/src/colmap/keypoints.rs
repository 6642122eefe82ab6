//! Keypoints as rows of `f32`.

use samesight_vision::features::Keypoint;

const ORIGIN: f32 = super::ORIGIN as f32;

/// A keypoint's x and y as reading it back from a database gives them.
///
/// Adding half a pixel can round away the last bit of a coordinate that lies just under a power of two, and
/// more of one near zero. Verifying on these positions makes a resumed job agree with an unbroken one.
pub fn stored_position(keypoint: &Keypoint) -> [f32; 2] {
    [keypoint.x, keypoint.y].map(|coordinate| (coordinate + ORIGIN) - ORIGIN)
}

/// The position, then the affine shape row by row.
pub(super) fn to_row(keypoint: &Keypoint) -> [f32; 6] {
    let (sin, cos) = libm::sincosf(keypoint.angle.to_radians());
    let scale = keypoint.size / 2.0;
    [keypoint.x + ORIGIN, keypoint.y + ORIGIN, scale * cos, -scale * sin, scale * sin, scale * cos]
}

/// Reads a row of 2, 4 or 6 columns.
pub(super) fn from_row(row: &[f32]) -> Option<Keypoint> {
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
    Some(Keypoint { x: x - ORIGIN, y: y - ORIGIN, size: 2.0 * scale, angle, response: 0.0 })
}
