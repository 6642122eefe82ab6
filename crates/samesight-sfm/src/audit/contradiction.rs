//! Holds the poses against the verified pairs that they disagree with.

use samesight_geometry::graph::UnionFind;

use crate::draft::Draft;
use crate::triangulation::{Evidence, MIN_AGREEMENT};

/// A pair that disagrees outweighs the model if it has this many times the inliers of the weakest link on the best path between its views.
const OUTWEIGHING_FACTOR: f64 = 1.5;
/// Among this many of a view's strongest pairs, those that disagree may have at most this many times the others' inliers.
const STRONG_PAIRS: usize = 5;
const MAX_DISSENT: f64 = 2.0;

/// The views whose strongest pairs mostly disagree with their poses.
pub fn outvoted(draft: &Draft, evidence: &Evidence) -> Vec<usize> {
    #[derive(Clone, Copy, Default)]
    struct Votes {
        pairs: usize,
        agreeing: f64,
        dissenting: f64,
    }
    let mut votes = vec![Votes::default(); draft.poses.len()];
    for Link { views, inliers, agrees } in links(draft, evidence) {
        for view in views {
            let votes = &mut votes[view];
            votes.pairs += 1;
            if votes.pairs <= STRONG_PAIRS {
                *(if agrees { &mut votes.agreeing } else { &mut votes.dissenting }) += inliers;
            }
        }
    }
    draft.registered().filter(|&view| votes[view].dissenting > MAX_DISSENT * votes[view].agreeing).collect()
}

/// A pair of registered views.
struct Link {
    views: [usize; 2],
    agrees: bool,
    /// Those that agree with the poses if the pair does, and else the others.
    inliers: f64,
}

/// The strongest first.
fn links(draft: &Draft, evidence: &Evidence) -> impl Iterator<Item = Link> {
    draft.group.pairs.iter().zip(&evidence.agreeing).filter_map(|(pair, agreeing)| {
        let agreeing =
            agreeing.filter(|_| pair.views.iter().all(|&view| draft.poses[view].is_some()))? as f64;
        let all = pair.matches.inliers.len() as f64;
        let agrees = agreeing >= MIN_AGREEMENT * all;
        Some(Link { views: pair.views, agrees, inliers: if agrees { agreeing } else { all - agreeing } })
    })
}

/// The smaller side of the strongest pair that outweighs the model.
///
/// Repeated structure gives false pairs, but the true chain of overlaps is stronger at every link. Where a discarded pair
/// is the stronger, the model may have followed a false one.
pub fn contradicted(draft: &Draft, evidence: &Evidence) -> Vec<usize> {
    let weight = |link: &Link| if link.agrees { link.inliers } else { link.inliers / OUTWEIGHING_FACTOR };
    let mut links: Vec<Link> = links(draft, evidence).collect();
    links.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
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
