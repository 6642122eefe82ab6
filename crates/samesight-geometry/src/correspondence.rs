//! Matched points, and the layouts of them that determine no model.

use std::collections::BTreeSet;

use super::NoModel;

/// One scene point as two views show it, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Correspondence {
    /// Its place in the first view.
    pub first: [f64; 2],
    /// Its place in the second view.
    pub second: [f64; 2],
}

/// A layout that passes on this many points passes on all, which nearly always saves reading the rest.
const GLANCE: usize = 32;

pub(super) fn check_finite(correspondences: &[Correspondence]) -> Result<(), NoModel> {
    let finite = |pair: &Correspondence| pair.first.iter().chain(&pair.second).all(|value| value.is_finite());
    correspondences
        .iter()
        .position(|pair| !finite(pair))
        .map_or(Ok(()), |index| Err(NoModel::NonFinite { index }))
}

/// Requires `needed` distinct points of one view, not all within `tolerance` of a line.
pub(super) fn check_spread(
    points: impl Iterator<Item = [f64; 2]> + Clone,
    needed: usize,
    tolerance: f64,
) -> Result<(), NoModel> {
    let mut seen = BTreeSet::new();
    let enough = points.clone().any(|point| {
        // Adding zero makes the two zeros one.
        seen.insert(point.map(|value| (value + 0.0).to_bits()));
        seen.len() >= needed
    });
    if !enough {
        return Err(NoModel::Repeated { distinct: seen.len(), needed });
    }
    let leaves_line = breadth(points.clone().take(GLANCE)).0 > tolerance || {
        // However large the tolerance, only what is long and thin is a line.
        let (breadth, length) = breadth(points);
        breadth > tolerance.min(length / 50.0)
    };
    if leaves_line { Ok(()) } else { Err(NoModel::Collinear) }
}

/// How far the points stray from the line through two far-apart ones, and the distance between those.
fn breadth(points: impl Iterator<Item = [f64; 2]> + Clone) -> (f64, f64) {
    let squared = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
    let farthest = |from| {
        points
            .clone()
            .fold(from, |far, point| if squared(point, from) > squared(far, from) { point } else { far })
    };
    let start = farthest(points.clone().next().unwrap_or_default());
    let end = farthest(start);
    let length = squared(start, end).sqrt();
    let area = |[x, y]: [f64; 2]| (x - start[0]) * (end[1] - start[1]) - (y - start[1]) * (end[0] - start[0]);
    (points.fold(0.0, |widest, point| area(point).abs().max(widest)) / length, length)
}
