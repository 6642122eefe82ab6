//! Holds the poses against the verified pairs that they disagree with.

use samesight_geometry::graph::UnionFind;

use crate::draft::Draft;
use crate::triangulation::Evidence;

/// A pair disagrees with the poses if under this fraction of its inliers fit them.
const MIN_AGREEMENT: f64 = 0.3;
/// It outweighs the model if it has this many times the inliers of the weakest link on the best path between its views.
const OUTWEIGHING_FACTOR: f64 = 1.5;

/// The smaller side of the strongest pair that outweighs the model.
///
/// Repeated structure gives false pairs, but the true chain of overlaps is stronger at every link. Where a discarded pair
/// is the stronger, the model may have followed a false one.
pub fn contradicted(draft: &Draft, evidence: &Evidence) -> Vec<usize> {
    struct Link {
        views: [usize; 2],
        weight: f64,
        agrees: bool,
    }
    let mut links = Vec::new();
    for (pair, agreeing) in draft.group.pairs.iter().zip(&evidence.agreeing) {
        if let Some(agreeing) =
            agreeing.filter(|_| pair.views.iter().all(|&view| draft.poses[view].is_some()))
        {
            let inliers = pair.matches.inliers.len() as f64;
            let agrees = agreeing as f64 >= MIN_AGREEMENT * inliers;
            let weight =
                if agrees { agreeing as f64 } else { (inliers - agreeing as f64) / OUTWEIGHING_FACTOR };
            links.push(Link { views: pair.views, weight, agrees });
        }
    }
    links.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut linked = UnionFind::new(draft.poses.len());
    for Link { views: [first, second], agrees, .. } in links {
        if agrees {
            linked.join(first, second);
        } else if linked.root(first) != linked.root(second) {
            let is_side = |set: &Vec<usize>| set.contains(&first) || set.contains(&second);
            return linked.sets().into_iter().rfind(is_side).unwrap_or_default();
        }
    }
    Vec::new()
}
