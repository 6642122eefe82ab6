//! The homography through exactly four points.

use super::homography::{Quadrilateral, with_last_entry_one};
use crate::correspondence::{check_distinct, check_pairs};
use crate::linear::{is_finite, max_abs, product};
use crate::{Matrix3, NoModel};

/// Twice the area of a triangle that counts as a line, as a fraction of the squared size of the four points.
const MIN_AREA: f64 = 1e-10;

/// The homography that takes each of `from` to the same one of `to`, as OpenCV's `getPerspectiveTransform` does.
///
/// Its last entry is one unless that vanishes. No three points of either set may lie on a line.
pub fn homography_from_four_points(from: [[f64; 2]; 4], to: [[f64; 2]; 4]) -> Result<Matrix3, NoModel> {
    check_pairs(&from, &to)?;
    let source = Normalised::new(from)?;
    let target = Normalised::new(to)?;

    let shrink = 1.0 / source.size;
    let normalised_from_source =
        [[shrink, 0.0, -from[0][0] * shrink], [0.0, shrink, -from[0][1] * shrink], [0.0, 0.0, 1.0]];
    let target_from_normalised =
        [[target.size, 0.0, to[0][0]], [0.0, target.size, to[0][1]], [0.0, 0.0, 1.0]];
    let normalised = source.corners.homography_to(&target.corners);
    let homography = product(&target_from_normalised, &product(&normalised, &normalised_from_source));
    Some(with_last_entry_one(&homography)).filter(is_finite).ok_or(NoModel::NonFiniteMatrix)
}

/// Four points, with the first moved to the origin and the others within one of it.
struct Normalised {
    corners: Quadrilateral,
    size: f64,
}

impl Normalised {
    fn new(points: [[f64; 2]; 4]) -> Result<Self, NoModel> {
        check_distinct(points.into_iter(), 4)?;

        let offsets = points.map(|[x, y]| [x - points[0][0], y - points[0][1]]);
        // A power of two scales without rounding.
        let size = libm::scalbn(1.0, libm::frexp(max_abs(offsets.as_flattened())).1);
        let corners = Quadrilateral::new(offsets.map(|[x, y]| [x / size, y / size, 1.0]));
        // Far from the origin, the rounding of the coordinates alone gives a line some area.
        let min_area = MIN_AREA + 8.0 * f64::EPSILON * max_abs(points.as_flattened()) / size;
        if corners.areas.iter().all(|area| area.abs() > min_area) {
            Ok(Self { corners, size })
        } else {
            Err(NoModel::Collinear)
        }
    }
}
