//! The inliers that say something new. Points that crowd together count as one, and a line as two.

use super::Estimator;
use crate::linear::{Vector3, cross, dot, squared_distance, sub};

/// In thresholds. Points closer than this can both be inliers of one true point.
const MIN_DISTANCE: f64 = 2.0;
/// Bounds the quadratic search for neighbours. Inliers after this many distinct ones count as distinct.
const MAX_COMPARED: usize = 256;
/// The pairs of points through which a line is tried.
const LINE_TRIALS: usize = 8;
/// In thresholds. Anything shorter is a blob, and left to the test of chance.
const MIN_LINE_LENGTH: f64 = 8.0;

pub struct Layout {
    /// How many lie apart, in both halves of their correspondences.
    pub distinct: usize,
    /// Whether most of the distinct ones lie along a line.
    pub has_line: bool,
    /// The indices of the distinct ones, less all but two of those along the line.
    pub independent: Vec<usize>,
}

impl Layout {
    pub fn new<E: Estimator>(estimator: &E, inliers: impl ExactSizeIterator<Item = u32>) -> Self {
        let mut indices = Vec::with_capacity(inliers.len());
        let mut halves = [(); 2].map(|()| Vec::with_capacity(inliers.len()));
        for index in inliers.map(|index| index as usize) {
            if let Some(positions) = estimator.positions(index) {
                let has_neighbour = |half: usize| is_near_any(positions[half], &halves[half]);
                if indices.len() < MAX_COMPARED && (has_neighbour(0) || has_neighbour(1)) {
                    continue;
                }
                halves[0].push(positions[0]);
                halves[1].push(positions[1]);
            }
            indices.push(index);
        }
        let distinct = indices.len();
        let line = halves.iter().find_map(|points| Some((dominant_line(points)?, points)));
        if let Some((line, points)) = line {
            let mut on_line = 0;
            let mut is_on_line = points.iter().map(|&point| line.contains(point));
            indices.retain(|_| {
                let is_on = is_on_line.next() == Some(true);
                on_line += usize::from(is_on);
                !is_on || on_line <= 2
            });
        }
        Self { distinct, has_line: line.is_some(), independent: indices }
    }
}

fn is_near_any(point: Vector3, others: &[Vector3]) -> bool {
    others.iter().any(|&other| squared_distance(point, other) < MIN_DISTANCE * MIN_DISTANCE)
}

#[derive(Clone, Copy)]
struct Line {
    start: Vector3,
    direction: Vector3,
}

impl Line {
    fn through(start: Vector3, end: Vector3) -> Self {
        Self { start, direction: sub(end, start) }
    }

    /// Whether `point` is within a threshold of it.
    fn contains(&self, point: Vector3) -> bool {
        let area = cross(sub(point, self.start), self.direction);
        dot(area, area) < dot(self.direction, self.direction)
    }

    fn support(&self, points: &[Vector3]) -> usize {
        points.iter().filter(|&&point| self.contains(point)).count()
    }
}

/// A line through more than half of the points, and at least three.
fn dominant_line(points: &[Vector3]) -> Option<Line> {
    let count = points.len();
    if count < 3 {
        return None;
    }
    // Several strides, since the points off the line may come last, or in turns with those on it.
    let trials = (0..LINE_TRIALS).map(|trial| {
        let start = trial * count / LINE_TRIALS;
        let stride = 1 + count / (3 + trial % 4);
        Line::through(points[start], points[(start + stride) % count])
    });
    let rough = trials.max_by_key(|line| line.support(points))?;
    // Two noisy points tilt a line, and those at its ends tilt it least.
    let near = points.iter().copied().filter(|&point| rough.contains(point));
    let order = |a: &Vector3, b: &Vector3| dot(*a, rough.direction).total_cmp(&dot(*b, rough.direction));
    let long = Line::through(near.clone().min_by(order)?, near.max_by(order)?);
    let best = [rough, long].into_iter().max_by_key(|line| line.support(points))?;
    let is_long = dot(long.direction, long.direction) > MIN_LINE_LENGTH * MIN_LINE_LENGTH;
    (is_long && best.support(points) > (count / 2).max(2)).then_some(best)
}
