//! What a georeferenced model tells of its survey: how finely and how often the ground was seen, and how well the model
//! fits the fixes and the control points.

mod coverage;
mod errors;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use coverage::Coverage;
pub use errors::{ControlResidual, FixResidual, Offset, RootMeanSquare};
pub(crate) use errors::{control_residuals, fix_residuals};
use samesight::geometry::linear::{median, quantile};

/// The figures of one georeferenced model. Lengths are in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// How the photos cover the ground.
    pub coverage: Coverage,
    /// For each view that has a position, in the order of their names.
    pub fixes: Vec<FixResidual>,
    /// For each control point that the views show, in the list's order.
    pub control_points: Vec<ControlResidual>,
}

impl Survey {
    /// The median and the largest distance of a view from its fix, among the fixes that are not ignored.
    pub fn fix_distances(&self) -> Option<[f64; 2]> {
        let distances = || self.fixes.iter().filter(|fix| !fix.ignored).map(|fix| fix.distance);
        Some([median(distances())?, quantile(distances(), 1.0)?])
    }

    /// Of the control points that hold the model. It flatters the model, which was made to fit them.
    pub fn error_in_fit(&self) -> Option<RootMeanSquare> {
        RootMeanSquare::of(
            self.control_points.iter().filter(|point| point.is_fitted()).filter_map(|point| point.error),
        )
    }

    /// Of the check points, and of each fitted point in a fit without it. This tells the accuracy.
    pub fn independent_error(&self) -> Option<RootMeanSquare> {
        let trusted = self.control_points.iter().filter(|point| !point.is_rejected());
        RootMeanSquare::of(trusted.filter_map(|point| point.independent_error))
    }

    /// As `--json` and the report have it.
    pub(crate) fn to_json(&self) -> Value {
        let distances = self.fix_distances();
        let mut all = json!(self.coverage);
        all["median_fix_distance"] = json!(distances.map(|[median, _]| median));
        all["largest_fix_distance"] = json!(distances.map(|[_, largest]| largest));
        all["fixes"] = json!(self.fixes);
        all["control_points"] = json!(self.control_points);
        all["error_in_fit"] = json!(self.error_in_fit());
        all["independent_error"] = json!(self.independent_error());
        all
    }
}
