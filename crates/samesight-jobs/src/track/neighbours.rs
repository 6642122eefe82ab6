//! The nearest others of each of many points, from a k-d tree.

use rayon::prelude::*;
use samesight::geometry::linear::squared_distance;

/// For each point, the indices of up to `count` others, the nearest first. Of equally near ones, the lower index wins.
pub(super) fn nearest_others(points: &[[f64; 3]], count: usize) -> Vec<Vec<usize>> {
    let mut tree: Vec<_> =
        points.iter().enumerate().map(|(index, &point)| Node { index, point, axis: 0 }).collect();
    arrange(&mut tree);
    let others = |(own, &point): (usize, &[f64; 3])| {
        let mut search = Search { own, point, count, nearest: Vec::new() };
        search.visit(&tree);
        search.nearest.into_iter().map(|(_, index)| index).collect()
    };
    points.par_iter().enumerate().map(others).collect()
}

/// The middle one of a slice splits the others along its `axis`.
struct Node {
    index: usize,
    point: [f64; 3],
    axis: usize,
}

fn arrange(nodes: &mut [Node]) {
    if nodes.len() < 2 {
        return;
    }
    // A camera's path is nearly a line or lies in a plane, so the axes cannot simply take turns.
    let extents = [0, 1, 2].map(|axis| {
        let coordinates = nodes.iter().map(|node| node.point[axis]);
        coordinates.clone().fold(f64::MIN, f64::max) - coordinates.fold(f64::MAX, f64::min)
    });
    let axis = (0..3).max_by(|&a, &b| extents[a].total_cmp(&extents[b])).unwrap_or_default();
    let (below, middle, above) =
        nodes.select_nth_unstable_by(nodes.len() / 2, |a, b| a.point[axis].total_cmp(&b.point[axis]));
    middle.axis = axis;
    arrange(below);
    arrange(above);
}

struct Search {
    own: usize,
    point: [f64; 3],
    count: usize,
    /// Squared distances and indices, in ascending order.
    nearest: Vec<(f64, usize)>,
}

impl Search {
    fn visit(&mut self, nodes: &[Node]) {
        let (below, rest) = nodes.split_at(nodes.len() / 2);
        let Some((middle, above)) = rest.split_first() else { return };
        if middle.index != self.own {
            let candidate = (squared_distance(middle.point, self.point), middle.index);
            let rank = self.nearest.partition_point(|&known| known < candidate);
            self.nearest.insert(rank, candidate);
            self.nearest.truncate(self.count);
        }
        let offset = self.point[middle.axis] - middle.point[middle.axis];
        let [near_side, far_side] = if offset < 0.0 { [below, above] } else { [above, below] };
        self.visit(near_side);
        let is_within_reach = self.nearest.last().is_some_and(|&(farthest, _)| offset * offset <= farthest);
        if self.nearest.len() < self.count || is_within_reach {
            self.visit(far_side);
        }
    }
}

#[test]
fn the_tree_finds_what_comparing_all_pairs_finds() {
    let mut random = samesight_base::Random::new(1);
    for total in [0, 1, 5, 300] {
        // A coarse grid has many ties.
        let points: Vec<_> = (0..total).map(|_| [30, 2, 9].map(|steps| random.below(steps) as f64)).collect();
        for (own, found) in nearest_others(&points, 8).into_iter().enumerate() {
            let distance = |other: usize| squared_distance(points[own], points[other]);
            let mut others: Vec<_> = (0..total).filter(|&other| other != own).collect();
            others.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            others.truncate(8);
            assert_eq!(found, others);
        }
    }
}
