//! The points that a view's matches lead to, whether or not it is registered.

use crate::draft::Draft;
use crate::group::Pair;
use crate::tracks::{ByView, Feature, Seen};

/// Weaker pairs add few points, and with repeated structure mostly false ones.
const NEIGHBOURS: usize = 6;

pub struct Links<'a> {
    draft: &'a Draft<'a>,
    pairs_by_view: Vec<Vec<usize>>,
    pub by_view: ByView,
}

impl<'a> Links<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        Self { draft, pairs_by_view: draft.group.pairs_by_view(), by_view: draft.by_view() }
    }

    /// Whether any inlier of `pair` joins two observations of one point.
    pub fn share_a_point(&self, pair: &Pair) -> bool {
        let point = |side: usize, both: &[u32; 2]| self.by_view.point_of(pair.views[side], both[side]);
        pair.matches.inliers.iter().any(|both| point(0, both).is_some() && point(0, both) == point(1, both))
    }

    /// Each feature of `view` that is verified to match an observation in one of its strongest neighbours, with that
    /// observation's point. They ascend.
    pub fn linked_points(&self, view: usize) -> Vec<Seen> {
        let Draft { group, poses, .. } = self.draft;
        let mut links: Vec<[u32; 2]> = Vec::new();
        let pairs = self.pairs_by_view[view].iter().map(|&index| &group.pairs[index]);
        let is_registered = |pair: &&Pair| pair.views.iter().all(|&end| end == view || poses[end].is_some());
        for pair in pairs.filter(is_registered).take(NEIGHBOURS) {
            let side = usize::from(pair.views[1] == view);
            let point = |both: &[u32; 2]| self.by_view.point_of(pair.views[1 - side], both[1 - side]);
            links.extend(
                pair.matches.inliers.iter().filter_map(|both| Some([both[side], point(both)? as u32])),
            );
        }
        links.sort_unstable();
        links.dedup();
        let seen = |[index, point]: [u32; 2]| Seen {
            point: point as usize,
            feature: Feature { view: view as u32, index },
        };
        links.into_iter().map(seen).collect()
    }
}
