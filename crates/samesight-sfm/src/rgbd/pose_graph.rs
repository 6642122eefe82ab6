//! The poses as unknowns. A node is one unknown: a single view, or a whole visit that moves as one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::graph::{UnionFind, chain_poses};
use samesight_geometry::linear::{basis_vector, multiply};
use samesight_geometry::optim::{Loss, NormalEquations, Prior, Problem, SolverOptions, ViewBlock};

use super::features::{Placed, RgbdFeatures};
use super::rigid::{Correspondence3, PointResiduals};

/// Between two nodes, at most this many edges are candidates for their motion.
const MAX_CANDIDATES: usize = 200;
/// Of an edge without matches, in metres and radians. It holds its views until their pixels take over.
const PRIOR_DEVIATION: f64 = 0.03;
/// The equations are formed anew after each step, so the first step that lowers the cost is the last.
const ONE_STEP: SolverOptions = SolverOptions { max_iterations: 6, tolerance: 1.0, initial_damping: 1e-10 };

#[derive(Clone, Copy)]
pub(super) struct NodeView<'a> {
    pub features: &'a RgbdFeatures,
    pub node: usize,
    pub camera_from_node: Pose,
    /// A rough `world_from_camera`.
    pub odometry: Option<Pose>,
}

impl<'a> NodeView<'a> {
    pub fn free(features: &'a RgbdFeatures, node: usize, odometry: Option<Pose>) -> Self {
        Self { features, node, camera_from_node: Pose::IDENTITY, odometry }
    }

    /// The node's frame is its first camera's, so that a far-off world origin costs no precision.
    pub fn rigid_set(set: &[Placed<'a>], node: usize) -> impl Iterator<Item = Self> {
        set.iter().map(move |placed| Self {
            camera_from_node: placed.world_from_camera.inverse() * set[0].world_from_camera,
            ..Self::free(placed.view, node, None)
        })
    }
}

/// The measured motion between two views.
#[derive(Clone, Debug)]
pub(super) struct Edge {
    pub pair: [usize; 2],
    pub second_from_first: Pose,
    /// Empty if pixels alone made the edge.
    pub correspondences: Vec<Correspondence3>,
}

impl Edge {
    pub fn inliers(&self, second_from_first: Pose) -> impl Iterator<Item = &Correspondence3> {
        self.correspondences.iter().filter(move |one| one.is_inlier(&second_from_first))
    }

    fn equations(&self, second_from_first: Pose) -> NormalEquations<6> {
        if !self.correspondences.is_empty() {
            return NormalEquations::new(&PointResiduals(&self.correspondences), &second_from_first);
        }
        let error = second_from_first * self.second_from_first.inverse();
        let error = [error.rotation_vector(), error.translation];
        let weight = 1.0 / (PRIOR_DEVIATION * PRIOR_DEVIATION);
        let hessian = std::array::from_fn(|row| basis_vector(row).map(|part| weight * part));
        NormalEquations::from_sums(hessian, std::array::from_fn(|row| weight * error.as_flattened()[row]))
    }

    /// Loosely, since the errors of a chain add up before it is optimised.
    fn is_near(&self, second_from_first: Pose) -> bool {
        let error = second_from_first * self.second_from_first.inverse();
        error.angle() < 0.06 && error.distance() < 0.15
    }
}

/// The motion between two nodes that most of their edges agree on.
struct NodeMotion {
    nodes: [usize; 2],
    second_from_first: Pose,
    /// The votes for it, and then the matches of its own edge.
    strength: [usize; 2],
}

/// Its world is the frame of the fixed node.
pub(super) struct PoseGraph<'a> {
    /// By ascending node.
    pub views: Vec<NodeView<'a>>,
    pub edges: Vec<Edge>,
    /// Each node's `node_from_world`, if it is registered.
    pub poses: Vec<Option<Pose>>,
    /// That of the last step.
    pub problem: Problem,
}

impl<'a> PoseGraph<'a> {
    pub fn new(views: Vec<NodeView<'a>>) -> Self {
        let poses = vec![None; views.last().map_or(0, |view| view.node + 1)];
        Self { views, edges: Vec::new(), poses, problem: Problem::new(Loss::Squared) }
    }

    /// For each view, the lowest node that edges connect it to.
    pub fn components(&self) -> Vec<usize> {
        let mut connected = UnionFind::new(self.poses.len());
        for Edge { pair: [a, b], .. } in &self.edges {
            connected.join(self.views[*a].node, self.views[*b].node);
        }
        self.views.iter().map(|view| connected.root(view.node)).collect()
    }

    /// For each component, by its lowest node, the number of its views.
    pub fn component_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.views.len()];
        for component in self.components() {
            sizes[component] += 1;
        }
        sizes
    }

    pub fn camera_from_world(&self, view: usize) -> Option<Pose> {
        Some(self.views[view].camera_from_node * self.poses[self.views[view].node]?)
    }

    /// `second_from_first`, if both views are registered.
    pub fn relative(&self, [first, second]: [usize; 2]) -> Option<Pose> {
        Some(self.camera_from_world(second)? * self.camera_from_world(first)?.inverse())
    }

    /// Chains the strongest edges from the `fixed` node, or else from the first of the largest component.
    pub fn initialise(&mut self, fixed: Option<usize>) {
        let mut between = BTreeMap::<_, Vec<&Edge>>::new();
        for edge in &self.edges {
            between.entry(edge.pair.map(|view| self.views[view].node)).or_default().push(edge);
        }
        let mut motions: Vec<_> =
            between.iter().filter_map(|(&nodes, edges)| self.consensus_motion(nodes, edges)).collect();
        motions.sort_by_key(|motion| Reverse(motion.strength));
        let motions = motions.iter().map(|motion| (motion.nodes, motion.second_from_first));
        self.poses = chain_poses(self.poses.len(), motions, fixed);
        let fixed = fixed.or(self.poses.iter().position(Option::is_some));
        let block = |(node, pose): (usize, &Option<Pose>)| ViewBlock {
            camera: 0,
            camera_from_world: pose.unwrap_or(Pose::IDENTITY),
            is_free: [pose.is_some() && Some(node) != fixed; 6],
        };
        self.problem.views = self.poses.iter().enumerate().map(block).collect();
    }

    /// Between two visits, a moved object can make the strongest edge, so the others vote.
    fn consensus_motion(&self, nodes: [usize; 2], edges: &[&Edge]) -> Option<NodeMotion> {
        let mounts = |edge: &Edge| edge.pair.map(|view| self.views[view].camera_from_node);
        let candidate = |edge: &&Edge| {
            let [first, second] = mounts(edge);
            let second_from_first = second.inverse() * edge.second_from_first * first;
            let agrees = |other: &&&Edge| {
                let [first, second] = mounts(other);
                other.is_near(second * second_from_first * first.inverse())
            };
            let votes =
                edges.iter().filter(agrees).map(|other| 1 + other.correspondences.len().isqrt()).sum();
            NodeMotion { nodes, second_from_first, strength: [votes, edge.correspondences.len()] }
        };
        let candidates = edges.iter().step_by(edges.len().div_ceil(MAX_CANDIDATES)).map(candidate);
        candidates.max_by_key(|motion| motion.strength)
    }

    /// The equations of a pair's motion as it stands, as a prior on the two nodes.
    pub fn prior(&self, pair: [usize; 2], equations: &NormalEquations<6>) -> Option<Prior> {
        let [first, second] = pair.map(|view| self.views[view]);
        let mut residual = Box::new(equations.square_root());
        residual.jacobian = multiply(&residual.jacobian, &second.camera_from_node.adjoint());
        let second_from_first = self.poses[second.node]? * self.poses[first.node]?.inverse();
        Some(Prior::LinearizedPose { views: [first.node, second.node], second_from_first, residual })
    }

    /// One step on the edges and on these further priors. It returns the largest change, in metres or radians.
    pub fn step(&mut self, mut priors: Vec<Prior>) -> Result<f64> {
        let prior = |edge: &Edge| self.prior(edge.pair, &edge.equations(self.relative(edge.pair)?));
        priors.par_extend(self.edges.par_iter().filter_map(prior));
        self.problem.priors = priors;
        self.problem.solve(&ONE_STEP)?;
        let mut largest: f64 = 0.0;
        for (pose, block) in self.poses.iter_mut().zip(&self.problem.views) {
            if let Some(pose) = pose {
                let change = block.camera_from_world * pose.inverse();
                largest = largest.max(change.distance()).max(change.angle());
                *pose = block.camera_from_world;
            }
        }
        Ok(largest)
    }
}
