//! Matched points, and the layouts of them that determine no model.

use std::collections::BTreeSet;

use super::NoModel;
use super::linear::{Vector3, all_finite, cross, distance, dot, median, norm, squared_distance, sub};

/// One scene point as two views show it, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Correspondence {
    /// Its position in the first view.
    pub first: [f64; 2],
    /// Its position in the second view.
    pub second: [f64; 2],
}

impl Correspondence {
    pub(super) fn is_finite(&self) -> bool {
        all_finite(&self.first) && all_finite(&self.second)
    }
}

/// A layout that passes on this many points passes on all, which nearly always saves reading the rest.
const QUICK_TEST_POINTS: usize = 32;
/// Points in space that stray from a line by less than this fraction of its length lie on it.
const MIN_BREADTH: f64 = 1e-6;

/// Requires that each correspondence is finite, as `are_finite` tells in their order.
pub(super) fn check_finite(mut are_finite: impl Iterator<Item = bool>) -> Result<(), NoModel> {
    are_finite.position(|is_finite| !is_finite).map_or(Ok(()), |index| Err(NoModel::NonFinite { index }))
}

pub(super) fn check_count(usable: usize, needed: usize) -> Result<(), NoModel> {
    if usable < needed { Err(NoModel::TooFew { usable, needed }) } else { Ok(()) }
}

/// Requires two sets of finite points, of one length.
pub(super) fn check_pairs<const M: usize, const N: usize>(
    first: &[[f64; M]],
    second: &[[f64; N]],
) -> Result<(), NoModel> {
    if first.len() != second.len() {
        return Err(NoModel::LengthMismatch { first: first.len(), second: second.len() });
    }
    check_finite(first.iter().zip(second).map(|(a, b)| all_finite(a) && all_finite(b)))
}

/// Requires `needed` points that differ.
pub(super) fn check_distinct<const N: usize>(
    mut points: impl Iterator<Item = [f64; N]>,
    needed: usize,
) -> Result<(), NoModel> {
    let mut seen = BTreeSet::new();
    let enough = points.any(|point| {
        // Adding zero makes the two zeros one.
        seen.insert(point.map(|value| (value + 0.0).to_bits()));
        seen.len() >= needed
    });
    if enough { Ok(()) } else { Err(NoModel::Repeated { distinct: seen.len(), needed }) }
}

/// Requires that along some axis the points are not all within `tolerance` of one value.
pub(super) fn check_extent<const N: usize>(
    points: impl Iterator<Item = [f64; N]>,
    tolerance: f64,
) -> Result<(), NoModel> {
    let mut min = [f64::INFINITY; N];
    let mut max = [f64::NEG_INFINITY; N];
    for point in points {
        for (axis, value) in point.into_iter().enumerate() {
            min[axis] = min[axis].min(value);
            max[axis] = max[axis].max(value);
            if max[axis] - min[axis] > 2.0 * tolerance {
                return Ok(());
            }
        }
    }
    Err(NoModel::WithinThreshold)
}

/// Requires that some points in space are off a line by more than rounding.
pub(super) fn check_not_collinear(points: &[Vector3]) -> Result<(), NoModel> {
    // The line starts amid the points and each is judged by its own distance, so that one wild point hides nothing.
    let centre = median_point(points);

    let nearest = |a: &&Vector3, b: &&Vector3| distance(**a, centre).total_cmp(&distance(**b, centre));
    let start = points.iter().take(QUICK_TEST_POINTS).min_by(nearest).copied().unwrap_or_default();
    let mut offsets: Vec<Vector3> =
        points.iter().map(|&point| sub(point, start)).filter(|&offset| offset != [0.0; 3]).collect();
    if offsets.is_empty() {
        return Err(NoModel::Collinear);
    }
    let middle = offsets.len() / 2;
    let direction = *offsets.select_nth_unstable_by(middle, |a, b| dot(*a, *a).total_cmp(&dot(*b, *b))).1;
    let is_off = |&offset: &Vector3| {
        norm(cross(offset, direction)) > MIN_BREADTH * norm(direction) * norm(offset).max(norm(direction))
    };
    if offsets.iter().any(is_off) { Ok(()) } else { Err(NoModel::Collinear) }
}

/// A position amid the points, which wild coordinates do not move.
pub(super) fn median_point(points: &[Vector3]) -> Vector3 {
    let sample = points.iter().step_by(points.len().div_ceil(64).max(1));
    [0, 1, 2].map(|axis| median(sample.clone().map(|point| point[axis])).unwrap_or(0.0))
}

/// Requires `needed` distinct points of one view, not all within `tolerance` of one place or of a line.
pub(super) fn check_spread(
    points: impl Iterator<Item = [f64; 2]> + Clone,
    needed: usize,
    tolerance: f64,
) -> Result<(), NoModel> {
    check_distinct(points.clone(), needed)?;
    check_extent(points.clone(), tolerance)?;
    let leaves_line = breadth(points.clone().take(QUICK_TEST_POINTS)).0 > tolerance || {
        // However large the tolerance, only what is long and thin is a line.
        let (breadth, length) = breadth(points);
        breadth > tolerance.min(length / 50.0)
    };
    if leaves_line { Ok(()) } else { Err(NoModel::Collinear) }
}

/// How far the points stray from the line through two far-apart ones, and the distance between those.
fn breadth(points: impl Iterator<Item = [f64; 2]> + Clone) -> (f64, f64) {
    let farthest = |from| {
        points.clone().fold(from, |far, point| {
            if squared_distance(point, from) > squared_distance(far, from) { point } else { far }
        })
    };
    let start = farthest(points.clone().next().unwrap_or_default());
    let end = farthest(start);
    let length = squared_distance(start, end).sqrt();
    let area = |[x, y]: [f64; 2]| (x - start[0]) * (end[1] - start[1]) - (y - start[1]) * (end[0] - start[0]);
    (points.fold(0.0, |widest, point| area(point).abs().max(widest)) / length, length)
}
