//! What a run of mapping did.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use samesight::geometry::{Camera, CameraId};
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::mapped::{Mapped, MappedModel, ModelWorld};
use crate::matching::Summary;
use crate::report::Reported;
use crate::survey::Survey;

/// What mapping found and wrote.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapSummary {
    /// The models as their files hold them, or why there is none.
    pub mapped: Mapped,
    /// The folder of each model.
    pub folders: Vec<PathBuf>,
    /// The folder of the photos.
    pub photos: PathBuf,
    /// The number of registered views whose photo could not be read. The warnings name them.
    pub unread_photos: usize,
    /// Whether an earlier run's result still held, so that the mapper did not run.
    pub is_reused: bool,
    /// How many adjustments and triangulations a GPU has done.
    pub device_tasks: usize,
    /// The report, if there is one of this result.
    pub report: Option<Reported>,
    /// The time from opening the database until all was written.
    pub duration: Duration,
}

impl MapSummary {
    /// What the option `strict` asks: that every photo is in a model, and was read for its colours.
    pub fn require_all_views(&self) -> Result<()> {
        let left_out = self.mapped.left_out.len();
        let unread = self.unread_photos;
        if left_out + unread == 0 {
            return Ok(());
        }
        Err(Error::invalid(format_args!(
            "--strict: {left_out} photo(s) left out, {unread} not read for their colours"
        )))
    }

    /// As `map --json` prints it, or with the keys of `matching` as `reconstruct --json` does.
    pub fn to_json(&self, matching: Option<&Summary>) -> Value {
        let mapped = &self.mapped;
        let mut all = matching.map_or_else(|| json!({}), Summary::to_json);
        let mut warnings = all["warnings"].as_array().cloned().unwrap_or_default();
        warnings.extend(
            mapped.warnings.iter().map(|text| json!({ "name": null, "skipped": false, "message": text })),
        );
        let models = mapped.models.iter().zip(&self.folders).map(|(model, folder)| model_json(model, folder));
        let matching_time = matching.map(Summary::duration).unwrap_or_default();

        all["models"] = models.collect();
        all["left_out"] = json!(mapped.left_out);
        all["warnings"] = warnings.into();
        all["failure"] = json!(mapped.failure);
        all["unread_photos"] = self.unread_photos.into();
        all["reused_models"] = self.is_reused.into();
        all["start"] = json!(mapped.start);
        all["added_views"] = mapped.added_views.into();
        all["device_tasks"] = self.device_tasks.into();
        all["mapping_seconds"] = self.duration.as_secs_f64().into();
        all["seconds"] = (matching_time + self.duration).as_secs_f64().into();
        if matching.is_some() {
            all["report"] = self.report.as_ref().map(Reported::to_json).into();
        }
        all
    }
}

fn model_json(model: &MappedModel, folder: &Path) -> Value {
    let reconstruction = &model.reconstruction;
    let mut view_counts = HashMap::new();
    for view in reconstruction.views().values() {
        *view_counts.entry(view.camera).or_insert(0) += 1;
    }
    let camera_json = |(id, camera): (&CameraId, &Camera)| {
        json!({
            "id": id.0,
            "model": camera.model().name(),
            "width": camera.width(),
            "height": camera.height(),
            "parameters": camera.parameters(),
            "views": view_counts.get(id).unwrap_or(&0),
            "held": model.fixed_in(*id).map(|name| name.replace(' ', "_")).collect::<Vec<_>>(),
        })
    };
    json!({
        "folder": folder.to_string_lossy(),
        "views": reconstruction.views().len(),
        "points": reconstruction.points().len(),
        "observations": model.observations,
        "mean_error": model.mean_error,
        "cameras": reconstruction.cameras().iter().map(camera_json).collect::<Vec<_>>(),
        "loss": model.loss,
        "world": world_json(model.world),
        "survey": model.survey.as_ref().map(Survey::to_json),
    })
}

/// With the same keys for every world.
fn world_json(world: ModelWorld) -> Value {
    match world {
        ModelWorld::Surveyed(georeference) => json!(georeference),
        other => json!({ "fixed_by": other, "has_heights": false, "origin": null, "epsg": null }),
    }
}
