//! What the job reports. Serialised, it is the command's JSON.

use samesight::dense::{NoPlan, Plan};
use serde::{Deserialize, Serialize};

use super::views::Views;
use crate::runtime::{Runtime, Warning, WarningKind};

/// What [`estimate_depth`](crate::estimate_depth) did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DepthResult {
    /// The number of views that have a map.
    pub maps: usize,
    /// The number of points in the cloud, if there is one.
    pub points: Option<usize>,
    /// The references, in the order of the input.
    pub views: Vec<ViewDepth>,
}

impl DepthResult {
    /// As `depth --json` prints it.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self)
    }

    pub(super) fn new(views: Vec<ViewDepth>) -> Self {
        Self { maps: views.iter().filter(|view| view.has_map()).count(), points: None, views }
    }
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

    pub(super) fn without_map(views: &Views, view: usize, reason: NoPlan) -> Self {
        Self::NoMap { name: views.name(view).into(), no_depth: reason.to_string() }
    }

    /// For a view whose map came out empty. That counts as none, so that it replaces no earlier result.
    pub(super) fn without_support(self) -> Self {
        let Self::Map { name, warnings, .. } = self else { return self };
        let mut reasons = vec!["none of its pixels is supported".to_owned()];
        reasons.extend(warnings);
        Self::NoMap { name, no_depth: reasons.join("; ") }
    }

    /// For a job in which no view has a map.
    pub(super) fn explain_failure<'a>(mut outcomes: impl Iterator<Item = &'a Self>) -> String {
        let example = match outcomes.next() {
            Some(Self::NoMap { name, no_depth }) => format!("; of {name}, {no_depth}"),
            _ => String::new(),
        };
        format!("no depth map could be made{example}")
    }

    pub(super) fn add_warning(&mut self, warning: Option<String>) {
        if let Self::Map { warnings, .. } = self {
            warnings.extend(warning);
        }
    }

    pub(super) fn has_map(&self) -> bool {
        matches!(self, Self::Map { .. })
    }

    /// Tells the listener of the reference with this `number` among `count`.
    pub(super) fn tell(&self, number: usize, count: usize, runtime: &Runtime) {
        if let Self::Map { name, depth_range, layers, neighbours, .. } = self {
            let [near, far] = depth_range.map(|limit| limit.map_or("inf".into(), three_digits));
            let neighbours = neighbours.len();
            runtime.note(format_args!(
                "{number}/{count} {name}: {layers} layers from {near} to {far}, {neighbours} neighbour(s)"
            ));
        }
        self.tell_warnings(0, runtime);
    }

    pub(super) fn warnings(&self) -> Vec<Warning> {
        let warning = |name: &str, message: String| Warning::new(name, WarningKind::Other, message);
        match self {
            Self::Map { name, warnings, .. } => {
                warnings.iter().map(|text| warning(name, format!("{name}: {text}"))).collect()
            }
            Self::NoMap { name, no_depth } => vec![warning(name, format!("{name} has NO DEPTH: {no_depth}"))],
        }
    }

    /// Tells all but the first `told`.
    pub(super) fn tell_warnings(&self, told: usize, runtime: &Runtime) {
        for warning in self.warnings().into_iter().skip(told) {
            runtime.warn(warning);
        }
    }
}

fn three_digits(value: f64) -> String {
    format!("{value:.*}", (2.0 - libm::log10(value).floor()).clamp(0.0, 30.0) as usize)
}
