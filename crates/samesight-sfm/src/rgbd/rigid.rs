//! The rigid motion between two views, from their matched points.

use std::collections::HashSet;

use samesight_geometry::linear::{
    Matrix3, Vector3, add, add_scaled, apply, cholesky, cross, distance, inverse, norm, normalize, product,
    squared_distance, sub, times, transpose,
};
use samesight_geometry::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use samesight_geometry::ransac::{Estimator, Refinement, Score, ransac};
use samesight_geometry::{NoModel, Pose, RansacOptions};

use super::features::Point;

const MAX_TRIALS: usize = 4000;
/// The search never asks for more, so that a pair that falls short of a high `min_inliers` still reports its inliers.
const MAX_SEARCH_INLIERS: usize = 6;
/// In standard deviations: an inlier's largest residual, and the scale of the Cauchy loss.
const MAX_RESIDUAL: f64 = 4.5;
const LOSS_SCALE: f64 = 2.0;
/// Matches within this many tolerances of a rough motion are weighed by their covariance.
const CANDIDATE_WIDTH: f64 = 2.0;
/// In radians. Matches along one line leave a larger standard deviation of the rotation, and give no motion.
const MAX_ROTATION_DEVIATION: f64 = 0.05;

/// A match in three dimensions.
#[derive(Clone, Debug)]
pub(super) struct Correspondence3 {
    pub features: [u32; 2],
    /// Each in its own camera's frame.
    points: [Vector3; 2],
    /// Takes the offset to standard deviations.
    whitening: Matrix3,
}

impl Correspondence3 {
    /// Between the two points, in the second camera's frame.
    pub fn offset(&self, second_from_first: &Pose) -> Vector3 {
        sub(second_from_first.apply(self.points[0]), self.points[1])
    }

    pub fn is_inlier(&self, second_from_first: &Pose) -> bool {
        norm(apply(&self.whitening, self.offset(second_from_first))) < MAX_RESIDUAL
    }
}

/// The least-squares problem of `second_from_first`.
pub(super) struct PointResiduals<'a>(pub &'a [Correspondence3]);

impl BlockProblem<6> for PointResiduals<'_> {
    type Model = Pose;

    fn loss(&self) -> Loss {
        Loss::Cauchy(LOSS_SCALE)
    }

    fn linearize(&self, second_from_first: &Pose, equations: &mut NormalEquations<6>) {
        for Correspondence3 { points: [first, second], whitening, .. } in self.0 {
            let moved = second_from_first.apply(*first);
            let derivatives = |by_shift: Vector3| {
                let [x, y, z] = cross(moved, by_shift);
                [x, y, z, by_shift[0], by_shift[1], by_shift[2]]
            };
            equations.add(apply(whitening, sub(moved, *second)), whitening.map(derivatives));
        }
    }

    fn moved(&self, pose: &Pose, step: [f64; 6]) -> Pose {
        pose.perturbed(step)
    }
}

pub(super) struct RigidFit {
    pub second_from_first: Pose,
    pub inliers: Vec<Correspondence3>,
}

/// The matches come best first. Without a motion, the error is the best model's number of inliers.
pub(super) fn fit(
    points: [&[Point]; 2],
    matches: &[[u32; 2]],
    min_inliers: usize,
) -> Result<RigidFit, usize> {
    let estimator = RigidEstimator::new(points, matches);
    let mut options = RansacOptions::default();
    options.max_trials = MAX_TRIALS;
    options.min_inlier_ratio = 0.0;
    // The search's tolerance is tighter than the final one.
    options.min_inliers = MAX_SEARCH_INLIERS.min(min_inliers / 2);
    let second_from_first = match ransac(&estimator, &options) {
        Ok(fit) => fit.model,
        Err(NoModel::NoConsensus { inliers, .. }) => return Err(inliers),
        Err(_) => return Err(0),
    };
    let mut inliers = estimator.candidates(&second_from_first);
    // A feature with two orientations is one piece of evidence.
    let mut seen = HashSet::new();
    inliers.retain(|one| one.is_inlier(&second_from_first) && seen.insert(one.points[0].map(f64::to_bits)));
    if inliers.len() < min_inliers {
        return Err(inliers.len());
    }
    let covariance = NormalEquations::new(&PointResiduals(&inliers), &second_from_first).covariance();
    let is_determined =
        covariance.is_some_and(|c| (c[0][0] + c[1][1] + c[2][2]).sqrt() < MAX_ROTATION_DEVIATION);
    if is_determined { Ok(RigidFit { second_from_first, inliers }) } else { Err(0) }
}

/// A match as the search sees it.
struct PointPair {
    points: [Vector3; 2],
    /// In metres. It grows with depth, as a sensor's noise does.
    tolerance: f64,
}

impl PointPair {
    /// The squared error in tolerances, if the error is under `width` of them.
    fn squared_error(&self, second_from_first: &Pose, width: f64) -> Option<f64> {
        let squared = squared_distance(second_from_first.apply(self.points[0]), self.points[1]);
        let unit = self.tolerance * self.tolerance;
        (squared < width * width * unit).then(|| squared / unit)
    }
}

/// It does not measure chance, since the views' pixels check every motion afterwards.
struct RigidEstimator<'a> {
    points: [&'a [Point]; 2],
    matches: &'a [[u32; 2]],
    pairs: Vec<PointPair>,
}

impl<'a> RigidEstimator<'a> {
    fn new(points: [&'a [Point]; 2], matches: &'a [[u32; 2]]) -> Self {
        let pair = |&[a, b]: &[u32; 2]| {
            let first = points[0][a as usize].position;
            let second = points[1][b as usize].position;
            PointPair {
                points: [first, second],
                tolerance: 0.025 + 0.004 * (first[2] * first[2] + second[2] * second[2]),
            }
        };
        Self { points, matches, pairs: matches.iter().map(pair).collect() }
    }

    fn candidates(&self, second_from_first: &Pose) -> Vec<Correspondence3> {
        let rotation = &second_from_first.rotation;
        let correspondence = |index: u32| {
            let features = self.matches[index as usize];
            let [first, second] = [0, 1].map(|side| self.points[side][features[side] as usize].covariance());
            let covariance =
                add_scaled(&second, 1.0, &product(rotation, &product(&first, &transpose(rotation))));
            let whitening = cholesky(&inverse(&covariance)?);
            Some(Correspondence3 { features, points: self.pairs[index as usize].points, whitening })
        };
        self.inliers(second_from_first, CANDIDATE_WIDTH).into_iter().filter_map(correspondence).collect()
    }
}

impl Estimator for RigidEstimator<'_> {
    type Model = Pose;
    const SAMPLE_SIZE: usize = 3;
    const MIN_INLIERS: usize = 4;

    fn count(&self) -> usize {
        self.pairs.len()
    }

    fn solve(&self, sample: &[usize], models: &mut Vec<Pose>) {
        models.extend(motion_of_triangle([0, 1, 2].map(|corner| &self.pairs[sample[corner]])));
    }

    fn score(&self, pose: &Pose, to_beat: Score) -> Option<Score> {
        let errors = self.pairs.iter().filter_map(|pair| pair.squared_error(pose, 1.0)).map(f64::sqrt);
        Some(Score::from_errors(errors, 1.0)).filter(|score| score.gain > to_beat.gain)
    }

    fn refine(&self, pose: &Pose, refinement: Refinement) -> Pose {
        let mut pose = *pose;
        // Three points with depth give a motion that is near enough to rank it.
        if refinement == Refinement::Final {
            minimize_block(&PointResiduals(&self.candidates(&pose)), &mut pose, &SolverOptions::new(6, 1e-3));
        }
        pose
    }

    fn inliers(&self, pose: &Pose, width: f64) -> Vec<u32> {
        let is_inlier = |&index: &u32| self.pairs[index as usize].squared_error(pose, width).is_some();
        (0..self.pairs.len() as u32).filter(is_inlier).collect()
    }
}

fn motion_of_triangle(corners: [&PointPair; 3]) -> Option<Pose> {
    // A rigid motion keeps lengths, which rejects most samples cheaply.
    for [a, b] in [[0, 1], [1, 2], [2, 0]].map(|ends| ends.map(|end| corners[end])) {
        let [first, second] = [0, 1].map(|side| distance(a.points[side], b.points[side]));
        if (first - second).abs() > a.tolerance.max(b.tolerance) {
            return None;
        }
    }
    let triangle_from_camera = |side: usize| {
        let [a, b, c] = corners.map(|corner| corner.points[side]);
        let edge = sub(b, a);
        let normal = cross(edge, sub(c, a));
        let [x, y] = [edge, normal].map(normalize);
        let centre = times(add(add(a, b), c), 1.0 / 3.0);
        (norm(edge) > 0.01 && norm(normal) > 1e-4).then(|| Pose::from_centre([x, y, cross(x, y)], centre))
    };
    Some(triangle_from_camera(1)?.inverse() * triangle_from_camera(0)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_residuals_have_the_gradient_of_their_cost() {
        let whitening = [[3.0, 1.0, -0.5], [0.0, 2.0, 0.7], [0.0, 0.0, 1.0]];
        let one =
            Correspondence3 { features: [0; 2], points: [[0.3, -0.2, 2.0], [0.9, 0.1, 1.5]], whitening };
        let pose = Pose::from_rotation_vector([0.1, 0.2, -0.3], [0.4, -0.1, 0.2]);
        assert!(samesight_geometry::optim::gradient_error(&PointResiduals(&[one]), &pose) < 1e-6);
    }
}
