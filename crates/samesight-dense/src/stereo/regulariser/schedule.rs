//! The regulariser's steps in integers.
//!
//! An inverse depth counts from the farthest layer, within 20 bits. The dual variable and the weights of the links between
//! pixels count in 2^-14, and an energy in 2^-20 of the greatest cost.

use crate::stereo::options::{Cost, RegulariserOptions};
use crate::stereo::volume::CostVolume;
use crate::stereo::volume::layout::Shape;

/// Primal-dual iterations between two searches.
pub const ITERATIONS: usize = 16;
/// Theta at the first and the last step, for inverse depths from 0 to 1. The first lets a pixel reach every layer.
const FIRST_THETA: f64 = 8.0;
const LAST_THETA: f64 = 0.02;
/// The primal step over the balanced one. Longer steps carry depth further into plain regions.
const PRIMAL_STEP_RATIO: f64 = 14.0;
/// The weight of a link across the strongest edge.
const MIN_LINK: f64 = 0.05;

/// The options are for an image of this longer side and this many frames.
const USUAL_SIDE: f64 = 640.0;
const USUAL_FRAMES: f64 = 8.0;

/// One step's numbers in the paper's terms.
pub struct Rates {
    pub theta: f64,
    pub lambda: f64,
    pub epsilon: f64,
    pub primal: f64,
    pub dual: f64,
}

pub fn rates(volume: &CostVolume, options: &RegulariserOptions) -> impl Iterator<Item = Rates> {
    let weight = match volume.cost {
        Cost::Windowed => 0.042,
        Cost::PerPixel => 0.05,
    };
    // Costs add up over an area, but a step in depth only along a line, and slopes per pixel shrink as pixels do. So a larger
    // image has the same picture with less of both. The noise of the mean cost falls with the root of the frames.
    let relative_side = (volume.shape.size[0].max(volume.shape.size[1]) as f64 / USUAL_SIDE).max(0.75);
    let evidence = (volume.frames().clamp(1, 16) as f64 / USUAL_FRAMES).sqrt();
    let lambda = weight * evidence / (relative_side * options.smoothness);
    let epsilon = options.epsilon / relative_side;
    let steps = options.steps;
    (0..steps).map(move |index| {
        let theta = FIRST_THETA * libm::pow(LAST_THETA / FIRST_THETA, index as f64 / (steps - 1) as f64);
        // Chambolle and Pock's steps: their product is 1/8, for the norm of the gradient. The integers hold up to a quarter.
        let primal = (PRIMAL_STEP_RATIO * (epsilon * theta / 8.0).sqrt()).min(0.25);
        Rates { theta, lambda, epsilon, primal, dual: 1.0 / (8.0 * primal) }
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// In 2^-14: the dual becomes `dual_decay` times itself plus `dual_gain` times the gradient, which counts up to `max_gradient`.
    pub dual_decay: i32,
    pub dual_gain: i32,
    pub max_gradient: i32,
    /// In 2^-10: the primal grows by `primal_gain` times the divergence, and `coupling` times its gap to the auxiliary depth.
    pub primal_gain: i32,
    pub coupling: i32,
    /// In 2^-16: the square of `gap_scale` times a gap is its energy. Gaps count up to `max_gap`, so that is below 2^28.
    pub gap_scale: i32,
    pub max_gap: i32,
}

pub struct Schedule {
    pub shape: Shape,
    /// Layers are 2^`shift` apart.
    pub shift: u32,
    /// Every voxel starts with one frame of this cost, so that a voxel which few frames see cannot win by luck.
    pub prior: i32,
    /// A clearly different depth is more than this many layers away.
    pub peak_radius: i32,
    /// By the greatest difference in a channel.
    pub links: [i32; 256],
    pub steps: Vec<Step>,
}

impl Schedule {
    pub fn new(volume: &CostVolume, options: &RegulariserOptions) -> Self {
        let prior = match volume.cost {
            Cost::Windowed => 170,
            Cost::PerPixel => 96,
        };
        let shape = volume.shape;
        let shift = 20 - volume.shape.layers.next_power_of_two().ilog2();
        let range = ((shape.layers - 1) << shift) as f64;
        let round = |value: f64, max: i32| (libm::round(value) as i32).clamp(1, max);
        let step = |Rates { theta, lambda, epsilon, primal, dual }| {
            let decay = 16384.0 / (1.0 + dual * epsilon);
            let primal_decay = 1024.0 / (1.0 + primal / theta);
            let dual_gain = round(decay * dual * 16384.0 / range, 1 << 20);
            // At most 2^13 for a layer, so that the neighbours of the best stay below the cut-off.
            let gap_scale =
                round(f64::from(1 << 26) / (range * (2.0 * theta * lambda).sqrt()), 1 << (29 - shift));
            Step {
                dual_decay: round(decay, 1 << 14),
                dual_gain,
                max_gradient: (1 << 30) / dual_gain,
                primal_gain: round(primal_decay * primal * range / 16384.0, 1 << 14),
                coupling: round(primal_decay * primal / theta, 1000),
                gap_scale,
                max_gap: (1 << 30) / gap_scale,
            }
        };
        let link = |difference: usize| {
            let weight = MIN_LINK + (1.0 - MIN_LINK) * libm::exp(-options.edge_falloff * difference as f64);
            round(16383.0 * weight, 16383)
        };
        Self {
            shape,
            shift,
            prior,
            peak_radius: (shape.layers as i32 / 20).max(2),
            links: std::array::from_fn(link),
            steps: rates(volume, options).map(step).collect(),
        }
    }

    /// The inverse depth of the nearest layer.
    pub fn top(&self) -> i32 {
        (self.shape.layers as i32 - 1) << self.shift
    }
}
