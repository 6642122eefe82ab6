//! Direct alignment: joins views that share too few features by their pixels, from a rough start.

use std::array::from_fn;

use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::symmetric_eigen;

use super::dense::{Comparer, Comparison, LEVELS};
use super::pose_graph::{Edge, PoseGraph};
use super::progress::{Monitor, Stage};

/// Besides the next view, odometry may propose this many.
const NEAREST: usize = 3;
const ITERATIONS: usize = 12;
/// How far the result may lie from the start, in radians and metres.
const MAX_ANGLE: f64 = 0.35;
const MAX_DISTANCE: f64 = 0.4;

/// Pairs of free views in different components that should overlap, each with a guess at its motion.
fn candidates(graph: &PoseGraph) -> Vec<Edge> {
    let views = &graph.views;
    let components = graph.components();
    let is_free = |index: usize| {
        views[index].node == index && views.get(index + 1).is_none_or(|next| next.node != index)
    };
    let mut found = Vec::new();
    for a in (0..views.len()).filter(|&a| is_free(a)) {
        let guess = |b: usize| {
            let second_from_first = match (views[a].odometry, views[b].odometry) {
                (Some(first), Some(second)) => second.inverse() * first,
                _ if b == a + 1 => Pose::IDENTITY,
                _ => return None,
            };
            (second_from_first.angle() < 1.0).then(|| Edge {
                pair: [a, b],
                second_from_first,
                correspondences: Vec::new(),
            })
        };
        let apart = (a + 1..views.len()).filter(|&b| is_free(b) && components[a] != components[b]);
        let mut near: Vec<_> = apart.filter_map(guess).collect();
        let distance = |Edge { pair, second_from_first: motion, .. }: &Edge| {
            if pair[1] == a + 1 { 0.0 } else { motion.angle() + motion.distance() / 2.0 }
        };
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        found.extend(near.into_iter().take(1 + NEAREST));
    }
    found
}

/// All candidates take their Gauss-Newton steps together, so that a GPU gets one batch for each.
pub(super) fn edges(graph: &PoseGraph, comparer: &mut Comparer, monitor: &mut Monitor) -> Result<Vec<Edge>> {
    let starts = candidates(graph);
    if starts.is_empty() {
        return Ok(starts);
    }
    let mut trials: Vec<_> =
        starts.iter().map(|start| comparer.comparison(start.pair, start.second_from_first)).collect();
    for (done, level) in (1..LEVELS).rev().enumerate() {
        for iteration in 0..ITERATIONS {
            monitor.report(Stage::Joining, done * ITERATIONS + iteration, (LEVELS - 1) * ITERATIONS)?;
            for (sums, trial) in comparer.compare(level, &trials)?.iter().zip(&mut trials) {
                // Wide cut-offs at first, or the pixels that are still far off would have no say.
                trial.adapt(sums, level + 2 < LEVELS || iteration > 7);
                let step = sums.equations.step(1e-9).unwrap_or_default();
                trial.second_from_first = trial.second_from_first.perturbed(step);
            }
        }
    }
    let mut edges = Vec::new();
    for ((sums, mut trial), start) in comparer.compare(1, &trials)?.iter().zip(trials).zip(starts) {
        monitor.check()?;
        trial.adapt(sums, true);
        let moved = trial.second_from_first * start.second_from_first.inverse();
        let is_plausible =
            moved.angle() < MAX_ANGLE && moved.distance() < MAX_DISTANCE && sums.is_convincing();
        let depth = graph.views[start.pair[1]].features.pyramid.median_depth();
        if is_plausible && is_determined(comparer, &trial, sums.equations.hessian(), depth)? {
            edges.push(Edge { second_from_first: trial.second_from_first, ..start });
        }
    }
    Ok(edges)
}

/// Whether a small move in any direction makes the fit clearly worse. Noise gives even a plain wall a full Hessian,
/// so that only tells which directions to try.
fn is_determined(
    comparer: &mut Comparer,
    trial: &Comparison,
    hessian: &[[f64; 6]; 6],
    depth: f64,
) -> Result<bool> {
    const STEP: f64 = 0.025;
    let scale = [1.0, 1.0, 1.0, depth, depth, depth];
    let (_, axes) = symmetric_eigen::<6>(from_fn(|i| from_fn(|j| scale[i] * hessian[i][j] * scale[j])));
    let mut comparisons = vec![*trial];
    for axis in axes {
        for length in [STEP, -STEP] {
            let second_from_first =
                trial.second_from_first.perturbed(from_fn(|i| scale[i] * axis[i] * length));
            comparisons.push(Comparison { second_from_first, ..*trial });
        }
    }
    let sums = comparer.compare(1, &comparisons)?;
    Ok(sums[1..].iter().all(|other| other.mean_loss() > 1.3 * sums[0].mean_loss()))
}
