//! What the job reports. Serialised, it is the command's JSON.

use samesight::dense::Plan;
use serde::{Deserialize, Serialize};

use super::views::Views;
use crate::runtime::{Runtime, Warning, WarningKind};

/// What [`estimate_depth`](crate::estimate_depth) did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DepthResult {
    /// The number of views that have a map.
    pub maps: usize,
    /// The number of points in the cloud, if there is one.
    pub points: Option<usize>,
    /// The references, in the order of the input.
    pub views: Vec<ViewDepth>,
}

/// What became of one reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ViewDepth {
    /// It has a map.
    Map {
        /// The image's name.
        name: String,
        /// The near and the far limit of its cost volume. One at infinity is `None`.
        depth_range: [Option<f64>; 2],
        /// The layers of that volume.
        layers: usize,
        /// The images that it was compared with, the most useful first.
        neighbours: Vec<String>,
        /// What may be wrong with the map.
        warnings: Vec<String>,
    },
    /// It has none.
    NoMap {
        /// The image's name.
        name: String,
        /// Why not.
        no_depth: String,
    },
}

impl ViewDepth {
    pub(super) fn with_map(views: &Views, view: usize, plan: &Plan, warnings: Vec<String>) -> Self {
        let range = plan.volume.range;
        Self::Map {
            name: views.name(view).into(),
            depth_range: [range.near(), range.far()].map(|limit| limit.is_finite().then_some(limit)),
            layers: plan.volume.layers,
            neighbours: plan.neighbours.iter().map(|&other| views.name(other).into()).collect(),
            warnings,
        }
    }

    pub(super) fn has_map(&self) -> bool {
        matches!(self, Self::Map { .. })
    }

    /// Tells the listener of the reference with this `number` among `count`.
    pub(super) fn tell(&self, number: usize, count: usize, runtime: &Runtime) {
        let warn =
            |name: &str, message: String| runtime.warn(Warning::new(name, WarningKind::Other, message));
        match self {
            Self::Map { name, depth_range, layers, neighbours, warnings } => {
                let [near, far] = depth_range.map(|limit| limit.map_or("inf".into(), three_digits));
                let neighbours = neighbours.len();
                runtime.note(format_args!(
                    "{number}/{count} {name}: {layers} layers from {near} to {far}, {neighbours} neighbour(s)"
                ));
                for warning in warnings {
                    warn(name, format!("{name}: {warning}"));
                }
            }
            Self::NoMap { name, no_depth } => warn(name, format!("{name} has NO DEPTH: {no_depth}")),
        }
    }
}

fn three_digits(value: f64) -> String {
    format!("{value:.*}", (2.0 - libm::log10(value).floor()).clamp(0.0, 30.0) as usize)
}
