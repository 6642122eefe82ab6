//! Joins views that share too few features, by aligning their pixels from a rough start.

use nalgebra::{Matrix6, Vector6};

use super::dense::{Comparison, Dense, LEVELS};
use super::equations::motion;
use super::graph::{Graph, Link};
use samesight_base::Result;
use samesight_geometry::Pose;

/// Besides the next view, odometry may propose this many.
const NEAREST: usize = 3;
/// The result may lie this far from the start, in radians and metres.
const REACH: [f64; 2] = [0.35, 0.4];

/// Pairs of free views in different groups that should overlap, each with a guess at `second_from_first`.
fn candidates(graph: &Graph) -> Vec<([usize; 2], Pose)> {
    let members = &graph.members;
    let groups = graph.groups();
    let mut found = Vec::new();
    let is_free = |index: usize| {
        members[index].node == index && members.get(index + 1).is_none_or(|next| next.node != index)
    };
    for a in (0..members.len()).filter(|&a| is_free(a)) {
        let guess = |b: usize| match (members[a].odometry, members[b].odometry) {
            (Some(first), Some(second)) => Some(second.inverse() * first),
            _ => (b == a + 1).then_some(Pose::IDENTITY),
        };
        let apart = (a + 1..members.len()).filter(|&b| is_free(b) && groups[a] != groups[b]);
        let mut near: Vec<_> = apart
            .filter_map(|b| Some(([a, b], guess(b)?)))
            .filter(|(_, guess)| guess.angle() < 1.0)
            .collect();
        let remoteness = |(pair, guess): &([usize; 2], Pose)| {
            if pair[1] == a + 1 { 0.0 } else { guess.angle() + guess.distance() / 2.0 }
        };
        near.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        found.extend(near.into_iter().take(1 + NEAREST));
    }
    found
}

pub(super) fn links(graph: &Graph, dense: &mut Dense) -> Result<Vec<Link>> {
    let starts = candidates(graph);
    let mut trials: Vec<_> = starts.iter().map(|&(pair, guess)| dense.comparison(pair, guess)).collect();
    for level in (1..LEVELS).rev() {
        for turn in 0..12 {
            for (sums, trial) in dense.compare(level, &trials)?.into_iter().zip(&mut trials) {
                // Wide cut-offs at first, or the pixels that are still far off would have no say.
                let cost = trial.absorb(&sums, level + 2 < LEVELS || turn > 7);
                trial.second_from_first =
                    cost.step().map_or(Pose::IDENTITY, |step| motion(&step)) * trial.second_from_first;
            }
        }
    }
    let mut links = Vec::new();
    for ((mut trial, sums), (pair, start)) in
        trials.iter().copied().zip(dense.compare(1, &trials)?).zip(starts)
    {
        let moved = trial.second_from_first * start.inverse();
        let hessian = trial.absorb(&sums, true).hessian;
        let plausible = moved.angle() < REACH[0] && moved.distance() < REACH[1] && sums.is_convincing();
        if plausible && is_fixed(dense, &trial, hessian, graph.members[pair[1]].view.pyramid.median_depth())?
        {
            links.push(Link { pair, second_from_first: trial.second_from_first, ties: Vec::new() });
        }
    }
    Ok(links)
}

/// Whether a small move in any direction makes the fit clearly worse. Noise gives even a plain wall a full Hessian,
/// so that only tells which directions to try.
fn is_fixed(dense: &mut Dense, trial: &Comparison, hessian: Matrix6<f64>, depth: f64) -> Result<bool> {
    const NUDGE: f64 = 0.025;
    let scale = Matrix6::from_diagonal(&Vector6::new(depth, depth, depth, 1.0, 1.0, 1.0));
    let Some(axes) = (scale * hessian * scale).try_symmetric_eigen(1e-12, 200) else { return Ok(false) };
    let twists =
        axes.eigenvectors.column_iter().flat_map(|axis| [NUDGE, -NUDGE].map(|length| scale * axis * length));
    let nudged = twists
        .map(|twist| Comparison { second_from_first: motion(&twist) * trial.second_from_first, ..*trial });
    let sums = dense.compare(1, &std::iter::once(*trial).chain(nudged).collect::<Vec<_>>())?;
    Ok(sums[1..].iter().all(|other| other.misfit() > 1.3 * sums[0].misfit()))
}
