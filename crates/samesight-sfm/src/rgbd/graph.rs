//! The poses as unknowns. A node is one unknown: a single view, or a whole visit that moves as one.

use std::collections::BTreeMap;

use nalgebra::Matrix6;

use super::equations::{Quadratic, System, adjoint, motion};
use super::sparse::{self, Tie};
use super::{Placed, View};
use samesight_geometry::Pose;
use samesight_geometry::graph::UnionFind;

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub view: &'a View,
    pub node: usize,
    pub node_from_camera: Pose,
    pub odometry: Option<Pose>,
}

impl<'a> Member<'a> {
    pub fn free(view: &'a View, node: usize, odometry: Option<Pose>) -> Self {
        Self { view, node, node_from_camera: Pose::IDENTITY, odometry }
    }

    /// The node's frame is its first camera's, so that a far-off world origin costs no precision.
    pub fn rigid_set(set: &[Placed<'a>], node: usize) -> impl Iterator<Item = Self> {
        set.iter().map(move |placed| {
            let node_from_camera = set[0].world_from_camera.inverse() * placed.world_from_camera;
            Self { view: placed.view, node, node_from_camera, odometry: None }
        })
    }
}

/// The measured motion between two members.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub pair: [usize; 2],
    pub second_from_first: Pose,
    /// Empty if pixels alone made the link.
    pub ties: Vec<Tie>,
}

impl Link {
    pub fn cost(&self, second_from_first: &Pose) -> Quadratic {
        if !self.ties.is_empty() {
            return sparse::cost(&self.ties, second_from_first);
        }
        // A spring of a few centimetres and degrees, until the pixels take over.
        let stretch = *second_from_first * self.second_from_first.inverse();
        let hessian = Matrix6::identity() * 1e3;
        let twist = nalgebra::Vector6::from_iterator(
            stretch.translation.into_iter().chain(stretch.rotation_vector()),
        );
        Quadratic { hessian, gradient: hessian * twist }
    }

    /// Loosely, since a chain's errors add up before it is optimised.
    fn is_near(&self, second_from_first: &Pose) -> bool {
        let stretch = *second_from_first * self.second_from_first.inverse();
        stretch.angle() < 0.06 && stretch.distance() < 0.15
    }
}

pub(super) struct Graph<'a> {
    pub members: Vec<Member<'a>>,
    pub links: Vec<Link>,
    /// Each node's `held_from_node`, if it is placed.
    pub poses: Vec<Option<Pose>>,
    pub held: usize,
}

impl Graph<'_> {
    pub fn nodes(&self) -> usize {
        self.members.last().map_or(0, |member| member.node + 1)
    }

    /// For each node, the lowest that links join it to.
    pub fn groups(&self) -> Vec<usize> {
        let mut groups = UnionFind::new(self.nodes());
        for Link { pair: [a, b], .. } in &self.links {
            groups.join(self.members[*a].node, self.members[*b].node);
        }
        (0..self.nodes()).map(|node| groups.root(node)).collect()
    }

    pub fn pose(&self, member: usize) -> Option<Pose> {
        Some(self.poses[self.members[member].node]? * self.members[member].node_from_camera)
    }

    /// `second_from_first`, if both are placed.
    pub fn relative(&self, [first, second]: [usize; 2]) -> Option<Pose> {
        Some(self.pose(second)?.inverse() * self.pose(first)?)
    }

    /// Places the nodes along the strongest links from the held one.
    pub fn span(&mut self) {
        let mut between = BTreeMap::<_, Vec<&Link>>::new();
        for link in &self.links {
            between.entry(link.pair.map(|member| self.members[member].node)).or_default().push(link);
        }
        let frames = |link: &Link| link.pair.map(|member| self.members[member].node_from_camera);
        // Between two visits, a moved object can make the strongest link, so the others vote.
        let elect = |(nodes, links): ([usize; 2], Vec<&Link>)| {
            let candidate = |link: &&Link| {
                let motion = frames(link)[1] * link.second_from_first * frames(link)[0].inverse();
                let agreeing = links
                    .iter()
                    .filter(|other| other.is_near(&(frames(other)[1].inverse() * motion * frames(other)[0])));
                (
                    agreeing.map(|other| 1 + other.ties.len().isqrt()).sum::<usize>(),
                    link.ties.len(),
                    nodes,
                    motion,
                )
            };
            links
                .iter()
                .step_by(links.len().div_ceil(200))
                .map(candidate)
                .max_by_key(|&(votes, ties, ..)| (votes, ties))
        };
        let mut edges: Vec<_> = between.into_iter().filter_map(elect).collect();
        edges.sort_by_key(|&(votes, ties, ..)| std::cmp::Reverse((votes, ties)));
        let mut groups = UnionFind::new(self.nodes());
        let mut tree = vec![Vec::new(); self.nodes()];
        for (.., [first, second], second_from_first) in
            edges.into_iter().filter(|&(.., [a, b], _)| groups.join(a, b))
        {
            tree[second].push((first, second_from_first));
            tree[first].push((second, second_from_first.inverse()));
        }
        self.poses = vec![None; self.nodes()];
        let mut waiting = vec![(self.held, Pose::IDENTITY)];
        while let Some((node, pose)) = waiting.pop() {
            self.poses[node] = Some(pose);
            waiting.extend(
                tree[node]
                    .iter()
                    .filter(|(other, _)| self.poses[*other].is_none())
                    .map(|&(other, step)| (other, pose * step)),
            );
        }
    }

    /// The equations of costs on placed pairs, in twists that precede the nodes' poses.
    pub fn system(&self, costs: &[([usize; 2], Quadratic)]) -> System {
        let mut system = System::new(self.nodes());
        for (pair, cost) in costs {
            let Some(second_from_first) = self.relative(*pair) else { continue };
            let [first, second] = pair.map(|member| self.members[member]);
            let parts = [
                (first.node, adjoint(&(second_from_first * first.node_from_camera.inverse()))),
                (second.node, -adjoint(&second.node_from_camera.inverse())),
            ];
            system.add(cost, &parts.into_iter().filter(|(node, _)| *node != self.held).collect::<Vec<_>>());
        }
        system
    }

    /// One Gauss-Newton step. It returns the largest change, in metres or radians.
    pub fn step(&mut self, costs: &[([usize; 2], Quadratic)]) -> f64 {
        let steps = self.system(costs).solve().unwrap_or_default();
        for (pose, step) in self.poses.iter_mut().zip(&steps) {
            *pose = pose.map(|pose| pose * motion(step));
        }
        steps.iter().map(|step| step.amax()).fold(0.0, f64::max)
    }
}
