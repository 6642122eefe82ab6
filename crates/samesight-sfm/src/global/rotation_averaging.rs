//! One rotation for each view, from the relative rotations of pairs, some of which are false.

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::graph::chain_poses;
use samesight_geometry::linear::{inner, product, transpose};
use samesight_geometry::optim::{Loss, Prior, Problem, SolverOptions, ViewBlock};
use samesight_geometry::{Accelerator, Matrix3, Pose};

use super::{RelativePose, strongest};

/// In degrees: what the rotations round a triangle may miss by,
const MAX_LOOP_ERROR: f64 = 5.0;
/// and what a pair's may miss the averaged ones by.
const MAX_PAIR_ERROR: f64 = 5.0;
/// The scales of the losses, in degrees.
const WIDE_LOSS: f64 = 10.0;
const NARROW_LOSS: f64 = 1.0;
/// The fraction of its weight that a pair keeps in the spanning tree when all its triangles fail.
const MIN_TRUST: f64 = 0.05;

pub struct AveragedRotations {
    /// Each view's `camera_from_world` with no translation, for the largest connected set.
    pub rotations: Vec<Option<Pose>>,
    /// Indices of the relative poses that agree with them, ascending.
    pub consistent: Vec<usize>,
}

pub fn average(
    view_count: usize,
    relative: &[RelativePose],
    accelerator: &Accelerator,
) -> Result<AveragedRotations> {
    let mut rotations = spanning_tree(view_count, relative);
    // The tree leaves a loop's whole drift on the pairs that close it, where it looks like a false pair's error. The
    // strongest pairs are seldom false, so they may pull from afar.
    refine(
        &mut rotations,
        &strongest(view_count, relative),
        Loss::Cauchy(WIDE_LOSS.to_radians()),
        accelerator,
    )?;
    // A loss that gave up on far pairs would open the loop again, to relieve all others of a wrong focal length.
    let near: Vec<RelativePose> =
        within(&rotations, relative, WIDE_LOSS).map(|index| relative[index].clone()).collect();
    refine(&mut rotations, &near, Loss::Huber(NARROW_LOSS.to_radians()), accelerator)?;
    let consistent = within(&rotations, relative, MAX_PAIR_ERROR).collect();
    Ok(AveragedRotations { rotations, consistent })
}

/// The indices of the relative poses that miss the rotations by less than `degrees`.
fn within(
    rotations: &[Option<Pose>],
    relative: &[RelativePose],
    degrees: f64,
) -> impl Iterator<Item = usize> {
    let limit = squared_chord(degrees);
    (0..relative.len()).filter(move |&index| {
        nearest_candidate(rotations, &relative[index]).is_some_and(|(miss, _)| miss < limit)
    })
}

/// The squared Frobenius distance of two rotations that are `degrees` apart.
fn squared_chord(degrees: f64) -> f64 {
    4.0 * (1.0 - libm::cos(degrees.to_radians()))
}

fn squared_frobenius(a: &Matrix3, b: &Matrix3) -> f64 {
    6.0 - 2.0 * inner(a, b)
}

/// The candidates' rotations from the view `from` to the pair's other view.
fn leaving(pose: &RelativePose, from: usize) -> impl Iterator<Item = Matrix3> + Clone {
    let is_first = pose.views[0] == from;
    pose.candidates.iter().map(move |pose| if is_first { pose.rotation } else { transpose(&pose.rotation) })
}

/// A pair's best candidate.
struct Vote {
    rotation: Matrix3,
    /// The weighted fraction of its triangles that it closes.
    support: f64,
}

fn vote(pose: &RelativePose, neighbours: &[Vec<(usize, &RelativePose)>]) -> Vote {
    let [first, second] = pose.views;
    let limit = squared_chord(MAX_LOOP_ERROR);
    // A pair in no triangle is trusted by half, and its own best candidate wins a tie.
    let prior = 0.1 * pose.inliers;
    let mut support = [0.5 * prior, 0.4 * prior];
    let mut total = prior;
    for &(third, outward) in &neighbours[first] {
        let Ok(index) = neighbours[second].binary_search_by_key(&third, |&(view, _)| view) else { continue };
        let (_, inward) = neighbours[second][index];
        let weight = outward.inliers.min(inward.inliers);
        total += weight;
        let detours = leaving(outward, first)
            .flat_map(|out| leaving(inward, third).map(move |back| product(&back, &out)));
        for (sum, candidate) in support.iter_mut().zip(&pose.candidates) {
            let miss = detours
                .clone()
                .map(|detour| squared_frobenius(&detour, &candidate.rotation))
                .fold(limit, f64::min);
            *sum += weight * (1.0 - miss / limit);
        }
    }
    let best = usize::from(pose.candidates.len() > 1 && support[1] > support[0]);
    Vote { rotation: pose.candidates[best].rotation, support: support[best] / total }
}

/// Chains the rotations along the strongest pairs that close their triangles.
fn spanning_tree(view_count: usize, relative: &[RelativePose]) -> Vec<Option<Pose>> {
    let mut neighbours = vec![Vec::new(); view_count];
    for pose in relative {
        neighbours[pose.views[0]].push((pose.views[1], pose));
        neighbours[pose.views[1]].push((pose.views[0], pose));
    }
    for list in &mut neighbours {
        list.sort_by_key(|&(view, _)| view);
    }
    let votes: Vec<Vote> = relative.par_iter().map(|pose| vote(pose, &neighbours)).collect();
    let weight = |index: usize| relative[index].inliers * (MIN_TRUST + votes[index].support);
    let mut order: Vec<usize> = (0..relative.len()).collect();
    order.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));

    let edges = order.into_iter().map(|index| (relative[index].views, turn(votes[index].rotation)));
    chain_poses(view_count, edges, None)
}

fn turn(rotation: Matrix3) -> Pose {
    Pose { rotation, translation: [0.0; 3] }
}

/// The candidate nearest to the views' rotations, after its squared distance from them.
fn nearest_candidate(rotations: &[Option<Pose>], pose: &RelativePose) -> Option<(f64, Matrix3)> {
    let actual = (rotations[pose.views[1]]? * rotations[pose.views[0]]?.inverse()).rotation;
    let misses =
        pose.candidates.iter().map(|pose| (squared_frobenius(&actual, &pose.rotation), pose.rotation));
    misses.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Solves the pose graph of the rotations alone.
fn refine(
    rotations: &mut [Option<Pose>],
    relative: &[RelativePose],
    loss: Loss,
    accelerator: &Accelerator,
) -> Result<()> {
    let anchor = rotations.iter().position(Option::is_some);
    let mut problem = Problem::new(Loss::Squared);
    problem.accelerator = accelerator.clone();
    for (view, rotation) in rotations.iter().enumerate() {
        let turns = rotation.is_some() && Some(view) != anchor;
        let is_free = [turns, turns, turns, false, false, false];
        problem.views.push(ViewBlock {
            camera: 0,
            camera_from_world: rotation.unwrap_or(Pose::IDENTITY),
            is_free,
        });
    }
    for pose in relative {
        if let Some((_, rotation)) = nearest_candidate(rotations, pose) {
            problem.priors.push(Prior::RelativePose {
                views: pose.views,
                second_from_first: turn(rotation),
                standard_deviations: [1.0; 6],
                loss,
                weight: pose.inliers,
            });
        }
    }
    problem.solve(&SolverOptions { max_iterations: 15, tolerance: 1e-4, initial_damping: 1e-8 })?;
    for (rotation, view) in rotations.iter_mut().zip(&problem.views) {
        *rotation = rotation.and(Some(view.camera_from_world));
    }
    Ok(())
}
