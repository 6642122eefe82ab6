//! What a finished mapping prints.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use samesight_jobs::{DenseSummary, LeftOutView, MapSummary, Mapped, MappedModel, Reconstructed, StartKind};

use super::survey::print_survey;
use crate::commands::matching::summary::{print_pairs, print_photos};
use crate::commands::mesh::print_mesh;
use crate::console::{quoted, result, warn};
use crate::progress::MAX_WARNINGS;

/// Views that are left out for one reason get a line each up to this many, and one line together above it.
const MAX_SEPARATE_LINES: usize = 3;

pub fn print_warnings(mapped: &Mapped) {
    for warning in mapped.warnings.iter().take(MAX_WARNINGS) {
        warn(warning);
    }
    if mapped.warnings.len() > MAX_WARNINGS {
        warn(format_args!("there are {} more; --json lists them all", mapped.warnings.len() - MAX_WARNINGS));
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

pub fn print_project(Reconstructed { matching, mapping, dense, mesh, .. }: &Reconstructed) -> Result<()> {
    print_photos(matching)?;
    print_pairs(matching)?;
    print_models(mapping)?;
    if let Some(DenseSummary { folder, views, maps, cloud, points, .. }) = dense {
        result(format_args!("Depth:    {folder} has maps of {maps} of {views} views"))?;
        cloud.iter().try_for_each(|cloud| result(format_args!("Cloud:    {cloud} has {points} points")))?;
    }
    mesh.iter().try_for_each(print_mesh)?;
    if let Some(report) = &mapping.report {
        result(format_args!("Report:   {}", report.page.display()))?;
    }
    let next = match (dense, mesh) {
        _ if mapping.folders.is_empty() => return Ok(()),
        (_, Some(_)) => ", and the mesh in a 3D viewer such as Blender.",
        (Some(_), None) => ". For a textured mesh, run the same command with --mesh.",
        (None, None) => {
            ". For depth maps and a dense cloud, run the same command with --dense,\nor with --mesh for a textured mesh too."
        }
    };
    result(format_args!("\nOpen the report in a browser to see the model{next}"))
}

pub fn print_map(mapping: &MapSummary) -> Result<()> {
    print_models(mapping)?;
    let Some(largest) = mapping.folders.first() else { return Ok(()) };
    result(format_args!(
        "\nOpen {} in a point cloud viewer to see the model. For depth maps and a dense cloud, run:\n  \
         samesight depth {} --images {} -o dense",
        largest.join("cloud.ply").display(),
        quoted(largest),
        quoted(&mapping.photos)
    ))
}

fn print_models(mapping: &MapSummary) -> Result<()> {
    let mapped = &mapping.mapped;
    let registered: usize = mapped.models.iter().map(|model| model.reconstruction.views().len()).sum();
    let total = registered + mapped.left_out.len();
    let reused = if mapping.is_reused { "unchanged, " } else { "" };
    result(format_args!(
        "Views:    {registered} of {total} in {} model(s) ({reused}{}, {:.2?})",
        mapped.models.len(),
        start_in_words(mapped),
        mapping.duration
    ))?;
    for (model, folder) in mapped.models.iter().zip(&mapping.folders) {
        print_model(model, folder)?;
    }
    Ok(())
}

fn start_in_words(mapped: &Mapped) -> String {
    let added = mapped.added_views;
    match mapped.start {
        StartKind::Extended => format!("extended by {added} view(s)"),
        StartKind::Localized => format!("{added} view(s) localised"),
        StartKind::FixedPoses => format!("with fixed poses and {added} further view(s)"),
        _ => "mapped afresh".into(),
    }
}

fn print_model(model: &MappedModel, folder: &Path) -> Result<()> {
    let reconstruction = &model.reconstruction;
    result(format_args!(
        "Model:    {} has {} views, {} camera(s), {} points and {} observations at {:.2} px",
        folder.display(),
        reconstruction.views().len(),
        reconstruction.cameras().len(),
        reconstruction.points().len(),
        model.observations,
        model.mean_error
    ))?;
    result(format_args!("World:    {}", model.world))?;
    if let Some(projection) = model.world.georeference().and_then(|georeference| georeference.projection()) {
        result(format_args!(
            "Map:      cameras.geojson, and cameras.csv and cloud.las in {}",
            projection.utm
        ))?;
    }
    model.survey.as_ref().map_or(Ok(()), print_survey)
}
