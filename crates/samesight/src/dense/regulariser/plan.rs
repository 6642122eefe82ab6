//! The regulariser's steps in integers.
//!
//! An inverse depth counts from the farthest layer, within 20 bits. The dual variable and the weights of the links between
//! pixels count in 2^-14, and an energy in 2^-20 of the greatest cost.

use super::super::volume::plan::Shape;
use super::super::Cost;
use super::RegulariserOptions;

/// Primal-dual iterations between two searches.
pub(super) const ITERATIONS: usize = 16;
/// Theta at the first and the last step, for inverse depths from 0 to 1. The first lets a pixel reach every layer.
const THETAS: [f64; 2] = [8.0, 0.003];
/// The primal step over the balanced one. Longer steps carry depth further into plain regions.
const HASTE: f64 = 3.0;
/// The weight of a link across the strongest edge.
const WEAKEST_LINK: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// In 2^-14: the dual becomes `keep` times itself plus `push` times the gradient, which counts up to `steepest`.
    pub keep: i32,
    pub push: i32,
    pub steepest: i32,
    /// In 2^-10: the primal gains `flow` times the divergence, and `follow` times its gap to the searched depth.
    pub flow: i32,
    pub follow: i32,
    /// In 2^-16: the square of `pull` times a gap is its energy. Gaps count up to `farthest`, so that is below 2^28.
    pub pull: i32,
    pub farthest: i32,
}

pub(super) struct Plan {
    pub shape: Shape,
    /// Layers are 2^`shift` apart.
    pub shift: u32,
    /// Every voxel starts with one frame of this cost, so that a voxel which few frames see cannot win by luck.
    pub prior: i32,
    /// A rival depth is more than this many layers away.
    pub apart: i32,
    /// By the greatest difference in a channel.
    pub links: [i32; 256],
    pub steps: Vec<Step>,
}

impl Plan {
    pub fn new(shape: Shape, cost: Cost, options: &RegulariserOptions) -> Self {
        let (prior, weight) = match cost {
            Cost::Windowed => (192, 0.03),
            Cost::PerPixel => (96, 0.05),
        };
        let shift = 20 - shape.layers.next_power_of_two().ilog2();
        let (range, lambda, epsilon) = (((shape.layers - 1) << shift) as f64, weight / options.smoothness, options.epsilon);
        let round = |value: f64, most: i32| (libm::round(value) as i32).clamp(1, most);
        let step = |index: usize| {
            let theta = THETAS[0] * libm::pow(THETAS[1] / THETAS[0], index as f64 / (options.steps - 1) as f64);
            // Chambolle and Pock's steps: their product is 1/8, for the norm of the gradient.
            let primal = (HASTE * (epsilon * theta / 8.0).sqrt()).min(0.25);
            let dual = 1.0 / (8.0 * primal);
            let (keep, stay) = (16384.0 / (1.0 + dual * epsilon), 1024.0 / (1.0 + primal / theta));
            let push = round(keep * dual * 16384.0 / range, 1 << 20);
            // At most 2^13 for a layer, so that the neighbours of the best stay below the cut-off.
            let pull = round(f64::from(1 << 26) / (range * (2.0 * theta * lambda).sqrt()), 1 << (29 - shift));
            Step {
                keep: round(keep, 1 << 14),
                push,
                steepest: (1 << 30) / push,
                flow: round(stay * primal * range / 16384.0, 1 << 14),
                follow: round(stay * primal / theta, 1000),
                pull,
                farthest: (1 << 30) / pull,
            }
        };
        let link = |difference: usize| {
            let weight = WEAKEST_LINK + (1.0 - WEAKEST_LINK) * libm::exp(-options.edge_falloff * difference as f64);
            round(16383.0 * weight, 16383)
        };
        Self {
            shape,
            shift,
            prior,
            apart: (shape.layers as i32 / 20).max(2),
            links: std::array::from_fn(link),
            steps: (0..options.steps).map(step).collect(),
        }
    }

    /// The inverse depth of the nearest layer.
    pub fn top(&self) -> i32 {
        (self.shape.layers as i32 - 1) << self.shift
    }
}
