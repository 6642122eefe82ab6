//! Ranks the other views as sources for a reference view.

use std::collections::BTreeSet;

use samesight_geometry::{Camera, Pose};

use super::source_view::{RayPoint, SourceView};
use crate::stereo::options::Method;

/// A source view scores at least this fraction of the best one's score.
const MIN_RELATIVE_SCORE: f64 = 0.2;
/// A view whose axis has a smaller cosine with the reference's faces away.
const MIN_AXIS_COSINE: f64 = 0.6;

/// Each view's pinhole camera and `camera_from_world`.
#[derive(Debug)]
pub struct PosedCameras {
    pub cameras: Vec<Camera>,
    pub poses: Vec<Pose>,
    /// The one that they are ranked for.
    pub method: Method,
}

impl PosedCameras {
    pub fn source(&self, reference: usize, view: usize) -> SourceView<'_> {
        SourceView {
            camera: &self.cameras[view],
            from_reference: self.poses[view] * self.poses[reference].inverse(),
        }
    }

    pub fn distance(&self, reference: usize, view: usize) -> f64 {
        self.source(reference, view).from_reference.distance()
    }

    /// Whether two views are further apart than the rounding of their poses explains.
    pub fn has_baseline(&self, reference: usize, view: usize) -> bool {
        let reach = self.poses[reference].distance() + self.poses[view].distance();
        self.distance(reference, view) > 1e-9 * reach
    }

    /// The views to match first. The scene's scale is not known yet, so these are the nearest views that face the same way,
    /// and ever fewer of the farther.
    pub fn trial_views(&self, reference: usize, others: &[usize]) -> Vec<usize> {
        struct Candidate {
            view: usize,
            faces_away: bool,
            distance: f64,
        }
        let candidate = |&view: &usize| {
            let pose = self.source(reference, view).from_reference;
            Candidate { view, faces_away: pose.rotation[2][2] < MIN_AXIS_COSINE, distance: pose.distance() }
        };
        let mut ranked: Vec<_> = others.iter().map(candidate).collect();
        // A camera at rest repeats its position, up to rounding.
        let min_distance = 1e-7 * ranked.iter().map(|other| other.distance).fold(0.0, f64::max);
        ranked.retain(|other| other.distance > min_distance && self.has_baseline(reference, other.view));
        ranked.sort_by(|a, b| a.faces_away.cmp(&b.faces_away).then(a.distance.total_cmp(&b.distance)));
        let ranks = std::iter::successors(Some(0), |rank| Some(rank + 1 + rank / 3 + rank / 16 * rank / 16));
        let farthest = ranked.iter().rposition(|other| !other.faces_away);
        let ranks: BTreeSet<usize> = ranks.take(16).chain(farthest).collect();
        ranks.into_iter().filter_map(|rank| Some(ranked.get(rank)?.view)).collect()
    }

    /// Up to `count` views with the highest scores for the reference's `points`.
    pub fn best_views(
        &self,
        reference: usize,
        others: &[usize],
        points: &[RayPoint],
        count: usize,
    ) -> Vec<usize> {
        struct Candidate {
            view: usize,
            score: f64,
        }
        let sample: Vec<_> = points.iter().copied().step_by(points.len().div_ceil(128).max(1)).collect();
        let score = |view| self.source(reference, view).score(&self.cameras[reference], &sample, self.method);
        let mut left: Vec<_> = others.iter().map(|&view| Candidate { view, score: score(view) }).collect();
        let min_score = MIN_RELATIVE_SCORE * left.iter().map(|other| other.score).fold(0.0, f64::max);
        left.retain(|other| other.score > min_score);
        let mut chosen = Vec::new();
        while chosen.len() < count
            && let Some(best) = (0..left.len()).rev().max_by(|&a, &b| left[a].score.total_cmp(&left[b].score))
        {
            let view = left.remove(best).view;
            chosen.push(view);
            // A view that stands beside a chosen one adds less.
            let radius = 0.2 * self.distance(reference, view);
            for other in left.iter_mut().filter(|other| self.distance(view, other.view) < radius) {
                other.score *= 0.6;
            }
        }
        chosen
    }
}
