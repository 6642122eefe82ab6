//! The points that a view's matches lead to, whether or not it is registered.

use crate::draft::{Draft, Point};
use crate::input::Pair;

/// Weaker pairs add few points, and with repeated structure mostly false ones.
const NEIGHBOURS: usize = 6;

pub struct Links<'a> {
    draft: &'a Draft<'a>,
    pairs_by_view: Vec<Vec<usize>>,
    /// For each feature of each view, the point that it shows.
    point_of: Vec<Vec<Option<u32>>>,
}

impl<'a> Links<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let mut point_of: Vec<Vec<Option<u32>>> =
            draft.group.views.iter().map(|view| vec![None; view.pixels.len()]).collect();
        for (index, point) in (0..).zip(&draft.points) {
            for feature in &point.track {
                point_of[feature.view as usize][feature.index as usize] = Some(index);
            }
        }
        Self { draft, pairs_by_view: draft.group.pairs_by_view(), point_of }
    }

    /// Whether any inlier of `pair` joins two observations of one point.
    pub fn share_a_point(&self, pair: &Pair) -> bool {
        let [first, second] = pair.views.map(|view| &self.point_of[view]);
        pair.matches
            .inliers
            .iter()
            .any(|&[a, b]| first[a as usize].is_some() && first[a as usize] == second[b as usize])
    }

    /// Each pixel of `view` that is verified to match an observation in one of its strongest neighbours, with that observation's point.
    pub fn linked_points(&self, view: usize) -> impl Iterator<Item = ([f64; 2], &'a Point)> {
        let Draft { group, poses, points, .. } = self.draft;
        let mut links: Vec<[u32; 2]> = Vec::new();
        let pairs = self.pairs_by_view[view].iter().map(|&index| &group.pairs[index]);
        let is_registered = |pair: &&Pair| pair.views.iter().all(|&end| end == view || poses[end].is_some());
        for pair in pairs.filter(is_registered).take(NEIGHBOURS) {
            let side = usize::from(pair.views[1] == view);
            let point_of = &self.point_of[pair.views[1 - side]];
            links.extend(
                pair.matches
                    .inliers
                    .iter()
                    .filter_map(|both| Some([both[side], point_of[both[1 - side] as usize]?])),
            );
        }
        links.sort_unstable();
        links.dedup();
        links.into_iter().map(move |[feature, point]| {
            (group.views[view].pixels[feature as usize], &points[point as usize])
        })
    }
}
