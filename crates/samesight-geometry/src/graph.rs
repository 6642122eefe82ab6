//! Connected components.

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
