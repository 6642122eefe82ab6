//! How far a model is from what was surveyed.

use std::collections::{BTreeMap, HashSet};

use samesight::geometry::{ControlPoint, Coordinates, Reconstruction, ViewId};
use samesight::sfm::{ControlError, ControlRole};
use serde::{Deserialize, Serialize};

const FITTED: &str = "fitted";
const REJECTED: &str = "rejected";

/// The model's place less the surveyed one, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offset {
    /// Along the first axis.
    pub east: f64,
    /// Along the second.
    pub north: f64,
    /// Along the third, if the height was surveyed.
    pub up: Option<f64>,
}

impl From<Coordinates> for Offset {
    fn from(Coordinates { horizontal: [east, north], height: up }: Coordinates) -> Self {
        Self { east, north, up }
    }
}

impl Offset {
    /// Its length on the map.
    pub fn horizontal(self) -> f64 {
        libm::hypot(self.east, self.north)
    }
}

/// How far a view is from its position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FixResidual {
    /// Its photo's.
    pub name: String,
    /// Of the camera's centre.
    pub error: Offset,
    /// The length of that.
    pub distance: f64,
    /// Whether the position is wrong, and took no part in the fit.
    pub ignored: bool,
}

/// How far the model is from a control point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ControlResidual {
    /// As in the list, or else as in `line 7`.
    pub name: String,
    /// `fitted`, `check`, `rejected` or `unused`.
    pub role: String,
    /// How many of its marks agree on a point.
    pub marks: usize,
    /// In the finished model.
    pub error: Option<Offset>,
    /// In a model that was fitted without it.
    pub independent_error: Option<Offset>,
}

impl ControlResidual {
    /// Whether it holds the model.
    pub fn is_fitted(&self) -> bool {
        self.role == FITTED
    }

    /// Whether the others contradict it.
    pub fn is_rejected(&self) -> bool {
        self.role == REJECTED
    }
}

/// The typical size of some offsets, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RootMeanSquare {
    /// How many there are.
    pub points: usize,
    /// On the map.
    pub horizontal: f64,
    /// Of those that have a height, if any has.
    pub vertical: Option<f64>,
}

impl RootMeanSquare {
    pub(super) fn of(offsets: impl Iterator<Item = Offset> + Clone) -> Option<Self> {
        Some(Self {
            points: offsets.clone().count(),
            horizontal: root_mean_square(offsets.clone().map(Offset::horizontal))?,
            vertical: root_mean_square(offsets.filter_map(|offset| offset.up)),
        })
    }
}

fn root_mean_square(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let count = values.clone().count();
    (count > 0).then(|| (values.map(|value| value * value).sum::<f64>() / count as f64).sqrt())
}

/// `positions` are in the model's world. Their heights count only if it `has_heights`.
pub(crate) fn fix_residuals(
    model: &Reconstruction,
    positions: &BTreeMap<ViewId, Coordinates>,
    has_heights: bool,
    ignored: &HashSet<&str>,
) -> Vec<FixResidual> {
    let mut fixes = Vec::new();
    for (id, view) in model.views() {
        let (Some(pose), Some(fix)) = (view.camera_from_world, positions.get(id)) else { continue };
        let [x, y, z] = pose.centre();
        let up = fix.height.filter(|_| has_heights).map(|height| z - height);
        let error = Offset { east: x - fix.horizontal[0], north: y - fix.horizontal[1], up };
        fixes.push(FixResidual {
            name: view.name.clone(),
            error,
            distance: libm::hypot(error.horizontal(), up.unwrap_or(0.0)),
            ignored: ignored.contains(view.name.as_str()),
        });
    }
    fixes.sort_by(|a, b| a.name.cmp(&b.name));
    fixes
}

/// `errors` index `points`.
pub(crate) fn control_residuals(errors: &[ControlError], points: &[ControlPoint]) -> Vec<ControlResidual> {
    let residual = |error: &ControlError| {
        let role = match error.role {
            ControlRole::Fitted => FITTED,
            ControlRole::Check => "check",
            ControlRole::Rejected => REJECTED,
            _ => "unused",
        };
        // The finished model is itself fitted without a point that does not hold it.
        let independent = error.independent_offset.or(error.offset.filter(|_| role != FITTED));
        ControlResidual {
            name: points[error.point].name.clone(),
            role: role.into(),
            marks: error.marks,
            error: error.offset.map(Offset::from),
            independent_error: independent.map(Offset::from),
        }
    };
    errors.iter().map(residual).collect()
}
