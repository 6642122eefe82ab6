//! What a reconstruction did.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::depth::DepthResult;
use crate::mapping::MapSummary;
use crate::matching::Summary;
use crate::mesh::MeshResult;
use crate::pose_files::CLOUD;
use crate::project::DENSE;

/// What [`reconstruct`](crate::reconstruct) did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reconstructed {
    /// From the photos to the database.
    pub matching: Summary,
    /// From the database to the models and the report.
    pub mapping: MapSummary,
    /// The depth maps that the largest model has, from this run or an earlier one.
    pub dense: Option<DenseSummary>,
    /// The same for its mesh.
    pub mesh: Option<MeshResult>,
    /// The time after mapping.
    pub dense_duration: Duration,
}

impl Reconstructed {
    /// As `reconstruct --json` prints it.
    pub fn to_json(&self) -> Value {
        let mut all = self.mapping.to_json(Some(&self.matching));
        let duration = self.matching.duration() + self.mapping.duration + self.dense_duration;
        all["dense"] = json!(self.dense);
        all["mesh"] = json!(self.mesh);
        all["dense_seconds"] = self.dense_duration.as_secs_f64().into();
        all["seconds"] = duration.as_secs_f64().into();
        all
    }
}

/// The depth maps and the cloud of a project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DenseSummary {
    /// The folder that has them.
    pub folder: String,
    /// The number of the model's views whose photos could be read.
    pub views: usize,
    /// The number of those that have a map.
    pub maps: usize,
    /// The file of the cloud, if there is one.
    pub cloud: Option<String>,
    /// The number of its points.
    pub points: usize,
}

impl DenseSummary {
    /// With the names that the files have in the project.
    pub(super) fn new(result: &DepthResult) -> Self {
        Self {
            folder: DENSE.into(),
            views: result.views.len(),
            maps: result.maps,
            cloud: result.points.map(|_| format!("{DENSE}/{CLOUD}")),
            points: result.points.unwrap_or(0),
        }
    }

    /// With their paths.
    pub(super) fn under(self, project: &Path) -> Self {
        let path = |name: String| project.join(name).to_string_lossy().into();
        Self { folder: path(self.folder), cloud: self.cloud.map(path), ..self }
    }
}
