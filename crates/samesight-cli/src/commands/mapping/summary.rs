//! What a finished mapping prints.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use samesight::geometry::{Camera, CameraId, Reconstruction};
use samesight_io::colmap::camera_model_name;
use samesight_jobs::{LeftOutView, MapSummary, Mapped, MappedModel, Summary};
use serde_json::{Value, json};

use crate::commands::folder::MOST_WARNINGS;
use crate::commands::folder::summary::{print_pairs, print_photos, summary_json};
use crate::console::{quoted, result, warn};

/// Views that are left out for one reason get a line each up to this many, and one line together above it.
const MAX_SEPARATE_LINES: usize = 3;

/// The summary as `map --json` prints it, or with the keys of `matching` as `reconstruct --json` does.
pub fn mapping_json(matching: Option<&Summary>, mapping: &MapSummary) -> Value {
    let mapped = &mapping.mapped;
    let mut all = matching.map_or_else(|| json!({}), summary_json);
    let mut warnings = all["warnings"].as_array().cloned().unwrap_or_default();
    warnings.extend(
        mapped.warnings.iter().map(|text| json!({ "name": null, "skipped": false, "message": text })),
    );
    let models = mapped.models.iter().zip(&mapping.folders).map(|(model, folder)| model_json(model, folder));
    let matching_time = matching.map(|summary| summary.extracting + summary.matching).unwrap_or_default();

    all["models"] = models.collect();
    all["left_out"] = json!(mapped.left_out);
    all["warnings"] = warnings.into();
    all["failure"] = json!(mapped.failure);
    all["unread_photos"] = mapping.unread_photos.into();
    all["reused_models"] = mapping.is_reused.into();
    all["mapping_seconds"] = mapping.duration.as_secs_f64().into();
    all["seconds"] = (matching_time + mapping.duration).as_secs_f64().into();
    if matching.is_some() {
        let report = mapping.report.as_ref().map(|report| {
            json!({ "page": report.page.to_string_lossy(), "groups": report.groups, "weak_photos": report.weak })
        });
        all["report"] = report.into();
    }
    all
}

fn model_json(model: &MappedModel, folder: &Path) -> Value {
    let reconstruction = &model.reconstruction;
    let (loss, scale) = model.named_loss();
    let held = model.named_held();
    let camera_json = |(id, camera): (&CameraId, &Camera)| {
        json!({
            "id": id.0,
            "model": camera_model_name(camera.model()),
            "width": camera.width(),
            "height": camera.height(),
            "parameters": camera.parameters(),
            "views": reconstruction.views().values().filter(|view| view.camera == *id).count(),
            "held": held.iter().filter(|(camera, _)| *camera == id.0).map(|(_, name)| name).collect::<Vec<_>>(),
        })
    };
    json!({
        "folder": folder.to_string_lossy(),
        "views": reconstruction.views().len(),
        "points": reconstruction.points().len(),
        "observations": reconstruction.observation_count(),
        "mean_error": reconstruction.mean_reprojection_error(),
        "cameras": reconstruction.cameras().iter().map(camera_json).collect::<Vec<_>>(),
        "loss": { "kind": loss, "scale": scale },
    })
}

pub fn print_warnings(mapped: &Mapped) {
    for warning in mapped.warnings.iter().take(MOST_WARNINGS) {
        warn(warning);
    }
    if mapped.warnings.len() > MOST_WARNINGS {
        warn(format_args!("there are {} more; --json lists them all", mapped.warnings.len() - MOST_WARNINGS));
    }
    let mut by_reason: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    // With no model, the failure has the cause and the remedy for all photos that the mapper saw.
    let named = mapped.left_out.iter().filter(|view| mapped.failure.is_none() || view.kind == "skipped");
    for LeftOutView { name, reason, remedy, .. } in named {
        by_reason.entry((reason, remedy)).or_default().push(name);
    }
    for ((reason, remedy), names) in by_reason {
        if names.len() > MAX_SEPARATE_LINES {
            let count = names.len();
            warn(format_args!(
                "{count} photos are left out, each because {reason}. {remedy}\n  {}",
                names.join(", ")
            ));
        } else {
            for name in names {
                warn(format_args!("{name} is left out: {reason}. {remedy}"));
            }
        }
    }
}

pub fn print_text(matching: Option<&Summary>, mapping: &MapSummary) -> Result<()> {
    if let Some(matching) = matching {
        print_photos(matching)?;
        print_pairs(matching)?;
    }
    let mapped = &mapping.mapped;
    let registered: usize = mapped.models.iter().map(|model| model.reconstruction.views().len()).sum();
    let total = registered + mapped.left_out.len();
    let reused = if mapping.is_reused { "unchanged, " } else { "" };
    result(format_args!(
        "Views:    {registered} of {total} in {} model(s) ({reused}{:.2?})",
        mapped.models.len(),
        mapping.duration
    ))?;
    for (model, folder) in mapped.models.iter().zip(&mapping.folders) {
        print_model(&model.reconstruction, folder)?;
    }
    if let Some(report) = &mapping.report {
        result(format_args!("Report:   {}", report.page.display()))?;
    }
    let Some(largest) = mapping.folders.first() else { return Ok(()) };
    let look = match &mapping.report {
        Some(_) => "Open the report in a browser".into(),
        None => format!("Open {} in a point cloud viewer", largest.join("cloud.ply").display()),
    };
    result(format_args!(
        "\n{look} to see the model. For depth maps and a dense cloud, run:\n  samesight depth {} --images {} -o dense",
        quoted(largest),
        quoted(&mapping.photos)
    ))
}

fn print_model(model: &Reconstruction, folder: &Path) -> Result<()> {
    result(format_args!(
        "Model:    {} has {} views, {} camera(s), {} points and {} observations at {:.2} px",
        folder.display(),
        model.views().len(),
        model.cameras().len(),
        model.points().len(),
        model.observation_count(),
        model.mean_reprojection_error()
    ))
}
