//! The rigid motion between two views from their matched points.

use nalgebra::{Matrix3, Matrix3x6, Vector3};

use super::equations::{Quadratic, matrix, motion};
use super::view::Point;
use samesight_base::Random;
use samesight_geometry::Pose;

const MOST_TRIALS: usize = 4000;
/// A match is an inlier within this many standard deviations.
const INLIER: f64 = 4.5;
/// The scale of the Cauchy loss, in standard deviations.
const SOFTENING: f64 = 2.0;
/// A pair whose matches leave more doubt about its rotation, in radians, as those on one line do, is not fitted.
const GREATEST_DOUBT: f64 = 0.05;

/// A match in three dimensions.
#[derive(Clone, Debug)]
pub(super) struct Tie {
    pub features: [u32; 2],
    ends: [[f64; 3]; 2],
    /// Of the gap between the ends, in the second view's frame.
    information: Matrix3<f64>,
}

impl Tie {
    pub fn gap(&self, second_from_first: &Pose) -> Vector3<f64> {
        Vector3::from(second_from_first.apply(self.ends[0])) - Vector3::from(self.ends[1])
    }

    pub fn fits(&self, second_from_first: &Pose) -> bool {
        let gap = self.gap(second_from_first);
        gap.dot(&(self.information * gap)) < INLIER * INLIER
    }
}

pub(super) fn cost(ties: &[Tie], second_from_first: &Pose) -> Quadratic {
    let mut cost = Quadratic::default();
    for tie in ties {
        let gap = tie.gap(second_from_first);
        let mut jacobian = Matrix3x6::identity();
        jacobian.fixed_columns_mut::<3>(3).copy_from(&-(gap + Vector3::from(tie.ends[1])).cross_matrix());
        let weight = 1.0 / (1.0 + gap.dot(&(tie.information * gap)) / (SOFTENING * SOFTENING));
        let weighted = jacobian.transpose() * (tie.information * weight);
        cost.hessian += weighted * jacobian;
        cost.gradient += weighted * gap;
    }
    cost
}

/// `second_from_first` and its inliers. The matches come best first.
pub(super) fn fit(points: [&[Point]; 2], matches: &[[u32; 2]]) -> Option<(Pose, Vec<Tie>)> {
    let ends = |features: &[u32; 2]| [&points[0][features[0] as usize], &points[1][features[1] as usize]];
    let positions: Vec<_> =
        matches.iter().map(|features| ends(features).map(|point| point.position)).collect();
    let mut pose = consensus(&positions)?;
    let rotation = matrix(pose.rotation);
    let tie = |(features, positions): (&[u32; 2], &[[f64; 3]; 2])| {
        let [first, second] = ends(features).map(|point| matrix(point.covariance()));
        Some(Tie {
            features: *features,
            ends: *positions,
            information: (rotation * first * rotation.transpose() + second).try_inverse()?,
        })
    };
    let mut ties: Vec<_> = matches
        .iter()
        .zip(&positions)
        .filter(|(_, ends)| is_near(&pose, ends, 2.0))
        .filter_map(tie)
        .collect();
    for _ in 0..6 {
        pose = motion(&cost(&ties, &pose).step()?) * pose;
    }
    ties.retain(|tie| tie.fits(&pose));
    // A feature with two orientations is one piece of evidence.
    let mut seen = std::collections::HashSet::new();
    ties.retain(|tie| seen.insert(tie.ends[0].map(f64::to_bits)));
    let covariance = cost(&ties, &pose).hessian.cholesky()?.inverse();
    (covariance.fixed_view::<3, 3>(3, 3).trace() < GREATEST_DOUBT * GREATEST_DOUBT).then_some((pose, ties))
}

/// In metres, for points at these depths.
fn tolerance([first, second]: &[[f64; 3]; 2]) -> f64 {
    0.025 + 0.004 * (first[2] * first[2] + second[2] * second[2])
}

fn is_near(pose: &Pose, ends: &[[f64; 3]; 2], factor: f64) -> bool {
    let reach = factor * tolerance(ends);
    (Vector3::from(pose.apply(ends[0])) - Vector3::from(ends[1])).norm_squared() < reach * reach
}

/// RANSAC on three points. The seed is fixed, so the result follows from the matches alone.
fn consensus(matches: &[[[f64; 3]; 2]]) -> Option<Pose> {
    let mut random = Random::new(0);
    let mut best = (3, None);
    let mut trials = MOST_TRIALS;
    for trial in (0..).take_while(|_| matches.len() > 3) {
        if trial >= trials {
            break;
        }
        let pool = matches.len().min(10 + trial / 4);
        let Some(pose) = from_three([(); 3].map(|()| &matches[random.below(pool)])) else { continue };
        let support = matches.iter().filter(|ends| is_near(&pose, ends, 1.0)).count();
        if support > best.0 {
            best = (support, Some(pose));
            // Twenty clean samples are expected by then, and a noisy one may miss.
            let share = support as f64 / matches.len() as f64;
            trials = trials.min((20.0 / (share * share * share)) as usize);
        }
    }
    best.1
}

fn from_three(sample: [&[[f64; 3]; 2]; 3]) -> Option<Pose> {
    let corners = [0, 1].map(|view| sample.map(|ends| Vector3::from(ends[view])));
    for (a, b) in [(0, 1), (1, 2), (2, 0)] {
        let [first, second] = corners.map(|corners| (corners[a] - corners[b]).norm());
        if (first - second).abs() > tolerance(sample[a]).max(tolerance(sample[b])) {
            return None;
        }
    }
    let frame = |[a, b, c]: [Vector3<f64>; 3]| {
        let along = (b - a).try_normalize(0.01)?;
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-4)?;
        Some((Matrix3::from_columns(&[along, normal, along.cross(&normal)]), (a + b + c) / 3.0))
    };
    let (first, from) = frame(corners[0])?;
    let (second, to) = frame(corners[1])?;
    let rotation = second * first.transpose();
    Some(Pose { rotation: rotation.transpose().into(), translation: (to - rotation * from).into() })
}
