//! Connected components and spanning trees.

use crate::Pose;

/// Disjoint sets of the numbers `0..count`. A set's root is its smallest member, whatever the order of joins.
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Every number in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    /// The smallest member of the set that holds `member`.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    /// Joins the sets of two members, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        self.parents[first.max(second)] = first.min(second) as u32;
        first != second
    }

    /// All sets with their members ascending: the largest first, and equal ones by their roots.
    pub fn sets(&mut self) -> Vec<Vec<usize>> {
        let mut sets = vec![Vec::new(); self.parents.len()];
        for member in 0..self.parents.len() {
            sets[self.root(member)].push(member);
        }
        sets.retain(|set| !set.is_empty());
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        sets
    }
}

/// Chains the `second_from_first` of edges, the best first, along their spanning tree. The members that it reaches get their
/// poses from `root`, or else from the first member of the largest component.
pub fn chain_poses(
    count: usize,
    edges: impl Iterator<Item = ([usize; 2], Pose)>,
    root: Option<usize>,
) -> Vec<Option<Pose>> {
    let mut connected = UnionFind::new(count);
    let mut branches = vec![Vec::new(); count];
    for ([first, second], second_from_first) in edges {
        if connected.join(first, second) {
            branches[first].push((second, second_from_first));
            branches[second].push((first, second_from_first.inverse()));
        }
    }
    let root = root.or_else(|| Some(connected.sets().first()?[0]));
    let mut poses = vec![None; count];
    let mut pending = Vec::from_iter(root.map(|root| (root, Pose::IDENTITY)));
    while let Some((member, pose)) = pending.pop() {
        poses[member] = Some(pose);
        let onward = branches[member].iter().filter(|(other, _)| poses[*other].is_none());
        pending.extend(onward.map(|&(other, motion)| (other, motion * pose)));
    }
    poses
}
